// How much an address and the whole server store, and which tables make way when either is nearly full.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sosu::server {

class Sql;

inline constexpr std::int64_t kMiB = 1024 * 1024;

/// In bytes. docs/hosting.md states these.
struct Quota {
  std::int64_t server = 4096 * kMiB;
  std::int64_t address = 128 * kMiB;
};

/// How far past its quota an address's games in progress may take it. Only a program that moves without end
/// gets there.
inline constexpr std::int64_t kOverdraft = 64 * kMiB;

/// Payers that are not addresses: the server as a whole, and whoever stored something before there were
/// quotas.
inline constexpr std::int64_t kEveryone = -1;
inline constexpr std::int64_t kNobody = -2;

/// What is stored in place of an address: 24 bits of a salted digest. All of it would give away an IPv4
/// address to anyone who tried them all, but these fit some 256 of them.
std::int64_t payer_of(Sql& sql, const std::string& address);
std::int64_t bytes_used(Sql& sql, std::int64_t payer);

/// The tables whose going would leave a tenth of the payer's `quota` free: the unplayed, and then the
/// finished, the longest idle first.
std::vector<std::string> tables_to_drop(Sql& sql, std::int64_t payer, std::int64_t quota);

}  // namespace sosu::server
