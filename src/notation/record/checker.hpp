// Takes the lines of one record in order: seats its players, has each turn checked, and settles the result.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/record/assumptions.hpp"
#include "notation/record/header.hpp"
#include "notation/record/partial_game.hpp"
#include "notation/record/seating.hpp"

namespace sosu {

/// After the first error, every further line is ignored.
class RecordChecker {
 public:
  /// The rules are the header's, or else `rules`, or else the usual ones with what the game itself shows.
  RecordChecker(std::int64_t number, std::int64_t line, RecordHeader header,
                const std::optional<Rules>& rules);

  void add_hand(std::int64_t line, const WrittenHand& hand);
  /// `label` may have a turn number before it. Both texts have been through fold_width().
  void add_turn(std::int64_t line, std::string_view label, std::string_view move);
  /// A hand as it is said to be after the latest turn. True if that tells something new.
  bool restate(std::int64_t line, Seat seat, const WrittenCards& hand);
  void call_time(std::int64_t line);
  void fail(std::int64_t line, RecordProblem problem);
  void finish();

  const Seating& seating() const { return seating_; }
  /// Complete after finish().
  RecordedGame& recorded() { return recorded_; }
  const RecordedGame& recorded() const { return recorded_; }
  bool failed() const { return !recorded_.valid(); }
  /// The rules to write above the hands, if the game would otherwise be read under others.
  std::optional<Rules> unwritten_rules() const;
  /// No turn can follow.
  bool over() const { return game_ && game().over() && !may_play_on(); }
  bool numbers_turns() const { return numbered_; }
  /// Whether the next turn may bring a name that no line has given.
  bool awaits_name() const;
  /// Whether the player to act may hold these cards, and may lay them now.
  bool could_play(const WrittenMove& written) const;
  /// By how many cards a hand differs from what the seat is known to hold. Needs a turn and no error.
  int distance(Seat seat, const WrittenCards& hand) const;

 private:
  using Problem = std::optional<RecordProblem>;

  const Game& game() const { return game_->game(); }
  bool started();
  bool may_play_on() const;
  void warn_of_unseen(std::int64_t line);

  bool rules_in_comment_;
  RecordHeader header_;
  Seating seating_;
  std::optional<PartialGame> game_;
  RecordedGame recorded_;
  Assumptions assumptions_;
  /// The latest turn had a number.
  bool numbered_ = false;
};

}  // namespace sosu
