#include "bots/network/network.hpp"

#include "bots/network/arithmetic.hpp"
#include "number/kernels/filters.hpp"
#include "support/elementary.hpp"

namespace sosu::bots {
namespace {

constexpr std::size_t kNarrowWeights = kPositionInputs * Weights::kTrunk + kMoveInputs * Weights::kPolicy;
constexpr std::size_t kFileBytes = sizeof(Weights) - kNarrowWeights;
constexpr float kOutputUnit = 1.0F / (1 << (Weights::kUnitBits + Weights::kDenseBits));

NetworkKernel network_kernel([[maybe_unused]] Kernel kernel) {
#ifdef SOSU_X86_KERNELS
  if (kernel != Kernel::Portable) return avx2_network_kernel();
#endif
  return portable_network_kernel();
}

}  // namespace

std::unique_ptr<Network> Network::read(std::span<const std::uint8_t> bytes, Kernel kernel) {
  if (bytes.size() != kFileBytes) return nullptr;
  auto network = std::make_unique<Network>();
  network->kernel_ = network_kernel(kernel);
  Weights& weights = network->weights_;
  const std::uint8_t* next = bytes.data();
  const auto narrow = [&](auto& units) {
    for (std::int16_t& weight : units) weight = static_cast<std::int16_t>(*next++ - 128);
  };
  const auto wide = [&](auto& units) {
    for (std::int16_t& weight : units) {
      weight = static_cast<std::int16_t>(next[0] | next[1] << 8);
      next += 2;
    }
  };
  for (Trunk& row : weights.position) narrow(row);
  for (Context& row : weights.move) narrow(row);
  for (Trunk& row : weights.to_policy) wide(row);
  wide(weights.policy_bias);
  wide(weights.policy_out);
  for (Trunk& row : weights.to_value) wide(row);
  wide(weights.value_bias);
  wide(weights.value_out);
  return network;
}

std::span<const std::uint8_t> Network::trained_bytes() {
  // CMake writes this out from weights.bin.
  static constexpr std::uint8_t kBytes[] = {
#include "weights.inc"
  };
  return {kBytes, sizeof kBytes};
}

const Network& Network::trained() {
  static const std::unique_ptr<Network> network = read(trained_bytes());
  return *network;
}

Network::Trunk Network::trunk(const Inputs& seen) const {
  Trunk trunk{};
  kernel_.add(weights_, seen, trunk);
  return trunk;
}

Network::Context Network::context(const Trunk& trunk) const {
  Context context;
  kernel_.context(weights_, trunk, context);
  return context;
}

float Network::score(const Context& context, const Inputs& move) const {
  return static_cast<float>(kernel_.score(weights_, context, move)) * kOutputUnit;
}

float Network::value(Trunk trunk, const Inputs& hidden) const {
  kernel_.add(weights_, hidden, trunk);
  return logistic(static_cast<float>(kernel_.value(weights_, trunk)) * kOutputUnit);
}

}  // namespace sosu::bots
