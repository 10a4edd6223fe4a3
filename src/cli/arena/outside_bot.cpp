#include "cli/arena/outside_bot.hpp"

#include <fmt/core.h>

#include <utility>

#include "cli/arena/bot_protocol.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

/// For a program to tidy up once its input has closed.
constexpr std::chrono::milliseconds kLeavingTime{1000};

Forfeit nonsense_in(std::string_view line, const ProtocolError& error) {
  return {Forfeit::Kind::Nonsense, fmt::format("{}: {}", printable(line), printable(error.message, 120))};
}

}  // namespace

OutsideBot::~OutsideBot() {
  if (process_) process_->stop(kLeavingTime);
}

Result<Action, Forfeit> OutsideBot::choose(const SeatView& view, std::span<const Event> history,
                                           std::uint32_t seed) {
  if (!process_) {
    if (auto forfeit = start()) return std::move(*forfeit);
  }
  const auto line = ask(state_message(view, history, std::exchange(events_sent_, history.size()), seed));
  if (!line) return line.error();
  auto action = read_bot_action(*line);
  if (!action) return dismiss(nonsense_in(*line, action.error()));
  return std::move(*action);
}

void OutsideBot::game_over(const SeatView& view, std::span<const Event> history) {
  const std::size_t from = std::exchange(events_sent_, 0);
  if (!process_) return;
  const auto deadline = std::chrono::steady_clock::now() + patience_;
  (void)process_->send_line(state_message(view, history, from, std::nullopt), deadline);
  // The next game may be the same deal from another seat, so the program must not remember this one.
  process_->stop(kLeavingTime);
  process_.reset();
}

std::optional<Forfeit> OutsideBot::start() {
  process_.emplace(command_);
  const auto line = ask(hello_message());
  if (!line) return line.error();
  if (const auto error = check_hello(*line)) return dismiss(nonsense_in(*line, *error));
  return std::nullopt;
}

Result<std::string, Forfeit> OutsideBot::ask(std::string message) {
  using Failure = ChildProcess::Failure;
  const auto deadline = std::chrono::steady_clock::now() + patience_;
  // One that has closed its input may still have answered, and the outcome must not depend on which came
  // first.
  const bool stuck = process_->send_line(std::move(message), deadline) == Failure::TimedOut;
  auto line = stuck ? Failure::TimedOut : process_->receive_line(deadline);
  if (line) return std::move(*line);
  switch (line.error()) {
    case Failure::TimedOut:
      return dismiss(
          {Forfeit::Kind::TimedOut,
           fmt::format("no answer within {} s", std::chrono::duration<double>(patience_).count())});
    case Failure::LineTooLong: return dismiss({Forfeit::Kind::Nonsense, "a line longer than 64 KiB"});
    case Failure::Closed: break;
  }
  const std::string ending = process_->stop(kLeavingTime);
  return dismiss({Forfeit::Kind::Crashed, ending.empty() ? "it closed its output" : ending});
}

Forfeit OutsideBot::dismiss(Forfeit forfeit) {
  process_.reset();
  return forfeit;
}

}  // namespace sosu::cli
