// The chance of winning from the start of a trick, judged at a glance. Plans end in this.
#pragma once

#include "bots/model/outlook.hpp"

namespace sosu::bots {

/// A hand that a plan leads to.
struct Prospect {
  Pack hand;
  /// Cards in the hand of the rival who has fewest.
  int rival_cards;
  bool reversed;
  bool leads;
  /// Whether the hand can go out as soon as it leads.
  bool ready;
};

/// The logistic function, without libm.
inline float chance_of(float log_odds) {
  float odds = 1 + (log_odds < 0 ? -log_odds : log_odds) * (1.0F / 64);
  for (int i = 0; i < 6; ++i) odds *= odds;
  return log_odds < 0 ? 1 / (1 + odds) : 1 - 1 / (1 + odds);
}

class Appraisal {
 public:
  explicit Appraisal(const Outlook& outlook);

  float of(const Prospect& prospect) const;

 private:
  /// The average worth of a card in the nearest rival's hand, by direction.
  std::array<float, 2> rival_card_worth_{};
};

}  // namespace sosu::bots
