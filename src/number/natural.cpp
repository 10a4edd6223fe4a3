#include "number/natural.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cassert>
#include <numeric>

namespace sosu {
namespace {

using Wide = boost::multiprecision::uint1024_t;

Wide widen(const Natural& value) {
  Wide wide;
  const auto& limbs = value.limbs();
  import_bits(wide, limbs.data(), limbs.data() + std::max(1, value.limb_count()), 64, false);
  return wide;
}

Natural narrow(const Wide& wide) {
  Natural::Limbs limbs{};
  export_bits(wide, limbs.begin(), 64, false);
  return Natural(limbs);
}

}  // namespace

std::optional<Natural> Natural::parse(std::string_view digits) {
  if (digits.empty() || digits.size() > kMaxDigits) return std::nullopt;
  Natural value;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value.multiply_add(10, digit - '0');
  }
  return value;
}

std::string Natural::to_string() const {
  return fits_u64() ? std::to_string(low_u64()) : widen(*this).str();
}

int Natural::bit_width() const {
  const int count = limb_count();
  return count == 0 ? 0 : 64 * count - std::countl_zero(limbs_[count - 1]);
}

void Natural::multiply_add(std::uint64_t factor, std::uint64_t addend) {
  std::uint64_t carry = addend;
  for (std::uint64_t& limb : limbs_) {
    const auto sum = static_cast<__uint128_t>(limb) * factor + carry;
    limb = static_cast<std::uint64_t>(sum);
    carry = static_cast<std::uint64_t>(sum >> 64);
  }
  assert(carry == 0);
}

std::uint32_t Natural::remainder(std::uint32_t divisor) const {
  if (fits_u64()) return static_cast<std::uint32_t>(low_u64() % divisor);
  std::uint64_t rest = 0;
  for (int i = limb_count() - 1; i >= 0; --i) {
    rest = (rest << 32 | limbs_[i] >> 32) % divisor;
    rest = (rest << 32 | (limbs_[i] & 0xffffffffU)) % divisor;
  }
  return static_cast<std::uint32_t>(rest);
}

std::optional<Natural> multiply(const Natural& a, const Natural& b) {
  const Wide product = widen(a) * widen(b);
  if ((product >> (64 * Natural::kLimbs)) != 0) return std::nullopt;
  return narrow(product);
}

Division divide(const Natural& dividend, const Natural& divisor) {
  assert(divisor != 0);
  if (dividend.fits_u64() && divisor.fits_u64()) {
    return {dividend.low_u64() / divisor.low_u64(), dividend.low_u64() % divisor.low_u64()};
  }
  Wide quotient;
  Wide rest;
  divide_qr(widen(dividend), widen(divisor), quotient, rest);
  return {narrow(quotient), narrow(rest)};
}

Natural gcd(const Natural& a, const Natural& b) {
  if (a.fits_u64() && b.fits_u64()) return std::gcd(a.low_u64(), b.low_u64());
  return narrow(boost::multiprecision::gcd(widen(a), widen(b)));
}

}  // namespace sosu
