#include "study/review/turn_review.hpp"

#include "notation/play_text.hpp"
#include "study/learning/syllabus.hpp"
#include "study/review/records.hpp"

namespace sosu::test {
namespace {

using RemarkKind = Remark::Kind;

const Knowledge& normal_level() {
  static const Knowledge knowledge = *Knowledge::make({"normal"});
  return knowledge;
}

Knowledge knowing(std::string_view list) {
  return *Knowledge::make({"normal", read_prime_list(list).list});
}

std::optional<TurnReview> review_of(const ReplayedGame& game, int turn,
                                    const Knowledge& knowledge = normal_level(),
                                    const PrimeList& elsewhere = {}) {
  return review_turn(game, turn, PlayerKnowledge(knowledge, game, game.record().turns[turn].seat, elsewhere),
                     {300});
}

TurnReview reviewed(const std::string& lines, int turn = 0, const Knowledge& knowledge = normal_level()) {
  return review_of(replayed(lines), turn, knowledge).value();
}

std::string line_in(const TurnReview& review, RemarkKind kind) {
  const Remark* remark = review.remark(kind);
  if (remark == nullptr) return "absent";
  std::string text;
  for (const Play& play : remark->line) text += (text.empty() ? "" : " ") + to_string(play);
  return text;
}

TEST(TurnReview, GradesNothingThatTheClockOrALeaverDid) {
  for (const std::string move : {"%%", "D(4)%%", "時間切れ", "切断", "退出"}) {
    EXPECT_FALSE(review_of(replayed("A:(A9)\nB:(3)\nA:" + move + "\n"), 0)) << move;
  }
  EXPECT_EQ(reviewed("A:(A9)\nB:(3)\nA:%\n").grade, Grade::Blunder);
}

TEST(TurnReview, KnowsTheNumbersOfTheCompositeGame) {
  const auto review = [](const std::string& lines) {
    return review_of(replayed(lines, "composite"), 0).value();
  };
  EXPECT_EQ(line_in(review("A:(JJQK)\nB:(3)\nA:%\n"), RemarkKind::UnknownFinish), "absent");
  EXPECT_EQ(line_in(review("A:(A69KK)\nB:(3)\nA:%\n"), RemarkKind::MissedFinish), "A69=K*K");
  // The foul tells nothing of 91, so no other order is suggested.
  const TurnReview foul = review("A:(A49)\nB:(3)\nA:9A,P(68)\n");
  EXPECT_NE(foul.remark(RemarkKind::CertainFoul), nullptr);
  EXPECT_EQ(line_in(foul, RemarkKind::KnownOrder), "absent");
}

TEST(TurnReview, NamesThePrimeInAFoulsCards) {
  const TurnReview review = reviewed("A:(9A)\nB:(3)\nA:9A,P(46)\nB:3#\n");
  EXPECT_EQ(review.grade, Grade::Blunder);
  EXPECT_EQ(line_in(review, RemarkKind::KnownOrder), "A9");
  EXPECT_EQ(line_in(review, RemarkKind::MissedFinish), "A9");
  EXPECT_NE(review.remark(RemarkKind::CertainFoul), nullptr);
  EXPECT_EQ(review.better.at(0).win_chance, 1);
}

TEST(TurnReview, ThePrimeInAFoulsCardsHasToBeatTheField) {
  const TurnReview review = reviewed("A:(234)\nB:(9A4)\nA:23\nB:9A,P(46)\n", 1);
  EXPECT_EQ(line_in(review, RemarkKind::KnownOrder), "absent");
  EXPECT_EQ(line_in(review, RemarkKind::UnknownOrder), "absent");
}

TEST(TurnReview, FindsAMissedSureWin) {
  const TurnReview review = reviewed("A:(5783)\nB:(K)\nA:3\nB:K#\n");
  EXPECT_EQ(line_in(review, RemarkKind::MissedSureWin), "57 83");
  EXPECT_GE(review.grade, Grade::Inaccuracy);
  EXPECT_EQ(review.better.at(0).plan.size(), 2U);
}

TEST(TurnReview, AnySureWinIsBest) {
  for (const std::string start : {"57", "X"}) {
    const TurnReview review = reviewed("A:(57X83)\nB:(KK24)\nA:" + start + "\n");
    EXPECT_EQ(review.grade, Grade::Best);
    EXPECT_TRUE(line_in(review, RemarkKind::SureWin).starts_with(start));
    EXPECT_EQ(line_in(review, RemarkKind::MissedSureWin), "absent");
  }
}

TEST(TurnReview, ASureWinCountsTheCardsThatTheOpponentCanDraw) {
  // After KKJ, B could draw up to three cards, so the five have to go before the three.
  const TurnReview review = reviewed("A:(KKJ68489883)\nB:(2)\nA:KKJ\n", 0, knowing("131311 68489 883"));
  EXPECT_EQ(line_in(review, RemarkKind::MissedSureWin), "absent");
  EXPECT_EQ(line_in(review, RemarkKind::SureWin), "KKJ 68489 883");
}

TEST(TurnReview, BlamesADrawThatSpoilsAFinish) {
  const TurnReview review = reviewed("A:(83)\nB:(K)\nA:D(4)3\nB:K#\n");
  EXPECT_EQ(line_in(review, RemarkKind::MissedFinish), "83");
  EXPECT_FALSE(review.remark(RemarkKind::MissedFinish)->drawn);
}

TEST(TurnReview, JudgesByWhatThePlayerKnows) {
  // 68489 is prime.
  const std::string game = "A:(68489)\nB:(K)\nA:%\nB:K#\n";
  const TurnReview unknowing = reviewed(game, 0, knowing("2"));
  EXPECT_EQ(line_in(unknowing, RemarkKind::MissedFinish), "absent");
  EXPECT_NE(unknowing.remark(RemarkKind::UnknownFinish), nullptr);
  EXPECT_EQ(line_in(reviewed(game, 0, knowing("68489")), RemarkKind::MissedFinish), "68489");
}

TEST(TurnReview, ExpectsANumberThatThePlayerPlaysLaterOrElsewhere) {
  const std::string missed = "A:(68489)\nB:(K4)\nA:%\n";
  EXPECT_EQ(line_in(reviewed(missed), RemarkKind::MissedFinish), "absent");
  EXPECT_EQ(line_in(reviewed(missed + "B:%\nA:68489#\n"), RemarkKind::MissedFinish), "68489");
  const TurnReview review = *review_of(replayed(missed), 0, normal_level(), read_prime_list("68489").list);
  EXPECT_EQ(line_in(review, RemarkKind::MissedFinish), "68489");
}

TEST(TurnReview, PlansWithWhatThePlayerHasPlayedBeyondTheirList) {
  const ReplayedGame game = replayed("A:(A344688JJQK)\nB:(22355679TTQ)\nA:886A\nB:%\n", "online");
  const auto chance = [&](std::string_view played) {
    return review_of(game, 0, knowing("886A KJQJ"), read_prime_list(played).list)->played.win_chance;
  };
  EXPECT_GT(chance("443 443KJQJ"), chance("") + 0.15);
}

TEST(TurnReview, NeverBlamesForANumberThatOnlyTheLevelsBotKnows) {
  const Knowledge master = *Knowledge::make({"master"});
  const PrimeList common = study::known_at(study::kGrades);
  int better_plays = 0;
  for (const std::string hand : {"2468TQQKXJ3", "A2345689JKK", "34668TTJQKX"}) {
    const ReplayedGame game = replayed("A:(" + hand + ")\nB:(A2245577899)\nA:%\n");
    const TurnReview review = *review_of(game, 0, master);
    for (const Candidate& better : review.better) {
      // A plan is whole, or is only its move.
      EXPECT_TRUE(better.plan_goes_out || better.plan.size() <= 1);
      EXPECT_EQ(std::count_if(review.better.begin(), review.better.end(),
                              [&](const Candidate& other) { return other.action == better.action; }),
                1);
      if (better.legal_chance < 1) continue;
      for (const Play& play : better.plan) {
        ++better_plays;
        EXPECT_TRUE(knows(&common, play, game.record().rules) || value_of(play.number) <= 300)
            << to_string(play);
      }
    }
  }
  EXPECT_GT(better_plays, 0);
}

TEST(TurnReview, ProvesAWinByANumberThatThePlayerGoesOnToPlay) {
  EXPECT_EQ(line_in(reviewed("A:(5799984A3TJ)\nB:(KKXX)\nA:57\n"), RemarkKind::SureWin), "absent");
  EXPECT_NE(line_in(reviewed("A:(5799984A3TJ)\nB:(KKXX)\nA:57\nA:99984A3TJ#\n"), RemarkKind::SureWin),
            "absent");
}

TEST(TurnReview, HoldsUpNoGuessOfPartOfTheHandAsBetterThanAPlay) {
  const TurnReview review = reviewed("A:(4567889JQKX)\nB:(AA44578TJQX)\nA:4,P(2)\n");
  EXPECT_FALSE(review.better.empty());
  for (const Candidate& better : review.better) {
    const auto* play = std::get_if<Play>(&better.action);
    EXPECT_TRUE(play == nullptr || better.legal_chance == 0 || better.legal_chance == 1 ||
                play->size() == 11);
  }
}

TEST(TurnReview, ALevelGuessesAtNoNumberOfTwoCards) {
  // QJ is 1211 = 7 × 173, and nothing else in the hand beats TK.
  const ReplayedGame game = replayed("A:(TK7)\nB:(JQ)\nA:TK\nB:D(4)%\n");
  for (const char* level : {"weak", "normal"}) {
    EXPECT_EQ(review_of(game, 1, *Knowledge::make({level}))->grade, Grade::Best) << level;
  }
  EXPECT_GT(review_of(game, 1, knowing("2"))->grade, Grade::Best) << "a list may have left it out";
}

TEST(TurnReview, ADrawThatGoesOutCostsNothing) {
  const TurnReview gamble = reviewed("A:(38K8Q4A9KJ4)\nB:(255669JQQKX)\nA:D(2)A2344889JQKK#\n");
  EXPECT_EQ(gamble.grade, Grade::Best);
  EXPECT_NE(gamble.remark(RemarkKind::LuckyGuess), nullptr);
  EXPECT_EQ(reviewed("A:(83)\nB:(K)\nA:D(2)283#\n").loss, 0);
}

TEST(TurnReview, OffersNoOrderToLearnForALongFoul) {
  const TurnReview review = reviewed("A:(22468TTJQK4)\nB:(357)\nA:86422TTQKJ,P(AAA3355669)\n");
  EXPECT_EQ(line_in(review, RemarkKind::UnknownOrder), "absent");
}

TEST(TurnReview, AGuessIsGradedTheSameWhetherOrNotItComesOff) {
  // Both pass a screen for 2, 3 and 5, and only the first is prime. The opponent is about to go out.
  const Knowledge knowledge = knowing("2");
  const TurnReview lucky = reviewed("A:(68489)\nB:(K)\nA:68489#\n", 0, knowledge);
  const TurnReview unlucky = reviewed("A:(68489)\nB:(K)\nA:68849,P(22446)\nB:K#\n", 0, knowledge);
  ASSERT_NE(lucky.remark(RemarkKind::LuckyGuess), nullptr);
  ASSERT_NE(unlucky.remark(RemarkKind::FailedGuess), nullptr);
  EXPECT_EQ(lucky.remark(RemarkKind::LuckyGuess)->chance, unlucky.remark(RemarkKind::FailedGuess)->chance);
  EXPECT_NEAR(lucky.loss, unlucky.loss, 0.05);
  EXPECT_LT(lucky.played.win_chance, 1);
}

TEST(TurnReview, ASoundGuessThatFailsIsNoMistake) {
  // Nothing else can be laid on three cards, and the opponent has one card left. 869 = 11 × 79.
  const TurnReview review = reviewed("A:(223K)\nB:(689)\nA:223\nB:869,P(446)\n", 1, knowing("2"));
  EXPECT_NE(review.remark(RemarkKind::FailedGuess), nullptr);
  EXPECT_LE(review.grade, Grade::Good);
}

TEST(TurnReview, APrimeBeyondTheLevelIsTakenAsMemorised) {
  const std::string game = "A:(5799984A3TJ)\nB:(K8A4AQ7)\nA:57\nA:99984A3TJ#\n";
  EXPECT_LE(reviewed(game, 0).grade, Grade::Good);
  const TurnReview finish = reviewed(game, 1);
  EXPECT_EQ(finish.grade, Grade::Best);
  EXPECT_NE(finish.remark(RemarkKind::BeyondLevel), nullptr);
}

TEST(TurnReview, DoesNotSeeTheOtherHandOrThePenalty) {
  const TurnReview one = reviewed("A:(A24689TQ)\nB:(KKXXQJJ)\nA:D(4)A24,P(357)\n");
  const TurnReview other = reviewed("A:(A24689TQ)\nB:(2246688)\nA:D(4)A24,P(KKX)\n");
  EXPECT_EQ(one.loss, other.loss);
  EXPECT_EQ(one.played.win_chance, other.played.win_chance);
  ASSERT_EQ(one.better.size(), other.better.size());
  for (std::size_t i = 0; i < one.better.size(); ++i) EXPECT_EQ(one.better[i].action, other.better[i].action);
}

TEST(TurnReview, TellsALuckyDraw) {
  const TurnReview review = reviewed("A:(QK2)\nB:(Q)\nA:2\nB:%\nA:D(4)%\nB:D(7)Q7#\n", 3);
  EXPECT_EQ(review.grade, Grade::Best);
  EXPECT_NE(review.remark(RemarkKind::LuckyDraw), nullptr);
}

TEST(TurnReview, FindsAMissedFinishAmongThreePlayers) {
  const std::string game = "A:(83)\nB:(K2)\nC:(44)\nA:3\nC:退出\nB:K\n";
  EXPECT_EQ(line_in(reviewed(game), RemarkKind::MissedFinish), "83");
  EXPECT_FALSE(review_of(replayed(game), 1));
}

}  // namespace
}  // namespace sosu::test
