#include "tournament/bracket.hpp"

#include <algorithm>
#include <bit>

#include "tournament/matching.hpp"
#include "tournament/standings.hpp"

namespace sosu::tournament {
namespace {

/// Those who go on from their blocks: the winners, then the runners-up, and so on.
std::vector<std::vector<EntrantId>> qualifiers(const Tournament& tournament) {
  std::vector<std::vector<EntrantId>> tiers;
  std::vector<int> taken(tournament.block_count());
  for (const Placing& standing : group_standings(tournament)) {
    const Entrant& entrant = tournament.entrants[standing.entrant];
    const bool gone = tournament.bracket.empty() ? entrant.withdrawn : entrant.passed_over;
    if (gone || taken[entrant.block] == tournament.format.advance) continue;
    const std::size_t tier = taken[entrant.block]++;
    tiers.resize(std::max(tiers.size(), tier + 1));
    tiers[tier].push_back(standing.entrant);
  }
  // By block and not by record, so that a correction in one block moves nobody from another.
  for (auto& tier : tiers) {
    std::sort(tier.begin(), tier.end(), [&](EntrantId a, EntrantId b) {
      return tournament.entrants[a].block < tournament.entrants[b].block;
    });
  }
  return tiers;
}

/// Shares out the `free` places among a tier, each as far as can be from those of its block who are placed.
void place_tier(const Tournament& tournament, const std::vector<EntrantId>& tier,
                const std::vector<int>& free, std::vector<EntrantId>& places) {
  const int count = static_cast<int>(tier.size());
  const int depth = static_cast<int>(std::bit_width(places.size()));
  std::vector<PossiblePair> possible;
  for (int who = 0; who < count; ++who) {
    for (int where = 0; where < count; ++where) {
      std::int64_t cost = who == where ? 0 : 1;
      for (std::size_t place = 0; place < places.size(); ++place) {
        if (places[place] == kNoEntrant) continue;
        if (tournament.entrants[places[place]].block != tournament.entrants[tier[who]].block) continue;
        const int meeting_round =
            static_cast<int>(std::bit_width(place ^ static_cast<std::size_t>(free[where])));
        cost += std::int64_t{kMostBlocks} << (4 * (depth - meeting_round));
      }
      possible.push_back({who, count + where, cost});
    }
  }
  for (const auto& [who, where] : cheapest_pairs(2 * count, possible))
    places[free[where - count]] = tier[who];
}

}  // namespace

std::vector<int> seed_order(int size) {
  std::vector<int> order{0};
  while (static_cast<int>(order.size()) < size) {
    std::vector<int> wider;
    for (const int seed : order)
      wider.insert(wider.end(), {seed, 2 * static_cast<int>(order.size()) - 1 - seed});
    order = std::move(wider);
  }
  return order;
}

std::vector<EntrantId> draw_bracket(const Tournament& tournament) {
  std::vector<std::vector<EntrantId>> tiers;
  if (tournament.format.system == System::Blocks) {
    tiers = qualifiers(tournament);
  } else {
    for (const EntrantId id : tournament.field()) tiers.push_back({id});
  }
  std::size_t count = 0;
  for (const auto& tier : tiers) count += tier.size();
  std::vector<EntrantId> places(std::bit_ceil(std::max<std::size_t>(2, count)), kNoEntrant);
  const std::vector<int> order = seed_order(static_cast<int>(places.size()));

  int seed = 0;
  for (const auto& tier : tiers) {
    std::vector<int> free(tier.size());
    for (int& place : free)
      place = static_cast<int>(std::find(order.begin(), order.end(), seed++) - order.begin());
    place_tier(tournament, tier, free, places);
  }
  return places;
}

std::vector<std::vector<BracketSlot>> bracket_slots(const Tournament& tournament) {
  std::vector<std::vector<BracketSlot>> rounds;
  for (std::size_t slots = tournament.bracket.size() / 2; slots > 0; slots /= 2) rounds.emplace_back(slots);
  const int before = tournament.group_rounds();
  for (MatchId id = 0; id < static_cast<MatchId>(tournament.matches.size()); ++id) {
    const Match& match = tournament.matches[id];
    if (match.annulled && !match.cut_short()) continue;
    if (tournament.in_knockout(match)) rounds[match.round - before][match.slot].match = id;
  }

  // By place: unset while it is not known who comes, if anyone does.
  std::vector<std::optional<EntrantId>> places(tournament.bracket.begin(), tournament.bracket.end());
  for (auto& round : rounds) {
    std::vector<std::optional<EntrantId>> next(round.size());
    for (std::size_t i = 0; i < round.size(); ++i) {
      BracketSlot& slot = round[i];
      if (places[2 * i] && places[2 * i + 1]) slot.sides = Sides{*places[2 * i], *places[2 * i + 1]};
      const Match* match = slot.match ? &tournament.matches[*slot.match] : nullptr;
      if (match == nullptr || match->sides != slot.sides || !match->decided()) continue;
      if (tournament.score_sealed(*match)) continue;
      const auto winner = match->winner();
      next[i] = winner ? match->sides[*winner] : kNoEntrant;
    }
    places = std::move(next);
  }
  return rounds;
}

}  // namespace sosu::tournament
