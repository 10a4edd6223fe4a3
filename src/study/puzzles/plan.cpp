#include "study/puzzles/plan.hpp"

#include "solver/sure/refuter.hpp"
#include "study/puzzles/rally.hpp"

namespace sosu::study {
namespace {

/// Says why each play of a winning plan holds.
std::vector<Exchange> story_of_win(const Situation& start, std::span<const Play> plan, Answers answers,
                                   Budget& budget) {
  std::vector<Exchange> story;
  Replies replies(start.rules, answers, budget);
  Situation situation = start;
  bool could_have_fouled = false;
  for (const Play& play : plan) {
    Exchange& exchange = story.emplace_back(Exchange{play});
    lay_own(situation, play);
    if (situation.hand.empty()) {
      exchange.fate = Fate::GoesOut;
    } else if (situation.field.empty()) {
      exchange.fate = play.lone_joker() ? Fate::Joker : Fate::Cut;
    } else {
      let_draw(situation, 1);
      could_have_fouled = could_have_fouled || situation.opponent.size() >= play.size();
      exchange.answer = replies.answer(Opponent(situation), situation.field).play;
      exchange.fate = exchange.answer ? Fate::Rally : could_have_fouled ? Fate::Trump : Fate::Outnumbers;
    }
    clear_field(situation);
  }
  return story;
}

void note_needs(std::vector<Exchange>& story, Hand known) {
  for (Exchange& exchange : story) {
    if (!exchange.answer) continue;
    exchange.needs = exchange.answer->cards() - known;
    known -= exchange.answer->cards();
  }
}

}  // namespace

std::string_view code(Fate fate) {
  switch (fate) {
    case Fate::Cut: return "cut";
    case Fate::Joker: return "joker";
    case Fate::Outnumbers: return "outnumbers";
    case Fate::Trump: return "trump";
    case Fate::Rally: return "rally";
    case Fate::GoesOut: return "goes_out";
    case Fate::Passed: return "passed";
    case Fate::Fouled: return "fouled";
    case Fate::Answered: return "answered";
    case Fate::OpponentGoesOut: return "opponent_goes_out";
    case Fate::Discards: return "discards";
  }
  return {};
}

PlanCheck check_plan(const Situation& situation, std::span<const Play> plan, Budget& budget,
                     Answers answers) {
  using Outcome = LineCheck::Outcome;
  PlanCheck check{.hand = situation.hand, .field = situation.field};
  for (const Play& play : plan) {
    check.verdict = judge(play, check.field, situation.rules, check.hand);
    if (!check.verdict.legal()) {
      check.outcome = Outcome::Illegal;
      return check;
    }
    const LineStep step = step_of(play, check.hand, check.field, situation.rules);
    check.hand = step.hand;
    check.field = {0, 0, step.field.reversed};
    ++check.play;
  }
  if (!check.hand.empty()) {
    check.outcome = Outcome::Unfinished;
    return check;
  }

  PlanRefutation refutation = refute_plan(situation, plan, budget, answers);
  switch (refutation.status) {
    case SearchStatus::Unknown: check.outcome = Outcome::Unknown; break;
    case SearchStatus::None: check.story = story_of_win(situation, plan, answers, budget); break;
    case SearchStatus::Found: check.outcome = Outcome::Refuted; check.story = std::move(refutation.story);
  }
  note_needs(check.story, situation.opponent);
  return check;
}

}  // namespace sosu::study
