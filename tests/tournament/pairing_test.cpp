// What each format promises about who meets whom, whatever the results and whatever the organiser does.
#include <gtest/gtest.h>

#include <bit>
#include <map>
#include <set>

#include "sample_size.hpp"
#include "tournament/bracket.hpp"
#include "tournament/trial.hpp"

namespace sosu::tournament {
namespace {

constexpr int kLargestField = sample_size(24, 10);
constexpr int kMeddledEvents = sample_size(1200, 80);

void play_at_random(Trial& trial) {
  trial.play_out([&](const Match&) { return trial.chance.random.below(2); });
}

/// Before any knockout. Fails if two meet twice, or one plays twice in a round.
std::size_t count_meetings(const Tournament& t) {
  std::set<std::pair<EntrantId, EntrantId>> met;
  std::set<std::pair<int, EntrantId>> busy;
  for (const Match& match : t.matches) {
    if (match.annulled) continue;
    for (const EntrantId id : match.sides) {
      EXPECT_TRUE(id == kNoEntrant || busy.emplace(match.round, id).second);
    }
    if (match.bye() || t.in_knockout(match)) continue;
    EXPECT_TRUE(met.insert(std::minmax(match.sides[0], match.sides[1])).second);
  }
  return met.size();
}

TEST(RoundRobin, EveryoneMeetsOnceInTheFewestRounds) {
  for (int n = 2; n <= kLargestField; ++n) {
    Trial trial({}, n);
    play_at_random(trial);
    EXPECT_EQ(count_meetings(trial.t), n * (n - 1) / 2);
    EXPECT_EQ(trial.t.rounds.size(), n - 1 + n % 2);
    EXPECT_EQ(phase_of(trial.t), Phase::Finished);
  }
}

TEST(RoundRobin, TheFirstMoveAlternatesOrGoesToTheLoser) {
  for (const bool loser_starts : {false, true}) {
    Trial trial({.games = 4, .loser_starts = loser_starts}, 2);
    const Side opener = trial.t.matches[0].first;
    trial.play_out([&](const Match&) { return opener; });
    std::vector<bool> opened;
    for (const GameResult& game : trial.t.matches[0].games) opened.push_back(game.first == opener);
    EXPECT_EQ(opened, (std::vector{true, false, !loser_starts, false}));
  }
}

TEST(RoundRobin, AMatchOfAnEarlierRoundIsMadeUpInAnExtraOne) {
  Trial trial({}, 4);
  trial.play_game(0, 0);
  trial.make(Rule{1, walkover(trial.t.matches[1], {true, false})});
  ASSERT_EQ(trial.t.rounds.size(), 2);
  ASSERT_FALSE(objection_to_replaying(trial.t, 1));
  trial.record(replay_match(trial.t, 1, trial.chance));
  play_at_random(trial);
  EXPECT_EQ(count_meetings(trial.t), 6);
  EXPECT_EQ(trial.t.matches.back().round, 3);
  EXPECT_EQ(trial.t.matches.back().sides, trial.t.matches[1].sides);

  Trial swiss({.system = System::Swiss}, 4);
  play_at_random(swiss);
  EXPECT_EQ(objection_to_replaying(swiss.t, 0), Objection::TooLate);
}

TEST(Swiss, ASmallFieldWithManyRoundsIsPairedByPointsToo) {
  for (const auto& [n, rounds] : std::map<int, int>{{6, 4}, {10, 6}}) {
    for (int seed = 0; seed < 20; ++seed) {
      Trial trial({.system = System::Swiss, .rounds = rounds}, n, seed);
      EXPECT_EQ(trial.t.matches[0].sides, (Sides{0, n / 2}));
      play_at_random(trial);
      ASSERT_EQ(count_meetings(trial.t), rounds * n / 2);
      std::vector<int> wins(n);
      std::array<int, 3> leaders_apart{};
      for (const Match& match : trial.t.matches) {
        if (match.round == 3) break;
        if ((wins[match.sides[0]] == match.round) != (wins[match.sides[1]] == match.round))
          ++leaders_apart[match.round];
        ++wins[match.sides[*match.winner()]];
      }
      for (const int apart : leaders_apart) EXPECT_LE(apart, 1) << n << " players, seed " << seed;
    }
  }
}

TEST(Swiss, EveryRoundIsWholeAndRepeatsNothing) {
  for (int n = 2; n <= kLargestField; ++n) {
    for (int rounds = 1; rounds < n + n % 2; ++rounds) {
      SCOPED_TRACE(std::to_string(n) + " players, " + std::to_string(rounds) + " rounds");
      Trial trial({.system = System::Swiss, .rounds = rounds}, n, n * rounds);
      play_at_random(trial);
      ASSERT_EQ(count_meetings(trial.t), rounds * (n / 2));
      std::set<EntrantId> rested;
      for (const Match& match : trial.t.matches)
        ASSERT_TRUE(!match.bye() || rested.insert(match.sides[0]).second);
    }
  }
}

TEST(Swiss, PlayersOnTheSamePointsMeetUntilOneIsUnbeaten) {
  constexpr int kPlayers = kLargestField > 10 ? 256 : 16;
  Trial trial({.system = System::Swiss}, kPlayers);
  EXPECT_EQ(trial.t.matches[0].sides, (Sides{0, kPlayers / 2}));
  play_at_random(trial);
  std::vector<int> wins(kPlayers);
  for (const Match& match : trial.t.matches) {
    ASSERT_EQ(wins[match.sides[0]], wins[match.sides[1]]);
    ++wins[match.sides[*match.winner()]];
  }
  EXPECT_EQ(1 << trial.t.rounds.size(), kPlayers);
  EXPECT_EQ(std::count(wins.begin(), wins.end(), trial.t.rounds.size()), 1);
}

TEST(Knockout, TheBestSeedsGetTheByesAndMeetLast) {
  for (const int n : {2, 3, 5, 8, 12, 17, 100, 256}) {
    Trial trial({.system = System::Knockout, .wins = 2, .late_wins = 3}, n);
    trial.play_out(better_seed);
    int played = 0;
    for (const Match& match : trial.t.matches) {
      const int among = trial.t.rounds[match.round].among;
      const EntrantId winner = match.sides[*match.winner()];
      EXPECT_LT(winner, among / 2);
      EXPECT_EQ(match.bye(), match.round == 0 && winner < among - n);
      EXPECT_EQ(match.games.size(), match.bye() ? 0 : among <= 8 ? 3 : 2);
      played += match.bye() ? 0 : 1;
    }
    EXPECT_EQ(played, n - 1);
    for (const Placing& row : standings(trial.t)) {
      EXPECT_EQ(row.rank, std::bit_floor(static_cast<unsigned>(row.entrant)) + 1);
    }
  }
}

TEST(Knockout, ACorrectionAnnulsOnlyWhatFollowedFromIt) {
  Trial trial({.system = System::Knockout}, 4);
  trial.play_out(better_seed);
  const MatchId final = trial.between(0, 1);
  ASSERT_TRUE(trial.make(Rule{trial.between(0, 3), {{{0, 1}}}}));
  EXPECT_TRUE(trial.t.matches[final].annulled);
  EXPECT_FALSE(trial.t.matches[trial.between(1, 2)].annulled);
  EXPECT_EQ(trial.open(), std::vector{trial.between(3, 1)});
  trial.play_out(better_seed);
  EXPECT_EQ(trial.order(), (std::vector{1, 3, 0, 2}));
}

/// The other side wins it.
void flip(Trial& trial, MatchId id) {
  const auto [a, b] = trial.t.matches[id].score().wins;
  ASSERT_TRUE(trial.make(Rule{id, {{{b, a}}}}));
}

TEST(Knockout, UndoingACorrectionBringsBackWhatItAnnulled) {
  for (const System system : {System::Knockout, System::Blocks}) {
    for (const bool duplicate : {false, true}) {
      Trial trial({.system = system, .blocks = 4, .advance = 1, .duplicate = duplicate}, 8);
      trial.play_out(better_seed);
      const std::vector<Placing> before = standings(trial.t);
      flip(trial, 0);
      trial.play_out(better_seed);
      EXPECT_NE(trial.order().front(), 0);
      flip(trial, 0);
      EXPECT_EQ(phase_of(trial.t), Phase::Finished);
      EXPECT_TRUE(standings(trial.t) == before);
    }
  }
}

TEST(Knockout, AnOpenMatchThatComesBackGoesOnUnlessItsDealsWereDuplicate) {
  for (const bool duplicate : {false, true}) {
    Trial trial({.system = System::Knockout, .wins = 2, .duplicate = duplicate}, 4);
    for (const MatchId id : {0, 0, 1, 1, 2}) trial.play_game(id, 0);
    flip(trial, 0);
    flip(trial, 0);
    EXPECT_EQ(trial.open(), std::vector{duplicate ? 4 : 2});
  }
}

TEST(Knockout, AFinalThatWasCutShortCanBeRuledOnWhileItsPlayersAreTheFinalists) {
  Trial trial({.system = System::Knockout, .wins = 2}, 4);
  for (const MatchId id : {0, 0, 1, 1, 2}) trial.play_game(id, 0);
  ASSERT_TRUE(trial.make(Stop{}));
  const Rule second_seed_wins{2, {{{1, 2}}}};
  flip(trial, 0);
  EXPECT_EQ(objection(trial.t, second_seed_wins), Objection::NoResult);
  flip(trial, 0);
  EXPECT_TRUE(trial.open().empty());
  ASSERT_TRUE(trial.make(second_seed_wins));
  EXPECT_EQ(trial.order().front(), 1);
}

TEST(Knockout, AMatchOrderedToBeReplayedNeverComesBack) {
  Trial trial({.system = System::Knockout}, 4);
  trial.play_out(better_seed);
  trial.record(replay_match(trial.t, 2, trial.chance));
  flip(trial, 0);
  flip(trial, 0);
  EXPECT_EQ(trial.open(), std::vector{3});
}

TEST(Blocks, TheTopPlacesGoOnAndAreKeptFromTheirOwnBlock) {
  Trial trial({.system = System::Blocks, .games = 2, .blocks = 4, .advance = 2}, 15);
  trial.play_out(better_seed);
  EXPECT_EQ(count_meetings(trial.t), 3 * 6 + 3);
  const std::vector<EntrantId>& places = trial.t.bracket;
  EXPECT_EQ(std::set(places.begin(), places.end()), (std::set{0, 1, 2, 3, 4, 5, 6, 7}));
  std::set<std::pair<int, int>> halves;
  for (int place = 0; place < 8; ++place) halves.emplace(place / 4, trial.t.entrants[places[place]].block);
  EXPECT_EQ(halves.size(), 8);
}

/// Something that an organiser might do, sensible or not.
void meddle(Trial& trial, Random& random) {
  const Tournament& t = trial.t;
  const EntrantId someone = random.below(static_cast<int>(t.entrants.size()));
  const MatchId match = random.below(static_cast<int>(t.matches.size()));
  switch (random.below(7)) {
    case 0:
      if (trial.make(Enter{})) trial.make(Admit{static_cast<EntrantId>(t.entrants.size()) - 1});
      break;
    case 1: trial.make(Withdraw{someone}); break;
    case 2: trial.make(Admit{someone}); break;
    case 3: trial.make(Rule{match, {{{random.below(3), random.below(3)}}}}); break;
    case 4: trial.make(Rule{match, walkover(t.matches[match], {true, random.below(2) == 0})}); break;
    case 5: trial.make(Pause{}); break;
    default:
      if (!objection_to_replaying(t, match)) trial.record(replay_match(t, match, trial.chance));
  }
}

void expect_sound(const Trial& trial) {
  const Tournament& t = trial.t;
  std::set<EntrantId> playing;
  for (const MatchId id : trial.open()) {
    for (const EntrantId side : t.matches[id].sides) {
      ASSERT_TRUE(t.entrants[side].active() && playing.insert(side).second);
    }
  }
  std::set<std::pair<int, int>> slots;
  for (const Match& match : t.matches) {
    ASSERT_TRUE(match.annulled || slots.emplace(match.round, match.slot).second);
  }
  for (const auto& round : bracket_slots(t)) {
    for (const BracketSlot& slot : round)
      ASSERT_TRUE(!slot.match || t.matches[*slot.match].sides == slot.sides);
  }
}

TEST(AnyFormat, StaysSoundAndEndsWhateverTheOrganiserDoes) {
  for (int seed = 0; seed < kMeddledEvents; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    const Format format{.system = static_cast<System>(seed % 4),
                        .games = random.below(3),
                        .wins = 1 + random.below(2),
                        .rounds = random.below(8),
                        .blocks = 1 + random.below(4),
                        .advance = 1 + random.below(3),
                        .duplicate = seed % 8 < 4,
                        .held_rounds = random.below(2) == 0};
    Trial trial(format, 2 + random.below(10), seed);
    const Tournament& t = trial.t;
    for (int step = 0; step < 60 || phase_of(t) != Phase::Finished; ++step) {
      ASSERT_LT(step, 3000);
      const std::vector<MatchId> open = trial.open();
      if (step < 60 && random.below(5) == 0) {
        meddle(trial, random);
      } else if (open.empty()) {
        trial.make(Start{});
      } else {
        const int winner = random.below(5);
        trial.play_game(open[random.below(static_cast<int>(open.size()))],
                        winner == 4 ? std::nullopt : std::optional(winner % 2));
      }
      ASSERT_NO_FATAL_FAILURE(expect_sound(trial));
    }

    const std::size_t meetings = count_meetings(t);
    const std::size_t field = t.field().size();
    ASSERT_TRUE(format.system != System::RoundRobin || meetings == field * (field - 1) / 2);
    std::set<std::pair<EntrantId, std::string>> deals;
    for (const Match& match : t.matches) {
      for (const EntrantId id : match.sides) {
        ASSERT_TRUE(id == kNoEntrant || deals.emplace(id, t.sittings[match.sitting].secret).second);
      }
    }

    Tournament again{.format = format};
    for (const Entry& entry : trial.journal) ASSERT_TRUE(enter(again, entry));
    ASSERT_TRUE(follow_through(again, trial.chance).empty());
    const std::vector<Placing> table = standings(t);
    ASSERT_EQ(table.size(), field);
    ASSERT_TRUE(standings(again) == table);
  }
}

}  // namespace
}  // namespace sosu::tournament
