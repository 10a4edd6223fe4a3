// The order of the hunt. A stage is all the products of one length whose factors take one mix of cards.
//
// A product's digits are as good as random, so its chance of being playable is the number of rows that the
// other cards can spell, out of all numbers of its length. That is the same for a whole stage, and can be
// counted before any product is made.
#pragma once

#include <cstdint>
#include <vector>

#include "native/hunt/term_tables.hpp"
#include "rules/rules.hpp"

namespace sosu::hunt {

struct Stage {
  CardMix factors;
  int digits;
  /// Roughly, for each product.
  double chance;
  /// The pieces that it is cut into, each of some hundredths of a second.
  std::uint32_t slices;

  /// The slices go round the shards, from one that differs from stage to stage. Both count from 0.
  std::uint32_t shard_of(std::uint32_t slice, std::uint32_t shards) const;
  /// May be past the last slice.
  std::uint32_t first_slice(std::uint32_t shard, std::uint32_t shards) const;
};

class StageQueue {
 public:
  StageQueue(const Rules& rules, int least_digits, int most_digits);

  /// The stage in which a product is likeliest to gain most, or nothing if none is left.
  std::optional<Stage> next();
  /// A number of this many digits has been found, which is this share of the way up to one digit more.
  void reached(int digits, double share);

 private:
  void sort();

  /// The best comes last.
  std::vector<Stage> stages_;
  int digits_;
  double share_ = 1;
};

}  // namespace sosu::hunt
