#include "cli/review_wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "notation/plain_text.hpp"
#include "notation/play_text.hpp"

namespace sosu::cli {
namespace {

std::string plan_in_words(const std::vector<Play>& line) {
  std::string text;
  for (const Play& play : line) text += (text.empty() ? "" : " → ") + to_string(play);
  return text;
}

/// "A9 (19)", or "587" where the cards read as they are written.
std::string prime_in_words(const Play& play) {
  const std::string value = value_of(play.number).to_string();
  const std::string cards = to_string(play);
  return value == cards ? value : fmt::format("{} ({})", cards, value);
}

std::string move_in_words(const Action& action, Language language) {
  if (const auto* play = std::get_if<Play>(&action)) return to_string(*play);
  if (const auto* discard = std::get_if<Discard>(&action))
    return say(language, {"discard {}", "{} を捨てる"}, to_string(discard->cards));
  return say(language, std::holds_alternative<Draw>(action) ? Text{"draw", "ドロー"} : Text{"pass", "パス"});
}

}  // namespace

std::string percent_text(float chance) {
  const long rounded = std::lround(100 * chance);
  return fmt::format("{}%", chance > 0 && chance < 1 ? std::clamp(rounded, 1L, 99L) : rounded);
}

std::string describe(Grade grade, Language language) {
  constexpr std::array<Text, 5> kNames = {{{"best", "最善手"},
                                           {"good", "まずまず"},
                                           {"inaccuracy", "疑問手"},
                                           {"mistake", "悪手"},
                                           {"blunder", "大悪手"}}};
  return std::string(kNames[static_cast<std::size_t>(grade)].in(language));
}

std::string describe(Unjudged reason, Language language) {
  return say(language,
             reason == Unjudged::HandUnseen
                 ? Text{"(not judged: the hand is not known)", "（手札が分からないため評価なし）"}
                 : Text{"(not judged: its cards are not given)", "（出したカードが分からないため評価なし）"});
}

std::string describe(const Candidate& candidate, Language language) {
  const auto* play = std::get_if<Play>(&candidate.action);
  if (play == nullptr) return move_in_words(candidate.action, language);
  if (candidate.legal_chance == 0) {
    return say(language, {"foul on purpose with {}, for a bigger hand", "{} でわざと反則して手札を増やす"},
               to_string(*play));
  }
  std::string text = plan_in_words(candidate.plan.empty() ? std::vector{*play} : candidate.plan);
  if (candidate.plan_goes_out) text = say(language, {"{}, going out", "{} で上がり"}, text);
  if (candidate.legal_chance == 1) return text;
  return say(language, {"a guess such as {} ({} to be prime)", "勘出し（例: {}。素数の見込みは{}）"}, text,
             percent_text(candidate.legal_chance));
}

std::string describe(const Remark& remark, const RemarkedTurn& turn, Language language) {
  using Kind = Remark::Kind;
  const std::string line = plan_in_words(remark.line);
  const std::string chance = percent_text(remark.chance.value_or(0));
  const std::string when =
      turn.has_draw && !remark.drawn ? say(language, {" before the draw", "ドローの前なら"}) : "";
  const auto points = std::lround(100 * remark.chance.value_or(0));
  switch (remark.kind) {
    case Kind::SureWin: return say(language, {"A sure win: {}", "ここから必勝です: {}"}, line);
    case Kind::MissedFinish:
      return say(language,
                 {"Missed a finish{0}: {1} goes out at once", "上がりの見逃し: {0}{1} で上がれました"},
                 when + (language == Language::Japanese && !when.empty() ? " " : ""), line);
    case Kind::MissedSureWin:
      return say(language, {"Missed a sure win{}: {}", "{}必勝手順がありました: {}"}, when, line);
    case Kind::UnknownFinish:
      return say(language, {"Worth learning: {} would have gone out", "覚えていれば {} で上がれました"},
                 line);
    case Kind::WorthLearning: {
      std::string numbers;
      for (const Play& play : remark.to_learn) numbers += (numbers.empty() ? "" : ", ") + to_string(play);
      return remark.line.size() == 1
                 ? say(language,
                       {"Worth learning: {}, which was worth {} here",
                        "覚えていれば {} が出せました（勝率{}）"},
                       line, chance)
                 : say(language,
                       {"Worth learning: {}, for {} ({})", "{} を覚えていれば {} と組めました（勝率{}）"},
                       numbers, line, chance);
    }
    case Kind::FailedGuess:
      return say(
          language,
          {"The guess did not come off: it was {} to be prime", "勘出しは外れました（素数の見込みは{}）"},
          chance);
    case Kind::LuckyGuess:
      return say(language, {"A lucky guess: it was {} to be prime", "素数と出会いました（見込みは{}）"},
                 chance);
    case Kind::BeyondLevel:
      return say(language,
                 {"Beyond this level, so taken as memorised; as a guess it was {} to be prime",
                  "このレベルでは知らない素数です。覚えていたものとして評価します（勘出しなら見込みは{}）"},
                 chance);
    case Kind::UnknownCount:
      return say(language, {"A rough verdict: the record does not say how many cards another player holds",
                            "相手の手札の枚数が数譜から分からないため、おおよその評価です"});
    case Kind::CertainFoul:
      return say(language, turn.on_purpose
                               ? Text{"A sure foul, so judged as a way to take cards",
                                      "必ず反則になる手なので、手札を増やすカマトトとして評価します"}
                               : Text{"This could be seen to be a foul before it was played",
                                      "出す前に反則だと分かる手でした"});
    case Kind::KnownOrder:
      return say(language,
                 {"{}, but the same cards make the prime {}", "{} ですが、同じカードで素数 {} が作れます"},
                 turn.foul, prime_in_words(remark.line.front()));
    case Kind::UnknownOrder:
      return say(language,
                 {"Worth learning: the same cards make the prime {}",
                  "覚えていれば、同じカードで素数 {} が作れました"},
                 prime_in_words(remark.line.front()));
    case Kind::LuckyDraw:
      return say(language, {"A lucky draw: {} points up", "幸運なドローです（+{}ポイント）"}, points);
    case Kind::UnluckyDraw: break;
  }
  return say(language, {"An unlucky draw: {} points down", "不運なドローです（-{}ポイント）"}, points);
}

std::string describe(const Cause& cause, const RecordedGame& record, int turn,
                     const std::optional<TurnReview>& review, Language language) {
  using Kind = Cause::Kind;
  const RecordedMove& move = record.turns[turn].move;
  const std::string who = printable(record.names[record.turns[turn].seat]);
  const std::string winner = printable(record.names[*record.winner]);
  const std::string made = move.action ? move_in_words(*move.action, language) : "";
  const std::string line = plan_in_words(cause.line);
  switch (cause.kind) {
    case Kind::Deal:
      return say(language,
                 {"{} began well ahead, and no turn mattered as much",
                  "{} が初期手札から優勢で、それ以上の山場はありませんでした"},
                 winner);
    case Kind::Draw:
      return say(language,
                 who == winner ? Text{"{} drew {}, which was lucky", "{} のドロー {} が幸運でした"}
                               : Text{"{} drew {}, where another card would have helped",
                                      "{} のドローは {} で、欲しいカードを引けませんでした"},
                 who, letter_of(*move.drawn));
    case Kind::Penalty:
      return say(language,
                 who == winner
                     ? Text{"{}'s foul brought good cards: {}", "{} が反則で引いた {} が強力でした"}
                     : Text{"{}'s foul brought poor cards: {}", "{} が反則で引いた {} が不運でした"},
                 who, to_string(Hand(*move.penalty)));
    case Kind::LuckyGuess:
      return say(language, {"{}'s guess {} was prime", "{} の勘出し {} が素数でした"}, who, made);
    case Kind::FailedGuess:
      return say(language, {"{}'s guess {} was not prime", "{} の勘出し {} が外れました"}, who, made);
    case Kind::SoundMove:
      return say(language,
                 {"{0}'s {1} was no clear mistake on what {0} could see, but it suited {2}",
                  "{0} の {1} は、見えている範囲では悪い手ではありませんが、{2} に好都合でした"},
                 who, made, winner);
    case Kind::Run: return say(language, {"{} went out with {}", "{} が {} で上がりきりました"}, who, line);
    case Kind::GoodMove:
      return say(language, {"{} gained most by {}", "{} の {} で形勢が傾きました"}, who, made);
    case Kind::Mistake: {
      const Candidate& better = review->better.front();
      return say(language,
                 {"{}'s {} was the wrong choice; better was {}", "{} の {} が敗着。より良い手は {}"}, who,
                 move_in_words(review->played.action, language),
                 better.legal_chance < 1 || better.plan.empty() ? describe(better, language)
                                                                : plan_in_words(better.plan));
    }
    case Kind::UnknownNumber:
      return say(language,
                 {"{} could have played {}, had they known it, in place of {}",
                  "{} は、覚えていれば {} が出せました（実戦は {}）"},
                 who, line, made);
    case Kind::Forfeit: break;
  }
  return say(language, {"a player left or ran out of time", "投了・退出、または時間切れです"});
}

}  // namespace sosu::cli
