// The man page and the shell completions, written from the table of commands.
#pragma once

#include <string>

#include "cli/language.hpp"

namespace sosu::cli {

std::string man_page(Language language);
std::string bash_completion();
std::string zsh_completion();

}  // namespace sosu::cli
