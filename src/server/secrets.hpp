// Tokens, digests and deals that nobody can work out, all from libsodium.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/random.hpp"

namespace sosu::server {

/// 256 random bits in hexadecimal.
std::string new_secret();
/// BLAKE2b-256 in hexadecimal. Tokens are random, so they need no salt and no slow hash.
std::string digest_of(std::string_view token);
/// The first 64 bits of the same. Checksums are stored, so it must never change.
std::int64_t short_digest_of(std::string_view text);
/// ChaCha20, keyed by the secret. Stored games replay from this, so it must never change.
Random secret_generator(std::string_view secret);

}  // namespace sosu::server
