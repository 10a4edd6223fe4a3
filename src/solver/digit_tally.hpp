// All that matters about a number's digits when it is spelled in cards. The only choices are which of the
// pairs 10, 11, 12 and 13 to lay as one card, so counting them decides in polynomial time what trying every
// spelling would decide in exponential time.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "rules/card.hpp"

namespace sosu {

/// How many cards a spelling may have: any number, exactly so many, or a range.
struct CardCount {
  int least = 0;
  int most = kMaxCards;

  constexpr CardCount() = default;
  constexpr CardCount(int exactly) : least(exactly), most(exactly) {}
  constexpr CardCount(int from, int to) : least(from), most(to) {}
};

class DigitTally {
 public:
  DigitTally() = default;
  explicit DigitTally(std::string_view digits);

  void append(int digit);

  /// The jokers that a spelling needs are the sum of these two, which do not affect each other. A result
  /// above the hand's jokers says only that it has too few.
  int jokers_for_4_to_9(const Hand& hand) const;
  int jokers_for_0_to_3(const Hand& hand, CardCount cards) const;

  bool fits(const Hand& hand, CardCount cards) const;

  friend bool operator==(const DigitTally&, const DigitTally&) = default;

 private:
  enum class Ones : std::uint8_t { None, Odd, Even };

  /// The pairs 1d, for d of 0, 2 or 3. One that ends an even run of ones costs a pair 11.
  struct Pairs {
    std::uint8_t free = 0;
    std::uint8_t costly = 0;

    friend bool operator==(const Pairs&, const Pairs&) = default;
  };

  std::array<std::uint8_t, 10> counts_{};
  std::array<Pairs, 4> pairs_{};
  std::uint8_t elevens_ = 0;
  std::uint8_t size_ = 0;
  /// The run of ones at the end so far.
  Ones ones_ = Ones::None;
};

}  // namespace sosu
