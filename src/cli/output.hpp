// Results go to standard output, and everything else to standard error.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace sosu::cli {

enum class Style { Bold, Dim, Red, Green, Yellow, Magenta, Cyan };

/// Coloured only if standard output is a terminal and NO_COLOR is unset.
std::string styled(Style style, std::string_view text);

void print_line(std::string_view text = {});
/// One object on one line.
void print_json(const nlohmann::ordered_json& object);
/// `sosu: message`, on standard error.
void print_error(std::string_view message);

}  // namespace sosu::cli
