// The moves that the policy ranks, and what it is told of each.
#include "bots/knowledge/worth.hpp"
#include "bots/network/sight.hpp"

namespace sosu::bots {

void Sight::list_moves(Thrift thrift, std::vector<Move>& moves) const {
  moves.clear();
  if (outlook_.to_discard > 0) {
    moves = discards_of(plays_, outlook_);
    return;
  }
  if (const auto finish = plays_.finish(outlook_)) return moves.push_back(*finish);
  moves.push_back({Move::Kind::Pass});
  if (outlook_.can_draw) moves.push_back({Move::Kind::Draw});
  list_gambles(moves);
  plays_.for_each_move(outlook_, thrift, [&](const Move& move) { moves.push_back(move); });
}

void Sight::list_gambles(std::vector<Move>& moves) const {
  const int cards = size_of(outlook_.hand);
  const auto offer = [&](const std::optional<Move>& move) {
    if (!move || outlook_.cost_of(*move).ousts) return false;
    // There is no need to guess at cards that make a known number.
    if (move->is_guess() && move->size <= mind_.book().longest() && plays_.finish(move->cards, move->size))
      return false;
    if (std::find(moves.begin(), moves.end(), *move) == moves.end()) moves.push_back(*move);
    return true;
  };
  const auto guess_all_but = [&](Pack kept) {
    const int size = cards - size_of(kept);
    if (size > 1 && (outlook_.leading() || size == outlook_.field_size))
      offer(guess_with(outlook_.hand - kept, mind_, outlook_));
  };
  guess_all_but(0);
  for (const Trumps::Trump& trump : trumps_.first(4)) guess_all_but(trump.cards);
  if (!outlook_.leading() && outlook_.field_size < cards) {
    offer(guess_of_size(outlook_.field_size, Spend::Worst, mind_, outlook_));
    offer(guess_of_size(outlook_.field_size, Spend::Strongest, mind_, outlook_));
    if (cards - outlook_.field_size <= kSurveyedSizes) {
      const Row* finish = survey_.sizes[Survey::slot(cards - outlook_.field_size)].top;
      if (finish != nullptr) guess_all_but(laid_for(finish->faces, outlook_.hand));
    }
  }

  // A big hand is only a burden where each play is one card, which the network meets too seldom to learn.
  if (outlook_.most_cards() == 1) return;

  // A foul is a way to draw many cards. On the lead, those laid may as well be a guess.
  std::uint64_t counts = 0;
  const int most = std::min(cards, 63);
  const auto want = [&](int count) { counts |= std::uint64_t{1} << std::clamp(count, 0, most); };
  for (const int count : {3, 4, 6, 9, 13, 18, cards, outlook_.field_size, outlook_.stock_size()}) want(count);
  if (outlook_.leading()) want(outlook_.rivals[0].cards + 2);
  for (int depth = 0; depth < std::min(most, outlook_.stock_size()); ++depth) {
    if (outlook_.stock[depth] == kJokerRank) want(depth + 1);
  }
  for (; counts != 0; counts &= counts - 1) {
    const int count = __builtin_ctzll(counts);
    if (outlook_.leading() && offer(count == cards ? guess_with(outlook_.hand, mind_, outlook_)
                                                   : guess_of_size(count, Spend::Worst, mind_, outlook_)))
      continue;
    if (!outlook_.stock.empty()) offer(foul_of_count(count, outlook_));
  }
}

Inputs Sight::inputs_of(const Move& move) {
  Inputs inputs;
  describe_kind(move, inputs);
  if (move.lays_cards() || move.kind == Move::Kind::Discard) describe_rest(move, inputs);
  if (move.kind == Move::Kind::Draw) describe_drawing(1, inputs);
  if (move.chance < 1) {
    const FoulCost cost = outlook_.cost_of(move);
    describe_drawing(cost.drawn, inputs);
    inputs.set_if(cost.discards > 0, moved::kDiscards, (cost.discards - 1) / 2);
    inputs.set_if(move.cards == outlook_.hand, moved::kAllShown);
  }
  return inputs;
}

void Sight::describe_kind(const Move& move, Inputs& inputs) const {
  if (move.kind != Move::Kind::Number) {
    inputs.set(moved::kKind, static_cast<int>(move.kind) - (move.kind > Move::Kind::Number ? 1 : 0));
    return;
  }
  const int factor_cards = size_of(move.cards) - move.size;
  if (move.chance < 1) {
    inputs.set(moved::kGuessSize, count_step(move.size));
    inputs.set(moved::kGuessChance, chance_step(move.chance));
  } else if (factor_cards > 0) {
    inputs.set(moved::kCompositeSize, move.size - 1);
    inputs.set(moved::kFactorCards, factor_cards - 2);
  } else {
    inputs.set(moved::kPrimeSize, move.size - 1);
  }
  inputs.set(moved::kAgainstNextCount, move.size - outlook_.rivals[0].cards + 4);
}

void Sight::describe_rest(const Move& move, Inputs& inputs) {
  const Pack rest = outlook_.hand - move.cards;
  inputs.set(moved::kRestCount, count_step(size_of(rest)));
  if (rest == 0) return;
  const InputRun by_rank = moved::kCards.part(outlook_.reversed ? 1 : 0, moved::kCards.count / 2);
  for (Pack left = move.cards; left != 0;) {
    const int rank = __builtin_ctzll(left) / 4;
    inputs.set(by_rank.part(rank - 1, 6), (copies(left, rank) > 1 ? 3 : 0) + std::min(copies(rest, rank), 2));
    left &= ~(15 * one(rank));
  }
  inputs.set(moved::kRestShape, shape_of(rest));
  const int risk = move.kind == Move::Kind::Number ? chance_step(risks_.of(move)) : 0;
  inputs.set_if(move.kind == Move::Kind::Number, moved::kRisk, risk);
  bool closed = plays_.ready(rest);
  inputs.set_if(closed, moved::kRestReady, risk);

  int trumps_left = 0;
  bool backed = false;
  bool backer_closes = false;
  for (const Trumps::Trump& trump : trumps_) {
    if (!holds(rest, trump.cards)) continue;
    const int step = chance_step(trump.risk);
    const bool backs = trump.row->size == move.size && trump.row->strength > move.strength;
    inputs.set_if(trumps_left++ == 0, moved::kSafestLeft, step);
    inputs.set_if(backs && !backed, moved::kBackerRisk, step);
    backed = backed || backs;
    if (closed && (!backs || backer_closes)) continue;
    if (rest != trump.cards && !plays_.ready(rest - trump.cards)) continue;
    inputs.set_if(!closed, moved::kRestCloserRisk, step);
    inputs.set_if(backs && !backer_closes, moved::kClosingBackerRisk, step);
    closed = true;
    backer_closes = backer_closes || backs;
  }
  inputs.set(moved::kTrumpsLeft, (trumps_left + 1) / 2);
}

void Sight::describe_drawing(int count, Inputs& inputs) const {
  Pack drawn = 0;
  for (const int rank : outlook_.stock.first(count)) drawn += rank == 0 ? 0 : one(rank);
  const int unknown = count - size_of(drawn);
  inputs.set(moved::kDrawn, count_step(count));
  inputs.set(moved::kDrawnUnknown, (unknown + 2) / 3);
  inputs.set_if(jokers_in(drawn) > 0, moved::kDrawnJokers, jokers_in(drawn) - 1);
  inputs.set_if(drawn != 0, moved::kDrawnTrumps, (trump_weight(drawn % kJoker, outlook_.reversed) + 2) / 3);
  inputs.set_if(unknown == 0 && plays_.ready(outlook_.hand + drawn), moved::kDrawnReady);
  const int left = outlook_.stock_size() - count;
  inputs.set(moved::kStockLeft, (left + 2) / 3);
  inputs.set_if(left > 0 && outlook_.stock[count] == kJokerRank, moved::kLeavesJoker);
}

}  // namespace sosu::bots
