// A prime list named on the command line.
#pragma once

#include <string>

#include "cli/language.hpp"
#include "notation/prime_list.hpp"

namespace sosu::cli {

/// Throws UsageError if the file cannot be read.
ListReading read_list_file(const std::string& path, Language language);

/// For a command that uses the list: says on standard error which entries were left out, and throws
/// UsageError if no number loaded.
PrimeList load_repertoire(const std::string& path, Language language);

std::string describe(const ListError& error, Language language);
std::string describe(const ListDoubt& doubt, Language language);

}  // namespace sosu::cli
