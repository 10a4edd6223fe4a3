// A tournament that a test directs, with its journal.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "tournament/director.hpp"
#include "tournament/standings.hpp"

namespace sosu::tournament {

struct Trial {
  /// It has started, with the entrants seeded by id.
  Trial(const Format& format, int entrants, std::uint64_t seed = 1)
      : t{.format = format}, chance{Random(seed), [this] { return std::to_string(++secrets); }} {
    for (int i = 0; i < entrants; ++i) make(Enter{});
    make(Start{});
  }

  /// False if there is an objection.
  bool make(const Entry& entry) {
    if (objection(t, entry)) return false;
    record({entry});
    return true;
  }

  void record(const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
      EXPECT_TRUE(enter(t, entry));
      journal.push_back(entry);
    }
    for (Entry& entry : follow_through(t, chance)) journal.push_back(std::move(entry));
  }

  std::vector<MatchId> open() const {
    std::vector<MatchId> ids;
    for (MatchId id = 0; id < static_cast<MatchId>(t.matches.size()); ++id) {
      if (t.matches[id].open()) ids.push_back(id);
    }
    return ids;
  }

  /// The latest.
  MatchId between(EntrantId a, EntrantId b) const {
    auto id = static_cast<MatchId>(t.matches.size()) - 1;
    while (!t.matches.at(id).side_of(a) || !t.matches[id].side_of(b)) --id;
    return id;
  }

  void play_game(MatchId id, std::optional<Side> winner) {
    record({GamePlayed{id, {t.matches[id].next_first(t.format), winner}}});
  }

  /// To the end, asking for the winner of each game.
  void play_out(const std::function<std::optional<Side>(const Match&)>& winner) {
    for (auto ids = open(); !ids.empty(); ids = open()) {
      for (const MatchId id : ids) play_game(id, winner(t.matches[id]));
    }
  }

  std::vector<EntrantId> order() const {
    std::vector<EntrantId> ids;
    for (const Placing& row : standings(t)) ids.push_back(row.entrant);
    return ids;
  }

  Tournament t;
  std::vector<Entry> journal;
  int secrets = 0;
  Chance chance;
};

inline std::optional<Side> better_seed(const Match& match) {
  return match.sides[0] < match.sides[1] ? 0 : 1;
}

}  // namespace sosu::tournament
