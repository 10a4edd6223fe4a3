// Lists too long for one message.
#include <gtest/gtest.h>

#include "number/primality.hpp"
#include "protocol/json/repertoire.hpp"
#include "service/fake_client.hpp"

namespace sosu::test {
namespace {

/// The first error's code, if there is one.
std::string upload_text(FakeClient& client, const std::string& name, const std::string& text) {
  constexpr std::size_t kPart = 50'000;
  for (std::size_t at = 0; at < text.size(); at += kPart) {
    json reply = client.ask({{"type", "upload"},
                             {"name", name},
                             {"part", at / kPart},
                             {"text", text.substr(at, kPart)},
                             {"more", at + kPart < text.size()}});
    if (reply["type"] == "error") return reply["code"];
  }
  return "";
}

json naming(const std::string& name) {
  return {{"upload", name}};
}

TEST(Uploads, AListIsSentOnceAndThenNamed) {
  FakeHost host;
  FakeClient me{host};
  std::string text = "prime,cards,mnemonic\n";
  for (std::uint64_t n = 1'000'001, count = 0; count < 5000; n += 2) {
    if (is_prime(n)) text += std::to_string(n) + ",7,word " + std::to_string(++count) + '\n';
  }
  ASSERT_GT(text.size(), kMaxMessageBytes);
  ASSERT_EQ(upload_text(me, "mine", text), "");
  json read = me.ask({{"type", "list_read"}, {"text", naming("mine")}});
  ASSERT_EQ(read["entries"].size(), 5000U);
  EXPECT_EQ(read["entries"].back()["mnemonic"], "word 5000");

  const json items{{"type", "drill_items"}, {"drill", "primes"}, {"repertoire", naming("mine")}};
  ASSERT_EQ(upload_text(me, "mine", "QK TK"), "");
  EXPECT_EQ(me.ask(items)["items"], (json{"1013", "1213"}));
  EXPECT_EQ(FakeClient{host}.ask(items)["field"], "repertoire");
}

TEST(Uploads, ABotKeepsItsListOverARestart) {
  FakeHost host;
  FakeClient me{host};
  const std::string prime = "88886666444242229";
  ASSERT_EQ(upload_text(me, "mine", std::string(100'000, ' ') + prime), "");
  json settings = seats("hb", {{"rules", "official"}});
  settings["seats"][1]["repertoire"] = naming("mine");
  me.create(settings, start_with({"AA3357KK", "22224444666688889"}));
  host.crash_and_restart();
  me.resume();
  me.pass();
  host.advance(5 * kSecond);
  EXPECT_NE(json(me.log()).dump().find(prime), std::string::npos);
}

TEST(Uploads, PartsComeInOrderAndOnlyAWholeTextIsUsed) {
  FakeHost host;
  FakeClient me{host};
  const auto part = [&](const char* name, int number) {
    return me.ask(
        {{"type", "upload"}, {"name", name}, {"part", number}, {"text", "2 "}, {"more", true}})["field"];
  };
  EXPECT_EQ(part("a", 1), "part");
  EXPECT_EQ(part("a", 0), nullptr);
  EXPECT_EQ(part("a", 2), "part");
  EXPECT_EQ(me.ask({{"type", "list_read"}, {"text", naming("a")}})["field"], "text");
  EXPECT_EQ(part("b", 0), nullptr);
  EXPECT_EQ(part("c", 0), "name");
}

TEST(Uploads, AreBoundedAndFreedWithTheirConnection) {
  FakeHost host(Reach::Online, {.upload_bytes_per_address = 100, .upload_bytes = 150});
  const std::string text(60, ' ');
  FakeClient first{host};
  FakeClient second{host};
  FakeClient elsewhere{host, "192.0.2.2"};
  FakeClient third{host, "192.0.2.3"};
  EXPECT_EQ(upload_text(first, "a", text), "");
  EXPECT_EQ(upload_text(first, "a", text), "");
  EXPECT_EQ(upload_text(second, "a", text), "busy");
  EXPECT_EQ(upload_text(elsewhere, "a", text), "");
  EXPECT_EQ(upload_text(third, "a", text), "busy");
  first.disconnect();
  EXPECT_EQ(upload_text(second, "a", text), "");
}

TEST(Uploads, ALongListIsRefused) {
  FakeHost host;
  FakeClient me{host};
  EXPECT_EQ(upload_text(me, "a", std::string(kMaxUploadBytes + 1, ' ')), "bad_message");
  std::string text;
  for (std::size_t n = 0; n <= kMaxRepertoireNumbers; ++n) text += std::to_string(n + 2) + ' ';
  ASSERT_EQ(upload_text(me, "a", text), "");
  EXPECT_EQ(me.refusal({{"type", "list_next"}, {"repertoire", naming("a")}}), "list_too_long");
}

TEST(Uploads, ATableWithALongListCostsMore) {
  FakeHost host(Reach::Online, {.deals = {3, 1}});
  FakeClient me{host};
  ASSERT_EQ(upload_text(me, "a", std::string(4 * kMaxMessageBytes, ' ')), "");
  json settings = seats("hbb");
  settings["seats"][1]["repertoire"] = settings["seats"][2]["repertoire"] = naming("a");
  EXPECT_EQ(me.create(settings)["field"], "settings.seats[2].repertoire");
  settings["seats"][2].erase("repertoire");
  EXPECT_EQ(me.create(settings)["type"], "joined");
  EXPECT_EQ(me.create(seats("hb"))["code"], "rate_limited");
}

}  // namespace
}  // namespace sosu::test
