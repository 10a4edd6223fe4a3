#include "server/store/journals.hpp"

#include <ctime>
#include <optional>

#include "server/log.hpp"
#include "server/secrets.hpp"
#include "server/store/quota.hpp"

namespace sosu::server {
namespace {

/// The head's place among the numbers of the moves.
constexpr std::int64_t kHeadNumber = -1;

/// About what a row takes on disk besides its text; for a head, with its place in the ledger and the indexes.
constexpr std::int64_t row_cost(std::int64_t number) {
  return number == kHeadNumber ? 200 : 30;
}

struct LedgerEntry {
  std::int64_t payer = kNobody;
  std::int64_t bytes = 0;
  std::int64_t moves = 0;
  std::int64_t checksum = 0;

  /// Counts a row in or, with a `sign` of -1, out.
  void count(std::int64_t number, const std::string& text, int sign = 1) {
    bytes += sign * (static_cast<std::int64_t>(text.size()) + row_cost(number));
    moves += number == kHeadNumber ? 0 : sign;
    checksum ^= short_digest_of(std::to_string(number) + " " + text);
  }
};

std::optional<LedgerEntry> ledger_entry(Sql& sql, const std::string& key) {
  Rows row = sql.ask("SELECT payer, bytes, moves, checksum FROM ledger WHERE key = ?", key);
  if (!row.next()) return std::nullopt;
  return LedgerEntry{row.number(0), row.number(1), row.number(2), row.number(3)};
}

void put_ledger_entry(Sql& sql, const std::string& key, Keeping keeping, std::int64_t touched,
                      const LedgerEntry& entry) {
  sql.run(R"(INSERT INTO ledger VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (key) DO UPDATE
             SET keeping = ?2, touched = ?3, payer = ?4, bytes = ?5, moves = ?6, checksum = ?7)",
          key, static_cast<int>(keeping), touched, entry.payer, entry.bytes, entry.moves, entry.checksum);
}

std::optional<std::string> stored_head(Sql& sql, const std::string& key) {
  Rows row = sql.ask("SELECT head FROM journals WHERE key = ?", key);
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

/// Whatever rows there are, counted into `found`.
Journal gather_rows(Sql& sql, const std::string& key, LedgerEntry& found) {
  Journal journal;
  if (auto head = stored_head(sql, key)) found.count(kHeadNumber, journal.head = *std::move(head));
  for (Rows moves = sql.ask("SELECT number, move FROM moves WHERE key = ? ORDER BY number", key);
       moves.next();) {
    found.count(moves.number(0), journal.moves.emplace_back(moves.text(1)));
  }
  return journal;
}

}  // namespace

Result<Journal, LoadFailure> read_journal(Sql& sql, const std::string& key) {
  LedgerEntry found;
  Journal journal = gather_rows(sql, key, found);
  const auto entry = ledger_entry(sql, key);
  if (!entry) return found.bytes == 0 ? LoadFailure::Missing : LoadFailure::Unreadable;
  if (found.moves != entry->moves || found.checksum != entry->checksum) return LoadFailure::Unreadable;
  return journal;
}

bool change_journal(Sql& sql, const JournalChange& change, std::int64_t most_bytes) {
  if (change.erase) erase_journal(sql, change.key);
  if (!change.head && change.moves.empty()) return true;

  const auto stored = ledger_entry(sql, change.key);
  LedgerEntry entry = stored.value_or(LedgerEntry{});
  const bool follows = entry.moves == static_cast<std::int64_t>(change.first_move) ||
                       (change.moves.empty() && (stored || change.erase));
  if (!follows || (!stored && !change.head)) {
    log_refusal("refused a change to a table that was erased or altered while in use");
    return false;
  }
  if (entry.payer == kNobody && !change.payer.empty()) entry.payer = payer_of(sql, change.payer);
  if (!stored && !change.billed_with.empty()) {
    entry.payer = ledger_entry(sql, change.billed_with).value_or(LedgerEntry{}).payer;
  }
  if (entry.payer != kNobody && bytes_used(sql, entry.payer) > most_bytes) {
    log_refusal("refused a move from an address that is far past its quota");
    return false;
  }

  if (change.head) {
    if (const auto old = stored_head(sql, change.key)) entry.count(kHeadNumber, *old, -1);
    entry.count(kHeadNumber, *change.head);
    sql.run("INSERT OR REPLACE INTO journals VALUES (?, ?)", change.key, *change.head);
  }
  for (const std::string& move : change.moves) {
    sql.run("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", change.key, entry.moves, move);
    entry.count(entry.moves, move);
  }
  put_ledger_entry(sql, change.key, change.keeping, std::time(nullptr), entry);
  return true;
}

bool erase_journal(Sql& sql, const std::string& key) {
  int rows = sql.run("DELETE FROM moves WHERE key = ?", key);
  rows += sql.run("DELETE FROM journals WHERE key = ?", key);
  rows += sql.run("DELETE FROM ledger WHERE key = ?", key);
  return rows > 0;
}

void enter_in_ledger(Sql& sql, const std::string& key, Keeping keeping, std::int64_t touched) {
  LedgerEntry entry;
  gather_rows(sql, key, entry);
  // By the numbering, so that a journal that has lost a move already is not made whole here.
  entry.moves = sql.number("SELECT max(number) + 1 FROM moves WHERE key = ?", key);
  put_ledger_entry(sql, key, keeping, touched, entry);
}

}  // namespace sosu::server
