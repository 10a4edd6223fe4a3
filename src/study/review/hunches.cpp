#include "study/review/hunches.hpp"

#include <set>

#include "bots/network/trumps.hpp"
#include "solver/primes.hpp"

namespace sosu {

std::vector<Play> likely_finishes(const bots::Plays& plays, Pack hand, int longest) {
  constexpr std::size_t kTrumpsTried = 3;
  constexpr float kDoubtACard = 0.004F;
  constexpr std::uint64_t kWorkAFinish = 5'000;
  std::set<Pack> rests;
  const auto add_rests = [&](Pack cards) {
    for (Pack cut = cards;; cut -= kCutCards) {
      rests.insert({cut, cut - jokers_in(cut) * kJoker});
      if (!holds(cut, kCutCards)) return;
    }
  };
  add_rests(hand);
  // Of those that are about as safe, people build on the short ones.
  const auto doubt = [](const bots::Row& row) {
    return bots::usual_risk(row) + kDoubtACard * static_cast<float>(row.size);
  };
  const bots::Trumps trumps(bots::Survey::of(plays, hand), doubt);
  for (const bots::Trumps::Trump& trump : trumps.first(kTrumpsTried)) add_rests(hand - trump.cards);

  std::vector<Play> finishes;
  for (const Pack rest : rests) {
    if (size_of(rest) < 2 || size_of(rest) > longest) continue;
    Budget budget(kWorkAFinish);
    if (auto play = find_prime({hand_of(rest), size_of(rest)}, budget).play) finishes.push_back(*play);
  }
  return finishes;
}

bool chose_its_hand(Seat seat, std::span<const Event> history) {
  bool chose = false;
  for (const Event& event : history) {
    const auto* played = std::get_if<Played>(&event);
    const auto* fouled = std::get_if<Fouled>(&event);
    if (played != nullptr && played->seat == seat && !clears_field(played->kind)) chose = true;
    if (fouled != nullptr && fouled->seat == seat) chose = false;
  }
  return chose;
}

}  // namespace sosu
