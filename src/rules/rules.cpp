#include "rules/rules.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "rules/permits.hpp"

namespace sosu {
namespace {

constexpr std::array<std::string_view, 4> kPresetNames{"official", "online", "beginner", "composite"};

/// The most that two players can be dealt from two decks with a card left over.
constexpr int kLargestHand = (kMaxCards - 1) / kMinPlayers;

/// An option's value as an integer: a number as itself, a word as its index, and `none` as 0.
struct OptionAccess {
  RuleOption option;
  int (*get)(const Rules&);
  void (*set)(Rules&, int);
};

template <auto Member>
OptionAccess plain_option(RuleOption option) {
  return {std::move(option), [](const Rules& rules) { return static_cast<int>(rules.*Member); },
          [](Rules& rules, int value) {
            rules.*Member = static_cast<std::remove_reference_t<decltype(rules.*Member)>>(value);
          }};
}

template <auto Member>
OptionAccess switch_option(std::string_view key) {
  return {{key, {"on", "off"}},
          [](const Rules& rules) { return rules.*Member ? 0 : 1; },
          [](Rules& rules, int value) { rules.*Member = value == 0; }};
}

template <auto Member>
OptionAccess limit_option(std::string_view key, int least) {
  return {{key, {"none"}, least, kMaxCards},
          [](const Rules& rules) { return (rules.*Member).value_or(0); },
          [](Rules& rules, int value) { rules.*Member = value == 0 ? std::nullopt : std::optional(value); }};
}

int usual_hand(Preset preset) {
  return preset == Preset::Beginner ? 7 : 11;
}

const std::vector<OptionAccess>& option_table() {
  static const std::vector<OptionAccess> table{
      {{"hand", {}, 1, kLargestHand},
       [](const Rules& rules) { return rules.hand.value_or(usual_hand(rules.preset)); },
       [](Rules& rules, int value) { rules.hand = value; }},
      plain_option<&Rules::decks>({"decks", {}, 1, 2}),
      plain_option<&Rules::jokers>({"jokers", {}, 0, 2}),
      plain_option<&Rules::evens>({"evens", {}, 2, 4}),
      switch_option<&Rules::composites>("composites"),
      switch_option<&Rules::cut>("cut"),
      switch_option<&Rules::revolution>("revolution"),
      switch_option<&Rules::start_reversed>("start-reversed"),
      plain_option<&Rules::penalty>({"penalty", {"all", "shown", "one"}}),
      plain_option<&Rules::short_stock>({"short-stock", {"discard", "none"}}),
      plain_option<&Rules::returns>({"returns", {"ordered", "shuffled", "reshuffle"}}),
      plain_option<&Rules::factors>({"factors", {"at-once", "with-field"}}),
      limit_option<&Rules::max_cards>("max-cards", 1),
      plain_option<&Rules::special_finish>({"special-finish", {"allowed", "foul"}}),
      plain_option<&Rules::primes>({"primes", {"any", "finish"}}),
      switch_option<&Rules::stalemate>("stalemate"),
      limit_option<&Rules::hand_limit>("hand-limit", 2),
  };
  return table;
}

std::string written_value(const OptionAccess& access, const Rules& rules) {
  const int value = access.get(rules);
  const auto& words = access.option.words;
  return value < static_cast<int>(words.size()) ? std::string(words[value]) : std::to_string(value);
}

std::optional<int> read_value(const RuleOption& option, std::string_view text) {
  const auto word = std::find(option.words.begin(), option.words.end(), text);
  if (word != option.words.end()) return static_cast<int>(word - option.words.begin());
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool whole = error == std::errc{} && end == text.data() + text.size();
  if (option.most == 0 || !whole || number < option.least || number > option.most) return std::nullopt;
  return number;
}

/// Trimmed and in lower case.
std::string tidy_word(std::string_view text) {
  while (!text.empty() && text.front() == ' ') text.remove_prefix(1);
  while (!text.empty() && text.back() == ' ') text.remove_suffix(1);
  std::string word(text);
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return word;
}

}  // namespace

Rules Rules::of(Preset preset) {
  Rules rules;
  rules.preset = preset;
  if (preset != Preset::Official) rules.short_stock = ShortStock::None;
  if (preset == Preset::Beginner) {
    rules.evens = 2;
    rules.penalty = Penalty::One;
  }
  if (preset == Preset::Composite) {
    rules.primes = Primes::Finish;
    rules.stalemate = false;
  }
  return rules;
}

Hand Rules::deck() const {
  Hand cards;
  for (int rank = 1; rank <= kTopRank; ++rank) cards.add(card_of(rank), decks * (rank % 2 == 0 ? evens : 4));
  cards.add(Card::Joker, decks * jokers);
  return cards;
}

int Rules::hand_size(int players) const {
  constexpr int kComfortableStock = 10;
  if (hand) return *hand;
  const int cards = deck().size();
  for (const int size : {11, 7}) {
    if (size <= usual_hand(preset) && cards - players * size >= kComfortableStock) return size;
  }
  return 5;
}

std::span<const RuleOption> rule_options() {
  static const std::vector<RuleOption> options = [] {
    std::vector<RuleOption> rows;
    for (const OptionAccess& access : option_table()) rows.push_back(access.option);
    return rows;
  }();
  return {options.data(), options.size()};
}

std::span<const std::string_view> preset_names() {
  return kPresetNames;
}

std::vector<std::string> option_values(const Rules& rules) {
  std::vector<std::string> values;
  for (const OptionAccess& access : option_table()) values.push_back(written_value(access, rules));
  return values;
}

Result<Rules, RulesError> parse_rules(std::string_view spec) {
  using Kind = RulesError::Kind;
  Rules rules;
  std::vector<std::string> given;
  for (bool first = true; !spec.empty(); first = false) {
    const std::string_view piece = spec.substr(0, spec.find(','));
    spec.remove_prefix(std::min(spec.size(), piece.size() + 1));
    const std::size_t equals = piece.find('=');
    const std::string key = tidy_word(piece.substr(0, equals));
    const bool has_value = equals != std::string_view::npos;
    if (key.empty() && !has_value) continue;

    const auto& table = option_table();
    const auto access = std::find_if(table.begin(), table.end(),
                                     [&](const OptionAccess& row) { return row.option.key == key; });
    if (first && !has_value && access == table.end()) {
      const auto preset = std::find(kPresetNames.begin(), kPresetNames.end(), key);
      if (preset == kPresetNames.end()) return RulesError{Kind::UnknownPreset, {}, key};
      rules = Rules::of(static_cast<Preset>(preset - kPresetNames.begin()));
      continue;
    }
    const std::string text = has_value ? tidy_word(piece.substr(equals + 1)) : "";
    if (access == table.end()) return RulesError{Kind::UnknownOption, key, text};
    if (std::count(given.begin(), given.end(), key) > 0) return RulesError{Kind::RepeatedOption, key, text};
    const std::optional<int> value = read_value(access->option, text);
    if (!value) return RulesError{Kind::BadValue, key, text};
    access->set(rules, *value);
    given.push_back(key);
  }
  if (auto conflict = check_table(rules, kMinPlayers)) return *conflict;
  return rules;
}

std::string to_string(const Rules& rules) {
  const Rules preset = Rules::of(rules.preset);
  std::string text(kPresetNames[static_cast<int>(rules.preset)]);
  for (const OptionAccess& access : option_table()) {
    // A chosen hand is written even if it is the preset's, since it stops a big table being dealt fewer.
    const bool chosen = access.option.key == "hand" && rules.hand;
    if (!chosen && access.get(rules) == access.get(preset)) continue;
    text.append(",").append(access.option.key).append("=").append(written_value(access, rules));
  }
  return text;
}

std::optional<RulesError> check_table(const Rules& rules, int players) {
  using Kind = RulesError::Kind;
  if (players < kMinPlayers || players > kMaxPlayers) return RulesError{Kind::PlayerCount, {}, {}, players};
  const int hand = rules.hand_size(players);
  const int deck = rules.deck().size();
  if (reaches_hand_limit(rules, hand))
    return RulesError{
        Kind::HandOverLimit, "hand-limit", std::to_string(*rules.hand_limit), players, hand, deck};
  if (players * hand < deck) return std::nullopt;
  return RulesError{Kind::NotEnoughCards, "hand", std::to_string(hand), players, hand, deck};
}

}  // namespace sosu
