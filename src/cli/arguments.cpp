#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "notation/plain_text.hpp"

namespace sosu::cli {

Invocation::Arguments parse_arguments(const Command& command, const std::vector<std::string>& words,
                                      Language language) {
  const auto mistake = [&](const Text& text, const auto&... values) {
    return UsageError(say(language, text, values...));
  };
  const Text needs_value{"{} needs a value", "{} には値が必要です"};
  Invocation::Arguments arguments;
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  for (const Operand& operand : command.operands) {
    const std::string name(operand.name);
    app.add_option(name)
        ->allow_extra_args(operand.many)
        ->take_all()
        ->each([&, name](const std::string& word) { arguments[name].push_back(word); });
  }
  for (const Option& option : command.options) {
    const std::string name(option.name);
    const bool flag = option.value.empty();
    (flag ? app.add_flag(name) : app.add_option(name))
        ->take_all()
        ->each([&, name, flag](const std::string& value) {
          if (flag && value != "true") throw mistake({"{} takes no value", "{} に値は付けられません"}, name);
          if (value.starts_with("--")) throw mistake(needs_value, name);
          if (!flag && !option.repeats && arguments.contains(name)) {
            throw mistake({"{} is given more than once", "{} が2回以上指定されています"}, name);
          }
          arguments[name].push_back(flag ? "" : value);
        });
    // As from `--records=$UNSET`. CLI11 would take the next word for the value.
    if (!flag && std::ranges::count(words, name + "=") > 0) throw mistake(needs_value, name);
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    throw mistake(needs_value, printable(words.back()));
  }

  for (const std::string& word : app.remaining()) {
    if (word == "--") continue;
    throw mistake(word.size() > 1 && word[0] == '-'
                      ? Text{"unknown option {}", "{} というオプションはありません"}
                      : Text{"unexpected argument \"{}\" (put quotes around one that has spaces or *)",
                             "余分な引数「{}」があります（空白や * を含む引数は引用符で囲んでください）"},
                  printable(word));
  }
  for (const Operand& operand : command.operands) {
    if (arguments.contains(operand.name)) continue;
    throw mistake({"{} is missing: {}", "{} を指定してください: {}"}, operand.name,
                  operand.help.in(language));
  }
  return arguments;
}

}  // namespace sosu::cli
