// The Service's Host inside a Web Worker: one thread, one client, and storage that belongs to the page.
#pragma once

#include <deque>
#include <map>

#include "service/host.hpp"

namespace sosu::wasm {

class WorkerHost final : public Host {
 public:
  /// Takes in a journal that the page has stored, ahead of the `resume` that will ask for it.
  void restore(std::string_view json);
  /// Makes one waiting callback, or else runs one job. False if there was nothing to do.
  /// The Worker reads its messages between calls, so a job can be cancelled only until it starts.
  bool work();

  Millis now() const override;
  void wake_at(Millis time) override;
  void send(ClientId client, std::string text) override;
  void drop(ClientId client) override;
  std::string secret() override;
  std::string digest(std::string_view token) const override;
  Random generator(std::string_view secret) const override;
  Result<Journal, LoadFailure> load(const std::string& key) override;
  void save(std::vector<JournalChange> changes, std::function<void(bool saved)> done) override;
  CancelJob run(Job job) override;
  std::shared_ptr<const Bot> bot(const std::string& level) override;

 private:
  struct WaitingJob {
    Job job;
    std::shared_ptr<bool> cancelled;
  };

  std::map<std::string, Journal> journals_;
  std::map<std::string, std::shared_ptr<const Bot>> bots_;
  std::deque<std::function<void()>> callbacks_;
  std::deque<WaitingJob> jobs_;
};

}  // namespace sosu::wasm
