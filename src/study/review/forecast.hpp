// The chance that each seat comes first, between players of tournament strength. It looks at every hand, but
// never at the hidden order of the stock. docs/review.md says how it was fitted, and how honest it is.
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

/// bench/calibration/fit.py prints these, and leaves the first at 1.
inline constexpr std::array<ForecastSign, 6> kForecastSigns = {{
    {"first_move", 1.0F},
    {"playouts", 0.759F},
    {"leads", 0.551F},
    {"follows", -0.367F},
    {"dealt_playouts", 0.310F},
    {"dealt_trumps", 0.419F},
}};

/// In the order of kForecastSigns.
using SignValues = std::array<float, kForecastSigns.size()>;

/// By seat, for a game that nobody has won yet. `history` is a spectator's.
[[nodiscard]] std::vector<SignValues> forecast_signs(const Game& game, std::span<const Event> history);

/// By seat. The first call in a process takes a tenth of a second or two longer.
[[nodiscard]] std::vector<float> forecast(const Game& game, std::span<const Event> history);
/// Before this turn; `game.turns()` is the end of the record. Empty if it would take a hand that is not
/// known.
[[nodiscard]] std::vector<float> forecast(const ReplayedGame& game, int turn);

/// Whether a turn moved somebody's chance by enough to mark it on the graph.
[[nodiscard]] bool is_turning_point(std::span<const float> before, std::span<const float> after);

}  // namespace sosu
