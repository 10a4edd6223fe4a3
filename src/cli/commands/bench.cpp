// `sosu bench`: one number that changes only when the rules or a bot behave differently.
#include <ctime>
#include <nlohmann/json.hpp>

#include "bots/arena/signature.hpp"
#include "cli/invocation.hpp"
#include "cli/output.hpp"

namespace sosu::cli {
namespace {

Exit run_bench(const Invocation& call) {
  const std::clock_t start = std::clock();
  const Signature signature = behaviour_signature();
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  if (call.json()) {
    print_json({{"signature", signature.number}});
  } else {
    print_line(std::to_string(signature.number));
  }
  print_error(
      call.say({"{} games with {} events, in {:.2f} s of CPU time", "{}試合、{}イベント、CPU 時間 {:.2f}秒"},
               signature.games, signature.events, seconds));
  return Exit::Yes;
}

}  // namespace

Command bench_command() {
  return {
      "bench",
      {"print one number that changes only when the rules or a bot behave differently",
       "ルールやボットの動作が変わったときにだけ変わる数を表示する"},
      {},
      {kJsonOption},
      {{"sosu bench",
        {"run it before and after a change that should only be faster",
         "高速化の前後で実行し、動作が同じか確かめる"}}},
      run_bench,
  };
}

}  // namespace sosu::cli
