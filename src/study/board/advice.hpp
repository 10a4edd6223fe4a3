// The best choices in a position, each with its plan: the engine's, behind a proved win if there is one.
#pragma once

#include <string_view>

#include "bots/analysis.hpp"

namespace sosu::study {

inline constexpr std::string_view kUsualAdviceLevel = "master";
/// Simulations.
inline constexpr std::uint64_t kUsualPlanWork = 3000;
/// One deck's worth, since an opponent holds a card.
inline constexpr int kMostPlannedCards = 53;

/// Nothing if the name is not a level's. A level's list has only the numbers that win most, so `master` also
/// gets the small ones that any such player knows.
[[nodiscard]] std::optional<Analyst> make_adviser(BotConfig config);

/// A plan of the analyst's numbers that wins whatever the one opponent does, if `options.work` finds one.
[[nodiscard]] std::optional<Candidate> proved_choice(const Analyst& analyst, const SeatView& view,
                                                     const AnalysisOptions& options);

struct BestChoices {
  /// Best first, and never empty. A draw is among them if one is allowed and no win is proved.
  std::vector<Candidate> choices;
  /// The first choice's plan wins whatever the opponent does.
  bool sure = false;
};

/// Where a record does not give the size of another hand, a view has the least that fits.
enum class OtherHands { Counted, AtLeast };

/// For `view.seat`, which is to act.
[[nodiscard]] BestChoices advise(const Analyst& analyst, const SeatView& view, std::span<const Event> history,
                                 AnalysisOptions options, OtherHands others = OtherHands::Counted);

}  // namespace sosu::study
