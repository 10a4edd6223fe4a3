// Whether the opponent has any way, by any cards, draws and fouls, to stop the latest play of a line.
#pragma once

#include <optional>
#include <vector>

#include "solver/sure/replies.hpp"

namespace sosu {

/// One play of a line, and what it leaves.
struct LineStep {
  Play play;
  /// Empty after a cut or a lone joker, when the opponent gets no turn.
  Field field;
  Hand hand;
};

/// The step that a legal play makes.
inline LineStep step_of(const Play& play, const Hand& hand, const Field& field, const Rules& rules) {
  return {play, field_after(play, field, rules), hand - play.cards()};
}

class Refuter {
 public:
  /// The quickest refutation to find has the opponent take every card that they can. The plainest, which is
  /// the one to show a person, has them draw and foul only where they must.
  enum class Prefer { Quickest, Plainest };

  struct Outcome {
    SearchStatus status = SearchStatus::None;
    Refutation refutation;
    /// Whether the refutation might fail if the line's cards went under the stock in another order.
    bool uses_returned_cards = false;
  };

  Refuter(const Situation& situation, Answers answers, Prefer prefer, Budget& budget);

  /// Every step before the last is known to be safe. None proves the last one safe too.
  Outcome refute_last(const std::vector<LineStep>& line);

 private:
  bool is_last(std::size_t step) const { return step + 1 == line_->size(); }
  std::vector<int> foul_sizes(const Opponent& opponent, const Field& field) const;
  std::optional<Play> answer(const Opponent& opponent, const Field& field);

  bool might_refute(Opponent opponent, std::size_t step);
  bool refute_from(Opponent opponent, std::size_t step);
  bool stop_play(const Opponent& opponent, std::size_t step, bool fouls);
  bool wait_for_later(const Opponent& opponent, std::size_t step, bool fouls);
  bool foul_and_go_on(const Opponent& opponent, std::size_t step, int laid);

  const Rules& rules_;
  Prefer prefer_;
  Budget& budget_;
  Opponent start_;
  Replies replies_;

  /// For the call under way.
  const std::vector<LineStep>* line_ = nullptr;
  Outcome outcome_;
};

}  // namespace sosu
