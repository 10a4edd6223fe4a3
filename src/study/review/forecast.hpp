// The chance that each seat comes first, between players of tournament strength. It looks at every hand and
// at the game so far, but never at the hidden order of the stock or at a later turn. docs/review.md says how
// it was fitted, and how honest it is.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "study/review/replayed_game.hpp"

namespace sosu {

/// One thing about a seat's position that bears on its chance, with its fitted weight.
struct ForecastSign {
  std::string_view name;
  float weight;
};

/// scripts/calibrate writes the weights.
inline constexpr std::array kForecastSigns = {
#include "study/review/forecast_weights.inc"
};

/// In the order of kForecastSigns.
using SignValues = std::array<float, kForecastSigns.size()>;

/// The least chance shown for a player who has begun a sure win. They can still slip, or lose on time.
inline constexpr float kSureWinChance = 0.98F;

/// By seat, for a game that nobody has won yet. `history` is a spectator's.
[[nodiscard]] std::vector<SignValues> forecast_signs(const Game& game, std::span<const Event> history);

/// A win that is proved, and the least chance that it is shown as.
struct ProvedWin {
  Seat seat;
  float least;
};

/// Before this turn: a win that somebody's last play began, or one that the player to move can force.
[[nodiscard]] std::optional<ProvedWin> proved_win(const ReplayedGame& game, int turn);

/// By seat, from the signs alone.
[[nodiscard]] std::vector<float> forecast(const Game& game, std::span<const Event> history);
/// With its proved_win(). Before this turn; `game.turns()` is the end of the record. Empty if it would take a
/// hand that is not known.
[[nodiscard]] std::vector<float> forecast(const ReplayedGame& game, int turn);

/// Raises the seat, if it is lower, and scales the others to fit.
void raise_to(std::vector<float>& chances, ProvedWin win);

/// What the seat gained by the cards that came, beyond what others would have brought: those of the turn's
/// draw or, for a point after that, of its penalty. 0 if the record leaves cards out.
[[nodiscard]] float luck_of(const ReplayedGame& game, RecordPoint point, Seat seat);

/// Whether a turn moved somebody's chance by a quarter.
[[nodiscard]] bool is_large_swing(std::span<const float> before, std::span<const float> after);

}  // namespace sosu
