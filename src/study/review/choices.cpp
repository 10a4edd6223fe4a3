#include "study/review/choices.hpp"

#include <algorithm>
#include <utility>

namespace sosu {
namespace {

/// Only a proof may claim more.
constexpr float kSurestEstimate = 0.99F;
constexpr std::size_t kMostBetterMoves = 3;
/// A smaller gain is not worth a search of its own, nor the advice to guess or to foul.
constexpr float kWorthChecking = 0.10F;

bool fouls_on_purpose(const Candidate& candidate) {
  return std::holds_alternative<Play>(candidate.action) && candidate.legal_chance == 0;
}

bool same_choice(const Candidate& a, const Candidate& b) {
  const auto* one = std::get_if<Play>(&a.action);
  const auto* other = std::get_if<Play>(&b.action);
  if (one == nullptr || other == nullptr) return a.action == b.action;
  return one->size() == other->size() && one->cards() == other->cards() &&
         (a.legal_chance == 1) == (b.legal_chance == 1) && fouls_on_purpose(a) == fouls_on_purpose(b);
}

/// Whether a reader would see no difference worth a line.
bool much_the_same(const Candidate& a, const Candidate& b) {
  return same_choice(a, b) ||
         (a.legal_chance < 1 && b.legal_chance < 1 && fouls_on_purpose(a) == fouls_on_purpose(b));
}

/// A plan that does not go out says no more than its first play.
void cut_to_its_move(Candidate& candidate) {
  candidate.plan_goes_out = false;
  if (candidate.plan.size() > 1) candidate.plan.resize(1);
}

struct Opinion {
  Candidate played;
  /// Best first.
  std::vector<Candidate> others;
};

class Scales {
 public:
  Scales(const ReplayedGame& game, const ChoiceToWeigh& choice, const PlayerKnowledge& player,
         const PrimeList* expected, const ReviewEffort& effort)
      : choice_(choice),
        player_(player),
        expected_(expected),
        effort_(effort),
        view_(game.at(choice.point).view(game.at(choice.point).to_act())),
        history_(game.history(view_.seat, choice.point)) {}

  WeighedChoice weigh() const {
    const Opinion first = ask(player_.generous(), choice_.action, choice_.sure, 1);
    WeighedChoice weighed{first.played};
    if (!plan_is_known(weighed.played)) cut_to_its_move(weighed.played);
    if (first.others.empty() ||
        first.others.front().win_chance - first.played.win_chance < choice_.least_loss)
      return weighed;
    Candidate best = first.others.front();
    if (best.win_chance - first.played.win_chance >= kWorthLearning) unfold(player_.generous(), {&best, 1});
    if (!move_is_known(best) || !plan_is_known(best)) weighed.unknown = std::move(best);
    weighed.better = agreed(first, ask(player_.strict(), choice_.action, choice_.sure, 2));
    unfold(player_.strict(), {weighed.better.data(), weighed.better.size()});
    for (Candidate& better : weighed.better) {
      if (!plan_is_known(better)) cut_to_its_move(better);
    }
    return weighed;
  }

 private:
  Opinion ask(const Analyst& analyst, const Action& action, bool sure, std::uint64_t seed) const {
    Analysis analysis = analyst.analyse(
        view_, history_,
        {.work = effort_.work, .seed = seed, .stop = effort_.stop, .also = action, .also_was_known = sure});
    for (Candidate& candidate : analysis.candidates) {
      candidate.win_chance = std::min(candidate.win_chance, kSurestEstimate);
      if (!candidate.plan_goes_out) cut_to_its_move(candidate);
    }
    const auto played = analysis.candidates.begin() + static_cast<std::ptrdiff_t>(*analysis.also);
    Opinion opinion{*played};
    analysis.candidates.erase(played);
    opinion.others = std::move(analysis.candidates);
    return opinion;
  }

  void unfold(const Analyst& analyst, std::span<Candidate> candidates) const {
    if (candidates.empty()) return;
    analyst.unfold(candidates, view_, history_, {.stop = effort_.stop});
    for (Candidate& candidate : candidates) {
      if (!candidate.plan_goes_out) cut_to_its_move(candidate);
    }
  }

  /// The choices that both opinions prefer, each by the smaller of the two margins.
  std::vector<Candidate> agreed(const Opinion& generous, const Opinion& strict) const {
    std::vector<Candidate> better;
    bool searched = false;
    for (Candidate other : strict.others) {
      float gain = other.win_chance - strict.played.win_chance;
      const auto repeats = [&](const Candidate& listed) { return much_the_same(listed, other); };
      if (gain < kLeastLoss || !move_is_known(other) || is_idle_guess(other) ||
          std::any_of(better.begin(), better.end(), repeats))
        continue;
      const auto match = std::find_if(generous.others.begin(), generous.others.end(),
                                      [&](const Candidate& each) { return same_choice(each, other); });
      float chance = match == generous.others.end() ? 0 : match->win_chance;
      // Plays that only the generous mind knows may have crowded it out.
      if (match == generous.others.end() && gain >= kWorthChecking && !std::exchange(searched, true))
        chance = ask(player_.generous(), other.action, other.legal_chance == 1, 1).played.win_chance;
      gain = std::min(gain, chance - generous.played.win_chance);
      if (gain < (other.legal_chance < 1 ? kWorthChecking : kLeastLoss)) continue;
      other.win_chance = generous.played.win_chance + gain;
      better.push_back(std::move(other));
    }
    std::stable_sort(better.begin(), better.end(),
                     [](const Candidate& a, const Candidate& b) { return a.win_chance > b.win_chance; });
    if (better.size() > kMostBetterMoves) better.resize(kMostBetterMoves);
    return better;
  }

  /// To hold up one guess as better is to blame for a number that the player does not know, unless it is only
  /// the advice to try the whole hand, or to try something and not pass.
  bool is_idle_guess(const Candidate& candidate) const {
    const auto* play = std::get_if<Play>(&candidate.action);
    return play != nullptr && candidate.legal_chance > 0 && candidate.legal_chance < 1 &&
           play->size() < view_.hand.size() && !std::holds_alternative<Pass>(choice_.action);
  }

  bool move_is_known(const Candidate& candidate) const {
    const auto* play = std::get_if<Play>(&candidate.action);
    return play == nullptr || candidate.legal_chance < 1 || knows(expected_, *play, view_.rules);
  }
  /// Beyond its first play.
  bool plan_is_known(const Candidate& candidate) const {
    return candidate.plan.empty() ||
           std::all_of(candidate.plan.begin() + 1, candidate.plan.end(),
                       [&](const Play& play) { return knows(expected_, play, view_.rules); });
  }

  const ChoiceToWeigh& choice_;
  const PlayerKnowledge& player_;
  const PrimeList* expected_;
  const ReviewEffort& effort_;
  SeatView view_;
  Events history_;
};

}  // namespace

WeighedChoice WeighedChoice::won_by(const std::vector<Play>& line) {
  return {{.action = line.front(), .win_chance = 1, .plan = line, .plan_goes_out = true}};
}

void WeighedChoice::prefer(const std::vector<Play>& line) {
  better = {won_by(line).played};
}

WeighedChoice weigh(const ReplayedGame& game, const ChoiceToWeigh& choice, const PlayerKnowledge& player,
                    const PrimeList* expected, const ReviewEffort& effort) {
  return Scales(game, choice, player, expected, effort).weigh();
}

}  // namespace sosu
