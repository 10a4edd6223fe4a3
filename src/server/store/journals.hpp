// Journals as rows. The ledger has a count and a checksum for each, so that one with a row lost, added or
// changed is never taken for whole.
#pragma once

#include <cstdint>
#include <string>

#include "server/store/sql.hpp"
#include "service/host.hpp"

namespace sosu::server {

/// Unreadable means damaged.
Result<Journal, LoadFailure> read_journal(Sql& sql, const std::string& key);

/// False if the change does not follow from what is stored, or its payer has more than `most_bytes`.
[[nodiscard]] bool change_journal(Sql& sql, const JournalChange& change, std::int64_t most_bytes);

/// False if there was nothing under the key.
bool erase_journal(Sql& sql, const std::string& key);

/// For a journal from before there was a ledger.
void enter_in_ledger(Sql& sql, const std::string& key, Keeping keeping, std::int64_t touched);

}  // namespace sosu::server
