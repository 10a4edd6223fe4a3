// What to learn for the composite game: the composites that take the fewest cards, and so are held most
// often.
#pragma once

#include <cstdint>
#include <vector>

namespace sosu::bots {

/// The first `count`, in the order to learn them: by cards, factors included, and then by value. They are of
/// up to three cards, or up to five with no prime factor above K, and none needs a joker.
std::vector<std::uint64_t> cheap_composites(int count);

}  // namespace sosu::bots
