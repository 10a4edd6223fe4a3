#include "notation/record/header.hpp"

#include <algorithm>
#include <charconv>

#include "notation/markup.hpp"
#include "notation/plain_text.hpp"

namespace sosu {
namespace {

constexpr std::size_t kMaxLabelCharacters = 40;
constexpr std::string_view kNameHexDigits = "0123456789abcdef";

/// In quotes, with `\uXXXX` for whatever could end the line or act on a terminal.
std::string quoted_name(std::string_view name) {
  std::string text = "\"";
  for (std::size_t count = 0; !name.empty() && count < kMaxRecordedName; ++count) {
    const char32_t code_point = take_code_point(name);
    std::string character;
    append_code_point(character, code_point);
    const bool plain = code_point != '\\' && code_point != '"' && printable(character) == character;
    if (plain || code_point > 0xffff) {
      text += character;
      continue;
    }
    text += "\\u";
    for (int shift = 12; shift >= 0; shift -= 4) text += kNameHexDigits[code_point >> shift & 15];
  }
  return text + '"';
}

std::string unquoted_name(std::string_view text) {
  std::string name;
  for (std::size_t count = 0; !text.empty() && count < kMaxRecordedName; ++count) {
    unsigned escaped = 0;
    const bool is_escape =
        text.starts_with("\\u") && text.size() >= 6 &&
        std::from_chars(text.data() + 2, text.data() + 6, escaped, 16).ptr == text.data() + 6 &&
        (escaped < 0xd800 || escaped > 0xdfff);
    if (is_escape) text.remove_prefix(6);
    append_code_point(name, is_escape ? escaped : take_code_point(text));
  }
  return name;
}

/// `name: B="Taro: the second"`. The name is taken as it was written, with its width.
bool read_alias(std::string_view comment, std::string_view value, RecordHeader& header) {
  const std::size_t equals = value.find('=');
  const std::size_t open = comment.find('"');
  const std::size_t close = comment.rfind('"');
  if (equals == std::string_view::npos || open == close) return false;
  if (header.aliases.size() < kMaxPlayers) {
    header.aliases.push_back({std::string(trim(value.substr(0, equals))),
                              unquoted_name(comment.substr(open + 1, close - open - 1))});
  }
  return true;
}

/// `hands field=T3 reversed=on`.
std::optional<Setup> read_setup(std::string_view text) {
  Setup setup;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text = trim(text.substr(word.size()));
    if (word == "reversed=on" || word == "reversed=off") {
      setup.reversed = word == "reversed=on";
    } else if (word.starts_with("field=")) {
      const auto play = read_play(word.substr(word.find('=') + 1));
      if (!play || !play->factors.empty()) return std::nullopt;
      setup.field = play->number;
    } else if (word != "hands") {
      return std::nullopt;
    }
  }
  return setup;
}

}  // namespace

bool is_safe_label(std::string_view name) {
  // Besides our own grammar, this keeps clear of turn numbers and of a spreadsheet's formulas.
  const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
  std::string changed;
  return !name.empty() && name == trim(name) && name == printable(name, kMaxLabelCharacters) &&
         name == fold_width(name) && name.find_first_of(":()#=\"") == std::string_view::npos &&
         std::string_view("+-@,/").find(name.front()) == std::string_view::npos &&
         !name.substr(digits).starts_with('.') && !name.starts_with("初期手札") && !name.starts_with("、") &&
         !name.starts_with('`') && name.find("**") == name.npos && name == without_markup(name, changed);
}

std::string as_comment(std::string_view prose) {
  RecordHeader unused;
  const bool inert = read_comment(prose, unused).role == CommentRole::Remark;
  return (inert ? "# " : "# > ") + std::string(prose);
}

CommentReading read_comment(std::string_view comment, RecordHeader& header) {
  using Kind = RecordProblem::Kind;
  const std::string folded = fold_width(comment);
  const std::size_t colon = folded.find(':');
  if (colon == std::string::npos) return {};
  std::string key(trim(std::string_view(folded).substr(0, colon)));
  for (char& c : key) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  const std::string_view value = trim(std::string_view(folded).substr(colon + 1));

  if (key == "end" && value == "time") return {CommentRole::TimeUp};
  if (key == "end" && value == "record") return {CommentRole::EndOfRecord};
  if (key == "name" && read_alias(comment, value, header)) return {CommentRole::Header};
  if (key == "record-version") {
    if (value == "1") return {CommentRole::Header};
    return {CommentRole::Header, RecordProblem{.kind = Kind::NewerVersion, .text = printable(value)}};
  }
  if (key == "rules") {
    const auto rules = parse_rules(value);
    if (!rules)
      return {CommentRole::Header, RecordProblem{.kind = Kind::BadRules, .rules_error = rules.error()}};
    header.rules = *rules;
    return {CommentRole::Header};
  }
  if (key == "setup") {
    header.setup = read_setup(value);
    if (header.setup) return {CommentRole::Header};
    return {CommentRole::Header, RecordProblem{.kind = Kind::BadSetup, .text = printable(value)}};
  }
  return {};
}

std::string to_string(const RecordHeader& header) {
  std::string text;
  if (header.rules && header.rules != usual_record_rules())
    text += "# rules: " + to_string(*header.rules) + '\n';
  if (const auto& setup = header.setup) {
    text += "# setup: hands";
    if (setup->field) text += " field=" + to_string(Play{*setup->field});
    if (setup->reversed) text += *setup->reversed ? " reversed=on" : " reversed=off";
    text += '\n';
  }
  for (const auto& [label, name] : header.aliases)
    text += "# name: " + label + '=' + quoted_name(name) + '\n';
  return text;
}

std::vector<std::string> choose_labels(std::span<const std::string> names, RecordHeader& header) {
  const auto uses = [](std::span<const std::string> texts, std::string_view label) {
    return std::count_if(texts.begin(), texts.end(),
                         [&](const auto& text) { return same_label(text, label); });
  };
  std::vector<std::string> labels;
  for (const std::string& name : names) {
    if (is_safe_label(name) && uses(names, name) == 1) {
      labels.push_back(name);
      continue;
    }
    std::string label(1, static_cast<char>('A' + labels.size()));
    while (uses(names, label) + uses(labels, label) > 0) ++label[0];
    if (!name.empty()) header.aliases.push_back({label, name});
    labels.push_back(label);
  }
  return labels;
}

bool same_label(std::string_view a, std::string_view b) {
  for (;; a.remove_prefix(1), b.remove_prefix(1)) {
    while (a.starts_with(' ')) a.remove_prefix(1);
    while (b.starts_with(' ')) b.remove_prefix(1);
    if (a.empty() || b.empty()) return a.empty() && b.empty();
    if (a.front() != b.front()) return false;
  }
}

}  // namespace sosu
