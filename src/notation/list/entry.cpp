#include "notation/list/entry.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "number/primality.hpp"
#include "rules/judge.hpp"

namespace sosu::lists {
namespace {

/// Such as `1.31311E+11`.
bool is_scientific(std::string_view entry) {
  const std::size_t mark = entry.find_first_of("Ee");
  return mark != std::string_view::npos && mark > 0 && mark + 1 < entry.size() &&
         entry.find_first_not_of("0123456789.Ee+") == std::string_view::npos;
}

/// `1.213E+03` is 1213. Nothing if a digit may have been rounded away.
std::optional<Natural> exact_value_of_scientific(std::string_view entry) {
  constexpr std::size_t kSpreadsheetDigits = 15;
  const std::size_t mark = entry.find_first_of("Ee");
  const auto exponent = Natural::parse(entry.substr(entry[mark + 1] == '+' ? mark + 2 : mark + 1));
  if (!exponent || *exponent >= kSpreadsheetDigits) return std::nullopt;
  std::string digits(entry.substr(0, mark));
  if (mark > 1 && digits[1] != '.') return std::nullopt;
  digits.erase(1, 1);
  const auto length = static_cast<std::size_t>(exponent->low_u64() + 1);
  if (digits.size() < length || digits.find_first_not_of('0', length) != std::string::npos)
    return std::nullopt;
  return Natural::parse(digits.substr(0, length));
}

/// Some tools write a whole number as `1213.0`.
std::string_view without_zero_fraction(std::string_view entry) {
  const std::size_t point = entry.find('.');
  const bool zeros = point != std::string_view::npos && point + 1 < entry.size() &&
                     point + 3 >= entry.size() &&
                     entry.find_first_not_of('0', point + 1) == std::string_view::npos;
  return zeros ? entry.substr(0, point) : entry;
}

/// Of a legal composite play.
std::vector<Natural> prime_factors_of(const Play& play) {
  std::vector<Natural> primes;
  for (const Power& power : play.factors) {
    const Natural base = value_of(power.front());
    const Natural whole = *product_of({power});
    for (Natural part = 1; part < whole; part = *multiply(part, base)) primes.push_back(base);
  }
  std::sort(primes.begin(), primes.end());
  return primes;
}

Entry wrong_entry(ListError error) {
  return {.kind = Entry::Kind::Wrong, .error = std::make_shared<ListError>(std::move(error))};
}

Entry number_entry(const Natural& value) {
  if (value < 2) return wrong_entry({ListError::Kind::BelowTwo});
  return {.kind = is_prime(value) ? Entry::Kind::Prime : Entry::Kind::Bare, .value = value};
}

Entry quadruplet_entry(Play play) {
  if (play.lone_joker()) return wrong_entry({ListError::Kind::BelowTwo});
  Entry entry{.kind = Entry::Kind::Quadruplet};
  for (const int last : {1, 3, 7, 9}) {
    play.number.back() = Face::of(card_of(last));
    if (rejection(play, {}, {})) return wrong_entry({.kind = ListError::Kind::BadPlay, .play = play});
    const Natural member = value_of(play.number);
    if (!is_prime(member)) return wrong_entry({.kind = ListError::Kind::NotQuadruplet, .play = play});
    if (last == 1) entry.value = member;
  }
  return entry;
}

Entry play_entry(const Play& play) {
  if (play.factors.empty() && !play.number.back().declared()) return quadruplet_entry(play);
  if (play.factors.empty() && !rejection(play, {}, {})) return number_entry(value_of(play.number));
  const Verdict verdict = judge(play, {}, {});
  if (verdict.legal()) {
    return {.kind = Entry::Kind::Factored, .value = *verdict.value, .factors = prime_factors_of(play)};
  }
  Entry entry = wrong_entry({.kind = ListError::Kind::BadPlay, .play = play});
  entry.value = verdict.value.value_or(0);
  return entry;
}

Entry literal_entry(std::string_view text) {
  // Digits are read directly, since a number may have more of them than there are cards.
  const auto number = Natural::parse(without_zero_fraction(text));
  if (number && (text.front() != '0' || *number == 0)) return number_entry(*number);
  if (is_scientific(text)) {
    const auto exact = exact_value_of_scientific(text);
    return exact ? number_entry(*exact) : wrong_entry({ListError::Kind::RoundedBySpreadsheet});
  }
  const auto play = read_play(text);
  return play ? play_entry(*play)
              : wrong_entry({.kind = ListError::Kind::Unreadable, .read_error = play.error()});
}

/// `QK=1213`, `KQ=1312=2^5*41` or `2^10=1024`: spellings of one number, and perhaps its factors.
std::optional<Entry> chained_entry(std::string_view text) {
  if (text.size() > kMaxPlayBytes || text.find_first_of("|(") != std::string_view::npos) return std::nullopt;
  std::optional<Entry> entry;
  std::string product;
  for (std::size_t from = 0; from <= text.size();) {
    const std::string_view side = text.substr(from, text.find('=', from) - from);
    from += side.size() + 1;
    if (side.empty() || (is_product(side) && !product.empty())) return std::nullopt;
    if (is_product(side)) {
      product = side;
    } else if (!entry) {
      entry = literal_entry(side);
    } else if (!spells(side, *entry)) {
      return std::nullopt;
    }
  }
  if (entry && !product.empty()) entry = literal_entry(entry->value.to_string() + '=' + product);
  return entry && entry->kind != Entry::Kind::Wrong ? entry : std::nullopt;
}

/// An undeclared joker stands for any card.
bool reads_as(std::span<const Face> faces, std::string_view digits) {
  if (faces.empty() || digits.empty()) return faces.empty() && digits.empty();
  const auto begins_with = [&](int value) {
    const std::string front = std::to_string(value);
    return digits.starts_with(front) && reads_as(faces.subspan(1), digits.substr(front.size()));
  };
  if (faces.front().declared()) return begins_with(faces.front().value);
  for (int value = 0; value <= kTopRank; ++value) {
    if (begins_with(value)) return true;
  }
  return false;
}

/// Cards by their digits, so that K and A3 are alike.
struct DigitBag {
  std::array<int, 10> digits{};
  int jokers = 0;

  void add(const Numeral& numeral) {
    for (const Face face : numeral) {
      if (!face.declared()) {
        ++jokers;
        continue;
      }
      if (face.value >= 10) ++digits[1];
      ++digits[face.value % 10];
    }
  }

  bool fills(const DigitBag& whole) const {
    int missing = 0;
    for (std::size_t digit = 0; digit < digits.size(); ++digit) {
      if (digits[digit] > whole.digits[digit]) return false;
      missing += whole.digits[digit] - digits[digit];
    }
    return missing >= jokers - whole.jokers && missing <= 2 * (jokers - whole.jokers);
  }
};

}  // namespace

std::vector<Natural> Entry::values() const {
  if (kind == Kind::Wrong) return {};
  std::vector<Natural> all{value};
  if (kind != Kind::Quadruplet) return all;
  for (const int step : {2, 6, 8}) all.emplace_back(value).multiply_add(1, step);
  return all;
}

Entry read_entry(std::string_view text) {
  Entry entry = literal_entry(text);
  if (entry.kind == Entry::Kind::Wrong && text.find('=') != std::string_view::npos) {
    entry = chained_entry(text).value_or(entry);
  }
  entry.text = text;
  return entry;
}

Entry with_factors(const Entry& entry, std::string_view product) {
  const std::string number = entry.is_equation() ? entry.value.to_string() : entry.text;
  return read_entry(number + '=' + std::string(product));
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_small(std::string_view text) {
  return text.size() <= 2 && is_digits(text);
}

bool is_product(std::string_view text) {
  const auto play = read_play("4=" + std::string(text));
  return play && (play->factors.size() > 1 || play->factors.front().size() > 1);
}

bool spells(std::string_view text, const Entry& entry) {
  constexpr std::ptrdiff_t kMostJokers = 4;
  if (entry.kind == Entry::Kind::Wrong) return false;
  const std::vector<Natural> values = entry.values();
  if (const auto number = Natural::parse(text)) return std::count(values.begin(), values.end(), *number) > 0;
  const auto play = read_play(text);
  if (!play || !play->factors.empty() ||
      std::count_if(play->number.begin(), play->number.end(), [](Face face) { return !face.declared(); }) >
          kMostJokers) {
    return false;
  }
  return std::any_of(values.begin(), values.end(),
                     [&](const Natural& value) { return reads_as(play->number, value.to_string()); });
}

bool is_cards_of(std::string_view text, const Entry& entry) {
  const auto cards = read_play(text);
  const auto play = read_play(entry.text);
  if (!cards || !cards->factors.empty() || !play) return false;
  DigitBag given;
  given.add(cards->number);
  DigitBag used;
  for (const Power& power : play->factors) {
    for (const Numeral& numeral : power) used.add(numeral);
  }
  if (given.fills(used)) return true;
  used.add(play->number);
  return given.fills(used);
}

bool is_count_of(std::string_view text, const Entry& entry) {
  if (!is_small(text) || entry.kind == Entry::Kind::Wrong) return false;
  const std::string digits = entry.value.to_string();
  std::size_t fewest = 0;
  for (std::size_t i = 0; i < digits.size(); ++i, ++fewest) {
    if (digits[i] == '1' && i + 1 < digits.size() && digits[i + 1] <= '3') ++i;
  }
  const std::uint64_t count = Natural::parse(text)->low_u64();
  return count >= fewest && count <= std::max(digits.size(), entry.is_equation() ? entry.text.size() - 2 : 0);
}

std::string factoring_entry(const Natural& value, const std::vector<Natural>& primes) {
  std::string entry = value.to_string();
  for (auto run = primes.begin(); run != primes.end();) {
    const auto end = std::upper_bound(run, primes.end(), *run);
    entry += (run == primes.begin() ? '=' : '*') + run->to_string();
    if (end - run > 1) entry += '^' + std::to_string(end - run);
    run = end;
  }
  return entry;
}

}  // namespace sosu::lists
