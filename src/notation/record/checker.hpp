// Checks the lines of one record by playing them in a real Game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/record/header.hpp"
#include "notation/record/recorded_game.hpp"

namespace sosu {

/// After the first error, every further line is ignored.
class RecordChecker {
 public:
  /// The header has rules.
  RecordChecker(std::int64_t number, std::int64_t line, RecordHeader header);

  void add_hand(std::int64_t line, std::string_view label, const Cards& cards);
  /// `label` may have a turn number before it. Both texts have been through fold_width().
  void add_turn(std::int64_t line, std::string_view label, std::string_view move);
  void call_time(std::int64_t line);
  void fail(std::int64_t line, RecordProblem problem);

  std::optional<Seat> seat_of(std::string_view label) const;
  int players() const { return static_cast<int>(labels_.size()); }
  const std::string& first_label() const { return labels_.front(); }
  bool failed() const { return !recorded_.valid(); }
  bool over() const { return game_ && game_->over(); }
  /// The turn just added, in the standard form.
  std::string last_line() const;

  [[nodiscard]] RecordedGame finish() &&;

 private:
  using Problem = std::optional<RecordProblem>;

  bool started();
  Problem check_hands() const;
  Problem check_turn(Seat seat, WrittenMove& written);
  Problem check_draw(Seat seat, Card card);
  Problem check_action(Seat seat, WrittenMove& written);
  Problem check_penalty(Seat seat, RecordedMove& move, const Events& events, const Field& field);
  Problem check_marks(Seat seat, WrittenMove& written, PlayKind kind, bool was_reversed);
  Problem respell(Seat seat, WrittenMove& written) const;
  Problem note_stock(Game::StockFit fit, std::span<const Card> cards);
  RecordProblem explain_rejection(Seat seat, const RecordedMove& move, Reason reason) const;
  std::string line_text(Seat seat, const RecordedMove& move) const;
  std::string name_of(Seat seat) const;

  RecordHeader header_;
  std::vector<std::string> labels_;
  std::vector<Hand> hands_;
  std::vector<std::int64_t> hand_lines_;
  std::optional<Game> game_;
  RecordedGame recorded_;
  std::int64_t line_ = 0;
};

}  // namespace sosu
