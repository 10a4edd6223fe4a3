#include "wasm/worker_host.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "protocol/json/encode.hpp"
#include "wasm/imports.hpp"

namespace sosu::wasm {

void WorkerHost::restore(std::string_view json) {
  const Json stored = Json::parse(json, nullptr, false);
  const auto text_of = [](const Json& value) { return value.is_string() ? value.get<std::string>() : ""; };
  if (!stored.contains("key") || !stored.contains("head") || !stored.contains("moves")) return;
  Journal journal{text_of(stored["head"])};
  for (const Json& move : stored["moves"]) journal.moves.push_back(text_of(move));
  journals_[text_of(stored["key"])] = std::move(journal);
}

bool WorkerHost::work() {
  if (!callbacks_.empty()) {
    const auto callback = std::move(callbacks_.front());
    callbacks_.pop_front();
    callback();
    return true;
  }
  if (jobs_.empty()) return false;

  auto next = std::find_if(jobs_.begin(), jobs_.end(),
                           [](const WaitingJob& waiting) { return waiting.job.lane == Lane::BotMove; });
  if (next == jobs_.end()) next = jobs_.begin();
  const WaitingJob waiting = std::move(*next);
  jobs_.erase(next);
  // Counted from here: with one client there is no backlog to cut short.
  const Millis deadline = now() + waiting.job.time_limit;
  waiting.job.work({[&] { return *waiting.cancelled || now() >= deadline; },
                    [](const std::function<void()>& posted) { posted(); }});
  return true;
}

Millis WorkerHost::now() const {
  return static_cast<Millis>(host_now());
}

void WorkerHost::wake_at(Millis time) {
  host_wake_at(static_cast<double>(time));
}

void WorkerHost::send(ClientId /*client*/, std::string text) {
  host_send(text.data(), text.size());
}

void WorkerHost::drop(ClientId /*client*/) {
  host_drop();
}

std::string WorkerHost::secret() {
  std::array<std::uint8_t, 64> bytes{};
  host_fill_random(bytes.data(), bytes.size());
  std::string digits;
  for (const std::uint8_t byte : bytes) digits += "0123456789abcdef"[byte % 16];
  return digits;
}

// Here the deal and the token lie in the player's own browser, so cryptography would protect nothing.
std::string WorkerHost::digest(std::string_view token) const {
  return std::string(token);
}

Random WorkerHost::generator(std::string_view secret) const {
  std::uint64_t seed = 0;
  for (const char digit : secret) seed = mix(seed + static_cast<std::uint8_t>(digit));
  return Random(seed);
}

Result<Journal, LoadFailure> WorkerHost::load(const std::string& key) {
  const auto found = journals_.find(key);
  if (found == journals_.end()) return LoadFailure::Missing;
  return found->second;
}

void WorkerHost::save(std::vector<JournalChange> changes, std::function<void(bool saved)> done) {
  for (JournalChange& change : changes) {
    if (change.erase) journals_.erase(change.key);
    Json stored{{"key", change.key}};
    if (change.head || !change.moves.empty()) {
      Journal& journal = journals_[change.key];
      if (change.head) journal.head = *std::move(change.head);
      if (!change.moves.empty()) journal.moves.resize(change.first_move);
      journal.moves.insert(journal.moves.end(), change.moves.begin(), change.moves.end());
      // The whole journal each time. The page replaces a Worker whose table another tab has changed.
      stored["head"] = journal.head;
      stored["moves"] = journal.moves;
    }
    const std::string json = stored.dump();
    host_store(json.data(), json.size());
  }
  // The page stores it before it hears of the move. If it cannot, it says so, and the game goes on.
  callbacks_.emplace_back([done = std::move(done)] { done(true); });
}

CancelJob WorkerHost::run(Job job) {
  auto cancelled = std::make_shared<bool>(false);
  jobs_.push_back({std::move(job), cancelled});
  return [cancelled] { *cancelled = true; };
}

std::shared_ptr<const Bot> WorkerHost::bot(const std::string& level) {
  std::shared_ptr<const Bot>& kept = bots_[level];
  if (!kept) kept = make_bot(level);
  return kept;
}

}  // namespace sosu::wasm
