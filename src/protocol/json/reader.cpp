#include "protocol/json/reader.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

namespace sosu {
namespace {

/// The parser does not recurse, so any depth is safe to look at afterwards. Its callback could tell the depth
/// too, but makes an array of n objects take n² steps.
bool nested_deeper(const nlohmann::json& value, int levels) {
  const auto too_deep = [&](const nlohmann::json& item) { return nested_deeper(item, levels - 1); };
  return value.is_structured() && (levels == 0 || std::any_of(value.begin(), value.end(), too_deep));
}

}  // namespace

struct JsonReader::Document {
  std::optional<nlohmann::json> root;
  std::optional<ProtocolError> error;
  Uploads uploads;
  const nlohmann::json* naming = nullptr;
  const Upload* named = nullptr;
};

JsonReader::JsonReader(std::shared_ptr<Document> document, const nlohmann::json* value, std::string path)
    : document_(std::move(document)),
      value_(value != nullptr && !value->is_null() ? value : nullptr),
      path_(std::move(path)) {}

JsonReader JsonReader::parse(std::string_view text, Uploads uploads) {
  auto document = std::make_shared<Document>();
  document->uploads = std::move(uploads);
  document->root.emplace(
      nlohmann::json::parse(text.begin(), text.end(), nullptr, /*allow_exceptions=*/false));
  if (nested_deeper(*document->root, kMaxJsonNesting)) {
    document->error = bad_message("", "is nested more than " + std::to_string(kMaxJsonNesting) + " deep");
    return {document, nullptr, ""};
  }
  if (!document->root->is_object()) {
    document->error = bad_message("", "is not a JSON object");
    return {document, nullptr, ""};
  }
  return {document, &*document->root, ""};
}

JsonReader JsonReader::operator[](std::string_view key) const {
  const std::string name(key);
  const nlohmann::json* child = nullptr;
  if (present() && !value_->is_object()) {
    fail("must be an object");
  } else if (present()) {
    if (const auto found = value_->find(name); found != value_->end()) child = &*found;
  }
  return {document_, child, path_.empty() ? name : path_ + "." + name};
}

std::string JsonReader::text() const {
  if (present() && value_->is_string()) return value_->get<std::string>();
  fail("must be a string");
  return {};
}

std::int64_t JsonReader::wide_integer(std::int64_t least, std::int64_t most) const {
  constexpr std::uint64_t kLargest = std::numeric_limits<std::int64_t>::max();
  if (present() && value_->is_number_integer() &&
      !(value_->is_number_unsigned() && value_->get<std::uint64_t>() > kLargest)) {
    const auto number = value_->get<std::int64_t>();
    if (number >= least && number <= most) return number;
  }
  fail("must be an integer from " + std::to_string(least) + " to " + std::to_string(most));
  return least;
}

std::uint64_t JsonReader::whole_number() const {
  if (present() && value_->is_number_unsigned()) return value_->get<std::uint64_t>();
  fail("must be a whole number below 2^64");
  return 0;
}

bool JsonReader::flag_or(bool usual) const {
  if (present() && value_->is_boolean()) return value_->get<bool>();
  if (present()) fail("must be true or false");
  return usual;
}

int JsonReader::choice(std::initializer_list<std::string_view> words) const {
  const auto* given = present() ? value_->get_ptr<const std::string*>() : nullptr;
  int index = 0;
  for (const std::string_view word : words) {
    if (given != nullptr && word == *given) return index;
    ++index;
  }
  std::string listed;
  for (const std::string_view word : words) listed.append(listed.empty() ? "" : ", ").append(word);
  fail("must be one of: " + listed);
  return 0;
}

std::vector<JsonReader> JsonReader::items(std::size_t most) const {
  std::vector<JsonReader> items;
  if (!present() || !value_->is_array() || value_->size() > most) {
    fail("must be an array of at most " + std::to_string(most));
    return items;
  }
  for (const nlohmann::json& item : *value_) {
    items.push_back({document_, &item, path_ + "[" + std::to_string(items.size()) + "]"});
  }
  return items;
}

std::shared_ptr<const Upload> JsonReader::upload() const {
  if (!present() || !value_->is_object()) return nullptr;
  const auto found = document_->uploads.find((*this)["upload"].text());
  if (found == document_->uploads.end()) {
    fail("must name a finished upload of this connection");
  } else if (document_->naming != nullptr && document_->naming != value_) {
    fail("is the second field to name an upload");
  } else {
    document_->naming = value_;
    document_->named = found->second.get();
    return found->second;
  }
  return nullptr;
}

const Upload* JsonReader::named_upload() const {
  return document_->named;
}

void JsonReader::fail(const std::string& problem) const {
  fail(bad_message(path_, problem));
}

void JsonReader::fail(ProtocolError error) const {
  if (!document_->error) document_->error = std::move(error);
}

const std::optional<ProtocolError>& JsonReader::error() const {
  return document_->error;
}

}  // namespace sosu
