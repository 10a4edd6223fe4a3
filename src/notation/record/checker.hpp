// Checks the lines of one record by playing them in a real Game.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/record/header.hpp"
#include "notation/record/partial_game.hpp"
#include "notation/record/seating.hpp"

namespace sosu {

/// After the first error, every further line is ignored.
class RecordChecker {
 public:
  /// The rules are the header's, or else `rules`, or else the usual ones with what the game itself shows.
  RecordChecker(std::int64_t number, std::int64_t line, RecordHeader header,
                const std::optional<Rules>& rules);

  void add_hand(std::int64_t line, const WrittenHand& hand);
  /// `label` may have a turn number before it. Both texts have been through fold_width().
  void add_turn(std::int64_t line, std::string_view label, std::string_view move);
  /// A hand as it is said to be after the latest turn. True if that tells something new.
  bool restate(std::int64_t line, Seat seat, const WrittenCards& hand);
  void call_time(std::int64_t line);
  void fail(std::int64_t line, RecordProblem problem);
  void finish();

  const Seating& seating() const { return seating_; }
  /// Complete after finish().
  RecordedGame& recorded() { return recorded_; }
  const RecordedGame& recorded() const { return recorded_; }
  bool failed() const { return !recorded_.valid(); }
  bool needs_rules_comment() const { return !rules_in_comment_ && recorded_.rules != usual_record_rules(); }
  /// No turn can follow.
  bool over() const { return game_ && game().over() && !may_play_on(); }
  bool numbers_turns() const { return numbered_; }
  /// Whether the next turn may bring a name that no line has given.
  bool awaits_name() const;
  /// Whether the player to act may hold these cards, and may lay them now.
  bool could_play(const WrittenMove& written) const;
  /// By how many cards a hand differs from what the seat is known to hold. Needs a turn and no error.
  int distance(Seat seat, const WrittenCards& hand) const;

 private:
  using Problem = std::optional<RecordProblem>;

  const Game& game() const { return game_->game(); }
  bool started();
  void take_rules_from(const WrittenMove& first);
  bool may_play_on() const;
  bool replay_so_far();
  bool mend(Seat seat, const std::function<bool()>& fits);
  bool enlarge_fouls(Seat seat, const std::function<bool()>& fits);
  void warn(RecordProblem warning);
  void warn_of_unseen(std::int64_t line);

  Problem check_either_way_up(Seat seat, WrittenMove& written);
  Problem check_turn_in_the_dark(Seat seat, WrittenMove& written);
  Problem check_turn(Seat seat, WrittenMove& written);
  Problem check_draw(Seat seat, Card card);
  Problem check_action(Seat seat, WrittenMove& written);
  void size_unseen_foul(Seat seat, RecordedMove& move) const;
  Problem check_penalty(Seat seat, RecordedMove& move, const PartialGame::Step& step, const Field& field);
  Problem check_marks(Seat seat, WrittenMove& written, PlayKind kind, bool was_reversed);
  Problem respell(Seat seat, WrittenMove& written) const;
  Problem note_stock(Game::StockFit fit, std::span<const Card> cards);
  RecordProblem explain_rejection(Seat seat, const RecordedMove& move, Reason reason) const;
  std::string line_text(Seat seat, const RecordedMove& move) const;
  std::string name_of(Seat seat) const;

  bool rules_in_comment_;
  RecordHeader header_;
  Seating seating_;
  std::optional<PartialGame> game_;
  RecordedGame recorded_;
  std::int64_t line_ = 0;
  /// The latest turn had a number.
  bool numbered_ = false;
  /// The game opens with `[R]A729`, which may mark that revolution or one in force before it.
  bool may_start_reversed_ = false;
  /// Turns replayed in the search for sizes that fit.
  std::size_t effort_ = 0;
};

}  // namespace sosu
