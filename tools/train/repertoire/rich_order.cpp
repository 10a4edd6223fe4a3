#include "rich_order.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bots/knowledge/spellings.hpp"
#include "number/primality.hpp"

namespace sosu::train {
namespace {

constexpr int kPairingsTried = 12;
constexpr int kOrdersAnEnding = 60;

/// The digits of one card, or of several that are to stay side by side.
using Piece = std::string;

/// In proportion to how often a hand can use one of its spellings.
double richness_of(const Natural& value) {
  // Each card more is that much less likely to be held, and makes up for part of it by what it sheds.
  constexpr double kACard = 0.3;
  constexpr std::array<double, 5> kWaysOfFour{1, 4, 6, 4, 1};
  double richness = 0;
  for (const bots::Spelling& spelling : bots::spell_number(value)) {
    if (copies(spelling.faces, 0) > 0 || !holds(of_each_rank(4), spelling.faces)) continue;
    double ways = 1;
    for (int card = 0; card < spelling.size; ++card) ways *= kACard;
    for (int rank = 1; rank <= kTopRank; ++rank) ways *= kWaysOfFour[copies(spelling.faces, rank)];
    richness += ways;
  }
  return richness;
}

bool read_otherwise_together(const Piece& left, const Piece& right) {
  if (left != "1" && left != "11") return false;
  return right == "2" || right == "3" || (left == "1" && (right == "1" || right == "12" || right == "13"));
}

std::vector<Piece> paired_at_random(std::vector<Piece> pieces, Random& random) {
  random.shuffle(pieces);
  for (Piece& left : pieces) {
    for (Piece& right : pieces) {
      if (&left != &right && read_otherwise_together(left, right)) left += std::exchange(right, {});
    }
  }
  std::erase(pieces, Piece{});
  return pieces;
}

std::optional<Natural> large_prime_of(std::vector<Piece> pieces) {
  const auto reads_higher = [](const Piece& a, const Piece& b) {
    const Piece ab = a + b;
    const Piece ba = b + a;
    return ab != ba ? ab > ba : a > b;
  };
  std::sort(pieces.begin(), pieces.end(), reads_higher);
  std::optional<Natural> best;
  for (std::size_t last = 0; last < pieces.size(); ++last) {
    if (std::string_view("1379").find(pieces[last].back()) == std::string_view::npos) continue;
    std::vector<Piece> order = pieces;
    std::rotate(order.begin() + static_cast<int>(last), order.begin() + static_cast<int>(last) + 1,
                order.end());
    for (int tries = 0; tries < kOrdersAnEnding; ++tries) {
      std::string digits;
      for (const Piece& piece : order) digits += piece;
      const Natural value = *Natural::parse(digits);
      if (best && value <= *best) break;
      if (is_prime(value)) best = value;
      if (!std::next_permutation(order.begin(), order.end() - 1, reads_higher)) break;
    }
  }
  return best;
}

}  // namespace

std::optional<Natural> richest_prime(Pack cards, Random& random) {
  std::vector<Piece> pieces;
  int sum = 0;
  for_each_card(cards, [&](int rank) {
    pieces.push_back(std::to_string(rank));
    sum += rank;
  });
  if (sum % 3 == 0) return std::nullopt;
  std::optional<std::pair<double, Natural>> best;
  for (int tries = 0; tries <= kPairingsTried; ++tries) {
    const std::vector<Piece> paired = tries == 0 ? pieces : paired_at_random(pieces, random);
    if (tries > 0 && paired.size() == pieces.size()) break;
    const std::optional<Natural> prime = large_prime_of(paired);
    if (prime) best = std::max(best, std::optional(std::pair(richness_of(*prime), *prime)));
  }
  return best ? std::optional(best->second) : std::nullopt;
}

}  // namespace sosu::train
