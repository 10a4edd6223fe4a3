#include "number/decimal.hpp"

#include <algorithm>
#include <array>

namespace sosu {

int decimal_length(const Natural& value) {
  static const auto kPowers = [] {
    std::array<Natural, Natural::kMaxDigits + 1> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = with_zeros(powers[i - 1], 1);
    return powers;
  }();
  // 1233 / 4096 is just under log10(2).
  int length = std::max(value.bit_width() - 1, 0) * 1233 / 4096;
  while (length <= Natural::kMaxDigits && kPowers[length] <= value) ++length;
  return length;
}

Natural with_zeros(Natural value, int zeros) {
  while (zeros > 0) {
    std::uint64_t scale = 1;
    for (int i = 0; i < 19 && zeros > 0; ++i, --zeros) scale *= 10;
    value.multiply_add(scale, 0);
  }
  return value;
}

double power_of_ten(int exponent) {
  static constexpr auto kPowers = [] {
    std::array<double, Natural::kMaxDigits + 1> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
    return powers;
  }();
  return kPowers[exponent];
}

}  // namespace sosu
