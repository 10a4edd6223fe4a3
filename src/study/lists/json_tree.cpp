#include "study/lists/json_tree.hpp"

#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "notation/plain_text.hpp"

namespace sosu::study {
namespace {

/// Shares its place with whoever wants to know how far the parser has read.
struct SharedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** reached;

  reference operator*() const { return *at; }
  SharedCursor& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const SharedCursor& other) const { return at == other.at; }
};

/// The handler of nlohmann's SAX parser.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, std::size_t most_nodes)
      : end_(text.data() + text.size()), reached_(text.data()), counted_(text.data()), room_(most_nodes) {}

  Result<std::vector<JsonNode>, JsonFault> build() && {
    do {
      const SharedCursor from{reached_, &reached_};
      const bool opens = trim(std::string_view(reached_, end_ - reached_)).find_first_of("[{") == 0;
      if (!opens || !nlohmann::json::sax_parse(from, SharedCursor{end_, &reached_}, this,
                                               nlohmann::json::input_format_t::json, /*strict=*/false)) {
        return JsonFault{line(), std::move(fault_), room_ == 0};
      }
    } while (!trim(std::string_view(reached_, end_ - reached_)).empty());
    return std::move(open_.front().children);
  }

  bool null() { return add(JsonNode::Kind::Other); }
  bool boolean(bool /*value*/) { return add(JsonNode::Kind::Other); }
  bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool number_integer(std::int64_t value) { return add(JsonNode::Kind::Number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(JsonNode::Kind::Number, std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& written) {
    return add(JsonNode::Kind::Number, written);
  }
  bool string(std::string& text) { return add(JsonNode::Kind::Text, std::move(text)); }
  bool key(std::string& text) {
    key_ = std::move(text);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return begin(JsonNode::Kind::Object); }
  bool start_array(std::size_t /*size*/) { return begin(JsonNode::Kind::Array); }
  bool end_object() { return end_array(); }
  bool end_array() {
    open_[open_.size() - 2].children.push_back(std::move(open_.back()));
    open_.pop_back();
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const nlohmann::json::exception& /*why*/) {
    // The token starts with all that was read since the last string, and has control characters spelled out.
    fault_ = token.substr(0, token.find("<U+"));
    return false;
  }

 private:
  /// The parser has read one character past a number, which may be the end of its line.
  std::int64_t line() {
    for (; counted_ + 1 < reached_; ++counted_) {
      if (*counted_ == '\n') ++line_;
    }
    return line_;
  }

  bool add(JsonNode::Kind kind, std::string text = {}) {
    if (room_ == 0) return false;
    --room_;
    open_.back().children.push_back({kind, line(), std::exchange(key_, {}), std::move(text)});
    return true;
  }

  bool begin(JsonNode::Kind kind) {
    constexpr std::size_t kDeepest = 32;
    if (open_.size() > kDeepest || room_ == 0) return false;
    --room_;
    open_.push_back({kind, line(), std::exchange(key_, {})});
    return true;
  }

  const char* end_;
  const char* reached_;
  const char* counted_;
  std::int64_t line_ = 1;
  std::size_t room_;
  std::string key_;
  std::string fault_;
  /// The containers that have begun, under one that holds the top-level values.
  std::vector<JsonNode> open_{JsonNode{JsonNode::Kind::Array}};
};

}  // namespace

Result<std::vector<JsonNode>, JsonFault> read_json_values(std::string_view text, std::size_t most_nodes) {
  return TreeBuilder(text, most_nodes).build();
}

}  // namespace sosu::study
