// A subcommand, described as data. The parser, the help, the man page and shell completion all read this,
// and CLI11, which is slow to compile, stays in one file.
#pragma once

#include <string_view>
#include <vector>

#include "cli/language.hpp"

namespace sosu::cli {

class Invocation;

/// In a batch, the highest applies.
enum class Exit { Yes = 0, No = 1, BadInput = 2, Undecided = 3 };

struct Operand {
  /// In capitals, such as PLAY.
  std::string_view name;
  Text help;
  /// Takes every remaining word, and at least one.
  bool many = false;
};

struct Option {
  /// With its dashes, such as --cards.
  std::string_view name;
  /// In capitals, such as N; empty for a flag.
  std::string_view value;
  Text help;
  bool repeats = false;
  /// For developers: left out of the help, and of the promise to stay.
  bool internal = false;
};

struct Example {
  std::string_view line;
  Text effect;
};

struct Command {
  /// One word, or two as in "record check".
  std::string_view name;
  Text summary;
  std::vector<Operand> operands;
  /// --help and --lang are added to every command.
  std::vector<Option> options;
  std::vector<Example> examples;
  Exit (*run)(const Invocation&);
};

/// Options that mean the same in every command. Invocation has a reader for each.
extern const Option kJsonOption;
extern const Option kRulesOption;
extern const Option kRecordRulesOption;
extern const Option kFieldOption;
extern const Option kReversedOption;
extern const Option kSeedOption;
extern const Option kThreadsOption;
extern const Option kWorkOption;

/// In the order that the help lists them.
const std::vector<Command>& all_commands();

}  // namespace sosu::cli
