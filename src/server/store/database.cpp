#include "server/store/database.hpp"

#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <system_error>
#include <utility>

#include "server/start_error.hpp"
#include "server/store/schema.hpp"

namespace sosu::server {
namespace {

/// While the disk fails, it is tried this often, so that /healthz recovers without waiting for a player.
constexpr std::chrono::milliseconds kDiskRetry{500};

bool may_pass(const SQLite::Exception& error) {
  const int code = error.getErrorCode();
  return code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_CANTOPEN || code == SQLITE_BUSY;
}

}  // namespace

/// Two servers on one folder would each think that they alone held its rooms.
class Database::FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder) : descriptor_(open_private(folder / "sosu.lock")) {
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
    ::close(descriptor_);
    throw StartError(StartError::Kind::DataInUse, "another server is using the folder");
  }
  FolderLock(const FolderLock&) = delete;
  ~FolderLock() { ::close(descriptor_); }

 private:
  int descriptor_;
};

Database::Database(const std::filesystem::path& folder, Post post)
    : file_(folder / kDatabaseName), post_(std::move(post)) {
  open();
  thread_ = std::thread([this] { write_until_finished(); });
}

Database::~Database() {
  finish();
}

bool Database::open() {
  try {
    std::filesystem::create_directories(file_.parent_path());
    if (!lock_) lock_ = std::make_unique<FolderLock>(file_.parent_path());
    writer_ = open_for_serving(file_);
  } catch (const std::system_error& error) {
    if (error.code().value() != ENOSPC && error.code().value() != EDQUOT) {
      throw StartError(StartError::Kind::BadData, error.code().message());
    }
    health_.report(Trouble::CannotOpen, error.code().message());
    return false;
  } catch (const SQLite::Exception& error) {
    if (!may_pass(error)) {
      throw StartError(is_damage(error) ? StartError::Kind::DamagedData : StartError::Kind::BadData,
                       error.what());
    }
    health_.report(Trouble::CannotOpen, error);
    return false;
  }
  struct stat status {};
  stat(file_.c_str(), &status);
  inode_ = status.st_ino;
  open_ = true;
  health_.clear(Trouble::CannotOpen);
  return true;
}

bool Database::file_in_place() {
  struct stat status {};
  if (!open_ || (stat(file_.c_str(), &status) == 0 && status.st_ino == inode_ && status.st_size > 0))
    return true;
  health_.report(Trouble::Damaged, "the file was emptied, removed or replaced while in use");
  return false;
}

bool Database::enqueue(Pending pending) {
  {
    const std::lock_guard lock(mutex_);
    if (finished_) return false;
    queue_.push_back(std::move(pending));
  }
  wanted_.notify_one();
  return true;
}

void Database::write(Write work, std::function<void(bool written)> done) {
  enqueue({.work = std::move(work), .done = std::move(done)});
}

bool Database::write_and_wait(Write work) {
  auto waiter = std::make_shared<std::promise<bool>>();
  std::future<bool> written = waiter->get_future();
  return enqueue({.work = std::move(work), .waiter = std::move(waiter)}) && written.get();
}

void Database::finish() {
  {
    const std::lock_guard lock(mutex_);
    finished_ = true;
  }
  wanted_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Database::write_until_finished() {
  for (bool working = open_;;) {
    std::unique_lock lock(mutex_);
    const auto wanted = [this] { return finished_ || !queue_.empty(); };
    if (working) {
      wanted_.wait(lock, wanted);
    } else {
      wanted_.wait_for(lock, kDiskRetry, wanted);
    }
    if (finished_ && queue_.empty()) return;
    std::vector<Pending> batch = std::exchange(queue_, {});
    lock.unlock();

    working = ready_to_write() && commit(batch);
    for (Pending& pending : batch) {
      pending.written = pending.written && working;
      if (pending.waiter) pending.waiter->set_value(pending.written);
    }
    // Moved, so that what the callbacks hold is released on the thread that they belong to.
    post_([batch = std::move(batch)] {
      for (const Pending& pending : batch) {
        if (pending.done) pending.done(pending.written);
      }
    });
  }
}

bool Database::ready_to_write() {
  try {
    return open_ ? file_in_place() : open();
  } catch (const StartError& error) {
    health_.report(error.kind == StartError::Kind::DamagedData ? Trouble::Damaged : Trouble::CannotWrite,
                   error.kind == StartError::Kind::NewerData ? "it is from a newer Sosu" : error.what());
    return false;
  }
}

bool Database::commit(std::vector<Pending>& batch) {
  Sql& sql = *writer_;
  try {
    // At once, since the host's eraser writes too.
    SQLite::Transaction transaction(sql.database(), SQLite::TransactionBehavior::IMMEDIATE);
    const int changes_before = sql.database().getTotalChanges();
    for (Pending& pending : batch) {
      sql.run("SAVEPOINT one");
      pending.written = pending.work(sql);
      if (!pending.written) sql.run("ROLLBACK TO one");
      sql.run("RELEASE one");
    }
    // Only a commit that writes a page shows that the disk works.
    if (sql.database().getTotalChanges() == changes_before && health_.trouble()) {
      sql.database().exec("PRAGMA user_version = " + std::to_string(kSchemaVersion));
    }
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    health_.report(Trouble::CannotWrite, error);
    // Lets the log be written from its start again, which may be all that a full disk still has room for.
    sql.database().tryExec("PRAGMA wal_checkpoint(PASSIVE)");
    return false;
  }
  health_.clear(Trouble::CannotWrite);
  ++commits_;
  return true;
}

DatabaseReader::DatabaseReader(Database& database) : database_(database) {}

DatabaseReader::~DatabaseReader() = default;

bool DatabaseReader::read(const std::function<void(Sql&)>& work) {
  // SQLite would take an emptied file for a new database, and delete its log.
  if (!database_.is_open() || !database_.file_in_place()) return false;
  try {
    if (!sql_) sql_ = std::make_unique<Sql>(database_.file(), SQLite::OPEN_READONLY);
    const SQLite::Transaction snapshot(sql_->database());
    work(*sql_);
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() != SQLITE_INTERRUPT) database_.health().report(Trouble::CannotRead, error);
    return false;
  }
  database_.health().clear(Trouble::CannotRead);
  return true;
}

}  // namespace sosu::server
