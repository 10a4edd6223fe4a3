#include "study/odds/answer_finder.hpp"

#include <algorithm>
#include <utility>

#include "number/factoring.hpp"
#include "solver/primes.hpp"

namespace sosu::study {
namespace {

Play joker_alone() {
  return {{Face::of(Card::Joker)}};
}

/// The fewer cards and jokers, the more hands can lay it.
std::pair<int, int> demands_of(Pack cards) {
  return {size_of(cards), jokers_in(cards)};
}

}  // namespace

AnswerFinder::AnswerFinder(const Situation& situation, const Hand& reach, Answers answers,
                           const PrimeList* repertoire)
    : rules_(situation.rules),
      field_(situation.field),
      held_(situation.opponent.size()),
      reach_(reach),
      any_prime_(allows(rules_, PlayKind::Prime, field_.cards, held_ == field_.cards)),
      any_composite_(answers == Answers::Any && allows(rules_, PlayKind::Composite)) {
  for (const std::uint64_t value : special_numbers(rules_)) learn(value, {});
  if (repertoire == nullptr) return;
  if (std::exchange(any_prime_, false)) {
    for (const Natural& prime : repertoire->primes) learn(prime, {});
  }
  if (!std::exchange(any_composite_, false)) return;
  for (const Natural& value : repertoire->composites) {
    if (!field_.beaten_by(value) || !Speller(value).fewest_jokers(reach_, field_.cards)) continue;
    const auto written = repertoire->factors.find(value);
    Budget factoring(kQuickFactoringWork);
    Factors factors =
        written != repertoire->factors.end() ? Factors{written->second} : factor(value, factoring);
    all_factored_ = all_factored_ && factors.complete();
    if (factors.complete()) learn(value, std::move(factors.primes));
  }
}

AnswerList AnswerFinder::list(Budget& budget) const {
  AnswerList list{.complete = all_factored_};
  if (joker_answers(reach_)) list.answers.push_back({joker_alone(), {kJoker}});
  for (const Number& number : numbers_) add_answer(number.value, number.primes, list, budget);
  if (any_prime_) {
    for_each_prime(primes_in(reach_), budget, [&](const Natural& prime) {
      add_answer(prime, {}, list, budget);
      return !budget.exhausted();
    });
  }
  const auto add_composite = [&](const Play& play) {
    const Natural value = value_of(play.number);
    const Factors factors = factor(value, budget);
    if (factors.complete()) add_answer(value, factors.primes, list, budget);
    list.complete = list.complete && factors.complete();
    return !budget.exhausted();
  };
  if (any_composite_ &&
      for_each_composite(composites_in(reach_), budget, add_composite) == SearchStatus::Unknown)
    list.complete = false;
  list.complete = list.complete && !budget.exhausted();
  return list;
}

Finding AnswerFinder::find(const Hand& hand, Budget& budget) const {
  if (joker_answers(hand)) return {SearchStatus::Found, joker_alone()};
  Finding finding;
  const auto take = [&](const Play& play) {
    if (is_allowed(play)) finding = {SearchStatus::Found, play};
    return finding.play.has_value();
  };
  for (const Number& number : numbers_) {
    if (!budget.spend()) break;
    if (number.speller.fewest_jokers(hand, field_.cards) &&
        for_each_layout(number.value, number.primes, hand, play_size(), budget, take) && finding.play)
      return finding;
  }
  if (any_prime_) finding = find_prime(primes_in(hand), budget);
  if (any_composite_ && !finding.play) finding = find_composite(composites_in(hand), budget);
  if (!finding.play && (budget.exhausted() || !all_factored_)) finding.status = SearchStatus::Unknown;
  return finding;
}

void AnswerFinder::learn(const Natural& value, std::vector<Natural> primes) {
  if (!field_.beaten_by(value)) return;
  Speller speller(value);
  if (speller.fewest_jokers(reach_, field_.cards))
    numbers_.push_back({value, std::move(primes), std::move(speller)});
}

bool AnswerFinder::is_allowed(const Play& play) const {
  return allows(rules_, kind_of(play, rules_), play.size(), play.card_count() == held_);
}

bool AnswerFinder::joker_answers(const Hand& hand) const {
  return field_.cards == 1 && hand.count(Card::Joker) > 0 && is_allowed(joker_alone());
}

NumberQuery AnswerFinder::primes_in(const Hand& hand) const {
  return {hand, field_.cards, ValueRange::beating(field_), strongest_first(field_.reversed)};
}

CompositeQuery AnswerFinder::composites_in(const Hand& hand) const {
  return {hand, play_size(), ValueRange::beating(field_), strongest_first(field_.reversed)};
}

void AnswerFinder::add_answer(const Natural& value, std::span<const Natural> primes, AnswerList& list,
                              Budget& budget) const {
  constexpr std::uint64_t kWorkAWay = 8;
  ListedAnswer answer;
  std::pair<int, int> least{kMaxCards, 0};
  const PlayVisitor add_way = [&](const Play& play) {
    if (!play.lone_joker() && is_allowed(play)) {
      const Pack cards = answer.ways.emplace_back(pack_of(play.cards()));
      if (demands_of(cards) < least) answer.play = play;
      least = std::min(least, demands_of(cards));
    }
    return !budget.spend(kWorkAWay);
  };
  for_each_layout(value, primes, reach_, play_size(), budget,
                  [&](const Play& layout) { return for_each_joker_choice(layout, reach_, add_way); });
  if (!answer.ways.empty() && !budget.exhausted()) list.answers.push_back(std::move(answer));
}

}  // namespace sosu::study
