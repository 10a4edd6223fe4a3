// The value of a play. A fixed 512 bits hold the 144 digits that two decks can spell, copy without
// allocating, and keep Boost's headers out of every file that only passes values along.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sosu {

class Natural {
 public:
  static constexpr int kLimbs = 8;
  /// Every number of this many digits fits.
  static constexpr int kMaxDigits = 154;
  /// Least significant first.
  using Limbs = std::array<std::uint64_t, kLimbs>;

  constexpr Natural() = default;
  constexpr Natural(std::uint64_t value) : limbs_{value} {}
  constexpr explicit Natural(const Limbs& limbs) : limbs_(limbs) {}

  /// Reads 1 to kMaxDigits ASCII digits, and nothing else.
  static std::optional<Natural> parse(std::string_view digits);
  std::string to_string() const;

  const Limbs& limbs() const { return limbs_; }
  /// Limbs in use; 0 for zero.
  int limb_count() const {
    int count = kLimbs;
    while (count > 0 && limbs_[count - 1] == 0) --count;
    return count;
  }
  int bit_width() const;
  bool fits_u64() const { return limb_count() <= 1; }
  std::uint64_t low_u64() const { return limbs_[0]; }

  /// Becomes `*this * factor + addend`, which must fit.
  void multiply_add(std::uint64_t factor, std::uint64_t addend);
  std::uint32_t remainder(std::uint32_t divisor) const;

  friend bool operator==(const Natural&, const Natural&) = default;
  friend std::strong_ordering operator<=>(const Natural& a, const Natural& b) {
    for (int i = kLimbs - 1; i > 0; --i) {
      if (a.limbs_[i] != b.limbs_[i]) return a.limbs_[i] <=> b.limbs_[i];
    }
    return a.limbs_[0] <=> b.limbs_[0];
  }

 private:
  Limbs limbs_{};
};

/// Nothing if the product passes 512 bits.
std::optional<Natural> multiply(const Natural& a, const Natural& b);

struct Division {
  Natural quotient;
  Natural remainder;
};

Division divide(const Natural& dividend, const Natural& divisor);
Natural gcd(const Natural& a, const Natural& b);

}  // namespace sosu
