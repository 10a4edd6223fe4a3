// A Host in memory, whose clock, disk and workers move only when they are told to. The fuzzer uses it too.
#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "service/service.hpp"

namespace sosu::test {

/// Draws, then plays its lowest card that is legal alone, or passes. Knows nothing, so it is ready at once.
class PlainBot : public Bot {
 public:
  Action choose(const SeatView& view, std::span<const Event> /*history*/, std::uint64_t /*seed*/,
                const StopCheck& /*stop*/) const override {
    Cards cards = view.hand.cards();
    if (view.to_discard > 0) return Discard{Cards(cards.begin(), cards.begin() + view.to_discard)};
    for (const Card card : cards) {
      const Play play{{Face::of(card)}};
      if (judge(play, view.field, view.rules, view.hand).legal()) return play;
    }
    return view.can_draw && view.field.empty() ? Action(Draw{}) : Pass{};
  }
};

class FakeHost : public Host {
 public:
  explicit FakeHost(Reach reach = Reach::Online, const Limits& limits = {}, MakeExtension extend = nullptr)
      : reach_(reach), limits_(limits), extend_(std::move(extend)) {
    crash_and_restart();
  }

  Service& service() { return *service_; }

  /// Loses everything that is not in the store.
  void crash_and_restart() {
    saves_.clear();
    jobs_.clear();
    wake_time_.reset();
    service_.reset();
    service_ = std::make_unique<Service>(*this, reach_, limits_, extend_);
  }

  /// Finishes saves and jobs, other than those held, and rings what is due.
  void settle() {
    for (;;) {
      if (!saves_.empty() && !hold_saves && saves_allowed != 0) {
        if (saves_allowed) --*saves_allowed;
        finish_save();
      } else if (run_a_job()) {
        continue;
      } else if (wake_time_ && *wake_time_ <= now_) {
        wake_time_.reset();
        service_->wake();
      } else {
        return;
      }
    }
  }

  void advance(Millis time) {
    const Millis end = now_ + time;
    for (settle(); wake_time_ && *wake_time_ <= end; settle()) now_ = *wake_time_;
    now_ = std::max(now_, end);
  }

  Millis now() const override { return in_job_ ? now_ += job_time : now_; }
  void wake_at(Millis time) override { wake_time_ = time; }
  void send(ClientId client, std::string text) override {
    now_ += sending_time;
    sent[client].push_back(std::move(text));
  }
  void drop(ClientId client) override { dropped.insert(client); }

  std::string secret() override { return std::to_string(secrets.next()); }
  std::string digest(std::string_view token) const override { return std::to_string(hash(token)); }
  Random generator(std::string_view secret) const override { return Random(hash(secret)); }

  Result<Journal, LoadFailure> load(const std::string& key) override {
    const auto found = store.find(key);
    if (found == store.end()) return LoadFailure::Missing;
    return found->second;
  }
  void report_damage(const std::string& key) override { damaged.insert(key); }
  bool has_room(const std::string& address) override { return !over_quota.contains(address); }
  void save(std::vector<JournalChange> changes, std::function<void(bool)> done) override {
    saves_.emplace_back(std::move(changes), std::move(done));
  }

  CancelJob run(Job job) override {
    auto cancelled = std::make_shared<bool>(false);
    time_limits.push_back(job.time_limit);
    jobs_.emplace_back(std::move(job), cancelled);
    return [cancelled] { *cancelled = true; };
  }
  std::shared_ptr<const Bot> bot(const std::string& level) override {
    now_ += thinking_time;
    return real_bots ? make_bot(level) : std::make_shared<PlainBot>();
  }

  std::map<ClientId, std::vector<std::string>> sent;
  std::set<ClientId> dropped;
  std::map<std::string, Journal> store;
  std::set<std::string> lasting;
  std::map<std::string, Keeping> keeping;
  std::map<std::string, std::string> payers;
  std::set<std::string> damaged;
  std::vector<Millis> time_limits;
  Random secrets{1};

  bool hold_saves = false;
  /// If set, saves are held after this many more.
  std::optional<int> saves_allowed;
  bool disk_full = false;
  std::set<std::string> over_quota;
  std::set<Lane> held_lanes;
  /// How far the clock moves each time that a job uses a bot.
  Millis thinking_time = 0;
  /// The same, for each message sent.
  Millis sending_time = 0;
  /// The same, each time that a job reads the clock.
  Millis job_time = 0;
  bool jobs_time_out = false;
  bool real_bots = false;

 private:
  static std::uint64_t hash(std::string_view text) {
    std::uint64_t value = 0;
    for (const char c : text) value = mix(value + static_cast<unsigned char>(c));
    return value;
  }

  void finish_save() {
    const auto [changes, done] = std::move(saves_.front());
    saves_.pop_front();
    if (disk_full) return done(false);
    for (const JournalChange& change : changes) {
      if (change.erase) store.erase(change.key);
      if (!store.contains(change.key)) payers[change.key] = change.payer;
      if (change.head) store[change.key].head = *change.head;
      keeping[change.key] = change.keeping;
      if (change.keeping == Keeping::Lasting) lasting.insert(change.key);
      if (change.moves.empty()) continue;
      std::vector<std::string>& moves = store.at(change.key).moves;
      assert(moves.size() == change.first_move);
      moves.insert(moves.end(), change.moves.begin(), change.moves.end());
    }
    done(true);
  }

  bool run_a_job() {
    const auto next = std::find_if(jobs_.begin(), jobs_.end(),
                                   [this](const auto& job) { return !held_lanes.contains(job.first.lane); });
    if (next == jobs_.end()) return false;
    const auto [job, cancelled] = std::move(*next);
    jobs_.erase(next);
    std::vector<std::function<void()>> posted;

    in_job_ = true;
    job.work({.stop = [this, flag = cancelled] { return *flag || jobs_time_out; },
              .post = [&](auto task) { posted.push_back(task); }});
    in_job_ = false;
    for (const auto& task : posted) task();
    return true;
  }

  Reach reach_;
  Limits limits_;
  MakeExtension extend_;
  bool in_job_ = false;
  mutable Millis now_ = 1'000'000;
  std::optional<Millis> wake_time_;
  std::unique_ptr<Service> service_;
  // Below the Service, so that the rooms that these keep alive go first.
  std::deque<std::pair<std::vector<JournalChange>, std::function<void(bool)>>> saves_;
  std::deque<std::pair<Job, std::shared_ptr<bool>>> jobs_;
};

}  // namespace sosu::test
