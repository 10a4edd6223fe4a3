// The lines of the game being read. They wait here because its end may still change how it is written: its
// rules, its names and its unseen cards.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/record/checker.hpp"

namespace sosu {

/// A longer line is refused unread.
inline constexpr std::size_t kMaxRecordLineBytes = 16384;

struct HeldLine {
  enum class Kind {
    Blank,
    Comment,
    Header,
    /// A comment that gives hands, and so stays with its game.
    Restated,
    /// Written from the game: `count` hands, or the last of `turns`.
    Hands,
    Turn,
    /// Part of the game, written as `text`, which a wrong game does without.
    Copy,
  };

  Kind kind;
  std::int64_t number = 0;
  /// As it was read; empty if it came out of the line before.
  std::string source;
  std::string text;
  /// Whether the rest of the file reads the same without it. For a Header: it had no #.
  bool spare = false;
  /// Those of the game so far.
  int turns = 0;
  int count = 0;

  bool in_game() const { return kind >= Kind::Restated; }
  bool shares_line() const { return kind != Kind::Blank && source.empty(); }
};

class Transcript {
 public:
  using LineSink = std::function<void(std::string_view)>;

  explicit Transcript(LineSink on_line) : on_line_(std::move(on_line)) {}

  void add(HeldLine line);
  /// Unless the last line is one.
  void add_blank(std::int64_t number);
  /// A turn has come, so what read like a header in the prose above it was only prose.
  void disarm_headers();
  /// The comment or prose just above, if that is what came last.
  std::string_view last_comment() const { return last_comment_; }
  bool full() const;

  /// Where the lines that introduce another game would start.
  std::size_t next_heading() const;
  std::size_t size() const { return lines_.size(); }
  /// Of the first `count` lines.
  std::vector<RecordComment> comments(std::size_t count) const;
  /// Writes the first `count` lines, and lets go of them. `game` is null if there is none yet.
  void write(std::size_t count, const RecordChecker* game);
  /// The lines still held introduce a new game, which may need a blank line to set it apart. Turns that were
  /// not `dealt` are known for turns by the game above, so nothing else may part them from it.
  void start_game(bool set_apart, bool dealt);
  /// kEndOfRecordComment.
  void write_end();
  /// Without those comments that are past what a game keeps.
  std::vector<const HeldLine*> kept(std::size_t count) const;

 private:
  enum class Above { Nothing, Game, FencedGame };

  void write_lines(std::span<const HeldLine> lines, const RecordChecker* game);
  void write_hands(const HeldLine& line, const RecordChecker& game);
  void write_line(std::string_view line);

  LineSink on_line_;
  std::vector<HeldLine> lines_;
  std::size_t bytes_ = 0;
  std::string last_comment_;
  /// What has been written since the last kEndOfRecordComment.
  Above above_ = Above::Nothing;
  /// Of the game being written.
  bool may_fence_ = false;
  bool in_body_ = false;
  int hands_written_ = 0;
  bool blank_due_ = false;
  bool written_any_ = false;
};

}  // namespace sosu
