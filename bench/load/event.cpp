// sosu_event_load [PLAYERS [WATCHERS]]: starts a server on loopback and runs a Swiss to its end, with one
// game a match. Every table moves four times a second, and resigns after 20 moves. As in the web app, each
// player has one socket that follows the event and one at the table.
#include <sys/epoll.h>

#include <csignal>
#include <cstdio>
#include <deque>
#include <map>
#include <thread>

#include "server/driver/server_process.hpp"
#include "server/driver/socket_player.hpp"
#include "server/machine.hpp"
#include "support/random.hpp"
#include "timing.hpp"

namespace sosu::driver {
namespace {

using nlohmann::json;

constexpr std::chrono::microseconds kBetweenMoves = std::chrono::milliseconds(250);
constexpr int kMovesInGame = 20;
constexpr auto kLongestRun = std::chrono::minutes(5);

/// Sockets that are read as their messages come.
class Sockets {
 public:
  SocketPlayer& add(std::uint16_t port) {
    const auto index = static_cast<std::uint32_t>(all.size());
    SocketPlayer& added = all.emplace_back(port, classroom_header(static_cast<int>(index)));
    added.keeps_log = false;
    epoll_event event{.events = EPOLLIN, .data = {.u32 = index}};
    epoll_ctl(epoll_, EPOLL_CTL_ADD, added.socket().tcp().descriptor(), &event);
    return added;
  }

  void listen(const auto& hear) {
    std::array<epoll_event, 256> events;
    const int count = epoll_wait(epoll_, events.data(), events.size(), 1);
    for (int e = 0; e < count; ++e) {
      WebSocketClient& socket = all[events[e].data.u32].socket();
      socket.tcp().read();
      while (const auto text = socket.take()) hear(events[e].data.u32, *text);
    }
  }

  std::deque<SocketPlayer> all;

 private:
  int epoll_ = epoll_create1(EPOLL_CLOEXEC);
};

/// The players' and the watchers' views of the event. They are read on a thread of their own, and only
/// searched, so that they hold up no timing of a move.
class Followers {
 public:
  Followers(std::uint16_t port, const json& code, const std::vector<std::string>& tokens, int watchers) {
    for (std::size_t i = 0; i < tokens.size() + watchers; ++i) {
      json follow{{"type", "event_follow"}, {"version", 1}, {"code", code}};
      if (i < tokens.size()) follow["tokens"] = {tokens[i]};
      if (sockets_.add(port).ask(follow)["type"] != "answer") throw std::runtime_error("cannot follow");
    }
    told_.resize(sockets_.all.size());
    reader_ = std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested()) sockets_.listen([this](auto i, const auto& text) { hear(i, text); });
    });
  }

  /// By follower, the players first: when each round's pairings came. It stops the listening.
  const std::vector<std::vector<Clock::time_point>>& finish() {
    reader_ = {};
    return told_;
  }

 private:
  void hear(std::size_t follower, const std::string& text) {
    const std::string next_round = "\"round\":" + std::to_string(told_[follower].size()) + ",";
    if (text.find(next_round) != std::string::npos) told_[follower].push_back(Clock::now());
  }

  Sockets sockets_;
  std::vector<std::vector<Clock::time_point>> told_;
  std::jthread reader_;
};

class Swiss {
 public:
  Swiss(std::uint16_t port, int players) : due_(players) {
    for (int i = 0; i <= players; ++i) sockets_.add(port);
    const json event{{"format", "swiss"}, {"games", 1}, {"settings", {{"rules", "official"}}}};
    const json made = organiser().ask({{"type", "event_create"}, {"version", 1}, {"event", event}});
    code = made.at("code");
    token_ = made.at("token");
    tokens.reserve(players);
    for (int i = 0; i < players; ++i) {
      const json entry{{"type", "event_enter"}, {"code", code}, {"name", "P" + std::to_string(i)}};
      tokens.push_back(sockets_.all[i].ask(entry).at("token"));
    }
  }

  void play() {
    organiser().ask({{"type", "event_follow"}, {"version", 1}, {"code", code}});
    const auto began = Clock::now();
    rounds_due.push_back(began);
    organiser().tell({{"type", "event_start"}, {"token", token_}});
    while (!finished_) {
      if (Clock::now() > began + kLongestRun) throw std::runtime_error("the event did not end");
      sockets_.listen([this](auto i, const auto& text) { hear(i, sockets_.all[i].hear(text)); });
      while (!moves_.empty() && moves_.begin()->first <= Clock::now()) {
        const auto next = moves_.extract(moves_.begin());
        move(next.mapped(), next.key());
      }
    }
  }

  json code;
  std::vector<std::string> tokens;
  /// Milliseconds from when each move was due.
  std::vector<double> acknowledgements;
  /// When the start was sent, and then the last move of each round.
  std::vector<Clock::time_point> rounds_due;

 private:
  SocketPlayer& organiser() { return sockets_.all.back(); }

  void move(std::size_t i, Clock::time_point due) {
    SocketPlayer& player = sockets_.all[i];
    json act = player.next_move();
    if (player.state["step"] >= kMovesInGame) act["action"] = {{"type", "resign"}};
    due_[i] = due;
    player.tell(act);
  }

  void seat(const json& news) {
    for (const json& match : news["matches"]) {
      if (match["id"] < matches_seated_) continue;
      ++matches_seated_;
      rounds_due.resize(match["round"].get<std::size_t>() + 2);
      for (const std::size_t i : match["sides"]) {
        sockets_.all[i].tell(
            {{"type", "event_sit"}, {"version", 1}, {"token", tokens[i]}, {"match", match["id"]}});
      }
    }
    finished_ = news.contains("about") && news["about"]["phase"] == "finished";
  }

  void hear(std::size_t i, const json& message) {
    if (message["type"] == "error") throw std::runtime_error("refused: " + message.dump());
    if (message["type"] == "event") seat(message);
    if (message["type"] != "state") return;
    const SocketPlayer& player = sockets_.all[i];
    if (player.answers_last(message)) {
      acknowledgements.push_back(milliseconds(Clock::now() - due_[i]));
      if (player.over()) rounds_due.back() = std::max(rounds_due.back(), due_[i]);
    }
    // A state with no new event only tells of the clocks.
    const int step = message["step"];
    if (!player.to_act() || (step > 0 && message["events"].empty())) return;
    const auto phase = std::chrono::microseconds(random_.below(kBetweenMoves.count()));
    moves_.emplace(Clock::now() + (step == 0 ? phase : kBetweenMoves), i);
  }

  Sockets sockets_;
  json token_;
  Random random_{1};
  std::multimap<Clock::time_point, std::size_t> moves_;
  std::vector<Clock::time_point> due_;
  int matches_seated_ = 0;
  bool finished_ = false;
};

int run_event_load(int players, int watchers) {
  const std::size_t connections = 2 * players + watchers + 1;
  if (server::make_room_for_connections(connections) < connections) {
    throw std::runtime_error("the limit on open files (ulimit -Hn) is too low");
  }
  const DataFolder data(std::filesystem::current_path());
  std::vector<double> syncs = time_syncs(data.path());
  ServerProcess server(data.path());
  Swiss swiss(server.port(), players);
  Followers followers(server.port(), swiss.code, swiss.tokens, watchers);
  const double cpu_before = metric(server.port(), "process_cpu_seconds_total");
  swiss.play();
  const double seconds = milliseconds(Clock::now() - swiss.rounds_due.front()) / 1000;

  const auto& told = followers.finish();
  const std::size_t rounds = swiss.rounds_due.size() - 1;
  std::array<double, 2> slowest{};
  for (std::size_t i = 0; i < told.size(); ++i) {
    double& worst = slowest[i < swiss.tokens.size() ? 0 : 1];
    for (std::size_t round = 0; round < rounds; ++round) {
      worst = std::max(worst, milliseconds(told[i].at(round) - swiss.rounds_due[round]));
    }
  }
  std::vector<double>& times = swiss.acknowledgements;
  std::printf("%d players, %d watchers, %zu rounds, %zu moves in %.0f s\n", players, watchers, rounds,
              times.size(), seconds);
  std::printf("slowest pairing  %.0f ms to the last player, %.0f ms to the last watcher\n", slowest[0],
              slowest[1]);
  std::printf("acknowledgement  median %.2f ms, 99th %.2f ms, worst %.2f ms\n", percentile(times, 0.5),
              percentile(times, 0.99), percentile(times, 1));
  std::printf("bare disk sync   median %.2f ms, 99th %.2f ms\n", percentile(syncs, 0.5),
              percentile(syncs, 0.99));
  std::printf("server           %.0f MiB, %.0f%% of a core\n",
              metric(server.port(), "process_resident_memory_bytes") / (1 << 20),
              100 * (metric(server.port(), "process_cpu_seconds_total") - cpu_before) / seconds);
  return server.stop(SIGTERM) == 0 ? 0 : 1;
}

}  // namespace
}  // namespace sosu::driver

int main(int count, char** arguments) {
  const int players = count > 1 ? std::atoi(arguments[1]) : 256;
  const int watchers = count > 2 ? std::atoi(arguments[2]) : 1000;
  if (players < 2 || players > 256 || players % 2 != 0 || watchers < 0 || watchers > 3000) {
    std::fputs("usage: sosu_event_load [PLAYERS (even, up to 256) [WATCHERS (up to 3000)]]\n", stderr);
    return 2;
  }
  try {
    return sosu::driver::run_event_load(players, watchers);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "sosu_event_load: %s\n", error.what());
    return 2;
  }
}
