// The plans of a choice, whatever the network thinks of their plays.
#include <gtest/gtest.h>

#include "bots/analysis.hpp"
#include "rules/shorthand.hpp"
#include "study/board/board.hpp"

namespace sosu::study {
namespace {

TEST(Unfolding, FindsAShortSplitHoweverWeak) {
  const Analyst analyst = *Analyst::make({"strong", read_prime_list("107 523 1213").list});
  for (const char* hand : {"T7235QK", "T724389", "T7225", "T7246A7"}) {
    const Situation situation =
        *with_rest_in_stock({.hand = shorthand::hand(hand), .opponent = Hand(Cards(11, Card::Hidden))});
    Candidate choice{shorthand::play("T7"), 0, 1};
    analyst.unfold({&choice, 1}, Board::from(situation, {})->view(0), {}, {});
    EXPECT_TRUE(choice.plan_goes_out) << hand;
  }
}

}  // namespace
}  // namespace sosu::study
