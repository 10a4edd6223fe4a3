#include "server/server.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <map>
#include <mutex>

#include "events/desk.hpp"
#include "server/copy_routes.hpp"
#include "server/event_routes.hpp"
#include "server/gate.hpp"
#include "server/log.hpp"
#include "server/machine.hpp"
#include "server/metrics.hpp"
#include "server/network.hpp"
#include "server/secrets.hpp"
#include "server/store/store.hpp"
#include "server/web_files.hpp"
#include "server/worker_pool.hpp"
#include "service/service.hpp"

namespace sosu::server {
namespace {

constexpr int kBotNiceness = 5;
/// Not the lowest: beside other busy programs, that made a review wait for minutes.
constexpr int kAnalysisNiceness = 10;

/// More than a small machine has cores, so that a short job need not wait for a long one to end.
unsigned threads_per_lane() {
  return std::clamp(std::thread::hardware_concurrency(), 4U, 16U);
}

ConnectionLimits connection_limits() {
  ConnectionLimits limits;
  limits.total = make_room_for_connections(limits.total);
  return limits;
}

/// Builds each level when it is first wanted, without holding up the others.
class BotShelf {
 public:
  std::shared_ptr<const Bot> get(const std::string& level) {
    std::unique_lock lock(mutex_);
    Place& place = places_[level];
    lock.unlock();
    std::call_once(place.built, [&] { place.bot = make_bot(level); });
    return place.bot;
  }

 private:
  struct Place {
    std::once_flag built;
    std::shared_ptr<const Bot> bot;
  };

  std::mutex mutex_;
  std::map<std::string, Place> places_;
};

}  // namespace

/// Joins the Service to the network, the database and the workers.
class Server::Running final : public Host, public NetworkListener {
 public:
  explicit Running(const ServerOptions& options)
      : web_root_(options.web_root),
        network_(options.host, options.port, *this),
        gate_(is_loopback(network_.address()), options.origins, options.proxies, connection_limits()),
        store_(options.data, options.quota, poster()),
        copies_(*this, gate_, store_.database(), options.quota, poster(),
                [this](const std::string& address) { make_room(address); }) {}

  Network& network() { return network_; }

  Millis now() const override { return steady_now(); }
  void wake_at(Millis time) override { network_.wake_at(time); }
  void send(ClientId client, std::string text) override { network_.send(client, std::move(text)); }
  void drop(ClientId client) override {
    count_drop("sending too fast");
    network_.drop(client);
  }

  std::string secret() override { return new_secret(); }
  std::string digest(std::string_view token) const override { return digest_of(token); }
  Random generator(std::string_view secret) const override { return secret_generator(secret); }

  Result<Journal, LoadFailure> load(const std::string& key) override { return store_.load(key); }
  void report_damage(const std::string& key) override { store_.database().health().report_item(key); }
  bool has_room(const std::string& address) override {
    if (store_.has_room(address)) return true;
    log_refusal("refused a game to " + address + ": its quota or the server's is used up");
    network_.post([this, address] { make_room(address); });
    return false;
  }
  void save(std::vector<JournalChange> changes, std::function<void(bool)> done) override {
    const auto began = std::chrono::steady_clock::now();
    // A move alone adds too little to be worth a look at the quotas.
    const std::string payer = changes.back().head ? changes.back().payer : "";
    store_.save(std::move(changes), [this, began, payer, done = std::move(done)](bool saved) {
      metrics_.save_seconds.add(
          std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
      if (!saved) ++metrics_.failed_saves;
      done(saved);
      if (saved && !payer.empty()) make_room(payer);
    });
  }

  CancelJob run(Job job) override {
    WorkerPool& pool = job.lane == Lane::BotMove ? bot_workers_ : analysis_workers_;
    return pool.run(std::move(job));
  }
  std::shared_ptr<const Bot> bot(const std::string& level) override { return bots_.get(level); }

  Ticket on_accept(const std::string& peer) override {
    Ticket ticket = gate_.admit_connection(peer);
    if (!ticket) count_refusal(peer, "too many connections");
    return ticket;
  }

  Answer on_request(const HttpRequest& request) override {
    const bool for_copy = request.path.starts_with("/copy/");
    if (!for_copy && request.method != "GET" && request.method != "HEAD") {
      HttpResponse response = plain_response(405, "Only GET and HEAD are served.\n");
      response.headers.emplace_back("Allow", "GET, HEAD");
      return response;
    }
    if (request.path == "/healthz") return serve_health();
    if (!gate_.host_allowed(request)) {
      return refuse(request, 403, "unknown Host; a proxy must send X-Forwarded-For, or be named by --origin");
    }
    if (for_copy) return copies_.serve(request);
    if (request.path == "/ws") return open_websocket(request);
    if (request.path.starts_with("/events/"))
      return serve_event_file(request, gate_.address_of(request), *events_);
    if (request.path == "/metrics") return serve_metrics(request);
    return web_root_ ? serve_folder(request, *web_root_) : serve_embedded(request, embedded_files());
  }

  void on_open(ClientId client, const std::string& address) override {
    ++metrics_.websockets;
    service_.connect(client, address);
  }
  void on_message(ClientId client, std::string text) override { service_.receive(client, std::move(text)); }
  void on_close(ClientId client) override {
    --metrics_.websockets;
    service_.disconnect(client);
  }
  void on_slow_reader(ClientId /*client*/) override { count_drop("not reading"); }
  void on_wake() override { service_.wake(); }

  void on_sweep() override {
    make_room(std::nullopt);
    copies_.sweep();
  }

  void on_signal() override {
    log_info("stopping");
    store_.database().finish();
    // Behind the last saves' reports, so that those moves are acknowledged before the sockets close.
    network_.post([this] { network_.shut_down(); });
  }

 private:
  WorkerPool::Post poster() {
    return [this](std::function<void()> task) { network_.post(std::move(task)); };
  }

  /// Through the Service, which knows whether anyone is at a table.
  void make_room(const std::optional<std::string>& address) {
    const std::vector<std::string> keys = store_.tables_in_the_way(address);
    if (!keys.empty()) log_refusal("a quota is nearly used up, so unplayed and finished tables make way");
    for (const std::string& key : keys) service_.expire(key);
  }

  HttpResponse serve_health() {
    if (const auto trouble = store_.trouble()) return plain_response(503, *trouble + "\n");
    const std::size_t damaged = store_.database().health().damaged_items();
    if (damaged == 0) return plain_response(200, "ok\n");
    return plain_response(200, "serving, but the log names damaged tables, replays or copies: " +
                                   std::to_string(damaged) + "\n");
  }

  Answer open_websocket(const HttpRequest& request) {
    if (!request.upgrade) return plain_response(426, "This address takes WebSocket connections only.\n");
    if (!gate_.origin_allowed(request)) {
      return refuse(request, 403, "Origin is not Host; a proxy must pass Host on, or be named by --origin");
    }
    if (auto upgrade = gate_.admit_websocket(request)) return *std::move(upgrade);
    return refuse(request, 429, "too many connections from one address");
  }

  HttpResponse serve_metrics(const HttpRequest& request) {
    if (!request.forwarded_for.empty())
      return plain_response(403, "Metrics are not served through a proxy.\n");
    metrics_.service = service_.figures();
    metrics_.connections = gate_.connections();
    metrics_.commits = store_.database().commits();
    metrics_.stored_bytes = store_.bytes_stored();
    metrics_.quota_bytes = store_.quota().server;
    metrics_.damaged = store_.database().health().damaged_items();
    HttpResponse response = plain_response(200, metrics_text(metrics_));
    response.headers.front().second = "text/plain; version=0.0.4; charset=utf-8";
    return response;
  }

  HttpResponse refuse(const HttpRequest& request, int status, const std::string& why) {
    count_refusal(request.peer, why);
    return plain_response(status, "Refused: " + why + ".\n");
  }
  void count_refusal(const std::string& peer, const std::string& why) {
    ++metrics_.refused;
    log_refusal("refused " + peer + ": " + why);
  }
  void count_drop(const std::string& why) {
    ++metrics_.dropped;
    log_refusal("closed a WebSocket for " + why);
  }

  std::optional<std::filesystem::path> web_root_;
  Metrics metrics_;
  BotShelf bots_;
  /// The Service owns it.
  events::Desk* events_ = nullptr;
  // Destroyed from the bottom up: the threads stop first, and the Service outlives every callback into it.
  Service service_{*this, Reach::Online, {}, [this](ServiceContext& context, Commands& commands) {
                     auto desk = std::make_unique<events::Desk>(context, commands);
                     events_ = desk.get();
                     return desk;
                   }};
  Network network_;
  Gate gate_;
  Store store_;
  CopyRoutes copies_;
  WorkerPool bot_workers_{threads_per_lane(), kBotNiceness, poster()};
  WorkerPool analysis_workers_{threads_per_lane(), kAnalysisNiceness, poster()};
};

Server::Server(const ServerOptions& options) {
  // A log that nobody reads, or a file at its size limit, is an error to report and no reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  running_ = std::make_unique<Running>(options);
}

Server::~Server() = default;

std::vector<std::string> Server::urls() const {
  const Network& network = running_->network();
  std::vector<std::string> hosts{network.address()};
  if (hosts.front() == "0.0.0.0" || hosts.front() == "::") {
    hosts = network_addresses();
    hosts.insert(hosts.begin(), "127.0.0.1");
  }
  std::vector<std::string> urls;
  urls.reserve(hosts.size());
  for (const std::string& host : hosts) {
    const bool v6 = host.find(':') != std::string::npos;
    urls.push_back("http://" + (v6 ? "[" + host + "]" : host) + ":" + std::to_string(network.port()) + "/");
  }
  return urls;
}

void Server::run() {
  running_->network().run();
}

std::optional<std::filesystem::path> default_data_folder() {
  const char* data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && *data_home == '/') return std::filesystem::path(data_home) / "sosu";
  const char* home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return std::filesystem::path(home) / ".local/share/sosu";
  return std::nullopt;
}

}  // namespace sosu::server
