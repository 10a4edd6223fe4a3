// What is wrong with the database, for the log and /healthz. Any thread may report, and each trouble is
// logged once.
#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>

namespace SQLite {
class Exception;
}

namespace sosu::server {

/// The gravest first. Damage to the file is never over.
enum class Trouble { Damaged, CannotOpen, CannotWrite, CannotRead };

/// Whether SQLite failed for what it found in the file, rather than for the disk.
bool is_damage(const SQLite::Exception& error);

class Health {
 public:
  void report(Trouble trouble, const std::string& cause);
  /// As Damaged, if that is what the error shows.
  void report(Trouble trouble, const SQLite::Exception& error);
  void clear(Trouble trouble);
  /// One table, replay or copy is not as it was written, in a file that is otherwise sound.
  void report_item(const std::string& name);

  std::optional<std::string> trouble() const;
  std::size_t damaged_items() const;

 private:
  mutable std::mutex mutex_;
  std::map<Trouble, std::string> troubles_;
  std::set<std::string> items_;
};

}  // namespace sosu::server
