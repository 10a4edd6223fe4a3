#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "bots/bot_config.hpp"
#include "cli/help.hpp"
#include "manuals.hpp"
#include "rules/rules.hpp"

namespace sosu::cli {
namespace {

template <class Words>
std::string spaced(const Words& words) {
  return fmt::format("{}", fmt::join(words, " "));
}

/// The words offered for a value of this name, if it has a fixed few.
std::string choices_for(std::string_view value) {
  if (value == "LANG") return "ja en";
  if (value == "SPEC") return spaced(preset_names());
  if (value == "BOT") return spaced(bot_names());
  return {};
}

/// The words that may follow each incomplete command: "" and groups such as "record".
std::map<std::string, std::set<std::string>> next_words() {
  std::map<std::string, std::set<std::string>> next;
  for (const Command& command : all_commands()) {
    const std::size_t space = command.name.find(' ');
    const std::string first(command.name.substr(0, space));
    next[""].insert(first);
    if (space != std::string_view::npos) next[first].emplace(command.name.substr(space + 1));
  }
  return next;
}

std::string bash_offer(std::string_view value) {
  if (value == "FILE" || value == "DIR") return value == "DIR" ? "kind=-d" : "kind=-f";
  return fmt::format("choices='{}'", choices_for(value));
}

std::string zsh_offer(std::string_view value) {
  if (value == "FILE" || value == "DIR") return value == "DIR" ? "_directories" : "_files";
  const std::string choices = choices_for(value);
  return choices.empty() ? " " : "(" + choices + ")";
}

/// For the inside of single quotes, where _arguments reads brackets and colons itself.
std::string zsh_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '[' || c == ']' || c == ':' || c == '\\') escaped += '\\';
    escaped += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return escaped;
}

}  // namespace

std::string bash_completion() {
  std::string script = R"(_sosu() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices= kind=
  case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
)";
  for (const Command& command : all_commands()) {
    script += fmt::format("    '{} '*)\n      case $before:$word in\n", command.name);
    std::vector<std::string_view> names;
    for (const Option& option : listed_options(command)) {
      names.push_back(option.name);
      if (!option.value.empty())
        script += fmt::format("        {}:*) {} ;;\n", option.name, bash_offer(option.value));
    }
    script += fmt::format("        *:-*) choices='{}' ;;\n", spaced(names));
    if (!command.operands.empty())
      script += fmt::format("        *) {} ;;\n", bash_offer(command.operands[0].name));
    script += "      esac ;;\n";
  }
  for (const auto& [group, words] : next_words()) {
    script += fmt::format("    '{} ') choices='{}' ;;\n", group, spaced(words));
  }
  return script + R"(  esac
  if [[ $kind ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "$kind" -- "$word")
  else
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  fi
}
complete -F _sosu sosu
)";
}

std::string zsh_completion() {
  std::string script = "#compdef sosu\ncase \"${words[2,CURRENT-1]} \" in\n";
  for (const Command& command : all_commands()) {
    const int length = command.name.find(' ') == std::string_view::npos ? 1 : 2;
    script += fmt::format("  '{0} '*)\n    shift {1} words\n    ((CURRENT -= {1}))\n    _arguments",
                          command.name, length);
    for (const Option& option : listed_options(command)) {
      const std::string value =
          option.value.empty() ? "" : fmt::format(":{}:{}", option.value, zsh_offer(option.value));
      script += fmt::format(" \\\n      '{}{}[{}]{}'", option.repeats ? "*" : "", option.name,
                            zsh_text(option.help.english), value);
    }
    for (const Operand& operand : command.operands) {
      script += fmt::format(" \\\n      '{}:{}:{}'", operand.many ? "*" : "", operand.name,
                            zsh_offer(operand.name));
    }
    script += " ;;\n";
  }
  for (const auto& [group, words] : next_words())
    script += fmt::format("  '{} ') compadd {} ;;\n", group, spaced(words));
  return script + "esac\n";
}

}  // namespace sosu::cli
