// The C++ half of training: it plays, and train.py fits. Each command prints one line of JSON.
#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>

#include "gauge.hpp"
#include "number/primality.hpp"
#include "repertoire/chooser.hpp"
#include "self_play.hpp"

namespace sosu::train {
namespace {

std::string contents(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

void save(const std::string& path, std::string_view bytes) {
  const std::string partial = path + ".partial";
  if (!(std::ofstream(partial, std::ios::binary) << bytes).flush())
    throw std::runtime_error("cannot write " + path);
  std::filesystem::rename(partial, path);
}

/// Lives as long as the program.
const bots::Network& network_in(const std::string& path) {
  static std::vector<std::unique_ptr<bots::Network>> loaded;
  const std::string bytes = contents(path);
  loaded.push_back(bots::Network::read({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}));
  if (!loaded.back()) throw std::runtime_error(path + " is not a network with today's inputs");
  return *loaded.back();
}

struct Arguments {
  std::string weights;
  std::vector<std::string> elders;
  std::string out;
  std::uint64_t seed = 1;
  int simulations = 1;
  std::size_t lessons = 0;

  std::string rules = "online";
  int players = 2;
  int games = 2000;
  std::string rival_weights;
  Entrant subject;
  Entrant rival;
  std::string list;
  std::string rival_list;

  std::string kept;
  std::size_t entries = 0;
  int most_cards = 0;
  int rounds = 0;
};

void print_shapes() {
  std::cout << R"({"position_inputs": )" << bots::kPositionInputs << R"(, "move_inputs": )"
            << bots::kMoveInputs << R"(, "trunk": )" << bots::Weights::kTrunk << R"(, "policy": )"
            << bots::Weights::kPolicy << R"(, "value": )" << bots::Weights::kValue << R"(, "most_seen": )"
            << Lesson::kMostSeen << R"(, "most_hidden": )" << Lesson::kMostHidden << R"(, "most_moves": )"
            << Lesson::kMostMoves << R"(, "most_of_a_move": )" << Lesson::kMostOfAMove << "}\n";
}

void play(const Arguments& arguments) {
  Course course{network_in(arguments.weights), {}, arguments.simulations, arguments.lessons, arguments.seed};
  for (const std::string& elder : arguments.elders) course.elders.push_back(&network_in(elder));
  const Harvest harvest = self_play(course);
  save(arguments.out,
       {reinterpret_cast<const char*>(harvest.lessons.data()), harvest.lessons.size() * sizeof(Lesson)});
  std::cout << R"({"games": )" << harvest.games << "}\n";
}

void match(Arguments arguments) {
  const auto rules = parse_rules(arguments.rules);
  if (!rules || check_table(*rules, arguments.players)) throw std::runtime_error("no such table");
  arguments.subject.network = &network_in(arguments.weights);
  if (!arguments.rival_weights.empty()) arguments.rival.network = &network_in(arguments.rival_weights);
  if (!arguments.list.empty()) arguments.subject.list = read_prime_list(contents(arguments.list)).list;
  if (!arguments.rival_list.empty())
    arguments.rival.list = read_prime_list(contents(arguments.rival_list)).list;
  const Standings standings =
      gauge(arguments.subject, arguments.rival, {*rules, arguments.players}, arguments.games, arguments.seed);
  std::cout << R"({"share": )" << standings.share(0) << R"(, "low": )" << standings.interval(0).low
            << R"(, "high": )" << standings.interval(0).high << "}\n";
}

/// Saves after each round, and starts from what it saved if there is any.
void choose(const Arguments& arguments) {
  const bots::Level& level = *bots::find_level(arguments.subject.level);
  const auto list_in = [](const std::string& path, bots::Learning otherwise) {
    PrimeList list = path.empty() ? PrimeList{} : read_prime_list(contents(path)).list;
    if (!list.primes.empty()) return list;
    return generate_repertoire(syllabus_of(otherwise), [](const Natural& value) { return is_prime(value); });
  };
  const PrimeList start = list_in(arguments.out, level.learning);
  // So that another run tries other candidates.
  std::uint64_t seed = arguments.seed;
  for (const Natural& prime : start.primes) seed = mix(seed + prime.low_u64());
  Chooser chooser(
      network_in(arguments.weights),
      {level, list_in(arguments.kept, bots::Learning::Least), arguments.entries, arguments.most_cards}, start,
      seed);
  for (int round = 1; round <= arguments.rounds; ++round) {
    const int joined = chooser.hold_round(arguments.games);
    save(arguments.out, to_string(chooser.list()));
    std::cerr << level.name << ", round " << round << ": " << joined << " numbers joined the list\n";
  }
  std::cout << R"({"entries": )" << numbers_of(chooser.list()).size() << "}\n";
}

int run(int argc, char** argv) {
  Arguments arguments;
  CLI::App app("Plays the games that the bots learn from");
  app.require_subcommand(1)->fallthrough();
  app.add_option("--weights", arguments.weights);
  app.add_option("--seed", arguments.seed);
  app.add_option("--out", arguments.out);
  app.add_subcommand("shapes", "The sizes of the network and of a lesson")->callback(print_shapes);

  CLI::App* playing = app.add_subcommand("play", "Writes lessons from self-play");
  playing->add_option("--elder", arguments.elders);
  playing->add_option("--simulations", arguments.simulations);
  playing->add_option("--lessons", arguments.lessons)->required();
  playing->callback([&] { play(arguments); });

  CLI::App* matching =
      app.add_subcommand("match", "The share that a network wins, against planner or another");
  const CLI::IsMember levels({"weak", "normal", "planner", "strong", "master"});
  matching->add_option("--rules", arguments.rules);
  matching->add_option("--players", arguments.players);
  matching->add_option("--games", arguments.games);
  matching->add_option("--work", arguments.subject.work);
  matching->add_option("--level", arguments.subject.level)->check(levels);
  matching->add_option("--list", arguments.list);
  matching->add_option("--rival-weights", arguments.rival_weights);
  matching->add_option("--rival-work", arguments.rival.work);
  matching->add_option("--rival-level", arguments.rival.level)->check(levels);
  matching->add_option("--rival-list", arguments.rival_list);
  matching->callback([&] { match(arguments); });

  CLI::App* choosing = app.add_subcommand("choose", "Improves the list in the file --out");
  choosing->add_option("--level", arguments.subject.level)->check(levels);
  choosing->add_option("--keep", arguments.kept);
  choosing->add_option("--entries", arguments.entries)->required();
  choosing->add_option("--most-cards", arguments.most_cards)->required()->check(CLI::Range(3, 30));
  choosing->add_option("--rounds", arguments.rounds)->required();
  choosing->add_option("--games", arguments.games);
  choosing->callback([&] { choose(arguments); });

  CLI11_PARSE(app, argc, argv);
  return 0;
}

}  // namespace
}  // namespace sosu::train

int main(int argc, char** argv) {
  try {
    return sosu::train::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "sosu_train: " << error.what() << '\n';
    return 1;
  }
}
