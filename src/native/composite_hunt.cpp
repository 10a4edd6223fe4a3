#include "native/composite_hunt.hpp"

#include "native/hunt/slice.hpp"
#include "native/parallel.hpp"
#include "number/decimal.hpp"
#include "solver/best_composite.hpp"
#include "solver/playable.hpp"
#include "solver/walk/card_pool.hpp"
#include "support/budget_share.hpp"

namespace sosu {
namespace {

/// The fewest shards, of 10, 100 and so on, among which this slice is the first of its own.
std::optional<HuntPart> part_that_starts_with(const Rules& rules, const hunt::Stage& stage,
                                              std::uint32_t slice) {
  const hunt::StageQueue order(rules, stage.digits, longest_hunted(rules));
  std::uint32_t shards = 1;
  while (shards < 1'000'000'000) {
    shards *= 10;
    const std::uint32_t shard = stage.shard_of(slice, shards);
    hunt::StageQueue stages = order;
    hunt::Stage first = *stages.next();
    while (first.first_slice(shard, shards) >= first.slices) first = *stages.next();
    if (first.digits == stage.digits && first.factors == stage.factors && slice < shards)
      return HuntPart{stage.digits, shard, shards};
  }
  return std::nullopt;
}

Finding hunt_as_hand(const Rules& rules, int least_digits, Budget& budget, int threads,
                     const std::function<void(const Play&)>& on_better) {
  // So that the same work takes about as long either way.
  constexpr std::uint64_t kProductsAColumn = 16;
  const Hand deck = rules.deck();
  BudgetShare columns(budget, Budget::kUnlimited, kProductsAColumn);
  return best_composite(
      {deck, {playable_sizes(rules), {1, deck.size() - 1}}, {with_zeros(1, least_digits - 1)}}, columns,
      {on_better, false, spread_on(threads)});
}

}  // namespace

bool is_hunted_as_hand(const Rules& rules) {
  return 2 * playable_sizes(rules).most <= rules.deck().size();
}

int longest_hunted(const Rules& rules) {
  // Past five sixths of the deck's digits, all the stages together have next to no chance.
  return std::min(hunt::LongDecimal::kMostDigits, CardPool(rules.deck()).most_digits() * 5 / 6);
}

HuntResult hunt_largest_composite(const Rules& rules, const HuntPart& part, Budget& budget, int threads,
                                  const std::function<void(const Play&)>& on_better) {
  if (!rules.composites) return {};
  if (is_hunted_as_hand(rules)) return {hunt_as_hand(rules, part.least_digits, budget, threads, on_better)};

  HuntResult result{{SearchStatus::Unknown}};
  hunt::StageQueue stages(rules, part.least_digits, longest_hunted(rules));
  hunt::TermTables tables(rules.deck(), longest_hunted(rules));
  Natural best = 0;
  std::optional<std::pair<hunt::Stage, std::uint32_t>> found_in;
  for (auto stage = stages.next(); stage && !budget.exhausted(); stage = stages.next()) {
    const std::uint32_t first = stage->first_slice(part.shard, part.shards);
    if (first >= stage->slices) continue;
    std::uint64_t setup = 0;
    const hunt::StageProducts products(rules, *stage, tables.within(stage->factors, threads, setup));
    budget.spend(setup);
    // The whole stage has the same rival, which is why threads change nothing.
    const Natural rival = best;
    parallel_in_order((stage->slices - first - 1) / part.shards + 1, threads, [&](std::size_t piece, int) {
      const auto slice = static_cast<std::uint32_t>(first + piece * part.shards);
      return Delivery([&, slice, done = products.search(slice, rival)] {
        if (done.best && value_of(done.best->number) > best) {
          best = value_of(done.best->number);
          result.finding.play = done.best;
          found_in = {*stage, slice};
          if (on_better) on_better(*done.best);
        }
        return budget.spend(done.work + 2);
      });
    });
    if (best != rival) stages.reached(stage->digits, hunt::size_of(best) / power_of_ten(stage->digits));
  }
  if (found_in) result.again = part_that_starts_with(rules, found_in->first, found_in->second);
  return result;
}

}  // namespace sosu
