#include "bots/policy/appraisal.hpp"

#include <cstring>

#include "bots/knowledge/worth.hpp"

namespace sosu::bots {
namespace {

/// A rival who cannot beat a play draws, or fouls to draw more.
constexpr int kDrawnWhenHeld = 4;
/// The judges of hands were fitted to the usual game, where one long prime can shed any number of cards.
constexpr float kCompositeBurden = 0.1F;

float along_sizes(const std::array<float, kFormulaSizes.size()>& values, int cards) {
  if (cards >= kFormulaSizes.back()) return values.back();
  int knot = 0;
  while (kFormulaSizes[knot + 1] <= cards) ++knot;
  const auto gap = static_cast<float>(kFormulaSizes[knot + 1] - kFormulaSizes[knot]);
  return values[knot] +
         static_cast<float>(cards - kFormulaSizes[knot]) / gap * (values[knot + 1] - values[knot]);
}

/// A row of the network in registers. Each lane sums in a fixed order, so every machine rounds alike.
struct HiddenLayer {
  using Quad = float __attribute__((vector_size(16)));
  Quad a, b, c, d;

  static HiddenLayer of(const Network::Row& row) {
    static_assert(sizeof(HiddenLayer) == sizeof(row));
    HiddenLayer layer;
    std::memcpy(&layer, row.data(), sizeof layer);
    return layer;
  }
  void add(const HiddenLayer& other) {
    a += other.a;
    b += other.b;
    c += other.c;
    d += other.d;
  }
  float output(const HiddenLayer& weights) const {
    const auto positive = [](Quad x) {
      using Mask = decltype(x > Quad{});
      return reinterpret_cast<Quad>(reinterpret_cast<Mask>(x) & (x > Quad{}));
    };
    const Quad sum = (positive(a) * weights.a + positive(b) * weights.b) +
                     (positive(c) * weights.c + positive(d) * weights.d);
    return (sum[0] + sum[1]) + (sum[2] + sum[3]);
  }
};

}  // namespace

Measures::Measures(const Outlook& outlook, const Mind& mind) {
  const Rival& rival = *std::min_element(outlook.rivals.begin(), outlook.rivals.begin() + outlook.rival_count,
                                         [](const Rival& a, const Rival& b) { return a.cards < b.cards; });
  cards_in_reach = size_of(outlook.hand) + rival.cards + outlook.stock_size() + outlook.field_size;
  const auto unseen = static_cast<float>(std::max(1, size_of(outlook.unseen)));
  const auto cards = static_cast<float>(rival.cards);
  const float hidden = cards - static_cast<float>(size_of(rival.known));
  const auto expected = [&](Pack known, float unknown, Pack ranks) {
    return static_cast<float>(size_of(known & 15 * ranks)) +
           unknown * static_cast<float>(size_of(outlook.unseen & 15 * ranks)) / unseen;
  };
  const auto rival_share = [&](Pack ranks) { return expected(rival.known, hidden, ranks) / (cards + 2); };

  // The cards that the next big foul would draw.
  Pack near = 0;
  const int reach = std::min(12, outlook.stock_size());
  for (const int rank : outlook.stock.first(reach)) near += one(rank);
  const auto blanks = static_cast<float>(copies(near, 0));
  const auto learned = static_cast<float>(mind.repertoire().primes.size());
  const auto flag = [](bool on) { return on ? 1.0F : 0.0F; };
  values = {expected(rival.known, hidden, kJoker),
            4 * rival_share(one(13)),
            4 * rival_share(one(11)),
            3 * rival_share(one(10) + one(12)),
            2 * rival_share(one(2) + one(4) + one(6) + one(8)),
            3 * rival_share(one(1)),
            flag(copies(rival.known, 5) > 0 && copies(rival.known, 7) > 0),
            hidden / cards,
            expected(near, blanks, kJoker),
            expected(near, blanks, one(11) + one(13)) / 2,
            flag(outlook.rules.short_stock == ShortStock::None),
            flag(outlook.rules.penalty == Penalty::One),
            flag(outlook.rival_count > 1),
            flag(outlook.rival_count > 2),
            flag(outlook.leading()),
            flag(outlook.reversed),
            4 * learned / (learned + 600) - 2};
}

Appraisal::Appraisal(const Outlook& outlook, const Mind& mind, const Style& style)
    : style_(style), measures_(outlook, mind), stock_size_(outlook.stock_size()) {
  if (const auto most = outlook.rules.max_cards)
    card_burden_ = 0.8F / static_cast<float>(*most * (*most + 1));
  if (discipline_of(outlook.rules) == Discipline::Composite) card_burden_ += kCompositeBurden;
  if (style.network == nullptr) return;
  for (int i = 0; i < Network::kMeasures; ++i) {
    const Network::Row& row = style.network->rows[Network::kMeasure + i];
    for (int unit = 0; unit < Network::kHidden; ++unit) table_[unit] += measures_.values[i] * row[unit];
  }
}

float Appraisal::by_formula(const Prospect& prospect) const {
  const Formula& formula = style_.formula;
  const int cards = size_of(prospect.hand);
  const bool leads = prospect.moment == Moment::Leading || prospect.moment == Moment::Held;
  const int drawn = prospect.moment == Moment::Held ? std::min(kDrawnWhenHeld, stock_size_) : 0;
  float log_odds = leads ? formula.leading : formula.behind + (cards < 6 ? formula.short_behind : 0);
  log_odds += formula.worth * worth_of(prospect.hand, prospect.reversed);
  log_odds += formula.joker * static_cast<float>(jokers_in(prospect.hand));
  log_odds +=
      along_sizes(formula.own_size, cards) + along_sizes(formula.rival_size, prospect.rival_cards + drawn);
  if ((prospect.hand & kEnders) == 0) log_odds += formula.no_ender;
  return prospect.ready ? log_odds + formula.ready : log_odds;
}

float Appraisal::by_network(const Prospect& prospect) const {
  const auto& rows = style_.network->rows;
  HiddenLayer hidden = HiddenLayer::of(table_);
  measures_.for_each_row(prospect, [&](int row) { hidden.add(HiddenLayer::of(rows[row])); });
  const int moment = static_cast<int>(prospect.moment);
  return hidden.output(HiddenLayer::of(rows[Network::kOutput + moment])) + rows[Network::kBiases][moment];
}

}  // namespace sosu::bots
