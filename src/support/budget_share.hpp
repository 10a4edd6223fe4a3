// A part of a budget, for one of several searches. It ends when its own work or the whole budget does.
#pragma once

#include <algorithm>
#include <utility>

#include "support/budget.hpp"

namespace sosu {

class BudgetShare : public Budget {
 public:
  /// Each unit of the share costs the whole `price` units.
  BudgetShare(Budget& whole, std::uint64_t work, std::uint64_t price = 1)
      : Budget(std::min(work, whole.left() / price), [this] { return !settle(); }),
        whole_(whole),
        price_(price) {}
  ~BudgetShare() { settle(); }
  BudgetShare(const BudgetShare&) = delete;
  BudgetShare& operator=(const BudgetShare&) = delete;

 private:
  bool settle() { return whole_.spend(price_ * (used() - std::exchange(settled_, used()))); }

  Budget& whole_;
  std::uint64_t price_;
  std::uint64_t settled_ = 0;
};

}  // namespace sosu
