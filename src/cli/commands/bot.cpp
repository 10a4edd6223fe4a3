// `sosu bot`: one of our bots, speaking the bot protocol on standard input and output.
#include "cli/arena/bot_protocol.hpp"
#include "cli/bot_argument.hpp"
#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "cli/text_file.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

Exit run_bot(const Invocation& call) {
  BotSession session(make_bot(read_bot_argument(*call.text("BOT"), call.language())));
  TextFile input("-", call.language());
  Exit status = Exit::Yes;
  while (const auto line = input.next_line()) {
    if (trim(*line).empty()) continue;
    const auto answer = session.answer(*line);
    if (!answer) {
      print_line(error_message(answer.error()));
      status = Exit::BadInput;
    } else if (!answer->empty()) {
      print_line(*answer);
    }
    flush_output();
  }
  return status;
}

}  // namespace

Command bot_command() {
  return {
      "bot",
      {"run a bot that speaks the bot protocol on standard input and output",
       "ボットを起動し、標準入出力でボットプロトコルをやり取りする"},
      {{"BOT", kBotHelp}},
      {},
      {{"sosu arena strong 'exec:./old-sosu bot strong'",
        {"this build against another", "別のビルドと対戦させる"}},
       {R"(echo '{"type":"hello","version":1}' | sosu bot weak)",
        {"the opening exchange", "最初のやり取りを試す"}}},
      run_bot,
  };
}

}  // namespace sosu::cli
