// The plays in a hand that are hardest to beat, and how far they take it. Which those are depends on who is
// to answer: ten cards are a trump against a dealt hand, and no better than two against half the deck.
#pragma once

#include <optional>

#include "bots/network/survey.hpp"

namespace sosu::bots {

class Trumps {
 public:
  struct Trump : Survey::Leader {
    float risk = 0;
  };
  /// What is left once the trumps that hold have been laid, safest first.
  struct Spent {
    int tricks = 0;
    int cards_left = 0;
  };

  /// `risk_of(row)` is the chance that the play is beaten.
  template <class RiskOf>
  Trumps(const Survey& survey, RiskOf risk_of) {
    for (const Survey::Leader& leader : survey.leaders) offer({leader, risk_of(*leader.row)});
  }

  /// Safest first.
  const Trump* begin() const { return kept_.begin(); }
  const Trump* end() const { return kept_.end(); }
  std::span<const Trump> first(std::size_t most) const { return kept_.first(std::min(most, kept_.size())); }

  /// Two that together leave a ready hand, the safer first.
  std::optional<std::array<Trump, 2>> chain(const Plays& plays, Pack hand) const;
  Spent spend(Pack hand, float riskiest) const;

 private:
  static constexpr std::uint8_t kMost = 10;

  void offer(const Trump& trump);

  FixedList<Trump, kMost> kept_;
};

/// Against a hand of 14 cards, of which nothing is known.
inline float usual_risk(const Row& row) {
  constexpr int kKnot = 6;
  return static_cast<float>(row.risk[kKnot]) * (1.0F / 255);
}

}  // namespace sosu::bots
