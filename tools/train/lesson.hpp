// What the network is to learn from one decision, in the bytes that lessons.py reads.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "bots/network/inputs.hpp"

namespace sosu::train {

struct Lesson {
  static constexpr int kMostSeen = 104;
  static constexpr int kMostHidden = 76;
  static constexpr int kMostMoves = 7;
  static constexpr int kMostOfAMove = 36;

  /// Each input plus one, and then zeros.
  template <int kRoom>
  struct Rows : std::array<std::uint16_t, kRoom> {
    void set(const bots::Inputs& inputs) {
      std::transform(inputs.begin(), inputs.begin() + std::min(kRoom, inputs.size()), this->begin(),
                     [](std::uint16_t input) { return static_cast<std::uint16_t>(input + 1); });
    }
  };

  /// The chance that the seat is the next to go out: as it stands, and after each move.
  float value = 0;
  std::array<float, kMostMoves> after{};
  Rows<kMostSeen> seen{};
  Rows<kMostHidden> hidden{};
  /// Those beyond the last move have no inputs.
  std::array<Rows<kMostOfAMove>, kMostMoves> moves{};
};

}  // namespace sosu::train
