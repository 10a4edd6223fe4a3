#include "server/store/inspector.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <chrono>

#include "server/store/copy_rows.hpp"
#include "server/store/journals.hpp"

namespace sosu::server {
namespace {

constexpr std::chrono::seconds kFirstInspectionWait{2};
constexpr std::chrono::hours kInspectionInterval{24};
constexpr std::chrono::seconds kUnopenedRetry{1};
constexpr int kStepsBetweenStopChecks = 1000;

}  // namespace

Inspector::Inspector(Database& database) : database_(database) {
  std::promise<void> first;
  const std::future<void> inspected = first.get_future();
  thread_ = std::thread([this, first = std::move(first), stop = stop_.get_future()]() mutable {
    const auto inspect_once = [this]() -> std::chrono::seconds {
      if (!database_.is_open()) return kUnopenedRetry;
      DatabaseReader(database_).read([this](Sql& sql) { inspect(sql); });
      return kInspectionInterval;
    };
    std::chrono::seconds rest = inspect_once();
    first.set_value();
    while (stop.wait_for(rest) == std::future_status::timeout) rest = inspect_once();
  });
  inspected.wait_for(kFirstInspectionWait);
}

Inspector::~Inspector() {
  stopping_ = true;
  stop_.set_value();
  thread_.join();
}

void Inspector::inspect(Sql& sql) {
  sqlite3_progress_handler(
      sql.database().getHandle(), kStepsBetweenStopChecks,
      [](void* stopping) { return *static_cast<std::atomic<bool>*>(stopping) ? 1 : 0; }, &stopping_);
  Health& health = database_.health();
  if (std::string finding = sql.database().execAndGet("PRAGMA quick_check(1)").getString(); finding != "ok") {
    std::replace(finding.begin(), finding.end(), '\n', ' ');
    health.report(Trouble::Damaged, finding);
  }
  for (Rows keys = sql.ask(
           "SELECT key FROM ledger UNION SELECT key FROM journals UNION SELECT key FROM moves ORDER BY 1");
       keys.next();) {
    if (!read_journal(sql, keys.text(0))) health.report_item(keys.text(0));
  }
  for (Rows ids =
           sql.ask("SELECT id FROM copies UNION SELECT copy FROM browsers WHERE copy NOT NULL ORDER BY 1");
       ids.next();) {
    const auto copy = find_copy(sql, ids.text(0));
    if (!copy || !read_copy_body(sql, *copy)) health.report_item(ids.text(0));
  }
}

}  // namespace sosu::server
