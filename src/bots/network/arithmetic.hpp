// The network's arithmetic, in loops that a compiler turns into whatever vectors it is allowed. Each file
// that includes this gets a copy of its own.
#pragma once

#include <cstring>

#include "bots/network/network.hpp"

namespace sosu::bots {

/// SSE2 on x86, and SIMD128 in WebAssembly.
NetworkKernel portable_network_kernel();
NetworkKernel avx2_network_kernel();

/// `Lanes` is a vector of 16-bit integers.
template <class Lanes>
struct Arithmetic {
  static constexpr int kLanes = sizeof(Lanes) / sizeof(std::int16_t);
  template <int kWidth>
  using Units = Weights::Units<kWidth>;

  template <int kWidth>
  static void add_rows(const Units<kWidth>* rows, const Inputs& inputs, Units<kWidth>& units) {
    Lanes sums[kWidth / kLanes];  // NOLINT(*-avoid-c-arrays): std::array would drop the vector's attribute.
    std::memcpy(sums, &units, sizeof sums);
    for (const std::uint16_t input : inputs) {
#pragma GCC unroll 16
      for (int i = 0; i < kWidth / kLanes; ++i) {
        Lanes row;
        std::memcpy(&row, &rows[input][i * kLanes], sizeof row);
        sums[i] += row;
      }
    }
    std::memcpy(&units, sums, sizeof sums);
  }

  template <int kWidth>
  static void activate(Units<kWidth>& units) {
    for (int i = 0; i < kWidth; ++i) {
      const std::int16_t low = units[i] < 0 ? std::int16_t{0} : units[i];
      units[i] = low > Weights::kMostActive ? Weights::kMostActive : low;
    }
  }

  template <int kWidth>
  static std::int32_t dot(const Units<kWidth>& a, const Units<kWidth>& b) {
    std::int32_t sum = 0;
    for (int i = 0; i < kWidth; ++i) sum += a[i] * b[i];
    return sum;
  }

  template <int kWidth>
  static void dense(Weights::Trunk trunk, const Weights::Trunk* rows, Units<kWidth>& biased) {
    constexpr std::int32_t kFurthest = 8191;
    activate(trunk);
    for (int i = 0; i < kWidth; ++i) {
      const std::int32_t sum =
          biased[i] + ((dot(trunk, rows[i]) + (1 << (Weights::kDenseBits - 1))) >> Weights::kDenseBits);
      biased[i] = static_cast<std::int16_t>(sum < -kFurthest  ? -kFurthest
                                            : sum > kFurthest ? kFurthest
                                                              : sum);
    }
  }

  static void add(const Weights& weights, const Inputs& inputs, Weights::Trunk& trunk) {
    add_rows(weights.position.data(), inputs, trunk);
  }
  static void context(const Weights& weights, const Weights::Trunk& trunk, Weights::Context& context) {
    context = weights.policy_bias;
    dense(trunk, weights.to_policy.data(), context);
  }
  static std::int32_t score(const Weights& weights, const Weights::Context& context, const Inputs& move) {
    Weights::Context units = context;
    add_rows(weights.move.data(), move, units);
    activate(units);
    return dot(units, weights.policy_out);
  }
  static std::int32_t value(const Weights& weights, const Weights::Trunk& trunk) {
    Units<Weights::kValue> units = weights.value_bias;
    dense(trunk, weights.to_value.data(), units);
    activate(units);
    return dot(units, weights.value_out);
  }

  static constexpr NetworkKernel kKernel{add, context, score, value};
};

}  // namespace sosu::bots
