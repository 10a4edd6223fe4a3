#include "cli/program.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "cli/arguments.hpp"
#include "cli/help.hpp"
#include "cli/interruption.hpp"
#include "cli/output.hpp"
#include "notation/plain_text.hpp"
#include "number/kernel.hpp"

namespace sosu::cli {
namespace {

/// Removes --lang, which may stand anywhere, since even the first error needs it.
Language take_language(std::vector<std::string>& words) {
  Language language = locale_language();
  for (auto word = words.begin(); word != words.end() && *word != "--";) {
    if (*word != "--lang" && !word->starts_with("--lang=")) {
      ++word;
      continue;
    }
    const bool separate = *word == "--lang" && word + 1 != words.end();
    const std::string value = separate ? word[1] : word->substr(std::min(word->size(), sizeof "--lang"));
    if (value != "ja" && value != "en") {
      throw UsageError(say(language,
                           {"--lang takes ja or en, not \"{}\"",
                            "--lang には ja か en を指定してください（指定された値: 「{}」）"},
                           printable(value)));
    }
    language = value == "ja" ? Language::Japanese : Language::English;
    word = words.erase(word, word + (separate ? 2 : 1));
  }
  return language;
}

bool take_help_request(std::vector<std::string>& words) {
  const bool by_word = !words.empty() && words.front() == "help";
  if (by_word) words.erase(words.begin());
  return std::erase(words, "--help") + std::erase(words, "-h") > 0 || by_word;
}

const Command* take_command(std::vector<std::string>& words) {
  std::string name;
  for (std::size_t count = 1; count <= std::min<std::size_t>(2, words.size()); ++count) {
    name += (count > 1 ? " " : "") + words[count - 1];
    for (const Command& command : all_commands()) {
      if (command.name != name) continue;
      words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(count));
      return &command;
    }
  }
  return nullptr;
}

Exit run_without_command(const std::vector<std::string>& words, bool help, Language language) {
  const std::string group = words.empty() ? "" : words.front() + " ";
  const bool known = std::any_of(all_commands().begin(), all_commands().end(),
                                 [&](const Command& command) { return command.name.starts_with(group); });
  if (!known) {
    throw UsageError(say(language,
                         {"unknown command \"{}\"; `sosu --help` lists them",
                          "「{}」というコマンドはありません。`sosu --help` で一覧を表示できます"},
                         printable(words.front())));
  }
  if (!help) {
    std::fprintf(stderr, "%s\n", overview_help(language, group).c_str());
    return Exit::BadInput;
  }
  print_line(overview_help(language, group));
  return Exit::Yes;
}

void check_kernel_variable(Language language) {
  const char* name = std::getenv(kKernelVariable);
  if (name == nullptr) return;
  const auto kernel = choose_kernel(name);
  if (kernel) return;
  std::string usable;
  for (const Kernel other : kKernels) {
    if (is_supported(other)) usable += (usable.empty() ? "" : ", ") + std::string(name_of(other));
  }
  const Text unknown{"{}={} names no kernel; unset it, or choose from: {}",
                     "{}={} というカーネルはありません。設定を外すか、次から選んでください: {}"};
  const Text unsupported{"{}={} cannot run on this processor; unset it, or choose from: {}",
                         "{}={} はこのCPUでは使えません。設定を外すか、次から選んでください: {}"};
  throw UsageError(say(language, kernel.error() == KernelError::Unknown ? unknown : unsupported,
                       kKernelVariable, printable(name), usable));
}

Exit dispatch(std::vector<std::string> words, Language language) {
  if (words == std::vector<std::string>{"--version"}) {
    print_line("sosu " SOSU_VERSION);
    return Exit::Yes;
  }
  const bool help = take_help_request(words);
  const Command* command = take_command(words);
  if (command == nullptr) return run_without_command(words, help, language);
  if (help) {
    print_line(command_help(*command, language));
    return Exit::Yes;
  }

  check_kernel_variable(language);
  Invocation::Arguments arguments;
  try {
    arguments = parse_arguments(*command, words, language);
  } catch (const UsageError& error) {
    throw UsageError(say(language,
                         {"{}\nSee `sosu {} --help`.", "{}\n使い方は `sosu {} --help` で表示できます。"},
                         error.what(), command->name));
  }
  return command->run(Invocation(std::move(arguments), language));
}

}  // namespace

Exit run_program(std::vector<std::string> words) {
  occupy_standard_streams();
  Language language = Language::English;
  Exit status = Exit::BadInput;
  try {
    language = take_language(words);
    const Exit result = dispatch(std::move(words), language);
    flush_output();
    status = result;
  } catch (const OutputFailure& failure) {
    if (!interrupted()) {
      print_error(say(language, {"cannot write the output: {}", "出力を書き込めません: {}"},
                      failure.code().message()));
    }
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  honour_interruption();
  return status;
}

}  // namespace sosu::cli
