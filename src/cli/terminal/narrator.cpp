#include "cli/terminal/narrator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "cli/output.hpp"
#include "cli/wording.hpp"
#include "support/overloaded.hpp"

namespace sosu::cli {
namespace {

std::string spaced_cards(const Cards& cards) {
  std::string text;
  for (const Card card : cards) {
    const std::string letter(1, letter_of(card));
    text += (text.empty() ? "" : " ") + styled(card == Card::Joker ? Style::Magenta : Style::Bold, letter);
  }
  return text;
}

/// The cards, and what they read as if that differs.
std::string cards_and_value(const Play& play) {
  const std::string cards = to_string(play);
  const std::string numbers = in_numbers(play);
  return styled(Style::Bold, cards) + (numbers == cards ? "" : " (" + numbers + ")");
}

std::string minutes_and_seconds(Millis time) {
  const Millis seconds = (time + kSecond - 1) / kSecond;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string place_text(int place, Language language) {
  constexpr std::array<std::string_view, kMaxPlayers> kEnglish{"1st", "2nd", "3rd", "4th", "5th", "6th"};
  return say(language, {"{1}", "{0}位"}, place, kEnglish[place - 1]);
}

Text end_text(EndReason reason) {
  switch (reason) {
    case EndReason::LastPlayer: break;
    case EndReason::Stalemate:
      return {"Stalemate: the fewest cards win.", "手詰まりです。手札の少ない順に順位が決まります。"};
    case EndReason::Time:
      return {"Time is up: the fewest cards win.", "試合時間終了。手札の少ない順に順位が決まります。"};
    case EndReason::TurnLimit:
      return {"1,000 turns are up: the fewest cards win.",
              "1,000ターンに達しました。手札の少ない順に順位が決まります。"};
  }
  return {"Game over.", "ゲーム終了。"};
}

Text leave_text(LeaveReason reason) {
  switch (reason) {
    case LeaveReason::Resigned: break;
    case LeaveReason::Disconnected: return {"dropped out", "切断"};
    case LeaveReason::Timeout: return {"lost on time", "時間切れ負け"};
    case LeaveReason::HandLimit: return {"reached the hand limit", "手札が上限に達して脱落"};
  }
  return {"resigned", "投了"};
}

/// What an option changes about how to win or lose, a line for each.
std::string special_rules(const Rules& rules, Language language) {
  std::string text;
  if (rules.primes == Primes::Finish) {
    text += say(language,
                {"Composites only: a play without factors is a foul, unless it is your last 1 to 3 cards.\n",
                 "合成数大富豪: 素因数なしで出すと反則です（最後の3枚以下で上がるときを除く）。\n"});
  }
  if (rules.hand_limit) {
    text += say(
        language,
        {"A player whose hand reaches {} cards is out of the game.\n", "手札が{}枚になると脱落します。\n"},
        *rules.hand_limit);
  }
  return text;
}

}  // namespace

std::string bot_label(std::string_view name, Language language) {
  constexpr std::array<Text, 5> kLabels{
      {{"weak", "よわい"}, {"normal", "ふつう"}, {"strong", "つよい"}, {"master", "達人"}, {"oracle", "神"}}};
  for (const Text& label : kLabels) {
    if (label.english == name) return std::string(label.in(language));
  }
  return std::string(name);
}

Narrator::Narrator(std::vector<std::string> names, Language language)
    : names_(std::move(names)), language_(language) {}

std::string Narrator::opening(const SeatView& view, const TableSettings& settings) const {
  return styled(Style::Bold, Text{"Prime Daifugo", "素数大富豪"}.in(language_)) +
         say(language_, {"  rules: {}{}\n", "  ルール: {}{}\n"}, rules_text(to_string(view.rules), language_),
             settings.assist ? Text{", assist on", "、アシストあり"}.in(language_) : "") +
         say(language_,
             view.rules.primes == Primes::Finish
                 ? Text{"Lay composites with their prime factors, as in 28=2^2*7, and empty your hand "
                        "first.\n",
                        "28=2^2*7 のように合成数を素因数とともに出し、先に手札をなくせば勝ちです。\n"}
                 : Text{"Lay cards side by side to make primes, and empty your hand first.\n",
                        "カードを並べて素数を作り、先に手札をなくせば勝ちです。\n"}) +
         special_rules(view.rules, language_) +
         say(language_, {"Type ? for help.\nFirst to play: {}", "? でヘルプを表示します。\n先手: {}"},
             names_[view.first]);
}

std::string Narrator::line(Seat seat, const std::string& text) const {
  return "  " + styled(Style::Cyan, names_[seat]) + ": " + text;
}

std::string Narrator::cards_or_count(const Cards& cards) const {
  const bool hidden = cards.empty() || cards.front() == Card::Hidden;
  return hidden ? card_count_text(static_cast<int>(cards.size()), language_) : spaced_cards(cards);
}

std::string Narrator::event(const Event& event, const SeatView& before) const {
  return std::visit(
      Overloaded{
          [&](const Drew& drew) {
            return line(drew.seat, say(language_, {"drew {}", "ドロー {}"}, cards_or_count({drew.card})));
          },
          [&](const Passed& passed) {
            return line(passed.seat,
                        say(language_, passed.timed_out ? Text{"out of time, passed", "時間切れでパス"}
                                                        : Text{"passed", "パス"}));
          },
          [&](const Played& play) { return played(play, before); },
          [&](const Fouled& foul) { return fouled(foul, before); },
          [&](const Discarded& gone) {
            return line(gone.seat, say(language_, {"put {} under the stock", "{} を山札の下へ"},
                                       cards_or_count(gone.cards)));
          },
          [&](const Cleared&) {
            return styled(Style::Dim, say(language_, {"  The field clears.", "  場が流れました。"}));
          },
          [&](const WentOut& out) {
            return line(out.seat, styled(Style::Green, say(language_, {"went out, {}!", "上がり！ {}"},
                                                           place_text(out.place, language_))));
          },
          [&](const Left& left) { return line(left.seat, say(language_, leave_text(left.reason))); },
          [&](const Ended& end) { return ended(end, before.seat); },
      },
      event);
}

std::string Narrator::played(const Played& event, const SeatView& before) const {
  if (event.kind == PlayKind::Prime) {
    return line(event.seat, cards_and_value(event.play) + " " +
                                styled(Style::Green, Text{"prime", "素数"}.in(language_)));
  }
  if (event.kind == PlayKind::Composite) {
    return line(event.seat, cards_and_value(event.play) + " " +
                                styled(Style::Green, Text{"composite", "合成数出し"}.in(language_)));
  }
  const std::string effect =
      describe({Ruling::Legal, event.kind}, event.play, before.field, before.rules, language_);
  return line(event.seat, styled(Style::Bold, to_string(event.play)) + "  " + styled(Style::Magenta, effect));
}

std::string Narrator::fouled(const Fouled& event, const SeatView& before) const {
  std::string text = fmt::format("{} {} {}\n    ", styled(Style::Bold, to_string(event.play)),
                                 styled(Style::Red, Text{"foul!", "反則！"}.in(language_)),
                                 describe(event.verdict, event.play, before.field, before.rules, language_));
  text += say(language_, {"Penalty: {}", "ペナルティ: {}"}, cards_or_count(event.penalty));
  if (event.shortfall > 0) {
    text += say(language_, {" (the stock was {} short)", "（山札が{}不足）"},
                card_count_text(event.shortfall, language_));
  }
  return line(event.seat, text);
}

std::string Narrator::ended(const Ended& event, Seat viewer) const {
  std::string text = "\n" + say(language_, end_text(event.reason));
  if (event.ranking.front() == viewer)
    text += styled(Style::Green, Text{" You win!", "あなたの勝ちです！"}.in(language_));
  int place = 0;
  for (const Seat seat : event.ranking)
    text += fmt::format("\n  {}  {}", place_text(++place, language_), names_[seat]);
  return text;
}

std::string Narrator::counts(const SeatView& view) const {
  std::vector<std::string> parts;
  for (Seat seat = 0; seat < static_cast<Seat>(view.players.size()); ++seat) {
    const PlayerView& player = view.players[seat];
    if (seat == view.seat || player.standing != Standing::Playing) continue;
    parts.push_back(fmt::format("{} {}", names_[seat], card_count_text(player.cards, language_)));
  }
  parts.push_back(say(language_, {"stock {}", "山札 {}枚"}, view.stock.size()));
  if (view.field.reversed) {
    parts.push_back(
        styled(Style::Magenta, Text{"REVOLUTION: smaller wins", "革命中（小さい数が強い）"}.in(language_)));
  }
  return fmt::format("{}", fmt::join(parts, " / "));
}

std::string Narrator::field(const SeatView& view) const {
  if (view.trick.empty())
    return say(language_, {"empty: lead any number of cards", "なし（親なので何枚でも出せます）"});
  return cards_and_value(view.trick.back().play) +
         say(language_, {"  -> play {}", "  → {}"}, needed_on(view.field, language_));
}

std::string Narrator::clocks(const ClockReading& clock, Seat viewer) const {
  std::vector<std::string> parts;
  const auto add = [&](const Text& label, std::optional<Millis> time) {
    if (time) parts.push_back(say(language_, label, minutes_and_seconds(*time)));
  };
  add({"study {}", "シンキングタイム {}"}, clock.study);
  add({"bank {}", "持ち時間 {}"}, clock.banks.empty() ? std::nullopt : std::optional(clock.banks[viewer]));
  add({"turn {}", "この手番 {}"}, clock.turn);
  add({"game {}", "試合 {}"}, clock.game);
  return fmt::format("{}", fmt::join(parts, " / "));
}

std::string Narrator::board(const SeatView& view, const ClockReading& clock) const {
  const auto row = [&](const Text& label, const std::string& content) {
    return "\n" + styled(Style::Dim, label.in(language_)) + content;
  };
  std::string text = row({"Table  ", "相手  "}, counts(view));
  if (const std::string times = clocks(clock, view.seat); !times.empty())
    text += row({"Clock  ", "時間  "}, times);
  if (view.to_act == view.seat && view.to_discard == 0) text += row({"Field  ", "場    "}, field(view));
  std::string size = card_count_text(view.hand.size(), language_);
  if (const auto limit = view.rules.hand_limit)
    size += say(language_, {", out at {}", "、{}枚で脱落"}, *limit);
  return text + row({"Hand   ", "手札  "}, spaced_cards(view.hand.cards()) + "  (" + size + ")");
}

std::string Narrator::hint(const Candidate& best) const {
  const auto advise_play = [&](const Play& play) {
    if (best.legal_chance == 0) {
      return say(
          language_,
          {"foul on purpose with {}, to grow your hand", "{} でわざと反則して手札を増やす（カマトト）"},
          to_string(play));
    }
    std::string text = cards_and_value(play);
    if (best.legal_chance < 1) {
      text += say(language_,
                  {" (without assist, a {:.0f}% guess)", "（アシストなしなら、見込み約{:.0f}%の勘出し）"},
                  100 * best.legal_chance);
    }
    for (std::size_t i = 1; i < best.plan.size(); ++i)
      text += say(language_, {", then {}", " → {}"}, cards_and_value(best.plan[i]));
    return text + (best.plan_goes_out ? say(language_, {", to go out", " で上がり"}) : "");
  };
  const std::string advice =
      std::visit(Overloaded{
                     advise_play,
                     [&](const Draw&) {
                       return say(language_, {"draw a card", "ドローする"});
                     },
                     [&](const Discard& gone) {
                       return say(language_, {"discard {}", "{} を捨てる"}, spaced_cards(gone.cards));
                     },
                     [&](const auto&) {
                       return say(language_, {"pass", "パスする"});
                     },
                 },
                 best.action);
  return "  " + styled(Style::Yellow, Text{"Hint: ", "ヒント: "}.in(language_)) + advice;
}

std::string Narrator::help(const TableSettings& settings) const {
  const std::string hint =
      settings.assist ? say(language_, {"\n  h, hint      suggest a move", "\n  h, ヒント    ヒントを見る"})
                      : "";
  return say(language_,
             {R"(Cards: A=1, 2 to 9, T=10, J=11, Q=12, K=13, and X, a joker for any of 0 to 13.
Play as many cards as the field has, with a greater value. A number that is
not prime is a foul: you take the cards back and draw a penalty.
{}
  k7, 137      play a prime, by its cards or its digits
  28=2^2*7     play a composite, with its prime factors from your hand
  kx, kx|x=7   use a joker; you are asked for its value if you give none
  x            a lone joker beats any one card and clears the field
  57           the Grothendieck cut clears the field
  1729         the Ramanujan revolution makes smaller numbers win
  d, draw      draw a card, once a turn
  p, pass      pass{}
  Enter        show the table again
  resign       give up this game
  quit         leave at once (or Ctrl-D))",
              R"(カードは A=1、2〜9、T=10、J=11、Q=12、K=13。
X はジョーカーで、0〜13 の好きな数になります。
場と同じ枚数で、場より大きい素数を出します。素数でなければ反則になり、
カードを手札に戻して、ペナルティを引きます。
{}
  k7, 137      素数を出す（カードでも数字でも入力できます）
  28=2^2*7     合成数出し（素因数も手札から出します）
  kx, kx|x=7   ジョーカーを使う（数を省くと、あとで聞かれます）
  x            ジョーカー1枚出し（どの1枚にも勝ち、場が流れます）
  57           グロタンカット（場が流れます）
  1729         ラマヌジャン革命（小さい数が強くなります）
  d, ドロー    山札から1枚引く（1ターンに1回）
  p, パス      パスする{}
  Enter        場と手札をもう一度表示する
  resign, 投了 このゲームを投了する
  quit, 終了   すぐに終了する（Ctrl-D でも終了）)"},
             special_rules(settings.rules, language_), hint);
}

}  // namespace sosu::cli
