// What every fuzz target shares: define fuzz_text(), and state with require() what must hold for any text.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace sosu {

void fuzz_text(std::string_view text);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

}  // namespace sosu

// NOLINTNEXTLINE(misc-definitions-in-headers): each fuzzer is one file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  sosu::fuzz_text({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
