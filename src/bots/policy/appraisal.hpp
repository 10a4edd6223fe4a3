// The chance of winning with a hand, judged at a glance. Plans end in this.
#pragma once

#include <algorithm>

#include "bots/model/outlook.hpp"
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

/// The S-shaped curve that the formula's terms were fitted under.
inline float chance_of(float log_odds) {
  float odds = 1 + std::min(30.0F, log_odds < 0 ? -log_odds : log_odds) * (1.0F / 64);
  for (int i = 0; i < 6; ++i) odds *= odds;
  return log_odds < 0 ? 1 / (1 + odds) : 1 - 1 / (1 + odds);
}

class Appraisal {
 public:
  Appraisal(const Outlook& outlook, const Formula& formula);

  float of(const Prospect& prospect) const {
    const float burden = card_burden_ * static_cast<float>(size_of(prospect.hand) - prospect.rival_cards);
    return chance_of(log_odds_of(prospect) - burden);
  }

 private:
  float log_odds_of(const Prospect& prospect) const;

  const Formula& formula_;
  int stock_size_;
  /// The cost of each card where the rules make a hand slow to play out.
  float card_burden_ = 0;
};

}  // namespace sosu::bots
