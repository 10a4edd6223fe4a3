// Any number of timers, on the one wake-up that a Host provides.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "service/host.hpp"

namespace sosu {

class Alarms {
 public:
  explicit Alarms(Host& host) : host_(host) {}

  /// Calls those that are due.
  void ring();

 private:
  friend class Alarm;
  /// The time, and the order of setting.
  using Key = std::pair<Millis, std::uint64_t>;

  void ask_host();

  Host& host_;
  std::map<Key, std::function<void()>> set_;
  std::uint64_t serial_ = 0;
  std::optional<Millis> asked_for_;
};

/// One timer, cancelled when it is destroyed.
class Alarm {
 public:
  explicit Alarm(Alarms& alarms) : alarms_(alarms) {}
  Alarm(Alarm&& other) noexcept : alarms_(other.alarms_), key_(std::exchange(other.key_, std::nullopt)) {}
  ~Alarm() { cancel(); }

  /// Replaces what was set before.
  void set(Millis time, std::function<void()> ring);
  void cancel();

 private:
  Alarms& alarms_;
  std::optional<Alarms::Key> key_;
};

}  // namespace sosu
