#include "cli/command.hpp"

namespace sosu::cli {

const Option kJsonOption{"--json", "", {"print one JSON object a line", "1行に1つのJSONで出力する"}};
const Option kRulesOption{
    "--rules",
    "SPEC",
    {"official (default), online, beginner or composite, then any options, as in online,hand=7",
     "official（公式・既定）・online（オンライン）・beginner（入門）・composite（合成数大富豪）と、"
     "その後にオプション（例: online,hand=7）"}};
const Option kRecordRulesOption{
    "--rules",
    "SPEC",
    {"the rules of games that have no rules comment: online (default), official, beginner or composite, then "
     "any options",
     "ルールのコメントがない試合のルール: online（オンライン・既定）・official（公式）・beginner（入門）・"
     "composite（合成数大富豪）と、その後にオプション"}};
const Option kFieldOption{"--field", "PLAY", {"the play on top of the field", "場に出ているカード"}};
const Option kReversedOption{"--reversed", "", {"a revolution is in force", "革命中として扱う"}};
const Option kSeedOption{
    "--seed", "N", {"the same seed gives the same result", "乱数のシード（同じ値なら同じ結果になる）"}};
const Option kThreadsOption{"--threads",
                            "N",
                            {"threads to use (default: every core); never changes a result",
                             "スレッド数（既定は全コア。結果は変わらない）"}};
const Option kWorkOption{"--work", "N", {"the budget of the search, in units of work", "探索量の上限"}};

Command serve_command();
Command play_command();
Command judge_command();
Command find_command();
Command solve_command();
Command plan_command();
Command odds_command();
Command number_command();
Command census_command();
Command record_check_command();
Command record_format_command();
Command record_stats_command();
Command review_command();
Command list_check_command();
Command arena_command();
Command bot_command();
Command bench_command();

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands{
      serve_command(),  play_command(),         judge_command(),         find_command(),
      solve_command(),  plan_command(),         odds_command(),          number_command(),
      census_command(), record_check_command(), record_format_command(), record_stats_command(),
      review_command(), list_check_command(),   arena_command(),         bot_command(),
      bench_command(),
  };
  return commands;
}

}  // namespace sosu::cli
