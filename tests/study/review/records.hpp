// Small games written for the review tests.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "notation/record/reader.hpp"
#include "study/review/replayed_game.hpp"

namespace sosu::test {

/// Under the official rules unless the text says otherwise, with hands of any size.
inline ReplayedGame replayed(const std::string& lines, const std::string& rules = "official") {
  std::vector<RecordedGame> games = read_records("# rules: " + rules + "\n# setup: hands\n" + lines);
  EXPECT_TRUE(games.at(0).valid()) << code(games[0].error->kind) << " on line " << games[0].error->line;
  return ReplayedGame(std::move(games.at(0)));
}

}  // namespace sosu::test
