// The public functions that need no game.
#include "library/arguments.hpp"
#include "notation/plain_text.hpp"
#include "notation/play_text.hpp"
#include "number/primality.hpp"
#include "solver/primes.hpp"

namespace sosu::v1 {

Verdict judge(std::string_view play, const Context& context, std::optional<std::string_view> hand) {
  const Rules rules = library::checked_rules(context.rules);
  const Field field = library::checked_field(context);
  const Play cards = library::checked_play(play);
  return library::public_verdict(cards,
                                 hand ? sosu::judge(cards, field, rules, library::checked_hand(*hand, rules))
                                      : sosu::judge(cards, field, rules));
}

bool is_prime(std::string_view digits) {
  const auto value = Natural::parse(trim(fold_width(digits)));
  if (!value) library::refuse("number", digits, "expected 1 to 154 digits");
  return sosu::is_prime(*value);
}

Finding find_prime(std::string_view hand, const FindOptions& options, const Context& context) {
  const Rules rules = library::checked_rules(context.rules);
  const Field field = library::checked_field(context);
  const Hand held = library::checked_hand(hand, rules);
  if (options.cards < 0) library::refuse("size", std::to_string(options.cards), "below 0");
  const int cards = options.cards > 0 ? options.cards : field.empty() ? held.size() : field.cards;
  const bool fits = (field.empty() || cards == field.cards) && cards <= most_cards(rules) &&
                    allows(rules, PlayKind::Prime, cards, cards == held.size());
  if (!fits || cards == 0 || cards > held.size()) return {Status::None};

  Budget budget(options.work);
  const auto found =
      sosu::find_prime({held, cards, ValueRange::beating(field), strongest_first(options.smallest)}, budget);
  if (found.status == SearchStatus::Found) {
    return {Status::Found, to_string(*found.play), value_of(found.play->number).to_string()};
  }
  return {found.status == SearchStatus::None ? Status::None : Status::Unknown};
}

}  // namespace sosu::v1
