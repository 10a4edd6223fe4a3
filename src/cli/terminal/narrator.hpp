// Puts a seat's view and events into words, for the terminal game.
#pragma once

#include <string>
#include <vector>

#include "bots/analysis.hpp"
#include "cli/language.hpp"
#include "rules/seat_view.hpp"
#include "table/table.hpp"

namespace sosu::cli {

class Narrator {
 public:
  /// `names` are by seat.
  Narrator(std::vector<std::string> names, Language language);

  std::string opening(const SeatView& view, const TableSettings& settings) const;
  /// `before` is the view before the action that caused the event.
  std::string event(const Event& event, const SeatView& before) const;
  /// The counts, the clocks, the field and the hand.
  std::string board(const SeatView& view, const ClockReading& clock) const;
  /// "487, then KKJ, then 625 = 5^4".
  std::string hint(const Candidate& best) const;
  std::string help(const TableSettings& settings) const;

 private:
  std::string line(Seat seat, const std::string& text) const;
  std::string played(const Played& event, const SeatView& before) const;
  std::string fouled(const Fouled& event, const SeatView& before) const;
  std::string ended(const Ended& event, Seat viewer) const;
  std::string counts(const SeatView& view) const;
  std::string field(const SeatView& view) const;
  std::string clocks(const ClockReading& clock, Seat viewer) const;
  /// The cards if the viewer saw them, and otherwise how many.
  std::string cards_or_count(const Cards& cards) const;

  std::vector<std::string> names_;
  Language language_;
};

/// "weak" or "よわい"; the name itself for any other bot.
std::string bot_label(std::string_view name, Language language);

}  // namespace sosu::cli
