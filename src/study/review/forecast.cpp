#include "study/review/forecast.hpp"

#include <algorithm>

#include "bots/knowledge/worth.hpp"
#include "bots/levels.hpp"
#include "number/primality.hpp"
#include "study/learning/syllabus.hpp"
#include "study/review/open_value.hpp"
#include "study/review/player_knowledge.hpp"
#include "study/review/proofs.hpp"
#include "study/review/turn_events.hpp"
#include "study/stats/played_numbers.hpp"
#include "support/elementary.hpp"

namespace sosu {
namespace {

/// Numbers of so few cards that a tournament player: is counted on to find them; has them in mind when a play
/// leaves them a sure win; and often sees them.
constexpr int kShortPrimeCards = 4;
constexpr int kLongestPlannedFor = 6;
constexpr int kLongestOftenSeen = 8;
constexpr float kLargeSwing = 0.25F;
/// Less than kSureWinChance, since the player has yet to show that they have seen it.
constexpr float kForcedWinChance = 0.95F;
/// Added to each seat's value, since people lose games that the network never does.
constexpr float kUpsetShare = 0.02F;
constexpr int kTournamentHand = 11;

bots::PerGame<bots::Mind> minds_of(std::string_view level) {
  return bots::PerGame<bots::Mind>([level](bots::Discipline discipline) {
    return std::make_shared<bots::Mind>(bots::make_mind(*bots::find_level(level), {}, discipline));
  });
}

/// At the deal the network is too sure of itself, and people get more out of trump cards than it does.
bool is_tournament_deal(const Game& game, std::span<const Event> history) {
  return history.empty() && game.players() == 2 && game.field() == Field{} && !game.rules().max_cards &&
         allows(game.rules(), PlayKind::Prime) && game.hand(0).size() == kTournamentHand &&
         game.hand(1).size() == kTournamentHand;
}

/// What a tournament player is counted on to find, with all that has been laid in this game.
PrimeList numbers_counted_on(std::span<const Event> history) {
  static const PrimeList kShort = [] {
    PrimeList primes;
    for (const std::uint64_t value : study::numbers_of(kShortPrimeCards)) {
      if (is_prime(value)) primes.primes.emplace_back(value);
    }
    return study::united(study::known_at(study::kGrades), primes);
  }();
  PrimeList numbers = kShort;
  for (const Event& event : history) {
    const auto* played = std::get_if<Played>(&event);
    if (played != nullptr && (played->kind == PlayKind::Prime || played->kind == PlayKind::Composite))
      learn(numbers, played->play);
  }
  return numbers;
}

/// Whether there is a line, and each of its plays from this one is among the numbers or has few enough cards.
bool is_within_reach(const std::vector<Play>& line, std::size_t from, int most_cards,
                     const PrimeList& numbers, const Rules& rules) {
  return !line.empty() &&
         std::all_of(line.begin() + static_cast<std::ptrdiff_t>(from), line.end(), [&](const Play& play) {
           return play.card_count() <= most_cards || knows(&numbers, play, rules);
         });
}

bool begins_sure_win(const Game& game, const Play& play, const PrimeList& numbers) {
  return !Prover(game, &numbers, {}).sure_win_from(play).empty() ||
         is_within_reach(Prover(game, nullptr, {}).sure_win_from(play), 1, kLongestPlannedFor, numbers,
                         game.rules());
}

/// Whether the player to move has a sure win that they may well see.
bool may_see_a_win(const Game& game, std::span<const Event> history) {
  constexpr int kLargestHandSolved = 26;
  return game.hand(game.to_act()).size() <= kLargestHandSolved &&
         is_within_reach(Prover(game, nullptr, {}).sure_win(), 0, kLongestOftenSeen,
                         numbers_counted_on(history), game.rules());
}

/// Whether the seat's last move was a play that stood, and so it is likely to have a plan.
bool last_play_stood(Seat seat, std::span<const Event> history) {
  bool stood = false;
  for (const Event& event : history) {
    if (const auto* played = std::get_if<Played>(&event); played != nullptr && played->seat == seat)
      stood = true;
    if (const auto* fouled = std::get_if<Fouled>(&event); fouled != nullptr && fouled->seat == seat)
      stood = false;
    if (const auto* passed = std::get_if<Passed>(&event); passed != nullptr && passed->seat == seat)
      stood = false;
  }
  return stood;
}

/// The seat whose last play began a sure win, if it has not moved since.
std::optional<Seat> on_a_sure_line(const ReplayedGame& game, int turn, const PrimeList& numbers) {
  unsigned moved_since = 0;
  for (int last = turn - 1; last >= 0; --last) {
    const auto* played = event_in<Played>(game.turn(last));
    if (played == nullptr) {
      moved_since |= 1U << game.record().turns[last].seat;
      continue;
    }
    const RecordPoint point{last, true};
    if ((moved_since >> played->seat & 1) != 0 || game.sight(point).uncounted != 0) break;
    if (!begins_sure_win(game.at(point), played->play, numbers)) break;
    return played->seat;
  }
  return std::nullopt;
}

}  // namespace

std::vector<SignValues> forecast_signs(const Game& game, std::span<const Event> history) {
  static const auto kStrong = minds_of("strong");
  static const auto kNormal = minds_of("normal");
  // Its list imitates what people learn, and no training changes it.
  static const auto kPlanner = minds_of("planner");
  const auto sign = [](bool holds) { return holds ? 1.0F : 0.0F; };
  const auto logarithm = [](float value) { return natural_log(value + kUpsetShare); };
  std::vector<SignValues> signs(game.players());
  if (is_tournament_deal(game, history)) {
    const std::vector<float> values = open_value(game, history, kPlanner.under(game.rules()), Hunches::None);
    const auto trumps = [](Pack cards) { return static_cast<float>(bots::trump_weight(cards, false)); };
    for (Seat seat = 0; seat < game.players(); ++seat) {
      signs[seat] = {sign(seat == game.to_act()), logarithm(values[seat]),
                     trumps(game.position().players[seat].hand) / trumps(kJoker)};
    }
    return signs;
  }

  // Two levels, since nobody knows how much the real players know.
  const std::vector<float> strong =
      open_value(game, history, kStrong.under(game.rules()), Hunches::Some, Depth::PlayingOn);
  const std::vector<float> normal = open_value(game, history, kNormal.under(game.rules()), Hunches::Some);
  for (Seat seat = 0; seat < game.players(); ++seat) {
    const bool to_play = seat == game.to_act() && game.to_discard() == 0;
    const bool follows = to_play && !game.field().empty();
    signs[seat] = {0,
                   0,
                   0,
                   (logarithm(strong[seat]) + logarithm(normal[seat])) / 2,
                   static_cast<float>(jokers_in(game.position().players[seat].hand)),
                   sign(game.players() == 2 && !history.empty() && seat == game.position().first),
                   sign(last_play_stood(seat, history)),
                   sign(follows),
                   sign(follows && Prover(game, nullptr, {}).answer()),
                   sign(to_play && may_see_a_win(game, history))};
  }
  return signs;
}

std::optional<ProvedWin> proved_win(const ReplayedGame& game, int turn) {
  const PrimeList numbers = numbers_counted_on(game.events_before({turn}));
  if (const auto seat = on_a_sure_line(game, turn, numbers)) return ProvedWin{*seat, kSureWinChance};
  if (Prover(game.at({turn}), &numbers, {}).sure_win().empty()) return std::nullopt;
  return ProvedWin{game.at({turn}).to_act(), kForcedWinChance};
}

std::vector<float> forecast(const Game& game, std::span<const Event> history) {
  const Position& position = game.position();
  std::vector<float> chances(game.players());
  if (position.end || !position.finished.empty()) {
    chances[position.end ? position.end->ranking.front() : position.finished[0]] = 1;
    return chances;
  }

  const std::vector<SignValues> signs = forecast_signs(game, history);
  float total = 0;
  for (Seat seat = 0; seat < game.players(); ++seat) {
    if (!position.players[seat].playing()) continue;
    float score = 0;
    for (std::size_t i = 0; i < kForecastSigns.size(); ++i)
      score += kForecastSigns[i].weight * signs[seat][i];
    total += chances[seat] = exponential(score);
  }
  for (float& chance : chances) chance /= total;
  return chances;
}

std::vector<float> forecast(const ReplayedGame& game, int turn) {
  const Position& position = game.at({turn}).position();
  const bool settled = !position.finished.empty() || (position.end && game.record().end);
  if (!settled && !game.sight({turn}).knows_all()) return {};
  std::vector<float> chances = forecast(game.at({turn}), game.history(kSpectator, {turn}));
  if (settled || position.end) return chances;
  if (const auto win = proved_win(game, turn)) raise_to(chances, *win);
  return chances;
}

void raise_to(std::vector<float>& chances, ProvedWin win) {
  if (chances.empty() || chances[win.seat] >= win.least) return;
  const float scale = (1 - win.least) / (1 - chances[win.seat]);
  for (float& chance : chances) chance *= scale;
  chances[win.seat] = win.least;
}

float luck_of(const ReplayedGame& game, RecordPoint point, Seat seat) {
  constexpr int kOtherFates = 16;
  const RecordPoint next = point.drawn ? RecordPoint{point.turn + 1} : RecordPoint{point.turn, true};
  if (!game.is_open(next)) return 0;
  const RecordedTurn& line = game.record().turns[point.turn];
  const Action action = point.drawn ? *line.move.action : Action(Draw{});
  const Events history = game.history(kSpectator, next);

  std::vector<Game> others;
  for (int fate = 0; fate < kOtherFates; ++fate) {
    Game other = game.play_on(point, Random(fate));
    if (other.apply(line.seat, action) && other.hand(line.seat) != game.at(next).hand(line.seat))
      others.push_back(std::move(other));
  }
  if (others.empty()) return 0;
  const float real = forecast(game.at(next), history)[seat];
  float gain = 0;
  for (const Game& other : others) gain += real - forecast(other, history)[seat];
  return gain / kOtherFates;
}

bool is_large_swing(std::span<const float> before, std::span<const float> after) {
  for (std::size_t seat = 0; seat < std::min(before.size(), after.size()); ++seat) {
    if (after[seat] - before[seat] >= kLargeSwing) return true;
  }
  return false;
}

}  // namespace sosu
