// Who is in an event: entering, checking in, leaving, and what the organiser does about each.
#include <nlohmann/json.hpp>
#include <set>

#include "events/desk.hpp"
#include "notation/plain_text.hpp"
#include "protocol/json/decode.hpp"
#include "service/commands.hpp"
#include "service/keys.hpp"

namespace sosu::events {
namespace {

using tournament::EntrantId;
using tournament::Entry;
using tournament::kNoEntrant;

/// The names in use. Two that differ only in width would be told apart by nobody.
class NameList {
 public:
  explicit NameList(const tournament::Tournament& event, EntrantId except = kNoEntrant) {
    for (const EntrantId id : event.seeds) {
      if (id != except && event.entrants[id].listed()) take(event.entrants[id].name);
    }
  }

  std::string take_from(const JsonReader& field) {
    std::string name = decode_name(field);
    if (plain(name).empty()) {
      field.fail("must be a name");
    } else if (!take(name)) {
      field.fail(ProtocolError{"name_taken", "another entrant has this name", {{"text", name}}});
    }
    return name;
  }

  std::string take_for_bot() {
    for (;;) {
      std::string name = "CPU " + std::to_string(++bots_);
      if (take(name)) return name;
    }
  }

 private:
  static std::string plain(const std::string& name) { return std::string(trim(fold_width(name))); }
  bool take(const std::string& name) { return taken_.insert(plain(name)).second; }

  std::set<std::string> taken_;
  int bots_ = 0;
};

std::vector<JsonReader> optional_items(const JsonReader& list) {
  return list.present() ? list.items(tournament::kMostEntrants) : std::vector<JsonReader>{};
}

}  // namespace

std::vector<Entry> decode_newcomers(const JsonReader& object, const EventState& state) {
  NameList names(state.tournament);
  std::vector<Entry> entries;
  auto id = static_cast<EntrantId>(state.tournament.entrants.size());
  const auto add = [&](tournament::Enter entry) {
    entries.emplace_back(std::move(entry));
    if (state.tournament.started) entries.emplace_back(tournament::Admit{id++});
  };
  for (const JsonReader& name : optional_items(object["players"])) add({.name = names.take_from(name)});
  for (const JsonReader& level : optional_items(object["bots"])) {
    if (state.setup.real_cards) level.fail("cannot play with real cards");
    add({.name = names.take_for_bot(), .bot = decode_bot(level)});
  }
  return entries;
}

Refusal Desk::enter(const Call& call) {
  const std::string device = decode_device(call.message);
  const std::string& code = call.event.code();
  const std::string token =
      device.empty() ? new_token(context_.host, code) : device_token(context_.host, code, device);
  Json fields;
  fields["token"] = token;
  // Sent again, by a device that missed the answer.
  if (const EntrantId known = bearer_of(call.event, token).entrant; known != kNoEntrant) {
    fields["entrant"] = known;
    return answer(call, fields);
  }
  std::string name = NameList(call.tournament()).take_from(call.message["name"]);
  if (call.message.error()) return call.message.error();
  if (auto refusal = commands_.charge_deal(call.client)) return refusal;
  fields["entrant"] = call.tournament().entrants.size();
  return call.propose({tournament::Enter{.name = std::move(name), .holder = context_.host.digest(token)}},
                      fields);
}

Refusal Desk::add(const Call& call) {
  return call.propose(decode_newcomers(call.message, call.event.state()));
}

Refusal Desk::check_in(const Call& call) {
  const EntrantId id = call.bearer.organiser ? call.entrant() : call.bearer.entrant;
  if (call.message.error() || call.tournament().entrants[id].checked_in) return answer(call, {});
  return call.propose({tournament::CheckIn{id}});
}

Refusal Desk::withdraw(const Call& call) {
  const EntrantId id = call.bearer.organiser ? call.entrant() : call.bearer.entrant;
  if (call.message["entrant"].present() && call.entrant() != id) {
    return ProtocolError{"not_organiser", "only the organiser can withdraw another player"};
  }
  if (call.message.error() || call.tournament().entrants[id].withdrawn) return answer(call, {});
  return call.propose({tournament::Withdraw{id}});
}

Refusal Desk::admit(const Call& call) {
  const EntrantId id = call.entrant();
  if (call.message.error() || call.tournament().entrants[id].active()) return answer(call, {});
  return call.propose({tournament::Admit{id}});
}

Refusal Desk::rename(const Call& call) {
  const EntrantId id = call.entrant();
  std::string name = NameList(call.tournament(), id).take_from(call.message["name"]);
  if (call.message.error() || call.tournament().entrants[id].name == name) return answer(call, {});
  return call.propose({tournament::Rename{id, std::move(name)}});
}

Refusal Desk::link(const Call& call) {
  const EntrantId id = call.entrant();
  if (call.message.error()) return call.message.error();
  if (!call.tournament().entrants[id].bot.empty()) call.message["entrant"].fail("must be a person");
  const std::string token = new_token(context_.host, call.event.code());
  Json fields;
  fields["token"] = token;
  return call.propose({tournament::Relink{id, context_.host.digest(token)}}, fields);
}

Refusal Desk::seed(const Call& call) {
  tournament::Seed seed;
  if (call.message["shuffle"].flag_or(false)) {
    seed.order = call.tournament().seeds;
    call.event.chance().random.shuffle(seed.order);
  } else {
    for (const JsonReader& id : call.message["order"].items(tournament::kMostEntrants)) {
      seed.order.push_back(id.integer(0, std::numeric_limits<int>::max()));
    }
  }
  return call.propose({std::move(seed)});
}

Refusal Desk::roll_call(const Call& call) {
  return call.propose({tournament::RollCall{}});
}

}  // namespace sosu::events
