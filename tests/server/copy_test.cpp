// A player's copy, through the real program.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <deque>
#include <thread>

#include "server/browser.hpp"
#include "server/copy_routes.hpp"
#include "server/data_files.hpp"
#include "server/waiting.hpp"
#include "support/random.hpp"

namespace sosu::driver {
namespace {

using testing::HasSubstr;
using testing::Not;

class Copy : public testing::Test {
 protected:
  /// Gives the laptop the phone's copy.
  void pair(const std::string& body) {
    ASSERT_EQ(phone.put(body), 204);
    ASSERT_EQ(laptop.claim(phone.link()), 204);
    ASSERT_EQ(laptop.get().body, body);
  }

  DataFolder data;
  ServerProcess server{data.path()};
  Browser phone{server.port()};
  Browser laptop{server.port()};
};

TEST_F(Copy, NothingIsMadeForAVisitorWhoSavesNothingOrKeepsNoCookies) {
  const Reply visit = phone.get();
  EXPECT_EQ(visit.status, 204);
  EXPECT_EQ(visit.header("Sosu-Revision"), "none");
  EXPECT_EQ(phone.send("POST", "link").status, 404);
  EXPECT_EQ(phone.send("DELETE", "data").status, 204);
  EXPECT_EQ(phone.cookie, "");

  EXPECT_EQ(phone.send("PUT", "data", "613").status, 428);
  EXPECT_EQ(metric(server.port(), "sosu_commits_total"), 0);
}

TEST_F(Copy, OutlivesAKillAndLeavesNoSecretOrAddressInTheFiles) {
  ASSERT_EQ(phone.put("613 811"), 204);
  const std::string code = phone.link();
  server.stop(SIGKILL);
  const std::string written = folder_bytes(data) + server.output();
  EXPECT_THAT(written, HasSubstr("613 811"));
  for (const std::string& secret :
       {phone.cookie.substr(phone.cookie.find('=') + 1), code, std::string("192.0.2.1")}) {
    EXPECT_EQ(written.find(secret), std::string::npos) << secret;
  }

  const ServerProcess again(data.path());
  phone.port = again.port();
  const Reply reply = phone.get();
  EXPECT_EQ(reply.body, "613 811");
  EXPECT_EQ(reply.header("Cache-Control"), "no-store");
  EXPECT_EQ(reply.header("Content-Type"), "application/octet-stream");
  phone.asks_if_changed = true;
  EXPECT_EQ(phone.get().status, 204);
  EXPECT_EQ(phone.revision, reply.header("Sosu-Revision"));
}

TEST_F(Copy, EachVisitRenewsACookieThatIsSecureOverTls) {
  ASSERT_EQ(phone.put("613"), 204);
  const std::string renewal = phone.cookie + "; Max-Age=34560000; HttpOnly; SameSite=Strict";
  EXPECT_EQ(phone.get().header("Set-Cookie"), renewal);
  phone.origin = "https://sosu.example";
  EXPECT_EQ(phone.get().header("Set-Cookie"), renewal + "; Secure");
}

TEST_F(Copy, OfSavesFromOneRevisionExactlyOneIsTaken) {
  ASSERT_EQ(phone.send("PUT", "data", "first").status, 428);
  for (int round = 0; round < 2; ++round) {
    std::vector<Browser> tabs(4, phone);
    std::vector<int> statuses(tabs.size());
    {
      std::vector<std::jthread> threads;
      threads.reserve(tabs.size());
      for (std::size_t i = 0; i < tabs.size(); ++i) {
        threads.emplace_back([&, i] { statuses[i] = tabs[i].put(std::to_string(i)); });
      }
    }
    ASSERT_EQ(std::count(statuses.begin(), statuses.end(), 409), 3);
    EXPECT_EQ(statuses.at(std::stoi(phone.get().body)), 204);
  }
  EXPECT_EQ(stored_rows(data, "copies"), 1);
  EXPECT_EQ(stored_rows(data, "copy_parts"), 1);
}

TEST_F(Copy, ACodeIsPreviewedFreelyAndClaimedOnce) {
  ASSERT_EQ(phone.put("613"), 204);
  const std::string replaced = phone.link();
  const std::string code = phone.link();
  EXPECT_EQ(laptop.send("POST", "preview", replaced).status, 404);
  std::string typed = code.substr(0, 4) + "-" + code.substr(4, 4) + "　" + code.substr(8) + "\n";
  for (char& c : typed) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  const Reply preview = laptop.send("POST", "preview", typed);
  EXPECT_EQ(preview.body, "613");
  EXPECT_EQ(preview.header("Sosu-Linked"), "");
  EXPECT_EQ(laptop.cookie, "");

  EXPECT_EQ(laptop.claim(typed), 204);
  EXPECT_EQ(laptop.claim(typed), 204);
  EXPECT_NE(laptop.cookie, phone.cookie);
  EXPECT_EQ(laptop.send("POST", "preview", code).header("Sosu-Linked"), "yes");
  EXPECT_EQ(Browser(server.port()).claim(code), 404);
  EXPECT_EQ(Browser(server.port()).send("POST", "preview", code).status, 404);

  EXPECT_EQ(laptop.get().header("Sosu-Devices"), "2");
  EXPECT_EQ(laptop.put("613 811"), 204);
  EXPECT_EQ(phone.put("613 101"), 409);
  EXPECT_EQ(phone.get().body, "613 811");
}

TEST_F(Copy, ACodeRunsOut) {
  ASSERT_EQ(phone.put("613"), 204);
  const std::string code = phone.link();
  open_database(data).exec("UPDATE copies SET code_until = code_until - 601");
  EXPECT_EQ(laptop.claim(code), 404);
}

TEST_F(Copy, WrongCodesAreLimitedByAddress) {
  ASSERT_EQ(phone.put("613"), 204);
  const std::string code = phone.link();
  for (int i = 0; i < 30; ++i) ASSERT_EQ(laptop.send("POST", "preview", code).status, 200);
  int guesses = 0;
  while (guesses < 100 && laptop.send("POST", "preview", "AAAABBBBCCCC").status == 404) ++guesses;
  EXPECT_THAT(guesses, testing::AllOf(testing::Ge(20), testing::Lt(30)));
  EXPECT_EQ(laptop.claim(code), 429);
  EXPECT_EQ(Browser(server.port(), "192.0.2.2").claim(code), 204);
}

TEST_F(Copy, AClaimGivesUpOnlyACopyThatWasMergedAndThatNobodyElseHas) {
  pair("613");
  Browser tablet(server.port());
  ASSERT_EQ(tablet.put("811"), 204);
  ASSERT_EQ(phone.put("613 101"), 204);
  const std::string code = tablet.link();
  EXPECT_EQ(laptop.claim(code), 409);
  laptop.get();
  EXPECT_EQ(laptop.claim(code), 204);
  EXPECT_EQ(phone.get().body, "613 101");

  EXPECT_EQ(phone.claim(tablet.link()), 204);
  EXPECT_EQ(phone.get().body, "811");
  EXPECT_EQ(stored_rows(data, "copies"), 1);
  EXPECT_EQ(stored_rows(data, "copy_parts"), 1);
}

TEST_F(Copy, OnceErasedIsNotSavedAgainUnasked) {
  pair("a mnemonic of my own");
  const std::string code = phone.link();
  EXPECT_EQ(phone.send("DELETE", "data").status, 204);
  for (Browser* browser : {&phone, &laptop}) {
    EXPECT_EQ(browser->get().status, 410);
    EXPECT_EQ(browser->put("613"), 410);
    browser->revision = "none";
    EXPECT_EQ(browser->put("613"), 410);
  }
  EXPECT_EQ(Browser(server.port()).claim(code), 404);

  phone.revision = "erased";
  EXPECT_EQ(phone.put("811"), 204);
  EXPECT_EQ(laptop.get().status, 410);
  EXPECT_EQ(server.stop(SIGTERM), 0);
  EXPECT_EQ(folder_bytes(data).find("a mnemonic"), std::string::npos);
}

TEST_F(Copy, OtherSitesAreShutOut) {
  ASSERT_EQ(phone.put("613"), 204);
  std::vector<Browser> pages(3, phone);
  pages[0].origin = "";
  pages[1].origin = "http://other.example";
  pages[2].headers += "Origin: http://other.example\r\n";
  for (Browser& page : pages) {
    for (const char* method : {"GET", "PUT", "DELETE", "OPTIONS"}) {
      const Reply reply = page.send(method, "data", "811");
      EXPECT_EQ(reply.status, 403) << method;
      EXPECT_THAT(reply.head, Not(HasSubstr("Access-Control")));
    }
    EXPECT_EQ(page.send("POST", "link").status, 403);
  }
  phone.headers += "Origin: null\r\n";
  EXPECT_EQ(phone.get().body, "613");
}

TEST_F(Copy, TheLargestComesBackWholeAndIsWrittenAPartAtATime) {
  Random random(1);
  std::string body(server::kMaxCopyBytes, '\0');
  for (char& byte : body) byte = static_cast<char>(random.next());
  ASSERT_EQ(phone.put(body), 204);
  EXPECT_GE(metric(server.port(), "sosu_commits_total"), 64);
  EXPECT_EQ(phone.put(body + "!"), 413);
  EXPECT_EQ(phone.put(""), 400);
  EXPECT_TRUE(phone.get().body == body);

  EXPECT_EQ(phone.put("613"), 204);
  EXPECT_EQ(stored_rows(data, "copy_parts"), 1);
  EXPECT_LT(metric(server.port(), "sosu_stored_bytes"), 1000);
}

TEST_F(Copy, UploadsThatStallChangeNothingAndHoldUpOnlyTheirOwnAddress) {
  ASSERT_EQ(phone.put("613"), 204);
  std::deque<TcpClient> stalled;
  for (int i = 0; i < 4; ++i) {
    stalled.emplace_back(server.port())
        .write("PUT /copy/data HTTP/1.1\r\nHost: sosu.example\r\nSosu-Origin: http://sosu.example\r\n" +
               phone.headers + "Cookie: " + phone.cookie + "\r\nSosu-Revision: " + phone.revision +
               "\r\nContent-Length: " + std::to_string(server::kMaxCopyBytes) + "\r\n\r\n811");
  }
  ASSERT_TRUE(eventually([&] { return phone.get().status == 503; }));
  EXPECT_EQ(Browser(server.port(), "192.0.2.2").put("101"), 204);
  stalled.clear();
  ASSERT_TRUE(eventually([&] { return phone.get().status != 503; }));
  EXPECT_EQ(phone.get().body, "613");
}

TEST_F(Copy, PartsThatACrashLeftBehindAreCleared) {
  open_database(data).exec("INSERT INTO copy_parts VALUES ('half', 0, x'00'), ('half', 1, x'00')");
  ASSERT_EQ(phone.put("613"), 204);
  EXPECT_EQ(stored_rows(data, "copy_parts"), 1);
}

}  // namespace
}  // namespace sosu::driver
