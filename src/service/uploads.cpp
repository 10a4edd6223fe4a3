#include "service/uploads.hpp"

#include <limits>
#include <utility>

#include "protocol/json/repertoire.hpp"
#include "service/messages.hpp"

namespace sosu {

Refusal UploadStore::take_part(const Request& request) {
  constexpr std::size_t kLongestName = 32;
  const JsonReader& message = request.message;
  const Client& client = request.client;
  const Limits& limits = context_.limits;
  const std::string name = message["name"].text();
  const int part = message["part"].integer(0, std::numeric_limits<int>::max() - 1);
  const std::string text = message["text"].text();
  const bool more = message["more"].flag_or(false);
  auto& slots = slots_[client.id];
  if (name.size() > kLongestName)
    message["name"].fail("must be at most " + std::to_string(kLongestName) + " bytes");
  if (!slots.contains(name) && slots.size() == limits.uploads_per_client) {
    message["name"].fail("must be one of at most " + std::to_string(limits.uploads_per_client) +
                         " on a connection");
  }
  if (message.error()) return message.error();

  Slot& slot = slots[name];
  if (part == 0) empty(client, slot);
  if (part != slot.parts) return bad_message("part", "must be 0, or the next of an unfinished upload");
  const auto used = bytes_by_address_.find(client.account.get());
  const std::size_t address_bytes = (used == bytes_by_address_.end() ? 0 : used->second) + text.size();
  if (slot.bytes + text.size() > kMaxUploadBytes) {
    empty(client, slot);
    return bad_message("text", "must be at most " + std::to_string(kMaxUploadBytes) + " bytes in all");
  }
  if (address_bytes > limits.upload_bytes_per_address || bytes_ + text.size() > limits.upload_bytes) {
    empty(client, slot);
    return ProtocolError{"busy", "the server holds as many uploads as it may"};
  }

  bytes_by_address_[client.account.get()] = address_bytes;
  bytes_ += text.size();
  slot.bytes += text.size();
  slot.received += text;
  slot.parts = more ? part + 1 : 0;
  if (!more) slot.finished = std::make_shared<const Upload>(std::exchange(slot.received, {}));
  context_.host.send(client.id, answer_message(request.caller.id));
  return std::nullopt;
}

Uploads UploadStore::of(ClientId client) const {
  Uploads uploads;
  const auto found = slots_.find(client);
  if (found == slots_.end()) return uploads;
  for (const auto& [name, slot] : found->second) {
    if (slot.finished) uploads.emplace(name, slot.finished);
  }
  return uploads;
}

void UploadStore::charge_for_keeping(const Request& request) {
  // As many tables as it would take messages, so that naming a text fills memory no faster than sending it.
  const Upload* upload = request.message.named_upload();
  if (upload == nullptr) return;
  request.client.account->deals.spend(static_cast<std::int64_t>(upload->text().size() / kMaxMessageBytes),
                                      context_.host.now());
}

void UploadStore::forget(const Client& client) {
  const auto node = slots_.extract(client.id);
  if (node.empty()) return;
  for (auto& [name, slot] : node.mapped()) empty(client, slot);
}

void UploadStore::empty(const Client& client, Slot& slot) {
  const std::size_t bytes = std::exchange(slot, {}).bytes;
  bytes_ -= bytes;
  std::size_t& of_address = bytes_by_address_[client.account.get()];
  of_address -= bytes;
  if (of_address == 0) bytes_by_address_.erase(client.account.get());
}

}  // namespace sosu
