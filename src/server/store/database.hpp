// The SQLite database. One thread writes, and whatever arrives while it waits for the disk goes into the next
// transaction together, so a busy server needs no more syncs than the disk can give.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "server/store/health.hpp"

namespace sosu::server {

class Sql;

class Database {
 public:
  using Post = std::function<void(std::function<void()>)>;
  /// Undone if it returns false.
  using Write = std::function<bool(Sql&)>;

  /// Makes the folder and the file if need be, or throws StartError. A full disk is no reason to: reads and
  /// writes then fail until there is room.
  Database(const std::filesystem::path& folder, Post post);
  ~Database();

  /// Reports through `post`, once the write would survive a crash or has failed.
  void write(Write work, std::function<void(bool written)> done);
  bool write_and_wait(Write work);
  /// Waits for every write so far. Later ones are never made, and never report.
  void finish();

  bool is_open() const { return open_; }
  const std::filesystem::path& file() const { return file_; }
  /// False, with a report, if the file was emptied, removed or replaced under the server.
  bool file_in_place();
  Health& health() { return health_; }
  std::uint64_t commits() const { return commits_; }

 private:
  class FolderLock;

  struct Pending {
    Write work;
    /// One or the other.
    std::function<void(bool)> done;
    std::shared_ptr<std::promise<bool>> waiter;
    bool written = false;
  };

  /// False if the disk may allow it later. Throws StartError otherwise.
  bool open();
  bool enqueue(Pending pending);
  void write_until_finished();
  bool ready_to_write();
  bool commit(std::vector<Pending>& batch);

  const std::filesystem::path file_;
  Post post_;
  Health health_;
  std::unique_ptr<FolderLock> lock_;
  std::unique_ptr<Sql> writer_;
  ino_t inode_ = 0;
  std::atomic<bool> open_ = false;

  std::mutex mutex_;
  std::condition_variable wanted_;
  std::vector<Pending> queue_;
  bool finished_ = false;
  std::atomic<std::uint64_t> commits_ = 0;
  std::thread thread_;
};

/// One thread's connection. It sees every write that has reported, and never waits for the writer.
class DatabaseReader {
 public:
  explicit DatabaseReader(Database& database);
  ~DatabaseReader();

  /// All from one snapshot. False, with a report, if the database cannot be read.
  bool read(const std::function<void(Sql&)>& work);

 private:
  Database& database_;
  std::unique_ptr<Sql> sql_;
};

}  // namespace sosu::server
