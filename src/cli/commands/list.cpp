// `sosu list check`: loads a player's list of memorised numbers, and says what is wrong in it.
#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "cli/list_file.hpp"
#include "cli/output.hpp"
#include "cli/wording.hpp"

namespace sosu::cli {
namespace {

void print_list_json(const ListReading& reading) {
  auto errors = nlohmann::ordered_json::array();
  for (const ListError& error : reading.errors) {
    nlohmann::ordered_json object{{"line", error.line},
                                  {"entry", error.entry},
                                  {"reason", code(error.kind)},
                                  {"message", describe(error, Language::English)}};
    if (!error.fix.empty()) object["fix"] = error.fix;
    errors.push_back(std::move(object));
  }
  auto bare = nlohmann::ordered_json::array();
  for (const auto& [line, entry, value] : reading.bare_composites) {
    bare.push_back({{"line", line}, {"entry", entry}, {"value", value.to_string()}});
  }
  auto doubts = nlohmann::ordered_json::array();
  for (const ListDoubt& doubt : reading.doubts) {
    auto read_as = nlohmann::ordered_json::array();
    for (const Natural& value : doubt.read_as) read_as.push_back(value.to_string());
    doubts.push_back({{"line", doubt.line},
                      {"entry", doubt.entry},
                      {"reason", code(doubt.kind)},
                      {"message", describe(doubt, Language::English)},
                      {"read_as", std::move(read_as)}});
  }
  auto entries = nlohmann::ordered_json::array();
  for (const bool prime : {true, false}) {
    for (const Natural& value : prime ? reading.list.primes : reading.list.composites) {
      nlohmann::ordered_json entry{{"value", value.to_string()}, {"prime", prime}};
      const auto mnemonic = reading.list.mnemonics.find(value);
      if (mnemonic != reading.list.mnemonics.end()) entry["mnemonic"] = mnemonic->second;
      entries.push_back(std::move(entry));
    }
  }
  print_json({{"primes", reading.list.primes.size()},
              {"composites", reading.list.composites.size()},
              {"errors", std::move(errors)},
              {"error_count", reading.error_count},
              {"bare_composites", std::move(bare)},
              {"doubts", std::move(doubts)},
              {"doubt_count", reading.doubt_count},
              {"entries", std::move(entries)}});
}

void print_list_report(const Invocation& call, const ListReading& reading) {
  const auto print_remark = [&](std::int64_t line, const std::string& label, const std::string& text) {
    print_line(call.say({"line {}: {}: {}", "{}行目: {}: {}"}, line, label, text));
  };
  const auto print_rest = [&](std::int64_t count, std::size_t shown) {
    const std::int64_t rest = count - static_cast<std::int64_t>(shown);
    if (rest > 0) print_line(call.say({"… and {} more", "……ほか{}件"}, rest));
  };
  for (const ListError& error : reading.errors) {
    print_remark(error.line, styled(Style::Red, call.say({"error", "エラー"})),
                 describe(error, call.language()));
  }
  print_rest(reading.error_count, reading.errors.size());
  for (const ListDoubt& doubt : reading.doubts) {
    print_remark(doubt.line, styled(Style::Yellow, call.say({"note", "確認"})),
                 describe(doubt, call.language()));
  }
  print_rest(reading.doubt_count, reading.doubts.size());
  for (const auto& [line, entry, value] : reading.bare_composites) {
    Budget budget(kQuickFactoringWork);
    print_remark(
        line, styled(Style::Yellow, call.say({"note", "確認"})),
        call.say({"{} loads as a composite, {} = {}; check that it is not a mistyped prime",
                  "{} は合成数（{} = {}）として読み込みました。素数の書き間違いでないか確かめてください"},
                 entry, value.to_string(), product_text(factor(value, budget), call.language())));
  }
  print_rest(reading.bare_composite_count, reading.bare_composites.size());
  print_line(call.say({"primes: {}, composites: {}, errors: {}", "素数 {}個、合成数 {}個、エラー {}件"},
                      reading.list.primes.size(), reading.list.composites.size(), reading.error_count));
}

Exit run_list_check(const Invocation& call) {
  const ListReading reading = read_list_file(*call.text("FILE"), call.language());
  if (call.json()) {
    print_list_json(reading);
  } else {
    print_list_report(call, reading);
  }
  const bool empty = reading.list.primes.empty() && reading.list.composites.empty();
  return reading.error_count > 0 || empty ? Exit::No : Exit::Yes;
}

}  // namespace

Command list_check_command() {
  return {
      "list check",
      {"load a list of memorised primes and report its mistakes",
       "覚えた素数のリストを読み込み、誤りを調べる"},
      {{"FILE",
        {"text, CSV, Markdown or JSON with entries such as QK, 1213, 82x or KQ=2^5*4A; - is standard input",
         "QK、1213、82x、KQ=2^5*4A などを並べたテキスト・CSV・Markdown・JSON。- は標準入力"}}},
      {kJsonOption},
      {{"sosu list check primes.txt",
        {"count the numbers and show wrong entries", "数を数え、誤りのある項目を示す"}},
       {"echo 'qk 82x 12=2*5' | sosu list check -", {"five primes and one error", "素数5個とエラー1件"}}},
      run_list_check,
  };
}

}  // namespace sosu::cli
