// Every play that a mind knows, indexed so that the ones in a hand are found in well under a microsecond.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

#include "bots/knowledge/hand_filter.hpp"
#include "bots/knowledge/spellings.hpp"
#include "notation/prime_list.hpp"
#include "rules/pack.hpp"
#include "rules/permits.hpp"
#include "rules/strength.hpp"

namespace sosu::bots {

/// The hand sizes at which a row's risk is measured.
inline constexpr std::array<int, 12> kRiskSizes = {0, 2, 4, 6, 8, 11, 14, 18, 23, 29, 36, 46};

/// The strongest known play of one set of faces.
struct Row {
  Pack faces;
  Strength strength;
  /// Its spelling, which ends at kEndOfMarks.
  const char* marks;
  /// Cards in the number, and in all.
  std::uint8_t size;
  std::uint8_t count;
  PlayKind kind;
  /// The first face of the number.
  std::uint8_t head;
  /// Out of 255: how often a random hand of each of kRiskSizes holds a play in this book that beats it.
  std::array<std::uint8_t, kRiskSizes.size()> risk;
  /// The worth of its faces to a hand that keeps them.
  float worth;

  /// Without its marks, risks and worth.
  static Row of(const Spelling& spelling, Strength strength, PlayKind kind) {
    return {spelling.faces,
            strength,
            nullptr,
            static_cast<std::uint8_t>(spelling.size),
            static_cast<std::uint8_t>(size_of(spelling.faces)),
            kind,
            static_cast<std::uint8_t>(spelling.marks[0])};
  }
};

/// How many poor leads a scan leaves out, to save time.
enum class Thrift {
  None,
  /// Those that spend a joker on a play that is easily beaten.
  Jokers,
  /// For a large hand, which has hundreds: also those that neither win a trick nor shed poor cards.
  Strict,
};

/// Which rows a scan may report.
struct Scope {
  int least = 1;
  int most = kMaxCards;
  /// A bit for each PlayKind.
  unsigned kinds = ~0U;
  Thrift thrift = Thrift::None;
};

/// The rows for one direction of play: by size, and then strongest first.
class Shelf {
 public:
  Shelf() = default;
  Shelf(std::vector<Row> rows, bool reversed, unsigned answers);

  /// Calls `visit(row, cards)` for each row that `hand` can lay, in order, until it returns false.
  template <class Visit>
  void scan(Pack hand, const Scope& scope, Visit visit) const;

  /// The strongest row of this size that `hand` can lay, if any.
  const Row* strongest(Pack hand, int size, unsigned kinds) const;
  /// The row that the same rows beat as beat this number; null if no row has this size.
  const Row* nearest(int size, Strength strength) const;
  std::size_t rows() const { return rows_.size(); }

 private:
  using Bits = std::uint64_t __attribute__((vector_size(16)));
  static constexpr int kBlockRows = 128;
  static constexpr int kLevels = 9 + kMostJokers;

  struct Block {
    /// At kLevels * face + n: the rows that need more than n of that face.
    std::array<Bits, kLevels*(kTopRank + 1)> needs;
    /// Hard to beat with a dealt hand; hard to beat with a large one; that, or a good way to shed cards.
    Bits strong;
    Bits trumps;
    Bits useful;
  };
  /// For each face, in any order, the place in `needs` of the rows that need more of it than a hand has.
  using Holding = std::array<std::uint8_t, kTopRank + 1>;

  static Holding holding_of(Pack hand);

  static Bits out_of_reach(const Block& block, const Holding& holding, int jokers, Thrift thrift);
  void measure_risks(unsigned answers);
  void grade_rows();

  std::vector<Row> rows_;
  /// The first row of each size.
  std::array<int, kMaxCards + 2> starts_{};
  std::vector<Block> blocks_;
};

class Book {
 public:
  /// Knows the list, 57 and 1729. Composites that the list gives no factors for are left out.
  /// Risks are measured against the kinds of play in `answers`.
  explicit Book(const PrimeList& list, unsigned answers = ~0U);

  const Shelf& shelf(bool reversed) const { return shelves_[reversed ? 1 : 0]; }
  /// The most cards that one play lays.
  int longest() const { return longest_; }

  /// Whether the whole hand is one prime or composite. Says yes wrongly about once in a million times.
  bool may_finish(Pack hand) const { return may_finish(hand, size_of(hand)); }
  bool may_finish(Pack hand, int cards) const {
    return static_cast<std::size_t>(cards) < finishes_.size() && jokers_in(hand) <= kMostJokers &&
           finishes_[cards][jokers_in(hand)].may_hold(hand);
  }

 private:
  void index_finishes(const std::vector<Row>& rows);

  /// Shared, so that a copy's rows still point at it.
  std::shared_ptr<const std::string> marks_;
  int longest_ = 0;
  std::array<Shelf, 2> shelves_;
  /// By cards and then by jokers, since the hands that one position asks about are much alike.
  std::vector<std::array<HandFilter, kMostJokers + 1>> finishes_;
};

inline Shelf::Holding Shelf::holding_of(Pack hand) {
  // A byte for each face: the even ones in one word, and the odd ones in another.
  constexpr std::uint64_t kLowNibbles = 0x000f0f0f0f0f0f0fU;
  constexpr std::uint64_t kEvenFaces = 0x000c0a0806040200U;
  constexpr std::uint64_t kOddFaces = 0x000d0b0907050301U;
  const Pack up_to_eight = hand & ~(((hand & kNibbleTops) >> 3) * 7);
  const std::array words{(up_to_eight & kLowNibbles) + kLevels * kEvenFaces,
                         (up_to_eight >> 4 & kLowNibbles) + kLevels * kOddFaces};
  static_assert(std::endian::native == std::endian::little);
  Holding holding;
  std::memcpy(holding.data(), words.data(), 8);
  std::memcpy(holding.data() + 7, words.data() + 1, 7);
  return holding;
}

inline Shelf::Bits Shelf::out_of_reach(const Block& block, const Holding& holding, int jokers,
                                       Thrift thrift) {
  // Counts, for 128 rows at once, the faces that the hand lacks: one or more, two or more, three or more.
  Bits lack1{};
  if (jokers == 0) {
    for (const int level : holding) lack1 |= block.needs[level];
    return thrift == Thrift::Strict ? lack1 | ~block.useful : lack1;
  }
  Bits lack2{};
  Bits lack3{};
  for (const int level : holding) {
    const Bits* needs = &block.needs[level];
    lack3 |= needs[2] | (lack1 & needs[1]) | (lack2 & needs[0]);
    lack2 |= needs[1] | (lack1 & needs[0]);
    lack1 |= needs[0];
  }
  const Bits lacking = jokers == 1 ? lack2 : lack3;
  switch (thrift) {
    case Thrift::Jokers: return lacking | (lack1 & ~block.strong) | (lack2 & ~block.trumps);
    case Thrift::Strict: return lacking | (lack1 & ~block.trumps) | ~block.useful;
    case Thrift::None: break;
  }
  return lacking;
}

template <class Visit>
void Shelf::scan(Pack hand, const Scope& scope, Visit visit) const {
  const int from = starts_[scope.least];
  const int to = starts_[scope.most + 1];
  if (from >= to) return;
  const Holding holding = holding_of(hand);
  for (int start = from - from % kBlockRows; start < to; start += kBlockRows) {
    const Bits playable = ~out_of_reach(blocks_[start / kBlockRows], holding, jokers_in(hand), scope.thrift);
    for (int half = 0; half < 2; ++half) {
      const int base = start + 64 * half;
      if (base + 64 <= from) continue;
      std::uint64_t bits = playable[half];
      if (base < from) bits &= ~std::uint64_t{0} << (from - base);
      for (; bits != 0; bits &= bits - 1) {
        const int index = base + __builtin_ctzll(bits);
        if (index >= to) return;
        const Row& row = rows_[index];
        // A joker in place of a one-card number would be a lone joker.
        if ((scope.kinds & bit_of(row.kind)) == 0 || (row.size == 1 && copies(hand, row.head) == 0)) continue;
        if (!visit(row, laid_for(row.faces, hand))) return;
      }
    }
  }
}

}  // namespace sosu::bots
