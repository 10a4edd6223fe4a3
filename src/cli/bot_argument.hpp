// A BOT on the command line: `NAME[,repertoire=FILE][,checks=N][,work=N]`, or `exec:COMMAND`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bots/bot_config.hpp"
#include "cli/language.hpp"

namespace sosu::cli {

/// Help for an operand or option that takes one.
extern const Text kBotHelp;

/// The shell command of `exec:COMMAND`; nothing for any other argument.
std::optional<std::string> outside_command(std::string_view argument, Language language);

/// One of our own bots, with its list loaded, ready for make_bot(). Throws UsageError for anything else.
BotConfig read_bot_argument(std::string_view argument, Language language);

}  // namespace sosu::cli
