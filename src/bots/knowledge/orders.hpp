// Puts a set of cards in order: the strongest that passes some test. Guesses and repertoires are both made
// so.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "rules/judge.hpp"
#include "rules/pack.hpp"

namespace sosu::bots {

/// Laid in this order, faces read as high as they can; backwards, as low.
inline constexpr std::array<int, 13> kHighestOrder = {9, 8, 7, 6, 5, 4, 3, 2, 13, 12, 11, 1, 10};

using NumberTest = std::function<bool(const Natural&)>;

/// The cards in their strongest order, prime or not.
Numeral strongest_order(Pack cards, bool reversed);

/// A strong order of all of `cards` that beats `field` and passes `test`, which is asked only about numbers
/// that 2, 3 and 5 do not divide. Needs two or more cards. Gives up after a few hundred orders for each last
/// card.
std::optional<Numeral> find_order(Pack cards, const Field& field, const NumberTest& test);

}  // namespace sosu::bots
