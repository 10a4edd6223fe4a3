#include "server/gate.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "notation/plain_text.hpp"
#include "server/start_error.hpp"

namespace sosu::server {
namespace {

std::string in_lower_case(std::string_view text) {
  std::string lower;
  for (const unsigned char c : text) lower += static_cast<char>(std::tolower(c));
  return lower;
}

/// The one spelling of an IP address. With `as_subscriber`, an IPv6 address stands for its whole /64, since
/// whoever has one of those has them all.
std::optional<std::string> canonical_address(std::string_view text, bool as_subscriber) {
  const std::string given(text);
  std::array<char, INET6_ADDRSTRLEN> spelled{};
  if (in_addr v4{}; inet_pton(AF_INET, given.c_str(), &v4) == 1) return given;
  in6_addr v6{};
  if (inet_pton(AF_INET6, given.c_str(), &v6) != 1) return std::nullopt;
  if (IN6_IS_ADDR_V4MAPPED(&v6)) return inet_ntop(AF_INET, &v6.s6_addr[12], spelled.data(), spelled.size());
  if (as_subscriber) std::fill_n(&v6.s6_addr[8], 8, 0);
  return inet_ntop(AF_INET6, &v6, spelled.data(), spelled.size());
}

/// `example.org:8443` from `https://example.org:8443`; empty if that is not its form.
std::string_view authority_of(std::string_view origin) {
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (origin.starts_with(scheme) && origin.find('/', scheme.size()) == std::string_view::npos) {
      return origin.substr(scheme.size());
    }
  }
  return {};
}

std::string_view without_port(std::string_view authority) {
  if (authority.starts_with('[')) return authority.substr(1, authority.find(']') - 1);
  return authority.substr(0, authority.find(':'));
}

}  // namespace

bool is_loopback(std::string_view address) {
  const auto canonical = canonical_address(address, false);
  return canonical && (canonical->starts_with("127.") || *canonical == "::1");
}

Gate::Gate(bool bound_to_loopback, const std::vector<std::string>& origins,
           const std::vector<std::string>& proxies, ConnectionLimits limits)
    : bound_to_loopback_(bound_to_loopback), limits_(limits) {
  for (const std::string& given : origins) {
    std::string origin = in_lower_case(given);
    if (origin.ends_with('/')) origin.pop_back();
    if (authority_of(origin).empty()) throw StartError(StartError::Kind::BadOrigin, given);
    origins_.push_back(std::move(origin));
  }
  for (const std::string& given : proxies) {
    const auto proxy = canonical_address(given, false);
    if (!proxy) throw StartError(StartError::Kind::BadProxy, given);
    proxies_.push_back(*proxy);
  }
}

bool Gate::trusts(const std::string& peer) const {
  return is_loopback(peer) || std::find(proxies_.begin(), proxies_.end(), peer) != proxies_.end();
}

bool Gate::forwarded(const HttpRequest& request) const {
  return !request.forwarded_for.empty() && trusts(request.peer);
}

Ticket Gate::count(const std::optional<std::string>& address, bool in_total) {
  if (in_total && counts_->total >= limits_.total) return nullptr;
  if (address) {
    std::size_t& held = counts_->by_address[*address];
    if (held >= limits_.per_address) return nullptr;
    ++held;
  }
  if (in_total) ++counts_->total;
  return {counts_.get(), [counts = counts_, address, in_total](void*) {
            if (in_total) --counts->total;
            if (address && --counts->by_address[*address] == 0) counts->by_address.erase(*address);
          }};
}

Ticket Gate::admit_connection(const std::string& peer) {
  // A proxy speaks for many, who are counted once their requests say who they are.
  return count(trusts(peer) ? std::nullopt : canonical_address(peer, true), true);
}

std::optional<std::string> Gate::forwarded_address(const HttpRequest& request) const {
  if (!forwarded(request)) return std::nullopt;
  // Only the last entry is the proxy's own word.
  const std::string_view chain = request.forwarded_for;
  return canonical_address(trim(chain.substr(chain.rfind(',') + 1)), true);
}

std::string Gate::address_of(const HttpRequest& request) const {
  return forwarded_address(request).value_or(canonical_address(request.peer, true).value_or(request.peer));
}

std::optional<Upgrade> Gate::admit_websocket(const HttpRequest& request) {
  Ticket ticket = count(forwarded_address(request), false);
  if (!ticket) return std::nullopt;
  return Upgrade{address_of(request), std::move(ticket)};
}

bool Gate::host_allowed(const HttpRequest& request) const {
  // A script can claim to be forwarded, but not on a WebSocket, and it has no cookie of ours under another
  // name.
  if (!bound_to_loopback_ || forwarded(request)) return true;
  const std::string host = in_lower_case(request.host);
  const std::string_view name = without_port(host);
  if (name.empty() || name == "localhost" || name.ends_with(".localhost")) return true;
  if (canonical_address(name, false)) return true;
  return std::any_of(origins_.begin(), origins_.end(),
                     [&](const std::string& origin) { return without_port(authority_of(origin)) == name; });
}

bool Gate::origin_allowed(const HttpRequest& request) const {
  // Browsers always send one. Other programs could send any that they liked.
  if (request.origin.empty()) return true;
  const std::string origin = in_lower_case(request.origin);
  if (std::find(origins_.begin(), origins_.end(), origin) != origins_.end()) return true;
  return !request.host.empty() && authority_of(origin) == in_lower_case(request.host);
}

}  // namespace sosu::server
