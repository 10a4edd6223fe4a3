#include "solver/sure_win.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "number/primality.hpp"
#include "rules/shorthand.hpp"
#include "sample_size.hpp"
#include "solver/brute_force.hpp"
#include "solver/play_out.hpp"

namespace sosu {
namespace {

constexpr int kSureWinTrials = sample_size(500, 100);

Situation situation_with(std::string_view hand, std::string_view opponent, std::string_view rules = "") {
  return *with_rest_in_stock(
      {shorthand::rules(rules), shorthand::hand(hand), {}, {}, shorthand::hand(opponent)});
}

/// The stock is just these cards, and the rest of the deck is out of play.
Situation endgame(std::string_view hand, std::string_view opponent, std::string_view stock,
                  std::string_view rules = "") {
  return {shorthand::rules(rules),   shorthand::hand(hand),  {}, {},
          shorthand::hand(opponent), shorthand::cards(stock)};
}

std::string solved(const Situation& situation, const SureWinOptions& options = {}) {
  Budget budget(20'000'000);
  const SureWin win = find_sure_win(situation, options, budget);
  std::string text = win.line.empty() ? std::string(code(win.status)) : "";
  for (const Play& play : win.line) text += (text.empty() ? "" : " ") + to_string(play);
  return text;
}

LineCheck checked(const Situation& situation, const std::vector<std::string_view>& texts,
                  Answers answers = Answers::Any) {
  std::vector<Play> line;
  line.reserve(texts.size());
  for (const std::string_view text : texts) line.push_back(shorthand::play(text));
  Budget budget;
  return check_line(situation, line, answers, budget);
}

TEST(SureWin, UsesCutsAndJokersAsFreeMoves) {
  EXPECT_EQ(solved(situation_with("573", "???????????")), "57 3");
  EXPECT_EQ(solved(situation_with("573", "???????????", "cut=off")), "none");
  EXPECT_EQ(solved(situation_with("X57", "???????????", "max-cards=2")), "X 57");
  EXPECT_EQ(solved(situation_with("57", "???????????", "special-finish=foul")), "none");
}

TEST(SureWin, CountsCompositesAsAnswersUnlessToldNotTo) {
  const Situation situation = situation_with("QK2", "???????????");
  EXPECT_EQ(solved(situation), "none");
  EXPECT_EQ(solved(situation, {Answers::Primes}), "QK 2");
  EXPECT_EQ(value_of(checked(situation, {"QK"}).refutation.answer->number), 1313U);
}

TEST(SureWin, PlaysMoreCardsThanTheOpponentCanHold) {
  EXPECT_EQ(checked(situation_with("8632", "?"), {"863", "2"}).outcome, LineCheck::Outcome::Sure);
  const LineCheck check = checked(situation_with("8632", "??"), {"863", "2"});
  ASSERT_EQ(check.outcome, LineCheck::Outcome::Refuted);
  EXPECT_TRUE(check.refutation.turns.at(0).draws);
}

TEST(SureWin, KeepsToTheRepertoire) {
  const PrimeList list = read_prime_list("3 KK=K*TA").list;
  EXPECT_EQ(solved(situation_with("KKKTA3", "???????????"), {Answers::Any, &list}), "KK=K*TA 3");
  EXPECT_EQ(solved(situation_with("KKKTA7", "???????????"), {Answers::Any, &list}), "none");
}

TEST(SureWin, IsUnknownWhenTheBudgetEnds) {
  Budget budget(10);
  EXPECT_EQ(find_sure_win(situation_with("A23456789TJ", "???????????"), {}, budget).status,
            SearchStatus::Unknown);
}

TEST(SureWin, SplitsALargeHandThatIsAMultipleOfThree) {
  const Situation situation = situation_with("AAA223344556677889TTJJQQKK", "???????????");
  Budget budget(1'000'000);
  const SureWin win = find_sure_win(situation, {}, budget);
  EXPECT_EQ(win.line.size(), 2U);
  EXPECT_EQ(check_line(situation, win.line, Answers::Any, budget).outcome, LineCheck::Outcome::Sure);
}

TEST(SureWin, FindsACompositeTrumpInALargeHand) {
  const Situation situation = situation_with("AA223344566888999TTKKK", std::string(25, '?'), "online");
  Budget budget(1'000'000);
  const SureWin win = find_sure_win(situation, {}, budget);
  ASSERT_EQ(win.line.size(), 2U);
  EXPECT_EQ(to_string(win.line[0]), "KK=K*TA");
}

TEST(SureWin, ChoosesTheOrderInWhichItsCardsComeBack) {
  // The opponent will draw the first card laid, and a 7 would beat the 5.
  Situation situation = endgame("A257", "4", "", "cut=off");
  situation.field = {2, 12};
  const PrimeList list = read_prime_list("2 5 17 71").list;
  EXPECT_EQ(solved(situation, {Answers::Any, &list}), "A7 5 2");
}

TEST(CheckLine, HoldsTheOpponentToTheCardsThatTheirFoulShowed) {
  // 101 answers 97, but it takes an ace, and a foul on 83 to reach the ten.
  Situation situation = endgame("83972", "??", "22T4?", "composites=off");
  situation.unseen = shorthand::hand("A68");
  EXPECT_EQ(checked(situation, {"83", "97", "2"}).outcome, LineCheck::Outcome::Sure);
  situation.unseen = shorthand::hand("A69");
  EXPECT_EQ(checked(situation, {"83", "97", "2"}).outcome, LineCheck::Outcome::Refuted);
}

TEST(CheckLine, SeesAFoulThatFetchesTheAnswer) {
  // 88 is a foul on 83, and its penalty brings the 7 that beats 5.
  const LineCheck check = checked(endgame("8352", "88", "4746"), {"83", "5", "2"});
  EXPECT_EQ(check.play, 1);
  const LineCheck deeper = checked(endgame("8352", "88", "4476"), {"83", "5", "2"});
  ASSERT_EQ(deeper.outcome, LineCheck::Outcome::Refuted);
  EXPECT_EQ(value_of(deeper.refutation.turns.at(0).foul->number), 88U);
  EXPECT_EQ(to_string(*deeper.refutation.answer), "7");
  EXPECT_FALSE(check.refutation.turns.at(0).foul);
}

TEST(CheckLine, KnowsThatAFoulHasToBeatTheField) {
  EXPECT_EQ(checked(endgame("8352", "44", "4476"), {"83", "5", "2"}).outcome, LineCheck::Outcome::Sure);
}

TEST(CheckLine, SeesReturnedCardsComeBack) {
  EXPECT_EQ(to_string(*checked(endgame("X72", "4", ""), {"X", "7"}).refutation.answer), "X");
  EXPECT_EQ(checked(endgame("X72", "4", "4"), {"X", "7"}).outcome, LineCheck::Outcome::Unfinished);
  Situation reshuffled = endgame("X72", "4", "4", "returns=reshuffle");
  EXPECT_EQ(checked(reshuffled, {"X", "7"}).outcome, LineCheck::Outcome::Refuted);
}

TEST(CheckLine, SeesAFoulThatForcesADiscard) {
  EXPECT_EQ(checked(endgame("8323", "88", "4"), {"83", "23"}).refutation.discards, 1);
  EXPECT_EQ(checked(endgame("8323", "88", "4", "online"), {"83", "23"}).outcome, LineCheck::Outcome::Sure);
  // Here the discard is the whole hand, which goes out.
  EXPECT_EQ(checked(endgame("8323", "88", ""), {"83", "23"}).outcome, LineCheck::Outcome::Sure);
}

TEST(CheckLine, NamesAnIllegalPlay) {
  const LineCheck check = checked(situation_with("579A", "?"), {"57", "9A"});
  EXPECT_EQ(check.outcome, LineCheck::Outcome::Illegal);
  EXPECT_EQ(check.play, 1);
  EXPECT_EQ(check.verdict.reason, Reason::NotPrime);
}

TEST(SituationOf, HoldsWhatTheSeatKnows) {
  const Game game = Game::dealt({}, 2, Random(1), 0);
  const Situation situation = *situation_of(game.view(0));
  EXPECT_EQ(situation.opponent, shorthand::hand("???????????"));
  EXPECT_EQ(situation.unseen, Rules{}.deck() - game.hand(0));
  EXPECT_FALSE(situation_of(game.view(1)));
  EXPECT_FALSE(situation_of(Game::dealt({}, 3, Random(1), 0).view(0)));
}

Rules random_options(Random& random) {
  std::string spec = "official";
  for (const char* option : {"composites=off", "cut=off", "revolution=off", "penalty=shown",
                             "short-stock=none", "factors=with-field", "special-finish=foul"}) {
    if (random.below(4) == 0) spec += std::string(",") + option;
  }
  Rules rules = shorthand::rules(spec);
  if (random.below(8) == 0) rules.penalty = Penalty::One;
  rules.returns = static_cast<Returns>(random.below(3));
  if (random.below(3) != 0) rules.max_cards = 1 + random.below(2);
  if (random.below(5) == 0) rules.primes = Primes::Finish;
  if (random.below(4) == 0) rules.hand_limit = 3 + random.below(3);
  return rules;
}

Situation random_endgame(Random& random) {
  Situation situation{random_options(random)};
  const std::array kStarts{"", "", "", "", "57", "A729", "X", "236", "K", "KJ"};
  situation.hand = shorthand::hand(kStarts[random.below(kStarts.size())]);
  // One joker at most, since each multiplies the play-out by fourteen.
  Cards deck = (shorthand::rules("jokers=1").deck() - situation.hand).cards();
  random.shuffle(deck);
  const auto take = [&] {
    const Card card = deck.back();
    deck.pop_back();
    return card;
  };
  const auto perhaps_hidden = [&](bool hidden) {
    if (hidden) situation.unseen.add(take());
    return hidden ? Card::Hidden : take();
  };
  for (const int size = 3 + random.below(3); situation.hand.size() < size;) situation.hand.add(take());
  for (int i = 1 + random.below(2); i > 0; --i) situation.opponent.add(perhaps_hidden(random.below(2) == 0));
  const int stock = random.below(4);
  const int hidden = random.below(stock + 1);
  for (int i = 0; i < stock; ++i) situation.stock.push_back(perhaps_hidden(i < hidden));
  situation.field.reversed = random.below(3) == 0;
  if (const Card top = take(); top != Card::Joker && random.below(5) == 0) {
    situation.field = {1, static_cast<std::uint64_t>(rank_of(top)), situation.field.reversed};
    situation.field_cards = {top};
  }
  return situation;
}

std::string described(const Situation& situation) {
  return to_string(situation.rules) + " hand " + to_string(situation.hand) + " opponent " +
         to_string(situation.opponent) + " stock " + to_string(situation.stock) + " unseen " +
         to_string(situation.unseen) + " field " + to_string(situation.field_cards) +
         (situation.field.reversed ? " reversed" : "");
}

/// Follows random plays, and has check_line agree with the play-out on each.
void expect_same_refutations(const Situation& situation, const SureWinOptions& options,
                             brute::PlayOut& play_out, Random& random) {
  brute::PlayOut::Worlds worlds = brute::PlayOut::worlds_of(situation);
  std::vector<Play> line;
  while (!worlds[0].over()) {
    std::vector<Play> plays = brute::legal_plays(worlds[0].hand(0), worlds[0].field(), situation.rules);
    random.shuffle(plays);
    std::optional<brute::PlayOut::Worlds> next;
    line.emplace_back();
    for (std::size_t i = 0; i < std::min<std::size_t>(plays.size(), 4) && !next; ++i) {
      line.back() = plays[i];
      next = play_out.after(worlds, plays[i]);
      Budget budget;
      const LineCheck check = check_line(situation, line, options.answers, budget);
      ASSERT_EQ(check.outcome == LineCheck::Outcome::Refuted, !next)
          << line.size() << ": " << to_string(plays[i]);
    }
    if (!next) return;
    worlds = std::move(*next);
  }
}

TEST(SureWin, AgreesWithPlayingOutTheGame) {
  PrimeList list;
  for (std::uint64_t value = 2; value < 1400; value += value < 14 ? 1 : 3) {
    (is_prime(value) ? list.primes : list.composites).emplace_back(value);
  }
  // For a longer run after a change to the search.
  const char* more = std::getenv("SOSU_TRIALS");
  const int trials = more != nullptr ? std::atoi(more) : kSureWinTrials;
  Random random(6);
  std::map<int, int> by_length;
  for (int trial = 0; trial < trials; ++trial) {
    const Situation situation = random_endgame(random);
    const SureWinOptions options{trial % 5 == 0 ? Answers::Primes : Answers::Any,
                                 trial % 4 == 0 ? &list : nullptr};
    SCOPED_TRACE("trial " + std::to_string(trial) + ": " + described(situation));
    brute::PlayOut play_out(options);
    const brute::PlayOut::Worlds worlds = brute::PlayOut::worlds_of(situation);
    const std::optional<int> shortest = play_out.shortest_line(worlds, kMaxCards);
    Budget budget;
    const SureWin win = find_sure_win(situation, options, budget);
    ASSERT_EQ(win.status, shortest ? SearchStatus::Found : SearchStatus::None);
    ASSERT_TRUE(!shortest || play_out.is_sure(worlds, win.line)) << solved(situation, options);
    ++by_length[std::min(shortest.value_or(0), 3)];
    expect_same_refutations(situation, options, play_out, random);
    if (HasFailure()) return;
  }
  for (int length = 0; length <= 3; ++length) EXPECT_GT(by_length[length], trials / 100) << length;
}

}  // namespace
}  // namespace sosu
