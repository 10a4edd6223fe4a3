// The solver for the web app: what a hand can play, what a number is, and tables to learn from. The offline
// app has one thread, so every search has a small fixed budget and says when that cut it short.
#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "number/primality.hpp"
#include "protocol/json/decode.hpp"
#include "protocol/json/repertoire.hpp"
#include "protocol/queries/board_queries.hpp"
#include "protocol/queries/guide_queries.hpp"
#include "solver/best_composite.hpp"
#include "solver/playable.hpp"
#include "solver/primes.hpp"
#include "solver/spelling.hpp"
#include "solver/sure/own_plays.hpp"
#include "study/puzzles/plan_search.hpp"

namespace sosu {
namespace {

constexpr int kMostExploredCards = 53;
constexpr int kUsualListed = 6;
constexpr int kMostListed = 200;
/// For one message, shared equally among the sizes that it asks about.
constexpr std::uint64_t kExploreWork = 4'000'000;
/// A client asks for these in turn, so that it shows a first play at once and better ones as they come.
constexpr std::array<std::uint64_t, 3> kWorkByEffort{400'000, 2'000'000, 10'000'000};
constexpr std::uint64_t kNumberFactoringWork = 20 * kQuickFactoringWork;
constexpr std::size_t kMostSpellings = 24;
constexpr int kLargestTableSize = 10;
constexpr int kTopPrimesOfSize = 5;
constexpr int kQuadrupletStemCards = 3;
constexpr std::uint64_t kLargestQuadrupletStem = 131313;

Json encode_numeral(const Numeral& number) {
  return encode(Play{number, {}});
}

Json first_primes(const NumberQuery& search, int most, Budget& budget) {
  Json plays = Json::array();
  for_each_prime(search, budget, [&](const Natural& prime) {
    if (const auto number = spell(prime, search.hand, search.cards)) plays.push_back(encode_numeral(*number));
    return static_cast<int>(plays.size()) < most;
  });
  return plays;
}

Json primes_of_size(const Situation& at, int cards, int most, Budget& budget) {
  const NumberQuery search{at.hand, cards, ValueRange::beating(at.field), strongest_first(at.field.reversed)};
  Json size;
  size["plays"] = first_primes(search, most, budget);
  const Tally tally = count_primes(search, budget);
  size["count"] = std::max<std::uint64_t>(tally.count, size["plays"].size());
  size["complete"] = tally.status != SearchStatus::Unknown;
  return size;
}

Json composites_of_size(const Situation& at, int cards, int most, Budget& budget) {
  const CompositeQuery search{
      at.hand, {cards}, ValueRange::beating(at.field), strongest_first(at.field.reversed)};
  Json size;
  size["plays"] = Json::array();
  int count = 0;
  const auto list = [&](const Play& play) {
    if (count++ < most) size["plays"].push_back(encode(play));
    return true;
  };
  Budget reserve = budget;
  SearchStatus status = for_each_composite(search, budget, list);
  if (count == 0 && status == SearchStatus::Unknown) {
    // Too many numbers to go through in order, which is where one is easy to construct.
    const Finding finding = best_by_cryptarithms(search, reserve);
    if (finding.play) list(*finding.play);
    if (finding.status == SearchStatus::None) status = SearchStatus::None;
  }
  size["count"] = count;
  size["complete"] = status != SearchStatus::Unknown;
  return size;
}

Json plays_by_size(const Query& query, const Situation& at, bool composites) {
  const int only = query.message["cards"].integer_or(1, kMostExploredCards, 0);
  const int most = query.message["most"].integer_or(1, kMostListed, kUsualListed);
  if (only == 0 && most > kUsualListed) query.message["most"].fail("needs `cards` to be this large");
  if (query.message.error()) return {};

  const CardCount allowed = playable_counts(at.hand, at.field, at.rules);
  std::vector<int> sizes;
  for (int cards = allowed.least; cards <= std::min(allowed.most, at.hand.size()); ++cards) {
    const bool legal =
        allows(at.rules, composites ? PlayKind::Composite : PlayKind::Prime, cards, cards == at.hand.size());
    if (cards > 0 && legal && (only == 0 || cards == only)) sizes.push_back(cards);
  }

  Json answer;
  answer["sizes"] = Json::array();
  for (const int cards : sizes) {
    Budget budget(kExploreWork / sizes.size(), query.stop);
    Json size = (composites ? composites_of_size : primes_of_size)(at, cards, most, budget);
    size["cards"] = cards;
    answer["sizes"].push_back(std::move(size));
  }
  return answer;
}

/// Digits, or else cards such as QK.
Natural decode_number(const JsonReader& text) {
  const std::string typed = text.text();
  if (const auto value = Natural::parse(typed)) return *value;
  if (!typed.empty() && typed.find_first_not_of("0123456789") == std::string::npos) {
    text.fail(protocol_error(Reason::TooManyDigits, {}));
  }
  const Play play{decode_play(text).number, {}};
  const auto fault = play.lone_joker() ? Reason::UndeclaredJoker : rejection(play, {}, {});
  if (fault) text.fail(protocol_error(*fault, {}));
  return fault ? Natural(0) : value_of(play.number);
}

Json whole_composite(const Query& query, const Situation& at) {
  const int effort = query.message["effort"].integer_or(0, static_cast<int>(kWorkByEffort.size()) - 1, 0);
  CompositeQuery search{at.hand, whole_hand(at.hand, playable_counts(at.hand, at.field, at.rules)),
                        ValueRange::beating(at.field), strongest_first(at.field.reversed)};
  if (query.message["better_than"].present())
    search.range.keep_before(decode_number(query.message["better_than"]), search.order);
  if (query.message.error()) return {};

  Budget budget(kWorkByEffort[effort], query.stop);
  const Finding finding = at.rules.composites ? best_composite(search, budget) : Finding();
  Json answer;
  answer["status"] = code(finding.play ? SearchStatus::Found : finding.status);
  answer["complete"] = finding.status != SearchStatus::Unknown;
  if (finding.play) answer["play"] = encode(*finding.play);
  return answer;
}

Json sure_line(const Query& query, const Situation& at) {
  const std::optional<PrimeList> known = decode_repertoire(query.message["repertoire"]);
  if (query.message.error()) return {};

  const SureWin win =
      study::find_winning_plan(at, {.repertoire = known ? &*known : nullptr}, 2 * kExploreWork, query.stop);
  Json answer;
  answer["opponent"] = encode(at.opponent.cards());
  answer["status"] = code(win.status);
  answer["line"] = Json::array();
  for (const Play& play : win.line) answer["line"].push_back(encode(play));
  return answer;
}

/// The lone joker, 57 and 1729, each in one way.
Json special_plays(const Situation& at) {
  Budget budget(kExploreWork);
  std::map<PlayKind, Play> plays;
  OwnPlays(at, nullptr, budget).for_each_special(at.hand, at.field, [&](const Play& play) {
    Play& kept = plays.try_emplace(kind_of(play, at.rules), play).first->second;
    if (play.cards().count(Card::Joker) < kept.cards().count(Card::Joker)) kept = play;
    return false;
  });
  Json specials = Json::array();
  for (const auto& [kind, play] : plays) {
    Json& special = specials.emplace_back();
    special["kind"] = code(kind);
    special["play"] = encode(play);
  }
  return specials;
}

/// The field as it was read, and then the same number in other counts of cards.
Json field_readings(const EnteredPosition& position) {
  const Situation& at = position.situation;
  Json readings = Json::array({encode_numeral(position.field)});
  Hand cards = at.rules.deck() - at.hand;
  cards.remove(Card::Joker, cards.count(Card::Joker));
  for (int size = 1; size <= std::min(digit_count(position.field), most_cards(at.rules)); ++size) {
    const std::optional<Numeral> number = spell(at.field.value, cards, size);
    if (number && size != at.field.cards) readings.push_back(encode_numeral(*number));
  }
  return readings;
}

Json quadruplets(const Hand& deck) {
  Json rows = Json::array();
  // Any other stem makes one of the four a multiple of 3.
  for (std::uint64_t stem = 1; stem <= kLargestQuadrupletStem; stem += 3) {
    const std::uint64_t tens = 10 * stem;
    if (!is_prime(tens + 1) || !is_prime(tens + 3) || !is_prime(tens + 7) || !is_prime(tens + 9)) continue;
    const std::vector<Numeral> shortest = Speller(stem).spellings(deck, 1);
    if (shortest.empty() || shortest.front().size() > kQuadrupletStemCards) continue;
    Json row;
    row["stem"] = encode_numeral(shortest.front());
    for (const int last : {1, 3, 7, 9}) row["primes"].push_back(std::to_string(tens + last));
    rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace

Json answer_explore(const Query& query) {
  const int find = query.message["find"].choice({"primes", "composites", "sure_win", "whole_composite"});
  const EnteredPosition position = decode_entered_position(query.message);
  const Situation& at = position.situation;
  if (find == 2 && at.opponent.empty()) query.message["opponent"].fail("must hold a card");
  if (query.message.error()) return {};

  Json answer =
      find < 2 ? plays_by_size(query, at, find == 1) : (find == 2 ? sure_line : whole_composite)(query, at);
  answer["hand"] = encode(at.hand.cards());
  if (find == 0) answer["specials"] = special_plays(at);
  if (!at.field.empty()) answer["fields"] = field_readings(position);
  return answer;
}

Json answer_number(const Query& query) {
  const Rules rules = decode_rules(query.message["rules"]);
  const Natural value = decode_number(query.message["number"]);
  if (query.message.error()) return {};

  Json answer;
  answer["value"] = value.to_string();
  answer["prime"] = is_prime(value);
  answer["spellings"] = Json::array();
  answer["more_spellings"] = false;
  answer["playable"] = code(SearchStatus::None);
  if (value == 0) return answer;

  Budget budget(kNumberFactoringWork, query.stop);
  const Factors factors = factor(value, budget);
  answer["factoring"] = encode(factors);
  const Finding finding = play_from_deck(value, factors, rules);
  answer["playable"] = code(finding.status);
  if (finding.play) {
    answer["play"] = encode(*finding.play);
    answer["kind"] = code(kind_of(*finding.play, rules));
  }
  for (const Numeral& number : Speller(value).spellings(rules.deck(), kMostSpellings + 1)) {
    if (answer["spellings"].size() < kMostSpellings) {
      answer["spellings"].push_back(encode_numeral(number));
    } else {
      answer["more_spellings"] = true;
    }
  }
  return answer;
}

Json answer_tables(const Query& query) {
  Rules rules;
  rules.jokers = 0;
  const Hand deck = rules.deck();
  Budget budget(kExploreWork, query.stop);
  Json answer;
  answer["two_cards"] = first_primes({deck, 2, {}, Order::SmallestFirst}, kMostListed, budget);
  for (int cards = 1; cards <= kLargestTableSize; ++cards) {
    Json size;
    size["cards"] = cards;
    size["plays"] = first_primes({deck, cards, {}, Order::LargestFirst}, kTopPrimesOfSize, budget);
    answer["largest"].push_back(std::move(size));
  }
  answer["quadruplets"] = quadruplets(deck);
  if (budget.exhausted()) query.message.fail(ProtocolError{"busy", "the tables took too long"});
  return answer;
}

}  // namespace sosu
