#include "study/lists/within_reach.hpp"

#include <algorithm>
#include <utility>

#include "solver/spelling.hpp"

namespace sosu::study {

PrimeList within_reach(PrimeList list, Hand hand) {
  constexpr std::ptrdiff_t kDigits = 40'000;
  std::vector<Natural> all;
  std::merge(list.primes.begin(), list.primes.end(), list.composites.begin(), list.composites.end(),
             std::back_inserter(all));
  auto rest = all.begin();
  for (std::ptrdiff_t room = kDigits; rest != all.end() && room > 0; ++rest)
    room -= std::ssize(rest->to_string());

  hand.add(Card::Joker);
  std::vector<Natural> dropped;
  std::ptrdiff_t room = kDigits;
  for (auto next = all.end(); next != rest;) {
    --next;
    if (room > 0 && Speller(*next).fewest_jokers(hand)) {
      room -= std::ssize(next->to_string());
    } else {
      dropped.push_back(*next);
    }
  }
  const auto is_dropped = [&](const Natural& value) {
    return std::binary_search(dropped.begin(), dropped.end(), value, std::greater{});
  };
  std::erase_if(list.primes, is_dropped);
  std::erase_if(list.composites, is_dropped);
  std::erase_if(list.factors, [&](const auto& entry) { return is_dropped(entry.first); });
  return list;
}

}  // namespace sosu::study
