// `sosu solve`: a line that goes out whatever the opponent does.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/list_file.hpp"
#include "cli/output.hpp"
#include "cli/searching.hpp"
#include "cli/wording.hpp"
#include "notation/kana_keys.hpp"
#include "notation/plain_text.hpp"
#include "solver/sure_win.hpp"

namespace sosu::cli {
namespace {

/// Some seconds.
constexpr std::uint64_t kUsualSolveWork = 100'000'000;
constexpr int kUsualOpponentCards = 11;

Cards option_cards(const Invocation& call, std::string_view name, HiddenCards hidden) {
  const auto cards = read_cards(undo_kana(call.text(name).value_or("")), hidden);
  if (!cards) throw UsageError(fmt::format("{}: {}", name, describe(cards.error(), call.language())));
  return *cards;
}

Answers read_answers(const Invocation& call) {
  const std::string word = call.text("--answers").value_or("any");
  if (word == "any" || word == "primes") return word == "any" ? Answers::Any : Answers::Primes;
  throw UsageError(call.say({"--answers takes any or primes, not \"{}\"",
                             "--answers には any か primes を指定してください（指定された値: 「{}」）"},
                            printable(word)));
}

/// Everything but the player's hand, and the opponent's if that is left to its default.
Situation read_table(const Invocation& call) {
  Situation table{call.rules(), {}, call.field()};
  table.opponent = Hand(option_cards(call, "--opponent", HiddenCards::Allow));
  if (call.has("--opponent") && table.opponent.empty()) {
    throw UsageError(call.say({"--opponent needs at least one card; write ? for each unknown one",
                               "--opponent には1枚以上を指定してください（不明なカードは ? と書きます）"}));
  }
  table.stock = option_cards(call, "--seen", HiddenCards::Refuse);
  if (table.field.empty()) return table;

  const Play top = *read_play(undo_kana(*call.text("--field")));
  table.field_cards = cards_on_field({{0, top}}, table.rules);
  const Cards factors = top.factor_cards();
  const bool listed = table.stock.size() >= factors.size() &&
                      std::equal(factors.rbegin(), factors.rend(), table.stock.rbegin());
  if (table.rules.factors == FactorReturn::AtOnce && !listed) {
    table.stock.insert(table.stock.end(), factors.begin(), factors.end());
  }
  return table;
}

std::string describe_missing(const Invocation& call, const Situation& situation, const Hand& extra) {
  if (const int missing = extra.count(Card::Hidden); missing > 0) {
    return call.say({"too few cards are left for the opponent's {} ({} short)",
                     "残りのカードが少なく、相手の手札{}に{}足りません"},
                    card_count_text(situation.opponent.size(), call.language()),
                    card_count_text(missing, call.language()));
  }
  const Card card = extra.cards().front();
  return call.say(
      {"HAND, --field, --opponent and --seen together have more than these rules' {1} of the card {0}",
       "HAND・--field・--opponent・--seen を合わせると、{0} がこのルールの{1}枚を超えます"},
      letter_of(card), situation.rules.deck().count(card));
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

std::string role_of(const Invocation& call, PlayKind kind, bool last) {
  if (last) return call.say({"goes out", "上がり"});
  if (kind == PlayKind::Cut) return call.say({"a cut: lead again", "グロタンカットで、もう一度親"});
  if (kind == PlayKind::Joker)
    return call.say({"a lone joker: lead again", "ジョーカーで流して、もう一度親"});
  if (kind == PlayKind::Revolution)
    return call.say({"a revolution that cannot be answered", "革命。相手は返せない"});
  return call.say({"cannot be answered", "相手は返せない"});
}

void print_sure_line(const Invocation& call, const Situation& situation, const std::vector<Play>& line) {
  print_line(styled(Style::Green, call.say({"sure win", "必勝"})));
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string role = role_of(call, judge(line[i], {}, situation.rules).kind, i + 1 == line.size());
    print_line(fmt::format("{}. {}  {}", i + 1, play_line(line[i]),
                           styled(Style::Dim, call.say({"({})", "（{}）"}, role))));
  }
}

void print_sure_win_json(const SureWin& win) {
  nlohmann::ordered_json object{{"status", win.status == SearchStatus::Found ? "sure" : code(win.status)}};
  for (const Play& play : win.line) object["line"].push_back(to_string(play));
  print_json(object);
}

Exit run_solve(const Invocation& call) {
  const Situation table = read_table(call);
  const std::uint64_t work = call.work(kUsualSolveWork);
  SureWinOptions options{read_answers(call)};
  std::optional<PrimeList> repertoire;
  if (const auto path = call.text("--repertoire")) {
    if (path == "-" && call.text("HAND") == "-") {
      throw UsageError(call.say({"HAND and --repertoire cannot both be standard input",
                                 "HAND と --repertoire の両方を標準入力にはできません"}));
    }
    options.repertoire = &repertoire.emplace(load_repertoire(*path, call.language()));
  }

  return call.for_each_item("HAND", [&](std::string_view typed) {
    const Situation situation = situation_for(call, table, read_searched_hand(call, typed));
    Budget budget(work);
    const SureWin win = find_sure_win(situation, options, budget);
    if (call.json()) {
      print_sure_win_json(win);
    } else if (win.status == SearchStatus::Found) {
      print_sure_line(call, situation, win.line);
    } else if (win.status == SearchStatus::None) {
      print_line(call.say({"none: no line is sure to go out against {}",
                           "なし: 相手の手札{}に対して、必ず上がれる手順はありません"},
                          card_count_text(situation.opponent.size(), call.language())));
    } else {
      print_line(undecided_text(call, work));
    }
    return exit_for(win.status);
  });
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      {"find a line that goes out whatever the opponent does",
       "相手が何をしても上がれる手順（必勝手順）を探す"},
      {{"HAND",
        {"your cards, such as 3357X; - reads one hand a line",
         "自分の手札（3357X など）。- なら標準入力から1行ずつ読む"}}},
      {{"--opponent",
        "CARDS",
        {"the opponent's cards, with ? for an unknown one (default: 11 unknown)",
         "相手の手札。不明なカードは ?（既定は不明な11枚）"}},
       {"--seen",
        "CARDS",
        {"the cards at the bottom of the stock, in the order that they went under",
         "山札の底にあるカード（戻った順）"}},
       {"--answers",
        "KIND",
        {"any (default), or primes to suppose that the opponent plays no composite",
         "any（既定）または primes（相手は合成数出しをしないと仮定する）"}},
       {"--repertoire",
        "FILE",
        {"use only the numbers in this list, and the joker, 57 and 1729",
         "このリストにある数と、ジョーカー・57・1729 だけを使う"}},
       kFieldOption,
       kReversedOption,
       kRulesOption,
       kWorkOption,
       kJsonOption},
      {{"sosu solve 357", {"cut with 57, then go out on 3", "57 で流してから 3 で上がる"}},
       {"sosu solve 2QK --answers primes",
        {"no two-card prime beats 1213", "2枚出しの素数では 1213 に勝てない"}},
       {"sosu solve 2468K --opponent '?'",
        {"play more cards than the opponent can hold", "相手の手札より多い枚数を出す"}},
       {"sosu solve 2QK --field 8J --opponent '??K' --seen KKXX",
        {"with cards that you have seen", "見えたカードを考慮する"}}},
      run_solve,
  };
}

}  // namespace sosu::cli
