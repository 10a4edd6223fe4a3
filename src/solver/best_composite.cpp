#include "solver/best_composite.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "solver/cryptarithm/large_prime.hpp"
#include "support/budget_share.hpp"

namespace sosu {
namespace {

/// Goes in rounds. Each takes up the small parts of one more card, and gives four times the work to those
/// that an earlier round left open. Once there are neither, the result is proved.
class CryptarithmRounds {
 public:
  CryptarithmRounds(const CompositeQuery& query, Budget& budget, const CompositeWatch& watch)
      : goal_(query), budget_(budget), watch_(watch) {}

  Finding run() {
    const PlaySize size = goal_.query.size;
    const int most = std::min(size.laid.most, goal_.query.hand.size()) - std::max(size.number.least, 1);
    if (goal_.shortest > goal_.longest || size.laid.least > goal_.query.hand.size()) return {};
    SmallParts parts(goal_, budget_);
    for (int cards = 1; going() && (cards <= most || !open_.empty()); ++cards) {
      for (const Task& task : std::exchange(open_, {})) {
        if (going()) queue({task.part, std::min(4 * task.cap, kMostCap)});
      }
      if (cards <= most && going()) {
        parts.for_each(cards, [&](const SmallPart& part) {
          queue({part, kFirstCap});
          return going();
        });
      }
      flush();
    }
    return {search_status(best_.has_value(), going() && !dropped_ && !parts.overflowed()), best_};
  }

 private:
  static constexpr std::uint64_t kFirstCap = 4096;
  static constexpr std::uint64_t kMostCap = std::uint64_t{1} << 40;
  static constexpr std::size_t kMostOpen = 200'000;
  static constexpr std::size_t kLargestBatch = 2048;

  struct Task {
    SmallPart part;
    std::uint64_t cap;
  };

  bool going() const { return !budget_.exhausted() && !(watch_.first_only && best_); }

  void queue(const Task& task) {
    batch_.push_back(task);
    if (batch_.size() >= batch_size_) flush();
  }

  /// A whole batch aims at the goal as it stood at its start, which is why threads change nothing.
  void flush() {
    const CompositeGoal goal = goal_;
    const std::uint64_t left = budget_.left();
    const OrderedWork work = [&](std::size_t piece) {
      const Task& task = batch_[piece];
      return
          [this, &task, done = complete_part(task.part, goal, std::min(task.cap, left), watch_.first_only)] {
            return take(task, done);
          };
    };
    batch_size_ = std::min(2 * batch_size_, kLargestBatch);
    if (!going()) batch_.clear();
    if (watch_.spread && batch_.size() > 1) {
      watch_.spread(batch_.size(), work);
    } else {
      for (std::size_t piece = 0; piece < batch_.size() && work(piece)();) ++piece;
    }
    batch_.clear();
  }

  bool take(const Task& task, const Completion& done) {
    if (done.play && goal_.query.range.contains(value_of(done.play->number))) {
      best_ = done.play;
      goal_.beat(value_of(best_->number));
      if (watch_.on_better) watch_.on_better(*best_);
    }
    if (!done.closed) {
      const bool room = open_.size() < kMostOpen && task.cap < kMostCap;
      if (room) open_.push_back(task);
      dropped_ = dropped_ || !room;
    }
    budget_.spend(done.work);
    return going();
  }

  CompositeGoal goal_;
  Budget& budget_;
  const CompositeWatch& watch_;
  std::optional<Play> best_;
  std::vector<Task> batch_;
  /// Small at first, when nearly every part improves on the last.
  std::size_t batch_size_ = 1;
  std::vector<Task> open_;
  bool dropped_ = false;
};

/// Several searches in turn, each of which has only to beat the ones before.
class CompositeRelay {
 public:
  CompositeRelay(const CompositeQuery& query, Budget& budget, const CompositeWatch& watch)
      : query_(query), budget_(budget), watch_(watch) {}

  void factor_in_order(std::uint64_t work) {
    leg(work, [&](Budget& share) {
      Finding finding = find_composite(query_, share);
      if (finding.play && watch_.on_better) watch_.on_better(*finding.play);
      return finding;
    });
  }

  void solve_cryptarithms(std::uint64_t work) {
    leg(work, [&](Budget& share) { return best_by_cryptarithms(query_, share, watch_); });
  }

  Finding result() const { return {search_status(best_.has_value(), proved_), best_}; }

 private:
  void leg(std::uint64_t work, const std::function<Finding(Budget&)>& search) {
    if (proved_ || budget_.exhausted() || (watch_.first_only && best_)) return;
    BudgetShare share(budget_, work);
    const Finding finding = search(share);
    proved_ = finding.status != SearchStatus::Unknown;
    if (!finding.play) return;
    best_ = finding.play;
    query_.range.keep_before(value_of(best_->number), query_.order);
  }

  CompositeQuery query_;
  Budget& budget_;
  const CompositeWatch& watch_;
  std::optional<Play> best_;
  bool proved_ = false;
};

}  // namespace

Finding best_by_cryptarithms(const CompositeQuery& query, Budget& budget, const CompositeWatch& watch) {
  return CryptarithmRounds(query, budget, watch).run();
}

Finding best_composite(const CompositeQuery& query, Budget& budget, const CompositeWatch& watch) {
  CompositeRelay relay(query, budget, watch);
  if (query.hand.size() <= kAlwaysCompleteCards) {
    relay.factor_in_order(budget.left());
  } else if (query.size.laid.least >= query.hand.size()) {
    relay.solve_cryptarithms(budget.left());
  } else {
    // With cards to spare, composites are plenty, and factoring the best numbers in order may soon prove one
    // best. Or it may find none, and nothing tells beforehand, so the two take ever longer turns.
    // Factoring goes second, since one hard number can outlast a small budget.
    constexpr std::uint64_t kFirstTurn = 4000;
    for (std::uint64_t turn = kFirstTurn; turn < budget.left() / 8; turn *= 8) {
      relay.solve_cryptarithms(turn);
      relay.factor_in_order(turn);
    }
    relay.solve_cryptarithms(budget.left() / 2);
    relay.factor_in_order(budget.left());
  }
  return relay.result();
}

}  // namespace sosu
