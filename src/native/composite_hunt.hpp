// The hunt for the largest composite that can ever be played, which is an open problem.
//
// Powers make a number longer than its factors, so the hunt multiplies primes and their powers, likeliest
// first, and looks for a product that the other cards can spell.
#pragma once

#include <functional>
#include <optional>

#include "rules/rules.hpp"
#include "solver/search.hpp"
#include "support/budget.hpp"

namespace sosu {

/// About a minute on two cores.
inline constexpr std::uint64_t kUsualHuntWork = 7'000'000'000;

/// Shards share no product, and their order is the same, so N of them do what one run does in N times the
/// work.
struct HuntPart {
  int least_digits = 1;
  /// From 0.
  std::uint32_t shard = 0;
  std::uint32_t shards = 1;
};

struct HuntResult {
  /// Found or None only with a proof, which needs is_hunted_as_hand().
  Finding finding;
  /// A part whose first slice holds the play, so that the least work finds it again.
  std::optional<HuntPart> again;
};

/// Whether `max-cards` leaves so many cards for the factors that the deck is searched like any hand. That
/// search has no shards.
bool is_hunted_as_hand(const Rules& rules);

/// The most digits that are looked for.
int longest_hunted(const Rules& rules);

/// The play leaves one card for an opponent. A unit of work is about one product, and a slice that was begun
/// is finished. The threads change nothing.
HuntResult hunt_largest_composite(const Rules& rules, const HuntPart& part, Budget& budget, int threads,
                                  const std::function<void(const Play&)>& on_better);

}  // namespace sosu
