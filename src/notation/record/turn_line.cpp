#include "notation/record/turn_line.hpp"

#include <algorithm>

#include "notation/list/table.hpp"
#include "notation/markup.hpp"
#include "notation/plain_text.hpp"
#include "notation/record/phrases.hpp"

namespace sosu {
namespace {

bool is_whole_move(std::string_view text) {
  const auto written = read_move(text);
  return written && written->move.action;
}

bool is_row_number(std::string_view cell) {
  return !cell.empty() && without_turn_number(std::string(cell) + " x") == "x";
}

/// After the move that starts at `from`. The last space is tried first, so that `D(2) 986 乙:%` keeps its
/// 986.
std::optional<std::size_t> next_turn_start(std::string_view text, std::size_t from,
                                           const RecordChecker& game) {
  const std::size_t colon = text.find(':', from);
  if (colon == text.npos) return std::nullopt;
  // Around a turn number, a name and its colon.
  constexpr int kMostSpaces = 6;
  std::size_t space = text.rfind(' ', colon);
  for (int tried = 0; tried < kMostSpaces && space != text.npos && space > from; ++tried) {
    if (starts_with_player(text.substr(space), game) && is_whole_move(text.substr(from, space - from)))
      return space;
    space = text.rfind(' ', space - 1);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> turn_in_row(std::string_view line, const RecordChecker& game) {
  line = trim(line);
  const char separator = line.starts_with('|') ? lists::kMarkdown : line.find('\t') != line.npos ? '\t' : ',';
  if (line.find(separator) > line.find(':') || line.find(separator) == line.npos) return std::nullopt;
  lists::Record row;
  row.read_line(line, separator);
  std::vector<std::string>& cells = row.cells;
  for (std::string& cell : cells) cell = trim(printable(fold_width(cell), cell.size()));
  std::erase(cells, "");
  const std::size_t name =
      !cells.empty() && !game.seating().find(cells[0]) && is_row_number(cells[0]) ? 1 : 0;
  // `甲,57` is as likely a slip, and is reported as one.
  if (cells.size() < name + 2 || (name == 0 && separator == ',')) return std::nullopt;
  if (!starts_with_player(cells[name] + ':', game) || !count_characters(cells[name + 1]).nearly_a_move())
    return std::nullopt;

  std::string turn = (name == 1 ? cells[0] + ' ' : "") + cells[name] + ':' + cells[name + 1];
  bool in_remark = false;
  for (std::size_t i = name + 2; i < cells.size(); ++i) {
    const CharacterCount count = count_characters(cells[i]);
    const bool starts_remark = !in_remark && (count.foreign > 0 || cells[i].find(':') != std::string::npos);
    turn.append(starts_remark ? " ※" : " ").append(cells[i]);
    in_remark = in_remark || starts_remark;
  }
  return turn;
}

std::size_t end_of_turn(std::string_view text, const RecordChecker* game) {
  const std::size_t colon = text.find(':');
  const std::size_t end =
      std::min({text.find("←", colon), text.find("※", colon), text.find(" //", colon), text.size()});
  if (game == nullptr || colon >= end) return end;
  if (const auto next = next_turn_start(text.substr(0, end), colon + 1, *game)) return *next;
  for (std::size_t at = colon; at + 1 < end; ++at) {
    if ((text[at] != ' ' && text[at] != '(') || (text[at + 1] & 0x80) == 0) continue;
    const CharacterCount rest = count_characters(text.substr(at, end - at));
    const bool remark = !read_move(text.substr(colon + 1, end - colon - 1)) &&
                        is_whole_move(text.substr(colon + 1, at - colon - 1)) && rest.foreign > 1 &&
                        (!rest.nearly_a_move() || speaks_of_hand(text.substr(at, end - at)));
    return remark ? at : end;
  }
  return end;
}

bool starts_with_player(std::string_view text, const RecordChecker& game) {
  const std::size_t colon = text.find(':');
  if (colon == text.npos) return false;
  const std::string_view label = trim(text.substr(0, colon));
  const std::string_view name = without_turn_number(label);
  if (name.empty() || bracketed(name) || speaks_of_hand(name) || name.starts_with("残")) {
    return game.seating().find(label).has_value();
  }
  const auto& places = game.seating().places();
  const auto is_near = [&](const Seating::Place& place) {
    return is_near_name(place.label, name) || (place.implied && !place.named);
  };
  return game.seating().find(label) || game.awaits_name() ||
         std::any_of(places.begin(), places.end(), is_near);
}

}  // namespace sosu
