// From a command line to an exit status: picks the language and the command, and reports what goes wrong.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace sosu::cli {

/// `words` leaves out the program's own name.
Exit run_program(std::vector<std::string> words);

}  // namespace sosu::cli
