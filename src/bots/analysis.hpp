// A searching bot's opinion of a position: for the hint button and the review of a game.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "bots/bot_config.hpp"
#include "bots/knowledge/per_game.hpp"

namespace sosu {

namespace bots {
class Mind;
class SearchingBot;
}  // namespace bots

/// How a plan goes on after one kind of reply.
struct PlanBranch {
  enum class Reply {
    /// With a play that the plan's next one beats.
    Answered,
    Passed,
    Fouled,
    /// With a play that the plan has nothing for.
    Stopped,
  };

  Reply reply = Reply::Passed;
  float chance = 0;
  std::vector<Play> plan;
  bool goes_out = false;
};

struct Candidate {
  /// A Draw is valued over all the cards that could come.
  Action action;
  /// Of being the next to go out: with two players, of winning. For a guess, over both outcomes.
  float win_chance = 0;
  /// That the play is legal, as far as the mind can tell: 1 if known, 0 for a deliberate foul, between for a
  /// guess.
  float legal_chance = 1;
  /// The play itself, then those to follow if all goes well (487, KKJ, 625=5^4). Empty unless it may be
  /// legal.
  std::vector<Play> plan;
  /// Whether the plan uses up the hand.
  bool plan_goes_out = false;
  /// The deals that `win_chance` rests on; its standard error is at most 0.5 / sqrt(deals).
  int deals = 0;
  /// From Analyst::unfold(): likeliest first. They part after the first `opening` plays of the plan.
  std::vector<PlanBranch> branches;
  int opening = 0;
};

struct AnalysisOptions {
  /// Simulations; 1,000 take about 40 ms.
  std::uint64_t work = 2000;
  std::uint64_t seed = 0;
  StopCheck stop;
  /// An action to value beside the bot's own, such as the one really taken. The game must not reject it.
  std::optional<Action> also;
  /// Whether the player knew `also` to be legal although the mind does not. Otherwise it counts as a guess.
  bool also_was_known = false;
  bool rivals_play_composites = true;
};

struct Analysis {
  /// Best first, and never empty. The first three are valued most precisely.
  std::vector<Candidate> candidates;
  /// Where `also` is among them.
  std::optional<std::size_t> also;
};

/// Keeps nothing between calls, and is cheap to copy. Making one takes as long as making a bot, so keep it.
class Analyst {
 public:
  /// Knows what that bot knows, and searches whether or not that bot does. Nothing if no bot has the name.
  static std::optional<Analyst> make(const BotConfig& config);

  /// The choices of `view.seat`, which is to act, from what that seat can see and the mind can know.
  [[nodiscard]] Analysis analyse(const SeatView& view, std::span<const Event> history,
                                 const AnalysisOptions& options) const;

  /// Gives those candidates that may be legal plays a plan that goes out, where the network sees one, and its
  /// branches.
  void unfold(std::span<Candidate> candidates, const SeatView& view, std::span<const Event> history,
              const AnalysisOptions& options) const;

  /// For each list of legal plays, the chance of being the next to go out by keeping to it for as long as its
  /// next play fits. All are tried on the same `options.work` deals.
  [[nodiscard]] std::vector<float> try_plans(std::span<const std::vector<Play>> plans, const SeatView& view,
                                             std::span<const Event> history,
                                             const AnalysisOptions& options) const;

  /// 1 or 0 if the mind knows; otherwise the share of primes among numbers of that length that pass its
  /// screen.
  [[nodiscard]] float chance_prime(const Natural& value, const Rules& rules = {}) const;

  const bots::Mind& mind(const Rules& rules) const;

 private:
  using Bots = bots::PerGame<bots::SearchingBot>;

  explicit Analyst(std::shared_ptr<const Bots> bots) : bots_(std::move(bots)) {}

  std::shared_ptr<const Bots> bots_;
};

}  // namespace sosu
