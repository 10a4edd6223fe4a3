#include "bots/knowledge/spellings.hpp"

#include <algorithm>
#include <tuple>

namespace sosu::bots {
namespace {

using Spellings = std::vector<Spelling>;

/// Bounds the work that one entry of a player's list can cause.
constexpr std::size_t kMostSpellings = 512;

bool within_two_decks(Pack faces) {
  return (faces & kNibbleTops) == 0 && copies(faces, 0) <= kMostJokers;
}

/// Keeps one spelling of each set of faces, and those with the fewest cards if there are too many.
void thin_out(Spellings& spellings) {
  const auto key = [](const Spelling& s) { return std::make_tuple(size_of(s.faces), s.faces, s.size); };
  std::stable_sort(spellings.begin(), spellings.end(),
                   [&](const Spelling& a, const Spelling& b) { return key(a) < key(b); });
  spellings.erase(std::unique(spellings.begin(), spellings.end(),
                              [&](const Spelling& a, const Spelling& b) { return key(a) == key(b); }),
                  spellings.end());
  if (spellings.size() > kMostSpellings) spellings.resize(kMostSpellings);
}

Spellings joined(const Spellings& lefts, char mark, const Spellings& rights) {
  Spellings all;
  for (const Spelling& left : lefts) {
    for (const Spelling& right : rights) {
      const Pack faces = left.faces + right.faces;
      if (within_two_decks(faces)) all.push_back({left.marks + mark + right.marks, faces, left.size});
    }
  }
  thin_out(all);
  return all;
}

void append(Spellings& all, const Spellings& more) {
  all.insert(all.end(), more.begin(), more.end());
}

Spellings spell_exponent(int exponent) {
  Spellings all = spell_number(exponent);
  for (int base = 2; base * base <= exponent; ++base) {
    for (int power = base * base, height = 2; power <= exponent; power *= base, ++height) {
      if (power == exponent) append(all, joined(spell_number(base), kToThe, spell_number(height)));
    }
  }
  return all;
}

Spellings spell_power(const Spellings& base, int exponent) {
  if (exponent == 1) return base;
  Spellings all = joined(base, kToThe, spell_exponent(exponent));
  // Beyond these, a split only uses up more copies of the base than a hand is likely to have.
  if (exponent <= 3) append(all, joined(spell_power(base, exponent - 1), kTimes, base));
  if (exponent > 3) append(all, joined(joined(base, kToThe, spell_number(exponent - 1)), kTimes, base));
  return all;
}

}  // namespace

Spellings spell_number(const Natural& value) {
  const std::string digits = value.to_string();
  // ending[i] spells the first i digits.
  std::vector<Spellings> ending(digits.size() + 1);
  ending[0].emplace_back();
  const auto extend = [&](std::size_t from, std::size_t to, int face) {
    for (const Spelling& start : ending[from]) {
      const Pack faces = start.faces + one(face);
      if (!within_two_decks(faces)) continue;
      ending[to].push_back({start.marks + static_cast<char>(face), faces, start.size + 1});
    }
  };
  for (std::size_t end = 1; end <= digits.size(); ++end) {
    const int digit = digits[end - 1] - '0';
    extend(end - 1, end, digit);
    if (end < 2 || digits[end - 2] != '1' || digit > 3) continue;
    extend(end - 2, end, 10 + digit);
    thin_out(ending[end]);
  }
  return std::move(ending.back());
}

Spellings spell_composite(const Natural& value, const std::vector<Natural>& factors) {
  Spellings all = spell_number(value);
  for (auto prime = factors.begin(); prime != factors.end();) {
    const auto next = std::upper_bound(prime, factors.end(), *prime);
    all = joined(all, kTimes, spell_power(spell_number(*prime), static_cast<int>(next - prime)));
    prime = next;
  }
  return all;
}

}  // namespace sosu::bots
