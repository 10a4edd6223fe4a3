#include "protocol/json/decode.hpp"

#include <algorithm>

#include "bots/bot.hpp"
#include "notation/kana_keys.hpp"
#include "notation/plain_text.hpp"
#include "protocol/json/repertoire.hpp"

namespace sosu {
namespace {

constexpr int kLongestTurnSeconds = 3600;
constexpr int kLongestGameSeconds = 24 * 3600;
constexpr int kSlowestPace = 10'000;

Discard decode_discard(const JsonReader& cards) {
  Discard discard;
  for (const JsonReader& item : cards.items(kMaxCards)) {
    const auto card = read_cards(item.text());
    if (card && card->size() == 1) {
      discard.cards.push_back(card->front());
    } else {
      item.fail("must be one card");
    }
  }
  return discard;
}

SeatSettings decode_seat(const JsonReader& seat) {
  SeatSettings settings{.name = decode_name(seat["name"])};
  if (seat["kind"].choice({"human", "bot"}) == 0) return settings;
  settings.bot = decode_bot(seat["bot"]);
  settings.repertoire = decode_repertoire_text(seat["repertoire"]);
  return settings;
}

ClockSettings decode_clock(const JsonReader& clock) {
  const JsonReader timeout = clock["timeout"];
  return {
      .turn = clock["turn"].integer_or(0, kLongestTurnSeconds, 0),
      .study = clock["study"].integer_or(0, kLongestTurnSeconds, 0),
      .bank = clock["bank"].integer_or(0, kLongestGameSeconds, 0),
      .game = clock["game"].integer_or(0, kLongestGameSeconds, 0),
      .timeout = timeout.present() && timeout.choice({"pass", "loss"}) == 1 ? Timeout::Loss : Timeout::Pass};
}

}  // namespace

Rules decode_rules(const JsonReader& text) {
  const auto rules = parse_rules(text.text_or("official"));
  if (rules) return *rules;
  text.fail(protocol_error(rules.error()));
  return {};
}

Play decode_play(const JsonReader& text) {
  const auto play = read_play(undo_kana(text.text()));
  if (play) return *play;
  text.fail(protocol_error(play.error()));
  return {};
}

Cards decode_cards(const JsonReader& text, HiddenCards hidden) {
  const auto cards = read_cards(undo_kana(text.text()), hidden);
  if (cards) return *cards;
  text.fail(protocol_error(cards.error()));
  return {};
}

std::string decode_name(const JsonReader& text) {
  return printable(trim(text.text_or("")), kMaxNameCharacters);
}

Action decode_action(const JsonReader& action, ActionSource source) {
  const bool journal = source == ActionSource::Journal;
  const JsonReader type = action["type"];
  switch (journal ? type.choice({"draw", "pass", "play", "discard", "resign", "leave", "call_time"})
                  : type.choice({"draw", "pass", "play", "discard", "resign"})) {
    case 0: return Draw{};
    case 1: return Pass{journal && action["timed_out"].flag_or(false)};
    case 2: return decode_play(action["play"]);
    case 3: return decode_discard(action["cards"]);
    case 4: return Leave{LeaveReason::Resigned};
    case 5:
      return Leave{action["reason"].choice({"disconnected", "timeout"}) == 0 ? LeaveReason::Disconnected
                                                                             : LeaveReason::Timeout};
    default: return CallTime{};
  }
}

TableSettings decode_terms(const JsonReader& settings) {
  TableSettings table{.rules = decode_rules(settings["rules"]),
                      .clock = decode_clock(settings["clock"]),
                      .assist = settings["assist"].flag_or(false)};
  table.pace = settings["pace"].integer_or(0, kSlowestPace, static_cast<int>(table.pace));
  return table;
}

std::string decode_bot(const JsonReader& level) {
  std::string bot = level.text();
  const auto levels = bot_levels();
  if (std::find(levels.begin(), levels.end(), bot) == levels.end()) {
    level.fail("must be one of the bots that `options` lists");
  }
  return bot;
}

TableSettings decode_settings(const JsonReader& settings, People people) {
  TableSettings table = decode_terms(settings);
  // Too many seats are read, up to a point, so that the error can be the rules' own.
  for (const JsonReader& seat : settings["seats"].items(10 * kMaxPlayers)) {
    table.seats.push_back(decode_seat(seat));
  }
  if (const auto error = check_table(table.rules, table.players())) settings.fail(protocol_error(*error));
  if (people == People::Needed && table.people() == 0) settings["seats"].fail("must include a human");
  return table;
}

Setup decode_start(const JsonReader& start, const TableSettings& settings) {
  Setup setup;
  for (const JsonReader& hand : start["hands"].items(kMaxPlayers))
    setup.hands.emplace_back(decode_cards(hand));
  if (setup.hands.size() != settings.seats.size()) start["hands"].fail("must have a hand for each seat");
  if (start["stock"].present()) setup.stock = decode_cards(start["stock"]);
  if (!start["field"].text_or("").empty()) setup.field = decode_play(start["field"]).number;
  if (start["reversed"].present()) setup.reversed = start["reversed"].flag_or(false);
  setup.turn = start["turn"].integer_or(0, kMaxPlayers - 1, 0);
  if (start.error()) return setup;

  Random random(0);
  if (const auto position = set_up(settings.rules, setup, random); !position) {
    start.fail("is not a possible position: " + std::string(code(position.error().kind)));
  }
  return setup;
}

}  // namespace sosu
