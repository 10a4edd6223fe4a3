// What the tests of records share: a short account of a reading, and games played at random.
#pragma once

#include <string>

#include "notation/record/reader.hpp"
#include "notation/record/writer.hpp"
#include "rules/random_play.hpp"

namespace sosu::test {

/// The winner, `-` if there is none, or `code@line` and any fix; then the warnings.
inline std::string outcome(const RecordedGame& game) {
  const auto problem_text = [](const RecordProblem& problem) {
    return std::string(code(problem.kind)) + '@' + std::to_string(problem.line) +
           (problem.fix.empty() ? "" : " ") + problem.fix;
  };
  std::string summary = game.error ? problem_text(*game.error) : game.winner ? game.names[*game.winner] : "-";
  for (const RecordProblem& warning : game.warnings) summary += " (" + problem_text(warning) + ")";
  return summary;
}

inline std::string outcomes(std::string_view text) {
  std::string summary;
  for (const RecordedGame& game : read_records(text))
    summary += (summary.empty() ? "" : "; ") + outcome(game);
  return summary;
}

/// A game of up to `actions` actions and of at least one, written and read back.
inline RecordedGame random_record(const Rules& rules, const std::vector<std::string>& names, int actions,
                                  Random& random) {
  const Position start = deal(rules, static_cast<int>(names.size()), random, 0);
  Game game(rules, start, Random(random.below(1000)));
  Events events;
  while (!game.over() && (actions-- > 0 || events.empty() || game.position().drew)) {
    if (const auto happened = game.apply(game.to_act(), random_play::writable_action(game, random)))
      events.insert(events.end(), happened->begin(), happened->end());
  }
  return read_records(write_record(rules, names, start, events)).at(0);
}

}  // namespace sosu::test
