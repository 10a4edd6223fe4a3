#include "server/store/schema.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "server/log.hpp"
#include "server/start_error.hpp"
#include "server/store/journals.hpp"
#include "server/store/quota.hpp"

namespace sosu::server {
namespace {

/// "SOSU", which tells our files from other programs'.
constexpr int kApplicationId = 0x534f5355;

constexpr const char* kVersion1 = R"(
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

constexpr const char* kVersion2 = R"(
  -- What each journal must hold. It changes with every move, so it stands apart from the large heads.
  CREATE TABLE ledger (
    key TEXT PRIMARY KEY,
    keeping INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    checksum INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX spare_tables ON ledger (keeping, touched) WHERE keeping < 2;
  CREATE INDEX spare_tables_by_payer ON ledger (payer, keeping, touched) WHERE keeping < 2;

  CREATE TABLE copies (
    id TEXT PRIMARY KEY,
    revision TEXT NOT NULL,
    saved INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    checksum TEXT NOT NULL,
    code TEXT UNIQUE,
    code_until INTEGER,
    code_used INTEGER
  ) WITHOUT ROWID;
  CREATE TABLE copy_parts (
    revision TEXT NOT NULL,
    number INTEGER NOT NULL,
    part BLOB NOT NULL,
    PRIMARY KEY (revision, number)
  );
  -- `copy` is NULL once it has been erased.
  CREATE TABLE browsers (
    digest TEXT PRIMARY KEY,
    copy TEXT,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL DEFAULT 200
  ) WITHOUT ROWID;
  CREATE INDEX browsers_by_copy ON browsers (copy);

  CREATE TABLE usage (payer INTEGER PRIMARY KEY, bytes INTEGER NOT NULL);
  CREATE TABLE salt (salt TEXT NOT NULL);
  INSERT INTO salt VALUES (hex(randomblob(16)));
)";

/// Keeps `usage` the sum of a table's `bytes`, whoever changes it.
void charge_for_rows(Sql& sql, std::string_view table) {
  const auto add = [](std::string_view row, char sign) {
    return fmt::format(
        "INSERT INTO usage VALUES ({0}.payer, {1}{0}.bytes), ({2}, {1}{0}.bytes) "
        "ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes;",
        row, sign, kEveryone);
  };
  sql.database().exec(
      fmt::format("CREATE TRIGGER {0}_added AFTER INSERT ON {0} BEGIN {1} END;\n"
                  "CREATE TRIGGER {0}_changed AFTER UPDATE OF payer, bytes ON {0} BEGIN {1} {2} END;\n"
                  "CREATE TRIGGER {0}_removed AFTER DELETE ON {0} BEGIN {2} END;",
                  table, add("new", '+'), add("old", '-')));
}

void migrate_to_version2(Sql& sql) {
  sql.database().exec(kVersion2);
  for (const std::string_view table : {"ledger", "copies", "browsers"}) charge_for_rows(sql, table);
  // Version 1 did not say which games are over, so any that may have been played counts as in progress.
  for (Rows old = sql.ask(R"(SELECT key, touched, lasting,
                               EXISTS (SELECT * FROM moves WHERE moves.key = journals.key) OR
                               iif(json_valid(head), json_extract(head, '$.game') > 1, 1)
                             FROM journals)");
       old.next();) {
    const Keeping table = old.number(3) != 0 ? Keeping::InProgress : Keeping::Unplayed;
    enter_in_ledger(sql, old.text(0), old.number(2) != 0 ? Keeping::Lasting : table, old.number(1));
  }
  sql.database().exec(R"(DROP INDEX journals_by_age;
                         ALTER TABLE journals DROP COLUMN lasting;
                         ALTER TABLE journals DROP COLUMN touched)");
}

/// A new file goes through every migration too, so that there is one schema however it was reached.
void migrate(Sql& sql, int from) {
  SQLite::Transaction transaction(sql.database());
  if (from < 1) sql.database().exec(kVersion1);
  if (from < 2) migrate_to_version2(sql);
  sql.database().exec(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, kSchemaVersion));
  transaction.commit();
}

/// Under another name until it is whole, so that an empty database can only be a damaged one.
void create_database(const std::filesystem::path& file) {
  std::error_code no_log;
  if (std::filesystem::file_size(file.string() + "-wal", no_log) > 0 && !no_log) {
    throw StartError(StartError::Kind::DamagedData, "the file is gone, but its log is there");
  }
  const std::filesystem::path draft = file.string() + ".new";
  std::filesystem::remove(draft);
  ::close(open_private(draft));
  {
    Sql sql(draft, SQLite::OPEN_READWRITE);
    sql.database().exec("PRAGMA journal_mode = MEMORY");
    migrate(sql, 0);
  }
  std::filesystem::rename(draft, file);
  log_info("there was no database, so an empty one was made");
}

/// Looks without writing, so that a file that is not ours to use is left as it is.
int version_of(const std::filesystem::path& file) {
  // SQLite would take this for a new database, and delete its log.
  if (std::filesystem::file_size(file) == 0)
    throw StartError(StartError::Kind::DamagedData, "the file is empty");
  Sql sql(file, SQLite::OPEN_READONLY);
  const auto version = static_cast<int>(sql.number("PRAGMA user_version"));
  if (version > kSchemaVersion) throw StartError(StartError::Kind::NewerData, std::to_string(version));
  if (sql.number("SELECT count(*) FROM sqlite_master") == 0) {
    throw StartError(StartError::Kind::DamagedData, "the file is empty");
  }
  if (version < 1 || sql.number("PRAGMA application_id") != kApplicationId) {
    throw StartError(StartError::Kind::BadData, "the file belongs to another program");
  }
  return version;
}

std::unique_ptr<Sql> open_for_writing(const std::filesystem::path& file) {
  auto sql = std::make_unique<Sql>(file, SQLite::OPEN_READWRITE);
  sql->database().exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY");
  // Moves wait while the log is copied back, and the usual 1,000 pages at a time take longer than they
  // should.
  sql->database().exec("PRAGMA wal_autocheckpoint = 128");
  // What was erased must not linger in free pages, or at the far end of a log that was once long.
  sql->database().exec("PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 1048576");
  return sql;
}

}  // namespace

int open_private(const std::filesystem::path& file) {
  const int descriptor = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  return descriptor;
}

std::unique_ptr<Sql> open_for_serving(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) create_database(file);
  // Names a want of permission, where SQLite would open the file to read only.
  ::close(open_private(file));
  const int version = version_of(file);
  auto sql = open_for_writing(file);
  if (version < kSchemaVersion) {
    migrate(*sql, version);
    log_info(fmt::format("brought the database from version {} to {}", version, kSchemaVersion));
  }
  return sql;
}

std::unique_ptr<Sql> open_beside_server(const std::filesystem::path& file) {
  if (version_of(file) < kSchemaVersion) throw StartError(StartError::Kind::OlderData, "");
  return open_for_writing(file);
}

void touch_every_table(Sql& sql) {
  sql.database().exec("PRAGMA shrink_memory");
  for (Rows tables = sql.ask("SELECT name FROM sqlite_master WHERE type = 'table'"); tables.next();) {
    sql.database().exec(fmt::format("SELECT 1 FROM \"{}\" NOT INDEXED LIMIT 1", tables.text(0)));
  }
}

}  // namespace sosu::server
