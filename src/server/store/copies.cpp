#include "server/store/copies.hpp"

#include <chrono>
#include <ctime>
#include <vector>

#include "server/secrets.hpp"
#include "server/store/sql.hpp"

namespace sosu::server {
namespace {

/// The most that is written or deleted in one transaction, which the moves of the moment share.
constexpr std::size_t kPartBytes = 128 * 1024;
/// About what a copy takes on disk besides its body.
constexpr std::int64_t kCopyRowCost = 400;
/// Unlike that of any journal's key, so that the host can name either.
constexpr std::size_t kCopyIdLength = 10;
constexpr std::size_t kRevisionLength = 24;

CopyReply own_copy(Sql& sql, const std::string& browser) {
  Rows row = sql.ask("SELECT copy FROM browsers WHERE digest = ?", browser);
  if (!row.next()) return {CopyOutcome::None};
  if (row.text(0).empty()) return {CopyOutcome::Erased};
  auto copy = find_copy(sql, row.text(0));
  return {copy ? CopyOutcome::Done : CopyOutcome::None, std::move(copy)};
}

bool has_merged(const CopyRequest& request, const CopyReply& own) {
  if (own.copy) return request.revision == own.copy->revision;
  return request.revision == (own.outcome == CopyOutcome::Erased ? kErasedRevision : kNoRevision);
}

/// A used code still works for the copy's own browsers, so that a claim can be repeated.
CopyReply offered_copy(Sql& sql, const CopyRequest& request, const CopyReply& own) {
  auto copy = find_copy_by_code(sql, request.code, std::time(nullptr));
  const bool linked = copy && own.copy && own.copy->id == copy->id;
  if (!copy || (copy->code_used && !linked)) return {CopyOutcome::UnknownCode};
  return {.copy = std::move(copy), .linked = linked};
}

void link_browser(Sql& sql, const CopyRequest& request, const std::string& id) {
  sql.run(
      "INSERT INTO browsers (digest, copy, payer) VALUES (?1, ?2, ?3) ON CONFLICT (digest) DO UPDATE SET "
      "copy = ?2",
      request.browser, id, payer_of(sql, request.address));
}

void delete_a_part(Sql& sql, const std::string& revision) {
  sql.run("DELETE FROM copy_parts WHERE rowid = (SELECT rowid FROM copy_parts WHERE revision = ?)", revision);
}

std::int64_t unix_milliseconds() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_epoch).count();
}

}  // namespace

CopyReply Copies::look(const std::function<CopyReply(Sql&)>& work) {
  CopyReply reply;
  if (!reader_.read([&](Sql& sql) { reply = work(sql); })) return {CopyOutcome::Failed};
  return reply;
}

CopyReply Copies::with_body(Sql& sql, CopyReply reply) {
  if (!reply.copy) return reply;
  if (auto body = read_copy_body(sql, *reply.copy)) {
    reply.body = *std::move(body);
  } else {
    database_.health().report_item(reply.copy->id);
    reply.outcome = CopyOutcome::Damaged;
  }
  return reply;
}

CopyReply Copies::read(const CopyRequest& request) {
  if (request.browser.empty()) return {CopyOutcome::None};
  return look([&](Sql& sql) {
    CopyReply own = own_copy(sql, request.browser);
    return has_merged(request, own) ? own : with_body(sql, own);
  });
}

CopyReply Copies::write(const CopyRequest& request) {
  StoredCopy next{.id = new_secret().substr(0, kCopyIdLength),
                  .revision = new_secret().substr(0, kRevisionLength),
                  .saved = unix_milliseconds(),
                  .bytes = static_cast<std::int64_t>(request.body.size()) + kCopyRowCost,
                  .checksum = digest_of(request.body),
                  .browsers = 1};
  CopyReply old = look([&](Sql& sql) -> CopyReply {
    CopyReply own = own_copy(sql, request.browser);
    if (!has_merged(request, own))
      return {own.outcome == CopyOutcome::Erased ? own.outcome : CopyOutcome::Conflict};
    next.payer = payer_of(sql, request.address);
    const auto fits = [&](std::int64_t payer, std::int64_t quota) {
      const bool paid = own.copy && (payer == kEveryone || payer == own.copy->payer);
      const std::int64_t growth = next.bytes - (paid ? own.copy->bytes : 0);
      return growth <= 0 || bytes_used(sql, payer) + growth <= quota;
    };
    if (!fits(next.payer, quota_.address) || !fits(kEveryone, quota_.server)) return {CopyOutcome::OverQuota};
    return {.copy = own.copy};
  });
  if (old.outcome != CopyOutcome::Done) return old;
  if (old.copy) {
    next.id = old.copy->id;
    next.browsers = old.copy->browsers;
  }

  discard_strays();
  const bool stored = store(request, next, old.copy);
  if (!stored) {
    strays_ = true;
    discard_strays();
    return {CopyOutcome::Failed};
  }
  if (old.copy) discard_parts(old.copy->revision);
  return {.copy = next};
}

bool Copies::store(const CopyRequest& request, const StoredCopy& next, const std::optional<StoredCopy>& old) {
  const auto take_its_place = [&](Sql& sql) {
    if (!old) {
      link_browser(sql, request, next.id);
      return sql.run(
                 "INSERT OR IGNORE INTO copies (id, revision, saved, payer, bytes, checksum) VALUES (?, ?, "
                 "?, ?, ?, ?)",
                 next.id, next.revision, next.saved, next.payer, next.bytes, next.checksum) > 0;
    }
    // Most copies have one part, and so take one transaction.
    delete_a_part(sql, old->revision);
    // Changes nothing if the host has erased it meanwhile.
    return sql.run(
               "UPDATE copies SET revision = ?2, saved = ?3, payer = ?4, bytes = ?5, checksum = ?6 WHERE id "
               "= ?1",
               next.id, next.revision, next.saved, next.payer, next.bytes, next.checksum) > 0;
  };
  const std::string_view body = request.body;
  for (std::size_t at = 0; at < body.size(); at += kPartBytes) {
    const bool written = database_.write_and_wait([&](Sql& sql) {
      sql.run("INSERT INTO copy_parts VALUES (?, ?, ?)", next.revision, static_cast<int>(at / kPartBytes),
              Blob{body.substr(at, kPartBytes)});
      return at + kPartBytes < body.size() || take_its_place(sql);
    });
    if (!written) return false;
  }
  return true;
}

void Copies::discard_parts(const std::string& revision) {
  std::int64_t parts = 0;
  bool going = reader_.read(
      [&](Sql& sql) { parts = sql.number("SELECT count(*) FROM copy_parts WHERE revision = ?", revision); });
  while (going && parts-- > 0) {
    going = database_.write_and_wait([&](Sql& sql) {
      delete_a_part(sql, revision);
      return true;
    });
  }
  strays_ = strays_ || !going;
}

void Copies::discard_strays() {
  if (!strays_) return;
  std::vector<std::string> revisions;
  strays_ = !reader_.read([&](Sql& sql) {
    for (Rows stray = sql.ask("SELECT revision FROM copy_parts EXCEPT SELECT revision FROM copies");
         stray.next();) {
      revisions.push_back(stray.text(0));
    }
  });
  for (const std::string& revision : revisions) discard_parts(revision);
}

CopyReply Copies::erase(const CopyRequest& request) {
  const CopyReply own = look([&](Sql& sql) { return own_copy(sql, request.browser); });
  if (own.outcome == CopyOutcome::Failed) return {CopyOutcome::Failed};
  if (own.copy) {
    const bool erased = database_.write_and_wait([&](Sql& sql) {
      erase_copy_row(sql, own.copy->id);
      return true;
    });
    if (!erased) return {CopyOutcome::Failed};
    discard_parts(own.copy->revision);
  }
  // It is not erased while any part of it is left, and a second try finds those parts here.
  discard_strays();
  return {strays_ ? CopyOutcome::Failed : CopyOutcome::Done};
}

CopyReply Copies::link(const CopyRequest& request) {
  CopyReply own = look([&](Sql& sql) { return own_copy(sql, request.browser); });
  if (!own.copy) return own;
  const bool linked = database_.write_and_wait([&](Sql& sql) {
    return sql.run("UPDATE copies SET code = ?, code_until = ?, code_used = 0 WHERE id = ?", request.code,
                   std::int64_t{std::time(nullptr) + kCodeSeconds}, own.copy->id) > 0;
  });
  if (!linked) return {CopyOutcome::Failed};
  return own;
}

CopyReply Copies::preview(const CopyRequest& request) {
  return look(
      [&](Sql& sql) { return with_body(sql, offered_copy(sql, request, own_copy(sql, request.browser))); });
}

CopyReply Copies::claim(const CopyRequest& request) {
  CopyReply own;
  const CopyReply offer =
      look([&](Sql& sql) { return offered_copy(sql, request, own = own_copy(sql, request.browser)); });
  if (!offer.copy || offer.linked) return {offer.outcome};
  if (!has_merged(request, own)) return {CopyOutcome::Conflict};
  if (offer.copy->browsers >= kMostBrowsers) return {CopyOutcome::TooManyBrowsers};

  // Nobody could reach the former copy, even to erase it.
  const bool abandons = own.copy && own.copy->browsers == 1;
  const bool claimed = database_.write_and_wait([&](Sql& sql) {
    link_browser(sql, request, offer.copy->id);
    if (abandons) erase_copy_row(sql, own.copy->id);
    return sql.run("UPDATE copies SET code_used = 1 WHERE id = ?", offer.copy->id) > 0;
  });
  if (!claimed) return {CopyOutcome::Failed};
  if (abandons) discard_parts(own.copy->revision);
  return {};
}

}  // namespace sosu::server
