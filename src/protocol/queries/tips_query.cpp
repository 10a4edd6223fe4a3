// What a coach would point out to a newcomer who is about to move.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "number/primality.hpp"
#include "protocol/json/decode.hpp"
#include "protocol/queries/guide_queries.hpp"
#include "solver/primes.hpp"
#include "solver/spelling.hpp"

namespace sosu {
namespace {

constexpr std::uint64_t kTipWork = 20'000;
/// A newcomer can neither find nor check a longer play.
constexpr int kNewcomerCards = 3;
/// Traps are sought from the best known of each kind upwards.
constexpr std::uint64_t kFirstLookalike = 91;
constexpr std::uint64_t kFirstHiddenTriple = 51;
constexpr std::uint64_t kLastTrap = 999;

bool could_end_prime(std::uint64_t n) {
  return n % 2 != 0 && n % 5 != 0;
}

struct Coach {
  Rules rules;
  Hand hand;
  Field field;
  Json tips = Json::array();

  Json& add(std::string_view name) {
    tips.push_back(Json::object());
    tips.back()["tip"] = name;
    return tips.back();
  }

  /// The number as a move from the hand, without jokers, if it gets this ruling.
  std::optional<Play> laid(std::uint64_t n, Ruling ruling) const {
    Hand plain = hand;
    plain.remove(Card::Joker, plain.count(Card::Joker));
    const auto number = field.empty() ? spell(n, plain) : spell(n, plain, field.cards);
    if (!number) return std::nullopt;
    const Play play{*number, {}};
    return judge(play, field, rules, hand).ruling == ruling ? std::optional(play) : std::nullopt;
  }

  SearchStatus prime_of(int cards) const {
    if (!allows(rules, PlayKind::Prime, cards, cards == hand.size())) return SearchStatus::None;
    Budget budget(kTipWork);
    return find_prime({hand, cards, ValueRange::beating(field)}, budget).status;
  }

  /// A joker alone is no number, so the search for primes does not see it.
  bool lone_joker_fits() const {
    return field.cards <= 1 && hand.count(Card::Joker) > 0 &&
           allows(rules, PlayKind::Joker, 1, hand.size() == 1);
  }

  void going_out() {
    if (hand.size() > kNewcomerCards || (!field.empty() && field.cards != hand.size())) return;
    if ((hand.size() == 1 && lone_joker_fits()) || prime_of(hand.size()) == SearchStatus::Found)
      add("go_out");
  }

  void being_stuck() {
    if (lone_joker_fits()) {
      if (!field.empty()) add("joker");
      return;
    }
    const int most = std::min(hand.size(), field.empty() ? kNewcomerCards : field.cards);
    for (int cards = std::max(field.cards, 1); cards <= most; ++cards) {
      if (prime_of(cards) != SearchStatus::None) return;
    }
    if (!laid(kCutNumber, Ruling::Legal)) add("no_prime");
  }

  void enders() {
    Cards few;
    for (const Card card : hand.cards()) {
      if (card == Card::Joker || could_end_prime(rank_of(card))) few.push_back(card);
    }
    const int count = static_cast<int>(few.size());
    if (count > 0 && count <= 2 && 2 * count < hand.size()) add("keep_ender")["cards"] = encode(few);
  }

  /// Warns of the first foul from `first` up that ends as a prime does.
  void trap(std::string_view name, std::uint64_t first, bool multiple_of_three) {
    for (std::uint64_t n = first; n <= kLastTrap; ++n) {
      if (!could_end_prime(n) || (n % 3 == 0) != multiple_of_three || is_prime(n)) continue;
      const auto play = laid(n, Ruling::Foul);
      if (!play) continue;
      Budget budget(kQuickFactoringWork);
      Json& tip = add(name);
      tip["play"] = encode(*play);
      tip["factoring"] = encode(factor(n, budget));
      if (multiple_of_three) tip["sum"] = n / 100 + n / 10 % 10 + n % 10;
      return;
    }
  }
};

}  // namespace

Json answer_tips(const Query& query) {
  const JsonReader& message = query.message;
  const Rules rules = decode_rules(message["rules"]);
  Coach coach{rules, Hand(decode_cards(message["hand"])), decode_field(message, rules)};
  if (coach.hand.empty() || !rules.deck().contains(coach.hand))
    message["hand"].fail("must come from the deck");
  if (message.error()) return {};

  coach.going_out();
  // The rest is advice on primes.
  if (allows(rules, PlayKind::Prime)) {
    coach.being_stuck();
    coach.enders();
    coach.trap("looks_prime", kFirstLookalike, false);
    coach.trap("digit_sum", kFirstHiddenTriple, true);
  }
  if (coach.laid(kCutNumber, Ruling::Legal)) coach.add("cut");
  Json answer;
  answer["tips"] = std::move(coach.tips);
  return answer;
}

}  // namespace sosu
