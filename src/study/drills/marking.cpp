#include "study/drills/marking.hpp"

#include <numeric>

#include "number/primality.hpp"
#include "solver/spelling.hpp"
#include "solver/walk/number_walk.hpp"

namespace sosu::study {
namespace {

std::vector<int> signed_thousands(Natural value) {
  std::vector<int> groups;
  for (int sign = 1; value != 0; sign = -sign) {
    groups.insert(groups.begin(), sign * static_cast<int>(value.remainder(1000)));
    value = divide(value, 1000).quotient;
  }
  if (std::accumulate(groups.begin(), groups.end(), 0) < 0) {
    for (int& group : groups) group = -group;
  }
  return groups;
}

Fact fact_about(const Numeral& number) {
  Fact fact{value_of(number)};
  fact.prime = is_prime(fact.value);
  if (fact.prime) return fact;
  Budget budget(kQuickFactoringWork);
  fact.factors = factor(fact.value, budget);
  if (fact.value.remainder(2) == 0 || fact.value.remainder(5) == 0) return fact;
  for (const int test : {3, 1001}) {
    Shortcut shortcut = shortcut_for(number, test);
    if (!fact.shortcut && shortcut.terms.size() > 1 && !shortcut.divisors.empty())
      fact.shortcut = std::move(shortcut);
  }
  return fact;
}

void add_facts_about_choice(const Question& question, int choice, std::vector<Fact>& facts) {
  Numeral number = question.choices[choice];
  if (question.ask != Ask::WhichIsQuadruplet) return facts.push_back(fact_about(number));
  number.emplace_back();
  for (const int last : {1, 3, 7, 9}) {
    number.back() = Face::of(card_of(last));
    Fact fact = fact_about(number);
    if (!fact.prime || choice == question.right) facts.push_back(std::move(fact));
  }
}

std::vector<Fact> larger_than_model(const Question& question) {
  constexpr std::size_t kEnough = 4;
  std::vector<Fact> facts;
  NumberQuery query{.hand = question.hand, .cards = question.cards};
  query.range.keep_before(value_of(question.model.number), query.order);
  for (std::optional<Natural> value; facts.size() < kEnough && (value = first_number(query));) {
    if (value->remainder(2) != 0 && value->remainder(5) != 0) {
      facts.push_back(fact_about(*spell(*value, question.hand, question.cards)));
    }
    query.range.keep_after(*value, query.order);
  }
  return facts;
}

Mark mark_of(const Question& question, const Play& play, const Verdict& verdict) {
  const bool prime_wanted = question.ask == Ask::LargestPrime;
  if (verdict.ruling == Ruling::Rejected) return Mark::Illegal;
  if (question.ask != Ask::GoOut && play.size() != question.cards) return Mark::WrongSize;
  if (!prime_wanted && play.factors.empty()) return Mark::NotComposite;
  if (question.ask == Ask::GoOut && verdict.legal() && play.cards() != question.hand) return Mark::CardsLeft;
  if (!prime_wanted) return verdict.legal() ? Mark::Right : Mark::Illegal;
  if (!verdict.legal() || verdict.kind != PlayKind::Prime) return Mark::NotPrime;
  return *verdict.value < value_of(question.model.number) ? Mark::NotLargest : Mark::Right;
}

}  // namespace

Shortcut shortcut_for(const Numeral& number, int test) {
  Shortcut shortcut{test};
  if (test == 3) {
    for (const Face& face : number) shortcut.terms.push_back(face.value);
  } else {
    shortcut.terms = signed_thousands(value_of(number));
  }
  shortcut.total = std::accumulate(shortcut.terms.begin(), shortcut.terms.end(), 0);
  for (const int prime : {3, 7, 11, 13}) {
    if (test % prime == 0 && shortcut.total % prime == 0) shortcut.divisors.push_back(prime);
  }
  return shortcut;
}

std::string_view code(Mark mark) {
  switch (mark) {
    case Mark::Right: return "right";
    case Mark::WrongChoice: return "wrong_choice";
    case Mark::Illegal: return "illegal";
    case Mark::WrongSize: return "wrong_size";
    case Mark::NotPrime: return "not_prime";
    case Mark::NotLargest: return "not_largest";
    case Mark::NotComposite: return "not_composite";
    case Mark::CardsLeft: return "cards_left";
    case Mark::GaveUp: return "gave_up";
  }
  return {};
}

Marking mark_choice(const Question& question, std::optional<int> choice) {
  Marking marking{!choice ? Mark::GaveUp : *choice == question.right ? Mark::Right : Mark::WrongChoice};
  if (question.ask == Ask::WhichDivides) {
    marking.facts = {fact_about(question.number)};
    marking.facts.front().shortcut = shortcut_for(question.number, question.divisors.front() == 3 ? 3 : 1001);
    return marking;
  }
  if (marking.mark == Mark::WrongChoice) add_facts_about_choice(question, *choice, marking.facts);
  add_facts_about_choice(question, question.right, marking.facts);
  return marking;
}

Marking mark_play(const Question& question, const std::optional<Play>& play) {
  Marking marking{Mark::GaveUp};
  if (play) {
    marking.verdict = judge(*play, {}, {}, question.hand);
    marking.mark = mark_of(question, *play, marking.verdict);
    const bool about_number = marking.mark == Mark::NotPrime || marking.mark == Mark::NotComposite ||
                              marking.verdict.reason == Reason::WrongProduct;
    if (about_number && marking.verdict.value > Natural(1)) marking.facts = {fact_about(play->number)};
  }
  if (question.ask == Ask::LargestPrime && !question.from_list) marking.larger = larger_than_model(question);
  return marking;
}

}  // namespace sosu::study
