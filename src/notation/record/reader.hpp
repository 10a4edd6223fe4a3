// Reads a file of records a line at a time, in constant memory: finds where each game starts and ends,
// has it checked, and can write it out again in the standard form.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/record/checker.hpp"
#include "notation/record/recorded_game.hpp"

namespace sosu {

/// A longer line is refused unread.
inline constexpr std::size_t kMaxRecordLineBytes = 16384;

class RecordReader {
 public:
  using GameSink = std::function<void(RecordedGame)>;
  using LineSink = std::function<void(std::string_view)>;

  /// `on_game` gets every game, valid or not, as it ends. `on_standard_line` gets the whole file again in the
  /// standard form: titles become comments, and a wrong game is copied as it stands from its error on.
  /// `rules` are those of each game with no rules comment, and the standard form gives it one.
  explicit RecordReader(GameSink on_game, LineSink on_standard_line = {},
                        const Rules& rules = usual_record_rules());

  /// UTF-8, without its line ending.
  void read_line(std::string_view line);
  /// Call at the end of the file.
  void finish();

 private:
  /// Stray is a run of turns that have no hands above them.
  enum class Part { Between, Hands, Turns, Stray };

  void read_blank();
  void read_remark(std::string_view comment);
  void read_hands(std::string_view line, std::string_view text);
  void read_other(std::string_view line, std::string_view text);
  bool is_title(std::string_view label, std::string_view move) const;
  void begin_turn();
  void begin_game(Part part);
  void end_game();

  void write(std::string_view line);
  void write_as_it_stands(std::string_view line);
  void write_held_comments();

  GameSink on_game_;
  LineSink on_standard_line_;
  Rules usual_rules_;
  std::int64_t line_ = 0;
  std::int64_t games_ = 0;
  Part part_ = Part::Between;
  std::optional<RecordChecker> checker_;
  /// A blank line has followed the hands. That ends the game only if no turn comes next.
  bool gap_ = false;

  /// For the next game, with the line of its first comment and the first thing wrong with one.
  RecordHeader header_;
  std::int64_t header_line_ = 0;
  std::optional<RecordProblem> header_problem_;

  /// Comments wait here until the next line shows which game they belong to.
  std::vector<std::string> held_comments_;
  bool blank_line_due_ = false;
  bool written_any_ = false;
};

/// Every game in UTF-8 text with any line endings.
std::vector<RecordedGame> read_records(std::string_view text, const Rules& rules = usual_record_rules());

/// The text in the standard form, as RecordReader writes it.
std::string format_records(std::string_view text, const Rules& rules = usual_record_rules());

}  // namespace sosu
