#include "cli/terminal/move_prompt.hpp"

#include <algorithm>
#include <initializer_list>

#include "cli/output.hpp"
#include "cli/wording.hpp"
#include "notation/kana_keys.hpp"
#include "notation/plain_text.hpp"
#include "notation/typed_play.hpp"

namespace sosu::cli {
namespace {

std::string command_word(std::string_view typed) {
  std::string word(trim(fold_width(typed)));
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return word;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), word) != choices.end();
}

}  // namespace

bool means_yes(std::string_view typed) {
  return is_one_of(command_word(typed), {"y", "yes", "はい"});
}

void print_notice(const std::string& text) {
  print_line("  " + styled(Style::Yellow, text));
}

Request MovePrompt::ask() {
  using Kind = Request::Kind;
  const std::string prompt =
      view_.to_discard > 0
          ? say(language_, {"The stock ran short. Discard {}> ", "山札が足りません。捨てるカードを{}> "},
                card_count_text(view_.to_discard, language_))
          : say(language_, view_.can_draw
                               ? Text{"Cards, d to draw, p to pass> ", "カード / d ドロー / p パス> "}
                               : Text{"Cards, or p to pass> ", "カード / p パス> "});
  const auto word = answer(prompt);
  if (!word) return {closed_ ? Kind::Quit : Kind::Nothing};
  if (word->empty()) return {Kind::ShowBoard};
  if (is_one_of(*word, {"?", "help", "ヘルプ"})) return {Kind::Help};
  if (is_one_of(*word, {"h", "hint", "ヒント"})) return {Kind::Hint};
  // Not `q`, which is the queen.
  if (is_one_of(*word, {"quit", "exit", "終了"})) return {Kind::Quit};
  if (is_one_of(*word, {"resign", "投了"})) return {Kind::Act, Leave{}};
  // The last of each is what Japanese input makes of the English word.
  if (is_one_of(*word, {"d", "draw", "ドロー", "dらw"})) return {Kind::Act, Draw{}};
  if (is_one_of(*word, {"p", "pass", "%", "パス", "ぱっs"})) return {Kind::Act, Pass{}};

  const std::optional<Action> action = view_.to_discard > 0 ? discard_from(*word) : play_from(*word);
  if (!action) return {closed_ ? Kind::Quit : Kind::Nothing};
  return {Kind::Act, *action};
}

std::optional<std::string> MovePrompt::answer(const std::string& prompt) {
  const TypedLine line = editor_.read(prompt, deadline_);
  closed_ = line.status == TypedLine::Status::Closed;
  if (line.status != TypedLine::Status::Entered) return std::nullopt;
  return command_word(line.text);
}

std::optional<Action> MovePrompt::discard_from(const std::string& text) const {
  auto cards = read_cards(undo_kana(text));
  if (cards) return Discard{*std::move(cards)};
  print_notice(describe(cards.error(), language_));
  return std::nullopt;
}

std::optional<Action> MovePrompt::play_from(const std::string& text) {
  const auto readings = read_typed_play(text, view_.hand, view_.field, view_.rules);
  if (!readings) {
    print_notice(describe(readings.error(), language_) +
                 say(language_, {". Type ? for help.", "。? でヘルプを表示します。"}));
    return std::nullopt;
  }
  std::optional<Play> play = choose_reading(*readings);
  if (!play || (holds(view_.hand, *play) && !ask_for_jokers(*play))) return std::nullopt;

  const Verdict verdict = judge(*play, view_.field, view_.rules, view_.hand);
  if (verdict.legal() || (verdict.ruling == Ruling::Foul && !assist_)) return *play;
  const std::string why = describe(verdict, *play, view_.field, view_.rules, language_);
  if (verdict.ruling == Ruling::Rejected) {
    print_notice(say(language_, {"{} cannot be played: {}", "{} は出せません: {}"}, to_string(*play), why));
    return std::nullopt;
  }
  // Fouling on purpose is a tactic, so assist warns and never forbids.
  print_notice(say(language_, {"Assist: that would be a foul. {}", "アシスト: 反則になります。{}"}, why));
  const auto reply = answer(say(language_, {"Play it anyway? [y/N] ", "それでも出しますか？ [y/N] "}));
  return reply && means_yes(*reply) ? std::optional<Action>(*play) : std::nullopt;
}

std::optional<Play> MovePrompt::choose_reading(const std::vector<Play>& readings) {
  if (readings.size() == 1) return readings.front();
  for (std::size_t i = 0; i < readings.size(); ++i) {
    print_line(fmt::format("  {}) {}", i + 1, styled(Style::Bold, to_string(readings[i]))));
  }
  const auto reply = answer(
      say(language_,
          {"Which cards? 1 to {}, or Enter to go back> ", "どのカードで出しますか？ 1〜{}（Enter で戻る）> "},
          readings.size()));
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (reply == std::to_string(i + 1) || reply == command_word(to_string(readings[i]))) return readings[i];
  }
  return std::nullopt;
}

bool MovePrompt::ask_for_jokers(Play& play) {
  if (play.lone_joker()) return true;
  std::vector<Face*> jokers;
  for_each_numeral(play, [&](Numeral& numeral) {
    for (Face& face : numeral) {
      if (!face.declared()) jokers.push_back(&face);
    }
  });
  for (std::size_t i = 0; i < jokers.size();) {
    const auto reply = answer(say(
        language_,
        {"Joker{} stands for (0 to 13, or Enter to go back)> ", "ジョーカー{}の数（0〜13、Enter で戻る）> "},
        jokers.size() > 1 ? fmt::format(" {}", i + 1) : ""));
    if (!reply || reply->empty()) return false;
    const auto declared = read_play("X|X=" + undo_kana(*reply));
    if (declared) {
      *jokers[i++] = declared->number.front();
    } else {
      print_notice(say(language_, {"A joker stands for one of 0 to 13.", "0〜13 の数を入力してください。"}));
    }
  }
  return true;
}

}  // namespace sosu::cli
