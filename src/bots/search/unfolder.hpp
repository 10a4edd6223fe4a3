// Plans as players state them: how the rest of the hand splits after a play, for each way that the play is
// met. The policy makes the replies and proposes the later plays.
#pragma once

#include <span>
#include <vector>

#include "bots/analysis.hpp"
#include "bots/search/beliefs.hpp"
#include "bots/search/search.hpp"

namespace sosu::bots {

class Unfolder {
 public:
  /// Keeps references to the thinker's parts, the view and the history.
  Unfolder(const Thinker& thinker, const SeatView& view, std::span<const Event> history, std::uint64_t seed);

  /// Its action is a play, which is taken to stand.
  void unfold(Candidate& candidate);
  float try_plan(std::span<const Play> plan, std::uint64_t deals);

 private:
  struct Line {
    /// With the seat to lead again, unless it is out.
    State state;
    std::vector<Play> plays;
    /// The product of its plays' priors, each as a share of the favourite's.
    float favour = 1;
  };

  struct Reach {
    /// Of the favourite move's prior. A play that the policy likes less is left out.
    float least_favour;
    std::size_t plays_followed;
    std::size_t lines_kept;
    int longest;
  };
  static constexpr Reach kFavoured{0.03F, 4, 5, kMaxCards};
  static constexpr Reach kShort{0, 16, 16, 3};

  bool is_out(const State& state) const { return state.players[seat_].hand == 0; }
  bool is_rivals_turn(const State& state) const;
  void lay(State& state, const Play& play) const;
  PlanBranch::Reply let_reply(Deal& deal, Random& luck);

  std::vector<Option> known_plays(const State& state, const Reach& reach);
  Line extended(Line line, const Play& play, float favour) const;
  std::vector<Line> likely_lines(const Line& start);
  std::vector<Line> lines_within(const Line& start, const Reach& reach);
  Line best_of(std::vector<Line> lines, const std::vector<Deal>& deals);
  float play_out(std::span<const Play> plan, Deal deal, Random& luck);

  std::vector<PlanBranch> branches_after(std::span<const Play> opening);
  PlanBranch branch_on_lead(PlanBranch::Reply reply, std::vector<Deal> deals);
  PlanBranch branch_on_answer(const std::vector<Deal>& deals);

  const Mind& mind_;
  Seat seat_;
  Evaluator evaluator_;
  Beliefs beliefs_;
};

}  // namespace sosu::bots
