#include "service/keys.hpp"

#include "notation/plain_text.hpp"

namespace sosu {
namespace {

/// Without 0, 1, I and O, which are misread.
constexpr std::string_view kKeyAlphabet = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
constexpr std::size_t kRoomCodeLength = 6;
constexpr std::size_t kEventCodeLength = 8;
constexpr std::size_t kReplayIdLength = 12;
constexpr std::size_t kPrivateKeyLength = 16;
constexpr char kTokenSeparator = '.';

std::string random_key(Host& host, std::size_t length) {
  Random random = host.generator(host.secret());
  std::string key;
  while (key.size() < length) key += kKeyAlphabet[random.below(kKeyAlphabet.size())];
  return key;
}

std::optional<std::string> read_key(std::string_view text, std::size_t length) {
  std::string key;
  for (const char c : fold_width(text)) {
    if (c != ' ' && c != '-') key += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  }
  if (key.size() != length || key.find_first_not_of(kKeyAlphabet) != std::string::npos) return std::nullopt;
  return key;
}

}  // namespace

std::string new_room_code(Host& host) {
  return random_key(host, kRoomCodeLength);
}

std::string new_event_code(Host& host) {
  return random_key(host, kEventCodeLength);
}

std::string new_private_key(Host& host) {
  return random_key(host, kPrivateKeyLength);
}

std::string new_replay_id(Host& host) {
  return random_key(host, kReplayIdLength);
}

std::string new_token(Host& host, const std::string& key) {
  return key + kTokenSeparator + host.secret();
}

std::string device_token(const Host& host, const std::string& code, const std::string& device) {
  return code + kTokenSeparator + host.digest(device + kTokenSeparator + code);
}

std::optional<std::string> read_room_code(std::string_view text) {
  return read_key(trim(text), kRoomCodeLength);
}

std::optional<std::string> read_event_code(std::string_view text) {
  return read_key(trim(text), kEventCodeLength);
}

std::optional<std::string> event_in_token(std::string_view token) {
  return read_event_code(token.substr(0, token.find(kTokenSeparator)));
}

std::optional<std::string> read_replay_id(std::string_view text) {
  return read_key(text, kReplayIdLength);
}

std::optional<std::string> key_in_token(std::string_view token) {
  const std::size_t length = token.find(kTokenSeparator);
  if (length != kRoomCodeLength && length != kPrivateKeyLength) return std::nullopt;
  return read_key(token.substr(0, length), length);
}

}  // namespace sosu
