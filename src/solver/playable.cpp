#include "solver/playable.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <type_traits>

#include "rules/judge.hpp"
#include "solver/composite/layouts.hpp"
#include "solver/spelling.hpp"

namespace sosu {
namespace {

constexpr std::uint64_t kLayoutWork = 10'000'000;

constexpr int kEndings = 10'000;
constexpr std::array kEndingPlaces{1000, 100, 10, 1};
/// Keeps the tables of a long census to some tens of megabytes.
constexpr std::size_t kMostRows = 40'000;

/// The place of an ending in `endings`, where it is added if new.
std::uint16_t column_of(std::vector<int>& endings, const std::array<int, 4>& digits) {
  int ending = 0;
  for (const int digit : digits) ending = 10 * ending + digit;
  const auto column = std::find(endings.begin(), endings.end(), ending) - endings.begin();
  if (column == static_cast<std::ptrdiff_t>(endings.size())) endings.push_back(ending);
  return static_cast<std::uint16_t>(column);
}

}  // namespace

CardCount playable_sizes(const Rules& rules) {
  return {1, std::min(rules.deck().size() - 1, most_cards(rules))};
}

CardCount prime_sizes(const Rules& rules) {
  return {1, std::min(playable_sizes(rules).most, most_bare_cards(rules))};
}

bool is_playable(const Natural& n, const Rules& rules) {
  return Speller(n).fewest_jokers(rules.deck(), prime_sizes(rules)).has_value();
}

Finding play_from_deck(const Natural& n, const Factors& factors, const Rules& rules) {
  Hand deck = rules.deck();
  if (n == 1 || !spell(n, deck, playable_sizes(rules))) return {};
  if (const std::optional<Numeral> numeral = spell(n, deck, prime_sizes(rules))) {
    for (const bool goes_out : {false, true}) {
      if (judge(Play{*numeral}, Field(), rules, Hearing{goes_out}).legal())
        return {SearchStatus::Found, Play{*numeral}};
    }
  }
  if (!allows(rules, PlayKind::Composite) || (factors.complete() && factors.primes.size() < 2)) return {};
  if (!factors.complete()) return {SearchStatus::Unknown};

  Finding finding;
  Budget budget(kLayoutWork);
  const PlaySize size{playable_sizes(rules), {1, deck.size() - 1}};
  const auto take = [&](const Play& play) {
    finding.play = play;
    return true;
  };
  if (for_each_layout(n, factors.primes, deck, size, budget, take) &&
      finding.play->cards().count(Card::Joker) > 0) {
    // A play without jokers makes a better example.
    deck.remove(Card::Joker, deck.count(Card::Joker));
    for_each_layout(n, factors.primes, deck, size, budget, take);
  }
  finding.status = search_status(finding.play.has_value(), finding.play || !budget.exhausted());
  return finding;
}

std::size_t PlayableCounter::TallyHash::operator()(const DigitTally& tally) const {
  static_assert(std::has_unique_object_representations_v<DigitTally>);
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(&tally), sizeof tally});
}

PlayableCounter::PlayableCounter(const Rules& rules) : rules_(rules), deck_(rules.deck()) {
  for (int ending = 1; ending < kEndings; ending += 2) {
    std::array<int, 4> low{};
    std::array<int, 4> high{};
    for (int i = 0; i < 4; ++i) {
      low[i] = low_.mask(ending / kEndingPlaces[i] % 10);
      high[i] = high_.mask(ending / kEndingPlaces[i] % 10);
    }
    // 4 to 9 never pair up, so their order is of no account.
    std::sort(high.begin(), high.end());
    columns_.push_back({column_of(low_.endings, low), column_of(high_.endings, high)});
  }
}

const std::uint8_t* PlayableCounter::row(Table& table, std::uint64_t leading) {
  DigitTally tally;
  for (const char digit : std::to_string(leading)) tally.append(table.mask(digit - '0'));
  if (table.rows.size() >= kMostRows) table.rows.clear();
  std::vector<std::uint8_t>& jokers = table.rows[tally];
  if (!jokers.empty()) return jokers.data();

  const CardCount sizes = prime_sizes(rules_);
  jokers.reserve(table.endings.size());
  for (const int ending : table.endings) {
    DigitTally whole = tally;
    for (const int place : kEndingPlaces) whole.append(ending / place % 10);
    jokers.push_back(&table == &low_ ? whole.jokers_for_0_to_3(deck_, sizes)
                                     : whole.jokers_for_4_to_9(deck_));
  }
  return jokers.data();
}

std::uint64_t PlayableCounter::count(std::span<const std::uint64_t> numbers) {
  const int jokers = deck_.count(Card::Joker);
  std::uint64_t playable = 0;
  auto next = numbers.begin();
  for (; next != numbers.end() && *next < kEndings; ++next) playable += is_playable(*next, rules_);
  while (next != numbers.end()) {
    const std::uint64_t leading = *next / kEndings;
    const std::uint64_t first = leading * kEndings;
    const std::uint8_t* low = row(low_, leading);
    const std::uint8_t* high = row(high_, leading);
    for (; next != numbers.end() && *next - first < kEndings; ++next) {
      const Columns columns = columns_[(*next - first) / 2];
      playable += low[columns.low] + high[columns.high] <= jokers;
    }
  }
  return playable;
}

}  // namespace sosu
