// What a browser can do with its player's copy. The calls wait for the disk, and must all come from one
// thread.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/store/copy_rows.hpp"
#include "server/store/database.hpp"
#include "server/store/quota.hpp"

namespace sosu::server {

/// The revisions of a browser that has never had a copy, and of one whose copy was erased.
inline constexpr std::string_view kNoRevision = "none";
inline constexpr std::string_view kErasedRevision = "erased";

inline constexpr std::int64_t kCodeSeconds = 600;
inline constexpr std::int64_t kMostBrowsers = 100;

struct CopyRequest {
  /// The digest of its secret; empty if it has none.
  std::string browser;
  std::string address;
  /// The one that it has merged.
  std::string revision;
  /// The digest of a code.
  std::string code;
  std::string body;
};

enum class CopyOutcome {
  Done,
  None,
  Erased,
  Conflict,
  UnknownCode,
  TooManyBrowsers,
  OverQuota,
  Damaged,
  Failed
};

struct CopyReply {
  CopyOutcome outcome = CopyOutcome::Done;
  std::optional<StoredCopy> copy;
  std::string body;
  /// For a preview: whether the browser has that copy already.
  bool linked = false;
};

class Copies {
 public:
  Copies(Database& database, Quota quota) : database_(database), reader_(database), quota_(quota) {}

  /// Without the body, if the browser has that revision.
  CopyReply read(const CopyRequest& request);
  CopyReply write(const CopyRequest& request);
  CopyReply erase(const CopyRequest& request);
  /// Makes the code the copy's own, in place of any other.
  CopyReply link(const CopyRequest& request);
  CopyReply preview(const CopyRequest& request);
  CopyReply claim(const CopyRequest& request);

 private:
  /// Failed, if the database cannot be read.
  CopyReply look(const std::function<CopyReply(Sql&)>& work);
  CopyReply with_body(Sql& sql, CopyReply reply);
  bool store(const CopyRequest& request, const StoredCopy& next, const std::optional<StoredCopy>& old);
  void discard_parts(const std::string& revision);
  void discard_strays();

  Database& database_;
  DatabaseReader reader_;
  Quota quota_;
  /// Whether a crash or a failed write may have left parts that belong to no copy.
  bool strays_ = true;
};

}  // namespace sosu::server
