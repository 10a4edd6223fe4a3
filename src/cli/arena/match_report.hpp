// What `sosu arena` prints.
#pragma once

#include <string>

#include "cli/arena/match.hpp"
#include "cli/language.hpp"

namespace sosu::cli {

/// Times differ from run to run, so they are shown only when asked for.
void print_match(const Match& match, const MatchScore& score, bool with_times, Language language);
void print_match_json(const Match& match, const MatchScore& score, bool with_times);

std::string describe(const Forfeit& forfeit, Language language);

}  // namespace sosu::cli
