// Whether a number is prime: deterministic below 2^64, and Baillie-PSW above, which has no known exception.
#pragma once

#include <cstdint>
#include <span>

#include "number/natural.hpp"

namespace sosu {

[[nodiscard]] bool is_prime(std::uint64_t n);
[[nodiscard]] bool is_prime(const Natural& n);

/// Sets `prime[i]` to whether `numbers[i]` is prime. Much faster than one at a time, given a few hundred.
void test_primes(std::span<const std::uint64_t> numbers, std::span<bool> prime);
void test_primes(std::span<const Natural> numbers, std::span<bool> prime);

}  // namespace sosu
