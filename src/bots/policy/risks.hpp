// How likely a play is to be beaten, from the cards that the seat has counted.
#pragma once

#include <array>
#include <cstdint>

#include "bots/model/outlook.hpp"
#include "bots/policy/style.hpp"

namespace sosu::bots {

class Risks {
 public:
  Risks(const Book& book, const Outlook& outlook, const Tuning& tuning);

  /// From the size of the largest rival hand alone.
  float rough(const Row& row) const {
    return row.size > largest_ ? 0 : static_cast<float>(row.risk[rough_knot_]) * (1.0F / 255);
  }
  /// That some rival beats the move, given the cards that they are known to hold and those that they cannot.
  float of(const Move& move);

 private:
  /// A place between two of kRiskSizes.
  struct Knot {
    int below = 0;
    float part = 0;

    static Knot at(float cards);
    float read(const Row& row) const {
      const float low = row.risk[below];
      return (low + part * (static_cast<float>(row.risk[below + 1]) - low)) * (1.0F / 255);
    }
  };

  /// Answers of one size: the best that a rival is known to hold, and the best that they could.
  struct Bounds {
    const Row* sure;
    const Row* possible;
  };

  static constexpr int kBoundedSizes = 16;

  struct Threat {
    /// Each after their draw.
    int cards;
    Pack known;
    Pack possible;
    Knot known_knot;
    Knot hand_knot;
    float joker_chance;
    /// A bit for each size whose bounds have been found.
    unsigned bounded;
    std::array<Bounds, kBoundedSizes> bounds;
  };

  float from(Threat& threat, const Move& move, const Row* row) const;

  const Tuning& tuning_;
  const Shelf& shelf_;
  unsigned kinds_;
  std::array<Threat, kMaxPlayers - 1> threats_;
  int threat_count_;
  int largest_ = 0;
  int rough_knot_ = 0;
};

}  // namespace sosu::bots
