// Reads a file of records a line at a time, in constant memory: finds each game among the prose, has it
// checked, and can write it out again in the standard form.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/record/checker.hpp"
#include "notation/record/restated.hpp"
#include "notation/record/transcript.hpp"

namespace sosu {

class RecordReader {
 public:
  using GameSink = std::function<void(RecordedGame)>;
  using LineSink = Transcript::LineSink;

  /// `on_game` gets every game, valid or not, as it ends. `on_standard_line` gets the whole file again in the
  /// standard form: prose becomes comments, and a wrong game is copied as it stands.
  /// `rules` are those of each game with no rules comment, and the standard form gives it one.
  explicit RecordReader(GameSink on_game, LineSink on_standard_line = {}, std::optional<Rules> rules = {});

  /// UTF-8, without its line ending.
  void read_line(std::string_view line);
  /// Call at the end of the file.
  void finish();

  struct NumberedLine {
    std::int64_t number;
    std::string text;
  };
  /// In place of finish(), for a file sent in parts of less than 100 KB: the lines that another reader needs
  /// before the next part, to go on as this one would.
  std::vector<NumberedLine> unfinished() const;

 private:
  /// Stray is a run of turns that have no hands above them.
  enum class Part { Between, Hands, Turns, Stray };

  /// One line of the file.
  struct Source {
    std::int64_t number;
    std::string_view line;
    /// A blank line comes just before it.
    bool gap;
  };

  /// Hands among the turns, until it is clear whether they are restated or start a game.
  struct WaitingHands {
    std::int64_t number;
    std::string line;
    bool gap;
    HandsLine read;

    Source source() const { return {number, line, gap}; }
  };

  bool in_play() const { return checker_ && !checker_->failed() && !checker_->over(); }
  void read_text(const Source& source, std::string_view text);
  void read_remark(const Source& source, std::string_view comment);
  void read_prose(const Source& source);
  bool leads_with_turn(std::string_view text) const;
  bool read_turns(const Source& source, std::string_view text);
  void read_turn(const Source& source, std::string_view text);
  bool read_hands(const Source& source, std::string_view text);
  std::optional<HandsLine> next_hand(std::string_view text) const;
  std::optional<HandsLine> restated_under_heading(std::string_view text) const;
  bool goes_on_dealing(const Source& source, const HandsLine& read) const;
  void deal_waiting();
  void deal(const Source& source, const HandsLine& read);
  void settle_hands(RestatedCue cue = RestatedCue::None);
  void restate(const WaitingHands& waiting);
  void begin_game(const Source& source, Part part);
  void end_game(std::size_t lines);

  void hold(const Source& source, HeldLine line);
  void hold_gap(const Source& source);
  void hold_as_it_stands(const Source& source, bool spare);
  void hold_remark(const Source& source, std::string_view prose);

  GameSink on_game_;
  std::optional<Rules> rules_;
  Transcript transcript_;
  std::int64_t line_ = 0;
  std::int64_t games_ = 0;
  Part part_ = Part::Between;
  std::optional<RecordChecker> checker_;
  std::vector<WaitingHands> waiting_;
  /// The last line was blank.
  bool gap_ = false;
  /// A blank line has come since the last line of the game.
  bool parted_ = false;
  /// One came between the game's first two hands, so another may come before the third.
  bool spaced_ = false;

  /// For the next game, with the line of its first comment and the first thing wrong with one.
  RecordHeader header_;
  bool has_header_ = false;
  std::int64_t header_line_ = 0;
  std::optional<RecordProblem> header_problem_;
};

/// Every game in UTF-8 text with any line endings.
std::vector<RecordedGame> read_records(std::string_view text, const std::optional<Rules>& rules = {});

/// The text in the standard form, as RecordReader writes it.
std::string format_records(std::string_view text, const std::optional<Rules>& rules = {});

}  // namespace sosu
