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

namespace sosu::cli {
namespace {

class ReviewPrinter {
 public:
  ReviewPrinter(const ReplayedGame& game, const GameReview& review, Seat side, Language language)
      : game_(game), record_(game.record()), review_(review), side_(side), language_(language) {}

  void print() const {
    std::string title = text({"Game {}", "第{}試合"}, record_.number);
    title += record_.winner ? text({", won by {}", "、{} の勝ち"}, name(*record_.winner))
                            : text({", unfinished", "、決着前まで"});
    print_line(styled(Style::Bold, title));
    for (Seat seat = 0; seat < game_.players(); ++seat) {
      print_line(fmt::format("  {}: {}", name(seat), to_string(game_.sight({}).hands[seat])));
    }
    print_summary();
    print_line(
        styled(Style::Dim, text({"On the left, {}'s chance of winning after each turn, with all hands open",
                                 "左端は、各手の直後の {} の勝率（全員の手札を見た形勢）"},
                                name(side_))));
    if (std::any_of(review_.chances.begin(), review_.chances.end(),
                    std::mem_fn(&std::vector<float>::empty))) {
      print_line(styled(Style::Dim, text({"There is none where the record leaves a hand unknown",
                                          "分からない手札がある局面では、勝率を出しません"})));
    }
    print_line(gauge(0) + text({"      the deal", "      初期手札"}) + (by_the_deal() ? turning_mark() : ""));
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

  bool by_the_deal() const { return !review_.moments.empty() && review_.moments.front().is_the_deal(); }
  std::string turning_mark() const {
    return "  " + styled(Style::Cyan, text({"(turning point)", "（勝負の分かれ目）"}));
  }

  /// Whether the turn only goes on with the sure win that its player's last turn stated.
  bool keeps_to_sure_win(int turn) const {
    int last = turn - 1;
    while (last >= 0 && record_.turns[last].seat != record_.turns[turn].seat) --last;
    return last >= 0 && review_.turns[last] && review_.turns[last]->remark(Remark::Kind::SureWin) != nullptr;
  }

  void print_summary() const {
    for (std::size_t i = 0; i < review_.causes.size(); ++i) {
      const DecidingMoment& moment = review_.moments[i];
      const Cause& cause = review_.causes[i];
      const auto percent = [](int thousandths) {
        return percent_text(static_cast<float>(thousandths) / 1000);
      };
      const std::string by = text(cause.by_luck() ? Text{"by luck", "運"} : Text{"by play", "実力"});
      const std::string winner = name(*record_.winner);
      const std::string head =
          moment.is_the_deal()
              ? text({"Decided at the deal, {} ({} {}):", "勝負の分かれ目は初期手札（{}、{} {}）:"}, by,
                     winner, percent(moment.before))
              : text(cause.kind == Cause::Kind::Run && cause.line.size() > 1
                         ? Text{"Decided from turn {}, {} ({} {} → {}):",
                                "勝負の分かれ目は{}手目から（{}、{} {} → {}）:"}
                         : Text{"Decided at turn {}, {} ({} {} → {}):",
                                "勝負の分かれ目は{}手目（{}、{} {} → {}）:"},
                     moment.turn + 1, by, winner, percent(moment.before), percent(moment.after));
      print_line(styled(Style::Cyan, head) + ' ' +
                 describe(cause, record_, moment.turn, review_.turns[moment.turn], language_));
    }
  }

  std::string gauge(int turn) const {
    constexpr int kCells = 10;
    if (review_.chances[turn].empty()) return fmt::format("{:>4} {:{}}", "?", "", kCells);
    const float chance = review_.chances[turn][side_];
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
    std::string head = fmt::format("{} {:>3}. ", gauge(turn + 1), turn + 1);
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
    if (review_.decided_at(turn) && !by_the_deal()) head += turning_mark();
    print_line(head);
    if (review) print_details(turn, *review);
  }

  void print_details(int turn, const TurnReview& review) const {
    const RecordedMove& move = record_.turns[turn].move;
    const bool drew = move.drawn.has_value();
    const auto says = [&](Remark::Kind kind) { return review.remark(kind) != nullptr; };
    const std::string foul = why_foul(turn);
    const bool on_purpose = says(Remark::Kind::CertainFoul) && move.as<Play>()->card_count() > kLongestSlip;
    if (!foul.empty() && !on_purpose && !says(Remark::Kind::KnownOrder))
      print_under(text({"Foul: {}", "反則: {}"}, foul));
    for (const Remark& remark : review.remarks) {
      if (remark.kind == Remark::Kind::SureWin && keeps_to_sure_win(turn)) continue;
      // Most plays of a tournament player are beyond any level.
      if (remark.kind != Remark::Kind::BeyondLevel)
        print_under(describe(remark, {foul, on_purpose, drew}, language_));
    }
    // A missed win is the one better move, and has had its remark.
    if (review.better.empty() || review.better.front().win_chance == 1) return;

    const Hand hand = game_.at({turn, review.drawn}).hand(record_.turns[turn].seat);
    print_under(
        text(drew && !review.drawn
                 ? Text{"From {}, drawing was worth {}. Better:", "手札 {} でのドローは勝率{}。より良い手:"}
                 : Text{"From {}, this was worth {}. Better:", "手札 {} でのこの手は勝率{}。より良い手:"},
             to_string(hand), percent_text(review.played.win_chance)));
    for (const Candidate& better : review.better) {
      std::string words = describe(better, language_);
      if (better.plan.size() == 1 && !better.plan_goes_out && better.legal_chance == 1)
        words += text({", keeping {}", "、残りは {}"}, to_string(hand - better.plan.front().cards()));
      print_under(fmt::format("{:>5}  {}", percent_text(better.win_chance), words));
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
  Seat side_;
  Language language_;
};

}  // namespace

bool GameReview::decided_at(int turn) const {
  return std::any_of(moments.begin(), moments.end(),
                     [&](const DecidingMoment& moment) { return moment.turn == turn; });
}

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
    item["turning_point"] = review.decided_at(turn);
    if (const auto reason = why_unjudged(game, turn)) item["unjudged"] = code(*reason);
    if (review.turns[turn]) item.update(encode(*review.turns[turn], PlayForm::Text));
  }
  Json moments = Json::array();
  for (std::size_t i = 0; i < review.moments.size(); ++i) {
    Json& item = moments.emplace_back(encode(review.moments[i]));
    if (i < review.causes.size()) item.update(encode(review.causes[i], PlayForm::Text));
  }
  print_json({{"game", record.number},
              {"valid", true},
              {"names", record.names},
              {"winner", record.winner ? Json(record.names[*record.winner]) : Json()},
              {"moments", std::move(moments)},
              {"turns", std::move(turns)}});
}

void print_review(const ReplayedGame& game, const GameReview& review, Seat side, Language language) {
  ReviewPrinter(game, review, side, language).print();
}

}  // namespace sosu::cli
