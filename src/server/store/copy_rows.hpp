// Players' copies as rows. A body is kept in parts, so that it can be written and deleted a little at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sosu::server {

class Sql;

struct StoredCopy {
  std::string id;
  std::string revision;
  /// Unix time, in milliseconds.
  std::int64_t saved = 0;
  std::int64_t payer = 0;
  /// As the quotas count it.
  std::int64_t bytes = 0;
  std::string checksum;
  std::int64_t browsers = 0;
  bool code_used = false;
};

std::optional<StoredCopy> find_copy(Sql& sql, const std::string& id);
/// The copy whose latest code has this digest, unless it ran out before this Unix time.
std::optional<StoredCopy> find_copy_by_code(Sql& sql, const std::string& digest, std::int64_t time);
/// Nothing if it is damaged.
std::optional<std::string> read_copy_body(Sql& sql, const StoredCopy& copy);
/// Marks its browsers, and leaves its parts to the caller. False if nothing had that id.
bool erase_copy_row(Sql& sql, const std::string& id);

}  // namespace sosu::server
