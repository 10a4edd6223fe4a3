// What `solve`, `plan` and `odds` share: a position against one opponent, read from their options.
#pragma once

#include <optional>

#include "cli/invocation.hpp"
#include "solver/sure_win.hpp"

namespace sosu::cli {

extern const Option kOpponentOption;
extern const Option kSeenOption;
extern const Option kAnswersOption;

// Each throws UsageError.

Answers read_answers(const Invocation& call);
/// From --repertoire, which cannot share standard input with the operand.
std::optional<PrimeList> read_repertoire_option(const Invocation& call, std::string_view operand);

/// Everything but the player's hand, and the opponent's if that is left to its default. With `top`, that play
/// has just been laid; otherwise --field has.
Situation read_table(const Invocation& call, const std::optional<Play>& top = std::nullopt);
/// The number of --field; empty if there is none.
Numeral read_field_number(const Invocation& call);
Situation situation_for(const Invocation& call, Situation table, const Hand& hand);

}  // namespace sosu::cli
