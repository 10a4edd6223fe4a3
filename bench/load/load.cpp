// sosu_load CONNECTIONS [SECONDS]: starts a server on loopback, seats the connections two to a game, has each
// game make a move every five seconds, and times the acknowledgements. The database goes in the current
// folder, since /tmp is often not a disk. The peer is that disk's own time to sync a write, which no durable
// acknowledgement can beat.
#include <sys/epoll.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <deque>
#include <vector>

#include "server/driver/server_process.hpp"
#include "server/driver/socket_player.hpp"
#include "server/machine.hpp"
#include "support/random.hpp"
#include "timing.hpp"

namespace sosu::driver {
namespace {

using nlohmann::json;

constexpr std::chrono::microseconds kMoveInterval = std::chrono::seconds(5);
constexpr int kMostConnections = 16'000;
constexpr int kMostSeconds = 600;

class Crowd {
 public:
  Crowd(std::uint16_t port, int connections) : due_(connections) {
    for (int i = 0; i < connections; ++i) {
      SocketPlayer& player = players_.emplace_back(port, classroom_header(i));
      player.keeps_log = false;
      if (i % 2 == 1) start_game(players_[i - 1], player);
      epoll_event event{.events = EPOLLIN, .data = {.u32 = static_cast<std::uint32_t>(i)}};
      epoll_ctl(epoll_, EPOLL_CTL_ADD, player.socket().tcp().descriptor(), &event);
      // Those already seated have to answer the server's pings.
      if (i % kClassroom == 0) listen(0);
    }
  }

  void play(std::chrono::seconds length) {
    // Each game keeps its own random phase, so moves bunch up as they would in life.
    Random random(1);
    std::vector<std::chrono::microseconds> phases(players_.size() / 2);
    for (auto& phase : phases) phase = std::chrono::microseconds(random.below(kMoveInterval.count()));
    std::sort(phases.begin(), phases.end());

    const auto began = Clock::now();
    for (auto round = began; round < began + length; round += kMoveInterval) {
      for (std::size_t game = 0; game < phases.size(); ++game) {
        const auto due = round + phases[game];
        while (Clock::now() < due) listen(1);
        move(game, due);
      }
    }
    const auto patience = Clock::now() + kMoveInterval;
    while (acknowledgements.size() + failures < sent && Clock::now() < patience) listen(1);
  }

  /// Milliseconds from when each move was due, so that a stall cannot hide by delaying the sending too.
  std::vector<double> acknowledgements;
  std::size_t sent = 0;
  std::size_t failures = 0;

 private:
  void move(std::size_t game, Clock::time_point due) {
    for (const std::size_t i : {2 * game, 2 * game + 1}) {
      SocketPlayer& player = players_[i];
      if (!player.over() && !player.to_act()) continue;
      player.tell(player.over() ? json{{"type", "rematch"}} : player.next_move());
      due_[i] = due;
      ++sent;
    }
  }

  void listen(int timeout) {
    std::array<epoll_event, 256> events;
    const int count = epoll_wait(epoll_, events.data(), events.size(), timeout);
    for (int e = 0; e < count; ++e) {
      const std::uint32_t i = events[e].data.u32;
      SocketPlayer& player = players_[i];
      player.socket().tcp().read();
      while (const auto text = player.socket().take()) {
        const json message = player.hear(*text);
        if (message["type"] == "error") {
          ++failures;
        } else if (player.answers_last(message)) {
          acknowledgements.push_back(milliseconds(Clock::now() - due_[i]));
        }
      }
    }
  }

  int epoll_ = epoll_create1(EPOLL_CLOEXEC);
  std::deque<SocketPlayer> players_;
  std::vector<Clock::time_point> due_;
};

int run_load(int connections, std::chrono::seconds length) {
  if (server::make_room_for_connections(connections) < static_cast<std::size_t>(connections)) {
    throw std::runtime_error("the limit on open files (ulimit -Hn) is too low");
  }
  const DataFolder data(std::filesystem::current_path());
  std::vector<double> syncs = time_syncs(data.path());
  ServerProcess server(data.path());
  const auto figure = [&](const char* name) { return metric(server.port(), name); };
  Crowd crowd(server.port(), connections);

  const double cpu_before = figure("process_cpu_seconds_total");
  const double commits_before = figure("sosu_commits_total");
  crowd.play(length);
  std::vector<double>& times = crowd.acknowledgements;
  std::printf("%.0f connections, %.0f games, %zu moves in %d s, %zu not acknowledged\n",
              figure("sosu_websockets"), figure("sosu_rooms"), crowd.sent, static_cast<int>(length.count()),
              crowd.sent - times.size());
  std::printf("acknowledgement  median %.2f ms, 99th %.2f ms, worst %.2f ms\n", percentile(times, 0.5),
              percentile(times, 0.99), percentile(times, 1));
  std::printf("bare disk sync   median %.2f ms, 99th %.2f ms\n", percentile(syncs, 0.5),
              percentile(syncs, 0.99));
  std::printf("server           %.0f MiB, %.0f%% of a core, %.2f moves a commit\n",
              figure("process_resident_memory_bytes") / (1 << 20),
              100 * (figure("process_cpu_seconds_total") - cpu_before) / static_cast<double>(length.count()),
              static_cast<double>(times.size()) / (figure("sosu_commits_total") - commits_before));
  return server.stop(SIGTERM) == 0 && times.size() == crowd.sent ? 0 : 1;
}

}  // namespace
}  // namespace sosu::driver

int main(int count, char** arguments) {
  const int connections = count > 1 ? std::atoi(arguments[1]) : 0;
  const int seconds = count > 2 ? std::atoi(arguments[2]) : 30;
  if (connections < 2 || connections > sosu::driver::kMostConnections || connections % 2 != 0 ||
      seconds < 5 || seconds > sosu::driver::kMostSeconds || seconds % 5 != 0) {
    std::fputs("usage: sosu_load CONNECTIONS (even, up to 16000) [SECONDS (5, 10, ... 600)]\n", stderr);
    return 2;
  }
  try {
    return sosu::driver::run_load(connections, std::chrono::seconds(seconds));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "sosu_load: %s\n", error.what());
    return 2;
  }
}
