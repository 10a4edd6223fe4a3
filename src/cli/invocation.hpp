// One run of a command: its arguments, read and checked the same way everywhere.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "cli/language.hpp"
#include "rules/judge.hpp"
#include "rules/rules.hpp"

namespace sosu::cli {

/// Ends the command with this message on standard error and Exit::BadInput.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Every reader throws UsageError, naming the argument, if its text is not valid.
class Invocation {
 public:
  /// The words given for each operand and option, by its name. A flag has one empty word.
  using Arguments = std::map<std::string, std::vector<std::string>, std::less<>>;

  Invocation(Arguments arguments, Language language);

  /// English under --json, whose output is the same in every language.
  Language language() const { return language_; }

  template <class... Values>
  std::string say(const Text& text, const Values&... values) const {
    return cli::say(language_, text, values...);
  }

  bool has(std::string_view name) const;
  std::optional<std::string> text(std::string_view name) const;
  std::vector<std::string> texts(std::string_view name) const;
  std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least, std::uint64_t most) const;
  /// Cards that the deck of rules() can supply.
  std::optional<Hand> hand(std::string_view name) const;
  /// The same for one item of a batch.
  Hand hand_from(std::string_view name, std::string_view typed) const;

  bool json() const { return has("--json"); }
  Rules rules() const;
  /// From --field, --reversed and the rules' `start-reversed`.
  Field field() const;
  /// Random unless --seed is given.
  std::uint64_t seed() const;
  /// Every core unless --threads is given.
  int threads() const;
  std::uint64_t work(std::uint64_t usual) const;

  /// Runs `item` on the operand or, if that is `-`, on each line of standard input that is not blank.
  /// An item that throws UsageError is reported and does not stop the rest. Returns the highest status.
  Exit for_each_item(std::string_view operand, const std::function<Exit(std::string_view)>& item) const;

 private:
  Arguments arguments_;
  Language language_;
};

}  // namespace sosu::cli
