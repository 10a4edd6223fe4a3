// The products of one stage of the hunt, a slice at a time.
#pragma once

#include <optional>
#include <vector>

#include "native/hunt/stages.hpp"
#include "rules/play.hpp"

namespace sosu::hunt {

struct SliceResult {
  std::optional<Play> best;
  /// About one for each product.
  std::uint64_t work = 0;
};

class StageProducts {
 public:
  /// `tables` are longest first. They and the rules must outlast this.
  StageProducts(const Rules& rules, const Stage& stage,
                std::span<const std::pair<CardMix, const TermTable*>> tables);

  /// The largest playable product of the slice, if it is above `rival`. Safe on several threads at once.
  SliceResult search(std::uint32_t slice, const Natural& rival) const;

 private:
  /// The table that each factor comes from, longest first.
  using Shape = std::vector<const TermTable*>;

  void list_shapes(std::span<const std::pair<CardMix, const TermTable*>> tables, CardMix left, Shape& shape);

  const Rules& rules_;
  Stage stage_;
  std::vector<Shape> shapes_;
};

/// Rounded, and the same on every machine.
double size_of(const Natural& value);

}  // namespace sosu::hunt
