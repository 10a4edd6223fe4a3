#include "service/room_update.hpp"

#include <algorithm>

namespace sosu {
namespace {

constexpr std::size_t kMostListedReplays = 200;

std::string replay_list_key(const std::string& code) {
  return code + "/games";
}

Keeping keeping_after(const RoomProgress& before, const RoomUpdate& update) {
  const Room& next = update.room ? *update.room : before.room;
  // Its event erases it, once it has the result.
  if (next.fixture) return Keeping::InProgress;
  if (!next.deal) return next.game == 0 ? Keeping::Unplayed : Keeping::Finished;
  const bool fresh = update.begins_journal(before.room);
  const bool match = next.shared() && (next.options->wins > 1 || next.options->games > 1);
  if (update.ends || (!fresh && !before.playing())) return match ? Keeping::InProgress : Keeping::Finished;
  const auto by_person = [&](const JournalLine& line) {
    return line.action && next.settings.seats[line.seat].human();
  };
  const bool played = next.game > 1 || (update.move && by_person(*update.move)) ||
                      (!fresh && std::any_of(before.moves.begin(), before.moves.end(), by_person));
  return played ? Keeping::InProgress : Keeping::Unplayed;
}

}  // namespace

JournalChange journal_change(const std::string& key, const RoomProgress& before, const RoomUpdate& update) {
  JournalChange change{.key = key,
                       .erase = update.begins_journal(before.room),
                       .first_move = before.moves.size(),
                       .keeping = keeping_after(before, update)};
  if (update.room) change.head = store_head(*update.room);
  if (update.move) change.moves.push_back(store_move(*update.move));
  return change;
}

std::vector<JournalChange> replay_changes(Host& host, const std::string& code, const RoomProgress& game,
                                          const std::optional<JournalLine>& last) {
  const std::string& id = game.room.deal->replay;
  if (id.empty()) return {};
  Room finished = game.room;
  finished.seats.assign(finished.seats.size(), {});
  for (auto& seat : finished.settings.seats) seat.repertoire.clear();
  std::vector<JournalChange> changes{{.key = id, .head = store_head(finished), .keeping = Keeping::Lasting}};
  for (const JournalLine& line : game.moves) changes.front().moves.push_back(store_move(line));
  if (last) changes.front().moves.push_back(store_move(*last));
  // An event lists its games itself, when they may be seen.
  if (game.room.fixture) return changes;

  auto listed = load_replays(host, code);
  // A list that cannot be read is left for the host to rescue.
  if (!listed && listed.error() == LoadFailure::Unreadable) return changes;
  std::vector<std::string> replays = listed ? *std::move(listed) : std::vector<std::string>{};
  if (replays.size() == kMostListedReplays) replays.erase(replays.begin());
  replays.push_back(id);
  changes.push_back(
      {.key = replay_list_key(code), .head = store_replays(replays), .keeping = Keeping::Lasting});
  return changes;
}

Result<std::vector<std::string>, LoadFailure> load_replays(Host& host, const std::string& code) {
  const auto journal = host.load(replay_list_key(code));
  if (!journal) return journal.error();
  const JsonReader head = JsonReader::parse(journal->head);
  head["version"].integer(1, kStoredVersion);
  std::vector<std::string> replays;
  for (const JsonReader& id : head["replays"].items(kMostListedReplays)) replays.push_back(id.text());
  if (!head.error()) return replays;
  host.report_damage(replay_list_key(code));
  return LoadFailure::Unreadable;
}

}  // namespace sosu
