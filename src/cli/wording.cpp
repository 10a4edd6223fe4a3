#include "cli/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

std::string values_taken_by(std::string_view key, Language language) {
  for (const RuleOption& option : rule_options()) {
    if (option.key != key) continue;
    std::vector<std::string> values(option.words.begin(), option.words.end());
    if (option.most != 0) values.push_back(say(language, {"{} to {}", "{}〜{}"}, option.least, option.most));
    return fmt::format("{}", fmt::join(values, Text{" or ", "・"}.in(language)));
  }
  return {};
}

std::string factors_in_numbers(const std::vector<Power>& factors) {
  std::string text;
  for (const Power& power : factors) {
    for (const Numeral& numeral : power) {
      if (!text.empty()) text += &numeral == &power.front() ? " × " : "^";
      text += value_of(numeral).to_string();
    }
  }
  return text;
}

/// "91 = 7 × 13", or a sentence if no factor is found at once.
std::string why_not_prime(const Natural& value, Language language) {
  Budget budget(kQuickFactoringWork);
  const Factors factors = factor(value, budget);
  if (factors.primes.empty())
    return say(language, {"{} is not prime", "{} は素数ではありません"}, value.to_string());
  return fmt::format("{} = {}", value.to_string(), product_text(factors, language));
}

std::string describe_legal(const Verdict& verdict, const Play& play, const Field& field, Language language) {
  switch (verdict.kind) {
    case PlayKind::Prime: return say(language, {"{} is prime", "{} は素数です"}, in_numbers(play));
    case PlayKind::Composite: return say(language, {"composite, {}", "合成数出し {}"}, in_numbers(play));
    case PlayKind::Cut:
      return say(language,
                 {"57, the Grothendieck cut, clears the field", "グロタンカット！ 57 で場が流れます"});
    case PlayKind::Revolution:
      return say(language, field.reversed ? Text{"1729, the Ramanujan revolution: greater numbers win again",
                                                 "ラマヌジャン革命！ 1729 で大きい数が強い状態に戻ります"}
                                          : Text{"1729, the Ramanujan revolution: smaller numbers now win",
                                                 "ラマヌジャン革命！ 1729 で小さい数が強くなります"});
    case PlayKind::Joker: break;
  }
  return say(language, {"a lone joker clears the field", "ジョーカー1枚出しで場が流れます"});
}

Text reason_text(Reason reason) {
  switch (reason) {
    case Reason::None: break;
    case Reason::NotPrime: return {"the number is not prime", "素数ではありません"};
    case Reason::BaseNotPrime: return {"a factor is not prime", "素因数に素数でない数があります"};
    case Reason::WrongProduct: return {"the factors do not make the number", "素因数の積が合いません"};
    case Reason::SpecialFinish:
      return {"these rules forbid going out on a lone joker, 57 or 1729",
              "このルールではジョーカー1枚・57・1729 で上がれません"};
    case Reason::FactorsRequired:
      return {"a play without factors is allowed only as the last 1 to 3 cards",
              "素因数なしで出せるのは、最後の3枚以下で上がるときだけです"};
    case Reason::NoCards: return {"there are no cards", "カードがありません"};
    case Reason::NotInHand: return {"those cards are not all in the hand", "手札にないカードがあります"};
    case Reason::UndeclaredJoker:
      return {"say what each joker stands for, as in KX|X=7",
              "ジョーカーの数を宣言してください（例: KX|X=7）"};
    case Reason::TooManyDigits: return {"a number has more than 154 digits", "154桁を超える数は扱えません"};
    case Reason::LeadingZero: return {"a number cannot start with 0", "0 から始まる数は作れません"};
    case Reason::FactorBelowTwo:
      return {"factors and exponents must be 2 or more", "素因数と指数は 2 以上にしてください"};
    case Reason::SingleFactor:
      return {"a factorisation needs × or an exponent", "合成数出しには × か指数が必要です"};
    case Reason::JokerWithFactors:
      return {"a lone joker takes no factors", "ジョーカー1枚は合成数として出せません"};
    case Reason::CompositesOff:
      return {"these rules have no composite plays", "このルールでは合成数出しはできません"};
    case Reason::OverMaxCards:
      return {"too many cards for these rules", "このルールで出せる枚数を超えています"};
    case Reason::WrongCardCount:
      return {"the number of cards differs from the field's", "場と枚数が違います"};
    case Reason::TooSmall: return {"it must be greater than the field", "場より大きい数が必要です"};
    case Reason::TooLarge: return {"it must be smaller than the field", "革命中は場より小さい数が必要です"};
    case Reason::GameOver: return {"the game is over", "ゲームは終了しています"};
    case Reason::NotYourTurn: return {"it is another player's turn", "ほかのプレイヤーの番です"};
    case Reason::NotInGame: return {"that player is no longer in the game", "すでにゲームから抜けています"};
    case Reason::AlreadyDrew: return {"only one draw is allowed in a turn", "ドローは1ターンに1回までです"};
    case Reason::StockEmpty: return {"the stock is empty", "山札がありません"};
    case Reason::MustDiscard: return {"cards must be discarded first", "先にカードを捨ててください"};
    case Reason::NothingToDiscard:
      return {"there is nothing to discard now", "いまはカードを捨てる場面ではありません"};
    case Reason::WrongDiscardCount:
      return {"that is the wrong number of cards to discard", "捨てる枚数が違います"};
  }
  return {};
}

}  // namespace

std::string describe(const ReadError& error, Language language) {
  using Kind = ReadError::Kind;
  switch (error.kind) {
    case Kind::Empty: return say(language, {"no cards are given", "カードが指定されていません"});
    case Kind::TooLong:
      return say(language, {"the text is longer than {} bytes", "入力が長すぎます（{}バイトまで）"},
                 kMaxPlayBytes);
    case Kind::TooManyCards:
      return say(language,
                 {"there are more cards than two decks hold", "カードが多すぎます（2デッキ分まで）"});
    case Kind::TooManyDigits: return describe(Reason::TooManyDigits, language);
    case Kind::UnexpectedCharacter:
      return say(
          language,
          {"unexpected \"{}\" (the cards are A, 2 to 9, T, J, Q, K and X; a composite is like 28=2^2*7)",
           "「{}」が読めません（カードは A・2〜9・T・J・Q・K・X、合成数出しは 28=2^2*7 のように書きます）"},
          error.text);
    case Kind::MissingCards:
      return say(language, {"\"{}\" needs cards on both sides", "「{}」の前後にはカードが必要です"},
                 error.text);
    case Kind::Brackets:
      return say(language, {"a play has no brackets, except around a joker's value, as in KX(X=7)",
                            "かっこは使えません（KX(X=7) のようなジョーカーの宣言を除く）"});
    case Kind::BadJokerValue:
      return say(language,
                 {"cannot read the joker's value \"{}\": write |X=0 to |X=13",
                  "ジョーカーの宣言「{}」が読めません。|X=0 から |X=13 のように書いてください"},
                 error.text);
    case Kind::ExtraJokerValue: break;
  }
  return say(language,
             {"there are more declared values than jokers", "ジョーカーの枚数より宣言が多くなっています"});
}

std::string describe(const RulesError& error, Language language) {
  using Kind = RulesError::Kind;
  switch (error.kind) {
    case Kind::UnknownPreset: {
      std::vector<std::string> presets;
      for (const std::string_view name : preset_names()) presets.push_back(rules_text(name, language));
      return say(language,
                 {"unknown preset \"{}\"; the presets are {}",
                  "「{}」というプリセットはありません。次から選んでください: {}"},
                 printable(error.value), fmt::format("{}", fmt::join(presets, ", ")));
    }
    case Kind::UnknownOption: {
      std::vector<std::string_view> keys;
      for (const RuleOption& option : rule_options()) keys.push_back(option.key);
      return say(language,
                 {"unknown option \"{}\"; the options are {}", "「{}」というオプションはありません（{}）"},
                 printable(error.key), fmt::format("{}", fmt::join(keys, ", ")));
    }
    case Kind::BadValue:
      return say(language, {"{0} takes {1}, not \"{2}\"", "{0} に「{2}」は指定できません（{1}）"}, error.key,
                 values_taken_by(error.key, language), printable(error.value));
    case Kind::RepeatedOption:
      return say(language, {"{} is given more than once", "{} が2回以上指定されています"}, error.key);
    case Kind::PlayerCount:
      return say(language, {"a game has {} to {} players, not {}", "遊べるのは{}〜{}人です（指定は{}人）"},
                 kMinPlayers, kMaxPlayers, error.players);
    case Kind::HandOverLimit:
      return say(language,
                 {"hand-limit={} must be more than the {} cards dealt",
                  "hand-limit={} は、配る枚数（{}枚）より大きくしてください"},
                 error.value, error.hand);
    case Kind::NotEnoughCards: break;
  }
  return say(language,
             {"hand={0} for {1} players takes {2} cards, which leaves no stock from a deck of {3}",
              "hand={0} で{1}人に配ると{2}枚になり、全{3}枚のカードでは山札が残りません"},
             error.hand, error.players, error.hand * error.players, error.deck);
}

std::string describe(const Verdict& verdict, const Play& play, const Field& field, const Rules& rules,
                     Language language) {
  switch (verdict.reason) {
    case Reason::None: return describe_legal(verdict, play, field, language);
    case Reason::NotPrime: return why_not_prime(*verdict.value, language);
    case Reason::BaseNotPrime:
      return say(language, {"every factor must be prime, but {}", "素因数は素数でなければなりません（{}）"},
                 why_not_prime(*verdict.base, language));
    case Reason::WrongProduct: {
      const std::string written = factors_in_numbers(play.factors);
      const std::string value = verdict.value->to_string();
      const auto product = product_of(play.factors);
      if (!product)
        return say(language, {"{} is far more than {}", "{} は {} よりはるかに大きい数です"}, written, value);
      return say(language, {"{} is {}, not {}", "{} は {} で、{} になりません"}, written,
                 product->to_string(), value);
    }
    case Reason::OverMaxCards:
      return say(language,
                 {"these rules allow at most {} in a play", "このルールで一度に出せるのは{}までです"},
                 card_count_text(*rules.max_cards, language));
    case Reason::WrongCardCount:
    case Reason::TooSmall:
    case Reason::TooLarge: return say(language, {"needs {}", "{}が必要です"}, needed_on(field, language));
    default: return describe(verdict.reason, language);
  }
}

std::string describe(Reason reason, Language language) {
  return std::string(reason_text(reason).in(language));
}

std::string rules_text(std::string_view spec, Language language) {
  constexpr std::array<Text, 4> kPresets{
      {{"official", "公式"}, {"online", "オンライン"}, {"beginner", "入門"}, {"composite", "合成数大富豪"}}};
  const std::string_view preset = spec.substr(0, spec.find(','));
  for (const Text& name : kPresets) {
    if (name.english != preset || language != Language::Japanese) continue;
    return fmt::format("{}（{}）{}", preset, name.japanese, spec.substr(preset.size()));
  }
  return std::string(spec);
}

std::string card_count_text(int count, Language language) {
  return say(language, {count == 1 ? "{} card" : "{} cards", "{}枚"}, count);
}

std::string needed_on(const Field& field, Language language) {
  return say(language,
             field.reversed ? Text{"{}, smaller than {}", "{}で {} より小さい数"}
                            : Text{"{}, greater than {}", "{}で {} より大きい数"},
             card_count_text(field.cards, language), field.value.to_string());
}

std::string product_text(const Factors& factors, Language language) {
  std::vector<std::string> terms;
  for (auto prime = factors.primes.begin(); prime != factors.primes.end();) {
    const auto next = std::upper_bound(prime, factors.primes.end(), *prime);
    terms.push_back(prime->to_string() + (next - prime > 1 ? fmt::format("^{}", next - prime) : ""));
    prime = next;
  }
  if (!factors.complete())
    terms.push_back(say(language, {"{} (composite)", "{}（合成数）"}, factors.rest.to_string()));
  return fmt::format("{}", fmt::join(terms, " × "));
}

std::string in_numbers(const Play& play) {
  if (play.lone_joker()) return "X";
  const std::string value = value_of(play.number).to_string();
  return play.factors.empty() ? value : fmt::format("{} = {}", value, factors_in_numbers(play.factors));
}

}  // namespace sosu::cli
