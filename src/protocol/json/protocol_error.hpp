// Why a message is refused: a stable code with data, for the client to word.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "notation/play_text.hpp"
#include "rules/judge.hpp"
#include "rules/rules.hpp"

namespace sosu {

struct ProtocolError {
  using Datum = std::variant<std::string, std::int64_t>;

  std::string code;
  /// English, for logs.
  std::string message;
  std::vector<std::pair<std::string, Datum>> data = {};
};

ProtocolError bad_message(std::string field, const std::string& problem);
ProtocolError protocol_error(Reason reason, const Rules& rules);
ProtocolError protocol_error(const ReadError& error);
ProtocolError protocol_error(const RulesError& error);

}  // namespace sosu
