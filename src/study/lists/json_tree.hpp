// JSON as a list needs it: with the line of each value, and numbers as they were written, since a prime may
// have more digits than a double.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.hpp"

namespace sosu::study {

struct JsonNode {
  /// Other is null, true or false.
  enum class Kind { Text, Number, Array, Object, Other };

  Kind kind;
  std::int64_t line;
  /// Of an object's member.
  std::string key;
  std::string text;
  std::vector<JsonNode> children;
};

struct JsonFault {
  std::int64_t line;
  /// What was being read.
  std::string text;
  bool too_many;
};

/// One value, or one on each line (JSON Lines). Lines end in LF.
Result<std::vector<JsonNode>, JsonFault> read_json_values(std::string_view text, std::size_t most_nodes);

}  // namespace sosu::study
