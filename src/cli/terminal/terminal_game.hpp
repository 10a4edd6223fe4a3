// One game between the person at the terminal, in seat 0, and bots.
#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "bots/arena/contestant.hpp"
#include "cli/terminal/line_editor.hpp"
#include "cli/terminal/narrator.hpp"
#include "table/table.hpp"

namespace sosu::cli {

std::vector<std::string> seat_names(const TableSettings& settings);

class TerminalGame {
 public:
  static constexpr Seat kPerson = 0;

  /// `bots` are by seat, with null for the person.
  TerminalGame(Table& table, const std::vector<std::shared_ptr<Contestant>>& bots, LineEditor& editor,
               Language language);

  /// Plays to the end. False if the person quit first, or interrupted().
  bool run();

 private:
  Millis now() const;
  LineEditor::Deadline deadline() const;
  bool study_hand();
  bool ask_person();
  void move_bot(const BotTurn& turn);
  void show_hint() const;
  void act(Seat seat, const Action& action);

  Table& table_;
  const std::vector<std::shared_ptr<Contestant>>& bots_;
  LineEditor& editor_;
  Language language_;
  Narrator narrator_;
  std::chrono::steady_clock::time_point dealt_ = std::chrono::steady_clock::now();
  bool board_is_current_ = false;
};

}  // namespace sosu::cli
