#include "notation/record/transcript.hpp"

#include <algorithm>
#include <utility>

#include "notation/markup.hpp"
#include "notation/plain_text.hpp"
#include "notation/record/writer.hpp"

namespace sosu {
namespace {

using HeldKind = HeldLine::Kind;

constexpr std::size_t kMostBytesHeld = std::size_t{1} << 20;
// A game and its comments have to fit in one message, and in a link.
constexpr std::size_t kMostHeadingBytes = 4'000;
constexpr std::size_t kMostCommentBytes = 24'000;

std::size_t held_bytes(const HeldLine& line) {
  return sizeof(HeldLine) + line.source.size() + line.text.size();
}

/// With its share of the line endings and quoting that a message adds.
std::size_t sent_bytes(const HeldLine& line) {
  return (line.text.empty() ? line.source : line.text).size() + 8;
}

bool is_blank_line(const HeldLine& line) {
  return line.kind == HeldKind::Blank;
}

bool has_vague_hand(const Seating& seating) {
  return std::any_of(seating.places().begin(), seating.places().end(), [](const Seating::Place& place) {
    return !place.counted || !place.caption.empty() || Hand(place.cards).count(Card::Hidden) > 0;
  });
}

/// One that would not read the same at the start of a tidied line.
bool has_awkward_name(const Seating& seating) {
  return std::any_of(seating.places().begin(), seating.places().end(), [](const Seating::Place& place) {
    const std::string line = place.label + ":%";
    std::string changed;
    return place.label.find(':') != std::string::npos || without_markup(line, changed) != line;
  });
}

/// Safe to print. A line that is too long stays so, and a table's row keeps its tabs.
std::string as_it_stands(std::string_view line) {
  if (line.size() <= kMaxRecordLineBytes) line = trim(line);
  std::string safe;
  for (std::size_t tab = line.find('\t'); tab != line.npos; tab = line.find('\t')) {
    safe.append(printable(line.substr(0, tab), tab)).push_back('\t');
    line.remove_prefix(tab + 1);
  }
  return safe + printable(line, line.size());
}

}  // namespace

void Transcript::add(HeldLine line) {
  if (line.kind == HeldKind::Comment || line.kind == HeldKind::Restated) {
    last_comment_ = line.text;
  } else if (line.in_game()) {
    last_comment_.clear();
  }
  bytes_ += held_bytes(line);
  lines_.push_back(std::move(line));
}

void Transcript::add_blank(std::int64_t number) {
  if (lines_.empty() || !is_blank_line(lines_.back())) add({HeldKind::Blank, number});
}

void Transcript::disarm_headers() {
  const auto body = std::find_if(lines_.begin(), lines_.end(), std::mem_fn(&HeldLine::in_game));
  for (auto line = body; line != lines_.end(); ++line) {
    if (line->kind != HeldKind::Header || !line->spare) continue;
    line->kind = HeldKind::Comment;
    line->text = as_comment(std::string_view(line->text).substr(2));
  }
}

bool Transcript::full() const {
  return bytes_ > kMostBytesHeld;
}

std::size_t Transcript::next_heading() const {
  const auto between = std::find_if(lines_.rbegin(), lines_.rend(), [](const HeldLine& line) {
    return line.in_game() || line.shares_line();
  });
  // The last paragraph, unless that runs on from the game.
  auto start =
      std::find_if(std::find_if_not(lines_.rbegin(), between, is_blank_line), between, is_blank_line);
  if (start == between) start = std::find_if(lines_.rbegin(), between, is_blank_line);
  const auto first = start == between ? between.base() : start.base() - 1;
  const auto is_header = [](const HeldLine& line) { return line.kind == HeldKind::Header; };
  return std::find_if(between.base(), first, is_header) - lines_.begin();
}

std::vector<const HeldLine*> Transcript::kept(std::size_t count) const {
  const std::span lines(lines_.data(), count);
  const auto is_spare = [](const HeldLine& line) { return line.spare && line.kind != HeldKind::Header; };
  const auto body = std::find_if(lines.begin(), lines.end(), std::mem_fn(&HeldLine::in_game));
  std::size_t heading = 0;
  for (auto line = lines.begin(); line != body; ++line) heading += is_spare(*line) ? sent_bytes(*line) : 0;

  std::vector<const HeldLine*> kept;
  std::size_t bytes = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (is_spare(*line)) {
      // The end of a long introduction, and the start of a long commentary.
      const bool over = line < body ? std::exchange(heading, heading - sent_bytes(*line)) > kMostHeadingBytes
                                    : (bytes += sent_bytes(*line)) > kMostCommentBytes;
      if (over) continue;
    }
    if (!is_blank_line(*line) || kept.empty() || !is_blank_line(*kept.back())) kept.push_back(&*line);
  }
  return kept;
}

std::vector<RecordComment> Transcript::comments(std::size_t count) const {
  std::vector<RecordComment> comments;
  for (const HeldLine* line : kept(count)) {
    if (line->kind != HeldKind::Comment && line->kind != HeldKind::Restated) continue;
    const std::size_t start = line->text.find_first_not_of("# ");
    if (start != std::string::npos) comments.push_back({line->turns, line->text.substr(start)});
  }
  return comments;
}

void Transcript::write(std::size_t count, const RecordChecker* game) {
  if (on_line_) write_lines({lines_.data(), count}, game);
  lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(count));
  bytes_ = 0;
  for (const HeldLine& line : lines_) bytes_ += held_bytes(line);
}

void Transcript::write_end() {
  if (on_line_) on_line_(kEndOfRecordComment);
  written_any_ = true;
  above_ = Above::Nothing;
}

void Transcript::write_lines(std::span<const HeldLine> lines, const RecordChecker* game) {
  // How a line is read depends on those around it. So a game that cannot be tidied is copied whole, and
  // fenced off from its neighbours. One whose hands are vague enough to pass for theirs is fenced off too.
  const bool copied = game != nullptr && (game->failed() || has_awkward_name(game->seating()));
  const bool fenced = copied || (game != nullptr && has_vague_hand(game->seating()));
  if (std::exchange(may_fence_, false) && (above_ == Above::FencedGame || (fenced && above_ == Above::Game)))
    write_end();
  if (game != nullptr) above_ = fenced ? Above::FencedGame : Above::Game;

  const auto is_checked = [](const HeldLine& line) {
    return line.kind == HeldKind::Hands || line.kind == HeldKind::Turn;
  };
  const auto last_checked = std::find_if(lines.rbegin(), lines.rend(), is_checked).base();
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (line->in_game() && !std::exchange(in_body_, true)) {
      if (const auto rules = game->unwritten_rules()) write_line("# rules: " + to_string(*rules));
    }
    if (is_blank_line(*line)) {
      blank_due_ = blank_due_ || copied || !in_body_ || line >= last_checked;
    } else if (copied && in_body_) {
      if (!line->shares_line()) write_line(as_it_stands(line->source));
    } else if (line->kind == HeldKind::Hands) {
      write_hands(*line, *game);
    } else if (line->kind == HeldKind::Turn) {
      const RecordedTurn& turn = game->recorded().turns[line->turns - 1];
      write_line(game->seating().label(turn.seat) + ':' + to_string(turn.move));
    } else {
      write_line(line->text);
    }
  }
}

void Transcript::write_hands(const HeldLine& line, const RecordChecker& game) {
  const RecordedGame& recorded = game.recorded();
  const auto& places = game.seating().places();
  const bool implied = std::any_of(places.begin(), places.end(), std::mem_fn(&Seating::Place::implied));
  const int end = implied ? game.seating().size() : hands_written_ + line.count;
  for (Seat& seat = hands_written_; seat < end; ++seat) {
    const Seating::Place& place = places[seat];
    if (!place.caption.empty() && !place.implied) write_line(as_comment(place.caption));
    if (!recorded.dealt.empty()) {
      write_line(hand_line(place.label, recorded.dealt[seat]));
    } else {
      write_line(place.counted ? hand_line(place.label, place.cards) : place.label + ":(不明)");
    }
  }
}

void Transcript::start_game(bool set_apart, bool dealt) {
  may_fence_ = dealt;
  in_body_ = false;
  hands_written_ = 0;
  for (HeldLine& line : lines_) line.turns = 0;
  blank_due_ = blank_due_ || set_apart;
}

void Transcript::write_line(std::string_view line) {
  if (std::exchange(blank_due_, false) && written_any_) on_line_({});
  on_line_(line);
  written_any_ = true;
}

}  // namespace sosu
