// Crashes, full disks and quotas.
#include "events/hall.hpp"

namespace sosu::test {
namespace {

/// Whatever was seen of a match stays true.
void expect_to_follow(const json& before, const json& after) {
  ASSERT_GE(after.size(), before.size());
  for (std::size_t id = 0; id < before.size(); ++id) {
    ASSERT_EQ(after[id]["sides"], before[id]["sides"]);
    for (const int side : {0, 1}) ASSERT_GE(after[id]["wins"][side], before[id]["wins"][side]);
  }
}

json four_bots(const std::string& format, int games) {
  return {{"format", format},
          {"games", games},
          {"advance", 1},
          {"settings", {{"rules", "beginner"}, {"clock", {{"game", 10}}}}},
          {"bots", std::vector<std::string>(4, "weak")}};
}

/// Gives the order, and lets the event finish through crashes and full disks. Counts the host's `lives`.
void finish_through_trouble(Hall& hall, const std::string& type, const json& fields, int& lives) {
  FakeHost& host = hall.host;
  Random random(1 + lives);
  host.saves_allowed = 1;
  ASSERT_EQ(hall.order(type, fields), "");
  json seen = json::array();
  for (bool finished = false; !finished; ++lives) {
    ASSERT_LT(lives, 2000);
    host.disk_full = random.below(4) == 0;
    host.saves_allowed = 1 + random.below(3);
    host.advance(5 * kSecond);
    host.disk_full = false;
    if (random.below(3) == 0) continue;
    host.crash_and_restart();
    const json now = hall.whole();
    ASSERT_NO_FATAL_FAILURE(expect_to_follow(seen, now["matches"]));
    seen = now["matches"];
    finished = now["about"]["phase"] == "finished";
  }
  host.saves_allowed.reset();
  host.settle();
}

TEST(EventStorage, ACrashOrAFullDiskBetweenAnyTwoSavesLosesAndRepeatsNothing) {
  for (const auto& [format, games] : std::map<std::string, int>{{"swiss", 8}, {"round_robin", 12}}) {
    Hall hall(four_bots(format, 2));
    int lives = 0;
    ASSERT_NO_FATAL_FAILURE(finish_through_trouble(hall, "event_start", json::object(), lives));
    EXPECT_GT(lives, games);
    EXPECT_EQ(hall.whole()["matches"].size(), games / 2);
    EXPECT_EQ(occurrences(hall.file(events::File::Records), "# round "), games);
    EXPECT_EQ(hall.host.store.size(), 1 + games);
  }
}

TEST(EventStorage, ACorrectionAndItsUndoingComeThroughCrashesToo) {
  for (const char* format : {"knockout", "blocks"}) {
    Hall hall(four_bots(format, 0));
    int lives = 0;
    ASSERT_NO_FATAL_FAILURE(finish_through_trouble(hall, "event_start", json::object(), lives));
    const json before = hall.whole();
    for (const int annulled : {2, 3}) {
      const json wins = hall.match(0)["wins"];
      const json flipped{{"match", 0}, {"wins", {wins[1], wins[0]}}};
      ASSERT_NO_FATAL_FAILURE(finish_through_trouble(hall, "event_result", flipped, lives));
      EXPECT_EQ(hall.whole()["matches"].size(), 4);
      EXPECT_EQ(hall.match(annulled)["state"], "annulled");
    }
    EXPECT_EQ(hall.match(2), before["matches"][2]);
    EXPECT_EQ(hall.whole()["ranking"], before["ranking"]);
    const std::string records = hall.file(events::File::Records);
    EXPECT_EQ(occurrences(records, "# round "), 4);
    EXPECT_EQ(occurrences(records, ", annulled"), 1);
    EXPECT_EQ(hall.host.store.size(), 5);
  }
}

TEST(EventStorage, AFullDiskRefusesAnEntryAndChangesNothing) {
  Hall hall({{"format", "swiss"}}, 2);
  const json before = hall.whole();
  hall.host.disk_full = true;
  EXPECT_EQ(hall.enter("Cat")["code"], "storage");
  EXPECT_EQ(hall.order("event_start"), "storage");
  EXPECT_EQ(hall.whole(), before);
  hall.host.disk_full = false;
  EXPECT_EQ(hall.order("event_start"), "");
}

TEST(EventStorage, OnlyAnEventThatNobodyEnteredMakesWay) {
  Hall hall({{"format", "swiss"}}, 0);
  EXPECT_EQ(hall.host.keeping[hall.code], Keeping::Unplayed);
  hall.enter("Ann");
  EXPECT_EQ(hall.host.keeping[hall.code], Keeping::InProgress);

  Hall empty({{"format", "swiss"}}, 0);
  empty.host.service().expire(empty.code);
  EXPECT_EQ(empty.enter("Ann")["code"], "unknown_event");
  EXPECT_TRUE(empty.host.store.empty());
}

TEST(EventStorage, AnEntryThatOvertakesTheSweepKeepsTheEvent) {
  Hall hall({{"format", "swiss"}}, 1);
  hall.host.service().expire(hall.code);
  EXPECT_EQ(hall.whole()["entrants"].size(), 1);
}

TEST(EventStorage, AUsedUpQuotaStopsNewEventsButNotOneUnderWay) {
  Hall hall({{"format", "round_robin"}}, 3);
  hall.order("event_start");
  hall.host.over_quota.insert("192.0.2.1");
  const json event{{"format", "swiss"}, {"settings", {{"rules", "beginner"}}}};
  EXPECT_EQ(hall.order("event_create", {{"version", 1}, {"event", event}}), "quota");
  for (int id = 0; id < 3; ++id) {
    hall.sit(id, 0);
    hall.sit(id, 1).resign();
  }
  EXPECT_EQ(hall.phase(), "finished");
}

TEST(EventStorage, ADamagedOrNewerEventIsReportedAndKept) {
  for (const char* line : {R"({"type":"withdraw","entrant":9})", R"({"type":"later"})", "{"}) {
    Hall hall({{"format", "swiss"}}, 2);
    hall.host.store[hall.code].moves.emplace_back(line);
    hall.host.crash_and_restart();
    EXPECT_EQ(hall.order("event_start"), "storage");
    EXPECT_TRUE(hall.host.damaged.contains(hall.code) && hall.host.store.contains(hall.code));
  }
}

}  // namespace
}  // namespace sosu::test
