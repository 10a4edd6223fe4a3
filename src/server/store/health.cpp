#include "server/store/health.hpp"

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

#include "notation/plain_text.hpp"
#include "server/log.hpp"

namespace sosu::server {
namespace {

constexpr std::size_t kLongestCause = 200;

std::string trouble_text(Trouble trouble) {
  switch (trouble) {
    case Trouble::Damaged: return "the database is damaged, so restore a backup";
    case Trouble::CannotOpen: return "cannot open the database, so games wait until it can be";
    case Trouble::CannotWrite: return "cannot write to the database, so moves are refused";
    case Trouble::CannotRead: break;
  }
  return "cannot read the database";
}

}  // namespace

bool is_damage(const SQLite::Exception& error) {
  return error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB;
}

void Health::report(Trouble trouble, const std::string& cause) {
  const std::string text = trouble_text(trouble) + ": " + printable(cause, kLongestCause);
  const std::lock_guard lock(mutex_);
  if (troubles_.try_emplace(trouble, text).second) log_error(text);
}

void Health::report(Trouble trouble, const SQLite::Exception& error) {
  report(is_damage(error) ? Trouble::Damaged : trouble, error.what());
}

void Health::clear(Trouble trouble) {
  const std::lock_guard lock(mutex_);
  if (troubles_.erase(trouble) > 0 && troubles_.empty()) log_info("the database works again");
}

void Health::report_item(const std::string& name) {
  const std::lock_guard lock(mutex_);
  if (items_.insert(name).second) log_error("damaged, and so not served: " + printable(name));
}

std::optional<std::string> Health::trouble() const {
  const std::lock_guard lock(mutex_);
  return troubles_.empty() ? std::nullopt : std::optional(troubles_.begin()->second);
}

std::size_t Health::damaged_items() const {
  const std::lock_guard lock(mutex_);
  return items_.size();
}

}  // namespace sosu::server
