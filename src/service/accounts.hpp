// How much of each limit an address has used.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "service/alarms.hpp"
#include "service/limits.hpp"

namespace sosu {

/// A token bucket that may go into debt, since the cost of work is known only afterwards.
class Allowance {
 public:
  explicit Allowance(Rate rate) : rate_(rate) {}

  /// How long until anything more may be spent.
  Millis wait(Millis now) const;
  void spend(std::int64_t amount, Millis now);
  bool unused(Millis now) const { return debt(now) == 0; }

 private:
  std::int64_t debt(Millis now) const;

  Rate rate_;
  /// Scaled by the milliseconds in a minute, so that it shrinks by a whole number each millisecond.
  std::int64_t debt_ = 0;
  Millis as_of_ = 0;
};

struct Account {
  std::string address;
  Allowance handling_time;
  Allowance bot_time;
  Allowance analysis_time;
  Allowance deals;
  Allowance wrong_codes;
  /// Under way.
  std::size_t queries = 0;
  std::size_t bot_games = 0;
  std::size_t exports = 0;
};

/// An account outlives its connections until it owes nothing, so that reconnecting clears no debt.
class Accounts {
 public:
  Accounts(Host& host, Alarms& alarms, const Limits& limits) : host_(host), limits_(limits), sweep_(alarms) {}

  std::shared_ptr<Account> of(const std::string& address);

 private:
  void forget_settled();

  Host& host_;
  const Limits& limits_;
  Alarm sweep_;
  std::unordered_map<std::string, std::shared_ptr<Account>> accounts_;
};

}  // namespace sosu
