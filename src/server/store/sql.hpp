// One connection to the database, which keeps each statement that it has prepared. Failures throw
// SQLite::Exception.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_map>

namespace sosu::server {

/// Bound as a BLOB.
struct Blob {
  std::string_view bytes;
};

/// One use of a prepared statement. Resets it afterwards, since one left part-way keeps its snapshot open.
class Rows {
 public:
  template <class... Values>
  explicit Rows(SQLite::Statement& statement, const Values&... values) : statement_(statement) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }
  Rows(const Rows&) = delete;
  ~Rows() { statement_.tryReset(); }

  bool next() { return statement_.executeStep(); }
  std::string text(int column) const { return statement_.getColumn(column).getString(); }
  std::int64_t number(int column) const { return statement_.getColumn(column).getInt64(); }

 private:
  void bind(int index, const auto& value) { statement_.bind(index, value); }
  void bind(int index, Blob blob) {
    statement_.bind(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
  }

  SQLite::Statement& statement_;
};

/// The text of a statement must be a literal, since it is known again by its address.
class Sql {
 public:
  Sql(const std::filesystem::path& file, int flags) : database_(file.string(), flags, kBusyMilliseconds) {}

  SQLite::Database& database() { return database_; }

  template <class... Values>
  Rows ask(const char* text, const Values&... values) {
    return Rows(statements_.try_emplace(text, database_, text).first->second, values...);
  }

  /// Gives the number of rows changed.
  template <class... Values>
  int run(const char* text, const Values&... values) {
    ask(text, values...).next();
    return database_.getChanges();
  }

  /// The first value of the first row; 0 if there is none.
  template <class... Values>
  std::int64_t number(const char* text, const Values&... values) {
    Rows rows = ask(text, values...);
    return rows.next() ? rows.number(0) : 0;
  }

 private:
  static constexpr int kBusyMilliseconds = 2000;

  SQLite::Database database_;
  std::unordered_map<const char*, SQLite::Statement> statements_;
};

}  // namespace sosu::server
