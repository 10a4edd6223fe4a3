#include "server/store/store.hpp"

#include <algorithm>

#include "server/store/journals.hpp"
#include "server/store/schema.hpp"

namespace sosu::server {

Result<Journal, LoadFailure> Store::load(const std::string& key) {
  Result<Journal, LoadFailure> journal = LoadFailure::Unreadable;
  if (!reader_.read([&](Sql& sql) { journal = read_journal(sql, key); })) return LoadFailure::Unreadable;
  if (!journal && journal.error() == LoadFailure::Unreadable) database_.health().report_item(key);
  return journal;
}

void Store::save(std::vector<JournalChange> changes, std::function<void(bool saved)> done) {
  database_.write(
      [changes = std::move(changes), most_bytes = quota_.address + kOverdraft](Sql& sql) {
        return std::all_of(changes.begin(), changes.end(), [&](const JournalChange& change) {
          return change_journal(sql, change, most_bytes);
        });
      },
      std::move(done));
}

bool Store::has_room(const std::string& address) {
  // If the database cannot be read, the save that follows will say so.
  bool room = true;
  reader_.read([&](Sql& sql) {
    room = bytes_used(sql, kEveryone) < quota_.server &&
           bytes_used(sql, payer_of(sql, address)) < quota_.address;
  });
  return room;
}

std::vector<std::string> Store::tables_in_the_way(const std::optional<std::string>& address) {
  std::vector<std::string> keys;
  reader_.read([&](Sql& sql) {
    if (address) keys = tables_to_drop(sql, payer_of(sql, *address), quota_.address);
    if (keys.empty()) keys = tables_to_drop(sql, kEveryone, quota_.server);
  });
  return keys;
}

std::int64_t Store::bytes_stored() {
  std::int64_t bytes = 0;
  reader_.read([&](Sql& sql) { bytes = bytes_used(sql, kEveryone); });
  return bytes;
}

std::optional<std::string> Store::trouble() {
  reader_.read(touch_every_table);
  return database_.health().trouble();
}

}  // namespace sosu::server
