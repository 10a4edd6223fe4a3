#include "cli/terminal/terminal_game.hpp"

#include "bots/arena/arena_game.hpp"
#include "cli/arena/match_report.hpp"
#include "cli/interruption.hpp"
#include "cli/output.hpp"
#include "cli/terminal/move_prompt.hpp"
#include "cli/wording.hpp"
#include "study/learning/hint.hpp"

namespace sosu::cli {

std::vector<std::string> seat_names(const TableSettings& settings) {
  std::vector<std::string> names;
  names.reserve(settings.seats.size());
  for (const SeatSettings& seat : settings.seats) names.push_back(seat.name);
  return names;
}

TerminalGame::TerminalGame(Table& table, const std::vector<std::shared_ptr<Contestant>>& bots,
                           LineEditor& editor, Language language)
    : table_(table),
      bots_(bots),
      editor_(editor),
      language_(language),
      narrator_(seat_names(table.settings()), language) {}

bool TerminalGame::run() {
  print_line(narrator_.opening(table_.game().view(kPerson), table_.settings()));
  if (table_.studying(now()) && !study_hand()) return false;
  while (!table_.game().over()) {
    if (interrupted()) return false;
    if (const auto forced = table_.overdue(now())) {
      act(forced->seat, forced->action);
    } else if (const auto turn = table_.bot_turn()) {
      move_bot(*turn);
    } else if (!ask_person()) {
      return false;
    }
  }
  for (Seat seat = 0; seat < table_.game().players(); ++seat) {
    if (bots_[seat]) bots_[seat]->game_over(table_.game().view(seat), table_.history(seat));
  }
  return true;
}

Millis TerminalGame::now() const {
  return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - dealt_)
      .count();
}

LineEditor::Deadline TerminalGame::deadline() const {
  const auto next = table_.next_deadline(now());
  return next ? LineEditor::Deadline(dealt_ + std::chrono::milliseconds(*next)) : std::nullopt;
}

bool TerminalGame::study_hand() {
  print_line(narrator_.board(table_.game().view(kPerson), table_.clock(now())));
  const TypedLine line = editor_.read(
      say(language_, {"Study your hand, and press Enter to start> ", "手札を見て、準備ができたら Enter> "}),
      deadline());
  table_.ready(kPerson, now());
  return line.status != TypedLine::Status::Closed;
}

bool TerminalGame::ask_person() {
  const SeatView view = table_.game().view(kPerson);
  if (!board_is_current_) print_line(narrator_.board(view, table_.clock(now())));
  board_is_current_ = true;
  const Request request = MovePrompt(editor_, view, table_.settings().assist, deadline(), language_).ask();
  switch (request.kind) {
    case Request::Kind::Nothing: break;
    case Request::Kind::Act: act(kPerson, request.action); break;
    case Request::Kind::Help: print_line(narrator_.help(table_.settings())); [[fallthrough]];
    case Request::Kind::ShowBoard: board_is_current_ = false; break;
    case Request::Kind::Hint: show_hint(); break;
    case Request::Kind::Quit: return false;
  }
  return true;
}

void TerminalGame::move_bot(const BotTurn& turn) {
  const auto choice =
      bots_[turn.view.seat]->choose(turn.view, turn.history, static_cast<std::uint32_t>(turn.seed));
  // It was cut short, so this is not the move that it would make.
  if (interrupted()) return;
  Game trial = table_.game();
  if (const auto tried = try_action(trial, choice); !tried) {
    print_error(describe(tried.error(), language_));
    return act(turn.view.seat, leave_for(tried.error().kind));
  }
  const Action& action = *choice;
  // With nobody left to follow it, the rest of the game need not wait.
  if (turn.view.players[kPerson].standing == Standing::Playing) {
    sleep_until(dealt_ + std::chrono::milliseconds(table_.bot_due(action)));
  }
  act(turn.view.seat, action);
}

void TerminalGame::show_hint() const {
  if (!table_.settings().assist) {
    return print_notice(say(language_, {"Hints need assist: start with --assist.",
                                        "ヒントは --assist を付けて始めると使えます。"}));
  }
  const Candidate best = study::hint(*Analyst::make({"strong"}), table_.game().view(kPerson),
                                     table_.history(kPerson), interrupted);
  if (!interrupted()) print_line(narrator_.hint(best));
}

void TerminalGame::act(Seat seat, const Action& action) {
  const SeatView before = table_.game().view(kPerson);
  const auto events = table_.act(seat, action, now());
  if (!events) return print_notice(describe(events.error(), language_));
  for (const Event& event : *events) print_line(narrator_.event(seen_by(kPerson, event), before));
  flush_output();
  board_is_current_ = false;
}

}  // namespace sosu::cli
