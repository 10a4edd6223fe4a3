// Looking at rooms and their games, which changes nothing.
#include "service/commands.hpp"
#include "service/keys.hpp"

namespace sosu {

Refusal Commands::lobby(const Request& request) {
  context_.host.send(request.client.id,
                     lobby_answer(request.caller.id, rooms_.lobby(), quick_waiter_ ? 1 : 0));
  return std::nullopt;
}

Refusal Commands::held(const Request& request) {
  constexpr std::size_t kMostTokens = 5;
  Allowance& guesses = request.client.account->wrong_codes;
  const Millis now = context_.host.now();
  if (const Millis wait = guesses.wait(now); wait > 0) return rate_limited(wait);

  std::vector<bool> held;
  for (const JsonReader& item : request.message["tokens"].items(kMostTokens)) {
    const std::string token = item.text();
    const auto key = key_in_token(token);
    const auto stored = key ? rooms_.read(*key) : unknown_table();
    if (!stored && stored.error().code != unknown_table().code) return stored.error();
    held.push_back(stored && !stored->room.held_by(context_.host.digest(token)).empty());
    if (!held.back()) guesses.spend(1, now);
  }
  if (request.message.error()) return request.message.error();
  context_.host.send(request.client.id, held_answer(request.caller.id, held));
  return std::nullopt;
}

Refusal Commands::record(const Request& request) {
  const auto live = LiveRoom::of(request.client);
  if (!live) return no_table();
  if (live->table() == nullptr) return not_started();
  // A record shows every hand.
  const Room& room = live->room();
  if (room.sealed()) return deal_sealed();
  const bool rivals = room.settings.people() > 1 && !live->table()->left_to_bots();
  if (live->playing() && (room.shared() || rivals)) return game_not_over();
  context_.host.send(request.client.id, record_answer(request.caller.id, *live->table()));
  return std::nullopt;
}

Refusal Commands::replay(const Request& request) {
  const auto id = read_replay_id(request.message["replay"].text());
  if (request.message.error()) return request.message.error();
  if (!id) return unknown_table();
  auto progress = rooms_.read(*id);
  if (!progress) return progress.error();
  if (!progress->table) return unknown_table();
  context_.host.send(request.client.id, replay_answer(request.caller.id, *progress->table));
  return std::nullopt;
}

Refusal Commands::replays(const Request& request) {
  const auto code = guessed_code(request);
  if (!code) return code.error();
  const auto ids = load_replays(context_.host, *code);
  if (!ids && ids.error() == LoadFailure::Unreadable) {
    return ProtocolError{"storage", "the list of games cannot be read"};
  }
  if (!ids && !rooms_.loaded(*code)) request.client.account->wrong_codes.spend(1, context_.host.now());
  context_.host.send(request.client.id,
                     replays_answer(request.caller.id, ids ? *ids : std::vector<std::string>{}));
  return std::nullopt;
}

}  // namespace sosu
