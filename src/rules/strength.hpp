// The value of a play, squeezed into one word that keeps its order.
#pragma once

#include <cstdint>

#include "rules/play.hpp"

namespace sosu {

/// The count of digits, then the first 16 of them; inverted during a revolution. A greater strength always
/// beats the field. Numbers that differ only further on compare equal, so a bot merely overlooks that play.
using Strength = std::uint64_t;

class StrengthReader {
 public:
  /// A face from 0 to 13.
  void read(int face) {
    if (face >= 10) read_digit(1);
    read_digit(face % 10);
  }

  int digits() const { return digits_; }
  Strength strength(bool reversed) const {
    const Strength rising = static_cast<Strength>(digits_) << 56 | leading_;
    return reversed ? ~rising : rising;
  }

 private:
  void read_digit(int digit) {
    if (++digits_ <= 16) leading_ = leading_ * 10 + digit;
  }

  std::uint64_t leading_ = 0;
  int digits_ = 0;
};

inline Strength strength_of(const Numeral& number, bool reversed) {
  StrengthReader reader;
  for (const Face face : number) reader.read(face.declared() ? face.value : 0);
  return reader.strength(reversed);
}

inline Strength strength_of(const Natural& value, bool reversed) {
  StrengthReader reader;
  for (const char digit : value.to_string()) reader.read(digit - '0');
  return reader.strength(reversed);
}

}  // namespace sosu
