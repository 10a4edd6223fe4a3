#include "notation/record/move.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "notation/plain_text.hpp"
#include "notation/record/phrases.hpp"
#include "support/overloaded.hpp"

namespace sosu {
namespace {

constexpr std::array<std::pair<LeaveReason, std::string_view>, 3> kLeavingWords{{
    {LeaveReason::Resigned, "退出"},
    {LeaveReason::Disconnected, "切断"},
    {LeaveReason::Timeout, "時間切れ"},
}};

/// A foul made in order to take cards. Writers seldom note which cards it was made with.
constexpr std::string_view kFoulWord = "カマトト";

RecordProblem unreadable_move(ReadError::Kind kind, std::string_view text) {
  return {.kind = RecordProblem::Kind::Unreadable, .read_error = ReadError{kind, printable(text)}};
}

char upper_ascii(char c) {
  return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

/// `[GC]` for `gc`, and nothing for what is no tag.
std::optional<std::string> tag_in(std::string_view inside) {
  std::string tag = "[";
  for (const char c : inside) {
    if (c != ' ') tag += upper_ascii(c);
  }
  tag += ']';
  if (tag == "[R]" || tag == "[GC]" || tag == "[RR]" || tag == "[IN]") return tag;
  return std::nullopt;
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
    } else if (const auto brackets = bracketed(rest_)) {
      take_brackets(*brackets);
    } else if (rest_.starts_with(kFoulWord) && !move().action) {
      called_foul_ = true;
      rest_.remove_prefix(kFoulWord.size());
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

  void take_brackets(const Bracketed& brackets) {
    if (!brackets.closed) return refuse_brackets();
    const std::string_view whole = rest_.substr(0, rest_.size() - brackets.after.size());
    if (const auto tag = tag_in(brackets.inside)) {
      take_tag(*tag);
    } else if (brackets.inside == kFoulWord && !move().action) {
      called_foul_ = true;
    } else if (move().action || move().penalty) {
      return refuse_rest();
    } else if (called_foul_ && play().empty()) {
      play() = brackets.inside;
    } else if (whole.front() == '[' && brackets.inside.find('=') == std::string_view::npos) {
      problem_ = {.kind = RecordProblem::Kind::WrongTag, .text = printable(whole)};
    } else {
      play().append("(").append(brackets.inside).append(")");
    }
    rest_ = brackets.after;
  }

  void take_tag(const std::string& tag) {
    if (tag == "[R]") {
      written_.marked_reversed = true;
      return;
    }
    if (move().tag != PlayKind::Prime) problem_ = {.kind = RecordProblem::Kind::WrongTag, .text = tag};
    for (const PlayKind kind : {PlayKind::Cut, PlayKind::Revolution, PlayKind::Joker}) {
      if (tag == tag_of(kind)) move().tag = kind;
    }
  }

  void take_cards(char sign) {
    const bool begun = !play().empty() || called_foul_ || move().action || move().penalty;
    const bool in_place = sign == 'P' ? !move().action && !move().penalty : !begun && !move().drawn;
    const std::string_view after = trim(rest_.substr(1));
    const auto brackets = bracketed(after);
    if (!brackets || brackets->inside == kFoulWord || tag_in(brackets->inside)) {
      const bool in_word = rest_.size() > 1 && rest_[1] >= 'a' && rest_[1] <= 'z';
      // A P with nothing before it might as well mean a pass.
      if (!in_place || sign == 'S' || in_word || (sign == 'P' && !begun && !move().drawn))
        return take_play_character();
      return take_bare_sign(sign, after);
    }
    if (!in_place) return refuse_rest();
    if (!brackets->closed) return refuse_brackets();
    rest_ = brackets->after;
    // Writers put a lone ? for a whole penalty too.
    auto read = read_recorded_cards(sign == 'P' && brackets->inside == "?" ? "不明" : brackets->inside);
    if (!read) {
      problem_ = read.error();
    } else if (sign == 'P') {
      move().penalty = std::move(read->cards);
      move().uncounted = !read->counted;
    } else if (sign == 'S') {
      move().action = Discard{std::move(read->cards)};
    } else {
      take_draw(read->counted ? read->cards : Cards{Card::Hidden}, brackets->inside);
    }
  }

  /// `D`, `D?`, `P` or `P???`.
  void take_bare_sign(char sign, std::string_view after) {
    const std::size_t marks = std::min(after.find_first_not_of('?'), after.size());
    if (sign == 'D') {
      move().drawn = Card::Hidden;
      rest_ = after.substr(std::min<std::size_t>(marks, 1));
      return;
    }
    if (marks > kMaxCards) return refuse_rest();
    move().penalty = Cards(marks, Card::Hidden);
    move().uncounted = marks == 0;
    rest_ = after.substr(marks);
  }

  void take_draw(const Cards& cards, std::string_view text) {
    if (cards.size() == 1) {
      move().drawn = cards[0];
    } else if (text == "11" || text == "12" || text == "13") {
      // A draw is one card, so these can only be J, Q and K.
      move().drawn = card_of(10 + text[1] - '0');
    } else {
      problem_ = {.kind = RecordProblem::Kind::DrawSize, .text = "D(" + printable(text) + ")"};
    }
  }

  void take_pass() {
    if (!play().empty() || called_foul_ || move().action || move().penalty) return refuse_rest();
    rest_ = trim(rest_.substr(1));
    const bool timed_out = rest_.starts_with('%');
    if (timed_out) rest_.remove_prefix(1);
    move().action = Pass{timed_out};
  }

  void take_action() {
    play().erase(play().find_last_not_of(" \t,") + 1);
    if (called_foul_ && !move().penalty) {
      move().penalty.emplace();
      move().uncounted = true;
    }
    if (play().empty()) {
      if (move().penalty) move().action = Play{};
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
    if (const auto unseen = read_recorded_cards(play())) {
      // The game cannot go on from a number that nobody knows, but a foul leaves none on the field.
      if (!move().penalty) problem_ = {.kind = RecordProblem::Kind::HiddenCards, .text = printable(play())};
      move().action = Play{};
      move().laid = static_cast<int>(unseen->cards.size());
      return;
    }
    problem_ = {.kind = RecordProblem::Kind::Unreadable, .read_error = read.error()};
    if (play() == "パス" || play() == "pass" || play() == "P")
      problem_->fix = to_string({move().drawn, Pass{}});
  }

  void refuse_rest() { problem_ = unreadable_move(ReadError::Kind::UnexpectedCharacter, rest_); }
  void refuse_brackets() { problem_ = unreadable_move(ReadError::Kind::Brackets, rest_); }

  RecordedMove& move() { return written_.move; }
  std::string& play() { return written_.play_text; }

  std::string_view rest_;
  WrittenMove written_;
  bool called_foul_ = false;
  std::optional<RecordProblem> problem_;
};

std::string action_text(const Action& action) {
  return std::visit(
      Overloaded{
          [](const Pass& pass) { return std::string(pass.timed_out ? "%%" : "%"); },
          [](const Play& play) { return play.number.empty() ? std::string(kFoulWord) : to_string(play); },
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

bool RecordedMove::unseen_foul() const {
  const Play* play = as<Play>();
  return play != nullptr && play->number.empty();
}

bool RecordedMove::has_unseen_cards() const {
  const auto hides = [](const Cards& cards) {
    return std::count(cards.begin(), cards.end(), Card::Hidden) > 0;
  };
  const Discard* discard = as<Discard>();
  return drawn == Card::Hidden || uncounted || unseen_foul() || (penalty && hides(*penalty)) ||
         (discard != nullptr && hides(discard->cards));
}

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
  if (move.uncounted && !move.unseen_foul()) text += ",P";
  if (move.penalty && !move.uncounted) {
    const bool lone_mark = move.unseen_foul() && *move.penalty == Cards{Card::Hidden};
    text += ",P(" + (lone_mark ? "1枚" : to_string(*move.penalty)) + ")";
  }
  if (move.went_out) text += '#';
  return text;
}

Result<WrittenMove, RecordProblem> read_move(std::string_view text) {
  return MoveScanner(text).scan();
}

Result<WrittenCards, RecordProblem> read_recorded_cards(std::string_view text) {
  auto cards = read_cards(text, HiddenCards::Allow);
  if (cards) return WrittenCards{*std::move(cards)};
  text = trim(text);
  if (text == "不明" || text == "unknown") return WrittenCards{.counted = false};
  std::size_t count = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
  const std::string_view unit = trim(text.substr(end - text.data()));
  if (count > 0 && count <= kMaxCards && (unit == "枚" || unit == "枚不明" || unit == "cards")) {
    return WrittenCards{Cards(count, Card::Hidden)};
  }
  return RecordProblem{.kind = RecordProblem::Kind::Unreadable, .read_error = cards.error()};
}

}  // namespace sosu
