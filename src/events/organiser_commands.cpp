// Making an event, running its rounds, and ruling on its matches.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "events/desk.hpp"
#include "notation/plain_text.hpp"
#include "service/commands.hpp"
#include "service/keys.hpp"

namespace sosu::events {
namespace {

constexpr std::size_t kLongestNote = 100;

/// A broadcast would show a duplicate deal to the tables that are still playing it.
bool decode_commentary(const JsonReader& field, const EventSetup& setup) {
  const bool on = field.flag_or(false);
  if (on && setup.format.duplicate) field.fail("cannot be given with duplicate deals");
  if (on && setup.real_cards) field.fail("cannot be given with real cards");
  return on;
}

/// The match would have ended before it came to this.
bool exceeds(const tournament::Score& score, const tournament::MatchLength& length) {
  const auto [fewer, more] = std::minmax(score.wins[0], score.wins[1]);
  if (length.games == 0) return more > length.wins || fewer == length.wins;
  return fewer + more + score.draws > length.games && (!length.needs_winner || more > fewer + 1);
}

}  // namespace

Refusal Desk::create(const Request& request) {
  if (auto refusal = check_version(request.message)) return refusal;
  const JsonReader event = request.message["event"];
  EventState state{.setup = decode_setup(event)};
  Change change{.entries = decode_newcomers(event, state), .setup = state.setup, .caller = request.caller};
  if (decode_commentary(event["commentary"], state.setup))
    change.entries.emplace_back(tournament::Commentary{true});
  if (request.message.error()) return request.message.error();
  if (auto refusal = commands_.charge_deal(request.client)) return refusal;
  const auto code = events_.unused_code(*request.client.account);
  if (!code) return code.error();

  const std::string token = new_token(context_.host, *code);
  state.organiser = context_.host.digest(token);
  state.commentator = context_.host.digest(commentary_token(*code, token));
  Json fields;
  fields["code"] = *code;
  fields["token"] = token;
  change.reply = answer_with(request.caller.id, fields);
  Refusal refusal = events_.keep(*code, std::move(state), request.client.account)->propose(std::move(change));
  if (refusal) events_.forget(*code);
  return refusal;
}

Refusal Desk::configure(const Call& call) {
  const JsonReader event = call.message["event"];
  const EventSetup setup = decode_setup(event);
  const bool on = decode_commentary(event["commentary"], setup);
  const auto& entrants = call.tournament().entrants;
  const auto bot = [](const tournament::Entrant& entrant) {
    return entrant.listed() && !entrant.bot.empty();
  };
  if (setup.real_cards && std::any_of(entrants.begin(), entrants.end(), bot)) {
    event["real_cards"].fail("cannot be chosen while a bot is entered");
  }
  if (call.message.error()) return call.message.error();
  if (call.tournament().started) return refusal_for(tournament::Objection::Started);
  return call.event.propose({.entries = {tournament::Commentary{on}},
                             .setup = setup,
                             .caller = call.caller,
                             .reply = answer_message(call.caller.id)});
}

Refusal Desk::start(const Call& call) {
  const tournament::Tournament& event = call.tournament();
  if (phase_of(event) == tournament::Phase::Playing && !event.paused) return answer(call, {});
  // What has begun goes on whatever the quota, so this is the last time to ask.
  if (auto refusal = event.started ? std::nullopt : commands_.charge_deal(call.client)) return refusal;
  return call.propose({tournament::Start{}});
}

Refusal Desk::pause(const Call& call) {
  return call.tournament().paused ? answer(call, {}) : call.propose({tournament::Pause{}});
}

Refusal Desk::stop(const Call& call) {
  return call.tournament().stopped ? answer(call, {}) : call.propose({tournament::Stop{}});
}

Refusal Desk::commentary(const Call& call) {
  if (!call.message["on"].present()) call.message["on"].fail("must be true or false");
  const bool on = decode_commentary(call.message["on"], call.event.state().setup);
  return on == call.tournament().commentary ? answer(call, {}) : call.propose({tournament::Commentary{on}});
}

Refusal Desk::result(const Call& call) {
  const tournament::MatchId id = call.match();
  tournament::MatchRuling ruling = decode_ruling(call.message);
  std::string note = printable(trim(call.message["note"].text_or("")), kLongestNote);
  if (call.message.error()) return call.message.error();
  const tournament::Match& match = call.tournament().matches[id];
  if (ruling.absent[0] || ruling.absent[1]) ruling = walkover(match, ruling.absent);

  if (exceeds(ruling.score, match.length))
    return ProtocolError{"too_many_games", "the score is more than this match allows"};
  const bool stands = !match.annulled && !match.bye() && match.decided();
  if (stands && match.ruling.value_or(tournament::MatchRuling{match.score()}) == ruling)
    return answer(call, {});
  const bool routine = call.event.state().setup.real_cards && note.empty();
  return call.propose({tournament::Rule{id, ruling, std::move(note), routine}});
}

Refusal Desk::rematch(const Call& call) {
  const tournament::MatchId id = call.match();
  if (call.message.error()) return call.message.error();
  if (const auto why = objection_to_replaying(call.tournament(), id)) return refusal_for(*why);
  if (auto refusal = commands_.charge_deal(call.client)) return refusal;
  tournament::Chance chance = call.event.chance();
  call.event.commit({.entries = replay_match(call.tournament(), id, chance),
                     .caller = call.caller,
                     .reply = answer_message(call.caller.id)});
  return std::nullopt;
}

}  // namespace sosu::events
