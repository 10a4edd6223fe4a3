// Tests run many times slower under the sanitizers, so they try fewer cases there.
#pragma once

namespace sosu {

#ifdef SOSU_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

constexpr int sample_size(int usual, int sanitized) {
  return kSanitized ? sanitized : usual;
}

}  // namespace sosu
