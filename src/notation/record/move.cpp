#include "notation/record/move.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/plain_text.hpp"
#include "support/overloaded.hpp"

namespace sosu {
namespace {

constexpr std::array<std::pair<LeaveReason, std::string_view>, 3> kLeavingWords{{
    {LeaveReason::Resigned, "退出"},
    {LeaveReason::Disconnected, "切断"},
    {LeaveReason::Timeout, "時間切れ"},
}};

/// What bloggers write in place of cards that they did not see or note.
constexpr std::array<std::string_view, 4> kHidingWords{"カマトト", "不明", "枚", "?"};

std::optional<RecordProblem> hidden_cards_in(std::string_view text) {
  for (const std::string_view word : kHidingWords) {
    if (text.find(word) != std::string_view::npos) {
      return RecordProblem{.kind = RecordProblem::Kind::HiddenCards, .text = printable(trim(text))};
    }
  }
  return std::nullopt;
}

RecordProblem unreadable_move(ReadError::Kind kind, std::string_view text) {
  return {.kind = RecordProblem::Kind::Unreadable, .read_error = ReadError{kind, printable(text)}};
}

char upper_ascii(char c) {
  return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

/// Takes the signs out of a move from left to right. What is left over is the play.
class MoveScanner {
 public:
  explicit MoveScanner(std::string_view text) : rest_(trim(text)) {}

  Result<WrittenMove, RecordProblem> scan() && {
    while (!rest_.empty() && !problem_) take_next();
    if (!problem_) take_action();
    if (problem_) return std::move(*problem_);
    return std::move(written_);
  }

 private:
  void take_next() {
    const char sign = upper_ascii(rest_.front());
    if (sign == ' ' || sign == '\t' || sign == ',') {
      if (!play().empty()) play() += rest_.front();
      rest_.remove_prefix(1);
    } else if (move().went_out) {
      refuse_rest();
    } else if (sign == '[') {
      take_tag();
    } else if (sign == 'D' || sign == 'P' || sign == 'S') {
      take_cards(sign);
    } else if (sign == '%') {
      take_pass();
    } else if (sign == '#') {
      move().went_out = true;
      rest_.remove_prefix(1);
    } else {
      take_play_character();
    }
  }

  void take_play_character() {
    if (move().action || move().penalty) return refuse_rest();
    play() += rest_.front();
    rest_.remove_prefix(1);
  }

  void take_tag() {
    const std::size_t close = rest_.find(']');
    if (close == std::string_view::npos) {
      problem_ = unreadable_move(ReadError::Kind::Brackets, rest_);
      return;
    }
    std::string tag;
    for (const char c : rest_.substr(0, close + 1)) {
      if (c != ' ') tag += upper_ascii(c);
    }
    rest_.remove_prefix(close + 1);
    if (tag == "[R]") {
      written_.marked_reversed = true;
      return;
    }
    for (const PlayKind kind : {PlayKind::Cut, PlayKind::Revolution, PlayKind::Joker}) {
      if (tag == tag_of(kind) && move().tag == PlayKind::Prime) {
        move().tag = kind;
        return;
      }
    }
    problem_ = {.kind = RecordProblem::Kind::WrongTag, .text = printable(tag)};
  }

  void take_cards(char sign) {
    const bool begun = !play().empty() || move().action;
    const bool in_place = sign == 'P' ? !play().empty() && !move().penalty : !begun && !move().drawn;
    const std::string_view after = trim(rest_.substr(1));
    if (!after.starts_with('(')) {
      const bool in_word = !after.empty() && after.front() >= 'a' && after.front() <= 'z';
      if (!in_place || sign == 'S' || in_word) return take_play_character();
      problem_ = {.kind = RecordProblem::Kind::HiddenCards, .text = printable(rest_)};
      return;
    }
    if (!in_place) return refuse_rest();
    const std::size_t close = after.find(')');
    if (close == std::string_view::npos) {
      problem_ = unreadable_move(ReadError::Kind::Brackets, rest_);
      return;
    }
    auto cards = read_recorded_cards(after.substr(1, close - 1));
    if (!cards) {
      problem_ = cards.error();
    } else if (sign == 'P') {
      move().penalty = std::move(*cards);
    } else if (sign == 'S') {
      move().action = Discard{std::move(*cards)};
    } else {
      take_draw(*cards, trim(after.substr(1, close - 1)));
    }
    rest_ = after.substr(close + 1);
  }

  void take_draw(const Cards& cards, std::string_view text) {
    if (cards.size() == 1) {
      move().drawn = cards[0];
    } else if (text == "11" || text == "12" || text == "13") {
      // A draw is one card, so these can only be J, Q and K.
      move().drawn = card_of(10 + text[1] - '0');
    } else {
      const auto kind = cards.empty() ? RecordProblem::Kind::HiddenCards : RecordProblem::Kind::DrawSize;
      problem_ = {.kind = kind, .text = "D(" + printable(text) + ")"};
    }
  }

  void take_pass() {
    if (!play().empty() || move().action) return refuse_rest();
    rest_ = trim(rest_.substr(1));
    const bool timed_out = rest_.starts_with('%');
    if (timed_out) rest_.remove_prefix(1);
    move().action = Pass{timed_out};
  }

  void take_action() {
    play().erase(play().find_last_not_of(" \t,") + 1);
    if (play().empty()) {
      if (!move().action && !move().drawn) problem_ = unreadable_move(ReadError::Kind::Empty, {});
      return;
    }
    auto read = read_play(play());
    if (read) {
      move().action = std::move(*read);
      return;
    }
    std::erase(play(), ' ');
    for (const auto& [reason, word] : kLeavingWords) {
      if (play() == word && !move().penalty) {
        move().action = Leave{reason};
        return;
      }
    }
    problem_ = hidden_cards_in(play());
    if (problem_) return;
    problem_ = {.kind = RecordProblem::Kind::Unreadable, .read_error = read.error()};
    if (play() == "パス" || play() == "pass") problem_->fix = to_string({move().drawn, Pass{}});
  }

  void refuse_rest() { problem_ = unreadable_move(ReadError::Kind::UnexpectedCharacter, rest_); }

  RecordedMove& move() { return written_.move; }
  std::string& play() { return written_.play_text; }

  std::string_view rest_;
  WrittenMove written_;
  std::optional<RecordProblem> problem_;
};

std::string action_text(const Action& action) {
  return std::visit(
      Overloaded{
          [](const Pass& pass) { return std::string(pass.timed_out ? "%%" : "%"); },
          [](const Play& play) { return to_string(play); },
          [](const Discard& discard) { return "S(" + to_string(discard.cards) + ")"; },
          [](const Leave& leave) {
            const auto is_it = [&](const auto& entry) { return entry.first == leave.reason; };
            return std::string(std::find_if(kLeavingWords.begin(), kLeavingWords.end(), is_it)->second);
          },
          [](const auto&) { return std::string(); },
      },
      action);
}

}  // namespace

std::string_view tag_of(PlayKind kind) {
  switch (kind) {
    case PlayKind::Cut: return "[GC]";
    case PlayKind::Revolution: return "[RR]";
    case PlayKind::Joker: return "[IN]";
    default: return {};
  }
}

std::string to_string(const RecordedMove& move) {
  std::string text;
  if (move.drawn) text += {'D', '(', letter_of(*move.drawn), ')'};
  if (move.action) text += action_text(*move.action);
  text += tag_of(move.tag);
  if (move.penalty) text += ",P(" + to_string(*move.penalty) + ")";
  if (move.went_out) text += '#';
  return text;
}

Result<WrittenMove, RecordProblem> read_move(std::string_view text) {
  return MoveScanner(text).scan();
}

Result<Cards, RecordProblem> read_recorded_cards(std::string_view text) {
  auto cards = read_cards(text);
  if (cards) return std::move(*cards);
  return hidden_cards_in(text).value_or(
      RecordProblem{.kind = RecordProblem::Kind::Unreadable, .read_error = cards.error()});
}

}  // namespace sosu
