#include "events/files.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "events/tables.hpp"
#include "notation/plain_text.hpp"
#include "notation/record/writer.hpp"
#include "service/refusals.hpp"
#include "tournament/standings.hpp"

namespace sosu::events {
namespace {

constexpr std::size_t kRecordsAtOnce = 8;

/// In lower case: a word that can be part of a date, a time or a number.
bool goes_with_digits(std::string_view word) {
  constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
  const auto begun = [word](std::string_view month) { return month.starts_with(word); };
  return word == "e" || word == "am" || word == "pm" ||
         (word.size() >= 3 && std::any_of(kMonths.begin(), kMonths.end(), begun));
}

/// In lower case: digits, with nothing else but what numbers and dates are written with.
bool reads_as_value(std::string_view rest) {
  constexpr std::u32string_view kAmongDigits = U" .,:/-+%()$\\\u00a5\uffe5年月日時分秒";
  constexpr std::array<std::string_view, 10> kEras{"m",    "t",    "s",    "h",    "r",
                                                   "明治", "大正", "昭和", "平成", "令和"};
  // As in R6.1.1, but not R2.
  const bool dated =
      rest.find_first_of("./-") != std::string_view::npos || rest.find("年") != std::string_view::npos;
  const std::string_view era = rest.substr(0, rest.find_first_of("0123456789"));
  if (dated && std::find(kEras.begin(), kEras.end(), era) != kEras.end()) rest.remove_prefix(era.size());
  bool has_digit = false;
  while (!rest.empty()) {
    const std::string_view word = rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    if (!word.empty()) {
      if (!goes_with_digits(word)) return false;
      rest.remove_prefix(word.size());
      continue;
    }
    const char32_t c = take_code_point(rest);
    const bool digit = c >= U'0' && c <= U'9';
    if (!digit && kAmongDigits.find(c) == std::u32string_view::npos) return false;
    has_digit = has_digit || digit;
  }
  return has_digit;
}

/// Whether a spreadsheet would take the name for a formula or an error, or rewrite it as a number, a date or
/// a truth value. A Japanese Excel does so with full-width characters too.
bool spreadsheet_alters(std::string_view name) {
  constexpr std::u32string_view kSpecialStarts = U"=+-@#\u2212";
  constexpr std::size_t kLongestPlainNumber = 11;
  const std::string folded = fold_width(name);
  std::string lower(trim(folded));
  if (lower.empty()) return false;
  if (std::string_view first = lower;
      kSpecialStarts.find(take_code_point(first)) != std::u32string_view::npos)
    return true;
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  if (lower == "true" || lower == "false") return true;
  // 1729 is shown as it was typed.
  if (name.find_first_not_of("0123456789") == std::string_view::npos) {
    return name.size() > kLongestPlainNumber || (name.size() > 1 && name.front() == '0');
  }
  return reads_as_value(lower);
}

std::string name_cell(std::string_view name) {
  std::string cell = spreadsheet_alters(name) ? "\"'" : "\"";
  for (const char c : name) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::string halves_cell(int halves) {
  return std::to_string(halves / 2) + (halves % 2 == 0 ? "" : ".5");
}

std::string thousandths_cell(int thousandths) {
  const int size = std::abs(thousandths);
  return (thousandths < 0 ? "-" : "") + std::to_string(size / 1000) + "." +
         std::to_string(1000 + size % 1000).substr(1);
}

}  // namespace

std::string standings_csv(const tournament::Tournament& event) {
  using std::to_string;
  std::string csv =
      "\xEF\xBB\xBFrank,name,points,games_won,games_drawn,games_lost,matches_won,matches_drawn,matches_lost,"
      "opponents_points,versus_field,block,block_rank,bot,withdrawn\r\n";
  const tournament::Format& format = event.format;
  const std::vector<int> in_block = block_ranks(event);
  const bool blocks = format.system == tournament::System::Blocks;
  const auto add_row = [&](const tournament::Placing& row, bool ranked) {
    const tournament::Entrant& entrant = event.entrants[row.entrant];
    for (const std::string& cell :
         {ranked ? to_string(row.rank) : "", name_cell(entrant.name), halves_cell(row.half_points),
          to_string(row.games.won), to_string(row.games.drawn), to_string(row.games.lost),
          to_string(row.matches.won), to_string(row.matches.drawn), to_string(row.matches.lost),
          format.system == tournament::System::Swiss ? halves_cell(row.opponents_half_points) : "",
          format.duplicate ? thousandths_cell(row.versus_field) : "",
          blocks && ranked ? to_string(entrant.block + 1) : "",
          blocks && ranked ? to_string(in_block[row.entrant]) : "", entrant.bot}) {
      csv.append(cell).append(",");
    }
    csv += entrant.withdrawn ? "1\r\n" : "0\r\n";
  };
  for (const tournament::Placing& row : standings(event)) add_row(row, true);
  for (const tournament::EntrantId id : event.seeds) {
    if (!event.started && event.entrants[id].listed()) add_row({.entrant = id}, false);
  }
  return csv;
}

void RecordWriter::write(const tournament::Tournament& event, const std::shared_ptr<Account>& asker,
                         Deliver deliver) {
  if (asker->exports >= context_.limits.exports_per_address) return deliver(rate_limited(kSecond));
  Task task{.asker = asker,
            .share = take_share(asker, &Account::exports),
            .deliver = std::move(deliver),
            .alarm = Alarm(context_.alarms)};
  task.names.reserve(event.entrants.size());
  for (const tournament::Entrant& entrant : event.entrants) task.names.push_back(entrant.name);
  for (const tournament::Match& match : event.matches) {
    for (int i = 0; i < event.unsealed_games(match); ++i) {
      task.games.push_back({match.games[i].replay, match.round + 1, match.slot + 1, i + 1, match.sides,
                            match.annulled.has_value()});
    }
  }
  go_on(tasks_.insert(tasks_.end(), std::move(task)));
}

bool RecordWriter::add(Task& task, const Listed& game) const {
  const auto journal = context_.host.load(game.replay);
  // The host has erased it.
  if (!journal && journal.error() == LoadFailure::Missing) return true;
  const auto replay = journal ? restore_room(*journal, context_.host) : std::nullopt;
  if (!replay || !replay->table) return false;
  const Table& table = *replay->table;
  const std::array names{task.names[game.sides[0]], task.names[game.sides[1]]};
  if (!task.text.empty()) task.text += '\n';
  task.text += "# round " + std::to_string(game.round) + ", table " + std::to_string(game.slot) + ", game " +
               std::to_string(game.number) + (game.annulled ? ", annulled\n" : "\n");
  task.text += write_record(table.settings().rules, names, table.start(), table.events());
  return true;
}

void RecordWriter::go_on(std::list<Task>::iterator task) {
  Allowance& handling_time = task->asker->handling_time;
  const Millis began = context_.host.now();
  bool sound = true;
  for (std::size_t i = 0; sound && i < kRecordsAtOnce && task->done < task->games.size(); ++i) {
    sound = add(*task, task->games[task->done++]);
  }
  const Millis now = context_.host.now();
  handling_time.spend(now - began, now);
  if (sound && task->done < task->games.size()) {
    // Whenever the address has to wait, this waits longer, so that its players' moves go first.
    const Millis wait = handling_time.wait(now);
    return task->alarm.set(now + 1 + (wait > 0 ? wait + kSecond : 0), [this, task] { go_on(task); });
  }
  if (sound) {
    task->deliver(std::move(task->text));
  } else {
    task->deliver(ProtocolError{"storage", "one of the event's games cannot be read"});
  }
  tasks_.erase(task);
}

}  // namespace sosu::events
