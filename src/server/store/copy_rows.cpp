#include "server/store/copy_rows.hpp"

#include "server/secrets.hpp"
#include "server/store/sql.hpp"

namespace sosu::server {

std::optional<StoredCopy> find_copy(Sql& sql, const std::string& id) {
  Rows row = sql.ask(R"(SELECT revision, saved, payer, bytes, checksum,
                          (SELECT count(*) FROM browsers WHERE copy = ?1), code_used
                        FROM copies WHERE id = ?1)",
                     id);
  if (!row.next()) return std::nullopt;
  return StoredCopy{id,          row.text(0),   row.number(1),     row.number(2), row.number(3),
                    row.text(4), row.number(5), row.number(6) != 0};
}

std::optional<StoredCopy> find_copy_by_code(Sql& sql, const std::string& digest, std::int64_t time) {
  Rows row = sql.ask("SELECT id FROM copies WHERE code = ? AND code_until >= ?", digest, time);
  return row.next() ? find_copy(sql, row.text(0)) : std::nullopt;
}

std::optional<std::string> read_copy_body(Sql& sql, const StoredCopy& copy) {
  std::string body;
  for (Rows parts = sql.ask("SELECT part FROM copy_parts WHERE revision = ? ORDER BY number", copy.revision);
       parts.next();) {
    body += parts.text(0);
  }
  if (digest_of(body) != copy.checksum) return std::nullopt;
  return body;
}

bool erase_copy_row(Sql& sql, const std::string& id) {
  const int browsers = sql.run("UPDATE browsers SET copy = NULL WHERE copy = ?", id);
  return browsers + sql.run("DELETE FROM copies WHERE id = ?", id) > 0;
}

}  // namespace sosu::server
