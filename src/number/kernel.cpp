#include "number/kernel.hpp"

#include <algorithm>
#include <cstdlib>

#include "number/kernels/filters.hpp"

namespace sosu {

std::string_view name_of(Kernel kernel) {
  switch (kernel) {
    case Kernel::Portable: return "portable";
    case Kernel::Avx2: return "avx2";
    case Kernel::Ifma: return "ifma";
  }
  return {};
}

bool is_supported(Kernel kernel) {
#ifdef SOSU_X86_KERNELS
  // These also check that the operating system saves the registers.
  __builtin_cpu_init();
  if (kernel == Kernel::Avx2) return __builtin_cpu_supports("avx2");
  if (kernel == Kernel::Ifma)
    return __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512ifma");
#endif
  return kernel == Kernel::Portable;
}

Result<Kernel, KernelError> choose_kernel(std::string_view name) {
  if (name.empty()) return *std::find_if(kKernels.rbegin(), kKernels.rend(), is_supported);
  const auto same_letter = [](char given, char lower) {
    return given == lower || (lower >= 'a' && given == lower - 'a' + 'A');
  };
  for (const Kernel kernel : kKernels) {
    const std::string_view own = name_of(kernel);
    if (!std::equal(name.begin(), name.end(), own.begin(), own.end(), same_letter)) continue;
    if (!is_supported(kernel)) return KernelError::Unsupported;
    return kernel;
  }
  return KernelError::Unknown;
}

Kernel active_kernel() {
#ifdef __EMSCRIPTEN__
  // A Worker has no environment to ask.
  return Kernel::Portable;
#else
  static const Kernel active = [] {
    const char* name = std::getenv(kKernelVariable);
    const auto forced = choose_kernel(name != nullptr ? name : "");
    return forced ? *forced : *choose_kernel("");
  }();
  return active;
#endif
}

}  // namespace sosu
