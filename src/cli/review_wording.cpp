#include "cli/review_wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "notation/play_text.hpp"

namespace sosu::cli {
namespace {

std::string plan_in_words(const std::vector<Play>& line) {
  std::string text;
  for (const Play& play : line) text += (text.empty() ? "" : " → ") + to_string(play);
  return text;
}

/// "19 (A9)", or "587" where the cards read as they are written.
std::string prime_in_words(const Play& play) {
  const std::string value = value_of(play.number).to_string();
  const std::string cards = to_string(play);
  return value == cards ? value : fmt::format("{} ({})", value, cards);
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
  if (const auto* discard = std::get_if<Discard>(&candidate.action)) {
    return say(language, {"discard {}", "{} を捨てる"}, to_string(discard->cards));
  }
  const auto* play = std::get_if<Play>(&candidate.action);
  if (play == nullptr) {
    const bool draws = std::holds_alternative<Draw>(candidate.action);
    return say(language, draws ? Text{"draw", "ドロー"} : Text{"pass", "パス"});
  }
  if (candidate.legal_chance == 0) {
    return say(language, {"foul on purpose with {}, for a bigger hand", "{} でわざと反則して手札を増やす"},
               to_string(*play));
  }
  std::string text = plan_in_words(candidate.plan.empty() ? std::vector{*play} : candidate.plan);
  if (candidate.plan_goes_out) text = say(language, {"{}, going out", "{} で上がり"}, text);
  if (candidate.legal_chance == 1) return text;
  return say(language, {"{} (a guess: {} to be prime)", "{}（勘出し。素数の見込みは{}）"}, text,
             percent_text(candidate.legal_chance));
}

std::string describe(const Remark& remark, const std::string& foul, bool turn_has_draw, Language language) {
  using Kind = Remark::Kind;
  const std::string line = plan_in_words(remark.line);
  const std::string chance = percent_text(remark.chance.value_or(0));
  const std::string when =
      turn_has_draw && !remark.drawn ? say(language, {" before the draw", "ドローの前なら"}) : "";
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
      return say(language,
                 {"This could be seen to be a foul before it was played", "出す前に反則だと分かる手でした"});
    case Kind::KnownOrder:
      return say(language,
                 {"{}, but the same cards make the prime {}", "{} ですが、同じカードで素数 {} が作れます"},
                 foul, prime_in_words(remark.line.front()));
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

}  // namespace sosu::cli
