// The JSON-lines protocol between the arena and an outside bot (docs/arena.md), from both ends.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "bots/bot.hpp"
#include "protocol/json/protocol_error.hpp"
#include "support/result.hpp"

namespace sosu::cli {

inline constexpr int kBotProtocolVersion = 1;

/// The same in both directions.
std::string hello_message();
/// `from` is how much of the history the bot has been sent already. With no seed, the game is over.
std::string state_message(const SeatView& view, std::span<const Event> history, std::size_t from,
                          std::optional<std::uint32_t> seed);

/// What is wrong with a bot's answer to hello, if anything.
std::optional<ProtocolError> check_hello(std::string_view line);
Result<Action, ProtocolError> read_bot_action(std::string_view line);

/// One of our bots at the far end of the protocol.
class BotSession {
 public:
  explicit BotSession(std::shared_ptr<const Bot> bot) : bot_(std::move(bot)) {}

  /// The line to send back, which is empty if the message needs no answer.
  Result<std::string, ProtocolError> answer(std::string_view line);

 private:
  std::shared_ptr<const Bot> bot_;
  Events history_;
};

std::string error_message(const ProtocolError& error);

}  // namespace sosu::cli
