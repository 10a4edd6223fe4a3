// Why the server cannot start, or its data cannot be used, as a kind that the command line words in its own
// language.
#pragma once

#include <stdexcept>
#include <string>

namespace sosu::server {

struct StartError : std::runtime_error {
  enum class Kind {
    PortTaken,
    CannotListen,
    BadOrigin,
    BadProxy,
    DataInUse,
    NewerData,
    OlderData,
    DamagedData,
    BadData
  };

  /// what() is the system's own account, or the text at fault.
  StartError(Kind its_kind, const std::string& detail) : std::runtime_error(detail), kind(its_kind) {}

  Kind kind;
};

}  // namespace sosu::server
