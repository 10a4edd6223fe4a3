#include "cli/arena/match_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

/// The lead over each of the others, taken as equals, at which this would be the expected share of first
/// places.
double elo_for(double share, std::size_t entrants) {
  return 400 * std::log10(share * static_cast<double>(entrants - 1) / (1 - share));
}

std::string elo_text(double share, std::size_t entrants) {
  if (share <= 0 || share >= 1) return share <= 0 ? "-∞" : "+∞";
  return fmt::format("{:+}", std::lround(elo_for(share, entrants)));
}

/// Right-aligned, but for the first column. fmt pads by the width that a terminal shows.
void print_columns(const std::vector<std::vector<std::string>>& rows) {
  constexpr std::size_t kWidest = 200;
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] =
          std::max(widths[i], kWidest - (fmt::format("{:{}}", row[i], kWidest).size() - row[i].size()));
    }
  }
  for (const auto& row : rows) {
    std::string line = fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t i = 1; i < row.size(); ++i) line += fmt::format("  {:>{}}", row[i], widths[i]);
    print_line(&row == &rows.front() ? styled(Style::Bold, line) : line);
  }
}

void print_standings(const Match& match, const MatchScore& score, bool with_times, Language language) {
  const std::size_t entrants = match.entrants.size();
  const bool with_forfeits =
      std::any_of(score.forfeits.begin(), score.forfeits.end(), [](auto n) { return n > 0; });
  std::vector<std::vector<std::string>> rows(entrants + 1);
  const auto add_column = [&](const Text& heading, const std::function<std::string(int)>& cell) {
    rows[0].emplace_back(heading.in(language));
    for (std::size_t i = 0; i < entrants; ++i) rows[i + 1].push_back(cell(static_cast<int>(i)));
  };
  const Standings& standings = score.standings;
  add_column({"bot", "ボット"}, [&](int i) { return printable(match.entrants[i].name); });
  add_column({"wins", "勝ち"}, [&](int i) { return std::to_string(standings.wins(i)); });
  add_column({"share", "勝率"}, [&](int i) { return fmt::format("{:.1f}%", 100 * standings.share(i)); });
  add_column({"95% interval", "95%区間"}, [&](int i) {
    const auto [low, high] = standings.interval(i);
    return say(language, {"{:.1f} to {:.1f}%", "{:.1f}〜{:.1f}%"}, 100 * low, 100 * high);
  });
  add_column({"Elo", "Elo"}, [&](int i) { return elo_text(standings.share(i), entrants); });
  add_column({"95% interval", "95%区間"}, [&](int i) {
    const auto [low, high] = standings.interval(i);
    return say(language, {"{} to {}", "{}〜{}"}, elo_text(low, entrants), elo_text(high, entrants));
  });
  if (with_forfeits)
    add_column({"forfeits", "失格"}, [&](int i) { return std::to_string(score.forfeits[i]); });
  if (with_times) {
    add_column({"ms a move", "1手のms"},
               [&](int i) { return fmt::format("{:.2f}", 1000 * score.times[i].mean()); });
    add_column({"worst", "最長"}, [&](int i) { return fmt::format("{:.2f}", 1000 * score.times[i].worst); });
  }
  print_columns(rows);
}

void print_sequential_test(const Match& match, const Standings& standings, Language language) {
  const SequentialTest test = standings.test_gain(*match.margin);
  const double even = 100 / static_cast<double>(match.entrants.size());
  Text finding{"undecided", "判定できず"};
  if (test.result == TestResult::Gain) finding = {"a gain", "向上あり"};
  if (test.result == TestResult::NoGain) finding = {"no such gain", "向上なし"};
  print_line(say(
      language,
      {"sequential test of {}, {:.1f}% against {:.1f}%: {} (log-likelihood ratio {:+.2f}, bounds ±{:.2f})",
       "{} の逐次検定（勝率 {:.1f}% 対 {:.1f}%）: {}（対数尤度比 {:+.2f}、境界 ±{:.2f}）"},
      printable(match.entrants[0].name), even + 100 * *match.margin, even, finding.in(language),
      test.log_likelihood_ratio, SequentialTest::kBound));
}

}  // namespace

void print_match(const Match& match, const MatchScore& score, bool with_times, Language language) {
  print_line(say(language, {"games: {}, rules: {}, seed: {}", "試合数: {}、ルール: {}、シード: {}"},
                 score.standings.games(), to_string(match.rules), match.seed));
  print_standings(match, score, with_times, language);
  if (!score.standings.deal_complete()) {
    print_line(say(language, {"The last deal was not played from every seat.",
                              "最後の配札は、全員がすべての席を回る前に終わりました。"}));
  }
  if (match.margin) print_sequential_test(match, score.standings, language);
}

void print_match_json(const Match& match, const MatchScore& score, bool with_times) {
  const Standings& standings = score.standings;
  const std::size_t entrants = match.entrants.size();
  nlohmann::ordered_json object;
  object["games"] = standings.games();
  for (std::size_t i = 0; i < entrants; ++i) object["wins"].push_back(standings.wins(static_cast<int>(i)));
  object["low"] = standings.interval(0).low;
  object["high"] = standings.interval(0).high;
  const double share = standings.share(0);
  if (share > 0 && share < 1) object["elo"] = std::lround(elo_for(share, entrants));
  object["rejected"] = score.rejected;
  object["forfeits"] = score.forfeits;
  object["seed"] = std::to_string(match.seed);
  if (match.margin) {
    const SequentialTest test = standings.test_gain(*match.margin);
    object["sprt"] = test.result == TestResult::Gain     ? "gain"
                     : test.result == TestResult::NoGain ? "no_gain"
                                                         : "undecided";
    object["llr"] = test.log_likelihood_ratio;
  }
  for (std::size_t i = 0; with_times && i < entrants; ++i) {
    object["mean_seconds"].push_back(score.times[i].mean());
    object["worst_seconds"].push_back(score.times[i].worst);
  }
  print_json(object);
}

std::string describe(const Forfeit& forfeit, Language language) {
  Text what{"it made a move that was rejected", "出せない手を選びました"};
  if (forfeit.kind == Forfeit::Kind::Crashed) what = {"it stopped", "プログラムが終了しました"};
  if (forfeit.kind == Forfeit::Kind::TimedOut) what = {"it ran out of time", "時間切れです"};
  if (forfeit.kind == Forfeit::Kind::Nonsense)
    what = {"its answer could not be read", "応答を読み取れません"};
  return say(language, {"{} ({})", "{}（{}）"}, what.in(language), forfeit.detail);
}

}  // namespace sosu::cli
