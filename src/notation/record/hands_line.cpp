#include "notation/record/hands_line.hpp"

#include "notation/plain_text.hpp"
#include "notation/record/phrases.hpp"

namespace sosu {
namespace {

/// The cards after a colon, if they are meant as a hand, though perhaps mistyped.
std::optional<Bracketed> hand_after(std::string_view label, std::string_view text, bool dealing) {
  // `A:883,:(TJ3)` is a turn whose P has slipped.
  if (label.find(':') != label.npos && (label.ends_with(',') || label.ends_with(",P"))) return std::nullopt;
  text = trim(text);
  if (const auto brackets = bracketed(text)) {
    const std::string_view inside = brackets->inside;
    // A year or a time, as in `Final: (2023)`, is no hand: a 0 follows only a 1.
    if (inside.starts_with("20") || inside.find(':') != inside.npos) return std::nullopt;
    const bool round = text.front() == '(';
    if (read_recorded_cards(inside)) return round || !inside.empty() ? brackets : std::nullopt;
    const CharacterCount count = count_characters(inside);
    return count.nearly_a_move() && (round || count.of_moves > 2) ? brackets : std::nullopt;
  }
  if (dealing && (text == "不明" || text.starts_with("?????"))) return Bracketed{text, {}, true};
  if (!speaks_of_hand(label) || text.empty()) return std::nullopt;
  if (read_recorded_cards(text)) return Bracketed{text, {}, true};
  const std::string_view word = text.substr(0, text.find_first_of(" ("));
  const CharacterCount count = count_characters(word);
  if (word != "不明" && (!count.nearly_a_move() || count.of_moves < 3)) return std::nullopt;
  return Bracketed{word, text.substr(word.size()), true};
}

/// Without a count such as `(残7枚)`, which belongs to the hand before.
std::string_view without_card_count(std::string_view text) {
  text = trim(text);
  const auto brackets = bracketed(text);
  const bool counts = brackets && brackets->closed && has_any(brackets->inside, {"枚", "card", "left"});
  return counts ? trim(brackets->after) : text;
}

/// Without the heading, or whatever parts it from the hand before.
std::string_view hand_label(std::string_view text) {
  text = trim(text);
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view lead : {"初期手札", ":", ",", "/", "、"}) {
      if (text.starts_with(lead) && text != lead) text = trim(text.substr(lead.size()));
    }
  }
  return text;
}

}  // namespace

bool speaks_of_hand(std::string_view label) {
  return has_any(label, {"手札", "配牌"}) || mentions(label, "hand") || mentions(label, "Hand");
}

std::optional<HandsLine> read_hands_line(std::string_view text, bool dealing) {
  using Kind = RecordProblem::Kind;
  HandsLine line;
  for (std::size_t colon = text.find(':'); colon != text.npos && !line.problem;) {
    const auto cards = hand_after(text.substr(0, colon), text.substr(colon + 1), dealing);
    if (!cards) {
      colon = text.find(':', colon + 1);
      continue;
    }
    const std::string_view label = hand_label(text.substr(0, colon));
    auto read = read_recorded_cards(cards->inside);
    if (label.empty() || label.starts_with('#')) {
      line.problem = {.kind = Kind::NotATurn, .text = printable(text)};
    } else if (!cards->closed) {
      line.problem = {.kind = Kind::Unreadable, .read_error = ReadError{ReadError::Kind::Brackets, "("}};
    } else if (!read) {
      line.problem = read.error();
    } else {
      // A lone ? says no more than 不明 does.
      line.hands.push_back(
          {cards->inside == "?" ? WrittenCards{.counted = false} : *std::move(read), std::string(label)});
    }
    text = without_card_count(cards->after);
    if (text.starts_with("vs ") || text.starts_with("VS ")) text.remove_prefix(3);
    colon = text.find(':');
  }
  if (line.problem) return line;
  if (line.hands.empty()) return std::nullopt;
  if (text.find_first_not_of(" ,") != text.npos) line.rest = text;
  // Cards or signs here are a hand or a move gone wrong, and no remark.
  if (count_characters(line.rest).nearly_a_move()) {
    line.problem = {.kind = Kind::Unreadable,
                    .read_error = ReadError{ReadError::Kind::UnexpectedCharacter, printable(text)}};
  }
  return line;
}

std::optional<HandsLine> read_bare_hand(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon == 0 || colon == text.npos) return std::nullopt;
  auto cards = read_cards(text.substr(colon + 1), HiddenCards::Allow);
  if (!cards || cards->size() < kFewestDealt) return std::nullopt;
  return HandsLine{{{{*std::move(cards)}, std::string(hand_label(text.substr(0, colon))), true}}};
}

}  // namespace sosu
