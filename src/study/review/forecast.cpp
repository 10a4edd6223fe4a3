#include "study/review/forecast.hpp"

#include "bots/analysis.hpp"
#include "bots/knowledge/worth.hpp"
#include "support/elementary.hpp"

namespace sosu {
namespace {

constexpr std::uint64_t kForecastPlayouts = 192;
/// Added to each seat's share of the playouts, since people lose games that no playout does.
constexpr float kUpsetShare = 0.02F;
/// The first player's lead in the playouts' sign, on an average deal.
constexpr float kFirstMove = 0.89F;
constexpr int kTournamentHand = 11;
constexpr float kTurningSwing = 0.25F;

std::vector<float> playout_shares(const Analyst& analyst, const Game& game, std::span<const Event> history) {
  std::vector<Hand> hands;
  hands.reserve(game.players());
  for (const Player& player : game.position().players) hands.push_back(hand_of(player.hand));
  return analyst.win_chances(game.view(kSpectator), hands, history, {.work = kForecastPlayouts});
}

/// At the deal the playouts are too sure of themselves, and people get more out of trump cards than they do.
bool is_tournament_deal(const Game& game, std::span<const Event> history) {
  return history.empty() && game.players() == 2 && game.field() == Field{} && !game.rules().max_cards &&
         allows(game.rules(), PlayKind::Prime) && game.hand(0).size() == kTournamentHand &&
         game.hand(1).size() == kTournamentHand;
}

}  // namespace

std::vector<SignValues> forecast_signs(const Game& game, std::span<const Event> history) {
  // Several levels, since nobody knows how much the real players know.
  static const std::array<Analyst, 3> levels = {*Analyst::make({"master"}), *Analyst::make({"strong"}),
                                                *Analyst::make({"normal"})};
  std::vector<float> playouts(game.players());
  for (const Analyst& level : levels) {
    const std::vector<float> shares = playout_shares(level, game, history);
    for (Seat seat = 0; seat < game.players(); ++seat) {
      playouts[seat] += natural_log(shares[seat] + kUpsetShare) / levels.size();
    }
  }

  std::vector<SignValues> signs(game.players());
  for (Seat seat = 0; seat < game.players(); ++seat) {
    const bool to_play = seat == game.to_act() && game.to_discard() == 0;
    const bool leads = to_play && game.field().empty();
    if (is_tournament_deal(game, history)) {
      const float first_move = leads ? kFirstMove : 0;
      const auto trumps = static_cast<float>(bots::trump_weight(pack_of(game.hand(seat)), false));
      const auto joker = static_cast<float>(bots::trump_weight(kJoker, false));
      signs[seat] = {first_move, 0, 0, 0, playouts[seat] - first_move, trumps / joker};
    } else {
      signs[seat] = {0, playouts[seat], leads ? 1.0F : 0, to_play && !leads ? 1.0F : 0, 0, 0};
    }
  }
  return signs;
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
  return forecast(game.at({turn}), game.history(kSpectator, {turn}));
}

bool is_turning_point(std::span<const float> before, std::span<const float> after) {
  for (std::size_t seat = 0; seat < std::min(before.size(), after.size()); ++seat) {
    if (after[seat] - before[seat] >= kTurningSwing) return true;
  }
  return false;
}

}  // namespace sosu
