// The text of each message from the host. Keeping them together keeps the JSON library out of the logic.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/json/encode.hpp"
#include "protocol/queries/query.hpp"
#include "service/room.hpp"

namespace sosu {

inline constexpr int kProtocolVersion = 1;

using MessageId = std::optional<std::int64_t>;

std::string error_message(MessageId id, const ProtocolError& error);
/// An `answer` with no fields.
std::string answer_message(MessageId id);
/// Runs the query, and gives its `answer` or its `error`.
std::string answer_query(const QueryType& type, const Query& query, MessageId id);

/// A spectator has no token and no seats; a private table has no code.
std::string joined_message(MessageId id, std::string_view token, std::span<const Seat> seats,
                           std::string_view code);
std::string closed_message(std::string_view reason);
std::string reaction_message(Seat seat, std::string_view reaction);

/// How much longer the others have to wait for the seat to act, whatever its clock says.
struct Patience {
  Millis left;
  /// It is running out because the seat has no connection, and not because the turn is long.
  bool away;
  /// Then the seat leaves the game. Without a clock, the others may `claim` that instead.
  bool forfeits;
};

struct RoomTime {
  Millis since_deal;
  bool paused;
  std::optional<Patience> patience;
};

struct StateView {
  const Room& room;
  const Table& table;
  /// For each event, explain_foul() if it is one.
  std::span<const std::optional<Factors>> explanations;
  Seat viewer;
  /// The seat whose hand is behind the cover screen.
  std::optional<Seat> cover;
  /// The first event to send.
  std::size_t from;
  RoomTime time;
};

std::string state_message(MessageId id, const StateView& state);

struct RoomView {
  std::string_view code;
  const Room& room;
  const Table* table;
  /// By seat: for how long a held seat has had no connection.
  std::vector<std::optional<Millis>> away;
  std::size_t spectators;
};

std::string room_message(MessageId id, const RoomView& view, Seat viewer, Millis absence_limit);
std::string lobby_answer(MessageId id, std::span<const RoomView> rooms, std::size_t waiting);
std::string replays_answer(MessageId id, const std::vector<std::string>& replays);
std::string held_answer(MessageId id, const std::vector<bool>& held);
std::string record_answer(MessageId id, const Table& table);
/// The whole of a stored game, with nothing hidden.
std::string replay_answer(MessageId id, const Table& table);

}  // namespace sosu
