// The drill of splitting a dealt hand (組み切り). The engine marks a split by playing it out beside its own.
#pragma once

#include <string_view>
#include <vector>

#include "bots/analysis.hpp"
#include "rules/seat_view.hpp"

namespace sosu::study {

/// The player leads with this many cards, against a hand as dealt, under the official rules, and may not
/// draw.
SeatView deal_for_split(int cards, std::uint64_t seed);

enum class SplitMark { Best, Good, Weak, Poor, Foul, GaveUp };

/// The stable snake_case name.
std::string_view code(SplitMark mark);

struct TriedSplit {
  std::vector<Play> plan;
  bool goes_out = false;
  float win_chance = 0;
};

struct SplitMarking {
  SplitMark mark = SplitMark::GaveUp;
  /// As far as it is legal.
  TriedSplit own;
  /// For Foul: on the first play that is not.
  Verdict verdict;
  /// The engine's, best first.
  std::vector<TriedSplit> models;
};

/// The plan may leave cards over.
[[nodiscard]] SplitMarking mark_split(const SeatView& view, std::span<const Play> plan,
                                      const Analyst& analyst, const StopCheck& stop = {});

}  // namespace sosu::study
