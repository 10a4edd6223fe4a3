// What JavaScript may call. Text goes in by asking for buffer(), filling it, and then naming the call.
#include <string>

#include "bots/arena/signature.hpp"
#include "service/service.hpp"
#include "wasm/worker_host.hpp"

#define SOSU_EXPORT(name) extern "C" __attribute__((used, export_name(#name)))

namespace sosu::wasm {
namespace {

constexpr ClientId kPage = 1;

/// Rates and quotas share a server fairly. A player's own device is theirs to use up.
Limits own_device_limits() {
  constexpr Rate kBoundless{1'000'000'000, 1'000'000'000};
  Limits limits;
  limits.messages = limits.handling_time = limits.bot_time = limits.analysis_time = limits.deals = kBoundless;
  return limits;
}

struct Engine {
  Engine() { service.connect(kPage, "page"); }

  WorkerHost host;
  Service service{host, Reach::Offline, own_device_limits()};
  std::string input;
};

Engine& engine() {
  static Engine instance;
  return instance;
}

}  // namespace

SOSU_EXPORT(buffer) char* sosu_buffer(std::size_t size) {
  engine().input.assign(size, '\0');
  return engine().input.data();
}

SOSU_EXPORT(receive) void sosu_receive() {
  engine().service.receive(kPage, std::move(engine().input));
}

SOSU_EXPORT(restore) void sosu_restore() {
  engine().host.restore(engine().input);
}

SOSU_EXPORT(wake) void sosu_wake() {
  engine().service.wake();
}

SOSU_EXPORT(work) bool sosu_work() {
  return engine().host.work();
}

// What `sosu bench` prints, for the tests to compare, and what `sosu bench --search` times.

SOSU_EXPORT(signature) double sosu_signature() {
  return behaviour_signature().number;
}

SOSU_EXPORT(searches) double sosu_searches() {
  return static_cast<double>(sample_searches());
}

}  // namespace sosu::wasm
