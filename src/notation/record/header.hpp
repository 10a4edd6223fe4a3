// The comments that carry meaning: a record's rules, its set-up position, and names too awkward for its
// lines.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/record/problem.hpp"
#include "rules/position.hpp"
#include "rules/rules.hpp"

namespace sosu {

inline constexpr std::string_view kTimeUpComment = "# end: time";
/// Nothing below it belongs to the game above.
inline constexpr std::string_view kEndOfRecordComment = "# end: record";
/// Of a game with no rules comment, unless the reader is told otherwise or the game shows otherwise.
inline Rules usual_record_rules() {
  return Rules::of(Preset::Online);
}

/// In characters. A longer name is cut short.
inline constexpr std::size_t kMaxRecordedName = 200;

/// What the comments above one game's hands say.
struct RecordHeader {
  struct Alias {
    std::string label;
    std::string name;
  };

  /// Unset if no comment gives them.
  std::optional<Rules> rules;
  /// Set if the game began from a position rather than a deal. Only `field` and `reversed` are used.
  std::optional<Setup> setup;
  std::vector<Alias> aliases;
};

enum class CommentRole { Remark, Header, TimeUp, EndOfRecord };

struct CommentReading {
  CommentRole role = CommentRole::Remark;
  std::optional<RecordProblem> problem;
};

/// Takes what follows the `#`, and adds to `header` if that is where the comment belongs.
CommentReading read_comment(std::string_view comment, RecordHeader& header);

/// A comment line that says this, and has no effect even if it starts like a header.
std::string as_comment(std::string_view prose);

/// The comments, each with its newline; none for a dealt game under the `online` rules.
std::string to_string(const RecordHeader& header);

/// Whether the name reads back as itself before a colon.
bool is_safe_label(std::string_view name);

/// What to write before the colon for each of these players: the name itself if it is safe and unique,
/// and otherwise a letter, with the name added to `header`.
std::vector<std::string> choose_labels(std::span<const std::string> names, RecordHeader& header);

/// Spaces may stand anywhere in a record, so they do not tell labels apart.
bool same_label(std::string_view a, std::string_view b);

}  // namespace sosu
