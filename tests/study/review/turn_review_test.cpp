#include "study/review/turn_review.hpp"

#include "notation/play_text.hpp"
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

TurnReview reviewed(const std::string& lines, int turn = 0, const Knowledge& knowledge = normal_level()) {
  return review_turn(replayed(lines), turn, knowledge, {300}).value();
}

const Remark* remark_in(const TurnReview& review, RemarkKind kind) {
  for (const Remark& remark : review.remarks) {
    if (remark.kind == kind) return &remark;
  }
  return nullptr;
}

/// "absent" if there is no such remark.
std::string line_in(const TurnReview& review, RemarkKind kind) {
  const Remark* remark = remark_in(review, kind);
  if (remark == nullptr) return "absent";
  std::string text;
  for (const Play& play : remark->line) text += (text.empty() ? "" : " ") + to_string(play);
  return text;
}

TEST(TurnReview, GradesNothingThatTheClockOrALeaverDid) {
  for (const std::string move : {"%%", "D(4)%%", "時間切れ", "切断", "退出"}) {
    EXPECT_FALSE(review_turn(replayed("A:(A9)\nB:(3)\nA:" + move + "\n"), 0, normal_level(), {30})) << move;
  }
  EXPECT_EQ(reviewed("A:(A9)\nB:(3)\nA:%\n").grade, Grade::Blunder);
}

TEST(TurnReview, KnowsTheNumbersOfTheCompositeGame) {
  const auto review = [](const std::string& lines) {
    return review_turn(replayed(lines, "composite"), 0, normal_level(), {100}).value();
  };
  EXPECT_EQ(line_in(review("A:(JJQK)\nB:(3)\nA:%\n"), RemarkKind::UnknownFinish), "absent");
  EXPECT_EQ(line_in(review("A:(A69KK)\nB:(3)\nA:%\n"), RemarkKind::MissedFinish), "A69=K*K");
  // The foul tells nothing of 91, so no other order is suggested.
  const TurnReview foul = review("A:(A49)\nB:(3)\nA:9A,P(68)\n");
  EXPECT_NE(remark_in(foul, RemarkKind::CertainFoul), nullptr);
  EXPECT_EQ(line_in(foul, RemarkKind::KnownOrder), "absent");
}

TEST(TurnReview, NamesThePrimeInAFoulsCards) {
  const TurnReview review = reviewed("A:(9A)\nB:(3)\nA:9A,P(46)\nB:3#\n");
  EXPECT_EQ(review.grade, Grade::Blunder);
  EXPECT_EQ(line_in(review, RemarkKind::KnownOrder), "A9");
  EXPECT_EQ(line_in(review, RemarkKind::MissedFinish), "A9");
  EXPECT_NE(remark_in(review, RemarkKind::CertainFoul), nullptr);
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

TEST(TurnReview, BlamesADrawThatSpoilsAFinish) {
  const TurnReview review = reviewed("A:(83)\nB:(K)\nA:D(4)3\nB:K#\n");
  EXPECT_EQ(line_in(review, RemarkKind::MissedFinish), "83");
  EXPECT_FALSE(remark_in(review, RemarkKind::MissedFinish)->drawn);
}

TEST(TurnReview, JudgesByWhatThePlayerKnows) {
  // 68489 is prime.
  const std::string game = "A:(68489)\nB:(K)\nA:%\nB:K#\n";
  const TurnReview unknowing = reviewed(game, 0, knowing("2"));
  EXPECT_EQ(line_in(unknowing, RemarkKind::MissedFinish), "absent");
  EXPECT_NE(remark_in(unknowing, RemarkKind::UnknownFinish), nullptr);
  EXPECT_EQ(line_in(reviewed(game, 0, knowing("68489")), RemarkKind::MissedFinish), "68489");
}

TEST(TurnReview, AGuessIsGradedTheSameWhetherOrNotItComesOff) {
  // Both pass a screen for 2, 3 and 5, and only the first is prime. The opponent is about to go out.
  const Knowledge knowledge = knowing("2");
  const TurnReview lucky = reviewed("A:(68489)\nB:(K)\nA:68489#\n", 0, knowledge);
  const TurnReview unlucky = reviewed("A:(68489)\nB:(K)\nA:68849,P(22446)\nB:K#\n", 0, knowledge);
  ASSERT_NE(remark_in(lucky, RemarkKind::LuckyGuess), nullptr);
  ASSERT_NE(remark_in(unlucky, RemarkKind::FailedGuess), nullptr);
  EXPECT_EQ(remark_in(lucky, RemarkKind::LuckyGuess)->chance,
            remark_in(unlucky, RemarkKind::FailedGuess)->chance);
  EXPECT_NEAR(lucky.loss, unlucky.loss, 0.05);
  EXPECT_LT(lucky.played.win_chance, 1);
}

TEST(TurnReview, ASoundGuessThatFailsIsNoMistake) {
  // Nothing else can be laid on three cards, and the opponent has one card left. 869 = 11 × 79.
  const TurnReview review = reviewed("A:(223K)\nB:(689)\nA:223\nB:869,P(446)\n", 1, knowing("2"));
  EXPECT_NE(remark_in(review, RemarkKind::FailedGuess), nullptr);
  EXPECT_LE(review.grade, Grade::Good);
}

TEST(TurnReview, APrimeBeyondTheLevelIsTakenAsMemorised) {
  const std::string game = "A:(5799984A3TJ)\nB:(K8A4AQ7)\nA:57\nA:99984A3TJ#\n";
  EXPECT_LE(reviewed(game, 0).grade, Grade::Good);
  const TurnReview finish = reviewed(game, 1);
  EXPECT_EQ(finish.grade, Grade::Best);
  EXPECT_NE(remark_in(finish, RemarkKind::BeyondLevel), nullptr);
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
  EXPECT_NE(remark_in(review, RemarkKind::LuckyDraw), nullptr);
}

TEST(TurnReview, FindsAMissedFinishAmongThreePlayers) {
  const std::string game = "A:(83)\nB:(K2)\nC:(44)\nA:3\nC:退出\nB:K\n";
  EXPECT_EQ(line_in(reviewed(game), RemarkKind::MissedFinish), "83");
  EXPECT_FALSE(review_turn(replayed(game), 1, normal_level(), {50}));
}

}  // namespace
}  // namespace sosu::test
