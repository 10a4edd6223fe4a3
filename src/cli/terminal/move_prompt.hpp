// Asks the person at the terminal for one action, with whatever follow-up questions it needs.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/language.hpp"
#include "cli/terminal/line_editor.hpp"
#include "rules/seat_view.hpp"

namespace sosu::cli {

/// What one line asked for.
struct Request {
  enum class Kind { Nothing, Act, ShowBoard, Help, Hint, Quit };

  Kind kind = Kind::Nothing;
  /// For Act: an action that the game will not reject as a play.
  Action action;
};

class MovePrompt {
 public:
  MovePrompt(LineEditor& editor, const SeatView& view, bool assist, LineEditor::Deadline deadline,
             Language language)
      : editor_(editor), view_(view), assist_(assist), deadline_(deadline), language_(language) {}

  /// Nothing if the time ran out, or after it has explained a mistake.
  Request ask();

 private:
  /// Folded to lower-case ASCII where possible. Nothing if the time ran out or the input ended.
  std::optional<std::string> answer(const std::string& prompt);
  std::optional<Action> discard_from(const std::string& text) const;
  std::optional<Action> play_from(const std::string& text);
  std::optional<Play> choose_reading(const std::vector<Play>& readings);
  bool ask_for_jokers(Play& play);

  LineEditor& editor_;
  const SeatView& view_;
  bool assist_;
  LineEditor::Deadline deadline_;
  Language language_;
  bool closed_ = false;
};

/// Whether a typed answer means yes.
bool means_yes(std::string_view typed);

/// Explains a mistake that changed nothing.
void print_notice(const std::string& text);

}  // namespace sosu::cli
