#include "cli/program.hpp"

int main(int count, char** words) {
  return static_cast<int>(sosu::cli::run_program({words + 1, words + count}));
}
