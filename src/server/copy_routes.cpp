#include "server/copy_routes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "notation/plain_text.hpp"
#include "server/secrets.hpp"
#include "service/keys.hpp"

namespace sosu::server {
namespace {

constexpr std::string_view kCookiePrefix = "sosu_copy=";
/// The longest that browsers allow.
constexpr int kCookieSeconds = 400 * 24 * 3600;
constexpr std::size_t kSecretLength = 64;
constexpr std::size_t kMaxCodeBytes = 256;
constexpr int kCopyNiceness = 5;

/// For an address.
constexpr Rate kCopyKilobytes{512'000, 60'000};
constexpr Rate kWrongCopyCodes{20, 6};
constexpr std::size_t kAddressBytesInTransit = 32 * kMiB;
constexpr std::size_t kAllBytesInTransit = 256 * kMiB;
/// The least that a request counts as, in transit and, if it writes, against the kilobytes.
constexpr std::size_t kLeastRequestBytes = 16'000;

/// What a request brings.
enum class Brings { Nothing, Copy, Code };

HttpResponse copy_response(int status, std::string body = "", const char* type = "application/json") {
  HttpResponse response{
      status, {{"Cache-Control", "no-store"}, {"X-Content-Type-Options", "nosniff"}}, std::move(body)};
  if (!response.body.empty()) response.headers.emplace_back("Content-Type", type);
  return response;
}

HttpResponse copy_error(int status, std::string_view code) {
  return copy_response(status, fmt::format(R"({{"error":"{}"}})", code));
}

HttpResponse with_header(HttpResponse response, const char* name, std::string_view value) {
  response.headers.emplace_back(name, value);
  return response;
}

HttpResponse too_soon(Millis wait) {
  return with_header(copy_error(429, "rate_limited"), "Retry-After", std::to_string(wait / kSecond + 1));
}

/// Empty if there is none of the right form.
std::string secret_in(std::string_view cookies) {
  while (!cookies.empty()) {
    const std::size_t end = std::min(cookies.find(';'), cookies.size());
    const std::string_view cookie = trim(cookies.substr(0, end));
    cookies.remove_prefix(std::min(end + 1, cookies.size()));
    if (!cookie.starts_with(kCookiePrefix)) continue;
    const std::string_view secret = cookie.substr(kCookiePrefix.size());
    if (secret.size() == kSecretLength &&
        secret.find_first_not_of("0123456789abcdef") == std::string_view::npos) {
      return std::string(secret);
    }
  }
  return "";
}

/// Without a Path, a browser sends it to the routes' own folder alone, wherever a proxy has put that.
std::string cookie_for(const std::string& secret, const HttpRequest& request) {
  return fmt::format("{}{}; Max-Age={}; HttpOnly; SameSite=Strict{}", kCookiePrefix, secret, kCookieSeconds,
                     request.page_origin.starts_with("https:") ? "; Secure" : "");
}

HttpResponse response_to(CopyReply& reply, bool reading) {
  switch (reply.outcome) {
    case CopyOutcome::Done: {
      const int status = reply.body.empty() ? 204 : 200;
      return copy_response(status, std::move(reply.body), "application/octet-stream");
    }
    case CopyOutcome::None:
      return with_header(reading ? copy_response(204) : copy_error(404, "none"), "Sosu-Revision",
                         kNoRevision);
    case CopyOutcome::Erased: return with_header(copy_error(410, "erased"), "Sosu-Revision", kErasedRevision);
    case CopyOutcome::Conflict: return copy_error(409, "conflict");
    case CopyOutcome::UnknownCode: return copy_error(404, "unknown_code");
    case CopyOutcome::TooManyBrowsers: return copy_error(409, "devices");
    case CopyOutcome::OverQuota: return copy_error(507, "quota");
    case CopyOutcome::Damaged: return copy_error(500, "damaged");
    case CopyOutcome::Failed: break;
  }
  return copy_error(503, "storage");
}

}  // namespace

struct CopyRoutes::Route {
  std::string_view method;
  std::string_view path;
  CopyReply (Copies::*run)(const CopyRequest&);
  Brings brings = Brings::Nothing;

  /// Whether it can give the browser a copy, in place of the revision that it names.
  bool binds() const { return run == &Copies::write || run == &Copies::claim; }
  bool writes() const { return run != &Copies::read && run != &Copies::preview; }
};

struct CopyRoutes::Exchange {
  const Route& route;
  std::shared_ptr<Tab> tab;
  /// Empty if the browser sent none.
  std::string cookie;
  CopyRequest request;
  Ticket upload;
  std::string new_code;
  Respond respond;
};

CopyRoutes::CopyRoutes(Host& host, const Gate& gate, Database& database, Quota quota, WorkerPool::Post post,
                       std::function<void(const std::string& address)> make_room)
    : host_(host),
      gate_(gate),
      make_room_(std::move(make_room)),
      copies_(database, quota),
      worker_(1, kCopyNiceness, std::move(post)) {}

const CopyRoutes::Route* CopyRoutes::route_of(const HttpRequest& request) {
  static constexpr Route kRoutes[] = {
      {"GET", "/copy/data", &Copies::read},
      {"PUT", "/copy/data", &Copies::write, Brings::Copy},
      {"DELETE", "/copy/data", &Copies::erase},
      {"POST", "/copy/link", &Copies::link},
      {"POST", "/copy/preview", &Copies::preview, Brings::Code},
      {"POST", "/copy/claim", &Copies::claim, Brings::Code},
  };
  for (const Route& route : kRoutes) {
    if (route.method == request.method && route.path == request.path) return &route;
  }
  return nullptr;
}

bool CopyRoutes::from_own_page(const HttpRequest& request) const {
  // Another site's page cannot send Sosu-Origin at all, since its preflight is never granted. Our own may
  // send an Origin of null, under its policy of no referrer.
  const bool agrees =
      request.origin.empty() || request.origin == "null" || request.origin == request.page_origin;
  return agrees && !request.page_origin.empty() &&
         gate_.origin_allowed({.host = request.host, .origin = request.page_origin});
}

Answer CopyRoutes::serve(const HttpRequest& request) {
  if (!from_own_page(request)) return copy_error(403, "origin");
  const Route* route = route_of(request);
  if (route == nullptr || !request.body_bytes) return copy_error(400, "bad_request");
  const std::size_t bytes = *request.body_bytes;
  if (bytes > (route->brings == Brings::Copy ? kMaxCopyBytes : kMaxCodeBytes))
    return copy_error(413, "too_large");
  if ((route->brings == Brings::Copy && bytes == 0) || (route->binds() && request.revision.empty())) {
    return copy_error(400, "bad_request");
  }

  const std::string secret = secret_in(request.cookie);
  // Nothing is stored under a secret until the browser has shown that it holds it.
  if (secret.empty() && route->binds()) {
    return with_header(copy_error(428, "cookie"), "Set-Cookie", cookie_for(new_secret(), request));
  }
  const std::string address = gate_.address_of(request);
  const std::shared_ptr<Tab> tab = tab_of(address);
  if (const Millis wait = tab->kilobytes.wait(host_.now()); wait > 0) return too_soon(wait);
  Ticket upload = reserve(tab, bytes);
  if (!upload) return copy_error(503, "busy");
  tab->kilobytes.spend(
      static_cast<std::int64_t>(route->writes() ? std::max(bytes, kLeastRequestBytes) / 1000 : 1),
      host_.now());

  auto exchange =
      std::make_shared<Exchange>(Exchange{.route = *route,
                                          .tab = tab,
                                          .cookie = secret.empty() ? "" : cookie_for(secret, request),
                                          .request = {.browser = secret.empty() ? "" : digest_of(secret),
                                                      .address = address,
                                                      .revision = request.revision},
                                          .upload = std::move(upload)});
  return BodyReader([this, exchange](std::string body, Respond respond) {
    exchange->respond = std::move(respond);
    begin(exchange, std::move(body));
  });
}

void CopyRoutes::begin(const std::shared_ptr<Exchange>& exchange, std::string body) {
  // A code has the form of a replay's id: 60 bits that are easy to read out and type.
  if (exchange->route.brings == Brings::Code) {
    Allowance& guesses = exchange->tab->wrong_codes;
    if (const Millis wait = guesses.wait(host_.now()); wait > 0) return exchange->respond(too_soon(wait));
    // Paid back if it proves right, so that guesses sent all at once count too.
    guesses.spend(1, host_.now());
    exchange->request.code = digest_of(read_replay_id(trim(body)).value_or(""));
  } else if (exchange->route.run == &Copies::link) {
    exchange->new_code = new_replay_id(host_);
    exchange->request.code = digest_of(exchange->new_code);
  } else {
    exchange->request.body = std::move(body);
  }

  auto work = [this, held = exchange](const JobContext& job) mutable {
    CopyReply reply = (copies_.*held->route.run)(held->request);
    // Moved, so that the connection is released on the thread that it belongs to.
    job.post([this, held = std::move(held), reply = std::move(reply)]() mutable {
      held->respond(conclude(*held, std::move(reply)));
    });
  };
  worker_.run({.work = std::move(work), .asker = exchange->tab.get()});
}

HttpResponse CopyRoutes::conclude(Exchange& exchange, CopyReply reply) {
  const Route& route = exchange.route;
  const bool previewing = route.run == &Copies::preview;
  if (route.brings == Brings::Code && reply.outcome != CopyOutcome::UnknownCode) {
    exchange.tab->wrong_codes.spend(-1, host_.now());
  }
  if (route.brings == Brings::Copy) make_room_(exchange.request.address);
  exchange.tab->kilobytes.spend(static_cast<std::int64_t>(reply.body.size() / 1000), host_.now());
  Ticket download = reply.body.empty() ? exchange.upload : reserve(exchange.tab, reply.body.size());
  if (!download) return copy_error(503, "busy");

  HttpResponse response = reply.outcome == CopyOutcome::Done && !exchange.new_code.empty()
                              ? copy_response(200, fmt::format(R"({{"code":"{}","seconds":{}}})",
                                                               exchange.new_code, kCodeSeconds))
                              : response_to(reply, route.run == &Copies::read);
  response.ticket = std::move(download);
  auto& headers = response.headers;
  if (reply.copy) {
    headers.emplace_back("Sosu-Revision", reply.copy->revision);
    headers.emplace_back("Sosu-Saved", std::to_string(reply.copy->saved));
    headers.emplace_back("Sosu-Devices", std::to_string(reply.copy->browsers));
  }
  if (reply.linked) headers.emplace_back("Sosu-Linked", "yes");
  if (!exchange.cookie.empty() && !previewing) headers.emplace_back("Set-Cookie", exchange.cookie);
  return response;
}

std::shared_ptr<CopyRoutes::Tab> CopyRoutes::tab_of(const std::string& address) {
  std::shared_ptr<Tab>& tab = tabs_[address];
  if (!tab) tab = std::make_shared<Tab>(Tab{Allowance(kCopyKilobytes), Allowance(kWrongCopyCodes)});
  return tab;
}

Ticket CopyRoutes::reserve(const std::shared_ptr<Tab>& tab, std::size_t bytes) {
  bytes = std::max(bytes, kLeastRequestBytes);
  if (tab->bytes_in_transit + bytes > kAddressBytesInTransit ||
      *bytes_in_transit_ + bytes > kAllBytesInTransit) {
    return nullptr;
  }
  tab->bytes_in_transit += bytes;
  *bytes_in_transit_ += bytes;
  return {tab.get(), [tab, all = bytes_in_transit_, bytes](void*) {
            tab->bytes_in_transit -= bytes;
            *all -= bytes;
          }};
}

void CopyRoutes::sweep() {
  std::erase_if(tabs_, [now = host_.now()](const auto& entry) {
    const Tab& tab = *entry.second;
    return entry.second.use_count() == 1 && tab.kilobytes.unused(now) && tab.wrong_codes.unused(now);
  });
}

}  // namespace sosu::server
