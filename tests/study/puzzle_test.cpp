#include "study/puzzles/puzzle.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "rules/game.hpp"
#include "rules/shorthand.hpp"
#include "sample_size.hpp"
#include "study/learning/syllabus.hpp"
#include "study/plan_brute_force.hpp"
#include "study/puzzles/plan.hpp"

namespace sosu::study {
namespace {

using PlanOutcome = LineCheck::Outcome;

/// SOSU_PUZZLES=1000 gives the long run.
int puzzles_to_check() {
  if (const char* count = std::getenv("SOSU_PUZZLES")) return std::atoi(count);
  return sample_size(50, 10);
}

std::string puzzle_text(const Puzzle& puzzle) {
  const Situation& situation = puzzle.situation;
  std::string text = to_string(situation.hand) + " against " + to_string(situation.opponent);
  if (!puzzle.field.empty()) text += " on " + to_string(Play{puzzle.field});
  if (situation.field.reversed) text += " reversed";
  if (situation.stock.back() == Card::Joker) text += " jokers seen";
  text += ":";
  for (const Play& play : puzzle.solution) text += " " + to_string(play);
  return text;
}

PlanCheck plan_checked(const Situation& situation, const std::vector<Play>& plan) {
  Budget budget;
  return check_plan(situation, plan, budget);
}

PlanCheck plan_checked(const char* rules, const char* hand, const char* opponent,
                       std::initializer_list<const char*> plays, const char* seen = "") {
  std::vector<Play> plan;
  for (const char* play : plays) plan.push_back(shorthand::play(play));
  const Situation situation{shorthand::rules(rules),   shorthand::hand(hand), {}, {},
                            shorthand::hand(opponent), shorthand::cards(seen)};
  return plan_checked(*with_rest_in_stock(situation), plan);
}

std::string fates_of(const PlanCheck& check) {
  std::string fates;
  for (const Exchange& exchange : check.story)
    fates += (fates.empty() ? "" : " ") + std::string(code(exchange.fate));
  return fates;
}

/// In a real game against an opponent who passes.
bool goes_out_in_a_game(const Puzzle& puzzle, const std::vector<Play>& plan) {
  const Situation& situation = puzzle.situation;
  const Hand spare = situation.rules.deck() - situation.hand - Hand(situation.field_cards);
  sosu::Setup setup{.hands = {situation.hand, Hand(Cards{spare.cards().front()})},
                    .reversed = situation.field.reversed};
  if (!puzzle.field.empty()) setup.field = puzzle.field;
  Random random(1);
  Game game(situation.rules, *set_up(situation.rules, setup, random), random);
  for (const Play& play : plan) {
    if (game.to_act() == 1 && !game.apply(1, Pass{})) return false;
    const auto events = game.apply(0, play);
    if (!events || !std::holds_alternative<Played>(events->front())) return false;
  }
  return game.hand(0).empty();
}

TEST(Plan, SaysWhyEachPlayHolds) {
  EXPECT_EQ(fates_of(plan_checked("official", "57X821QK2", "4", {"57", "X", "82A", "QK", "2"})),
            "cut joker outnumbers trump goes_out");
}

TEST(Plan, AWeakPlayIsAnsweredWithTheCardThatTheyMayDraw) {
  const PlanCheck check = plan_checked("official", "897", "468", {"89", "7"});
  ASSERT_EQ(fates_of(check), "answered");
  EXPECT_TRUE(check.story[0].draws);
  EXPECT_EQ(check.story[0].needs.size(), 1);
  EXPECT_GT(value_of(check.story[0].answer->number), Natural(89));
}

TEST(Plan, ARallyWinsOnlyIfNoAnswerGetsPast) {
  EXPECT_EQ(fates_of(plan_checked("official", "2X23", "468", {"2", "X", "23"}, "X")), "rally joker goes_out");
  // They may draw the other joker.
  const PlanCheck joker = plan_checked("official", "2X23", "468", {"2", "X", "23"});
  ASSERT_EQ(fates_of(joker), "answered");
  EXPECT_TRUE(joker.story[0].answer->lone_joker());
  // Their answer is their last card.
  EXPECT_EQ(fates_of(plan_checked("official", "2X23", "7", {"2", "X", "23"}, "X")), "opponent_goes_out");
  // They need only match the cover.
  EXPECT_EQ(fates_of(plan_checked("official", "2K23", "K468", {"2", "K", "23"}, "XX")), "answered");
}

TEST(Plan, AFoulCanBringTheCardsThatBeatATrump) {
  EXPECT_EQ(fates_of(plan_checked("beginner", "6KQK7", "248", {"6K", "QK", "7"}, "XX")).substr(0, 5),
            "rally");
  EXPECT_EQ(fates_of(plan_checked("official", "6KQK7", "248", {"6K", "QK", "7"}, "XX")), "fouled answered");
}

TEST(Plan, NamesAnIllegalPlayAndLeavesAnUnfinishedPlanOpen) {
  const PlanCheck foul = plan_checked("official", "579A", "4", {"57", "9A"});
  EXPECT_EQ(foul.outcome, PlanOutcome::Illegal);
  EXPECT_EQ(foul.play, 1);
  EXPECT_EQ(foul.verdict.reason, Reason::NotPrime);

  const PlanCheck begun = plan_checked("official", "A7293", "4", {"A729"});
  EXPECT_EQ(begun.outcome, PlanOutcome::Unfinished);
  EXPECT_EQ(begun.hand, shorthand::hand("3"));
  EXPECT_TRUE(begun.field.reversed);
}

TEST(Puzzle, BruteForceAgreesOnTheSolutionAndOnOtherOrdersOfIt) {
  std::map<std::string, int> seen;
  for (int number = 0; number < puzzles_to_check(); ++number) {
    const int grade = 1 + number % kGrades;
    const Puzzle puzzle = *make_puzzle({grade, static_cast<std::uint64_t>(number)});
    SCOPED_TRACE("grade " + std::to_string(grade) + ", " + puzzle_text(puzzle));
    ASSERT_GE(puzzle.solution.size(), 2U);
    ASSERT_TRUE(goes_out_in_a_game(puzzle, puzzle.solution));
    EXPECT_TRUE(brute::plan_wins(puzzle.situation, puzzle.solution));
    ++seen[puzzle.situation.opponent.count(Card::Hidden) == 0 ? "shown" : "hidden"];
    const std::string fates = fates_of(plan_checked(puzzle.situation, puzzle.solution));
    for (const char* fate : {"rally", "trump", "cut", "joker"})
      seen[fate] += fates.find(fate) != std::string::npos;

    Situation unseen = puzzle.situation;
    unseen.opponent = Hand(Cards(puzzle.situation.opponent.size(), Card::Hidden));
    seen["needs_the_shown_hand"] += plan_checked(unseen, puzzle.solution).outcome == PlanOutcome::Refuted;

    const PrimeList known = known_at(grade);
    for (const Play& play : puzzle.solution) {
      if (judge(play, {}, {}).kind > PlayKind::Composite) continue;
      const std::vector<Natural>& numbers = play.factors.empty() ? known.primes : known.composites;
      EXPECT_TRUE(std::binary_search(numbers.begin(), numbers.end(), value_of(play.number)));
    }

    Random random(number);
    std::vector<Play> plan = puzzle.solution;
    for (int order = 0; order < 3; ++order) {
      random.shuffle(plan);
      const PlanOutcome outcome = plan_checked(puzzle.situation, plan).outcome;
      ASSERT_EQ(outcome != PlanOutcome::Illegal, goes_out_in_a_game(puzzle, plan));
      if (outcome == PlanOutcome::Illegal || plan == puzzle.solution) continue;
      ++seen[outcome == PlanOutcome::Sure ? "other_wins" : "refuted"];
      EXPECT_EQ(outcome == PlanOutcome::Sure, brute::plan_wins(puzzle.situation, plan))
          << puzzle_text({puzzle.situation, puzzle.field, plan});
    }
  }
  for (const auto& [name, count] : seen) RecordProperty(name, count);
  EXPECT_GT(seen["shown"], seen["hidden"]);
  EXPECT_GT(seen["trump"], seen["cut"]);
  EXPECT_GT(seen["rally"], 0);
  EXPECT_GT(seen["needs_the_shown_hand"], puzzles_to_check() / 10);
  EXPECT_GT(seen["refuted"], 0);
}

TEST(Puzzle, StopsWhenAsked) {
  EXPECT_FALSE(make_puzzle({kGrades, 1}, [] { return true; }));
}

TEST(DailyPuzzle, IsTheSameForEveryoneAndForEver) {
  const std::map<std::string, std::string> pinned = {
      {"2026-12-21", "1 23QK against ?? jokers seen: QK 23"},
      {"2026-12-22", "2 33JQK against 7899J on 6A: J3 QK 3"},
      {"2026-12-23", "2 2555K against 38JJ jokers seen: K 25=5*5"},
      {"2026-12-24", "3 A577TJJ against 28T on 73 reversed: 57 A7 TJJ"},
      {"2026-12-25", "3 AA237JKK against 58T: A27 KKJ 3A"},
      {"2026-12-26", "4 AA23577799Q against 5J: 57 A729 A39 Q7"},
      {"2026-12-27", "5 AA225777799 against ???? on AA jokers seen: 57 A729 A27 97"},
  };
  for (const auto& [date, text] : pinned) {
    const PuzzleId id = *daily_puzzle(date);
    EXPECT_EQ(std::to_string(id.grade) + " " + puzzle_text(*make_puzzle(id)), text) << date;
  }
}

TEST(DailyPuzzle, NeedsARealDate) {
  for (const char* date : {"", "2026-1-1", "2026/12/25", "2026-13-01", "2026-02-29", "2100-02-29",
                           "2026-04-31", "0000-01-01", "2026-12-2x"}) {
    EXPECT_FALSE(daily_puzzle(date)) << date;
  }
  EXPECT_EQ(daily_puzzle("2028-02-29")->grade, 2);  // A Tuesday.
}

}  // namespace
}  // namespace sosu::study
