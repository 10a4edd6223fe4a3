#include "tournament/groups.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdlib>
#include <optional>

#include "tournament/matching.hpp"
#include "tournament/standings.hpp"

namespace sosu::tournament {
namespace {

/// Who has been paired with whom, where a bye is a meeting with nobody.
class Meetings {
 public:
  explicit Meetings(const Tournament& tournament)
      : width_(tournament.entrants.size() + 1), met_(width_ * width_) {
    for (const Match& match : tournament.matches) {
      if (match.annulled || tournament.in_knockout(match)) continue;
      met_[place(match.sides[0], match.sides[1])] = met_[place(match.sides[1], match.sides[0])] = true;
    }
  }

  bool met(EntrantId a, EntrantId b) const { return met_[place(a, b)]; }

  bool all_met(const std::vector<EntrantId>& players) const {
    for (auto a = players.begin(); a != players.end(); ++a) {
      if (std::any_of(players.begin(), a, [&](EntrantId b) { return !met(*a, b); })) return false;
    }
    return true;
  }

 private:
  std::size_t place(EntrantId a, EntrantId b) const { return (a + 1) * width_ + b + 1; }

  std::size_t width_;
  std::vector<bool> met_;
};

int rounded_to_even(std::size_t count) {
  return static_cast<int>(count + count % 2);
}

/// One of the `count` - 1 rounds in which an even `count` of places all meet. Places 0 and 1 meet last.
std::vector<std::pair<int, int>> circle_round(int count, int round) {
  const int turning = count - 1;
  const auto at = [&](int step) { return 1 + (2 * turning - 1 - round + step) % turning; };
  std::vector<std::pair<int, int>> pairs{{0, at(0)}};
  for (int step = 1; step < count / 2; ++step) {
    pairs.emplace_back(std::min(at(step), at(-step)), std::max(at(step), at(-step)));
  }
  return pairs;
}

std::vector<std::vector<EntrantId>> blocks_of(const Tournament& tournament) {
  std::vector<std::vector<EntrantId>> blocks(tournament.block_count());
  for (const EntrantId id : tournament.field()) blocks[tournament.entrants[id].block].push_back(id);
  return blocks;
}

/// `members` has its latecomers last.
void pair_block(const Tournament& tournament, const std::vector<EntrantId>& members, const Meetings& meetings,
                std::vector<Sides>& round) {
  const int count = static_cast<int>(members.size());
  const int circle = rounded_to_even(std::count_if(
      members.begin(), members.end(), [&](EntrantId id) { return !tournament.entrants[id].late; }));
  std::vector<bool> busy(count);
  const auto pair = [&](int a, int b) {
    if (b >= count || busy[a] || busy[b] || meetings.met(members[a], members[b])) return;
    busy[a] = busy[b] = true;
    round.push_back({members[a], members[b]});
  };
  const int number = tournament.group_rounds();
  const bool circling = number < circle - 1;
  if (circling) {
    for (const auto& [a, b] : circle_round(circle, number)) pair(a, b);
  }
  // Two who will meet in the circle are left for that.
  for (int b = count - 1; b >= (circling ? circle : 1); --b) {
    for (int a = 0; a < b; ++a) pair(a, b);
  }
}

std::vector<EntrantId> active_players(const Tournament& tournament) {
  std::vector<EntrantId> players = tournament.field();
  std::erase_if(players, [&](EntrantId id) { return tournament.entrants[id].withdrawn; });
  return players;
}

/// The players of a Swiss round by rank, with nobody as the last if they are odd, and what each pair costs.
class SwissField {
 public:
  explicit SwissField(const Tournament& tournament) : meetings_(tournament) {
    for (const Placing& standing : group_standings(tournament)) {
      if (!tournament.entrants[standing.entrant].active()) continue;
      players_.push_back(standing.entrant);
      points_.push_back(standing.half_points);
    }
    if (players_.size() % 2 == 1) {
      players_.push_back(kNoEntrant);
      points_.push_back(points_.back() - 1);
    }
    for (const int points : points_)
      peers_.push_back(static_cast<int>(std::count(points_.begin(), points_.end(), points)));
  }

  int size() const { return static_cast<int>(players_.size()); }
  int place_of(EntrantId id) const {
    return static_cast<int>(std::find(players_.begin(), players_.end(), id) - players_.begin());
  }
  Sides sides(int a, int b) const { return {players_[a], players_[b]}; }

  /// For `a` above `b`. Nothing if they have met.
  std::optional<std::int64_t> cost(int a, int b) const {
    // More than all the misplacings of a round together.
    constexpr std::int64_t kPerPoint = kMostEntrants * kMostEntrants;
    if (meetings_.met(players_[a], players_[b])) return std::nullopt;
    const std::int64_t gap = points_[a] - points_[b];
    return gap * gap * kPerPoint + std::abs(b - a - (gap == 0 ? peers_[a] / 2 : 1));
  }

 private:
  Meetings meetings_;
  std::vector<EntrantId> players_;
  std::vector<int> points_;
  /// How many have the same points.
  std::vector<int> peers_;
};

using Places = std::vector<std::pair<int, int>>;

Places cheapest_round(const SwissField& field) {
  std::vector<PossiblePair> possible;
  for (int b = 0; b < field.size(); ++b) {
    for (int a = 0; a < b; ++a) {
      if (const auto cost = field.cost(a, b)) possible.push_back({a, b, *cost});
    }
  }
  return cheapest_pairs(field.size(), possible);
}

/// Ten can be paired in 945 ways, which are few enough to try them all.
constexpr int kLargestSearchedField = 10;

struct WholeRound {
  Places places;
  std::bitset<std::size_t{kLargestSearchedField} * kLargestSearchedField> pairs;
  std::int64_t cost = 0;
};
using Candidates = std::vector<const WholeRound*>;

/// Adds every way to finish the round that is `begun`. `seated` has a bit for each place in it.
void list_rounds(const SwissField& field, const WholeRound& begun, unsigned seated,
                 std::vector<WholeRound>& all) {
  const int a = std::countr_one(seated);
  if (a == field.size()) return all.push_back(begun);
  for (int b = a + 1; b < field.size(); ++b) {
    const auto cost = field.cost(a, b);
    if (!cost || (seated >> b & 1U) != 0) continue;
    WholeRound longer = begun;
    longer.places.emplace_back(a, b);
    longer.pairs.set(a * kLargestSearchedField + b);
    longer.cost += *cost;
    list_rounds(field, longer, seated | 1U << a | 1U << b, all);
  }
}

/// The first that is one of `count` with no pair in common. Null if there is none.
const WholeRound* first_of_disjoint(const Candidates& rounds, int count) {
  for (auto round = rounds.begin(); round != rounds.end(); ++round) {
    if (count <= 1) return *round;
    Candidates rest(round + 1, rounds.end());
    std::erase_if(rest, [&](const WholeRound* other) { return (other->pairs & (*round)->pairs).any(); });
    if (first_of_disjoint(rest, count - 1) != nullptr) return *round;
  }
  return nullptr;
}

/// The cheapest round after which the rest of the `left` rounds can be whole too. Empty if there is none.
Places cheapest_safe_round(const SwissField& field, int left) {
  // After withdrawals someone may have too few opponents for them all, which would take long to find by
  // trying.
  for (int a = 0; a < field.size(); ++a) {
    int unmet = 0;
    for (int b = 0; b < field.size(); ++b)
      unmet += a != b && field.cost(std::min(a, b), std::max(a, b)) ? 1 : 0;
    left = std::min(left, unmet);
  }
  std::vector<WholeRound> all;
  list_rounds(field, {}, 0, all);
  Candidates by_cost;
  by_cost.reserve(all.size());
  for (const WholeRound& round : all) by_cost.push_back(&round);
  std::stable_sort(by_cost.begin(), by_cost.end(),
                   [](const auto* a, const auto* b) { return a->cost < b->cost; });
  const WholeRound* round = first_of_disjoint(by_cost, left);
  return round != nullptr ? round->places : Places{};
}

/// The cheapest round of a round robin by seed that repeats no pairing. Empty if there is none.
Places cheapest_circle_round(const SwissField& field, std::vector<EntrantId> by_seed) {
  by_seed.resize(field.size(), kNoEntrant);
  Places best;
  std::int64_t least = 0;
  for (int round = 0; round < field.size() - 1; ++round) {
    Places places;
    std::int64_t total = 0;
    for (const auto& [one, other] : circle_round(field.size(), round)) {
      const int a = field.place_of(by_seed[one]);
      const int b = field.place_of(by_seed[other]);
      const auto cost = field.cost(std::min(a, b), std::max(a, b));
      if (!cost) break;
      places.emplace_back(std::min(a, b), std::max(a, b));
      total += *cost;
    }
    if (2 * static_cast<int>(places.size()) < field.size() || (!best.empty() && total >= least)) continue;
    best = std::move(places);
    least = total;
  }
  std::sort(best.begin(), best.end());
  return best;
}

}  // namespace

std::vector<Sides> next_round_robin(const Tournament& tournament) {
  const Meetings meetings(tournament);
  std::vector<Sides> round;
  for (const auto& members : blocks_of(tournament)) pair_block(tournament, members, meetings, round);
  return round;
}

std::vector<Sides> next_swiss(const Tournament& tournament) {
  if (!has_group_round(tournament)) return {};
  const SwissField field(tournament);
  const std::vector<EntrantId> players = active_players(tournament);
  // Any pairings leave a whole round while each player has half of the others still to meet, and for one
  // round more unless the field could split into two odd halves. Past that, a small field looks ahead, and a
  // large one keeps to a round robin's rounds.
  const int half = field.size() / 2;
  const int planned = planned_group_rounds(tournament);
  Places places;
  if (planned > (half % 2 == 0 ? half + 1 : half)) {
    places = field.size() <= kLargestSearchedField
                 ? cheapest_safe_round(field, planned - tournament.group_rounds())
                 : cheapest_circle_round(field, players);
  }
  if (places.empty()) places = cheapest_round(field);

  std::vector<Sides> round;
  std::vector<bool> paired(field.size());
  for (const auto& [a, b] : places) {
    round.push_back(field.sides(a, b));
    paired[a] = paired[b] = true;
  }
  // After withdrawals, someone may have met everyone who is left.
  for (const EntrantId id : players) {
    if (!paired[field.place_of(id)]) round.push_back({id, kNoEntrant});
  }
  std::stable_partition(round.begin(), round.end(),
                        [](const Sides& sides) { return sides[1] != kNoEntrant; });
  return round;
}

bool has_group_round(const Tournament& tournament) {
  if (tournament.format.system == System::Knockout || !tournament.bracket.empty()) return false;
  const Meetings meetings(tournament);
  if (tournament.format.system == System::Swiss) {
    return tournament.group_rounds() < planned_group_rounds(tournament) &&
           !meetings.all_met(active_players(tournament));
  }
  const auto blocks = blocks_of(tournament);
  return !std::all_of(blocks.begin(), blocks.end(),
                      [&](const auto& block) { return meetings.all_met(block); });
}

int planned_group_rounds(const Tournament& tournament) {
  const Format& format = tournament.format;
  if (format.system == System::Knockout || !tournament.started) return 0;
  std::size_t largest = 2;
  for (const auto& block : blocks_of(tournament)) largest = std::max(largest, block.size());
  int rounds = rounded_to_even(largest) - 1;
  if (format.system == System::Swiss) {
    rounds =
        std::min(rounds, format.rounds > 0 ? format.rounds : static_cast<int>(std::bit_width(largest - 1)));
  }
  return std::max(rounds, tournament.group_rounds());
}

}  // namespace sosu::tournament
