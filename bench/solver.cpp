// Searches of a hand: counting its primes against the obvious program, and the worst of many random hands.
#include <algorithm>

#include "measure.hpp"
#include "native/prime_count.hpp"
#include "notation/play_text.hpp"
#include "number/kernel.hpp"
#include "solver/primes.hpp"
#include "support/random.hpp"

// After the other headers, because of its macros.
#include <flint/ulong_extras.h>

namespace sosu::bench {
namespace {

std::uint64_t count_by_permuting(const Hand& hand) {
  Cards cards = hand.cards();
  std::uint64_t count = 0;
  do {
    std::uint64_t value = 0;
    for (const Card card : cards) value = value * (card >= Card::Ten ? 100 : 10) + rank_of(card);
    count += n_is_prime(value);
  } while (std::next_permutation(cards.begin(), cards.end()));
  return count;
}

double time_search(const NumberQuery& query) {
  const double start = seconds_on(Clock::Processor);
  Budget budget;
  [[maybe_unused]] const Finding finding = find_prime(query, budget);
  return seconds_on(Clock::Processor) - start;
}

}  // namespace

void count_rows() {
  const Hand hand(*read_cards("23456789TQK"));
  const auto ours = [&](int threads) {
    return [=] { return count_primes_on_threads({hand, hand.size()}, threads).count; };
  };
  const bool ifma = active_kernel() == Kernel::Ifma;
  const std::vector<double> times =
      race(2, Clock::Processor, {ours(1), [&] { return count_by_permuting(hand); }});
  print_ratio("find 23456789TQK --count", times[0], "next_permutation, FLINT", times[1], ifma ? 6 : 1);
  const std::vector<double> scaling = race(ifma ? 5 : 2, Clock::Wall, {ours(2), ours(1)});
  print_ratio("the same on two threads", scaling[0], "one thread", scaling[1], 1.7);
}

void hand_rows() {
  Random random(3);
  Cards deck = Rules().deck().cards();
  double slowest = 0;
  for (int deal = 0; deal < 10'000; ++deal) {
    random.shuffle(deck);
    const int size = 1 + random.below(53);
    const Hand hand(std::span<const Card>(deck).first(size));
    for (const int cards : {size, 1 + random.below(size)}) {
      for (const Order order : {Order::LargestFirst, Order::SmallestFirst}) {
        const NumberQuery query{hand, cards, {}, order};
        // A new record is timed again, in case the machine hiccuped.
        if (time_search(query) > slowest) slowest = std::max(slowest, time_search(query));
      }
    }
  }
  print_limit("slowest find in 10,000 random hands", slowest, 0.05);
}

}  // namespace sosu::bench
