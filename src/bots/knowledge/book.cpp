#include "bots/knowledge/book.hpp"

#include <numeric>
#include <tuple>
#include <utility>

#include "bots/knowledge/worth.hpp"
#include "support/random.hpp"

namespace sosu::bots {
namespace {

constexpr int kRiskSamples = 255;
/// Places in kRiskSizes.
constexpr int kDealtHandKnot = 5;
constexpr int kLargeHandKnot = 8;
/// Out of 255.
constexpr int kLowRisk = 100;

template <class Bits>
void mark(Bits& bits, std::size_t row) {
  bits[row / 64 % 2] |= std::uint64_t{1} << (row % 64);
}

/// Keeps the strongest row of each set of faces, and puts them in the order of a shelf.
void keep_strongest(std::vector<Row>& rows) {
  const auto play = [](const Row& row) { return std::make_tuple(row.size, row.faces, row.kind); };
  std::stable_sort(rows.begin(), rows.end(), [&](const Row& a, const Row& b) {
    return play(a) != play(b) ? play(a) < play(b) : a.strength > b.strength;
  });
  rows.erase(
      std::unique(rows.begin(), rows.end(), [&](const Row& a, const Row& b) { return play(a) == play(b); }),
      rows.end());
  std::stable_sort(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
    return std::tie(a.size, b.strength, a.count) < std::tie(b.size, a.strength, b.count);
  });
}

/// Visits each hand made by putting `jokers` jokers in place of faces of `open`, none of them below `lowest`.
template <class Visit>
void for_each_stand_in(Pack hand, Pack open, int jokers, int lowest, const Visit& visit) {
  if (jokers == 0) return visit(hand);
  for (int face = lowest; face <= kTopRank; ++face) {
    if (copies(open, face) == 0) continue;
    for_each_stand_in(hand - one(face) + kJoker, open - one(face), jokers - 1, face, visit);
  }
}

}  // namespace

Shelf::Shelf(std::vector<Row> rows, bool reversed, unsigned answers) : rows_(std::move(rows)) {
  for (Row& row : rows_) {
    if (reversed) row.strength = ~row.strength;
    row.worth = worth_of(row.faces, reversed);
  }
  keep_strongest(rows_);
  rows_.shrink_to_fit();
  for (const Row& row : rows_) ++starts_[row.size + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

  blocks_.resize((rows_.size() + kBlockRows - 1) / kBlockRows);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    for (int face = 0; face <= kTopRank; ++face) {
      for (int n = 0; n < copies(rows_[i].faces, face); ++n)
        mark(blocks_[i / kBlockRows].needs[kLevels * face + n], i);
    }
  }
  measure_risks(answers);
  grade_rows();
}

void Shelf::grade_rows() {
  for (int size = 1; size <= kMaxCards; ++size) {
    std::vector<float> worths;
    for (int i = starts_[size]; i < starts_[size + 1]; ++i) worths.push_back(rows_[i].worth);
    std::sort(worths.begin(), worths.end());
    for (int i = starts_[size]; i < starts_[size + 1]; ++i) {
      const Row& row = rows_[i];
      Block& block = blocks_[i / kBlockRows];
      const bool special = row.kind == PlayKind::Cut || row.kind == PlayKind::Revolution;
      const bool trump = row.risk[kLargeHandKnot] < kLowRisk && row.kind != PlayKind::Cut;
      if (special || row.risk[kDealtHandKnot] < kLowRisk) mark(block.strong, i);
      if (trump) mark(block.trumps, i);
      if (special || trump || row.worth <= worths[worths.size() / 4]) mark(block.useful, i);
    }
  }
}

void Shelf::measure_risks(unsigned answers) {
  // First counts, for each row, the sampled hands whose strongest play it is.
  Cards deck = Rules{}.deck().cards();
  Random random(kCutNumber);
  const int longest = rows_.empty() ? 0 : rows_.back().size;
  for (int sample = 0; sample < kRiskSamples; ++sample) {
    random.shuffle(deck);
    Pack hand = 0;
    for (std::size_t knot = 1; knot < kRiskSizes.size(); ++knot) {
      for (int i = kRiskSizes[knot - 1]; i < kRiskSizes[knot]; ++i) hand += one(rank_of(deck[i]));
      for (int size = 1; size <= std::min(longest, kRiskSizes[knot]); ++size) {
        if (const Row* best = strongest(hand, size, answers)) ++rows_[best - rows_.data()].risk[knot];
      }
    }
  }
  for (std::size_t knot = 1; knot < kRiskSizes.size(); ++knot) {
    int stronger = 0;
    int equal = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      Row& row = rows_[i];
      if (static_cast<int>(i) == starts_[row.size]) {
        stronger = equal = 0;
      } else if (row.strength != rows_[i - 1].strength) {
        stronger += std::exchange(equal, 0);
      }
      equal += row.risk[knot];
      row.risk[knot] = static_cast<std::uint8_t>(stronger);
    }
  }
}

const Row* Shelf::strongest(Pack hand, int size, unsigned kinds) const {
  const Row* found = nullptr;
  scan(hand, {size, size, kinds}, [&](const Row& row, Pack) {
    found = &row;
    return false;
  });
  return found;
}

const Row* Shelf::nearest(int size, Strength strength) const {
  if (starts_[size] == starts_[size + 1]) return nullptr;
  return std::partition_point(rows_.data() + starts_[size], rows_.data() + starts_[size + 1] - 1,
                              [&](const Row& row) { return row.strength > strength; });
}

Book::Book(const PrimeList& list, unsigned answers) {
  std::vector<Row> rows;
  auto marks = std::make_shared<std::string>();
  const auto add = [&](const Natural& value, PlayKind kind, const std::vector<Spelling>& spellings) {
    const Strength strength = strength_of(value, false);
    for (const Spelling& spelling : spellings) {
      rows.push_back(Row::of(spelling, strength, kind));
      longest_ = std::max<int>(longest_, rows.back().count);
      *marks += spelling.marks;
      *marks += kEndOfMarks;
    }
  };
  for (const Natural& prime : list.primes) add(prime, PlayKind::Prime, spell_number(prime));
  for (const auto& [value, factors] : list.factors)
    add(value, PlayKind::Composite, spell_composite(value, factors));
  index_finishes(rows);
  add(kCutNumber, PlayKind::Cut, spell_number(kCutNumber));
  add(kRevolutionNumber, PlayKind::Revolution, spell_number(kRevolutionNumber));
  const char* next = marks->data();
  for (Row& row : rows) {
    row.marks = next;
    while (*next++ != kEndOfMarks) continue;
  }
  marks_ = std::move(marks);
  shelves_[1] = Shelf(rows, true, answers);
  shelves_[0] = Shelf(std::move(rows), false, answers);
}

void Book::index_finishes(const std::vector<Row>& rows) {
  // About 50 MB. Only a list of many thousands of long numbers has more, and its filters are then less sharp.
  constexpr std::size_t kMostHands = std::size_t{1} << 23;
  finishes_.resize(longest_ + 1);
  for (int jokers = 0; jokers <= kMostJokers; ++jokers) {
    const auto for_each_finish = [&](const auto& visit) {
      for (const Row& row : rows) {
        const int zeros = copies(row.faces, 0);
        if (zeros > jokers) continue;
        const Pack real = row.faces - zeros * one(0);
        const Pack open = row.size == 1 ? real - one(row.head) : real;
        for_each_stand_in(real + zeros * kJoker, open, jokers - zeros, 1,
                          [&](Pack hand) { visit(hand, row.count); });
      }
    };
    std::vector<std::size_t> hands(finishes_.size());
    for_each_finish([&](Pack, int cards) { ++hands[cards]; });
    const std::size_t crowding = 1 + std::accumulate(hands.begin(), hands.end(), std::size_t{0}) / kMostHands;
    for (std::size_t cards = 0; cards < hands.size(); ++cards)
      finishes_[cards][jokers] = HandFilter(hands[cards] / crowding);
    for_each_finish([&](Pack hand, int cards) { finishes_[cards][jokers].add(hand); });
  }
}

}  // namespace sosu::bots
