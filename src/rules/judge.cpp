#include "rules/judge.hpp"

#include <algorithm>

#include "number/primality.hpp"
#include "rules/permits.hpp"

namespace sosu {
namespace {

constexpr std::uint64_t kValueBits = 64 * Natural::kLimbs;

/// Why these cards spell no number, if they do not.
std::optional<Reason> numeral_fault(const Numeral& numeral) {
  if (numeral.empty()) return Reason::NoCards;
  if (!std::all_of(numeral.begin(), numeral.end(), [](Face face) { return face.declared(); })) {
    return Reason::UndeclaredJoker;
  }
  if (numeral.front().value == 0) return Reason::LeadingZero;
  if (digit_count(numeral) > Natural::kMaxDigits) return Reason::TooManyDigits;
  return std::nullopt;
}

std::optional<Reason> factors_fault(const Play& play, const Rules& rules) {
  if (play.factors.empty()) return std::nullopt;
  if (!allows(rules, PlayKind::Composite)) return Reason::CompositesOff;
  for (const Power& power : play.factors) {
    if (power.empty()) return Reason::NoCards;
    for (const Numeral& numeral : power) {
      if (numeral.size() == 1 && numeral[0].declared() && numeral[0].value < 2) return Reason::FactorBelowTwo;
      if (const auto fault = numeral_fault(numeral)) return fault;
    }
  }
  if (play.factors.size() == 1 && play.factors[0].size() == 1) return Reason::SingleFactor;
  return std::nullopt;
}

/// Nothing once it passes 512 bits, which a base of 2 or more does within 512 steps.
std::optional<Natural> raise(const Natural& base, const Natural& exponent) {
  if (exponent == 0) return 1;
  if (base < 2) return base;
  if (exponent >= kValueBits) return std::nullopt;
  std::optional<Natural> result = base;
  for (std::uint64_t i = 1; result && i < exponent.low_u64(); ++i) result = multiply(*result, base);
  return result;
}

std::optional<Natural> tower_value(const Power& power) {
  std::optional<Natural> value = value_of(power.back());
  for (auto level = power.rbegin() + 1; value && level != power.rend(); ++level) {
    value = raise(value_of(*level), *value);
  }
  return value;
}

Verdict judge_composite(const Play& play, const Natural& value) {
  for (const Power& power : play.factors) {
    const Natural base = value_of(power.front());
    if (!is_prime(base)) return {Ruling::Foul, PlayKind::Composite, Reason::BaseNotPrime, value, base};
  }
  if (product_of(play.factors) != value)
    return {Ruling::Foul, PlayKind::Composite, Reason::WrongProduct, value};
  return {Ruling::Legal, PlayKind::Composite, Reason::None, value};
}

Verdict rejected_verdict(const Play& play, Reason reason) {
  Verdict verdict{Ruling::Rejected, PlayKind::Prime, reason};
  if (!play.lone_joker() && !numeral_fault(play.number)) verdict.value = value_of(play.number);
  return verdict;
}

}  // namespace

std::optional<Reason> rejection(const Play& play, const Field& field, const Rules& rules) {
  if (play.lone_joker()) {
    if (!play.factors.empty()) return Reason::JokerWithFactors;
    return field.cards > 1 ? std::optional(Reason::WrongCardCount) : std::nullopt;
  }
  if (const auto fault = numeral_fault(play.number)) return fault;
  if (const auto fault = factors_fault(play, rules)) return fault;
  if (!field.empty() && play.size() != field.cards) return Reason::WrongCardCount;
  if (rules.max_cards && play.size() > *rules.max_cards) return Reason::OverMaxCards;
  if (!field.beaten_by(value_of(play.number))) return field.reversed ? Reason::TooLarge : Reason::TooSmall;
  return std::nullopt;
}

Verdict judge(const Play& play, const Field& field, const Rules& rules, Hearing hearing) {
  if (const auto reason = rejection(play, field, rules)) {
    Verdict verdict = rejected_verdict(play, *reason);
    const bool too_weak = reason == Reason::TooSmall || reason == Reason::TooLarge;
    if (too_weak && hearing.penalises_too_weak) verdict.ruling = Ruling::Foul;
    return verdict;
  }
  const PlayKind kind = kind_of(play, rules);
  const auto value = kind == PlayKind::Joker ? std::nullopt : std::optional(value_of(play.number));
  if (const auto reason = barred(rules, kind, play.size(), hearing.goes_out))
    return {Ruling::Foul, kind, *reason, value};
  if (kind == PlayKind::Composite) return judge_composite(play, *value);
  if (kind == PlayKind::Prime && !is_prime(*value)) return {Ruling::Foul, kind, Reason::NotPrime, value};
  return {Ruling::Legal, kind, Reason::None, value};
}

Verdict judge(const Play& play, const Field& field, const Rules& rules, const Hand& hand) {
  if (!holds(hand, play)) return rejected_verdict(play, Reason::NotInHand);
  return judge(play, field, rules, Hearing{play.card_count() == hand.size()});
}

std::optional<Natural> product_of(const std::vector<Power>& factors) {
  std::optional<Natural> product = 1;
  for (const Power& power : factors) {
    const std::optional<Natural> value = tower_value(power);
    product = value ? multiply(*product, *value) : std::nullopt;
    if (!product) break;
  }
  return product;
}

int penalty_for(const Play& play, const Rules& rules) {
  return penalty_for(rules, play.size(), play.card_count());
}

}  // namespace sosu
