// Fits the numbers in src/bots/policy by self-play, and prints them in the form that they have there.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "bots/levels.hpp"
#include "self_play.hpp"

namespace sosu::training {
namespace {

constexpr const char* kUsage =
    "usage: train_bots network GAMES > src/bots/policy/network_weights.inc\n"
    "       train_bots planner DEALS   prints kPlannerTuning and kPlannerFormula for style.cpp\n"
    "       train_bots learned DEALS   prints kLearnedTuning for style.cpp\n";

void report(const bots::Mind& mind, const bots::Style& style) {
  constexpr int kDeals = 10'000;
  Random random(2);
  double score = 0;
  for (int i = 0; i < kDeals; ++i) {
    const Position deal = sosu::deal({}, 2, random, 0);
    score += paired_score(deal, mind, style, bots::kPlannerStyle, random.next());
  }
  std::fprintf(stderr, "Against planner, without search: %.1f%% of %d games\n", 100 * score / kDeals,
               2 * kDeals);
}

void print_network(const bots::Network& network, int games) {
  std::printf("// Written by `train_bots network %d`. One row of the network a line, in thousandths.\n",
              games);
  for (const bots::Network::Row& row : network.rows) {
    for (const float weight : row) std::printf("%ld,", std::lround(std::clamp(weight, -30.0F, 30.0F) * 1000));
    std::printf("\n");
  }
}

template <class Floats>
void print_floats(const Floats& floats) {
  std::array<float, sizeof(Floats) / sizeof(float)> values{};
  std::memcpy(values.data(), &floats, sizeof floats);
  for (std::size_t i = 0; i < values.size(); ++i) std::printf("%s%.3fF", i == 0 ? "{" : ", ", values[i]);
  std::printf("};\n");
}

int run(std::string_view what, int count) {
  if (count <= 0 || (what != "network" && what != "planner" && what != "learned")) {
    std::fputs(kUsage, stderr);
    return 2;
  }
  const bots::Mind mind = bots::make_mind(*bots::find_level("strong"), {});
  bots::Style style = what == "planner" ? bots::kPlannerStyle : bots::kLearnedStyle;
  bots::Network network{};
  if (what == "network") {
    network = learn(count);
    style.network = &network;
    print_network(network, count);
  } else {
    style = tune(mind, style, count);
    print_floats(style.tuning);
    if (style.network == nullptr) print_floats(style.formula);
  }
  report(mind, style);
  return 0;
}

}  // namespace
}  // namespace sosu::training

int main(int argc, char** argv) {
  return argc == 3 ? sosu::training::run(argv[1], std::atoi(argv[2])) : sosu::training::run("", 0);
}
