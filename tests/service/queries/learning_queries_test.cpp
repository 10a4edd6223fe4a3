// Puzzles, drills and the player's own list, through the protocol.
#include <gtest/gtest.h>

#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

class LearningQueries : public testing::Test {
 protected:
  json check_line(const json& position, const std::vector<std::string>& line) {
    return me.ask({{"type", "puzzle_check"}, {"position", position}, {"line", line}});
  }

  FakeHost host{Reach::Offline};
  FakeClient me{host};
};

TEST_F(LearningQueries, APuzzlesPositionTakesItsSolution) {
  for (int seed = 0; seed < 10; ++seed) {
    json puzzle = me.ask({{"type", "puzzle"}, {"grade", 1 + seed % 5}, {"seed", seed}});
    std::vector<std::string> line;
    for (json& exchange : puzzle["solution"]) line.push_back(exchange["play"]["text"]);
    json check = check_line(puzzle["position"], line);
    EXPECT_EQ(check["outcome"], "sure") << puzzle;
    EXPECT_EQ(check["story"], puzzle["solution"]);
  }
}

TEST_F(LearningQueries, TellsHowALineFails) {
  const json position = {{"rules", "official"}, {"hand", "A89"}, {"opponent", "79"}};
  EXPECT_EQ(check_line(position, {"89"})["outcome"], "unfinished");
  EXPECT_EQ(check_line(position, {"9A"})["fault"]["factoring"]["primes"], json::array({"7", "13"}));
  EXPECT_EQ(check_line(position, {"K"})["fault"]["reason"], "not_in_hand");
  json refuted = check_line({{"rules", "official"}, {"hand", "789"}, {"opponent", "79"}}, {"89", "7"});
  EXPECT_EQ(refuted["outcome"], "refuted");
  EXPECT_EQ(refuted["story"][0]["answer"]["text"], "97");
}

TEST_F(LearningQueries, NamesTheFieldAtFault) {
  const json position = {{"rules", "official"}, {"hand", "789"}, {"opponent", "79"}};
  const std::pair<json, const char*> cases[] = {
      {{{"type", "puzzle"}, {"grade", 6}, {"seed", 1}}, "grade"},
      {{{"type", "puzzle"}, {"date", "2026-02-30"}}, "date"},
      {{{"type", "puzzle"}, {"position", position}, {"line", json::array({"89", "7"})}}, "line"},
      {{{"type", "puzzle_check"}, {"position", {{"rules", "official"}, {"hand", "KKK"}, {"opponent", "KK"}}}},
       "position"},
      {{{"type", "drill"}, {"drill", "primes"}, {"item", "91"}, {"seed", 1}}, "item"},
      {{{"type", "drill_mark"}, {"drill", "primes"}, {"item", "97"}, {"seed", 1}, {"choice", 4}}, "choice"},
      {{{"type", "list_next"}, {"repertoire", 2}}, "repertoire"},
  };
  for (const auto& [message, field] : cases) EXPECT_EQ(me.ask(message)["field"], field) << message["type"];
}

TEST_F(LearningQueries, ReadsAListAndPlacesItsMistakes) {
  json answer = me.ask({{"type", "list_read"}, {"text", "2枚\nｑｋ\n12=2*5\nt24"}});
  EXPECT_EQ(answer["entries"][0], (json{{"value", "1213"}, {"prime", true}, {"text", "QK"}, {"cards", 2}}));
  EXPECT_EQ(answer["errors"][0]["line"], 3);
  EXPECT_EQ(answer["errors"][0]["fault"]["product"], "10");
  EXPECT_EQ(answer["bare_composites"][0]["line"], 4);
}

TEST_F(LearningQueries, ABotPlaysFromTheListThatItIsGiven) {
  const std::string prime = "88886666444242229";
  const auto first_play = [&](const std::string& list) {
    FakeClient player{host};
    json settings = seats("hb", {{"rules", "official"}});
    settings["seats"][1]["repertoire"] = list;
    player.create(settings, start_with({"AA3357KK", "22224444666688889"}, {{"turn", 1}}));
    host.advance(5 * kSecond);
    EXPECT_FALSE(player.state()["settings"]["seats"][1].contains("repertoire"));
    for (json& event : player.log()) {
      if (event["type"] == "played") return event["play"]["value"];
    }
    return json();
  };
  EXPECT_EQ(first_play(prime), prime);
  EXPECT_NE(first_play("QK"), prime);
}

}  // namespace
}  // namespace sosu::test
