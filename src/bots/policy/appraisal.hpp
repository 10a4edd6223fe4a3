// The chance of winning with a hand, judged at a glance. Plans end in this.
#pragma once

#include <algorithm>

#include "bots/knowledge/mind.hpp"
#include "bots/model/outlook.hpp"
#include "bots/policy/network.hpp"
#include "bots/policy/style.hpp"

namespace sosu::bots {

/// How a plan arrives at a hand.
enum class Moment {
  /// By a cut or a joker, with the lead.
  Leading,
  /// By a play that nobody beats, though they may draw or foul.
  Held,
  /// By a play that is beaten, with no answer to follow.
  Beaten,
  Passed,
  Fouled,
};

struct Prospect {
  Moment moment;
  Pack hand;
  /// Cards in the hand of the rival who has fewest.
  int rival_cards;
  bool reversed;
  /// Whether the hand can go out as soon as it leads.
  bool ready = false;
};

/// The logistic function, without libm.
inline float chance_of(float log_odds) {
  float odds = 1 + std::min(30.0F, log_odds < 0 ? -log_odds : log_odds) * (1.0F / 64);
  for (int i = 0; i < 6; ++i) odds *= odds;
  return log_odds < 0 ? 1 / (1 + odds) : 1 - 1 / (1 + odds);
}

/// What the network is told about the table.
struct Measures {
  Measures(const Outlook& outlook, const Mind& mind);

  /// Calls `visit(row)` for each row that the prospect adds.
  template <class Visit>
  void for_each_row(const Prospect& prospect, Visit visit) const {
    const auto step = [](int cards) {
      return std::min(Network::kSizeSteps, cards <= 14 ? cards : 14 + (cards - 13) / 2) - 1;
    };
    const int first = Network::kCards + (prospect.reversed ? 4 * kJokerRank : 0) - 5;
    for (int rank = 1; rank <= kJokerRank; ++rank) {
      if (const int held = copies(prospect.hand, rank); held > 0) visit(first + 4 * rank + std::min(held, 4));
    }
    const int cards = size_of(prospect.hand);
    visit(Network::kOwnSize + step(cards));
    visit(Network::kRivalSize + step(prospect.rival_cards));
    const int stock = cards_in_reach - cards - prospect.rival_cards;
    visit(Network::kStockSize + std::clamp((stock + 3) / 5, 0, Network::kStockSteps - 1));
    visit(Network::kMoment + static_cast<int>(prospect.moment));
    if (prospect.ready) visit(Network::kReady);
  }

  std::array<float, Network::kMeasures> values{};
  /// Those of the seat, the nearest rival and the stock.
  int cards_in_reach;
};

class Appraisal {
 public:
  Appraisal(const Outlook& outlook, const Mind& mind, const Style& style);

  float of(const Prospect& prospect) const {
    const float burden = card_burden_ * static_cast<float>(size_of(prospect.hand) - prospect.rival_cards);
    return chance_of((style_.network != nullptr ? by_network(prospect) : by_formula(prospect)) - burden);
  }

 private:
  float by_formula(const Prospect& prospect) const;
  float by_network(const Prospect& prospect) const;

  const Style& style_;
  Measures measures_;
  /// The measures' part of the hidden layer.
  Network::Row table_{};
  int stock_size_;
  /// The cost of each card where the rules make a hand slow to play out.
  float card_burden_ = 0;
};

}  // namespace sosu::bots
