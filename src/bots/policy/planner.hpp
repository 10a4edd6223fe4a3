// Splits a hand into openers, trumps and a finish, against an opponent who is only a set of probabilities.
// It is the whole of `normal` and `planner`.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "bots/knowledge/mind.hpp"
#include "bots/model/outlook.hpp"
#include "bots/model/plays.hpp"
#include "bots/policy/appraisal.hpp"
#include "bots/policy/risks.hpp"

namespace sosu::bots {

struct Choice {
  Move move;
  /// The chance of winning, as the planner sees it.
  float value = 0;
};

class Planner {
 public:
  /// Keeps references to all three.
  Planner(const Mind& mind, const Style& style, const Outlook& outlook);

  /// What to do now, which may be to draw or to discard.
  Choice choose();
  /// A wider look at the moves other than drawing, best first.
  std::vector<Choice> choices();
  /// The plays that it means to make if all goes well, starting with `first`.
  std::vector<Move> line(const Move& first);
  /// The value of any move other than a draw.
  float value_of(const Move& move);
  /// That a play is beaten.
  float risk_of(const Move& move) { return risks_.of(move); }

 private:
  static constexpr int kMostShortlisted = 32;

  struct Shortlist {
    std::array<Choice, kMostShortlisted> choices;
    int count = 0;

    /// Keeps the best `width`, best first.
    void offer(const Choice& choice, int width);
    Choice* begin() { return choices.data(); }
    Choice* end() { return choices.data() + count; }
  };

  /// A point in a plan.
  struct Stage {
    Pack hand;
    int rival_cards;
    /// Tricks still to plan after this one.
    int depth;
  };

  struct Breadth {
    /// Moves to look at, at most this many of one size, and how many of them to plan beyond.
    int moves;
    int of_a_size;
    int deepened;
    bool thrifty = true;
  };

  Stage present() const;
  bool may_lay(PlayKind kind) const { return (kinds_ & bit_of(kind)) != 0; }
  /// When plays are limited to a card or two, more cards are only a burden.
  bool cramped() const { return outlook_.most_cards() <= 2; }
  Choice best_without_drawing();
  bool should_draw(const Choice& otherwise);
  template <class Visit>
  void for_each_gamble(bool widely, Visit visit);
  template <class Visit>
  void for_each_discard(Visit visit);

  bool ready(Pack hand) const { return plays_.ready(hand); }
  std::optional<Move> trump_for(const Move& opener, Pack rest) const;

  void shortlist(Pack hand, bool following, const Breadth& breadth, Shortlist& list) const;
  void weigh(const Stage& stage, const Breadth& breadth, Shortlist& list);
  float leading(Moment moment, const Stage& stage);
  float behind(Moment moment, Pack hand, int rival_cards) const;
  float after_play(const Move& move, const Stage& stage);
  float after_foul(const Move& move) const;

  const Mind& mind_;
  const Style& style_;
  const Outlook& outlook_;
  const Shelf& shelf_;
  const Tuning& tuning_;
  Risks risks_;
  Appraisal appraisal_;
  Plays plays_;
  /// The kinds of play that may leave cards in the hand.
  unsigned kinds_;
  int fewest_rival_cards_ = kMaxCards;
  /// Whether the next rival is known to go out once they lead.
  bool rival_ready_ = false;
};

}  // namespace sosu::bots
