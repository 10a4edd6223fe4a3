// Results go to standard output, and everything else to standard error.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/language.hpp"

namespace sosu::cli {

enum class Style { Bold, Dim, Red, Green, Yellow, Magenta, Cyan };

/// Coloured only if standard output is a terminal and NO_COLOR is unset.
std::string styled(Style style, std::string_view text);

/// Thrown by whatever prints a result, so that a command stops once standard output takes no more.
struct OutputFailure : std::system_error {
  using std::system_error::system_error;
};

void print_line(std::string_view text = {});
/// One object on one line.
void print_json(const nlohmann::ordered_json& object);
void flush_output();
bool output_is_terminal();
/// `sosu: message`, on standard error.
void print_error(std::string_view message);

/// Call first. If a standard stream were left closed, the next file to be opened would be printed into.
void occupy_standard_streams();
/// Throws UsageError if standard output or standard error goes to this open file, as after `>> FILE`.
void require_apart_from_output(int descriptor, std::string_view name, Language language);

}  // namespace sosu::cli
