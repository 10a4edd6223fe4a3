#include "service/room_directory.hpp"

#include <algorithm>

#include "service/keys.hpp"
#include "service/room_update.hpp"

namespace sosu {
namespace {

constexpr std::size_t kLobbySize = 50;

ProtocolError too_many_rooms() {
  return {"busy", "the server has as many tables as it can hold"};
}

}  // namespace

std::shared_ptr<LiveRoom> RoomDirectory::loaded(const std::string& key) const {
  const auto found = rooms_.find(key);
  return found == rooms_.end() ? nullptr : found->second;
}

Result<RoomProgress, ProtocolError> RoomDirectory::read(const std::string& key) {
  const auto journal = context_.host.load(key);
  if (!journal && journal.error() == LoadFailure::Missing) return unknown_table();
  auto progress = journal ? restore_room(*journal, context_.host) : std::nullopt;
  if (progress) return std::move(*progress);
  if (journal) context_.host.report_damage(key);
  return ProtocolError{"storage", "the stored table cannot be read"};
}

RoomDirectory::Found RoomDirectory::find(const std::string& key) {
  if (auto room = loaded(key)) return room;
  if (size() >= context_.limits.rooms) return too_many_rooms();
  auto progress = read(key);
  if (!progress) return progress.error();
  auto room = keep(key, *std::move(progress));
  room->settle();
  return room;
}

RoomDirectory::Found RoomDirectory::create(bool shared) {
  if (size() >= context_.limits.rooms) return too_many_rooms();
  for (;;) {
    const std::string key = shared ? new_room_code(context_.host) : new_private_key(context_.host);
    if (loaded(key)) continue;
    const auto journal = context_.host.load(key);
    if (journal) continue;
    if (journal.error() != LoadFailure::Missing)
      return ProtocolError{"storage", "the server cannot read its disk"};
    // The list of a room's games outlives the room, and must not pass to a new one.
    const auto games = load_replays(context_.host, key);
    if (!games && games.error() == LoadFailure::Missing) return keep(key, {});
  }
}

std::shared_ptr<LiveRoom> RoomDirectory::keep(const std::string& key, RoomProgress progress) {
  return rooms_[key] = std::make_shared<LiveRoom>(context_, key, std::move(progress),
                                                  [this, key] { rooms_.erase(key); });
}

void RoomDirectory::expire(const std::string& key) {
  // An empty stand-in makes anyone who asks for the table meanwhile wait until it is gone.
  auto room = loaded(key);
  if (!room) room = keep(key, {});
  if (!room->saving() && room->audience().all().empty()) room->erase(std::nullopt);
}

std::vector<RoomView> RoomDirectory::lobby() const {
  std::vector<RoomView> open;
  std::vector<RoomView> full;
  for (const auto& [key, live] : rooms_) {
    const Room& room = live->room();
    const Audience& audience = live->audience();
    if (!room.shared() || !room.options->listed || audience.spectators() == audience.all().size()) continue;
    std::vector<RoomView>& list = !live->playing() && room.first_open() ? open : full;
    if (list.size() < kLobbySize) list.push_back(audience.room_view());
  }
  for (RoomView& view : full) {
    if (open.size() < kLobbySize) open.push_back(std::move(view));
  }
  return open;
}

}  // namespace sosu
