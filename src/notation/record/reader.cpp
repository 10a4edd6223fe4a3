#include "notation/record/reader.hpp"

#include <algorithm>
#include <utility>

#include "notation/lines.hpp"
#include "notation/markup.hpp"
#include "notation/plain_text.hpp"
#include "notation/record/near_turn.hpp"
#include "notation/record/phrases.hpp"
#include "notation/record/turn_line.hpp"
#include "notation/record/writer.hpp"

namespace sosu {
namespace {

using LineKind = HeldLine::Kind;

bool is_plain_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

/// The line as the grammar takes it, which `folded` holds if it differs.
std::string_view text_of(std::string_view line, std::string& folded) {
  line = trim(line);
  if (is_plain_ascii(line)) return without_markup(line, folded);
  folded = printable(fold_width(line), kMaxRecordLineBytes);
  return without_markup(trim(folded), folded);
}

/// What follows the `#`, in the width that it was written in.
std::string_view after_comment_sign(std::string_view line) {
  while (!line.empty()) {
    const char32_t code_point = take_code_point(line);
    if (code_point == U'#' || code_point == U'＃') break;
  }
  return line;
}

std::string safe_line(std::string_view line) {
  return printable(trim(line), kMaxRecordLineBytes);
}

}  // namespace

RecordReader::RecordReader(GameSink on_game, LineSink on_standard_line, std::optional<Rules> rules)
    : on_game_(std::move(on_game)), rules_(rules), transcript_(std::move(on_standard_line)) {}

void RecordReader::read_line(std::string_view line) {
  ++line_;
  if (line.size() > kMaxRecordLineBytes) {
    const Source source{line_, line, std::exchange(gap_, false)};
    settle_hands();
    if (part_ == Part::Between || (part_ != Part::Stray && (parted_ || source.gap)))
      begin_game(source, Part::Stray);
    const bool failed = checker_->failed();
    checker_->fail(line_, {.kind = RecordProblem::Kind::LineTooLong});
    hold_as_it_stands(source, failed);
  } else {
    std::string folded;
    const std::string_view text = text_of(line, folded);
    const Source source{line_, line, std::exchange(gap_, text.empty())};
    if (!text.empty()) read_text(source, text);
  }
  if (transcript_.full()) transcript_.write(transcript_.size(), checker_ ? &*checker_ : nullptr);
}

void RecordReader::finish() {
  settle_hands();
  end_game(transcript_.size());
}

std::vector<RecordReader::NumberedLine> RecordReader::unfinished() const {
  std::vector<NumberedLine> lines;
  for (const HeldLine* line : transcript_.kept(transcript_.size())) {
    if (line->shares_line()) continue;
    // Prose was told from a turn by the game before it, which the next reader may not have.
    lines.push_back({line->number, line->kind == LineKind::Comment ? line->text : line->source});
  }
  for (const WaitingHands& waiting : waiting_) {
    if (waiting.gap) lines.push_back({waiting.number - 1, {}});
    lines.push_back({waiting.number, waiting.line});
  }
  if (gap_) lines.push_back({line_, {}});
  return lines;
}

void RecordReader::read_text(const Source& source, std::string_view text) {
  if (text.front() != '#' && !leads_with_turn(text) && read_hands(source, text)) return;
  // They may start a game, in which the line reads otherwise.
  if (!waiting_.empty()) {
    settle_hands();
    return read_text(source, text);
  }
  if (text.front() == '#') return read_remark(source, after_comment_sign(source.line));
  const std::optional<std::string> row = in_play() ? turn_in_row(source.line, *checker_) : std::nullopt;
  if (!read_turns(source, row ? *row : text)) read_prose(source);
}

/// `甲:57 (残り手札:A33457889)` is a turn, though it goes on to a hand.
bool RecordReader::leads_with_turn(std::string_view text) const {
  const std::size_t colon = text.find(':');
  if (!in_play() || colon == text.rfind(':') || !checker_->seating().find(trim(text.substr(0, colon))))
    return false;
  const std::string_view turn = text.substr(0, end_of_turn(text, &*checker_));
  return turn.size() < text.size() && !read_hands_line(turn, true) && !speaks_of_hand(turn);
}

/// False if the line is prose.
bool RecordReader::read_turns(const Source& source, std::string_view text) {
  const auto next_turn = [&] {
    return trim(text.substr(0, end_of_turn(text, in_play() ? &*checker_ : nullptr)));
  };
  std::string_view turn = next_turn();
  if (!is_meant_as_turn(turn, checker_ ? &*checker_ : nullptr)) return false;
  read_turn(source, turn);
  const Source same_line{source.number, {}, false};
  while (!checker_->failed()) {
    text = trim(text.substr(turn.size()));
    if (text.empty()) break;
    turn = next_turn();
    const bool marked = text.starts_with("←") || text.starts_with("※") || text.starts_with("//");
    if (marked || !starts_with_player(turn, *checker_) || read_hands_line(turn, false) ||
        !is_meant_as_turn(turn, &*checker_)) {
      hold_remark(source, text);
      break;
    }
    read_turn(same_line, turn);
  }
  return true;
}

void RecordReader::read_remark(const Source& source, std::string_view comment) {
  std::string standard = safe_line("#" + std::string(comment));
  CommentReading reading = read_comment(std::string_view(standard).substr(1), header_);
  if (reading.role == CommentRole::Header) {
    has_header_ = true;
    if (header_line_ == 0) header_line_ = line_;
    if (reading.problem && !header_problem_) {
      header_problem_ = std::move(reading.problem);
      header_problem_->line = line_;
    }
    return hold(source, {.kind = LineKind::Header, .text = std::move(standard)});
  }
  if (reading.role == CommentRole::EndOfRecord) {
    end_game(transcript_.size());
    part_ = Part::Between;
    return transcript_.write_end();
  }
  if (reading.role == CommentRole::TimeUp && in_play()) {
    checker_->call_time(line_);
    part_ = Part::Turns;
    return hold(source, {.kind = LineKind::Copy, .text = std::move(standard)});
  }
  hold(source, {.kind = LineKind::Comment, .text = std::move(standard), .spare = true});
}

void RecordReader::read_prose(const Source& source) {
  if (part_ != Part::Stray && checker_ && checker_->failed() && !parted_ && !source.gap)
    return hold_as_it_stands(source, true);
  const std::string prose = safe_line(source.line);
  // A header that lacks only its # counts as one, if it is right and hands come next.
  RecordHeader header = header_;
  const CommentReading reading = read_comment(prose, header);
  if (reading.role == CommentRole::Header && !reading.problem && !trim(fold_width(prose)).ends_with(':')) {
    header_ = std::move(header);
    has_header_ = true;
    return hold(source, {.kind = LineKind::Header, .text = "# " + prose, .spare = true});
  }
  hold(source, {.kind = LineKind::Comment, .text = as_comment(prose), .spare = true});
}

void RecordReader::read_turn(const Source& source, std::string_view text) {
  if (part_ == Part::Between || (!checker_->failed() && checker_->over() && (parted_ || source.gap))) {
    begin_game(source, Part::Stray);
    checker_->fail(source.number, {.kind = RecordProblem::Kind::NoHands});
    return hold_as_it_stands(source, false);
  }
  const bool failed = checker_->failed();
  if (std::exchange(has_header_, false)) {
    if (header_line_ != 0) checker_->fail(header_line_, {.kind = RecordProblem::Kind::MisplacedComment});
    transcript_.disarm_headers();
    header_ = {};
    header_line_ = 0;
    header_problem_.reset();
  }
  if (part_ == Part::Hands) part_ = Part::Turns;

  // A move has no colon in it, though a name might.
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos) {
    checker_->fail(source.number, {.kind = RecordProblem::Kind::NotATurn, .text = printable(text)});
  } else {
    checker_->add_turn(source.number, trim(text.substr(0, colon)), text.substr(colon + 1));
  }
  checker_->failed() ? hold_as_it_stands(source, failed) : hold(source, {.kind = LineKind::Turn});
}

/// False if the line is something else.
bool RecordReader::read_hands(const Source& source, std::string_view text) {
  std::optional<HandsLine> read = next_hand(text);
  if (read && waiting_.empty() && !goes_on_dealing(source, *read)) read.reset();
  if (!read) read = read_hands_line(text, false);
  if (!read && waiting_.empty() && !in_play() && speaks_of_hand(transcript_.last_comment()))
    read = read_bare_hand(text);
  if (!read) read = restated_under_heading(text);
  if (!read) return false;
  if (part_ != Part::Turns) {
    deal(source, *read);
    return true;
  }

  const Seating& seating = checker_->seating();
  const auto owner = [&](const WrittenHand& hand) { return seating.owner_of(hand.label); };
  const auto is_repeated = [&](const WaitingHands& waiting) {
    return !read->hands.empty() && owner(waiting.read.hands[0]) == owner(read->hands[0]);
  };
  const bool owned = !read->hands.empty() && std::all_of(read->hands.begin(), read->hands.end(), owner);
  const bool starts_game = has_header_ || has_any(text, {"初期手札", "配牌"});

  if (!starts_game && waiting_.empty()) {
    // `A:(6)57` has lost its D, and `注:(1)` is a footnote.
    const bool few =
        read->hands.empty() || (read->hands.size() == 1 && read->hands[0].cards.size() < kFewestDealt);
    if (in_play() && few && (read->problem || !owned) && !(read->hands.empty() && (parted_ || source.gap)))
      return false;
  }

  const bool cued = owned && !starts_game && speaks_of_progress(text, seating);
  if (!waiting_.empty() && (cued || std::any_of(waiting_.begin(), waiting_.end(), is_repeated))) {
    settle_hands();
    return read_hands(source, text);
  }
  if (owned && !starts_game && (cued || !read->problem)) {
    waiting_.push_back({source.number, std::string(source.line), source.gap, *std::move(read)});
    if (cued) settle_hands(RestatedCue::SameLine);
    return true;
  }
  if (!waiting_.empty()) {
    deal_waiting();
    return read_hands(source, text);
  }
  deal(source, *read);
  return true;
}

/// Once one hand is down, `B:不明` needs no brackets. Nor do as many cards as a first hand that had none.
std::optional<HandsLine> RecordReader::next_hand(std::string_view text) const {
  const WrittenHand* first = waiting_.empty() ? nullptr : waiting_[0].read.hands.data();
  if (part_ == Part::Hands && checker_->seating().size() > 0) first = checker_->seating().places().data();
  if (first == nullptr) return std::nullopt;
  if (auto read = read_hands_line(text, part_ == Part::Hands && checker_->seating().size() == 1)) return read;
  // A play of as many cards would have a # or a penalty.
  std::optional<HandsLine> read = read_bare_hand(text);
  const bool another = read && read->hands[0].cards.size() == first->cards.size() && first->bare &&
                       (!waiting_.empty() || !checker_->seating().find(read->hands[0].label));
  return another ? read : std::nullopt;
}

/// `甲:A334889` under `残り手札`. Only all that the player holds, in order, so that it can be no play.
std::optional<HandsLine> RecordReader::restated_under_heading(std::string_view text) const {
  const std::string_view heading = transcript_.last_comment();
  if (part_ != Part::Turns || !in_play() || !speaks_of_hand(heading) || has_any(heading, {"。"}))
    return std::nullopt;
  std::optional<HandsLine> read = read_bare_hand(text);
  if (!read || !speaks_of_progress(heading, checker_->seating())) return std::nullopt;
  const WrittenHand& hand = read->hands[0];
  const std::optional<Seat> seat = checker_->seating().find(hand.label);
  const bool held = seat && same_label(hand.label, checker_->seating().label(*seat)) &&
                    hand.cards == Hand(hand.cards).cards() && checker_->distance(*seat, hand) == 0;
  return held ? read : std::nullopt;
}

/// Whether the hands join those above, rather than start a game.
bool RecordReader::goes_on_dealing(const Source& source, const HandsLine& read) const {
  if (part_ != Part::Hands) return false;
  const int players = checker_->seating().size();
  const bool repeats =
      players > 0 && !read.hands.empty() && same_label(read.hands[0].label, checker_->seating().label(0));
  if (!parted_ && !source.gap) return !repeats || players == 1;
  return !repeats && !checker_->failed() && (players == 1 || spaced_);
}

void RecordReader::deal(const Source& source, const HandsLine& read) {
  if (!goes_on_dealing(source, read)) begin_game(source, Part::Hands);
  const int players = checker_->seating().size();
  if (players == 1) spaced_ = parted_ || source.gap;

  const bool failed = checker_->failed();
  for (const WrittenHand& hand : read.hands) checker_->add_hand(source.number, hand);
  if (read.problem) checker_->fail(source.number, *read.problem);
  if (checker_->failed()) return hold_as_it_stands(source, failed && checker_->seating().size() == players);
  hold(source, {.kind = LineKind::Hands, .count = static_cast<int>(read.hands.size())});
  if (!read.rest.empty()) hold_remark(source, read.rest);
}

void RecordReader::settle_hands(RestatedCue cue) {
  while (!waiting_.empty()) {
    std::vector<WrittenHand> hands;
    for (const WaitingHands& line : waiting_)
      hands.insert(hands.end(), line.read.hands.begin(), line.read.hands.end());
    if (cue == RestatedCue::None && speaks_of_progress(transcript_.last_comment(), checker_->seating()))
      cue = RestatedCue::LineAbove;
    if (are_restated(hands, std::exchange(cue, RestatedCue::None), *checker_)) {
      for (const WaitingHands& line : std::exchange(waiting_, {})) restate(line);
    } else {
      deal_waiting();
    }
  }
}

/// The lines after the first are read again, so that a game reads the same whatever came before it.
void RecordReader::deal_waiting() {
  const std::vector<WaitingHands> lines = std::exchange(waiting_, {});
  deal(lines[0].source(), lines[0].read);
  for (const WaitingHands& line : std::span(lines.data() + 1, lines.size() - 1)) {
    std::string folded;
    read_text(line.source(), text_of(line.line, folded));
  }
}

void RecordReader::restate(const WaitingHands& waiting) {
  const Source source = waiting.source();
  const bool failed = checker_->failed();
  std::vector<std::string> news;
  const std::string prose = safe_line(source.line);
  bool standard = false;
  for (const WrittenHand& hand : waiting.read.hands) {
    const Seat seat = *checker_->seating().owner_of(hand.label);
    const std::string line = restated_line(checker_->seating().label(seat), Hand(hand.cards));
    if (checker_->restate(source.number, seat, hand)) news.push_back(line);
    standard = standard || line == prose;
  }
  if (waiting.read.problem) checker_->fail(source.number, *waiting.read.problem);
  if (checker_->failed()) return hold_as_it_stands(source, failed);
  if (standard) return hold(source, {.kind = LineKind::Copy, .text = prose});
  hold(source, {.kind = LineKind::Restated, .text = as_comment(prose), .spare = news.empty()});
  for (std::string& line : news)
    hold({source.number, {}, false}, {.kind = LineKind::Copy, .text = std::move(line)});
}

void RecordReader::begin_game(const Source& source, Part part) {
  hold_gap(source);
  const bool set_apart = checker_ && part_ != Part::Stray && !parted_;
  if (checker_) end_game(transcript_.next_heading());
  transcript_.start_game(set_apart, part == Part::Hands);
  part_ = part;
  spaced_ = false;
  checker_.emplace(++games_, source.number, std::exchange(header_, {}), rules_);
  if (header_problem_) checker_->fail(source.number, std::move(*header_problem_));
  header_problem_.reset();
  header_line_ = 0;
  has_header_ = false;
}

/// The game takes that many of the lines held.
void RecordReader::end_game(std::size_t lines) {
  if (!checker_) return transcript_.write(lines, nullptr);
  checker_->finish();
  checker_->recorded().comments = transcript_.comments(lines);
  transcript_.write(lines, &*checker_);
  on_game_(std::move(checker_->recorded()));
  checker_.reset();
}

void RecordReader::hold(const Source& source, HeldLine line) {
  hold_gap(source);
  if (line.in_game() && line.kind != LineKind::Restated) parted_ = false;
  line.number = source.number;
  line.source = source.line;
  line.turns = checker_ ? static_cast<int>(checker_->recorded().turns.size()) : 0;
  transcript_.add(std::move(line));
}

void RecordReader::hold_gap(const Source& source) {
  if (!source.gap) return;
  parted_ = true;
  transcript_.add_blank(source.number - 1);
}

void RecordReader::hold_as_it_stands(const Source& source, bool spare) {
  hold(source, {.kind = LineKind::Copy, .spare = spare});
}

/// For prose that shares the line just held.
void RecordReader::hold_remark(const Source& source, std::string_view prose) {
  hold({source.number, {}, false},
       {.kind = LineKind::Comment, .text = as_comment(trim(prose)), .spare = true});
}

std::vector<RecordedGame> read_records(std::string_view text, const std::optional<Rules>& rules) {
  std::vector<RecordedGame> games;
  RecordReader reader([&](RecordedGame game) { games.push_back(std::move(game)); }, {}, rules);
  while (!text.empty()) reader.read_line(take_line(text));
  reader.finish();
  return games;
}

std::string format_records(std::string_view text, const std::optional<Rules>& rules) {
  std::string standard;
  RecordReader reader([](const RecordedGame&) {},
                      [&](std::string_view line) { standard.append(line).push_back('\n'); }, rules);
  while (!text.empty()) reader.read_line(take_line(text));
  reader.finish();
  return standard;
}

}  // namespace sosu
