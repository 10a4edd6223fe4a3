#include "cli/help.hpp"

#include <algorithm>
#include <utility>

#include "cli/output.hpp"

namespace sosu::cli {
namespace {

using HelpRows = std::vector<std::pair<std::string, std::string_view>>;

std::string help_section(std::string_view title, const HelpRows& rows) {
  if (rows.empty()) return {};
  std::size_t width = 0;
  for (const auto& [label, text] : rows) width = std::max(width, label.size());
  std::string section = "\n\n" + styled(Style::Bold, title);
  for (const auto& [label, text] : rows) section += fmt::format("\n  {:<{}}  {}", label, width, text);
  return section;
}

}  // namespace

std::string usage_line(const Command& command) {
  std::string line = fmt::format("sosu {}", command.name);
  for (const Operand& operand : command.operands) {
    line += fmt::format(" {}{}", operand.name, operand.many ? "..." : "");
  }
  return line + " [OPTIONS]";
}

std::string option_label(const Option& option) {
  return option.value.empty() ? std::string(option.name) : fmt::format("{} {}", option.name, option.value);
}

std::vector<Option> listed_options(const Command& command) {
  std::vector<Option> options = command.options;
  std::erase_if(options, [](const Option& option) { return option.internal; });
  options.push_back(
      {"--lang", "LANG", {"ja or en (default: by the locale)", "ja または en（既定はロケールに従う）"}});
  options.push_back({"--help", "", {"show this help", "このヘルプを表示する"}});
  return options;
}

std::string overview_help(Language language, std::string_view group) {
  HelpRows rows;
  for (const Command& command : all_commands()) {
    if (command.name.starts_with(group)) rows.emplace_back(command.name, command.summary.in(language));
  }
  return say(language, {"Sosu: play, judge and study Prime Daifugo.\n\nUsage: sosu COMMAND [OPTIONS]",
                        "Sosu: 素数大富豪を遊ぶ・判定する・研究する\n\n使い方: sosu COMMAND [OPTIONS]"}) +
         help_section(Text{"Commands", "コマンド"}.in(language), rows) +
         say(language,
             {"\n\n`sosu COMMAND --help` has the options and examples. `sosu --version` prints the version.",
              "\n\nオプションと例は `sosu COMMAND --help`、バージョンは `sosu --version` で表示できます。"});
}

std::string command_help(const Command& command, Language language) {
  HelpRows operands;
  for (const Operand& operand : command.operands)
    operands.emplace_back(operand.name, operand.help.in(language));
  HelpRows options;
  for (const Option& option : listed_options(command)) {
    options.emplace_back(option_label(option), option.help.in(language));
  }
  std::string help = say(language, {"sosu {}: {}\n\nUsage: {}", "sosu {}: {}\n\n使い方: {}"}, command.name,
                         command.summary.in(language), usage_line(command));
  help += help_section(Text{"Arguments", "引数"}.in(language), operands);
  help += help_section(Text{"Options", "オプション"}.in(language), options);
  help += "\n\n" + styled(Style::Bold, Text{"Examples", "例"}.in(language));
  for (const Example& example : command.examples) {
    help += fmt::format("\n  {}\n      {}", example.line, styled(Style::Dim, example.effect.in(language)));
  }
  return help;
}

}  // namespace sosu::cli
