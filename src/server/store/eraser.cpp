#include "server/store/eraser.hpp"

#include <SQLiteCpp/Transaction.h>

#include <system_error>
#include <vector>

#include "notation/plain_text.hpp"
#include "server/secrets.hpp"
#include "server/start_error.hpp"
#include "server/store/copy_rows.hpp"
#include "server/store/health.hpp"
#include "server/store/journals.hpp"
#include "server/store/schema.hpp"
#include "service/keys.hpp"

namespace sosu::server {
namespace {

/// The server's moves wait meanwhile.
constexpr int kLogClearingMilliseconds = 200;

/// The last part of a link, spelled as it is stored.
std::string key_named(std::string_view name) {
  const std::string text = fold_width(name);
  std::string_view last = trim(text);
  last = last.substr(last.rfind('/') + 1);
  last = last.substr(0, last.find('?'));
  if (auto event = read_event_code(last)) return *std::move(event);
  return read_room_code(last).value_or(read_replay_id(last).value_or(std::string(last)));
}

/// With the journals under `key/`, such as a room's list of its games.
bool erase_with_parts(Sql& sql, const std::string& key) {
  std::vector<std::string> keys{key};
  for (Rows parts = sql.ask("SELECT key FROM ledger WHERE key BETWEEN ?1 || '/' AND ?1 || '/~'", key);
       parts.next();) {
    keys.push_back(parts.text(0));
  }
  bool found = false;
  for (const std::string& each : keys) found = erase_journal(sql, each) || found;
  return found;
}

Erased erase_key(Sql& sql, const std::string& key) {
  const bool lasting =
      sql.number("SELECT keeping FROM ledger WHERE key = ?", key) == static_cast<int>(Keeping::Lasting);
  if (erase_with_parts(sql, key)) {
    if (read_event_code(key)) return Erased::Event;
    return lasting ? Erased::Replay : Erased::Table;
  }
  auto copy = find_copy(sql, key);
  // A code that has run out will do, since a player's message may be read days later.
  if (!copy) copy = find_copy_by_code(sql, digest_of(key), 0);
  if (copy) sql.run("DELETE FROM copy_parts WHERE revision = ?", copy->revision);
  return erase_copy_row(sql, copy ? copy->id : key) ? Erased::Copy : Erased::Nothing;
}

}  // namespace

Erased erase_stored(const std::filesystem::path& folder, std::string_view name) {
  try {
    const auto sql = open_beside_server(folder / kDatabaseName);
    SQLite::Transaction transaction(sql->database(), SQLite::TransactionBehavior::IMMEDIATE);
    // As it stands first, since that is how the log names what is damaged.
    Erased erased = erase_key(*sql, std::string(name));
    if (erased == Erased::Nothing) erased = erase_key(*sql, key_named(name));
    transaction.commit();
    sql->database().setBusyTimeout(kLogClearingMilliseconds);
    sql->database().tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
    return erased;
  } catch (const std::system_error& error) {
    throw StartError(StartError::Kind::BadData, error.code().message());
  } catch (const SQLite::Exception& error) {
    throw StartError(is_damage(error) ? StartError::Kind::DamagedData : StartError::Kind::BadData,
                     error.what());
  }
}

}  // namespace sosu::server
