#include "service/room.hpp"

#include <algorithm>

#include "service/keys.hpp"

namespace sosu {

std::optional<Seat> Room::first_open() const {
  for (Seat seat = 0; seat < settings.players(); ++seat) {
    if (open(seat)) return seat;
  }
  return std::nullopt;
}

std::vector<Seat> Room::held_by(const std::string& holder) const {
  std::vector<Seat> held;
  for (Seat seat = 0; seat < settings.players(); ++seat) {
    if (!holder.empty() && seats[seat].holder == holder) held.push_back(seat);
  }
  return held;
}

void Room::vacate(Seat seat) {
  seats[seat].holder.clear();
  seats[seat].wants_rematch = false;
  // The name stays for as long as the game that it played in is on the table.
  if (!deal) settings.seats[seat].name.clear();
  for (Seat heir = 0; heir < settings.players() && seats[owner].holder.empty(); ++heir) {
    if (!seats[heir].holder.empty()) owner = heir;
  }
}

void Room::return_to_waiting() {
  deal.reset();
  quick = false;
  played = 0;
  for (Seat seat = 0; seat < settings.players(); ++seat) {
    seats[seat] = {.holder = seats[seat].holder};
    if (open(seat)) settings.seats[seat].name.clear();
  }
}

bool Room::reseat(TableSettings next) {
  Room moved = *this;
  moved.settings = std::move(next);
  moved.seats.assign(moved.settings.seats.size(), {});
  for (Seat from = 0; from < settings.players(); ++from) {
    if (seats[from].holder.empty()) continue;
    const auto to = moved.first_open();
    if (!to) return false;
    moved.seats[*to].holder = seats[from].holder;
    moved.settings.seats[*to].name = settings.seats[from].name;
    if (from == owner) moved.owner = *to;
  }
  moved.return_to_waiting();
  *this = std::move(moved);
  return true;
}

void Room::deal_next(Host& host, const Table* finished) {
  const std::vector<int> score = match_score(*this, finished);
  const bool new_match = !shared() || match_over(*this, finished);
  played = new_match ? 0 : games_played(*this, finished);
  for (Seat seat = 0; seat < settings.players(); ++seat) {
    seats[seat].wins = new_match ? 0 : score[seat];
    seats[seat].wants_rematch = false;
  }

  ++game;
  deal = Deal{.secret = host.secret()};
  if (!shared()) return;
  deal->replay = new_replay_id(host);
  if (finished != nullptr) {
    deal->first = options->first == FirstMove::Loser ? finished->game().position().end->ranking.back()
                                                     : (finished->start().first + 1) % settings.players();
  }
}

/// The cards go with the first move and not with the seat, so that a secret is one deal at every table.
static Game deal_fixture(const Rules& rules, Seat first, Random random) {
  const Position dealt = deal(rules, 2, random, 0);
  Setup setup{.hands = {hand_of(dealt.players[first].hand), hand_of(dealt.players[1 - first].hand)},
              .turn = first};
  for (const auto& place : dealt.stock) setup.stock.push_back(place.card);
  Position start = *set_up(rules, setup, random);
  return {rules, std::move(start), std::move(random)};
}

static std::optional<Table> deal_game(const Room& room, const Host& host) {
  const Deal& deal = *room.deal;
  const Rules& rules = room.settings.rules;
  Random random = room.seed ? Random(*room.seed + room.game - 1) : host.generator(deal.secret);
  // A given seed goes to the deal untouched, so that it deals what it does at the terminal.
  const std::uint64_t bot_seed = room.seed ? mix(*room.seed) + room.game : random.next();
  if (room.fixture)
    return Table(room.settings, deal_fixture(rules, deal.first.value_or(0), random), bot_seed);
  if (deal.takeover) return take_over(*deal.takeover, room.settings, random, bot_seed);
  if (!deal.start) {
    return Table(room.settings, Game::dealt(rules, room.settings.players(), random, deal.first), bot_seed);
  }
  auto position = set_up(rules, *deal.start, random);
  if (!position) return std::nullopt;
  return Table(room.settings, Game(rules, *std::move(position), random), bot_seed);
}

std::optional<Table> deal_table(const Room& room, const Host& host) {
  std::optional<Table> table = deal_game(room, host);
  if (table && !room.shared() && room.settings.people() > 1) table->study_in_turn();
  return table;
}

bool make_move(Table& table, const JournalLine& move) {
  if (move.action) return static_cast<bool>(table.act(move.seat, *move.action, move.at));
  table.ready(move.seat, move.at);
  return true;
}

std::optional<Seat> game_winner(const Room& room, const Table& table) {
  const Ended& end = *table.game().position().end;
  if (room.shared() && room.options->timed_draws && end.reason == EndReason::Time) return std::nullopt;
  return end.ranking.front();
}

std::vector<int> match_score(const Room& room, const Table* table) {
  std::vector<int> score;
  score.reserve(room.seats.size());
  for (const RoomSeat& seat : room.seats) score.push_back(seat.wins);
  if (table == nullptr || !table->game().over()) return score;
  if (const auto winner = game_winner(room, *table)) ++score[*winner];
  return score;
}

int games_played(const Room& room, const Table* table) {
  return room.played + (table != nullptr && table->game().over() ? 1 : 0);
}

bool match_over(const Room& room, const Table* table) {
  if (!room.shared() || room.fixture) return false;
  const RoomOptions& options = *room.options;
  if (games_played(room, table) >= (options.games > 0 ? options.games : kMostMatchGames)) return true;
  const std::vector<int> score = match_score(room, table);
  return options.games == 0 && *std::max_element(score.begin(), score.end()) >= options.wins;
}

std::optional<Seat> match_winner(const Room& room, const Table* table) {
  const std::vector<int> score = match_score(room, table);
  const auto best = std::max_element(score.begin(), score.end());
  if (!match_over(room, table) || std::count(score.begin(), score.end(), *best) > 1) return std::nullopt;
  return static_cast<Seat>(best - score.begin());
}

}  // namespace sosu
