#include "server/store/quota.hpp"

#include "server/secrets.hpp"
#include "server/store/sql.hpp"

namespace sosu::server {
namespace {

/// Few enough to be erased in a moment.
constexpr std::size_t kMostDroppedAtOnce = 500;

}  // namespace

std::int64_t payer_of(Sql& sql, const std::string& address) {
  Rows salt = sql.ask("SELECT salt FROM salt");
  return short_digest_of((salt.next() ? salt.text(0) : "") + address) & 0xffffff;
}

std::int64_t bytes_used(Sql& sql, std::int64_t payer) {
  return sql.number("SELECT bytes FROM usage WHERE payer = ?", payer);
}

std::vector<std::string> tables_to_drop(Sql& sql, std::int64_t payer, std::int64_t quota) {
  std::int64_t excess = bytes_used(sql, payer) - (quota - quota / 10);
  Rows spare =
      payer == kEveryone
          ? sql.ask("SELECT key, bytes FROM ledger WHERE keeping < 2 ORDER BY keeping, touched")
          : sql.ask("SELECT key, bytes FROM ledger WHERE keeping < 2 AND payer = ? ORDER BY keeping, touched",
                    payer);
  std::vector<std::string> keys;
  while (excess > 0 && keys.size() < kMostDroppedAtOnce && spare.next()) {
    keys.push_back(spare.text(0));
    excess -= spare.number(1);
  }
  return keys;
}

}  // namespace sosu::server
