// What `find` and `solve` share: how they read a hand, and how a search's status becomes an exit status.
#pragma once

#include <string>
#include <string_view>

#include "cli/invocation.hpp"
#include "solver/search.hpp"

namespace sosu::cli {

/// One HAND: cards that the rules' deck can supply, or `deck` for all of it. Throws UsageError.
Hand read_searched_hand(const Invocation& call, std::string_view typed);

Exit exit_for(SearchStatus status);

/// Says that the budget ran out, and how to raise it.
std::string undecided_text(const Invocation& call, std::uint64_t work);

/// "KQ=2^5*4A  1312 = 2^5 × 41".
std::string play_line(const Play& play);

}  // namespace sosu::cli
