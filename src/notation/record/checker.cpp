#include "notation/record/checker.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "notation/plain_text.hpp"
#include "notation/record/opening.hpp"
#include "notation/record/replay.hpp"
#include "notation/typed_play.hpp"

namespace sosu {
namespace {

using ProblemKind = RecordProblem::Kind;

}  // namespace

RecordChecker::RecordChecker(std::int64_t number, std::int64_t line, RecordHeader header,
                             const std::optional<Rules>& rules)
    : rules_in_comment_(header.rules), header_(std::move(header)), recorded_{.number = number, .line = line} {
  if (!header_.rules) header_.rules = rules;
  recorded_.rules = header_.rules.value_or(usual_record_rules());
}

void RecordChecker::add_hand(std::int64_t line, const WrittenHand& hand) {
  if (seating_.size() == kMaxPlayers)
    return fail(line, {.kind = ProblemKind::PlayerCount, .found = kMaxPlayers + 1});
  for (const Seating::Place& place : seating_.places()) {
    if (same_label(place.label, hand.label))
      return fail(line, {.kind = ProblemKind::RepeatedName, .name = printable(hand.label)});
  }
  seating_.add(line, hand);
}

void RecordChecker::add_turn(std::int64_t line, std::string_view label, std::string_view move) {
  if (failed()) return;
  auto written = read_move(move);
  if (!game_) {
    seating_.open_with(label, written ? written->move : RecordedMove{});
    const bool stated = header_.rules || (header_.setup && header_.setup->reversed);
    if (written && !stated) assumptions_.open_with(*written, recorded_.rules);
  }
  if (!started()) return;
  const GameSoFar so_far{*game_, recorded_, seating_, line};
  if (may_play_on()) {
    recorded_.rules.stalemate = recorded_.start.rules.stalemate = false;
    so_far.replay();
    so_far.warn({.kind = ProblemKind::PastStalemate});
  }
  const std::optional<Seat> seat = seating_.claim(label, game().to_act());
  if (!seat) {
    RecordProblem problem{.kind = ProblemKind::UnknownName, .text = printable(label)};
    if (written && !over()) problem.fix = so_far.line_text(game().to_act(), written->move);
    return fail(line, std::move(problem));
  }
  if (!written) {
    RecordProblem problem = written.error();
    if (!problem.fix.empty()) problem.fix = so_far.name_of(*seat) + ':' + problem.fix;
    return fail(line, std::move(problem));
  }
  numbered_ = !same_label(label, seating_.label(*seat));
  Problem problem = assumptions_.check(so_far, *seat, *written);
  if (problem) return fail(line, std::move(*problem));
  if (written->move.unseen_foul()) warn_of_unseen(line);
  recorded_.turns.push_back({line, *seat, std::move(written->move)});
}

bool RecordChecker::restate(std::int64_t line, Seat seat, const WrittenCards& hand) {
  if (failed() || !hand.counted) return false;
  const GameSoFar so_far{*game_, recorded_, seating_, line};
  const ShownHand shown{seat, Hand(hand.cards)};
  const RecordSight before = game_->sight();
  const bool agrees =
      before.knows(seat)
          ? distance(seat, hand) == 0
          : game_->show(shown) || assumptions_.mend(so_far, seat, [&] { return game_->show(shown); });
  if (!agrees) {
    fail(line, {.kind = ProblemKind::WrongHand,
                .name = so_far.name_of(seat),
                .text = to_string(hand.cards),
                .cards = before.hands[seat].cards()});
  }
  if (!agrees || (before.counts(seat) && before.hands[seat] == game_->hand(seat))) return false;
  recorded_.turns.back().shown.push_back(shown);
  return true;
}

void RecordChecker::call_time(std::int64_t line) {
  if (!started() || game().over()) return;
  const RecordedTurn turn{line, game().to_act(), {.action = CallTime{}}};
  if (game_->act(turn.seat, turn.move)) recorded_.turns.push_back(turn);
}

void RecordChecker::fail(std::int64_t line, RecordProblem problem) {
  if (failed()) return;
  if (problem.line == 0) problem.line = line;
  recorded_.error = std::move(problem);
}

void RecordChecker::finish() {
  const bool valid = started();
  for (const Seating::Place& place : seating_.places()) {
    const auto alias = std::find_if(header_.aliases.begin(), header_.aliases.end(),
                                    [&](const auto& entry) { return same_label(place.label, entry.label); });
    recorded_.names.push_back(alias == header_.aliases.end() ? place.label : alias->name);
  }
  recorded_.rules_evident = !header_.rules && recorded_.rules != usual_record_rules();
  if (!valid) return;
  const Position& position = game().position();
  // A game that is stopped goes to the smallest hand, which takes counting them.
  if (position.end_reason == EndReason::LastPlayer || game_->sight().uncounted == 0)
    recorded_.end = position.end;
  if (recorded_.end) {
    recorded_.winner = position.end->ranking.front();
  } else if (!position.finished.empty()) {
    recorded_.winner = position.finished[0];
  }
  if (game_->blurred()) fill_in(recorded_);
}

std::optional<Rules> RecordChecker::unwritten_rules() const {
  if (rules_in_comment_) return std::nullopt;
  // A wrong game is copied as it stands, so it shows again whatever it showed.
  if (failed()) return header_.rules;
  return recorded_.rules == usual_record_rules() ? std::nullopt : std::optional(recorded_.rules);
}

bool RecordChecker::awaits_name() const {
  if (game_) return seating_.awaits_name(game().to_act());
  return seating_.size() == 1 || (seating_.size() > 1 && seating_.awaits_name(0));
}

bool RecordChecker::could_play(const WrittenMove& written) const {
  const Play* play = written.move.as<Play>();
  if (play == nullptr) return written.move.action.has_value();
  const auto fits = [&](const Hand& hand, const Field& field) {
    const auto readings = read_typed_play(written.play_text, hand, field, recorded_.rules);
    return readings && judge(readings->front(), field, recorded_.rules, hand).ruling != Ruling::Rejected &&
           readings->front().cards().count(Card::Joker) <= play->cards().count(Card::Joker);
  };
  if (game_) return fits(game_->possible(game().to_act()), game().field());
  const auto& places = seating_.places();
  return places.size() == 1 || std::any_of(places.begin(), places.end(), [&](const Seating::Place& place) {
           const Hand hand(place.cards);
           return !place.counted || hand.count(Card::Hidden) > 0 || fits(hand, {});
         });
}

int RecordChecker::distance(Seat seat, const WrittenCards& hand) const {
  if (!hand.counted) return 0;
  const RecordSight sight = game_->sight();
  const Hand said(hand.cards);
  Hand held = sight.hands[seat];
  const int sizes = sight.counts(seat) ? std::abs(held.size() - said.size()) : 0;
  held.remove(Card::Hidden, held.count(Card::Hidden));
  return std::max(sizes, (held - said).size() - said.count(Card::Hidden));
}

/// Sets the game up, now that every hand is in. False if there is an error.
bool RecordChecker::started() {
  if (failed() || game_) return !failed();
  if (Problem problem = open_game(seating_, header_, recorded_)) {
    fail(recorded_.line, std::move(*problem));
    return false;
  }
  recorded_.turns.reserve(16);
  game_.emplace(recorded_);
  for (Seat seat = 0; seat < seating_.size() && game_->blurred(); ++seat) {
    if (Hand(recorded_.dealt[seat]).count(Card::Hidden) > 0) warn_of_unseen(seating_.places()[seat].line);
  }
  return true;
}

/// Online tables know no stalemate.
bool RecordChecker::may_play_on() const {
  return !header_.rules && game().position().end_reason == EndReason::Stalemate;
}

void RecordChecker::warn_of_unseen(std::int64_t line) {
  const auto is_said = [](const RecordProblem& warning) { return warning.kind == ProblemKind::UnseenCards; };
  if (std::none_of(recorded_.warnings.begin(), recorded_.warnings.end(), is_said))
    recorded_.warnings.push_back({.kind = ProblemKind::UnseenCards, .line = line});
}

}  // namespace sosu
