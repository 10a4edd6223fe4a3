#include "study/learning/easy_move.hpp"

#include <algorithm>
#include <vector>

#include "number/primality.hpp"
#include "solver/primes.hpp"
#include "solver/spelling.hpp"

namespace sosu {
namespace {

constexpr std::uint64_t kLargestOfTwoCards = 1313;
constexpr std::uint64_t kEasyProductsBelow = 100;
/// As in 86=2*43.
constexpr int kLongestEasyPlay = 5;
/// Far more than three cards need.
constexpr std::uint64_t kEasyFinishWork = 20'000;

bool can_end_prime(Card card) {
  return card == Card::Joker || (rank_of(card) % 2 != 0 && rank_of(card) != 5);
}

Cards hard_cards(const Play& play) {
  Cards cards = play.cards().cards();
  std::erase_if(cards, can_end_prime);
  return cards;
}

/// Without jokers, which are worth more elsewhere.
std::optional<Play> lay_product(std::uint64_t p, std::uint64_t q, Hand hand, CardCount cards) {
  hand.remove(Card::Joker, hand.count(Card::Joker));
  const auto number = spell(p * q, hand, cards);
  if (!number) return std::nullopt;
  Play play{*number, {}};
  for (const std::uint64_t prime : {p, q}) {
    const auto factor = spell(prime, hand - play.cards());
    if (!factor) return std::nullopt;
    play.factors.push_back({*factor});
  }
  return play;
}

std::vector<Play> easy_plays(const Hand& hand, const Field& field, const Rules& rules) {
  std::vector<Play> plays;
  const auto offer = [&](const Play& play) {
    if (judge(play, field, rules, hand).legal()) plays.push_back(play);
  };
  const auto offer_number = [&](const Natural& value, int cards) {
    if (const auto number = spell(value, hand, cards)) offer({*number, {}});
  };

  offer({{Face::of(Card::Joker)}, {}});
  offer_number(kCutNumber, 2);
  for (std::uint64_t n = 2; n <= kLargestOfTwoCards; ++n) {
    if (!is_prime(n)) continue;
    for (int cards = 1; cards <= (n < kEasyPrimesBelow ? kEasyCards : 2); ++cards) offer_number(n, cards);
    for (std::uint64_t p = 2; p <= n && p * n < kEasyProductsBelow; ++p) {
      if (!is_prime(p) || p * n == kCutNumber) continue;
      for (int cards = 1; cards <= 2; ++cards) {
        if (const auto product = lay_product(p, n, hand, cards)) offer(*product);
      }
    }
  }
  // Three cards have few orders, and assist tells which is prime.
  if (hand.size() == kEasyCards) {
    Budget budget(kEasyFinishWork);
    for_each_prime({hand, kEasyCards, ValueRange::beating(field)}, budget, [&](const Natural& prime) {
      offer_number(prime, kEasyCards);
      return false;
    });
  }
  return plays;
}

std::optional<Play> easy_finish(const Hand& hand, const Field& field, const Rules& rules) {
  if (hand.size() > kLongestEasyPlay) return std::nullopt;
  for (const Play& play : easy_plays(hand, field, rules)) {
    if (play.card_count() == hand.size()) return play;
  }
  return std::nullopt;
}

struct WeighedMove {
  EasyMove move;
  int worth;
};

/// By what beginners are taught: leave a way out, spend the even cards, and keep a joker and an odd card.
WeighedMove weigh_easy_play(const Play& play, const SeatView& view) {
  const Hand rest = view.hand - play.cards();
  const Cards left = rest.cards();
  const Cards hard = hard_cards(play);
  const bool keeps_lead = clears_field(judge(play, view.field, view.rules).kind);
  const auto finish = easy_finish(rest, {.reversed = view.field.reversed}, view.rules);

  int worth = play.card_count() + 2 * static_cast<int>(hard.size()) - 4 * play.cards().count(Card::Joker);
  if (std::none_of(left.begin(), left.end(), can_end_prime)) worth -= 4;
  if (finish) return {{play, EasyReason::LeavesFinish, {}, finish}, worth + (keeps_lead ? 40 : 20)};
  if (keeps_lead) return {{play, EasyReason::KeepsLead}, worth + 2};
  return {{play, hard.empty() ? EasyReason::Fits : EasyReason::ShedsHardCards, hard}, worth};
}

EasyMove without_easy_play(const SeatView& view) {
  const bool may_draw = view.can_draw && !reaches_hand_limit(view.rules, view.hand.size() + 1);
  Cards helpful;
  for (int rank = 1; may_draw && rank <= kTopRank; ++rank) {
    Hand drawn = view.hand;
    drawn.add(card_of(rank));
    if (!view.rules.deck().contains(drawn)) continue;
    if (!easy_plays(drawn, view.field, view.rules).empty()) helpful.push_back(card_of(rank));
  }
  // With the lead, a hand that no one card helps has to grow all the same.
  if (!helpful.empty() || (may_draw && view.field.empty())) {
    return {Draw{}, EasyReason::DrawMayHelp, helpful};
  }
  return {Pass{}, EasyReason::NothingEasy};
}

}  // namespace

std::string_view code(EasyReason reason) {
  switch (reason) {
    case EasyReason::GoesOut: return "goes_out";
    case EasyReason::LeavesFinish: return "leaves_finish";
    case EasyReason::KeepsLead: return "keeps_lead";
    case EasyReason::ShedsHardCards: return "sheds_hard_cards";
    case EasyReason::Fits: return "fits";
    case EasyReason::DrawMayHelp: return "draw_may_help";
    case EasyReason::DrawFirst: return "draw_first";
    case EasyReason::KeepCards: return "keep_cards";
    case EasyReason::NothingEasy: break;
  }
  return "nothing_easy";
}

EasyMove easy_move(const SeatView& view) {
  if (const auto out = easy_finish(view.hand, view.field, view.rules)) return {*out, EasyReason::GoesOut};
  std::optional<WeighedMove> best;
  // The plays come by rising value, so of two that are worth the same, the stronger is kept.
  for (const Play& play : easy_plays(view.hand, view.field, view.rules)) {
    WeighedMove next = weigh_easy_play(play, view);
    if (!best || next.worth > best->worth || (next.worth == best->worth && !view.field.reversed)) {
      best = std::move(next);
    }
  }
  return best ? best->move : without_easy_play(view);
}

std::optional<EasyMove> as_easy_move(const Action& action, const SeatView& view) {
  if (std::holds_alternative<Draw>(action)) return EasyMove{action, EasyReason::DrawFirst};
  const auto* wanted = std::get_if<Play>(&action);
  const std::vector<Play> plays = easy_plays(view.hand, view.field, view.rules);
  if (wanted == nullptr)
    return EasyMove{action, plays.empty() ? EasyReason::NothingEasy : EasyReason::KeepCards};
  // In any spelling. A lone joker has no value.
  const auto same = [&](const Play& play) {
    return play.size() == wanted->size() && play.factors.size() == wanted->factors.size() &&
           (play.size() == 1 ? play.number == wanted->number
                             : value_of(play.number) == value_of(wanted->number));
  };
  if (std::none_of(plays.begin(), plays.end(), same) ||
      !judge(*wanted, view.field, view.rules, view.hand).legal())
    return std::nullopt;
  return weigh_easy_play(*wanted, view).move;
}

}  // namespace sosu
