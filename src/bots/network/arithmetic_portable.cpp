#include "bots/network/arithmetic.hpp"

namespace sosu::bots {

NetworkKernel portable_network_kernel() {
  using Lanes = std::int16_t __attribute__((vector_size(16)));
  return Arithmetic<Lanes>::kKernel;
}

}  // namespace sosu::bots
