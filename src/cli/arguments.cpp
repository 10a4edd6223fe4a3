#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

/// CLI11 would take the next option as the value, and words its errors in English only.
void check_values_given(const Command& command, const std::vector<std::string>& words, Language language) {
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    for (const Option& option : command.options) {
      const bool last = word + 1 == words.end() || word[1].starts_with("--");
      const bool bare = (*word == option.name && last) || *word == std::string(option.name) + "=";
      if (bare && !option.value.empty()) {
        throw UsageError(
            say(language, {"{} needs a value: {}", "{} には値（{}）が必要です"}, option.name, option.value));
      }
      if (option.value.empty() && word->starts_with(std::string(option.name) + "=")) {
        throw UsageError(say(language, {"{} takes no value", "{} に値は付けられません"}, option.name));
      }
    }
  }
}

void assign_operands(const Command& command, const std::vector<std::string>& words,
                     Invocation::Arguments& arguments, Language language) {
  auto next = words.begin();
  for (const Operand& operand : command.operands) {
    if (next == words.end()) {
      throw UsageError(say(language, {"{} is missing: {}", "{} を指定してください: {}"}, operand.name,
                           operand.help.in(language)));
    }
    const auto end = operand.many ? words.end() : next + 1;
    arguments[std::string(operand.name)].assign(next, end);
    next = end;
  }
  if (next == words.end()) return;
  throw UsageError(say(language,
                       {"unexpected argument \"{}\" (put quotes around one that has spaces or *)",
                        "余分な引数「{}」があります（空白や * を含む引数は引用符で囲んでください）"},
                       printable(*next)));
}

}  // namespace

Invocation::Arguments parse_arguments(const Command& command, std::vector<std::string> words,
                                      Language language) {
  check_values_given(command, words, language);
  const auto divider = std::find(words.begin(), words.end(), "--");
  const std::vector<std::string> literal(divider == words.end() ? divider : divider + 1, words.end());
  words.erase(divider, words.end());

  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const Option& option : command.options) {
    const std::string name(option.name);
    CLI::Option* added = option.value.empty() ? app.add_flag(name) : app.add_option(name);
    added->take_all();
  }
  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    throw UsageError(printable(error.what(), 200));
  }

  Invocation::Arguments arguments;
  for (const Option& option : command.options) {
    const std::string name(option.name);
    const std::vector<std::string>& values = app.get_option(name)->results();
    if (values.empty()) continue;
    if (values.size() > 1 && !option.repeats && !option.value.empty()) {
      throw UsageError(say(language, {"{} is given more than once", "{} が2回以上指定されています"}, name));
    }
    arguments[name] = option.value.empty() ? std::vector<std::string>{""} : values;
  }

  std::vector<std::string> operands = app.remaining();
  for (const std::string& word : operands) {
    if (word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9')) {
      throw UsageError(
          say(language, {"unknown option {}", "{} というオプションはありません"}, printable(word)));
    }
  }
  operands.insert(operands.end(), literal.begin(), literal.end());
  assign_operands(command, operands, arguments, language);
  return arguments;
}

}  // namespace sosu::cli
