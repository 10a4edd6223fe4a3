// The real program over real sockets.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/socket.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "server/driver/server_process.hpp"
#include "server/driver/socket_player.hpp"
#include "service/limits.hpp"

namespace sosu::driver {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Serve : public testing::Test {
 protected:
  DataFolder data;
  DataFolder web;
  ServerProcess server{data.path(), {"--web-root", web.path()}};
  const std::uint16_t port = server.port();
};

void read_until_closed(WebSocketClient& socket) {
  try {
    for (;;) socket.receive();
  } catch (const Disconnected&) {
    return;
  }
}

TEST_F(Serve, ServesTheAppUnderAStrictPolicyAndNothingBesideIt) {
  std::ofstream(web.path() / "index.html") << "<p>hello</p>";
  const std::string page = http_get(port, "/?x=1");
  EXPECT_THAT(page, StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(page, HasSubstr("Content-Type: text/html; charset=utf-8"));
  EXPECT_THAT(page, HasSubstr("Content-Security-Policy: default-src 'none'; script-src 'self';"));
  EXPECT_THAT(page, HasSubstr("<p>hello</p>"));
  EXPECT_THAT(http_exchange(port, "HEAD / HTTP/1.0\r\n\r\n"), Not(HasSubstr("hello")));
  EXPECT_THAT(http_get(port, "/healthz"), StartsWith("HTTP/1.1 200"));
  const std::string database = data.path() / "sosu.db";
  for (const std::string& path : {"/../" + data.path().filename().string() + "/sosu.db", "/" + database}) {
    EXPECT_THAT(http_get(port, path), StartsWith("HTTP/1.1 404")) << path;
  }
}

TEST_F(Serve, AnswersBadHttp) {
  EXPECT_THAT(http_exchange(port, "hello there\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(http_exchange(port, "POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi"),
              StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(http_get(port, "/ws"), StartsWith("HTTP/1.1 426"));
}

TEST_F(Serve, RefusesOtherSitesPages) {
  const std::string own = "127.0.0.1:" + std::to_string(port);
  EXPECT_EQ(WebSocketClient(port, "Origin: http://" + own + "\r\n").status(), 101);
  EXPECT_EQ(WebSocketClient(port, "Origin: http://other.example\r\n").status(), 403);
  const std::string rebound = "Host: other.example\r\nOrigin: http://other.example\r\n";
  EXPECT_EQ(WebSocketClient(port, rebound).status(), 403);
  EXPECT_EQ(WebSocketClient(port, rebound + "X-Forwarded-For: 192.0.2.1\r\n").status(), 101);
  EXPECT_THAT(http_get(port, "/metrics", "X-Forwarded-For: 192.0.2.1\r\n"), StartsWith("HTTP/1.1 403"));
  EXPECT_EQ(metric(port, "sosu_refused_total"), 2);
}

TEST_F(Serve, SaysWhyASecondServerCannotStart) {
  ServerProcess same_port(web.path(), {"--port", std::to_string(port)});
  EXPECT_EQ(same_port.stop(0), 2);
  EXPECT_THAT(same_port.output(), HasSubstr("port " + std::to_string(port) + " is already in use"));
  ServerProcess same_data(data.path());
  EXPECT_EQ(same_data.stop(0), 2);
  EXPECT_THAT(same_data.output(), HasSubstr("another sosu serve is using"));
}

TEST_F(Serve, PlaysAWholeGameAgainstABot) {
  SocketPlayer me(port);
  me.ask(json::parse(R"({"type": "create", "version": 1, "start": {"hands": ["4", "K7"]}, "settings":
      {"pace": 0, "seats": [{"kind": "human"}, {"kind": "bot", "bot": "normal"}]}})"));
  me.catch_up(me);
  while (!me.over()) {
    if (me.to_act()) me.tell({{"type", "act"}, {"step", me.state["step"]}, {"action", {{"type", "pass"}}}});
    ASSERT_EQ(me.hear(me.socket().receive())["type"], "state");
  }
  EXPECT_EQ(me.state["view"]["end"]["ranking"], json::array({1, 0}));
  EXPECT_EQ(metric(port, "sosu_games_finished_total"), 1);
}

TEST_F(Serve, ClosesASocketThatSendsTooMuchOrBadText) {
  WebSocketClient large(port);
  large.send(std::string(kMaxMessageBytes, ' '));
  EXPECT_THAT(large.receive(), HasSubstr("bad_message"));
  large.send(std::string(kMaxMessageBytes + 1, ' '));
  read_until_closed(large);
  EXPECT_EQ(large.close_code(), 1009);

  WebSocketClient garbled(port);
  garbled.send("\xff");
  read_until_closed(garbled);
  EXPECT_EQ(garbled.close_code(), 1007);

  WebSocketClient flood(port);
  for (int i = 0; i < 5000; ++i) flood.send(R"({"type": "ping"})");
  read_until_closed(flood);
  EXPECT_EQ(flood.close_code(), 1008);
  EXPECT_EQ(SocketPlayer(port).ask({{"type", "ping"}})["type"], "answer");
}

TEST_F(Serve, StopsCleanlyOnSigtermAndKeepsTokensOutOfItsFiles) {
  SocketPlayer ann(port), ben(port);
  start_game(ann, ben);
  std::thread closer([&] {
    read_until_closed(ann.socket());
    shutdown(ann.socket().tcp().descriptor(), SHUT_RDWR);
  });
  // Ben never answers, and must not hold the server up for ever.
  EXPECT_EQ(server.stop(SIGTERM), 0) << server.output();
  closer.join();
  EXPECT_EQ(ann.socket().close_code(), 1001);

  std::string written = server.output();
  for (const auto& file : std::filesystem::directory_iterator(data.path())) {
    EXPECT_EQ(file.status().permissions() & std::filesystem::perms::others_read,
              std::filesystem::perms::none);
    std::ifstream stream(file.path(), std::ios::binary);
    written.append(std::istreambuf_iterator<char>(stream), {});
  }
  EXPECT_NE(written.find(ann.code), std::string::npos);
  EXPECT_EQ(written.find(ann.token.substr(ann.code.size() + 1)), std::string::npos);
}

}  // namespace
}  // namespace sosu::driver
