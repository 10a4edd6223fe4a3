#include "service/accounts.hpp"

#include <algorithm>

namespace sosu {
namespace {

constexpr Millis kMinute = 60 * kSecond;

}  // namespace

std::int64_t Allowance::debt(Millis now) const {
  if (debt_ == 0) return 0;
  return std::max<std::int64_t>(0, debt_ - (now - as_of_) * rate_.per_minute);
}

Millis Allowance::wait(Millis now) const {
  const std::int64_t excess = debt(now) - (rate_.burst - 1) * kMinute;
  return excess <= 0 ? 0 : (excess + rate_.per_minute - 1) / rate_.per_minute;
}

void Allowance::spend(std::int64_t amount, Millis now) {
  debt_ = debt(now) + amount * kMinute;
  as_of_ = now;
}

std::shared_ptr<Account> Accounts::of(const std::string& address) {
  if (accounts_.empty()) sweep_.set(host_.now() + kMinute, [this] { forget_settled(); });
  std::shared_ptr<Account>& account = accounts_[address];
  if (!account) {
    account = std::make_shared<Account>(Account{.address = address,
                                                .handling_time = Allowance(limits_.handling_time),
                                                .bot_time = Allowance(limits_.bot_time),
                                                .analysis_time = Allowance(limits_.analysis_time),
                                                .deals = Allowance(limits_.deals),
                                                .wrong_codes = Allowance(limits_.wrong_codes)});
  }
  return account;
}

void Accounts::forget_settled() {
  const Millis now = host_.now();
  std::erase_if(accounts_, [now](const auto& entry) {
    const Account& account = *entry.second;
    return entry.second.use_count() == 1 && account.handling_time.unused(now) &&
           account.bot_time.unused(now) && account.analysis_time.unused(now) && account.deals.unused(now) &&
           account.wrong_codes.unused(now);
  });
  if (!accounts_.empty()) sweep_.set(now + kMinute, [this] { forget_settled(); });
}

}  // namespace sosu
