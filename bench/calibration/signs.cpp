// Prints the forecast's signs at every turn of the two-player games in a file of records, for fit.py.
#include <fstream>
#include <iostream>
#include <iterator>

#include "notation/record/reader.hpp"
#include "study/review/forecast.hpp"

int main(int argc, char** argv) {
  std::ifstream file(argc == 2 ? argv[1] : "");
  if (!file) {
    std::cerr << "usage: sosu_forecast_signs RECORDS > signs.tsv, where RECORDS is a readable UTF-8 file\n";
    return 2;
  }
  std::cout << "game\tturn\twon\tproved";
  for (const sosu::ForecastSign& sign : sosu::kForecastSigns) std::cout << '\t' << sign.name;
  std::cout << '\n';

  const std::string text(std::istreambuf_iterator<char>(file), {});
  for (const sosu::RecordedGame& record : sosu::read_records(text)) {
    if (!record.winner || record.names.size() != 2) continue;
    const sosu::ReplayedGame game(record);
    for (int turn = 0; turn < game.turns(); ++turn) {
      const auto signs = sosu::forecast_signs(game.at({turn}), game.history(sosu::kSpectator, {turn}));
      std::cout << record.number << '\t' << turn << '\t' << (*record.winner == 0 ? 1 : 0);
      // The first player's least chance, or minus the second's.
      const auto win = sosu::proved_win(game, turn);
      std::cout << '\t' << (!win ? 0 : win->seat == 0 ? win->least : -win->least);
      for (std::size_t i = 0; i < signs[0].size(); ++i) std::cout << '\t' << signs[0][i] - signs[1][i];
      std::cout << '\n';
    }
  }
  return 0;
}
