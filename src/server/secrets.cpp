#include "server/secrets.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace sosu::server {
namespace {

using Bits256 = std::array<unsigned char, 32>;

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start");
}

std::string in_hex(const Bits256& bytes) {
  std::array<char, 2 * sizeof(Bits256) + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

Bits256 blake2b(std::string_view text) {
  start_sodium();
  Bits256 hash{};
  crypto_generichash_blake2b(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                             text.size(), nullptr, 0);
  return hash;
}

std::uint64_t leading_word(const unsigned char* bytes) {
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < sizeof word; ++i) word = word << 8 | bytes[i];
  return word;
}

}  // namespace

std::string new_secret() {
  start_sodium();
  Bits256 bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return in_hex(bytes);
}

std::string digest_of(std::string_view token) {
  return in_hex(blake2b(token));
}

std::int64_t short_digest_of(std::string_view text) {
  return static_cast<std::int64_t>(leading_word(blake2b(text).data()));
}

Random secret_generator(std::string_view secret) {
  return Random([key = blake2b(secret)](std::uint64_t index) {
    std::array<unsigned char, crypto_stream_chacha20_NONCEBYTES> nonce{};
    for (std::size_t i = 0; i < nonce.size(); ++i) nonce[i] = static_cast<unsigned char>(index >> (8 * i));
    std::array<unsigned char, sizeof(std::uint64_t)> bytes{};
    crypto_stream_chacha20(bytes.data(), bytes.size(), nonce.data(), key.data());
    return leading_word(bytes.data());
  });
}

}  // namespace sosu::server
