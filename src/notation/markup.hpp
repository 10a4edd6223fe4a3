// Takes off the Markdown that articles put around a record's line or a table's cell.
#pragma once

#include <string>
#include <string_view>

namespace sosu {

/// Without the `**` or backticks around the whole of it.
std::string_view without_emphasis(std::string_view text);

/// Also without the marks of a quotation or a list, the quotes that a spreadsheet adds, or bold type on the
/// name before a colon. `changed` holds the result if it is no longer a part of `line`.
std::string_view without_markup(std::string_view line, std::string& changed);

}  // namespace sosu
