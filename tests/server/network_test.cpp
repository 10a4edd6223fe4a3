// The network and the workers, each with a stand-in for the rest of the server.
#include "server/network.hpp"

#include <gtest/gtest.h>

#include <future>
#include <thread>

#include "server/driver/socket_client.hpp"
#include "server/worker_pool.hpp"

namespace sosu::server {
namespace {

/// Serves one WebSocket.
class OneSocketServer : public NetworkListener {
 public:
  Ticket on_accept(const std::string& /*peer*/) override { return std::make_shared<int>(); }
  Answer on_request(const HttpRequest& /*request*/) override { return Upgrade{}; }
  void on_open(ClientId client, const std::string& /*address*/) override { client_ = client; }
  void on_wake() override {}
  void on_slow_reader(ClientId /*client*/) override { slow = true; }
  void on_close(ClientId /*client*/) override { network.shut_down(); }
  void on_sweep() override {}
  void on_signal() override { network.shut_down(); }

  Network network{"127.0.0.1", 0, *this};
  bool slow = false;

 protected:
  ClientId client_ = 0;
};

/// Once spoken to, talks without end.
class Chatterbox : public OneSocketServer {
  void on_message(ClientId /*client*/, std::string /*text*/) override {
    network.send(client_, std::string(2 * kMaxUnsentBytes, 'x'));
    on_wake();
  }
  void on_wake() override {
    network.send(client_, std::string(kMaxUnsentBytes / 4, 'x'));
    network.wake_at(steady_now() + 1);
  }
};

TEST(Network, DisconnectsAClientThatDoesNotRead) {
  Chatterbox server;
  const std::uint16_t port = server.network.port();
  std::thread loop([&] { server.network.run(); });
  driver::WebSocketClient deaf(port);
  deaf.send("hello");
  loop.join();
  EXPECT_TRUE(server.slow);
}

constexpr std::size_t kLongGameBytes = 1'300'000;

/// Answers each message with two states of a long game, and then the message itself.
class LongGame : public OneSocketServer {
  void on_message(ClientId client, std::string text) override {
    for (int i = 0; i < 2; ++i) network.send(client, std::string(kLongGameBytes, 'x'));
    network.send(client, std::move(text));
  }
};

TEST(Network, APromptReaderGetsLargeRepliesHoweverManyItAsksForAtOnce) {
  LongGame server;
  const std::uint16_t port = server.network.port();
  std::jthread loop([&] { server.network.run(); });
  driver::WebSocketClient client(port);
  constexpr int kRequests = 10;
  for (int i = 0; i < kRequests; ++i) client.send(std::to_string(i));
  for (int i = 0; i < kRequests; ++i) {
    for (int state = 0; state < 2; ++state) ASSERT_EQ(client.receive().size(), kLongGameBytes);
    ASSERT_EQ(client.receive(), std::to_string(i));
  }
}

TEST(WorkerPool, KeepsAThreadFromAnyOneAsker) {
  std::promise<void> served;
  WorkerPool pool(2, 0, [](const std::function<void()>& task) { task(); });
  const int greedy = 0, modest = 0;
  const auto endless = [](const JobContext& job) {
    while (!job.stop()) std::this_thread::yield();
  };
  for (int i = 0; i < 3; ++i) pool.run({Lane::Analysis, 3600 * kSecond, endless, &greedy});
  pool.run({Lane::Analysis, kSecond, [&](const JobContext&) { served.set_value(); }, &modest});
  EXPECT_EQ(served.get_future().wait_for(std::chrono::minutes(1)), std::future_status::ready);
}

TEST(WorkerPool, StopsAJobThatIsCancelledOrOutOfTime) {
  WorkerPool pool(1, 0, [](const std::function<void()>& task) { task(); });
  const auto endless = [](std::promise<void>& stopped) {
    return [&stopped](const JobContext& job) {
      while (!job.stop()) std::this_thread::yield();
      job.post([&stopped] { stopped.set_value(); });
    };
  };
  std::promise<void> cancelled, late;
  const CancelJob cancel = pool.run({Lane::Analysis, 3600 * kSecond, endless(cancelled)});
  pool.run({Lane::Analysis, 1, endless(late)});
  std::future<void> first = cancelled.get_future();
  EXPECT_EQ(first.wait_for(std::chrono::milliseconds(20)), std::future_status::timeout);
  cancel();
  EXPECT_EQ(late.get_future().wait_for(std::chrono::minutes(1)), std::future_status::ready);
  EXPECT_EQ(first.wait_for(std::chrono::seconds(0)), std::future_status::ready);
}

}  // namespace
}  // namespace sosu::server
