// Hands to measure on.
#pragma once

#include "rules/rules.hpp"
#include "support/random.hpp"

namespace sosu::bench {

inline Hand random_hand(Random& random, int size) {
  Cards deck = Rules().deck().cards();
  random.shuffle(deck);
  return Hand(std::span<const Card>(deck).first(size));
}

}  // namespace sosu::bench
