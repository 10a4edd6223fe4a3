#include "cli/situation_arguments.hpp"

#include <algorithm>

#include "cli/list_file.hpp"
#include "cli/wording.hpp"
#include "notation/kana_keys.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

constexpr int kUsualOpponentCards = 11;

Cards option_cards(const Invocation& call, std::string_view name, HiddenCards hidden) {
  const auto cards = read_cards(undo_kana(call.text(name).value_or("")), hidden);
  if (!cards) throw UsageError(fmt::format("{}: {}", name, describe(cards.error(), call.language())));
  return *cards;
}

std::string describe_missing(const Invocation& call, const Situation& situation, const Hand& extra) {
  if (const int missing = extra.count(Card::Hidden); missing > 0) {
    return call.say({"too few cards are left for the opponent's {} ({} short)",
                     "残りのカードが少なく、相手の手札{}に{}足りません"},
                    card_count_text(situation.opponent.size(), call.language()),
                    card_count_text(missing, call.language()));
  }
  const Card card = extra.cards().front();
  return call.say({"your cards, the field, --opponent and --seen together have more than these rules' {1} of "
                   "the card {0}",
                   "自分のカード・場・--opponent・--seen を合わせると、{0} がこのルールの{1}枚を超えます"},
                  letter_of(card), situation.rules.deck().count(card));
}

std::optional<Play> field_play(const Invocation& call) {
  if (call.field().empty()) return std::nullopt;
  return *read_play(undo_kana(*call.text("--field")));
}

}  // namespace

const Option kOpponentOption{"--opponent",
                             "CARDS",
                             {"the opponent's cards, with ? for an unknown one (default: 11 unknown)",
                              "相手の手札。不明なカードは ?（既定は不明な11枚）"}};
const Option kSeenOption{"--seen",
                         "CARDS",
                         {"the cards at the bottom of the stock, in the order that they went under",
                          "山札の底にあるカード（戻った順）"}};
const Option kAnswersOption{"--answers",
                            "KIND",
                            {"any (default), or primes to suppose that the opponent plays no composite",
                             "any（既定）または primes（相手は合成数出しをしないと仮定する）"}};

Answers read_answers(const Invocation& call) {
  const std::string word = call.text("--answers").value_or("any");
  if (word == "any" || word == "primes") return word == "any" ? Answers::Any : Answers::Primes;
  throw UsageError(call.say({"--answers takes any or primes, not \"{}\"",
                             "--answers には any か primes を指定してください（指定された値: 「{}」）"},
                            printable(word)));
}

std::optional<PrimeList> read_repertoire_option(const Invocation& call, std::string_view operand) {
  const auto path = call.text("--repertoire");
  if (!path) return std::nullopt;
  if (path == "-" && call.text(operand) == "-") {
    throw UsageError(call.say({"{} and --repertoire cannot both be standard input",
                               "{} と --repertoire の両方を標準入力にはできません"},
                              operand));
  }
  return load_repertoire(*path, call.language());
}

Numeral read_field_number(const Invocation& call) {
  return field_play(call).value_or(Play{}).number;
}

Situation read_table(const Invocation& call, const std::optional<Play>& top) {
  Situation table{call.rules(), {}, call.field()};
  table.opponent = Hand(option_cards(call, "--opponent", HiddenCards::Allow));
  if (call.has("--opponent") && table.opponent.empty()) {
    throw UsageError(call.say({"--opponent needs at least one card; write ? for each unknown one",
                               "--opponent には1枚以上を指定してください（不明なカードは ? と書きます）"}));
  }
  table.stock = option_cards(call, "--seen", HiddenCards::Refuse);
  const std::optional<Play> laid = top ? top : field_play(call);
  if (!laid) return table;

  if (top) table.field = field_after(*top, table.field, table.rules);
  table.field_cards = cards_on_field({{0, *laid}}, table.rules);
  const Cards factors = laid->factor_cards();
  const bool listed = table.stock.size() >= factors.size() &&
                      std::equal(factors.rbegin(), factors.rend(), table.stock.rbegin());
  if (table.rules.factors == FactorReturn::AtOnce && !listed) {
    table.stock.insert(table.stock.end(), factors.begin(), factors.end());
  }
  return table;
}

Situation situation_for(const Invocation& call, Situation table, const Hand& hand) {
  table.hand = hand;
  if (table.opponent.empty()) {
    const int left = table.rules.deck().size() - hand.size() -
                     static_cast<int>(table.field_cards.size() + table.stock.size());
    table.opponent.add(Card::Hidden, std::clamp(left, 1, kUsualOpponentCards));
  }
  auto situation = with_rest_in_stock(table);
  if (!situation) throw UsageError(describe_missing(call, table, situation.error().extra));
  return *std::move(situation);
}

}  // namespace sosu::cli
