// `sosu bench`: one number that changes only when the rules or a bot behave differently.
#include <ctime>
#include <nlohmann/json.hpp>

#include "bots/arena/signature.hpp"
#include "cli/invocation.hpp"
#include "cli/output.hpp"

namespace sosu::cli {
namespace {

double seconds_since(std::clock_t start) {
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

Exit time_search(const Invocation& call) {
  sample_searches();
  const std::clock_t start = std::clock();
  const std::uint64_t simulations = sample_searches();
  const double rate = static_cast<double>(simulations) / seconds_since(start);
  if (call.json()) {
    print_json({{"simulations", simulations}, {"simulations_a_second", rate}});
  } else {
    print_line(call.say({"{:.0f} simulations a second", "毎秒 {:.0f} シミュレーション"}, rate));
  }
  return Exit::Yes;
}

Exit run_bench(const Invocation& call) {
  if (call.has("--search")) return time_search(call);
  const std::clock_t start = std::clock();
  const Signature signature = behaviour_signature();
  const double seconds = seconds_since(start);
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
      {{"--search",
        "",
        {"measure the speed of the bots' search instead", "代わりに、ボットの探索の速さを測る"}},
       kJsonOption},
      {{"sosu bench",
        {"run it before and after a change that should only be faster",
         "高速化の前後で実行し、動作が同じか確かめる"}}},
      run_bench,
  };
}

}  // namespace sosu::cli
