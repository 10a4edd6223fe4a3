// The database as the thread that serves the sockets uses it: journals, quotas and health.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/store/database.hpp"
#include "server/store/inspector.hpp"
#include "server/store/quota.hpp"
#include "service/host.hpp"

namespace sosu::server {

class Store {
 public:
  /// Throws StartError.
  Store(const std::filesystem::path& folder, Quota quota, Database::Post post)
      : quota_(quota), database_(folder, std::move(post)) {}

  Database& database() { return database_; }
  const Quota& quota() const { return quota_; }

  // As for a Host.
  Result<Journal, LoadFailure> load(const std::string& key);
  void save(std::vector<JournalChange> changes, std::function<void(bool saved)> done);
  bool has_room(const std::string& address);

  /// Those to drop for the address's quota or, if there are none, for the server's.
  std::vector<std::string> tables_in_the_way(const std::optional<std::string>& address);
  std::int64_t bytes_stored();
  /// Why games cannot be kept, if they cannot. Looks at the disk.
  std::optional<std::string> trouble();

 private:
  Quota quota_;
  Database database_;
  DatabaseReader reader_{database_};
  Inspector inspector_{database_};
};

}  // namespace sosu::server
