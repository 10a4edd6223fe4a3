// Any text as a file of records: formatting it changes no game, and each valid game can be written afresh.
#include <algorithm>

#include "notation/record/reader.hpp"
#include "notation/record/replay.hpp"
#include "notation/record/writer.hpp"
#include "target.hpp"

namespace sosu {
namespace {

bool same_turns(const RecordedGame& a, const RecordedGame& b) {
  return std::equal(a.turns.begin(), a.turns.end(), b.turns.begin(), b.turns.end(),
                    [](const auto& x, const auto& y) {
                      return x.seat == y.seat && to_string(x.move) == to_string(y.move);
                    });
}

void write_afresh(const RecordedGame& game) {
  require(replay(game).size() == game.turns.size(), "every turn that was checked replays");
  if (!game.valid()) return;
  const std::vector<RecordedGame> again = read_records(write_record(game));
  require(again.size() == 1 && again[0].valid() && again[0].end == game.end, "a written game reads back");
}

}  // namespace

void fuzz_text(std::string_view text) {
  const std::vector<RecordedGame> games = read_records(text);
  const std::string standard = format_records(text);
  require(standard.find('\x1b') == std::string::npos, "the standard form is safe to print");
  const std::vector<RecordedGame> formatted = read_records(standard);
  require(formatted.size() == games.size(), "formatting keeps every game");
  for (std::size_t i = 0; i < games.size(); ++i) {
    require(formatted[i].valid() == games[i].valid(), "formatting neither breaks nor mends a game");
    require(same_turns(formatted[i], games[i]), "formatting changes no move");
    write_afresh(games[i]);
  }
  require(format_records(standard) == standard, "formatting twice changes nothing");
}

}  // namespace sosu
