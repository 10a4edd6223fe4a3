// The connections in a room: which seats each holds, which hand it is shown, and what it has been sent.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "service/context.hpp"
#include "service/messages.hpp"
#include "service/stored_room.hpp"

namespace sosu {

/// For a seat.
inline constexpr Rate kReactionRate{5, 20};

struct Attendee {
  ClientId client;
  /// The digest of its token; empty for a spectator.
  std::string holder;
  /// The seat whose hand it is shown. With several seats, that is the one last revealed, until its turn ends.
  Seat viewer = kSpectator;
  std::optional<Seat> cover;

  int game_sent = 0;
  Seat viewer_sent = kSpectator;
  std::size_t events_sent = 0;
};

class Audience {
 public:
  Audience(ServiceContext& context, const std::string& key, const RoomProgress& progress)
      : context_(context), key_(key), progress_(progress) {}

  const std::vector<Attendee>& all() const { return attendees_; }
  Attendee* find(ClientId client);
  std::size_t spectators() const;
  bool connected(Seat seat) const;
  /// For how long a held seat has had no connection, while others had.
  std::optional<Millis> away(Seat seat) const;
  bool has_player() const { return spectators() < attendees_.size(); }
  /// The device that the seats share is showing its cover screen.
  bool covered() const;
  RoomView room_view() const;
  Allowance& reactions(Seat seat) { return reactions_[seat]; }

  void add(ClientId client, std::string holder);
  void remove(ClientId client);
  /// Lifts its cover.
  void reveal(ClientId client);
  /// Tells the client why, and removes it.
  void dismiss(ClientId client, std::string_view reason);
  /// Follows a change in the room or the game: who is still seated, and whose hand each is shown.
  void update_seating(Millis time);

  /// To everyone; the caller's copy repeats its id.
  void send_room(const std::optional<Caller>& caller);
  void send_state(Attendee& attendee, MessageId id, const RoomTime& time);
  void send_states(const std::optional<Caller>& caller, const RoomTime& time);
  void send_to_all(const std::string& text);

 private:
  void update_viewer(Attendee& attendee, Millis time) const;

  ServiceContext& context_;
  const std::string& key_;
  const RoomProgress& progress_;
  /// The last is the one that last came in, or lifted a cover.
  std::vector<Attendee> attendees_;
  std::array<std::optional<Millis>, kMaxPlayers> away_since_{};
  std::vector<Allowance> reactions_{kMaxPlayers, Allowance(kReactionRate)};
  /// For each event of game `explained_game_`, so that a foul is factored once.
  std::vector<std::optional<Factors>> explanations_;
  int explained_game_ = 0;
};

}  // namespace sosu
