// The queries behind the table judge and the explorer.
#include <gtest/gtest.h>

#include <set>

#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

using Texts = std::vector<std::string>;

class GuideQueries : public testing::Test {
 protected:
  json ask(const std::string& type, json message = json::object()) {
    message["type"] = type;
    return client.ask(std::move(message));
  }

  static Texts each(const json& items, const std::string& key) {
    Texts texts;
    for (const json& item : items) texts.push_back(item.at(key).get<std::string>());
    return texts;
  }

  static json top(int cards, const std::string& value) { return {{"cards", cards}, {"value", value}}; }

  FakeHost host;
  FakeClient client{host};
};

TEST_F(GuideQueries, JudgeFollowsTheFieldAsATableDoes) {
  for (const std::string play : {"K7", "57", "A729", "X", "9A", "28=2^2*7", "57=3*A9", "AX29|X=7"}) {
    for (const bool reversed : {false, true}) {
      FakeClient table(host);
      table.create(seats("hb"), start_with({"AA222357789KX", "44"}, {{"reversed", reversed}}));
      ASSERT_EQ(table.play(play)["type"], "state") << play;
      json answer = ask("judge", {{"play", play}, {"reversed", reversed}});
      EXPECT_EQ(answer["field"], table.view()["field"]) << play;
      EXPECT_EQ(answer["reversed"], table.view()["reversed"]) << play;
    }
  }
}

TEST_F(GuideQueries, JudgeExplainsAFoulAndCountsItsPenalty) {
  json foul = ask("judge", {{"play", "9A"}, {"field", top(2, "13")}});
  EXPECT_EQ(foul["factoring"]["primes"], json::array({"7", "13"}));
  EXPECT_EQ(foul["penalty"], 2);
  EXPECT_EQ(foul["field"], top(2, "13"));
  EXPECT_EQ(ask("judge", {{"play", "28=2*7"}})["penalty"], 4);
  EXPECT_EQ(ask("judge", {{"play", "28=2*7"}, {"rules", "official,penalty=shown"}})["penalty"], 2);
  EXPECT_EQ(ask("judge", {{"play", "KKKKK"}})["reason"], "not_in_hand");

  json last = {{"play", "57"}, {"rules", "official,special-finish=foul"}};
  EXPECT_EQ(ask("judge", last)["kind"], "cut");
  last["goes_out"] = true;
  EXPECT_EQ(ask("judge", last)["reason"], "special_finish");
}

TEST_F(GuideQueries, JudgeSaysNothingOfPrimalityWhereFactorsAreRequired) {
  json prime = ask("judge", {{"play", "A9"}, {"rules", "composite"}});
  json composite = ask("judge", {{"play", "9A"}, {"rules", "composite"}});
  EXPECT_EQ(prime["reason"], "factors_required");
  EXPECT_EQ(prime["finish_matters"], true);
  for (json* answer : {&prime, &composite}) (*answer)["play"] = (*answer)["id"] = nullptr;
  EXPECT_EQ(prime, composite);
  EXPECT_EQ(ask("judge", {{"play", "A9"}, {"rules", "composite"}, {"goes_out", true}})["kind"], "prime");
  EXPECT_EQ(ask("judge", {{"play", "KJQJ"}, {"rules", "composite"}})["finish_matters"], false);
  EXPECT_EQ(ask("judge", {{"play", "57"}})["finish_matters"], false);
}

TEST_F(GuideQueries, TheExplorerAndTheTipsOfferAPrimeOnlyWhereItIsLegal) {
  const auto sizes = [&](const char* hand) {
    return ask("explore", {{"find", "primes"}, {"hand", hand}, {"rules", "composite"}})["sizes"].size();
  };
  EXPECT_EQ(sizes("A37"), 1U);
  EXPECT_EQ(sizes("A378"), 0U);
  EXPECT_EQ(each(ask("tips", {{"hand", "A9"}, {"rules", "composite"}})["tips"], "tip"), Texts{"go_out"});
  EXPECT_EQ(each(ask("tips", {{"hand", "A579X"}, {"rules", "composite"}})["tips"], "tip"), Texts{});
  EXPECT_EQ(ask("number", {{"number", "KKJ"}, {"rules", "composite"}})["kind"], "prime");
  EXPECT_EQ(ask("number", {{"number", "KJQJ"}, {"rules", "composite"}})["playable"], "none");
}

TEST_F(GuideQueries, CardsMayBeTypedWithJapaneseInputOn) {
  EXPECT_EQ(ask("judge", {{"play", "あ９"}})["play"]["text"], "A9");
  EXPECT_EQ(ask("explore", {{"find", "primes"}, {"hand", "か"}})["hand"], json::array({"A", "K"}));
}

TEST_F(GuideQueries, ARehearsalIsPlayedByTheGame) {
  const json start = {{"hands", {"48", "TTJ"}}, {"field", "6A"}, {"stock", "3"}};
  const json draw = {{"type", "draw"}};
  const json play = {{"type", "play"}, {"play", "83"}};
  json answer = ask("rehearse", {{"start", start}, {"actions", json::array({draw, play, draw})}});
  EXPECT_EQ(answer["view"]["hand"], json::array({"4"}));
  EXPECT_EQ(answer["view"]["field"], top(2, "83"));
  EXPECT_EQ(each(answer["events"], "type"), (Texts{"drew", "played", "drew"}));
  EXPECT_EQ(answer["events"][2]["card"], "?");
  EXPECT_EQ(ask("rehearse", {{"start", start}, {"actions", json::array({draw, draw})}})["reason"],
            "already_drew");
}

TEST_F(GuideQueries, TheTableChoosesWhetherTooSmallIsAFoul) {
  json message = {{"play", "23"}, {"field", top(2, "97")}};
  EXPECT_EQ(ask("judge", message)["verdict"], "rejected");
  message["penalise_too_small"] = true;
  EXPECT_EQ(ask("judge", message)["penalty"], 2);
  message["play"] = "2";
  EXPECT_EQ(ask("judge", message)["verdict"], "rejected");
  message["field"]["value"] = "x";
  EXPECT_EQ(ask("judge", message)["code"], "bad_message");
}

TEST_F(GuideQueries, ExploresAHand) {
  json sizes = ask("explore", {{"find", "primes"}, {"hand", "A37"}})["sizes"];
  ASSERT_EQ(sizes.size(), 3U);
  EXPECT_EQ(each(sizes[1]["plays"], "value"), (Texts{"73", "71", "37", "31", "17", "13"}));
  EXPECT_EQ(sizes[2]["count"], 3);
  EXPECT_EQ(sizes[2]["complete"], true);

  sizes = ask("explore", {{"find", "primes"}, {"hand", "A37"}, {"field", "29"}, {"reversed", true}})["sizes"];
  ASSERT_EQ(sizes.size(), 1U);
  EXPECT_EQ(each(sizes[0]["plays"], "value"), (Texts{"13", "17"}));

  sizes = ask("explore", {{"find", "composites"}, {"hand", "236"}})["sizes"];
  EXPECT_EQ(each(sizes[0]["plays"], "value"), Texts{"6"});

  json win = ask("explore", {{"find", "sure_win"}, {"hand", "557"}, {"opponent", "???"}});
  EXPECT_EQ(win["status"], "found");
  EXPECT_EQ(ask("explore", {{"find", "sure_win"}, {"hand", "46"}, {"opponent", "??"}})["status"], "none");
}

TEST_F(GuideQueries, FindsAWholeHandCompositeAndThenBetterOnes) {
  json message = {{"find", "whole_composite"}, {"hand", "A245QK"}};
  json answer = ask("explore", message);
  EXPECT_EQ(answer["play"]["text"], "KQ=2^5*4A");
  EXPECT_EQ(answer["complete"], true);
  message["better_than"] = "1312";
  EXPECT_EQ(ask("explore", message)["status"], "none");
  message["reversed"] = true;
  message["better_than"] = "1313";
  EXPECT_EQ(ask("explore", message)["status"], "found");
  message["rules"] = "composites=off";
  EXPECT_EQ(ask("explore", message)["status"], "none");
  message["effort"] = 3;
  EXPECT_EQ(ask("explore", message)["code"], "bad_message");

  message = {{"find", "whole_composite"}, {"hand", "A23456789TJQKA23456789TJQK"}};
  answer = ask("explore", message);
  EXPECT_EQ(answer["complete"], false);
  EXPECT_EQ(ask("judge", {{"play", answer["play"]["text"]}})["kind"], "composite");
}

TEST_F(GuideQueries, ListsACompositeOfASizeThatIsTooLongToFactor) {
  const json hand = "AAA223344556677889TTJJQQKKX";
  json size = ask("explore", {{"find", "composites"}, {"hand", hand}, {"cards", 15}})["sizes"][0];
  ASSERT_EQ(size["plays"].size(), 1U);
  EXPECT_EQ(size["plays"][0]["number"].size(), 15U);
  EXPECT_EQ(size["complete"], false);
}

TEST_F(GuideQueries, ASureWinHoldsAgainstTheOpponentGivenAndKeepsToAList) {
  json message = {{"find", "sure_win"}, {"hand", "A39"}, {"opponent", "k"}, {"opponent_cards", 3}};
  json win = ask("explore", message);
  EXPECT_EQ(win["opponent"], json::array({"?", "?", "K"}));
  EXPECT_EQ(win["line"].size(), 1U);
  message["repertoire"] = "139";
  EXPECT_EQ(each(ask("explore", message)["line"], "value"), Texts{"139"});
  message["repertoire"] = "19 3";
  EXPECT_EQ(ask("explore", message)["status"], "none");
  message["opponent_cards"] = 52;
  EXPECT_EQ(ask("explore", message)["code"], "not_in_deck");
}

TEST_F(GuideQueries, ReadsAPlayForTheWholeDeck) {
  EXPECT_EQ(each(ask("read_for", {{"text", "137"}})["plays"], "text"), Texts{"A37"});
  EXPECT_EQ(each(ask("read_for", {{"text", "137"}, {"field", "T3"}})["plays"], "text"), Texts{"K7"});
}

TEST_F(GuideQueries, ReadsANumberAsPeopleWriteIt) {
  for (const std::string number : {"1009", " 1009 ", "1,009", "１００９", "tx9|x=0"}) {
    EXPECT_EQ(ask("number", {{"number", number}})["value"], "1009") << number;
  }
}

TEST_F(GuideQueries, SaysWhenASearchWasCutShortAndRefusesTooMuch) {
  json size = ask("explore", {{"find", "primes"}, {"hand", "AA2233456789TJQK"}, {"cards", 16}})["sizes"][0];
  EXPECT_EQ(size["complete"], false);
  EXPECT_EQ(size["plays"].size(), 6U);
  EXPECT_EQ(ask("explore", {{"find", "primes"}, {"hand", std::string(54, 'K')}})["code"], "hand_too_large");
  EXPECT_EQ(ask("explore", {{"find", "primes"}, {"hand", "KKKK"}, {"field", "K"}})["text"], "K");
  EXPECT_EQ(ask("explore", {{"find", "primes"}, {"hand", "2"}, {"field", "X"}})["reason"],
            "undeclared_joker");
  EXPECT_EQ(ask("number", {{"number", std::string(155, '9')}})["reason"], "too_many_digits");
}

TEST_F(GuideQueries, DescribesANumber) {
  json answer = ask("number", {{"number", "QK"}});
  EXPECT_EQ(answer["prime"], true);
  EXPECT_EQ(answer["spellings"].size(), 4U);
  EXPECT_EQ(ask("number", {{"number", "1312"}})["kind"], "composite");
  EXPECT_EQ(ask("number", {{"number", "57"}})["kind"], "cut");
  for (const std::string number : {"0", "1", "40009"}) {
    EXPECT_EQ(ask("number", {{"number", number}})["playable"], "none") << number;
  }
}

TEST_F(GuideQueries, ComputesTheTables) {
  json tables = ask("tables");
  EXPECT_EQ(tables["two_cards"].size(), 38U);
  EXPECT_EQ(each(tables["largest"][1]["plays"], "value"), (Texts{"1213", "1013", "911", "811", "613"}));
  EXPECT_EQ(tables["largest"][6]["plays"][0]["value"], "13131313121011");
  EXPECT_EQ(tables["quadruplets"][3]["primes"], json::array({"821", "823", "827", "829"}));
}

TEST_F(GuideQueries, TheQuadrupletsAreThoseThatTrialDivisionFinds) {
  const auto prime = [](int n) {
    for (int divisor = 2; divisor * divisor <= n; ++divisor) {
      if (n % divisor == 0) return false;
    }
    return true;
  };
  const auto append = [](int n, int card) { return card == 0 ? n : n * (card < 10 ? 10 : 100) + card; };
  std::set<int> stems;
  for (int cards = 1; cards < 14 * 14 * 14; ++cards) {
    const int stem = append(append(cards / (14 * 14), cards / 14 % 14), cards % 14);
    if (prime(10 * stem + 1) && prime(10 * stem + 3) && prime(10 * stem + 7) && prime(10 * stem + 9)) {
      stems.insert(stem);
    }
  }
  std::set<int> listed;
  const json tables = ask("tables");
  for (const json& row : tables["quadruplets"])
    listed.insert(std::stoi(row["stem"]["value"].get<std::string>()));
  EXPECT_EQ(listed, stems);
}

}  // namespace
}  // namespace sosu::test
