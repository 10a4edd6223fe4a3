// The tables' journals in SQLite. One thread writes, and whatever arrives while it waits for the disk goes
// into the next transaction together, so a busy server needs no more syncs than the disk can give.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "service/host.hpp"

namespace sosu::server {

inline constexpr int kSchemaVersion = 1;
inline constexpr std::string_view kDatabaseName = "sosu.db";

class Database {
 public:
  using Post = std::function<void(std::function<void()>)>;

  /// Makes the folder and the file if need be, or throws StartError. Saves report back through `post`.
  Database(const std::filesystem::path& folder, Post post);
  ~Database();

  // Reads see every save that has reported, and never wait for the writer.
  Result<Journal, LoadFailure> load(const std::string& key);
  /// Up to `most` journals that are not lasting, and were last written before this Unix time.
  std::vector<std::string> idle_since(std::int64_t time, int most);

  void save(std::vector<JournalChange> changes, std::function<void(bool saved)> done);
  /// Waits for every save so far. Later ones are never made, and never report.
  void finish();

  std::uint64_t commits() const { return commits_; }

 private:
  class FolderLock;
  class Reader;
  class Writer;

  struct Save {
    std::vector<JournalChange> changes;
    std::function<void(bool)> done;
  };

  void write_until_finished();
  bool commit(std::span<const Save> saves);

  Post post_;
  std::unique_ptr<FolderLock> lock_;
  std::unique_ptr<Writer> writer_;
  std::unique_ptr<Reader> reader_;

  std::mutex mutex_;
  std::condition_variable wanted_;
  std::vector<Save> queue_;
  bool finished_ = false;
  bool failing_ = false;
  std::atomic<std::uint64_t> commits_ = 0;
  std::thread thread_;
};

}  // namespace sosu::server
