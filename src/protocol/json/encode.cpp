#include "protocol/json/encode.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "notation/play_text.hpp"
#include "support/overloaded.hpp"

namespace sosu {
namespace {

Json encode_card(Card card) {
  return std::string(1, letter_of(card));
}

Json encode_faces(const Numeral& numeral) {
  Json faces = Json::array();
  for (const Face face : numeral) {
    Json& item = faces.emplace_back();
    item["card"] = encode_card(face.card);
    if (face.declared()) item["value"] = static_cast<int>(face.value);
  }
  return faces;
}

bool has_value(const Numeral& numeral) {
  return !numeral.empty() &&
         std::all_of(numeral.begin(), numeral.end(), [](Face face) { return face.declared(); }) &&
         digit_count(numeral) <= Natural::kMaxDigits;
}

bool spells_factors(const Play& play) {
  const auto usable = [](const Numeral& numeral) { return has_value(numeral) && value_of(numeral) >= 2; };
  return std::all_of(play.factors.begin(), play.factors.end(),
                     [&](const Power& power) { return std::all_of(power.begin(), power.end(), usable); });
}

Json of_type(std::string_view type) {
  Json object;
  object["type"] = type;
  return object;
}

Json by_seat(std::string_view type, Seat seat) {
  Json object = of_type(type);
  object["seat"] = seat;
  return object;
}

Json with(Json object, const char* key, Json value) {
  object[key] = std::move(value);
  return object;
}

Json with_end(Json object, const Ended& end) {
  return with(with(std::move(object), "reason", code(end.reason)), "ranking", end.ranking);
}

std::string_view standing_code(Standing standing) {
  switch (standing) {
    case Standing::Playing: return "playing";
    case Standing::WentOut: return "went_out";
    case Standing::Left: break;
  }
  return "left";
}

Json encode_players(const SeatView& view) {
  const std::vector<Seat>& placed = view.end ? view.end->ranking : view.finished;
  Json players = Json::array();
  for (const PlayerView& player : view.players) {
    const auto place = std::find(placed.begin(), placed.end(), static_cast<Seat>(players.size()));
    Json& item = players.emplace_back();
    item["cards"] = player.cards;
    item["standing"] = standing_code(player.standing);
    item["passed"] = player.passed;
    if (place != placed.end()) item["place"] = place - placed.begin() + 1;
  }
  return players;
}

Json encode_foul(const Fouled& foul, const std::optional<Factors>& explanation) {
  Json event = with(by_seat("fouled", foul.seat), "play", encode(foul.play));
  event.update(encode_grounds(foul.play, foul.verdict, explanation));
  event["penalty"] = encode(foul.penalty);
  event["shortfall"] = foul.shortfall;
  return event;
}

}  // namespace

std::string to_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json encode(std::span<const Card> cards) {
  Json letters = Json::array();
  for (const Card card : cards) letters.push_back(encode_card(card));
  return letters;
}

Json encode(const Play& play) {
  Json object;
  object["text"] = to_string(play);
  if (!play.lone_joker() && has_value(play.number)) object["value"] = value_of(play.number).to_string();
  object["number"] = encode_faces(play.number);
  Json& factors = object["factors"] = Json::array();
  for (const Power& power : play.factors) {
    Json& numerals = factors.emplace_back(Json::array());
    for (const Numeral& numeral : power) numerals.push_back(encode_faces(numeral));
  }
  return object;
}

Json encode(const Factors& factors) {
  Json object;
  Json& primes = object["primes"] = Json::array();
  for (const Natural& prime : factors.primes) primes.push_back(prime.to_string());
  if (!factors.complete()) object["rest"] = factors.rest.to_string();
  return object;
}

Json encode(const Action& action) {
  return std::visit(
      Overloaded{
          [](const Draw&) { return of_type("draw"); },
          [](const Pass& pass) {
            return pass.timed_out ? with(of_type("pass"), "timed_out", true) : of_type("pass");
          },
          [](const Play& play) { return with(of_type("play"), "play", to_string(play)); },
          [](const Discard& discard) { return with(of_type("discard"), "cards", encode(discard.cards)); },
          [](const Leave& leave) {
            if (leave.reason == LeaveReason::Resigned) return of_type("resign");
            return with(of_type("leave"), "reason", code(leave.reason));
          },
          [](const CallTime&) { return of_type("call_time"); },
      },
      action);
}

Json encode(const SeatView& view) {
  Json object;
  object["seat"] = view.seat == kSpectator ? Json() : Json(view.seat);
  object["hand"] = encode(view.hand.cards());
  object["players"] = encode_players(view);
  object["stock"] = view.stock.size();
  Json& trick = object["trick"] = Json::array();
  for (const FieldPlay& laid : view.trick) {
    trick.push_back(with(with({}, "seat", laid.seat), "play", encode(laid.play)));
  }
  object["field"] = view.field.empty()
                        ? Json()
                        : with(with({}, "cards", view.field.cards), "value", view.field.value.to_string());
  object["reversed"] = view.field.reversed;
  object["to_act"] = view.to_act;
  object["to_discard"] = view.to_discard;
  object["can_draw"] = view.can_draw;
  object["rules"] = encode_options(view.rules);
  object["end"] = view.end ? with_end({}, *view.end) : Json();
  return object;
}

Json encode(const TableSettings& settings) {
  Json object;
  object["rules"] = to_string(settings.rules);
  Json& seats = object["seats"] = Json::array();
  for (const SeatSettings& seat : settings.seats) {
    Json& item = seats.emplace_back();
    item["kind"] = seat.human() ? "human" : "bot";
    if (!seat.human()) item["bot"] = seat.bot;
    if (!seat.name.empty()) item["name"] = seat.name;
  }
  Json& clock = object["clock"];
  clock["turn"] = settings.clock.turn;
  clock["study"] = settings.clock.study;
  clock["bank"] = settings.clock.bank;
  clock["game"] = settings.clock.game;
  clock["timeout"] = settings.clock.timeout == Timeout::Loss ? "loss" : "pass";
  object["assist"] = settings.assist;
  object["pace"] = settings.pace;
  return object;
}

Json encode(const ProtocolError& error) {
  Json object = with(with({}, "code", error.code), "message", error.message);
  for (const auto& [key, datum] : error.data) {
    object[key] = std::visit([](const auto& value) { return Json(value); }, datum);
  }
  return object;
}

Json encode_options(const Rules& rules) {
  const std::vector<std::string> values = option_values(rules);
  Json object;
  for (std::size_t i = 0; i < values.size(); ++i) object[std::string(rule_options()[i].key)] = values[i];
  return object;
}

static std::optional<Factors> explain_within(Budget& budget, const Verdict& verdict) {
  const std::optional<Natural>& culprit = verdict.reason == Reason::NotPrime ? verdict.value : verdict.base;
  if (verdict.ruling != Ruling::Foul || !culprit) return std::nullopt;
  return factor(*culprit, budget);
}

std::optional<Factors> explain_foul(const Verdict& verdict) {
  Budget budget(kQuickFactoringWork);
  return explain_within(budget, verdict);
}

void explain_new_fouls(std::span<const Event> events, Explanations& explanations) {
  const std::size_t first = explanations.size();
  explanations.resize(events.size());
  std::uint64_t left = 3 * kQuickFactoringWork;
  for (std::size_t i = events.size(); i-- > first;) {
    const auto* foul = std::get_if<Fouled>(&events[i]);
    if (foul == nullptr) continue;
    Budget budget(std::min(left, kQuickFactoringWork));
    explanations[i] = explain_within(budget, foul->verdict);
    left -= std::min(left, budget.used());
  }
}

Json encode_grounds(const Play& play, const Verdict& verdict, const std::optional<Factors>& explanation) {
  Json object = Json::object();
  if (verdict.legal() || verdict.reason == Reason::SpecialFinish) object["kind"] = code(verdict.kind);
  if (!verdict.legal()) object["reason"] = code(verdict.reason);
  if (verdict.base) object["base"] = verdict.base->to_string();
  if (!play.factors.empty() && spells_factors(play)) {
    if (const auto product = product_of(play.factors)) object["product"] = product->to_string();
  }
  if (explanation) object["factoring"] = encode(*explanation);
  return object;
}

Json encode(const Event& event) {
  const auto* foul = std::get_if<Fouled>(&event);
  return encode(event, foul != nullptr ? explain_foul(foul->verdict) : std::nullopt);
}

Json encode(const Event& event, const std::optional<Factors>& explanation) {
  return std::visit(
      Overloaded{
          [](const Drew& drew) { return with(by_seat("drew", drew.seat), "card", encode_card(drew.card)); },
          [](const Passed& pass) { return with(by_seat("passed", pass.seat), "timed_out", pass.timed_out); },
          [](const Played& laid) {
            return with(with(by_seat("played", laid.seat), "play", encode(laid.play)), "kind",
                        code(laid.kind));
          },
          [&](const Fouled& foul) { return encode_foul(foul, explanation); },
          [](const Discarded& gave) {
            return with(by_seat("discarded", gave.seat), "cards", encode(gave.cards));
          },
          [](const Cleared& cleared) { return with(of_type("cleared"), "leader", cleared.leader); },
          [](const WentOut& out) { return with(by_seat("went_out", out.seat), "place", out.place); },
          [](const Left& left) { return with(by_seat("left", left.seat), "reason", code(left.reason)); },
          [](const Ended& end) { return with_end(of_type("ended"), end); },
      },
      event);
}

}  // namespace sosu
