#include "study/puzzles/rally.hpp"

#include <algorithm>

#include "rules/pack.hpp"
#include "solver/composites.hpp"
#include "solver/primes.hpp"
#include "solver/spelling.hpp"
#include "solver/sure/parts.hpp"
#include "solver/sure/refuter.hpp"
#include "solver/walk/number_walk.hpp"

namespace sosu::study {
namespace {

void put_on_field(Situation& situation, const Play& play) {
  const Spread spread = spread_of(play, situation.rules);
  situation.field = field_after(play, situation.field, situation.rules);
  situation.field_cards.insert(situation.field_cards.end(), spread.field.begin(), spread.field.end());
  situation.stock.insert(situation.stock.end(), spread.stock.begin(), spread.stock.end());
}

/// The opponent turns out to hold these cards.
void show_cards(Situation& situation, const Hand& cards) {
  const Hand news = cards - situation.opponent;
  situation.opponent.remove(Card::Hidden, news.size());
  situation.opponent += news;
}

/// The first play after the last one that the next could be laid on.
std::size_t end_of_rallies(const Situation& start, std::span<const Play> plan) {
  std::size_t end = 0;
  Field field = start.field;
  for (std::size_t step = 0; step + 1 < plan.size(); ++step) {
    field = field_after(plan[step], field, start.rules);
    if (!field.empty() && !rejection(plan[step + 1], field, start.rules)) end = step + 1;
  }
  return end;
}

class PlanRefuter {
 public:
  PlanRefuter(const Situation& start, std::span<const Play> plan, Answers answers, Budget& budget)
      : rules_(start.rules),
        plan_(plan),
        answers_(answers),
        budget_(budget),
        replies_(rules_, answers, budget),
        rallies_end_(end_of_rallies(start, plan)) {}

  PlanRefutation run(const Situation& start) {
    // Whatever the solver proves without a rally stands.
    const bool sure =
        rallies_end_ > 0 && check_line(start, plan_, answers_, budget_).outcome == LineCheck::Outcome::Sure;
    if (sure) return {};
    if (stops(start, 0)) return {SearchStatus::Found, std::move(story_)};
    return {search_status(false, !undecided_ && !budget_.exhausted())};
  }

 private:
  /// Whether the opponent can stop the plan from this play on. If so, story_ tells how.
  bool stops(Situation situation, std::size_t step) {
    constexpr std::uint64_t kWorkAStep = 32;
    if (!budget_.spend(kWorkAStep)) return false;
    if (step >= rallies_end_) return solver_stops(situation, step);
    lay_own(situation, plan_[step]);
    story_.push_back({plan_[step]});
    if (situation.field.empty() ? after_free_move(situation, step) : on_their_turn(situation, step))
      return true;
    story_.pop_back();
    return false;
  }

  bool solver_stops(const Situation& situation, std::size_t first) {
    const std::span<const Play> line = plan_.subspan(first);
    const LineCheck check = check_line(situation, line, answers_, budget_);
    undecided_ = undecided_ || check.outcome == LineCheck::Outcome::Unknown;
    if (check.outcome != LineCheck::Outcome::Refuted) return false;

    for (const Play& play : line.first(check.play + 1)) {
      story_.push_back({play, play.lone_joker() ? Fate::Joker : Fate::Cut});
    }
    int held = situation.opponent.size();
    for (const Refutation::Turn& turn : check.refutation.turns) {
      Exchange& exchange = story_[first + turn.after];
      exchange.fate = turn.foul ? Fate::Fouled : Fate::Passed;
      exchange.draws = turn.draws;
      exchange.penalty = turn.foul ? turn.foul->penalty : 0;
      held += (turn.draws ? 1 : 0) + exchange.penalty;
    }
    const std::optional<Play>& answer = story_.back().answer = check.refutation.answer;
    story_.back().fate = !answer                        ? Fate::Discards
                         : answer->card_count() == held ? Fate::OpponentGoesOut
                                                        : Fate::Answered;
    return true;
  }

  bool after_free_move(Situation situation, std::size_t step) {
    story_[step].fate = plan_[step].lone_joker() ? Fate::Joker : Fate::Cut;
    clear_field(situation);
    return stops(std::move(situation), step + 1);
  }

  /// Tries the plainest ways first, since the story is for a person.
  bool on_their_turn(const Situation& situation, std::size_t step) {
    for (const auto way : {&PlanRefuter::by_answer, &PlanRefuter::by_pass, &PlanRefuter::by_foul}) {
      for (const bool draws : {false, true}) {
        if (draws && !Opponent(situation).may_draw()) continue;
        Situation after = situation;
        let_draw(after, draws ? 1 : 0);
        story_[step] = {.play = plan_[step], .draws = draws};
        if ((this->*way)(after, step)) return true;
      }
    }
    return false;
  }

  bool by_pass(const Situation& situation, std::size_t step) {
    Situation after = situation;
    clear_field(after);
    return stops(std::move(after), step + 1);
  }

  bool by_foul(const Situation& situation, std::size_t step) {
    const Opponent opponent(situation);
    const Field& field = situation.field;
    for (int laid = field.cards;
         laid <= (allows(rules_, PlayKind::Composite) ? opponent.size() : field.cards); ++laid) {
      if (laid == field.cards + 1 || laid > opponent.size()) continue;
      const FoulCost cost = opponent.cost_of_foul(field, laid);
      if (cost.ousts || cost.discards >= situation.hand.size()) continue;
      story_[step].fate = cost.discards > 0 ? Fate::Discards : Fate::Fouled;
      story_[step].penalty = cost.owed;
      const auto stops_with = [&](const Hand& shown) {
        story_.resize(step + 1);
        Situation after = situation;
        show_cards(after, shown);
        let_draw(after, cost.drawn);
        return cost.discards > 0 || by_pass(after, step);
      };
      // What a foul shows only limits their hand, so first see whether a foul that showed nothing would do.
      const auto each = [&](const Numeral&, const Hand& shown) {
        return (laid > field.cards || can_be_foul(shown, field, {laid == opponent.size()})) &&
               stops_with(shown);
      };
      if (stops_with({}) && replies_.for_each_foul(opponent, field, laid, each)) return true;
      story_.resize(step + 1);
    }
    return false;
  }

  /// Whether some order of the cards beats the field and is not legal.
  bool can_be_foul(const Hand& cards, const Field& field, Hearing hearing) {
    if (pack_of(cards) == kJoker) return !allows(rules_, PlayKind::Joker, 1, hearing.goes_out);
    NumberQuery query{cards, field.cards, ValueRange::beating(field)};
    while (const std::optional<Natural> value = first_number(query)) {
      if (!judge({*spell(*value, cards, field.cards)}, field, rules_, hearing).legal()) return true;
      query.range.keep_after(*value, query.order);
    }
    return false;
  }

  bool by_answer(const Situation& situation, std::size_t step) {
    const Opponent opponent(situation);
    const Field& field = situation.field;
    const PlayVisitor stops_plan = [&](const Play& answer) {
      return opponent.could_hold(answer.cards()) && answer_stops(situation, answer, step);
    };
    const std::optional<Play> any = take(replies_.answer(opponent, field));
    if (!any) return false;
    if (stops_plan(*any)) return true;

    const Play& cover = plan_[step + 1];
    if (!cover.lone_joker()) {
      // They need only match it, since the cover has to beat them.
      Field nearly = field;
      ValueRange weaker;
      weaker.keep_after(value_of(cover.number), strongest_first(field.reversed));
      nearly.value = field.reversed ? weaker.least : *weaker.most;
      const std::optional<Play> strong = take(replies_.answer(opponent, nearly));
      if (strong && stops_plan(*strong)) return true;
    }
    if (for_each_upset(opponent, field, stops_plan)) return true;

    // What is left are answers that the cover beats.
    const int fewest = shedding_may_pay(step) ? field.cards : opponent.size();
    for (int laid = fewest; laid <= opponent.size(); ++laid) {
      if (for_each_answer(opponent, field, laid, stops_plan)) return true;
    }
    return false;
  }

  /// An answer that is beaten loses cards that a pass would have kept, which is mostly of use only for going
  /// out: at once, or in a later rally.
  bool shedding_may_pay(std::size_t step) const {
    return step + 1 < rallies_end_ || !more_cards_never_hurt(rules_);
  }

  /// The lone joker, 57 and 1729.
  bool for_each_upset(const Opponent& opponent, const Field& field, const PlayVisitor& visit) {
    const PlayVisitor if_allowed = [&](const Play& play) {
      return allows(rules_, kind_of(play, rules_), field.cards, opponent.size() == field.cards) &&
             visit(play);
    };
    if (field.cards == 1) return if_allowed({{Face::of(Card::Joker)}});
    const Hand cards = opponent.certain() + opponent.possible();
    const PlayVisitor each_choice = [&](const Play& layout) {
      return for_each_joker_choice(layout, cards, if_allowed);
    };
    const std::vector<std::uint64_t> values = special_numbers(rules_);
    return std::any_of(values.begin(), values.end(), [&](std::uint64_t value) {
      return field.beaten_by(value) && for_each_layout(value, {}, cards, {field.cards}, budget_, each_choice);
    });
  }

  /// One answer for each set of `laid` cards that makes one.
  bool for_each_answer(const Opponent& opponent, const Field& field, int laid, const PlayVisitor& visit) {
    const bool composite = laid != field.cards;
    if (composite && (!allows(rules_, PlayKind::Composite) || laid == field.cards + 1)) return false;
    if (composite && answers_ == Answers::Primes) return false;
    if (!composite && !allows(rules_, PlayKind::Prime, laid, laid == opponent.size())) return false;
    const ValueRange range = ValueRange::beating(field);
    bool stopped = false;
    for_each_part(
        {}, opponent.certain() + opponent.possible(), laid, [&](const Hand& chosen, const Hand& reach) {
          if (!budget_.spend()) return Branch::Stop;
          if (!opponent.could_hold(chosen)) return Branch::Skip;
          if (chosen != reach) return Branch::Enter;
          const std::optional<Play> answer =
              take(composite ? find_composite({chosen, whole_hand(chosen, field.cards), range}, budget_)
                             : find_prime({chosen, field.cards, range}, budget_));
          stopped = answer && visit(*answer);
          return stopped ? Branch::Stop : Branch::Skip;
        });
    return stopped;
  }

  bool answer_stops(Situation situation, const Play& answer, std::size_t step) {
    const bool reversed = situation.field.reversed;
    show_cards(situation, answer.cards());
    situation.opponent -= answer.cards();
    put_on_field(situation, answer);
    const bool beaten = !situation.field.empty() && situation.field.reversed == reversed &&
                        !rejection(plan_[step + 1], situation.field, rules_);
    story_[step].answer = answer;
    story_[step].fate = situation.opponent.empty() ? Fate::OpponentGoesOut
                        : beaten                   ? Fate::Rally
                                                   : Fate::Answered;
    return story_[step].fate != Fate::Rally ||
           (shedding_may_pay(step) && stops(std::move(situation), step + 1));
  }

  std::optional<Play> take(Finding finding) {
    undecided_ = undecided_ || finding.status == SearchStatus::Unknown;
    return std::move(finding.play);
  }

  const Rules& rules_;
  std::span<const Play> plan_;
  Answers answers_;
  Budget& budget_;
  Replies replies_;
  std::size_t rallies_end_;
  std::vector<Exchange> story_;
  bool undecided_ = false;
};

}  // namespace

PlanRefutation refute_plan(const Situation& situation, std::span<const Play> plan, Budget& budget,
                           Answers answers) {
  return PlanRefuter(situation, plan, answers, budget).run(situation);
}

bool has_room_for_rally(const Situation& situation, std::span<const Play> plan) {
  return end_of_rallies(situation, plan) > 0;
}

void lay_own(Situation& situation, const Play& play) {
  situation.hand -= play.cards();
  put_on_field(situation, play);
}

void let_draw(Situation& situation, int cards) {
  Cards& stock = situation.stock;
  const auto end = stock.begin() + std::min(cards, static_cast<int>(stock.size()));
  std::for_each(stock.begin(), end, [&](Card card) { situation.opponent.add(card); });
  stock.erase(stock.begin(), end);
}

void clear_field(Situation& situation) {
  Cards& stock = situation.stock;
  const Returns returns = situation.rules.returns;
  for (const Card card : situation.field_cards)
    stock.push_back(returns == Returns::Ordered ? card : Card::Hidden);
  if (returns == Returns::Reshuffle) std::fill(stock.begin(), stock.end(), Card::Hidden);
  situation.field_cards.clear();
  situation.field = {0, 0, situation.field.reversed};
}

}  // namespace sosu::study
