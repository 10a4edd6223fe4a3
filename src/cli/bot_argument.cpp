#include "cli/bot_argument.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "cli/invocation.hpp"
#include "cli/list_file.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

constexpr std::string_view kOutsidePrefix = "exec:";
constexpr std::uint64_t kMostBotWork = 1'000'000'000;

struct BotSetting {
  std::string key;
  std::string value;
};

/// A file's name may have commas in it, so only `,key=` starts a new setting after one.
std::vector<BotSetting> split_bot_settings(std::string_view text) {
  std::vector<BotSetting> settings;
  while (!text.empty()) {
    text.remove_prefix(1);
    const std::string_view piece = text.substr(0, text.find(','));
    text.remove_prefix(piece.size());
    const std::size_t equals = piece.find('=');
    if (equals != std::string_view::npos) {
      settings.push_back({std::string(trim(piece.substr(0, equals))), std::string(piece.substr(equals + 1))});
    } else if (!settings.empty() && settings.back().key == "repertoire") {
      settings.back().value.append(",").append(piece);
    } else {
      settings.push_back({std::string(piece), {}});
    }
  }
  return settings;
}

/// A shell leaves `~` alone in the middle of a word.
std::string with_home_folder(const std::string& path) {
  const char* home = std::getenv("HOME");
  return path.starts_with("~/") && home != nullptr ? home + path.substr(1) : path;
}

void apply_bot_setting(BotConfig& config, const BotSetting& setting, Language language) {
  const auto& [key, value] = setting;
  const auto number = [&](std::uint64_t least, std::uint64_t most) {
    return Invocation({{setting.key, {setting.value}}}, language).number(setting.key, least, most);
  };
  if ((key == "repertoire" && config.list) || (key == "checks" && config.checks) ||
      (key == "work" && config.work)) {
    throw UsageError(say(language, {"{} is given more than once", "{} が2回以上指定されています"}, key));
  }
  if (key == "repertoire" && !value.empty()) {
    config.list = load_repertoire(with_home_folder(value), language);
  } else if (key == "checks") {
    config.checks = number(0, kMaxChecks);
  } else if (key == "work") {
    config.work = number(1, kMostBotWork);
  } else {
    throw UsageError(
        say(language,
            {"cannot read the bot's setting \"{}\"; the settings are repertoire=FILE, checks=N and work=N",
             "ボットの設定「{}」が読めません（repertoire=FILE・checks=N・work=N が使えます）"},
            printable(key)));
  }
}

}  // namespace

const Text kBotHelp{
    "random, weak, normal, planner, strong, master or oracle, then any of ,repertoire=FILE ,checks=N ,work=N",
    "random・weak・normal・planner・strong・master・oracle。続けて ,repertoire=FILE ,checks=N ,work=N "
    "を指定できる"};

std::optional<std::string> outside_command(std::string_view argument, Language language) {
  if (!argument.starts_with(kOutsidePrefix)) return std::nullopt;
  const std::string_view command = trim(argument.substr(kOutsidePrefix.size()));
  if (command.empty()) {
    throw UsageError(say(language, {"exec: needs a command, as in 'exec:python3 bot.py'",
                                    "exec: の後にコマンドを書いてください（例: 'exec:python3 bot.py'）"}));
  }
  return std::string(command);
}

BotConfig read_bot_argument(std::string_view argument, Language language) {
  if (argument.starts_with(kOutsidePrefix)) {
    throw UsageError(say(language, {"this command takes one of sosu's own bots, not exec:",
                                    "このコマンドでは exec: は使えません。内蔵のボットを指定してください"}));
  }
  const std::string_view name = argument.substr(0, argument.find(','));
  BotConfig config{std::string(trim(fold_width(name)))};
  const auto names = bot_names();
  if (std::find(names.begin(), names.end(), config.name) == names.end()) {
    throw UsageError(say(language,
                         {"no bot is called \"{}\"; the bots are {}", "「{}」というボットはいません（{}）"},
                         printable(name), fmt::format("{}", fmt::join(names, ", "))));
  }
  for (const BotSetting& setting : split_bot_settings(argument.substr(name.size()))) {
    apply_bot_setting(config, setting, language);
  }
  return config;
}

}  // namespace sosu::cli
