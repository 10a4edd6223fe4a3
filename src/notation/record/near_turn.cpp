#include "notation/record/near_turn.hpp"

#include "notation/plain_text.hpp"
#include "notation/record/phrases.hpp"

namespace sosu {
namespace {

constexpr int kLongestUnknownName = 12;

int length_of(std::string_view text) {
  int length = 0;
  for (; !text.empty(); ++length) take_code_point(text);
  return length;
}

bool is_nearly_move(std::string_view text) {
  return count_characters(text).nearly_a_move() || read_move(text);
}

/// Bare cards also follow a colon in `候補: 883`, but these signs only do in a turn.
bool has_turn_signs(const WrittenMove& written) {
  const RecordedMove& move = written.move;
  return written.marked_reversed || move.went_out || move.penalty || move.tag != PlayKind::Prime ||
         (move.drawn && (move.action || move.drawn != Card::Hidden)) || move.as<Pass>() != nullptr;
}

/// What a player said, as in `甲: ここは悩みました。`
bool is_speech(std::string_view text) {
  text = trim(text);
  const auto ends_word = [](char c) { return c == ' ' || (c & 0x80) != 0; };
  const auto word_end = std::find_if(text.begin(), text.end(), ends_word);
  if (word_end == text.end()) return false;
  const CharacterCount word = count_characters(text.substr(0, word_end - text.begin()));
  if (word.foreign < word.of_moves) return false;
  if (has_any(text, {"パス", "ドロー", "カマトト"}) && !has_any(text, {"。"})) return false;
  return count_characters(text).foreign >= (has_any(text, {"。", "」", "!"}) ? 4 : 12);
}

/// `甲: 残り7枚`, or `残り枚数 甲:7枚 乙:11枚`.
bool only_counts_cards(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == text.npos || !has_any(text, {"残", "枚数"})) return false;
  std::string_view rest = trim(text.substr(colon + 1));
  for (const std::string_view word : {"残", "り"}) rest = after_label(rest, word).value_or(rest);
  const std::size_t digits = rest.find_first_not_of("0123456789");
  return digits > 0 && digits != rest.npos && rest.substr(digits).starts_with("枚") &&
         !has_any(rest, {"カマトト", "P"});
}

/// `10:03`.
bool is_time_of_day(std::string_view text, std::size_t colon) {
  const auto digit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
  return colon > 0 && digit(colon - 1) && digit(colon + 1) && digit(colon + 2) && !digit(colon + 3);
}

/// `開始 10:03`, but not `P2:57` or the `乙5:75` that a slip makes of `乙:575`.
bool is_surely_time(std::string_view text, std::size_t colon) {
  if (!is_time_of_day(text, colon) || text[colon + 1] > '5') return false;
  const std::size_t hour = text.find_last_not_of("0123456789", colon - 1) + 1;
  const char before = hour == 0 ? ' ' : text[hour - 1];
  const bool apart = before == ' ' || before == '(' || before == '[';
  const bool ends = count_characters(text.substr(colon + 3, 1)).of_moves == 0;
  return ends && (apart || (colon - hour == 2 && (before & 0x80) != 0));
}

/// A player's name, then a move with anything or nothing for a colon. Unset if that does not settle it.
std::optional<bool> starts_as_turn(std::string_view text, const Seating& seating) {
  const std::string_view body = without_turn_number(text);
  for (const Seating::Place& place : seating.places()) {
    for (const std::string_view start : {text, body}) {
      const auto rest = after_label(start, place.label);
      if (!rest || (place.implied && !place.named)) continue;
      if (rest->starts_with(':')) return !is_speech(rest->substr(1));
      if (rest->empty() ? body != text : is_nearly_move(*rest)) return true;
    }
  }
  return std::nullopt;
}

/// Whether a line with a colon may be the first turn of a player whom no line has named yet.
bool brings_name(std::string_view text, const RecordChecker& game) {
  const std::string_view body = without_turn_number(text);
  const std::size_t colon = body.find(':');
  if (colon == body.npos || is_surely_time(body, colon) ||
      length_of(body.substr(0, colon)) > kLongestUnknownName)
    return false;
  const std::string_view move = body.substr(colon + 1);
  if (body != text) return !is_speech(move);
  return !game.numbers_turns() && (is_nearly_move(move) || count_characters(move).foreign <= 1);
}

/// A move with no name, or after a name that no line has given yet.
bool is_turn_without_colon(std::string_view text, const RecordChecker& game) {
  const std::string_view body = without_turn_number(text);
  const auto fits = [&](std::string_view move) {
    const auto written = read_move(move);
    return written && (has_turn_signs(*written) || game.could_play(*written));
  };
  if (fits(text) || fits(body)) return true;
  if (!game.awaits_name() || (game.numbers_turns() && body == text)) return false;
  std::string_view rest = body;
  for (int length = 0; length < kLongestUnknownName && !rest.empty(); ++length) {
    take_code_point(rest);
    if (count_characters(rest).of_moves > 0 && fits(rest)) return true;
  }
  return false;
}

}  // namespace

bool is_meant_as_turn(std::string_view text, const RecordChecker* game) {
  const bool in_play = game != nullptr && !game->failed() && !game->over();
  // A move has no colon in it, though a name might.
  const std::size_t colon = text.rfind(':');
  if (in_play) {
    if (only_counts_cards(text)) return false;
    if (const auto verdict = starts_as_turn(text, game->seating())) return *verdict;
    if (colon == text.npos) return is_turn_without_colon(text, *game);
    if (game->awaits_name() && brings_name(text, *game)) return true;
  }
  if (colon == text.npos) return false;
  const std::string_view label = trim(text.substr(0, colon));
  const std::string_view move = text.substr(colon + 1);
  const auto written = read_move(move);
  if (game != nullptr && game->seating().find(label)) return written || (in_play && !is_speech(move));
  if (written && has_turn_signs(*written)) return true;
  if (!in_play) return false;

  const std::string_view name = without_turn_number(label);
  const auto is_near = [&](const Seating::Place& place) {
    return is_near_name(place.label, name) || is_near_name(place.label, label) ||
           label.ends_with(place.label);
  };
  const auto& places = game->seating().places();
  const bool near = std::any_of(places.begin(), places.end(), is_near);
  if (game->awaits_name() ? is_surely_time(text, colon) : is_time_of_day(text, colon))
    return near && written && game->could_play(*written);
  if (near) return is_nearly_move(move);
  // Another name altogether, or a note such as `候補: 883`. In a numbered game only a turn has a number.
  if (game->numbers_turns() && name == label && !game->awaits_name()) return false;
  const auto is_as_long = [&](const Seating::Place& place) {
    return length_of(name) <= 2 * length_of(place.label) + 1;
  };
  return written && game->could_play(*written) &&
         (name != label || game->awaits_name() || std::any_of(places.begin(), places.end(), is_as_long));
}

}  // namespace sosu
