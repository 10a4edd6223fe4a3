#include "cli/invocation.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <random>

#include "cli/output.hpp"
#include "cli/text_file.hpp"
#include "cli/wording.hpp"
#include "native/parallel.hpp"
#include "notation/kana_keys.hpp"
#include "notation/plain_text.hpp"
#include "notation/play_text.hpp"

namespace sosu::cli {

Invocation::Invocation(Arguments arguments, Language language)
    : arguments_(std::move(arguments)), language_(json() ? Language::English : language) {}

bool Invocation::has(std::string_view name) const {
  return arguments_.contains(name);
}

std::optional<std::string> Invocation::text(std::string_view name) const {
  const auto found = arguments_.find(name);
  return found == arguments_.end() ? std::nullopt : std::optional(found->second.back());
}

std::vector<std::string> Invocation::texts(std::string_view name) const {
  const auto found = arguments_.find(name);
  return found == arguments_.end() ? std::vector<std::string>{} : found->second;
}

std::optional<std::uint64_t> Invocation::number(std::string_view name, std::uint64_t least,
                                                std::uint64_t most) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const std::string folded = fold_width(*given);
  const std::string_view digits = trim(folded);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc{} || end != digits.data() + digits.size() || value < least || value > most) {
    throw UsageError(say({"{0} takes a whole number from {1} to {2}, not \"{3}\"",
                          "{0} には {1} から {2} までの整数を指定してください（指定された値: 「{3}」）"},
                         name, least, most, printable(*given)));
  }
  return value;
}

std::optional<Hand> Invocation::hand(std::string_view name) const {
  const auto given = text(name);
  return given ? std::optional(hand_from(name, *given)) : std::nullopt;
}

Hand Invocation::hand_from(std::string_view name, std::string_view typed) const {
  const auto cards = read_cards(undo_kana(typed));
  if (!cards) throw UsageError(fmt::format("{}: {}", name, describe(cards.error(), language_)));
  const Hand held(*cards);
  const Hand deck = rules().deck();
  if (const Cards extra = (held - deck).cards(); !extra.empty()) {
    throw UsageError(
        say({"{0} has {1} of the card {2}, but these rules have only {3} (see decks= in --rules)",
             "{0} に {2} が{1}枚ありますが、このルールでは{3}枚までです（--rules の decks= で増やせます）"},
            name, held.count(extra[0]), letter_of(extra[0]), deck.count(extra[0])));
  }
  return held;
}

Rules Invocation::rules() const {
  const auto parsed = parse_rules(fold_width(text("--rules").value_or("")));
  if (!parsed) throw UsageError("--rules: " + describe(parsed.error(), language_));
  return *parsed;
}

Field Invocation::field() const {
  Field state{0, 0, has("--reversed") || rules().start_reversed};
  const auto given = text("--field");
  if (!given || trim(*given).empty()) return state;
  const auto top = read_play(undo_kana(*given));
  if (!top) throw UsageError("--field: " + describe(top.error(), language_));
  if (top->lone_joker()) {
    throw UsageError(say({"--field: a lone joker clears the field, so leave --field out",
                          "--field: ジョーカー1枚出しのあとは場が流れます。--field は付けないでください"}));
  }
  const Play number{top->number};
  if (const auto reason = rejection(number, {}, Rules{})) {
    throw UsageError("--field: " + describe(*reason, language_));
  }
  state.cards = number.size();
  state.value = value_of(number.number);
  return state;
}

std::uint64_t Invocation::seed() const {
  if (const auto given = number("--seed", 0, UINT64_MAX)) return *given;
  std::random_device device;
  return std::uint64_t{device()} << 32 | device();
}

int Invocation::threads() const {
  constexpr int kMostThreads = 1024;
  return static_cast<int>(number("--threads", 1, kMostThreads).value_or(core_count()));
}

std::uint64_t Invocation::work(std::uint64_t usual) const {
  return number("--work", 1, UINT64_MAX).value_or(usual);
}

Exit Invocation::for_each_item(std::string_view operand,
                               const std::function<Exit(std::string_view)>& item) const {
  const std::string given = text(operand).value_or("");
  if (given != "-") return item(given);

  Exit worst = Exit::Yes;
  TextFile input("-", language_);
  std::uint64_t line_number = 0;
  while (const auto line = input.next_line()) {
    ++line_number;
    if (trim(fold_width(*line)).empty()) continue;
    try {
      worst = std::max(worst, item(trim(*line)));
    } catch (const UsageError& error) {
      print_error(say({"line {}: {}", "{}行目: {}"}, line_number, error.what()));
      if (json()) print_json({{"error", error.what()}, {"input_line", line_number}});
      worst = std::max(worst, Exit::BadInput);
    }
    // A program at the other end of a pipe may wait for this answer before it sends the next item.
    flush_output();
  }
  return worst;
}

}  // namespace sosu::cli
