#include "cli/review_report.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <nlohmann/json.hpp>

#include "cli/output.hpp"
#include "cli/review_wording.hpp"
#include "cli/wording.hpp"
#include "notation/plain_text.hpp"
#include "protocol/json/encode_review.hpp"
#include "study/review/forecast.hpp"

namespace sosu::cli {
namespace {

class ReviewPrinter {
 public:
  ReviewPrinter(const ReplayedGame& game, const GameReview& review, Language language)
      : game_(game), record_(game.record()), review_(review), language_(language) {}

  void print() const {
    std::string title = text({"Game {}", "第{}試合"}, record_.number);
    title += record_.winner ? text({", won by {}", "、{} の勝ち"}, name(*record_.winner))
                            : text({", unfinished", "、決着前まで"});
    print_line(styled(Style::Bold, title));
    for (Seat seat = 0; seat < game_.players(); ++seat) {
      print_line(fmt::format("  {}: {}", name(seat), to_string(game_.sight({}).hands[seat])));
    }
    print_line(
        styled(Style::Dim, text({"On the left, {}'s chance of winning before each turn, with all hands open",
                                 "左端は、各手の直前の {} の勝率（全員の手札を見た形勢）"},
                                name(0))));
    if (std::any_of(review_.chances.begin(), review_.chances.end(),
                    std::mem_fn(&std::vector<float>::empty))) {
      print_line(styled(Style::Dim, text({"There is none where the record leaves a hand unknown",
                                          "分からない手札がある局面では、勝率を出しません"})));
    }
    for (int turn = 0; turn < game_.turns(); ++turn) print_turn(turn);
    for (Seat seat = 0; seat < game_.players(); ++seat) print_totals(seat);
  }

 private:
  template <class... Values>
  std::string text(const Text& sentence, const Values&... values) const {
    return say(language_, sentence, values...);
  }
  std::string name(Seat seat) const { return printable(record_.names[seat]); }
  static void print_under(const std::string& line) { print_line(std::string(22, ' ') + line); }

  std::string gauge(int turn) const {
    constexpr int kCells = 10;
    if (review_.chances[turn].empty()) return fmt::format("{:>4} {:{}}", "?", "", kCells);
    const float chance = review_.chances[turn].front();
    std::string bar;
    for (int cell = 0; cell < kCells; ++cell) bar += cell < std::lround(chance * kCells) ? '#' : '.';
    return fmt::format("{:>4} {}", percent_text(chance), styled(Style::Dim, bar));
  }

  std::string why_foul(int turn) const {
    for (const Event& event : game_.turn(turn).events) {
      if (const auto* foul = std::get_if<Fouled>(&event)) {
        return describe(foul->verdict, foul->play, game_.at({turn}).field(), record_.rules, language_);
      }
    }
    return {};
  }

  void print_turn(int turn) const {
    const RecordedTurn& line = record_.turns[turn];
    const std::optional<TurnReview>& review = review_.turns[turn];
    const bool time_up = line.move.action && std::holds_alternative<CallTime>(*line.move.action);
    std::string head = fmt::format("{} {:>3}. ", gauge(turn), turn + 1);
    head += time_up ? text({"time is up", "試合時間の終了"}) : name(line.seat) + ':' + to_string(line.move);
    if (review) {
      const Style style = review->grade >= Grade::Mistake      ? Style::Red
                          : review->grade == Grade::Inaccuracy ? Style::Yellow
                                                               : Style::Green;
      head += "  " + styled(style, describe(review->grade, language_));
    }
    if (const auto reason = why_unjudged(game_, turn)) {
      head += "  " + styled(Style::Dim, describe(*reason, language_));
    }
    if (is_turning_point(review_.chances[turn], review_.chances[turn + 1])) {
      head += "  " + styled(Style::Cyan, text({"(turning point)", "（勝負の分かれ目）"}));
    }
    print_line(head);
    if (review) print_details(turn, *review);
  }

  void print_details(int turn, const TurnReview& review) const {
    const bool drew = record_.turns[turn].move.drawn.has_value();
    const std::string foul = why_foul(turn);
    const bool foul_in_remark =
        std::any_of(review.remarks.begin(), review.remarks.end(),
                    [](const Remark& r) { return r.kind == Remark::Kind::KnownOrder; });
    if (!foul.empty() && !foul_in_remark) print_under(text({"Foul: {}", "反則: {}"}, foul));
    for (const Remark& remark : review.remarks) print_under(describe(remark, foul, drew, language_));
    if (review.better.empty()) return;

    const Game& position = game_.at({turn, review.drawn});
    print_under(
        text(drew && !review.drawn
                 ? Text{"From {}, drawing was worth {}. Better:", "手札 {} でのドローは勝率{}。より良い手:"}
                 : Text{"From {}, this was worth {}. Better:", "手札 {} でのこの手は勝率{}。より良い手:"},
             to_string(position.hand(position.to_act())), percent_text(review.played.win_chance)));
    for (const Candidate& better : review.better) {
      print_under(fmt::format("{:>5}  {}", percent_text(better.win_chance), describe(better, language_)));
    }
  }

  void print_totals(Seat seat) const {
    std::array<int, 5> counts{};
    for (int turn = 0; turn < game_.turns(); ++turn) {
      const auto& review = review_.turns[turn];
      if (review && record_.turns[turn].seat == seat) ++counts[static_cast<std::size_t>(review->grade)];
    }
    std::string totals;
    for (std::size_t grade = 0; grade < counts.size(); ++grade) {
      if (counts[grade] == 0) continue;
      if (!totals.empty()) totals += text({", ", "、"});
      totals += fmt::format("{} {}", describe(static_cast<Grade>(grade), language_), counts[grade]);
    }
    if (!totals.empty()) print_line(name(seat) + ": " + totals);
  }

  const ReplayedGame& game_;
  const RecordedGame& record_;
  const GameReview& review_;
  Language language_;
};

}  // namespace

void print_review_json(const ReplayedGame& game, const GameReview& review) {
  const RecordedGame& record = game.record();
  Json turns = Json::array();
  for (int turn = 0; turn < game.turns(); ++turn) {
    const RecordedTurn& line = record.turns[turn];
    Json& item = turns.emplace_back();
    item["line"] = line.line;
    item["seat"] = line.seat;
    item["move"] = to_string(line.move);
    const std::vector<float>& chances = review.chances[turn];
    item["first_player_wins"] = chances.empty() ? Json() : Json(encode_chance(chances.front()));
    item["chances"] = chances.empty() ? Json() : encode_chances(chances);
    item["turning_point"] = is_turning_point(review.chances[turn], review.chances[turn + 1]);
    if (const auto reason = why_unjudged(game, turn)) item["unjudged"] = code(*reason);
    if (review.turns[turn]) item.update(encode(*review.turns[turn], PlayForm::Text));
  }
  print_json({{"game", record.number},
              {"valid", true},
              {"names", record.names},
              {"winner", record.winner ? Json(record.names[*record.winner]) : Json()},
              {"turns", std::move(turns)}});
}

void print_review(const ReplayedGame& game, const GameReview& review, Language language) {
  ReviewPrinter(game, review, language).print();
}

}  // namespace sosu::cli
