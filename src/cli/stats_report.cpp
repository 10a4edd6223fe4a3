#include "cli/stats_report.hpp"

#include <fmt/format.h>

#include <array>

#include "cli/output.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

/// In the order of Opening.
constexpr std::array<Text, 8> kOpeningNames = {{{"whole hand", "全出し"},
                                                {"other foul", "その他の反則"},
                                                {"prime", "素数"},
                                                {"composite", "合成数"},
                                                {"57", "グロタンカット"},
                                                {"1729", "革命"},
                                                {"joker", "ジョーカー"},
                                                {"pass", "パス"}}};

/// In the order of Habit::Kind, given what was laid and what would have done.
constexpr std::array<Text, 7> kHabitWords = {
    {{"took {0} for a prime", "{0} を素数と間違えた"},
     {"laid a multiple of 3, such as {0}", "3の倍数を出した（{0} など）"},
     {"laid a multiple of 7, 11 or 13, such as {0}", "7・11・13の倍数を出した（{0} など）"},
     {"laid a known prime in the wrong order, such as {0} for {1}",
      "知っている素数を並べ間違えた（{1} を {0} など）"},
     {"got a composite's factors wrong, such as {0}", "合成数の素因数を間違えた（{0} など）"},
     {"missed a finish and lost, such as {1}", "上がりを見逃して負けた（{1} など）"},
     {"ran out of time", "時間切れになった"}}};

class StatsPrinter {
 public:
  StatsPrinter(const PlayerStats& stats, Language language) : stats_(stats), language_(language) {}

  void print() const {
    std::string title = fmt::format("{}: {}", printable(stats_.name), won(stats_.results));
    if (stats_.unfinished > 0) title += say(language_, {", {} unfinished", "、未決着 {}"}, stats_.unfinished);
    print_line(styled(Style::Bold, title));
    print_row({"By seat", "手番別"}, seats());
    print_row({"Opens, going first", "初手（先手）"}, openings(stats_.openings[0]));
    print_row({"Opens, going later", "初手（後手）"}, openings(stats_.openings[1]));
    print_row({"Turns", "手数"},
              {say(language_, {"{} (draws {}, passes {}, fouls {})", "{}（ドロー {}、パス {}、反則 {}）"},
                   stats_.turns, stats_.draws, stats_.passes, stats_.fouls)});
    print_row(
        {"Guesses", "勘出し"},
        {say(language_, {"{} failed; {} of {} whole hands stood", "外れ {}、全出しの成功 {}/{}"},
             stats_.failed_guesses, stats_.all_outs.stood, stats_.all_outs.stood + stats_.all_outs.fouls)});
    print_row({"Stood, by cards", "枚数別の成功"}, sizes());
    print_row({"Favourites", "よく出す数"}, favourites());
    for (const Habit& habit : stats_.habits.recurring()) print_habit(habit);
  }

 private:
  using Items = std::vector<std::string>;

  void print_row(const Text& label, const Items& items) const {
    if (items.empty()) return;
    print_line(
        fmt::format("  {}: {}", label.in(language_), fmt::join(items, Text{", ", "、"}.in(language_))));
  }

  std::string won(const Results& results) const {
    return say(language_, {"won {0} of {1} ({2}%)", "{1}戦{0}勝（{2}%）"}, results.wins, results.games,
               (200 * results.wins + results.games) / (2 * results.games));
  }

  Items seats() const {
    Items items;
    for (Seat seat = 0; seat < kMaxPlayers; ++seat) {
      if (stats_.by_seat[seat].games == 0) continue;
      const Text name = seat == 0   ? Text{"first", "先手"}
                        : seat == 1 ? Text{"second", "後手"}
                                    : Text{"seat {}", "{}番手"};
      items.push_back(fmt::format("{} {}", say(language_, name, seat + 1), won(stats_.by_seat[seat])));
    }
    return items;
  }

  Items openings(const std::map<Opening, Results>& openings) const {
    Items items;
    items.reserve(openings.size());
    for (const auto& [opening, results] : openings) {
      items.push_back(say(language_, {"{} ×{} (won {})", "{} {}回（{}勝）"},
                          kOpeningNames[static_cast<std::size_t>(opening)].in(language_), results.games,
                          results.wins));
    }
    return items;
  }

  Items sizes() const {
    constexpr int kLongestApart = 12;
    std::map<int, Attempts> rows;
    for (const auto& [cards, attempts] : stats_.by_size) {
      Attempts& row = rows[std::min(cards, kLongestApart + 1)];
      row = {row.stood + attempts.stood, row.fouls + attempts.fouls};
    }
    Items items;
    items.reserve(rows.size());
    for (const auto& [cards, row] : rows) {
      items.push_back(
          say(language_,
              cards > kLongestApart ? Text{"{}+: {}/{}", "{}枚以上 {}/{}"} : Text{"{}: {}/{}", "{}枚 {}/{}"},
              cards, row.stood, row.stood + row.fouls));
    }
    return items;
  }

  Items favourites() const {
    Items items;
    for (const PlayedNumbers::Number& number : stats_.numbers.favourites())
      items.push_back(fmt::format("{} ×{}", to_string(number.play), number.games));
    return items;
  }

  void print_habit(const Habit& habit) const {
    const std::string what =
        say(language_, kHabitWords[static_cast<std::size_t>(habit.kind)],
            to_string(habit.laid.value_or(Play{})), to_string(habit.right.value_or(Play{})));
    print_row({"Recurring", "繰り返しているミス"},
              {say(language_, {"{} times, {} (last in game {}, turn {})", "{}回、{}。最後は第{}試合の{}手目"},
                   habit.times, what, habit.game, habit.turn + 1)});
  }

  const PlayerStats& stats_;
  Language language_;
};

}  // namespace

void print_stats(std::span<const PlayerStats> players, Language language) {
  for (const PlayerStats& player : players) {
    if (&player != players.data()) print_line();
    StatsPrinter(player, language).print();
  }
}

}  // namespace sosu::cli
