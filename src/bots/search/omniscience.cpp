#include "bots/search/omniscience.hpp"

#include <algorithm>
#include <set>

#include "solver/primes.hpp"
#include "support/random.hpp"

namespace sosu::bots {
namespace {

constexpr std::uint64_t kMostPartsListed = 1500;
constexpr int kSplitsSampled = 120;
constexpr std::uint64_t kWorkForAPart = 3'000;
constexpr std::uint64_t kWorkForATrump = 100'000;

std::set<Pack> parts_of(const SeatView& view) {
  const Pack hand = pack_of(view.hand);
  std::uint64_t count = 1;
  for (int rank = 1; rank <= kJokerRank; ++rank) count *= copies(hand, rank) + 1;
  std::vector<Pack> parts = {0};
  if (count <= kMostPartsListed) {
    for (int rank = 1; rank <= kJokerRank; ++rank) {
      const std::size_t without = parts.size();
      for (std::size_t i = 0; i < without * copies(hand, rank); ++i) parts.push_back(parts[i] + one(rank));
    }
    return {parts.begin(), parts.end()};
  }

  Cards cards = view.hand.cards();
  Random random(hand);
  const int most = std::min(view.hand.size(), most_cards(view.rules));
  for (int i = 0; i < kSplitsSampled; ++i) {
    random.shuffle(cards);
    const int size = view.field.empty() ? 1 + random.below(most) : std::min(view.field.cards, most);
    parts.push_back(pack_of(std::span(cards.data(), size)));
  }
  for (const Pack free_move : {kCutCards, kJoker}) {
    if (holds(hand, free_move)) parts.push_back(free_move);
  }
  std::set<Pack> both_sides(parts.begin(), parts.end());
  for (const Pack part : parts) both_sides.insert(hand - part);
  return both_sides;
}

}  // namespace

std::optional<Mind> mind_for_hand(const Mind& base, const SeatView& view, const StopCheck& stop) {
  PrimeList list = base.repertoire();
  const auto learn = [&](const Hand& hand, int cards, std::uint64_t work) {
    if (cards < 2 || cards > most_bare_cards(view.rules)) return;
    Budget budget(work, stop);
    const Finding finding = find_prime({hand, cards, {}, strongest_first(view.field.reversed)}, budget);
    if (finding.play) list.primes.push_back(value_of(finding.play->number));
  };
  for (int cards = 2; cards <= view.hand.size(); ++cards) learn(view.hand, cards, kWorkForATrump);
  for (const Pack part : parts_of(view)) learn(hand_of(part), size_of(part), kWorkForAPart);
  if (stop && stop()) return std::nullopt;
  std::sort(list.primes.begin(), list.primes.end());
  list.primes.erase(std::unique(list.primes.begin(), list.primes.end()), list.primes.end());
  return Mind{std::move(list), base.faculties()};
}

}  // namespace sosu::bots
