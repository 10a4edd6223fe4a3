// What other files share is included before AVX2 is turned on, so that none of it is compiled for AVX2.
#include <cstring>

#include "bots/network/network.hpp"
#include "number/kernels/filters.hpp"

#ifdef SOSU_X86_KERNELS
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#include "bots/network/arithmetic.hpp"

namespace sosu::bots {

NetworkKernel avx2_network_kernel() {
  using Lanes = std::int16_t __attribute__((vector_size(32)));
  return Arithmetic<Lanes>::kKernel;
}

}  // namespace sosu::bots

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif
