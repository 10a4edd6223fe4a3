#include "solver/sure/replies.hpp"

#include "solver/composites.hpp"
#include "solver/primes.hpp"
#include "solver/spelling.hpp"
#include "solver/sure/parts.hpp"
#include "solver/walk/number_walk.hpp"

namespace sosu {
namespace {

constexpr std::uint64_t kWorkAHand = 8;

NumberQuery beating_query(const Hand& hand, const Field& field) {
  return {hand, field.cards, ValueRange::beating(field), strongest_first(field.reversed)};
}

/// Any number at all that may be laid on the field.
std::optional<Numeral> number_beating(const Hand& hand, const Field& field, bool allow_lone_joker) {
  if (const auto value = first_number(beating_query(hand, field))) return spell(*value, hand, field.cards);
  if (allow_lone_joker && hand.count(Card::Joker) > 0) return Numeral{Face::of(Card::Joker)};
  return std::nullopt;
}

}  // namespace

Replies::Replies(const Rules& rules, Answers answers, Budget& budget)
    : rules_(rules),
      composites_(allows(rules, PlayKind::Composite) && answers == Answers::Any),
      budget_(budget) {}

Finding Replies::answer(const Opponent& opponent, const Field& field) {
  if (opponent.size() < field.cards) return {};
  std::vector<std::uint64_t> key = opponent.fingerprint();
  key.push_back(2 * field.cards + (field.reversed ? 1 : 0));
  Bounds& bounds = known_[key];
  if (bounds.answer && !rejection(*bounds.answer, field, rules_)) return {SearchStatus::Found, bounds.answer};
  if (bounds.weakest_unanswerable && !field.beaten_by(*bounds.weakest_unanswerable)) return {};

  Finding finding = search_answer(opponent, field);
  if (finding.status == SearchStatus::Found) bounds.answer = finding.play;
  if (finding.status == SearchStatus::None) bounds.weakest_unanswerable = field.value;
  return finding;
}

Finding Replies::search_answer(const Opponent& opponent, const Field& field) {
  const bool primes = allows(rules_, PlayKind::Prime, field.cards, opponent.size() == field.cards);
  Finding plain = in_any_hand(opponent, [&](const Hand& hand) {
    Finding prime = primes ? find_prime(beating_query(hand, field), budget_) : Finding{};
    if (prime.play) return prime;
    const std::optional<Play> special = special_answer(hand, field, opponent.size());
    return special ? Finding{SearchStatus::Found, special} : prime;
  });
  if (plain.status != SearchStatus::None || !composites_) return plain;
  return in_any_hand(opponent, [&](const Hand& hand) {
    const NumberQuery numbers = beating_query(hand, field);
    return find_composite({hand, {field.cards, {0, opponent.size()}}, numbers.range, numbers.order}, budget_);
  });
}

std::optional<Play> Replies::special_answer(const Hand& hand, const Field& field, int held) const {
  const auto allowed = [&](const Play& play) {
    return allows(rules_, kind_of(play, rules_), field.cards, held == field.cards);
  };
  const Play joker{{Face::of(Card::Joker)}};
  if (field.cards == 1 && hand.count(Card::Joker) > 0 && allowed(joker)) return joker;
  for (const std::uint64_t value : special_numbers(rules_)) {
    if (!field.beaten_by(value)) continue;
    if (const auto number = spell(value, hand, field.cards); number && allowed({*number}))
      return Play{*number};
  }
  return std::nullopt;
}

/// Searches all the cards that they might have at once. Usually that finds nothing, or a play that they
/// really could hold; only otherwise are the hands told apart.
Finding Replies::in_any_hand(const Opponent& opponent, const std::function<Finding(const Hand&)>& search) {
  // With fewer cards in doubt, the few hands are quicker to search than their large union.
  constexpr int kWorthAUnion = 3;
  Finding result;
  for_each_part(opponent.certain(), opponent.possible(), opponent.size(),
                [&](const Hand& chosen, const Hand& reach) {
                  if (!budget_.spend(kWorkAHand)) return Branch::Stop;
                  if (!opponent.could_hold(chosen)) return Branch::Skip;
                  if (chosen != reach && opponent.size() - chosen.size() < kWorthAUnion) return Branch::Enter;
                  Finding finding = search(reach);
                  if (finding.play && opponent.could_hold(finding.play->cards())) {
                    result = {SearchStatus::Found, std::move(finding.play)};
                    return Branch::Stop;
                  }
                  if (finding.play) return Branch::Enter;
                  if (finding.status == SearchStatus::Unknown) result.status = SearchStatus::Unknown;
                  return Branch::Skip;
                });
  if (!result.play && budget_.exhausted()) result.status = SearchStatus::Unknown;
  return result;
}

bool Replies::for_each_foul(const Opponent& opponent, const Field& field, int laid,
                            const std::function<bool(const Numeral&, const Hand&)>& visit) {
  if (laid > opponent.size()) return false;
  const Hand cards = opponent.certain() + opponent.possible();
  // There are at least two factors and none is a lone ace, which only three cards or fewer cannot avoid.
  const int factor_cards = laid - field.cards;
  const int others = factor_cards == 2 ? 2 : factor_cards == 3 ? 1 : 0;
  Hand no_aces = cards;
  no_aces.remove(Card::Ace, cards.count(Card::Ace));

  bool stopped = false;
  for_each_part({}, no_aces, others, [&](const Hand& factors, const Hand&) {
    if (!opponent.could_hold(factors)) return Branch::Skip;
    if (factors.size() < others) return Branch::Enter;
    const auto look = [&](const Hand& chosen, const Hand& reach) {
      if (!budget_.spend(kWorkAHand * field.cards)) return Branch::Stop;
      if (!opponent.could_hold(chosen)) return Branch::Skip;
      const std::optional<Numeral> number = number_beating(reach - factors, field, laid == 1);
      if (!number) return Branch::Skip;
      if (chosen != reach) return Branch::Enter;
      stopped = visit(*number, chosen);
      return stopped ? Branch::Stop : Branch::Skip;
    };
    return for_each_part(factors, cards - factors, others + field.cards, look) ? Branch::Stop : Branch::Skip;
  });
  return stopped;
}

}  // namespace sosu
