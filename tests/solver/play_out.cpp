#include "solver/play_out.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "notation/play_text.hpp"
#include "solver/brute_force.hpp"

namespace sosu::brute {
namespace {

constexpr Seat kSolver = 0;
constexpr Seat kOpponent = 1;
/// Has gone out, and keeps the rest of the deck out of play.
constexpr Seat kBystander = 2;

/// The same for games that differ only in how a shuffle fell.
std::string key_of(const Game& game) {
  std::string key = to_string(game.hand(kOpponent));
  const auto& stock = game.position().stock;
  for (std::size_t i = 0; i < stock.size();) {
    Hand batch;
    for (const auto number = stock[i].batch; i < stock.size() && stock[i].batch == number; ++i)
      batch.add(stock[i].card);
    key += " " + to_string(batch);
  }
  return key;
}

/// Calls `visit` once for each choice of the cards that the top `count` places could have.
bool in_every_shuffle(const Game& game, std::size_t count, const std::function<bool(Game)>& visit,
                      Cards top = {}) {
  const auto& stock = game.position().stock;
  if (top.size() >= std::min(count, stock.size())) return visit(game);
  const std::size_t place = top.size();
  std::set<Card> candidates;
  for (std::size_t i = place; i < stock.size() && stock[i].batch == stock[place].batch; ++i) {
    // Cards drawn together are drawn in any order, so one order will do.
    if (place == 0 || stock[place - 1].batch != stock[place].batch || stock[i].card >= top.back())
      candidates.insert(stock[i].card);
  }
  top.emplace_back();
  return std::all_of(candidates.begin(), candidates.end(), [&](Card card) {
    Game arranged = game;
    top.back() = card;
    arranged.bring_to_top(top);
    return in_every_shuffle(arranged, count, visit, top);
  });
}

std::optional<Play> foul_with(const Game& game, int factor_cards) {
  const Hand& hand = game.hand(kOpponent);
  std::optional<Play> foul;
  const auto consider = [&](const Play& play) {
    if (!foul && judge(play, game.field(), game.rules(), hand).ruling == Ruling::Foul) foul = play;
  };
  for_each_row(hand, game.field().cards, [&](const Numeral& number, const Hand& rest) {
    if (factor_cards == 0) return consider({number});
    if (foul || rejection({number}, game.field(), game.rules())) return;
    for_each_row(rest, factor_cards, [&](const Numeral& row, const Hand&) {
      for (auto cut = row.begin() + 1; cut < row.end() && !foul; ++cut)
        consider({number, {{{row.begin(), cut}}, {{cut, row.end()}}}});
    });
  });
  return foul;
}

}  // namespace

PlayOut::Worlds PlayOut::worlds_of(const Situation& situation) {
  std::map<std::string, Game> worlds;
  const int unknown = situation.opponent.count(Card::Hidden);
  Cards unseen = situation.unseen.cards();
  do {
    Position position;
    position.players.resize(3);
    position.reversed = situation.field.reversed;
    position.players[kSolver].hand = pack_of(situation.hand);
    Hand opponent = situation.opponent + Hand(Cards(unseen.begin(), unseen.begin() + unknown));
    opponent.remove(Card::Hidden, unknown);
    position.players[kOpponent].hand = pack_of(opponent);
    Hand in_play = situation.hand + opponent + Hand(situation.field_cards);
    auto next = unseen.begin() + unknown;
    std::uint8_t batch = 0;
    for (const Card card : situation.stock) {
      position.stock.push_back(card == Card::Hidden ? StockCard{*next++}
                                                    : StockCard{card, StockCard::kEveryone, ++batch});
      in_play.add(position.stock[position.stock.size() - 1].card);
    }
    Numeral top;
    for (const Card card : situation.field_cards) top.push_back(Face::of(card));
    if (!situation.field.empty()) position.put_on_field(kOpponent, top);
    position.players[kBystander] = {.hand = pack_of(situation.rules.deck() - in_play),
                                    .standing = Standing::WentOut};
    position.finished.push_back(kBystander);
    const Game game(situation.rules, position, Random(0));
    worlds.emplace(key_of(game), game);
  } while (std::next_permutation(unseen.begin(), unseen.end()));

  Worlds distinct;
  for (const auto& [key, game] : worlds) distinct.push_back(game);
  return distinct;
}

const PlayOut::Choices& PlayOut::choices(const Game& game) {
  const Hand& hand = game.hand(kOpponent);
  const Field field = game.field();
  const auto [place, fresh] = choices_.try_emplace(to_string(hand) + " " + field.value.to_string() + " " +
                                                   std::to_string(field.cards) + (field.reversed ? "R" : ""));
  Choices& found = place->second;
  if (!fresh) return found;
  Rules answering = game.rules();
  answering.composites = answering.composites && options_.answers == Answers::Any;
  found.has_answer = !legal_plays(hand, field, answering).empty();
  found.passes_and_fouls.emplace_back(Pass{});
  for (int factor_cards = 0; !found.has_answer && field.cards + factor_cards <= hand.size(); ++factor_cards) {
    if (const auto foul = foul_with(game, factor_cards)) found.passes_and_fouls.emplace_back(*foul);
  }
  return found;
}

/// The opponent has drawn, if they are going to. False if they can stop the play.
bool PlayOut::take_turn(const Game& game, std::map<std::string, Game>& next) {
  const Choices& open = choices(game);
  return !open.has_answer &&
         std::all_of(open.passes_and_fouls.begin(), open.passes_and_fouls.end(), [&](const Action& action) {
           const Play* foul = std::get_if<Play>(&action);
           return in_every_shuffle(game, foul != nullptr ? penalty_for(*foul, game.rules()) : 0,
                                   [&](Game after) {
                                     if (!after.apply(kOpponent, action)) return false;
                                     if (after.over()) return true;
                                     if (after.to_discard() > 0)
                                       return after.to_discard() == after.hand(kSolver).size();
                                     next.emplace(key_of(after), after);
                                     return true;
                                   });
         });
}

std::optional<PlayOut::Worlds> PlayOut::after(const Worlds& worlds, const Play& play) {
  std::map<std::string, Game> next;
  for (Game game : worlds) {
    if (!judge(play, game.field(), game.rules(), game.hand(kSolver)).legal() || !game.apply(kSolver, play))
      return std::nullopt;
    if (game.over() || game.to_act() == kSolver) {
      next.emplace(key_of(game), game);
      continue;
    }
    const auto draw_first = [&](Game drawing) {
      return !drawing.apply(kOpponent, Draw{}) || drawing.over() || take_turn(drawing, next);
    };
    if (!take_turn(game, next) || !in_every_shuffle(game, 1, draw_first)) return std::nullopt;
  }
  Worlds distinct;
  for (const auto& [key, game] : next) distinct.push_back(game);
  return distinct;
}

bool PlayOut::is_sure(Worlds worlds, const std::vector<Play>& line) {
  for (const Play& play : line) {
    std::optional<Worlds> next = after(worlds, play);
    if (!next || !knows(play, worlds[0].rules())) return false;
    worlds = std::move(*next);
  }
  return worlds[0].hand(kSolver).empty();
}

bool PlayOut::knows(const Play& play, const Rules& rules) const {
  const Verdict verdict = judge(play, {}, rules);
  if (options_.repertoire == nullptr ||
      (verdict.kind != PlayKind::Prime && verdict.kind != PlayKind::Composite))
    return true;
  const auto& known =
      verdict.kind == PlayKind::Prime ? options_.repertoire->primes : options_.repertoire->composites;
  return std::binary_search(known.begin(), known.end(), *verdict.value);
}

std::optional<int> PlayOut::shortest_line(const Worlds& worlds, int most) {
  const Game& game = worlds[0];
  std::vector<Play> plays = legal_plays(game.hand(kSolver), game.field(), game.rules());
  std::erase_if(plays, [&](const Play& play) { return !knows(play, game.rules()); });
  const auto goes_out = [&](const Play& play) { return play.card_count() == game.hand(kSolver).size(); };
  if (std::any_of(plays.begin(), plays.end(), goes_out)) return 1;
  std::optional<int> shortest;
  for (const Play& play : plays) {
    const int longest = shortest ? *shortest - 1 : most;
    if (longest < 2) break;
    const std::optional<Worlds> next = after(worlds, play);
    if (const auto rest = next ? shortest_line(*next, longest - 1) : std::nullopt) shortest = *rest + 1;
  }
  return shortest;
}

}  // namespace sosu::brute
