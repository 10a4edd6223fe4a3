// What --help prints.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace sosu::cli {

/// `sosu judge PLAY [OPTIONS]`.
std::string usage_line(const Command& command);
/// `--cards N`.
std::string option_label(const Option& option);
/// The command's own options that are not internal, then those that every command takes.
std::vector<Option> listed_options(const Command& command);

/// Lists the commands whose name starts with `group`.
std::string overview_help(Language language, std::string_view group = {});
std::string command_help(const Command& command, Language language);

}  // namespace sosu::cli
