#include "study/review/forecast.hpp"

#include "bots/analysis.hpp"

namespace sosu {
namespace {

constexpr std::uint64_t kForecastPlayouts = 192;
/// Added to each seat's share of the playouts, since people lose games that no playout does.
constexpr float kUpsetShare = 0.02F;
constexpr float kTurningSwing = 0.25F;

std::vector<float> playout_shares(const Analyst& analyst, const Game& game, std::span<const Event> history) {
  std::vector<Hand> hands;
  hands.reserve(game.players());
  for (const Player& player : game.position().players) hands.push_back(player.hand);
  return analyst.win_chances(game.view(kSpectator), hands, history, {.work = kForecastPlayouts});
}

// These two stand in for libm, which rounds differently from one platform to the next.

float natural_log(double x) {
  constexpr double kLogOfTwo = 0.6931471805599453;
  int doublings = 0;
  for (; x > 1.5; x /= 2) ++doublings;
  for (; x < 0.75; x *= 2) --doublings;
  const double y = (x - 1) / (x + 1);
  return static_cast<float>(doublings * kLogOfTwo + 2 * y * (1 + y * y * (1.0 / 3 + y * y / 5)));
}

double exponential(double x) {
  constexpr int kSquarings = 24;
  double power = 1 + x / (1 << kSquarings);
  for (int i = 0; i < kSquarings; ++i) power *= power;
  return power;
}

}  // namespace

std::vector<SignValues> forecast_signs(const Game& game, std::span<const Event> history) {
  // Two levels, since nobody knows how much the real players know.
  static const Analyst master = *Analyst::make({"master"});
  static const Analyst strong = *Analyst::make({"strong"});
  const std::vector<float> among_masters = playout_shares(master, game, history);
  const std::vector<float> among_strong = playout_shares(strong, game, history);
  std::vector<SignValues> signs(game.players());
  for (Seat seat = 0; seat < game.players(); ++seat) {
    const double both = (among_masters[seat] + kUpsetShare) * (among_strong[seat] + kUpsetShare);
    const bool to_play = seat == game.to_act() && game.to_discard() == 0;
    const bool leads = to_play && game.field().empty();
    signs[seat] = {natural_log(both) / 2, leads ? 1.0F : 0, to_play && !leads ? 1.0F : 0};
  }
  return signs;
}

std::vector<float> forecast(const Game& game, std::span<const Event> history) {
  const Position& position = game.position();
  std::vector<float> chances(game.players());
  if (position.end || !position.finished.empty()) {
    chances[position.end ? position.end->ranking.front() : position.finished.front()] = 1;
    return chances;
  }

  const std::vector<SignValues> signs = forecast_signs(game, history);
  float total = 0;
  for (Seat seat = 0; seat < game.players(); ++seat) {
    if (!position.players[seat].playing()) continue;
    float score = 0;
    for (std::size_t i = 0; i < kForecastSigns.size(); ++i)
      score += kForecastSigns[i].weight * signs[seat][i];
    total += chances[seat] = static_cast<float>(exponential(score));
  }
  for (float& chance : chances) chance /= total;
  return chances;
}

std::vector<float> forecast(const ReplayedGame& game, int turn) {
  return forecast(game.at({turn}), game.history(kSpectator, {turn}));
}

bool is_turning_point(std::span<const float> before, std::span<const float> after) {
  for (std::size_t seat = 0; seat < before.size(); ++seat) {
    if (after[seat] - before[seat] >= kTurningSwing) return true;
  }
  return false;
}

}  // namespace sosu
