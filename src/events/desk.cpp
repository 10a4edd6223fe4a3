#include "events/desk.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#include "notation/plain_text.hpp"
#include "service/commands.hpp"
#include "service/keys.hpp"

namespace sosu::events {
namespace {

/// Each stays in memory, and only a program makes this many.
constexpr std::size_t kMostNotices = 20'000;

/// Who may send a message: anyone with the code, or the bearer of a token.
enum class Access { Code, Player, PlayerOrOrganiser, Commentator, Organiser };

}  // namespace

tournament::EntrantId Desk::Call::entrant() const {
  const auto& entrants = tournament().entrants;
  const int id = message["entrant"].integer(0, std::numeric_limits<int>::max());
  if (id >= static_cast<int>(entrants.size()) || !entrants[id].listed())
    message["entrant"].fail("is not an entrant");
  return id;
}

tournament::MatchId Desk::Call::match() const {
  const int id = message["match"].integer(0, std::numeric_limits<int>::max());
  if (id >= static_cast<int>(tournament().matches.size()))
    message["match"].fail("is not a match of this event");
  return id;
}

Refusal Desk::Call::propose(std::vector<tournament::Entry> entries) const {
  return propose(std::move(entries), Json());
}

Refusal Desk::Call::propose(std::vector<tournament::Entry> entries, const Json& answer) const {
  if (message.error()) return message.error();
  if (tournament().notices.size() >= kMostNotices)
    return ProtocolError{"busy", "the event has been changed too often"};
  return event.propose(
      {.entries = std::move(entries), .caller = caller, .reply = answer_with(caller.id, answer)});
}

Wait Desk::wait_for(const Request& request) {
  const JsonReader& message = request.message;
  if (request.type == "event_create" || request.type == "event_unfollow") return nullptr;
  const auto code = message["code"].present() ? read_event_code(message["code"].text())
                                              : event_in_token(message["token"].text_or(""));
  const auto event = code ? events_.loaded(*code) : nullptr;
  if (!event) return nullptr;
  if (event->saving()) return [event](std::function<void()> resume) { event->when_saved(std::move(resume)); };
  if (request.type != "event_sit" && request.type != "event_watch") return nullptr;
  const auto room = event->tables().room(message["match"].integer(0, std::numeric_limits<int>::max()));
  if (!room || !room->saving()) return nullptr;
  return [room](std::function<void()> resume) { room->when_saved(std::move(resume)); };
}

Refusal Desk::run(const Request& request) {
  struct Command {
    std::string_view type;
    Refusal (Desk::*run)(const Call&);
    Access access;
    bool versioned = false;
  };
  static constexpr std::array<Command, 22> kCommands{{
      {"event_follow", &Desk::follow, Access::Code, true},
      {"event_watch", &Desk::watch, Access::Code, true},
      {"event_games", &Desk::games, Access::Code},
      {"event_matches", &Desk::matches, Access::Code},
      {"event_enter", &Desk::enter, Access::Code},
      {"event_sit", &Desk::sit, Access::Player, true},
      {"event_check_in", &Desk::check_in, Access::PlayerOrOrganiser},
      {"event_withdraw", &Desk::withdraw, Access::PlayerOrOrganiser},
      {"event_hands", &Desk::hands, Access::Commentator},
      {"event_add", &Desk::add, Access::Organiser},
      {"event_admit", &Desk::admit, Access::Organiser},
      {"event_rename", &Desk::rename, Access::Organiser},
      {"event_link", &Desk::link, Access::Organiser},
      {"event_seed", &Desk::seed, Access::Organiser},
      {"event_roll_call", &Desk::roll_call, Access::Organiser},
      {"event_configure", &Desk::configure, Access::Organiser},
      {"event_start", &Desk::start, Access::Organiser},
      {"event_pause", &Desk::pause, Access::Organiser},
      {"event_stop", &Desk::stop, Access::Organiser},
      {"event_commentary", &Desk::commentary, Access::Organiser},
      {"event_result", &Desk::result, Access::Organiser},
      {"event_rematch", &Desk::rematch, Access::Organiser},
  }};
  if (request.type == "event_create") return create(request);
  if (request.type == "event_unfollow") return unfollow(request);
  const auto* command = std::find_if(kCommands.begin(), kCommands.end(),
                                     [&](const Command& each) { return each.type == request.type; });
  if (command == kCommands.end()) return bad_message("type", "is not known: " + printable(request.type));

  const JsonReader& message = request.message;
  if (auto refusal = command->versioned ? check_version(message) : std::nullopt) return refusal;
  const Access access = command->access;
  const std::string name = message[access == Access::Code ? "code" : "token"].text();
  if (access != Access::Code && message["code"].present()) message["code"].fail("is not given with a token");
  if (message.error()) return message.error();
  const auto code = access == Access::Code ? read_event_code(name) : event_in_token(name);
  if (!code) return unknown_event();
  const auto event = events_.find(*code, request.client.account);
  if (!event) return event.error();

  const Bearer bearer = access == Access::Code ? Bearer{} : bearer_of(**event, name);
  if (access != Access::Code && !bearer.known()) return unknown_event();
  const bool player = bearer.entrant != tournament::kNoEntrant;
  if (access == Access::Player && !player) return ProtocolError{"not_entrant", "this needs a player's token"};
  if (access == Access::Commentator && !bearer.commentator) {
    return ProtocolError{"not_commentator", "this needs the commentators' token"};
  }
  if (!bearer.organiser &&
      (access == Access::Organiser || (access == Access::PlayerOrOrganiser && !player))) {
    return ProtocolError{"not_organiser", "only the organiser can do this"};
  }
  return (this->*command->run)({request, **event, bearer});
}

Desk::Bearer Desk::bearer_of(const LiveEvent& event, const std::string& token) const {
  const std::string digest = context_.host.digest(token);
  Bearer bearer{digest == event.state().organiser, digest == event.state().commentator};
  const auto& entrants = event.tournament().entrants;
  const auto found = std::find_if(entrants.begin(), entrants.end(), [&](const tournament::Entrant& entrant) {
    return entrant.holder == digest && entrant.listed();
  });
  if (found != entrants.end()) bearer.entrant = static_cast<tournament::EntrantId>(found - entrants.begin());
  return bearer;
}

/// It follows from the organiser's, so that every helper can pass it on although only its digest is stored.
std::string Desk::commentary_token(const std::string& code, const std::string& organiser_token) const {
  return device_token(context_.host, code, "commentary " + organiser_token);
}

Refusal Desk::answer(const Request& request, const Json& fields) {
  if (request.message.error()) return request.message.error();
  context_.host.send(request.client.id, answer_with(request.caller.id, fields));
  return std::nullopt;
}

void Desk::disconnect(ClientId client) {
  const auto followed = following_.extract(client);
  if (const auto event = followed ? followed.mapped().lock() : nullptr) {
    event->feed().remove(client);
    event->stir();
  }
}

bool Desk::expire(const std::string& key) {
  if (read_event_code(key) != key) return false;
  events_.expire(key);
  return true;
}

void Desk::export_file(const std::string& code, File file, const std::string& address, Deliver deliver) {
  const std::shared_ptr<Account> account = context_.accounts.of(address);
  const Millis began = context_.host.now();
  if (const Millis wait = account->handling_time.wait(began); wait > 0) return deliver(rate_limited(wait));
  const auto event = events_.find(code, account);
  if (!event) return deliver(event.error());
  const tournament::Tournament& tournament = (*event)->tournament();
  if (file == File::Standings) {
    deliver(standings_csv(tournament));
  } else {
    records_.write(tournament, account, std::move(deliver));
  }
  account->handling_time.spend(context_.host.now() - began, began);
}

}  // namespace sosu::events
