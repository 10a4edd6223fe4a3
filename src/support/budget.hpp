// The limit on a search. Work is counted in units rather than seconds so that results repeat.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

namespace sosu {

/// Asked now and then whether to stop early: the way a host cancels a search or gives it a deadline.
using StopCheck = std::function<bool()>;

class Budget {
 public:
  static constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

  explicit Budget(std::uint64_t work = kUnlimited, StopCheck stop = {})
      : limit_(work), stop_(std::move(stop)) {}

  /// Counts work. False from the moment that the budget is used up or the host says stop.
  bool spend(std::uint64_t work = 1) {
    used_ += work;
    if (used_ > limit_) exhausted_ = true;
    if (stop_ && used_ >= next_check_) {
      next_check_ = used_ + kCheckInterval;
      if (stop_()) exhausted_ = true;
    }
    return !exhausted_;
  }

  bool exhausted() const { return exhausted_; }
  std::uint64_t used() const { return used_; }
  std::uint64_t left() const { return exhausted_ ? 0 : limit_ - used_; }

 private:
  static constexpr std::uint64_t kCheckInterval = 1024;

  std::uint64_t limit_;
  StopCheck stop_;
  std::uint64_t used_ = 0;
  std::uint64_t next_check_ = 0;
  bool exhausted_ = false;
};

}  // namespace sosu
