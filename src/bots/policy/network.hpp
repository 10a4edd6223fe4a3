// A small learned judge of hands: a sum of weight rows, one for each feature, through one hidden layer.
#pragma once

#include <array>
#include <cstdint>

namespace sosu::bots {

struct Network {
  static constexpr int kHidden = 16;
  using Row = std::array<float, kHidden>;

  // Where each group of rows starts.
  /// By direction, rank, and 1 to 4 copies.
  static constexpr int kCards = 0;
  static constexpr int kSizeSteps = 24;
  static constexpr int kOwnSize = kCards + 2 * 14 * 4;
  static constexpr int kRivalSize = kOwnSize + kSizeSteps;
  static constexpr int kStockSteps = 8;
  static constexpr int kStockSize = kRivalSize + kSizeSteps;
  static constexpr int kReady = kStockSize + kStockSteps;
  static constexpr int kMoments = 5;
  static constexpr int kMoment = kReady + 1;
  /// Scaled by measures of the table, which are the same for every hand in a plan.
  static constexpr int kMeasures = 17;
  static constexpr int kMeasure = kMoment + kMoments;
  /// The output weights of each moment, and then one row of their biases.
  static constexpr int kOutput = kMeasure + kMeasures;
  static constexpr int kBiases = kOutput + kMoments;
  static constexpr int kRows = kBiases + 1;

  alignas(16) std::array<Row, kRows> rows;

  static constexpr Network from_thousandths(const std::array<std::int16_t, kRows * kHidden>& weights) {
    Network network{};
    for (int i = 0; i < kRows * kHidden; ++i)
      network.rows[i / kHidden][i % kHidden] = static_cast<float>(weights[i]) / 1000;
    return network;
  }
};

}  // namespace sosu::bots
