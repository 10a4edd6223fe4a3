#include "cli/record_output.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "bots/bot_config.hpp"
#include "cli/output.hpp"
#include "cli/text_file.hpp"
#include "notation/plain_text.hpp"
#include "notation/record/reader.hpp"

namespace sosu::cli {
namespace {

bool starts_with_any(std::string_view text, const auto& starts) {
  return std::any_of(starts.begin(), starts.end(), [&](auto start) { return text.starts_with(start); });
}

bool is_entrant_name(const std::string& name) {
  return name.starts_with("exec:") || starts_with_any(name, bot_names());
}

/// Numbered games between bots, without a line that the arena would not have written.
bool is_untouched_match(TextFile& file) {
  constexpr std::array<std::string_view, 3> kComments{"# rules: ", "# name: ", "# forfeit by "};
  bool untouched = true;
  bool heading_due = true;
  std::int64_t headings = 0;
  RecordReader reader(
      [&](const RecordedGame& game) {
        untouched &= game.valid() && std::all_of(game.names.begin(), game.names.end(), is_entrant_name);
      },
      [&](std::string_view line) {
        untouched &= std::exchange(heading_due, line.empty())
                         ? line == match_heading(++headings)
                         : !line.starts_with('#') || starts_with_any(line, kComments);
      });
  for (auto line = file.next_line(); line && untouched; line = file.next_line()) reader.read_line(*line);
  reader.finish();
  return untouched;
}

/// Games, right or wrong, or nothing but comments. A prime list would read as titles, or as stray turns.
bool is_file_of_records(TextFile& file) {
  bool games = false;
  bool only_comments = true;
  RecordReader reader([&](const RecordedGame& game) { games |= game.names.size() >= kMinPlayers; });
  while (const auto line = file.next_line()) {
    only_comments &= trim(*line).empty() || trim(*line).starts_with('#');
    if (!games) reader.read_line(*line);
  }
  reader.finish();
  return games || only_comments;
}

/// 0 for a pipe or a device.
std::uintmax_t stored_bytes(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  return error ? 0 : size;
}

bool ends_in_newline(const std::string& path) {
  return std::ifstream(path, std::ios::binary).seekg(-1, std::ios::end).get() == '\n';
}

}  // namespace

std::string match_heading(std::int64_t number) {
  return "# game " + std::to_string(number);
}

RecordOutput::RecordOutput(const Invocation& call, For use)
    : language_(call.language()), path_(call.text("--records")) {
  if (!path_) return;
  if (*path_ == "-") {
    throw UsageError(call.say({"--records needs a file, since the results go to standard output",
                               "--records にはファイルを指定してください（標準出力には結果を表示します）"}));
  }
  held_.reset(std::fopen(path_->c_str(), "ae"));
  if (!held_) refuse_with_error(errno);
  const int descriptor = fileno(held_.get());
  require_apart_from_output(descriptor, printable(*path_, 200), language_);
  if (!std::filesystem::is_regular_file(*path_)) return;
  if (flock(descriptor, LOCK_NB | (use == For::Match ? LOCK_EX : LOCK_SH)) != 0 && errno == EWOULDBLOCK) {
    refuse({"another sosu is writing to {}; choose another file",
            "{} には別の sosu が書き込み中です。別のファイルを指定してください"});
  }
  check_contents(use);
  if (use == For::Match && ftruncate(descriptor, 0) != 0) refuse_with_error(errno);
}

void RecordOutput::check_contents(For use) const {
  TextFile file(*path_, language_);
  if (use == For::Match) {
    if (is_untouched_match(file)) return;
    refuse({"{} holds something other than a match's records; choose another file",
            "{} にはボット同士の対戦の数譜以外の内容があります。別のファイルを指定してください"});
  }
  if (!is_file_of_records(file)) {
    refuse({"{} holds something other than game records; choose another file",
            "{} は数譜のファイルではありません。別のファイルを指定してください"});
  }
  if (!file.all_utf8()) {
    refuse(
        {"{0} is not in UTF-8, so adding a game would spoil it; `sosu record format {0} > new.txt` makes a "
         "copy that is",
         "{0} は UTF-8 ではないため、数譜を追記できません。`sosu record format {0} > new.txt` で UTF-8 "
         "のコピーを作れます"});
  }
}

void RecordOutput::add(const std::string& record) {
  if (!path_) return;
  const std::uintmax_t before = stored_bytes(*path_);
  std::string text = before > 0 && !ends_in_newline(*path_) ? "\n" : "";
  if (std::exchange(added_any_, true) || before > 0) text += '\n';
  // By its name again: an editor may have put a new file in its place.
  std::ofstream file(*path_, std::ios::app);
  file << text + record;
  file.close();
  if (file) return;
  const int error = errno;
  std::error_code ignored;
  if (stored_bytes(*path_) > before) std::filesystem::resize_file(*path_, before, ignored);
  refuse_with_error(error);
}

void RecordOutput::refuse(const Text& why) const {
  throw UsageError(say(language_, why, printable(*path_, 200)));
}

void RecordOutput::refuse_with_error(int error) const {
  throw UsageError(say(language_, {"cannot write {}: {}", "{} に書き込めません: {}"}, printable(*path_, 200),
                       std::generic_category().message(error)));
}

}  // namespace sosu::cli
