#include "server/database.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <ctime>
#include <system_error>

#include "server/log.hpp"
#include "server/start_error.hpp"

namespace sosu::server {
namespace {

/// "SOSU", which tells our files from other programs'.
constexpr int kApplicationId = 0x534f5355;
constexpr int kBusyMilliseconds = 2000;

constexpr const char* kSchema = R"(
  CREATE TABLE journals (
    key TEXT PRIMARY KEY,
    head TEXT NOT NULL,
    lasting INTEGER NOT NULL,
    touched INTEGER NOT NULL
  );
  CREATE INDEX journals_by_age ON journals (touched) WHERE NOT lasting;
  CREATE TABLE moves (
    key TEXT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (key, number)
  ) WITHOUT ROWID;
)";

/// Looks without writing, so that a file that is not ours to use is left as it is. True if it has no schema
/// yet.
bool check_version(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) return true;
  SQLite::Database database(file.string(), SQLite::OPEN_READONLY, kBusyMilliseconds);
  const int version = database.execAndGet("PRAGMA user_version").getInt();
  if (version > kSchemaVersion) throw StartError(StartError::Kind::NewerData, std::to_string(version));
  if (database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0) return true;
  if (version < 1 || database.execAndGet("PRAGMA application_id").getInt() != kApplicationId) {
    throw StartError(StartError::Kind::BadData, "the file belongs to another program");
  }
  return false;
}

/// The file holds the seeds of games in progress, so only its owner may read it.
int open_private(const std::filesystem::path& file) {
  const int descriptor = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  return descriptor;
}

SQLite::Database open_for_writing(const std::filesystem::path& file) {
  const bool empty = check_version(file);
  if (empty) ::close(open_private(file));
  SQLite::Database database(file.string(), SQLite::OPEN_READWRITE, kBusyMilliseconds);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  // Moves wait while the log is copied back, and the usual 1,000 pages at a time take longer than they
  // should.
  database.exec("PRAGMA wal_autocheckpoint = 128");
  if (empty) {
    SQLite::Transaction transaction(database);
    database.exec(kSchema);
    database.exec("PRAGMA application_id = " + std::to_string(kApplicationId));
    database.exec("PRAGMA user_version = " + std::to_string(kSchemaVersion));
    transaction.commit();
  }
  return database;
}

/// One use of a prepared statement. Resets it afterwards, since one left part-way keeps its snapshot open.
class Use {
 public:
  template <class... Values>
  explicit Use(SQLite::Statement& statement, const Values&... values) : statement_(statement) {
    int index = 0;
    (statement.bind(++index, values), ...);
  }
  Use(const Use&) = delete;
  ~Use() { statement_.tryReset(); }

  bool step() { return statement_.executeStep(); }
  std::string text() const { return statement_.getColumn(0).getString(); }

 private:
  SQLite::Statement& statement_;
};

}  // namespace

/// Two servers on one folder would each think that they alone held its rooms.
class Database::FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder) : descriptor_(open_private(folder / "sosu.lock")) {
    if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
    ::close(descriptor_);
    throw StartError(StartError::Kind::DataInUse, folder.string());
  }
  FolderLock(const FolderLock&) = delete;
  ~FolderLock() { ::close(descriptor_); }

 private:
  int descriptor_;
};

class Database::Reader {
 public:
  explicit Reader(const std::filesystem::path& file)
      : database_(file.string(), SQLite::OPEN_READONLY, kBusyMilliseconds) {}

  Result<Journal, LoadFailure> load(const std::string& key) {
    Use head(head_, key);
    if (!head.step()) return LoadFailure::Missing;
    Journal journal{.head = head.text()};
    for (Use moves(moves_, key); moves.step();) journal.moves.push_back(moves.text());
    return journal;
  }

  std::vector<std::string> idle_since(std::int64_t time, int most) {
    std::vector<std::string> keys;
    for (Use idle(idle_, time, most); idle.step();) keys.push_back(idle.text());
    return keys;
  }

 private:
  SQLite::Database database_;
  SQLite::Statement head_{database_, "SELECT head FROM journals WHERE key = ?"};
  SQLite::Statement moves_{database_, "SELECT move FROM moves WHERE key = ? ORDER BY number"};
  SQLite::Statement idle_{database_, "SELECT key FROM journals WHERE NOT lasting AND touched < ? LIMIT ?"};
};

class Database::Writer {
 public:
  explicit Writer(const std::filesystem::path& file) : database_(open_for_writing(file)) {}

  void commit(std::span<const Save> saves) {
    const std::int64_t now = std::time(nullptr);
    SQLite::Transaction transaction(database_);
    for (const Save& save : saves) {
      for (const JournalChange& change : save.changes) apply(change, now);
    }
    transaction.commit();
  }

  /// Lets the log be written from its start again, which may be all that a full disk still has room for.
  void reuse_log() { database_.tryExec("PRAGMA wal_checkpoint(PASSIVE)"); }

 private:
  void apply(const JournalChange& change, std::int64_t now) {
    if (change.erase) {
      Use(erase_moves_, change.key).step();
      Use(erase_head_, change.key).step();
    }
    if (change.head) {
      Use(put_head_, change.key, *change.head, change.lasting ? 1 : 0, now).step();
    } else {
      Use(touch_, change.key, now).step();
    }
    auto number = static_cast<std::int64_t>(change.first_move);
    for (const std::string& move : change.moves) Use(put_move_, change.key, number++, move).step();
  }

  SQLite::Database database_;
  SQLite::Statement erase_moves_{database_, "DELETE FROM moves WHERE key = ?"};
  SQLite::Statement erase_head_{database_, "DELETE FROM journals WHERE key = ?"};
  SQLite::Statement put_head_{database_, "INSERT OR REPLACE INTO journals VALUES (?, ?, ?, ?)"};
  // To the nearest hour is close enough for expiry, and spares most moves a second page.
  SQLite::Statement touch_{database_,
                           "UPDATE journals SET touched = ?2 WHERE key = ?1 AND touched < ?2 - 3600"};
  SQLite::Statement put_move_{database_, "INSERT OR REPLACE INTO moves VALUES (?, ?, ?)"};
};

Database::Database(const std::filesystem::path& folder, Post post) : post_(std::move(post)) {
  try {
    std::filesystem::create_directories(folder);
    lock_ = std::make_unique<FolderLock>(folder);
    writer_ = std::make_unique<Writer>(folder / kDatabaseName);
    reader_ = std::make_unique<Reader>(folder / kDatabaseName);
  } catch (const std::system_error& error) {
    throw StartError(StartError::Kind::BadData, error.code().message());
  } catch (const SQLite::Exception& error) {
    throw StartError(StartError::Kind::BadData, error.what());
  }
  thread_ = std::thread([this] { write_until_finished(); });
}

Database::~Database() {
  finish();
}

Result<Journal, LoadFailure> Database::load(const std::string& key) {
  try {
    return reader_->load(key);
  } catch (const SQLite::Exception& error) {
    log_error(std::string("cannot read the database: ") + error.what());
    return LoadFailure::Unreadable;
  }
}

std::vector<std::string> Database::idle_since(std::int64_t time, int most) {
  try {
    return reader_->idle_since(time, most);
  } catch (const SQLite::Exception& error) {
    log_error(std::string("cannot read the database: ") + error.what());
    return {};
  }
}

void Database::save(std::vector<JournalChange> changes, std::function<void(bool saved)> done) {
  {
    const std::lock_guard lock(mutex_);
    if (finished_) return;
    queue_.push_back({std::move(changes), std::move(done)});
  }
  wanted_.notify_one();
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
  for (;;) {
    std::unique_lock lock(mutex_);
    wanted_.wait(lock, [this] { return finished_ || !queue_.empty(); });
    if (queue_.empty()) return;
    std::vector<Save> saves = std::exchange(queue_, {});
    lock.unlock();

    const bool saved = commit(saves);
    // Moved, so that what the callbacks hold is released on the thread that they belong to.
    post_([saved, saves = std::move(saves)] {
      for (const Save& save : saves) save.done(saved);
    });
  }
}

bool Database::commit(std::span<const Save> saves) {
  try {
    writer_->commit(saves);
  } catch (const SQLite::Exception& error) {
    if (!std::exchange(failing_, true)) {
      log_error(std::string("cannot write to the database, so moves are refused: ") + error.what());
    }
    writer_->reuse_log();
    return false;
  }
  if (std::exchange(failing_, false)) log_info("writing to the database again");
  ++commits_;
  return true;
}

}  // namespace sosu::server
