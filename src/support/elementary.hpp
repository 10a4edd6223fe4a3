// Stand-ins for libm, which rounds differently from one platform to the next. Each is good to six digits.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace sosu {

inline constexpr float kLogOfTwo = 0.69314718F;

/// Saturates beyond 80 either way.
inline float exponential(float x) {
  constexpr int kExponentBias = 127;
  x = std::clamp(x, -80.0F, 80.0F);
  const int exponent = static_cast<int>(x * (1 / kLogOfTwo) + (kExponentBias + 0.5F));
  const float r = x - static_cast<float>(exponent - kExponentBias) * kLogOfTwo;
  const std::int32_t bits = exponent << 23;
  float power = 0;
  std::memcpy(&power, &bits, sizeof power);
  return power * (1 + r * (1 + r * (0.5F + r * (1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120))))));
}

/// Needs a positive, finite number.
inline float natural_log(float x) {
  int doublings = 0;
  for (; x > 1.5F; x /= 2) ++doublings;
  for (; x < 0.75F; x *= 2) --doublings;
  const float y = (x - 1) / (x + 1);
  const float z = y * y;
  return static_cast<float>(doublings) * kLogOfTwo + 2 * y * (1 + z * (1.0F / 3 + z * (0.2F + z / 7)));
}

inline float logistic(float log_odds) {
  return 1 / (1 + exponential(-log_odds));
}

}  // namespace sosu
