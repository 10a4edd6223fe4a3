// Reads the whole database at the start and once a day, so that the host hears of damage while there is still
// a backup from before it.
#pragma once

#include <atomic>
#include <future>
#include <thread>

#include "server/store/database.hpp"

namespace sosu::server {

class Inspector {
 public:
  /// Waits a moment for the first inspection, which is enough for any but a large database.
  explicit Inspector(Database& database);
  ~Inspector();

 private:
  void inspect(Sql& sql);

  Database& database_;
  std::atomic<bool> stopping_ = false;
  std::promise<void> stop_;
  std::thread thread_;
};

}  // namespace sosu::server
