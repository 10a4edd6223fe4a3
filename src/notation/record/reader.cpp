#include "notation/record/reader.hpp"

#include <algorithm>
#include <utility>

#include "notation/lines.hpp"
#include "notation/plain_text.hpp"

namespace sosu {
namespace {

constexpr std::size_t kMaxHeldComments = 64;

bool is_plain_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

/// The colon of the first `name:(`. A year, as in `Final: (2023)`, is no hand: a 0 follows only a 1.
std::size_t find_hand(std::string_view text) {
  for (std::size_t colon = text.find(':'); colon != std::string_view::npos;
       colon = text.find(':', colon + 1)) {
    const std::string_view rest = trim(text.substr(colon + 1));
    if (rest.starts_with('(') && !rest.starts_with("(20")) return colon;
  }
  return std::string_view::npos;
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

struct WrittenHand {
  std::string_view label;
  Cards cards;
};

/// Adds those before the first that cannot be read, and says what is wrong with that one.
std::optional<RecordProblem> split_hands(std::string_view text, std::vector<WrittenHand>& hands) {
  using Kind = RecordProblem::Kind;
  while (text.find_first_not_of(" ,") != std::string_view::npos) {
    const std::size_t colon = find_hand(text);
    if (colon == std::string_view::npos) {
      return RecordProblem{.kind = Kind::Unreadable,
                           .read_error = ReadError{ReadError::Kind::UnexpectedCharacter, printable(text)}};
    }
    const std::string_view label = hand_label(text.substr(0, colon));
    if (label.empty() || label.starts_with('#'))
      return RecordProblem{.kind = Kind::NotATurn, .text = printable(text)};
    const std::size_t open = text.find('(', colon);
    const std::size_t close = text.find(')', open);
    if (close == std::string_view::npos) {
      return RecordProblem{.kind = Kind::Unreadable, .read_error = ReadError{ReadError::Kind::Brackets, "("}};
    }
    auto cards = read_recorded_cards(text.substr(open + 1, close - open - 1));
    if (!cards) return cards.error();
    hands.push_back({label, std::move(*cards)});
    text = trim(text.substr(close + 1));
  }
  return std::nullopt;
}

/// What follows the `#`, in the width that it was written in.
std::string_view after_comment_sign(std::string_view line) {
  while (!line.empty()) {
    const char32_t code_point = take_code_point(line);
    if (code_point == U'#' || code_point == U'＃') break;
  }
  return line;
}

}  // namespace

RecordReader::RecordReader(GameSink on_game, LineSink on_standard_line, const Rules& rules)
    : on_game_(std::move(on_game)), on_standard_line_(std::move(on_standard_line)), usual_rules_(rules) {}

void RecordReader::read_line(std::string_view line) {
  ++line_;
  if (line.size() > kMaxRecordLineBytes) {
    if (gap_) end_game();
    if (part_ == Part::Between) begin_game(Part::Stray);
    checker_->fail(line_, {.kind = RecordProblem::Kind::LineTooLong});
    return write_as_it_stands(line);
  }
  std::string folded;
  std::string_view text = trim(line);
  if (!is_plain_ascii(text)) {
    folded = printable(fold_width(text), kMaxRecordLineBytes);
    text = trim(folded);
  }
  if (text.empty()) {
    read_blank();
  } else if (text.front() == '#') {
    read_remark(after_comment_sign(line));
  } else if (find_hand(text) != std::string_view::npos) {
    read_hands(line, text);
  } else {
    read_other(line, text);
  }
}

void RecordReader::finish() {
  write_held_comments();
  end_game();
}

void RecordReader::read_blank() {
  write_held_comments();
  if (part_ == Part::Turns) end_game();
  gap_ = part_ == Part::Hands;
  blank_line_due_ = true;
}

void RecordReader::read_remark(std::string_view comment) {
  std::string standard = printable(trim("#" + std::string(comment)), kMaxRecordLineBytes);
  CommentReading reading = read_comment(std::string_view(standard).substr(1), header_);
  if (reading.role == CommentRole::Header && header_line_ == 0) header_line_ = line_;
  if (reading.problem && !header_problem_) {
    header_problem_ = std::move(reading.problem);
    header_problem_->line = line_;
  }
  if (on_standard_line_) {
    if (held_comments_.size() == kMaxHeldComments) write_held_comments();
    held_comments_.push_back(std::move(standard));
  }
  if (reading.role == CommentRole::TimeUp && checker_ && !gap_) {
    checker_->call_time(line_);
    if (part_ == Part::Hands) part_ = Part::Turns;
    write_held_comments();
  }
}

void RecordReader::read_hands(std::string_view line, std::string_view text) {
  std::vector<WrittenHand> hands;
  std::optional<RecordProblem> problem = split_hands(text, hands);
  const bool new_set = part_ != Part::Hands || gap_ ||
                       (checker_->players() >= kMinPlayers && !hands.empty() &&
                        same_label(hands[0].label, checker_->first_label()));
  if (new_set) {
    if (checker_ && !gap_ && part_ != Part::Stray) blank_line_due_ = true;
    end_game();
    if (on_standard_line_ && !header_.rules && !header_problem_ && usual_rules_ != usual_record_rules())
      held_comments_.push_back("# rules: " + to_string(usual_rules_));
    begin_game(Part::Hands);
  }
  for (const auto& [label, cards] : hands) checker_->add_hand(line_, label, cards);
  if (problem) checker_->fail(line_, std::move(*problem));
  if (!on_standard_line_) return;
  if (checker_->failed()) return write_as_it_stands(line);
  write_held_comments();
  for (const auto& [label, cards] : hands) write(std::string(label) + ":(" + to_string(cards) + ")");
}

void RecordReader::read_other(std::string_view line, std::string_view text) {
  // A move has no colon in it, though a name might.
  const std::size_t colon = text.rfind(':');
  const bool has_colon = colon != std::string_view::npos;
  const std::string_view label = has_colon ? trim(text.substr(0, colon)) : std::string_view();
  const std::string_view move = has_colon ? text.substr(colon + 1) : std::string_view();
  if (is_title(label, move)) return read_remark(" " + std::string(trim(line)));

  if (gap_ && !checker_->seat_of(label)) end_game();
  begin_turn();
  if (has_colon) {
    checker_->add_turn(line_, label, move);
  } else {
    checker_->fail(line_, {.kind = RecordProblem::Kind::NotATurn, .text = printable(text)});
  }
  if (!on_standard_line_) return;
  if (checker_->failed()) return write_as_it_stands(line);
  write_held_comments();
  write(checker_->last_line());
}

/// Free text may stand between games, but within one it is more likely a turn gone wrong.
bool RecordReader::is_title(std::string_view label, std::string_view move) const {
  if (checker_ && checker_->seat_of(label)) return false;
  if (part_ != Part::Between && part_ != Part::Stray && !gap_ && !checker_->over()) return false;
  // `Winner: A` and `Round: 3` would read as turns.
  if (label == "勝者" || label == "Winner" || label == "winner") return true;
  return move.find_first_not_of("0123456789 ") == std::string_view::npos || !read_move(move);
}

void RecordReader::begin_turn() {
  if (part_ == Part::Between) {
    begin_game(Part::Stray);
    checker_->fail(line_, {.kind = RecordProblem::Kind::NoHands});
  }
  if (header_line_ != 0) {
    checker_->fail(header_line_, {.kind = RecordProblem::Kind::MisplacedComment});
    header_ = {};
    header_line_ = 0;
    header_problem_.reset();
  }
  if (part_ == Part::Hands) part_ = Part::Turns;
  if (std::exchange(gap_, false) && held_comments_.empty()) blank_line_due_ = false;
}

void RecordReader::begin_game(Part part) {
  part_ = part;
  if (!header_.rules) header_.rules = usual_rules_;
  checker_.emplace(++games_, line_, std::exchange(header_, {}));
  if (header_problem_) checker_->fail(line_, std::move(*header_problem_));
  header_problem_.reset();
  header_line_ = 0;
}

void RecordReader::end_game() {
  if (checker_) on_game_(std::move(*checker_).finish());
  checker_.reset();
  part_ = Part::Between;
  gap_ = false;
}

void RecordReader::write(std::string_view line) {
  if (std::exchange(blank_line_due_, false) && written_any_) on_standard_line_({});
  on_standard_line_(line);
  written_any_ = true;
}

void RecordReader::write_as_it_stands(std::string_view line) {
  if (!on_standard_line_) return;
  write_held_comments();
  write(printable(line.size() > kMaxRecordLineBytes ? line : trim(line), line.size()));
}

void RecordReader::write_held_comments() {
  for (const std::string& comment : held_comments_) write(comment);
  held_comments_.clear();
}

std::vector<RecordedGame> read_records(std::string_view text, const Rules& rules) {
  std::vector<RecordedGame> games;
  RecordReader reader([&](RecordedGame game) { games.push_back(std::move(game)); }, {}, rules);
  while (!text.empty()) reader.read_line(take_line(text));
  reader.finish();
  return games;
}

std::string format_records(std::string_view text, const Rules& rules) {
  std::string standard;
  RecordReader reader([](const RecordedGame&) {},
                      [&](std::string_view line) { standard.append(line).push_back('\n'); }, rules);
  while (!text.empty()) reader.read_line(take_line(text));
  reader.finish();
  return standard;
}

}  // namespace sosu
