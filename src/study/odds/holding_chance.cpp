// Deals one rank at a time. Deals that leave the same sets to be completed are counted together, which keeps
// their number small: most ranks matter to few of the sets.
#include "study/odds/holding_chance.hpp"

#include <algorithm>
#include <map>

namespace sosu::study {
namespace {

/// By the number of cards dealt so far.
using DealCounts = std::vector<double>;

/// Ascending, and without any set that includes another. A part is always less than the whole.
std::vector<Pack> least_sets(std::vector<Pack> sets, Budget& budget) {
  constexpr std::size_t kTestsAUnit = 16;
  std::sort(sets.begin(), sets.end());
  std::vector<Pack> least;
  for (const Pack set : sets) {
    if (!budget.spend(1 + least.size() / kTestsAUnit)) break;
    if (std::none_of(least.begin(), least.end(), [&](Pack part) { return holds(set, part); }))
      least.push_back(set);
  }
  return least;
}

/// What is left of the sets, if the hand gets just `count` cards of this rank.
std::vector<Pack> sets_after(const std::vector<Pack>& sets, int rank, int count, Budget& budget) {
  std::vector<Pack> left;
  for (const Pack set : sets) {
    if (copies(set, rank) <= count) left.push_back(set - one(rank) * copies(set, rank));
  }
  return least_sets(std::move(left), budget);
}

}  // namespace

std::optional<double> holding_chance(const RandomHand& hand, std::vector<Pack> sets, Budget& budget) {
  constexpr std::uint64_t kWorkAStep = 10;
  for (Pack& set : sets) set = beyond(set, hand.known);
  std::erase_if(sets, [&](Pack set) { return size_of(set) > hand.hidden || !holds(hand.unseen, set); });

  const auto sizes = static_cast<std::size_t>(hand.hidden) + 1;
  std::map<std::vector<Pack>, DealCounts> deals;
  deals.try_emplace(least_sets(std::move(sets), budget), sizes).first->second[0] = 1;
  for (int rank = kJokerRank; rank >= 1; --rank) {
    const int there = copies(hand.unseen, rank);
    std::map<std::vector<Pack>, DealCounts> next;
    for (const auto& [wanted, counts] : deals) {
      double choices = 1;
      for (int count = 0; count <= std::min(there, hand.hidden); ++count) {
        DealCounts& more = next.try_emplace(sets_after(wanted, rank, count, budget), sizes).first->second;
        if (!budget.spend(kWorkAStep)) return std::nullopt;
        for (int dealt = count; dealt <= hand.hidden; ++dealt) more[dealt] += choices * counts[dealt - count];
        choices = choices * (there - count) / (count + 1);
      }
    }
    deals = std::move(next);
  }
  // Only the empty set can be left now, and that is a set completed.
  double holding = 0;
  double lacking = 0;
  for (const auto& [wanted, counts] : deals) (wanted.empty() ? lacking : holding) += counts.back();
  return holding / (holding + lacking);
}

}  // namespace sosu::study
