#include "events/tables.hpp"

#include <algorithm>

#include "service/keys.hpp"

namespace sosu::events {
namespace {

using tournament::Match;
using tournament::MatchId;

constexpr Millis kTableRetry = 2 * kSecond;
/// Another event of the same address may give up its share of bot games at any time.
constexpr Millis kBotShareRetry = kSecond;

int next_game(const Match& match) {
  return static_cast<int>(match.games.size()) + 1;
}

}  // namespace

std::string seat_holder(tournament::EntrantId entrant) {
  return "entrant " + std::to_string(entrant);
}

std::shared_ptr<void> take_share(const std::shared_ptr<Account>& account, std::size_t Account::*count) {
  ++((*account).*count);
  return {account.get(), [account, count](void*) { --((*account).*count); }};
}

void Tables::clear_leftovers() {
  if (state_.setup.real_cards) return;
  // Two rounds of the largest event.
  const auto count = static_cast<MatchId>(state_.tournament.matches.size());
  std::vector<JournalChange> changes;
  for (MatchId id = std::max(0, count - tournament::kMostEntrants); id < count; ++id) {
    const std::string key = table_key(code_, id);
    if (!state_.tournament.matches[id].open() && context_.host.load(key))
      changes.push_back({.key = key, .erase = true});
  }
  if (!changes.empty()) context_.host.save(std::move(changes), [](bool) {});
}

Room Tables::room_for(const Match& match) const {
  const EventSetup& setup = state_.setup;
  const tournament::Score score = match.score();
  Room room{
      .settings = setup.terms,
      .options = RoomOptions{.wins = std::max(1, match.length.wins),
                             .first = setup.format.loser_starts ? FirstMove::Loser : FirstMove::Alternate,
                             .games = match.length.games,
                             .timed_draws = setup.timed_draws},
      .played = static_cast<int>(match.games.size()),
      .fixture = Fixture{code_, setup.format.duplicate, state_.tournament.commentary}};
  for (const tournament::Side side : {0, 1}) {
    const tournament::Entrant& entrant = state_.tournament.entrants[match.sides[side]];
    room.settings.seats.push_back({.bot = entrant.bot, .name = entrant.name});
    room.seats.push_back(
        {.holder = entrant.bot.empty() ? seat_holder(match.sides[side]) : "", .wins = score.wins[side]});
  }
  return room;
}

void Tables::open() {
  if (state_.setup.real_cards) return;
  const auto& matches = state_.tournament.matches;
  // A reinstated match needs a new table. Whoever lingers at its old one is sent to look for that.
  std::erase_if(tables_, [&](const auto& entry) {
    LiveRoom& live = *entry.second.live;
    if (!live.retired() || !matches[entry.first].open()) return false;
    const std::vector<Attendee> attendees = live.audience().all();
    for (const Attendee& attendee : attendees) {
      context_.host.send(attendee.client, closed_message("match_over"));
      live.exit(attendee.client);
    }
    return true;
  });
  for (MatchId id = 0; id < static_cast<MatchId>(matches.size()); ++id) {
    if (!matches[id].open() || tables_.contains(id)) continue;
    const std::string key = table_key(code_, id);
    const auto journal = context_.host.load(key);
    auto progress = journal ? restore_room(*journal, context_.host) : std::nullopt;
    // A table is stored from its first deal on.
    if (!journal && journal.error() == LoadFailure::Missing) progress = RoomProgress{room_for(matches[id])};
    if (!progress || !progress->room.fixture) {
      if (journal) context_.host.report_damage(key);
      continue;
    }
    MatchTable& table = tables_[id];
    table.live = std::make_shared<LiveRoom>(context_, key, *std::move(progress), nullptr);
    if (table.live->playing() && table.live->room().settings.people() == 0) {
      table.bot_share = take_share(sponsor_, &Account::bot_games);
    }
    table.live->oversee(sponsor_, changed_);
  }
}

std::optional<Millis> Tables::deal_due(MatchTable& table, const Match& match) {
  LiveRoom& live = *table.live;
  const Room& room = live.room();
  const Millis now = context_.host.now();
  const auto since = std::exchange(table.waiting_since, std::nullopt);
  if (room.game >= next_game(match)) return std::nullopt;
  if (state_.tournament.paused) {
    table.bot_share = nullptr;
    return std::nullopt;
  }
  if (room.settings.people() == 0 && !table.bot_share) {
    if (sponsor_->bot_games >= context_.limits.bot_games_per_address) return now + kBotShareRetry;
    table.bot_share = take_share(sponsor_, &Account::bot_games);
  }

  bool eager = true;
  for (const Seat seat : {0, 1}) {
    if (!room.settings.seats[seat].human()) continue;
    if (!live.audience().connected(seat)) return std::nullopt;
    eager = eager && (live.table() == nullptr || room.seats[seat].wants_rematch);
  }
  table.waiting_since = since.value_or(now);
  return eager ? now : *table.waiting_since + context_.limits.game_break;
}

void Tables::deal(LiveRoom& live, const Match& match) {
  const tournament::Tournament& tournament = state_.tournament;
  Host& host = context_.host;
  Room room = room_for(match);
  room.game = next_game(match);
  room.deal = Deal{
      .secret = tournament.format.duplicate
                    ? host.digest(tournament.sittings[match.sitting].secret + "/" + std::to_string(room.game))
                    : host.secret(),
      .first = match.next_first(tournament.format),
      .replay = new_replay_id(host)};
  live.commit({.room = std::move(room)}, std::nullopt);
}

std::optional<Millis> Tables::tend() {
  // Its match may have been reinstated while a table was being retired.
  const auto needed_again = [this](const auto& entry) {
    return entry.second.live->retired() && state_.tournament.matches[entry.first].open();
  };
  if (std::any_of(tables_.begin(), tables_.end(), needed_again)) open();
  std::erase_if(tables_, [](const auto& entry) {
    return entry.second.live->retired() && entry.second.live->audience().all().empty();
  });
  std::optional<Millis> next;
  for (auto& [id, table] : tables_) {
    const Match& match = state_.tournament.matches[id];
    if (!match.open()) table.bot_share = nullptr;
    if (table.live->saving() || table.live->retired()) continue;
    const int step = match.open() ? next_game(match) : 0;
    auto due = match.open() ? deal_due(table, match) : Millis{0};
    if (!due) continue;
    if (table.tried == step) due = std::max(*due, table.retry_at);
    const Millis now = context_.host.now();
    if (*due > now) {
      next = std::min(next.value_or(*due), *due);
      continue;
    }
    table.tried = step;
    table.retry_at = now + kTableRetry;
    match.open() ? deal(*table.live, match) : table.live->retire();
  }
  return next;
}

std::vector<tournament::Entry> Tables::results() const {
  std::vector<tournament::Entry> results;
  for (const auto& [id, table] : tables_) {
    const LiveRoom& live = *table.live;
    const Match& match = state_.tournament.matches[id];
    if (live.table() == nullptr || live.playing() || live.room().game != next_game(match) || !match.open())
      continue;
    results.emplace_back(tournament::GamePlayed{
        id,
        {live.table()->start().first, game_winner(live.room(), *live.table()), live.room().deal->replay}});
  }
  return results;
}

std::shared_ptr<LiveRoom> Tables::room(MatchId match) const {
  const auto found = tables_.find(match);
  return found != tables_.end() && state_.tournament.matches[match].open() ? found->second.live : nullptr;
}

void Tables::unseat(tournament::EntrantId entrant) {
  const std::string holder = seat_holder(entrant);
  for (const auto& [id, table] : tables_) {
    const std::vector<Attendee> attendees = table.live->audience().all();
    for (const Attendee& attendee : attendees) {
      if (attendee.holder != holder) continue;
      context_.host.send(attendee.client, closed_message("relinked"));
      table.live->exit(attendee.client);
    }
  }
}

bool Tables::idle() const {
  return std::all_of(tables_.begin(), tables_.end(), [this](const auto& entry) {
    LiveRoom& live = *entry.second.live;
    const bool bots_go_on =
        live.room().settings.people() == 0 && (live.playing() || !state_.tournament.paused);
    return !live.saving() && !bots_go_on && live.audience().all().empty();
  });
}

}  // namespace sosu::events
