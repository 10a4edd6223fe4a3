// Checked reading of JSON that a stranger sent. A value that is missing or wrong reads as a harmless default
// and is remembered, so that a caller reads every field and then asks error() once.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/json/protocol_error.hpp"

namespace sosu {

inline constexpr int kMaxJsonNesting = 12;

class Upload;
using Uploads = std::map<std::string, std::shared_ptr<const Upload>>;

/// A place in a document. Copies share the document, and its first error.
class JsonReader {
 public:
  /// Text that is not a JSON object, or is nested too deeply, gives a reader with an error.
  static JsonReader parse(std::string_view text, Uploads uploads = {});

  JsonReader operator[](std::string_view key) const;
  /// False if the field is absent or null.
  bool present() const { return value_ != nullptr; }

  std::string text() const;
  std::string text_or(std::string_view usual) const { return present() ? text() : std::string(usual); }
  int integer(int least, int most) const { return static_cast<int>(wide_integer(least, most)); }
  int integer_or(int least, int most, int usual) const { return present() ? integer(least, most) : usual; }
  std::int64_t wide_integer(std::int64_t least, std::int64_t most) const;
  std::uint64_t whole_number() const;
  bool flag_or(bool usual) const;
  /// The position of the text among `words`.
  int choice(std::initializer_list<std::string_view> words) const;
  std::vector<JsonReader> items(std::size_t most) const;
  /// What this field names as `{"upload": name}`; null if it is no object. One field of a document may.
  std::shared_ptr<const Upload> upload() const;
  /// The upload that any field has named so far, or null.
  const Upload* named_upload() const;

  /// Blames this field, as in `fail("must be a prime")`.
  void fail(const std::string& problem) const;
  void fail(ProtocolError error) const;
  const std::optional<ProtocolError>& error() const;

 private:
  struct Document;

  JsonReader(std::shared_ptr<Document> document, const nlohmann::json* value, std::string path);

  std::shared_ptr<Document> document_;
  const nlohmann::json* value_;
  std::string path_;
};

}  // namespace sosu
