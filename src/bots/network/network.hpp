// The policy and value network. It is all integers, so every processor gets the same answer.
//
//   seen inputs ──▶ 128 ──▶ 64 ──▶ + a move's inputs ──▶ that move's score
//                    └─ + hidden inputs ──▶ 32 ──▶ the value
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "bots/network/inputs.hpp"
#include "number/kernel.hpp"

namespace sosu::bots {

struct Weights {
  static constexpr int kTrunk = 128;
  static constexpr int kPolicy = 64;
  static constexpr int kValue = 32;
  /// A unit's 1 is 2^7, and it saturates at 8. A 1 in a dense layer's weights is 2^10.
  static constexpr int kUnitBits = 7;
  static constexpr int kDenseBits = 10;
  static constexpr std::int16_t kMostActive = (8 << kUnitBits) - 1;

  template <int kWidth>
  struct alignas(32) Units : std::array<std::int16_t, kWidth> {};
  using Trunk = Units<kTrunk>;
  using Context = Units<kPolicy>;

  // In the order of the file, which has a byte for each weight of the first two and two bytes for the rest.
  std::array<Trunk, kPositionInputs> position;
  std::array<Context, kMoveInputs> move;
  std::array<Trunk, kPolicy> to_policy;
  Context policy_bias;
  Context policy_out;
  std::array<Trunk, kValue> to_value;
  Units<kValue> value_bias;
  Units<kValue> value_out;
};

/// The arithmetic, as compiled for one instruction set.
struct NetworkKernel {
  void (*add)(const Weights&, const Inputs&, Weights::Trunk&);
  void (*context)(const Weights&, const Weights::Trunk&, Weights::Context&);
  std::int32_t (*score)(const Weights&, const Weights::Context&, const Inputs&);
  std::int32_t (*value)(const Weights&, const Weights::Trunk&);
};

class Network {
 public:
  using Trunk = Weights::Trunk;
  using Context = Weights::Context;

  /// Null unless these are the bytes of a network with today's inputs.
  static std::unique_ptr<Network> read(std::span<const std::uint8_t> bytes, Kernel kernel = active_kernel());
  /// The bytes of the one that the bots play with, and that one.
  static std::span<const std::uint8_t> trained_bytes();
  static const Network& trained();

  Trunk trunk(const Inputs& seen) const;
  Context context(const Trunk& trunk) const;
  /// The logarithm of a move's share of the policy, but for a constant.
  float score(const Context& context, const Inputs& move) const;
  /// The chance that the seat to act is the next to go out.
  float value(Trunk trunk, const Inputs& hidden) const;

 private:
  Weights weights_;
  NetworkKernel kernel_;
};

}  // namespace sosu::bots
