// The rooms in memory, by key. A stored room is loaded when someone asks for it, so a restart costs nothing
// for the rooms that nobody comes back to.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "service/live_room.hpp"
#include "service/refusals.hpp"

namespace sosu {

class RoomDirectory {
 public:
  using Found = Result<std::shared_ptr<LiveRoom>, ProtocolError>;

  explicit RoomDirectory(ServiceContext& context) : context_(context) {}

  std::size_t size() const { return rooms_.size(); }
  /// Null unless it is in memory.
  std::shared_ptr<LiveRoom> loaded(const std::string& key) const;
  Found find(const std::string& key);
  /// Under a new key, and empty until its first commit.
  Found create(bool shared);
  void expire(const std::string& key);

  /// A stored room or replay, which is not kept in memory.
  Result<RoomProgress, ProtocolError> read(const std::string& key);
  /// The listed rooms that have a player connected, those with an open seat first.
  std::vector<RoomView> lobby() const;

 private:
  std::shared_ptr<LiveRoom> keep(const std::string& key, RoomProgress progress);

  ServiceContext& context_;
  std::map<std::string, std::shared_ptr<LiveRoom>> rooms_;
};

}  // namespace sosu
