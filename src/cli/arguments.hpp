// Sorts the words of a command line into a command's operands and options.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/invocation.hpp"

namespace sosu::cli {

/// `words` are those after the command's name. Throws UsageError.
Invocation::Arguments parse_arguments(const Command& command, const std::vector<std::string>& words,
                                      Language language);

}  // namespace sosu::cli
