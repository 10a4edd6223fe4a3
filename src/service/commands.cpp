#include "service/commands.hpp"

#include <array>
#include <limits>

#include "notation/plain_text.hpp"
#include "service/keys.hpp"

namespace sosu {

Refusal check_version(const JsonReader& message) {
  const int version = message["version"].integer(0, std::numeric_limits<int>::max());
  if (message.error()) return message.error();
  if (version == kProtocolVersion) return std::nullopt;
  return ProtocolError{"unsupported_version", "this host speaks version 1", {{"version", kProtocolVersion}}};
}

std::string decode_device(const JsonReader& message) {
  constexpr std::size_t kShortest = 32;
  constexpr std::size_t kLongest = 128;
  std::string device = message["device"].text_or("");
  if (message["device"].present() && (device.size() < kShortest || device.size() > kLongest)) {
    message["device"].fail("must be a secret of 32 to 128 characters");
  }
  return device;
}

std::shared_ptr<LiveRoom> Commands::room_saving_for(const Request& request) const {
  if (auto own = request.client.room.lock(); own && own->saving()) return own;
  std::optional<std::string> key;
  if (request.type == "resume") key = key_in_token(request.message["token"].text());
  if (request.type == "join" || request.type == "watch") key = read_room_code(request.message["code"].text());
  auto named = key ? rooms_.loaded(*key) : nullptr;
  if (request.type == "quick") named = quick_room_of(request.message["device"].text_or(""));
  return named && named->saving() ? named : nullptr;
}

Refusal Commands::run(const Request& request) {
  struct Open {
    std::string_view type;
    Refusal (Commands::*run)(const Request&);
    bool versioned;
    bool online;
  };
  static constexpr std::array<Open, 12> kOpen{{
      {"create", &Commands::create, true, false},
      {"resume", &Commands::resume, true, false},
      {"away", &Commands::away, false, false},
      {"leave", &Commands::leave, false, false},
      {"record", &Commands::record, false, false},
      {"join", &Commands::join, true, true},
      {"watch", &Commands::watch, true, true},
      {"quick", &Commands::quick, true, true},
      {"lobby", &Commands::lobby, false, true},
      {"held", &Commands::held, false, true},
      {"replay", &Commands::replay, false, true},
      {"replays", &Commands::replays, false, true},
  }};
  for (const Open& command : kOpen) {
    if (command.type != request.type) continue;
    if (command.online && context_.reach == Reach::Offline) return offline_refusal();
    if (auto refusal = command.versioned ? check_version(request.message) : std::nullopt) return refusal;
    return (this->*command.run)(request);
  }

  struct Seated {
    std::string_view type;
    Refusal (Commands::*run)(const SeatedRequest&);
  };
  static constexpr std::array<Seated, 10> kSeated{{
      {"act", &Commands::act},
      {"ready", &Commands::ready},
      {"reveal", &Commands::reveal},
      {"claim", &Commands::claim},
      {"skip", &Commands::skip},
      {"rematch", &Commands::rematch},
      {"start", &Commands::start},
      {"configure", &Commands::configure},
      {"kick", &Commands::kick},
      {"react", &Commands::react},
  }};
  for (const Seated& command : kSeated) {
    if (command.type != request.type) continue;
    const auto live = LiveRoom::of(request.client);
    if (!live) return no_table();
    Attendee& attendee = *live->audience().find(request.client.id);
    if (attendee.holder.empty()) return not_seated();
    return (this->*command.run)({request, *live, attendee});
  }
  return bad_message("type", "is not known: " + printable(request.type));
}

void Commands::detach(Client& client) {
  if (quick_waiter_ && quick_waiter_->client == &client) quick_waiter_.reset();
  if (const auto live = client.room.lock()) live->exit(client.id);
  client.room.reset();
}

Refusal Commands::charge_deal(const Client& client) {
  const Millis now = context_.host.now();
  if (const Millis wait = client.account->deals.wait(now); wait > 0) return rate_limited(wait);
  client.account->deals.spend(1, now);
  if (!context_.host.has_room(client.account->address)) return over_quota();
  return std::nullopt;
}

}  // namespace sosu
