#include "notation/record/writer.hpp"

#include <algorithm>
#include <vector>

#include "notation/record/header.hpp"
#include "notation/record/move.hpp"
#include "support/overloaded.hpp"

namespace sosu {
namespace {

/// Nothing if a deal could have given this position.
std::optional<Setup> setup_behind(const Position& start, const Rules& rules) {
  const int players = static_cast<int>(start.players.size());
  Setup setup;
  if (!start.trick.empty()) setup.field = start.trick.back().play.number;
  if (start.reversed != rules.start_reversed) setup.reversed = start.reversed;
  const bool dealt = !check_table(rules, players) &&
                     std::all_of(start.players.begin(), start.players.end(), [&](const Player& player) {
                       return player.cards() == rules.hand_size(players);
                     });
  if (dealt && !setup.field && !setup.reversed) return std::nullopt;
  return setup;
}

struct SeatMove {
  Seat seat;
  RecordedMove move;
};

std::vector<SeatMove> moves_in(std::span<const Event> events) {
  std::vector<SeatMove> moves;
  // A draw shares its line with what the same seat does next.
  const auto act = [&](Seat seat, Action action) -> RecordedMove& {
    if (moves.empty() || moves.back().seat != seat || moves.back().move.action) moves.push_back({seat});
    moves.back().move.action = std::move(action);
    return moves.back().move;
  };
  for (const Event& event : events) {
    std::visit(Overloaded{
                   [&](const Drew& drew) {
                     moves.push_back({drew.seat, {drew.card}});
                   },
                   [&](const Passed& passed) { act(passed.seat, Pass{passed.timed_out}); },
                   [&](const Played& played) { act(played.seat, played.play).tag = played.kind; },
                   [&](const Fouled& fouled) { act(fouled.seat, fouled.play).penalty = fouled.penalty; },
                   [&](const Discarded& discarded) { act(discarded.seat, Discard{discarded.cards}); },
                   [&](const Left& left) {
                     // The line that fills the hand says all there is to say.
                     if (left.reason != LeaveReason::HandLimit) act(left.seat, Leave{left.reason});
                   },
                   [&](const WentOut&) {
                     if (!moves.empty()) moves.back().move.went_out = true;
                   },
                   [](const auto&) {},
               },
               event);
  }
  return moves;
}

}  // namespace

std::string write_record(const Rules& rules, std::span<const std::string> names, const Position& start,
                         std::span<const Event> events) {
  const std::size_t players = start.players.size();
  const auto first = static_cast<std::size_t>(start.turn);
  std::vector<std::string> ordered_names(names.begin(), names.end());
  ordered_names.resize(players);
  std::rotate(ordered_names.begin(), ordered_names.begin() + start.turn, ordered_names.end());

  RecordHeader header{rules, setup_behind(start, rules)};
  const std::vector<std::string> labels = choose_labels(ordered_names, header);

  std::string text = to_string(header);
  for (std::size_t i = 0; i < players; ++i) {
    text += labels[i] + ":(" + to_string(hand_of(start.players[(first + i) % players].hand)) + ")\n";
  }
  for (const auto& [seat, move] : moves_in(events)) {
    text += labels[(seat + players - first) % players] + ':' + to_string(move) + '\n';
  }
  const Ended* ended = events.empty() ? nullptr : std::get_if<Ended>(&events.back());
  if (ended != nullptr && ended->reason == EndReason::Time) text.append(kTimeUpComment).push_back('\n');
  return text;
}

std::string write_record(const RecordedGame& recorded) {
  RecordHeader header{recorded.rules, setup_behind(recorded.start, recorded.rules)};
  const std::vector<std::string> labels = choose_labels(recorded.names, header);
  std::string text = to_string(header);
  for (std::size_t seat = 0; seat < labels.size(); ++seat) {
    text += hand_line(labels[seat], Hand(recorded.dealt[seat]).cards()) + '\n';
  }
  auto comment = recorded.comments.begin();
  const auto write_comments = [&](int after) {
    for (; comment != recorded.comments.end() && comment->after <= after; ++comment)
      text += as_comment(comment->text) + '\n';
  };
  int written = 0;
  write_comments(written);
  for (const RecordedTurn& turn : recorded.turns) {
    const bool time_up = turn.move.action == Action(CallTime{});
    text += time_up ? std::string(kTimeUpComment) : labels[turn.seat] + ':' + to_string(turn.move);
    text += '\n';
    for (const auto& [seat, cards] : turn.shown) text += restated_line(labels[seat], cards) + '\n';
    write_comments(++written);
  }
  return text;
}

std::string hand_line(std::string_view label, const Cards& cards) {
  // A lone ? would leave the size open.
  return std::string(label) + ":(" + (cards == Cards{Card::Hidden} ? "1枚" : to_string(cards)) + ")";
}

std::string restated_line(std::string_view label, const Hand& cards) {
  return "残り " + hand_line(label, cards.cards());
}

}  // namespace sosu
