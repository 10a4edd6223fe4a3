// The messages that open, enter and change a table. Each is checked here, and then handed to its LiveRoom.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "service/room_directory.hpp"

namespace sosu {

Refusal check_version(const JsonReader& message);
/// Empty if none is given.
std::string decode_device(const JsonReader& message);

class Commands {
 public:
  Commands(ServiceContext& context, RoomDirectory& rooms) : context_(context), rooms_(rooms) {}

  /// A room that the request concerns and that is in the middle of a save, if there is one.
  std::shared_ptr<LiveRoom> room_saving_for(const Request& request) const;
  Refusal run(const Request& request);
  /// Takes the client out of its room, where it keeps its seat, and out of the wait for a quick match.
  void detach(Client& client);
  /// Counts a deal or a new room against the client's address.
  Refusal charge_deal(const Client& client);

 private:
  /// A request from a client with a seat.
  struct SeatedRequest : Request {
    LiveRoom& live;
    Attendee& attendee;
  };

  struct QuickWaiter {
    Client* client;
    std::string name;
    std::string device;
    /// Either this or `device` tells the same person on a new connection from an opponent.
    std::optional<std::uint64_t> search;
  };

  // entry_commands.cpp
  Refusal create(const Request& request);
  Refusal resume(const Request& request);
  Refusal join(const Request& request);
  Refusal watch(const Request& request);
  Refusal quick(const Request& request);
  Refusal away(const Request& request);
  Refusal leave(const Request& request);
  /// A code that is wrong, or one too many, is refused.
  Result<std::string, ProtocolError> guessed_code(const Request& request);
  RoomDirectory::Found room_by_code(const Request& request);
  /// Brings the client in if its device has a seat there, as it has when the reply to an earlier message was
  /// lost.
  bool reclaim(const Request& request, const std::shared_ptr<LiveRoom>& live, const std::string& device);
  std::shared_ptr<LiveRoom> quick_room_of(const std::string& device) const;
  /// Moves the client out of wherever it was.
  Entrant entrant(Client& client, const Caller& caller, const std::shared_ptr<LiveRoom>& live,
                  std::string token);
  /// Gives the client the seat, under its device's token or else a new one.
  Entrant take_seat(Client& client, const Caller& caller, const std::shared_ptr<LiveRoom>& live, Room& room,
                    Seat seat, const std::string& device = "");

  // looking_commands.cpp
  Refusal lobby(const Request& request);
  Refusal held(const Request& request);
  Refusal record(const Request& request);
  Refusal replay(const Request& request);
  Refusal replays(const Request& request);

  // seat_commands.cpp
  Refusal act(const SeatedRequest& request);
  Refusal ready(const SeatedRequest& request);
  Refusal reveal(const SeatedRequest& request);
  Refusal claim(const SeatedRequest& request);
  Refusal skip(const SeatedRequest& request);
  Refusal rematch(const SeatedRequest& request);
  Refusal start(const SeatedRequest& request);
  Refusal configure(const SeatedRequest& request);
  Refusal kick(const SeatedRequest& request);
  Refusal react(const SeatedRequest& request);

  ServiceContext& context_;
  RoomDirectory& rooms_;
  std::optional<QuickWaiter> quick_waiter_;
  /// By device, where it was last paired.
  std::map<std::string, std::weak_ptr<LiveRoom>> quick_rooms_;
};

}  // namespace sosu
