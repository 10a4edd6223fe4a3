#include "study/lists/list_file.hpp"

#include <algorithm>
#include <utility>

#include "notation/lines.hpp"
#include "notation/list/reader.hpp"
#include "notation/plain_text.hpp"
#include "study/lists/json_tree.hpp"

namespace sosu::study {
namespace {

using lists::Role;

bool is_scalar_node(const JsonNode& node) {
  return node.kind == JsonNode::Kind::Text || node.kind == JsonNode::Kind::Number;
}

bool is_flat_array(const JsonNode& node) {
  return node.kind == JsonNode::Kind::Array &&
         std::all_of(node.children.begin(), node.children.end(),
                     [](const JsonNode& child) { return child.children.empty(); });
}

std::string joined_children(const JsonNode& array, char separator) {
  std::string text;
  for (const JsonNode& child : array.children)
    text += (text.empty() ? "" : std::string(1, separator)) + child.text;
  return text;
}

/// Finds the entries in another tool's JSON by its keys, as in a table by its headings.
class JsonWalker {
 public:
  explicit JsonWalker(lists::Reader& reader) : reader_(reader) {}

  /// A value that is known to hold entries.
  void walk(const JsonNode& node) {
    if (reader_.findings().stopped()) return;
    if (is_scalar_node(node)) return reader_.read_text(node.line, lists::without_digit_groups(node.text));
    if (node.kind == JsonNode::Kind::Object) return walk_object(node);
    if (node.children.empty() || !std::all_of(node.children.begin(), node.children.end(), is_flat_array)) {
      for (const JsonNode& child : node.children) walk(child);
      return;
    }
    // Rows of a table, of which the first may be its headings.
    std::vector<lists::Cell> cells;
    for (const JsonNode& heading : node.children.front().children)
      cells.push_back({lists::role_of(heading.text)});
    const bool headed = std::any_of(cells.begin(), cells.end(),
                                    [](const auto& each) { return lists::holds_entries(each.role); });
    for (const JsonNode& row : std::span(node.children).subspan(headed ? 1 : 0)) {
      if (!headed) {
        reader_.read_text(row.line, joined_children(row, '\t'));
        continue;
      }
      std::vector<lists::Cell> filled(cells.begin(),
                                      cells.begin() + std::min(std::ssize(cells), std::ssize(row.children)));
      for (std::size_t i = 0; i < filled.size(); ++i) filled[i].text = row.children[i].text;
      lists::choose_entry_cells(filled);
      reader_.read_cells(row.line, filled);
    }
  }

 private:
  void walk_object(const JsonNode& object) {
    std::vector<lists::Cell> cells;
    std::vector<std::pair<Role, const JsonNode*>> others;
    std::int64_t line = object.line;
    for (const JsonNode& member : object.children) {
      const Role role = lists::role_of(member.key);
      // `"primes": 3` says how many there are.
      const bool tally =
          member.kind == JsonNode::Kind::Number && member.key.ends_with('s') && lists::holds_entries(role);
      const bool whole_list = lists::holds_entries(role) && member.text.find('\n') != std::string::npos;
      if (role == Role::Ignored || role == Role::Total || tally) continue;
      if (role == Role::Cards && is_flat_array(member)) {
        cells.push_back({role, joined_children(member, ' ')});
      } else if (role == Role::Unknown && is_entry_key(member)) {
        read_keyed(member);
      } else if (is_scalar_node(member) && !whole_list &&
                 !(role == Role::Unknown && lists::is_small(member.key))) {
        cells.push_back({role, member.text});
        if (lists::holds_entries(role)) line = member.line;
      } else {
        others.emplace_back(role, &member);
      }
    }
    const bool has_entry = lists::choose_entry_cells(cells);
    const auto spelled =
        std::find_if(cells.begin(), cells.end(), [&](const auto& each) { return each.role == Role::Cards; });
    if (!has_entry && spelled != cells.end() && !lists::is_small(spelled->text))
      spelled->role = Role::Entries;
    reader_.read_cells(line, cells);
    const bool named = has_entry || std::any_of(others.begin(), others.end(), [](const auto& other) {
                         return lists::holds_entries(other.first);
                       });
    for (const auto& [role, member] : others) {
      if (named && !lists::holds_entries(role) && is_flat_array(*member)) {
        lists::pass_over(member->line, joined_children(*member, ' '), ListDoubt::Kind::Beside,
                         reader_.findings());
      } else {
        walk(*member);
      }
    }
  }

  /// `"4649": "よろしく"`, but not `"2": "QK TK"`.
  static bool is_entry_key(const JsonNode& member) {
    const std::string key = fold_width(member.key);
    if (key.empty() || !(lists::is_digits(key) || read_play(key))) return false;
    if (!lists::is_small(key)) return lists::is_digits(key) || lists::read_entry(key).sound();
    const std::vector<lists::Token> tokens = lists::tokens_of(member.text).tokens;
    return !tokens.empty() && tokens.front().kind == lists::Token::Kind::Word;
  }

  void read_keyed(const JsonNode& member) {
    std::vector<lists::Cell> cells{{Role::Entries, member.key}};
    if (member.kind == JsonNode::Kind::Text) {
      const bool cards = static_cast<bool>(read_play(member.text));
      cells.push_back({cards ? Role::Cards : Role::Mnemonic, member.text});
    }
    if (is_flat_array(member)) cells.push_back({Role::Cards, joined_children(member, ' ')});
    for (const JsonNode& child : member.children) {
      if (!child.key.empty()) cells.push_back({std::max(lists::role_of(child.key), Role::Cards), child.text});
    }
    reader_.read_cells(member.line, cells);
  }

  lists::Reader& reader_;
};

/// JSON has no line that starts as a comment or a code fence does, so those are blanked. Empty if the rest
/// does not start as JSON.
std::string json_in(std::string_view text) {
  std::string json;
  for (bool begun = false; !text.empty(); json += '\n') {
    const std::string_view line = trim(take_line(text));
    if (line.empty() || line.starts_with('#') || line.starts_with("//") || lists::is_code_fence(line))
      continue;
    if (!std::exchange(begun, true) && line.front() != '{' && line.front() != '[') return {};
    json += line;
  }
  return json;
}

/// No plain list starts like this, so a fault in it is reported, and not read around.
bool must_be_json(std::string_view text) {
  const std::string_view rest = trim(text.substr(1));
  return rest.starts_with('"') || (text.front() == '[' && rest.starts_with('{'));
}

/// False if it is no JSON after all.
bool read_as_json(const std::string& json, std::size_t most_pieces, lists::Reader& reader) {
  const std::string_view start = trim(json);
  if (start.empty()) return false;
  const auto values = read_json_values(json, 4 * most_pieces);
  if (values) {
    for (const JsonNode& value : *values) JsonWalker(reader).walk(value);
    return true;
  }
  const JsonFault& fault = values.error();
  if (!fault.too_many && !must_be_json(start)) return false;
  reader.findings().stop(
      fault.line, fault.too_many ? ListError::Kind::TooManyEntries : ListError::Kind::BadJson, fault.text);
  return true;
}

}  // namespace

ListReading read_list_file(std::string_view text, std::size_t most_pieces) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  lists::Reader reader(most_pieces);
  const std::string json = text.size() > kMaxListBytes ? "" : json_in(text);
  if (!read_as_json(json, most_pieces, reader)) reader.read_file(text);
  return std::move(reader).finish();
}

}  // namespace sosu::study
