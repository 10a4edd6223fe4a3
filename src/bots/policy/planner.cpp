#include "bots/policy/planner.hpp"

#include <algorithm>

#include "bots/policy/gambles.hpp"

namespace sosu::bots {
namespace {

/// Above this many cards a hand has too many splits to plan far, and one more card never hurts it.
constexpr int kSmallHand = 13;
constexpr int kShortStock = 6;

}  // namespace

Planner::Planner(const Mind& mind, const Style& style, const Outlook& outlook)
    : mind_(mind),
      style_(style),
      outlook_(outlook),
      shelf_(mind.book().shelf(outlook.reversed)),
      tuning_(style.tuning),
      risks_(mind.book(), outlook, tuning_),
      appraisal_(outlook, style.formula),
      plays_(mind.book(), outlook.rules, outlook.reversed),
      kinds_(allowed_kinds(outlook.rules)) {
  for (int i = 0; i < outlook.rival_count; ++i) {
    fewest_rival_cards_ = std::min(fewest_rival_cards_, outlook.rivals[i].cards);
  }
  const Rival& next = outlook.rivals[0];
  rival_ready_ = size_of(next.known) == next.cards && ready(next.known);
}

// The choice at this turn.

Choice Planner::choose() {
  if (outlook_.to_discard > 0) {
    Choice best{{}, -1};
    for_each_discard([&](const Choice& choice) { best = choice.value > best.value ? choice : best; });
    return best;
  }
  if (const auto move = plays_.finish(outlook_)) return {*move, 1};
  const Move draw{Move::Kind::Draw};
  if (outlook_.can_draw && size_of(outlook_.hand) > kSmallHand && !cramped() && may_lay(PlayKind::Prime) &&
      !ready(outlook_.hand))
    return {draw, 0.5F};
  const Choice best = best_without_drawing();
  return outlook_.can_draw && should_draw(best) ? Choice{draw, best.value} : best;
}

std::vector<Choice> Planner::choices() {
  std::vector<Choice> all;
  const auto add = [&](const Choice& choice) {
    const auto same = [&](const Choice& other) { return other.move == choice.move; };
    if (std::none_of(all.begin(), all.end(), same)) all.push_back(choice);
  };
  if (outlook_.to_discard > 0) {
    for_each_discard(add);
  } else {
    if (const auto move = plays_.finish(outlook_)) add({*move, 2});
    const Breadth breadth{kMostShortlisted, outlook_.leading() ? 6 : kMostShortlisted, kMostShortlisted,
                          false};
    Shortlist list;
    shortlist(outlook_.hand, !outlook_.leading(), breadth, list);
    weigh({outlook_.hand, fewest_rival_cards_, 1}, breadth, list);
    for (const Choice& choice : list) add(choice);
    for_each_gamble(true, [&](const Move& move) { add({move, value_of(move)}); });
    add({Move{}, value_of(Move{})});
  }
  std::stable_sort(all.begin(), all.end(),
                   [](const Choice& a, const Choice& b) { return a.value > b.value; });
  all.front().value = std::min(all.front().value, 1.0F);
  return all;
}

float Planner::value_of(const Move& move) {
  if (move.kind == Move::Kind::Pass)
    return behind(Moment::Passed, outlook_.hand, fewest_rival_cards_) + tuning_.pass_bias;
  if (move.kind == Move::Kind::Discard) {
    const Pack rest = outlook_.hand - move.cards;
    if (rest == 0) return 1;
    // With a play on the field the foul was most likely an answer to it, and the lead comes back.
    return outlook_.leading() && outlook_.rival_count > 1
               ? behind(Moment::Passed, rest, fewest_rival_cards_)
               : leading(Moment::Leading, {rest, fewest_rival_cards_, 0});
  }
  const Stage stage = move.chance == 1 ? present() : Stage{outlook_.hand, fewest_rival_cards_, 0};
  const float stands = move.chance > 0 ? after_play(move, stage) : 0;
  return move.chance == 1 ? stands : move.chance * stands + (1 - move.chance) * after_foul(move);
}

Planner::Stage Planner::present() const {
  return {outlook_.hand, fewest_rival_cards_, size_of(outlook_.hand) <= kSmallHand ? 1 : 0};
}

Choice Planner::best_without_drawing() {
  const Breadth breadth = outlook_.leading() ? Breadth{8, 2, 3} : Breadth{4, 4, 2};
  Shortlist list;
  shortlist(outlook_.hand, !outlook_.leading(), breadth, list);
  weigh(present(), breadth, list);
  // Passing the lead gains nothing that a play would not, and invites a stalemate.
  Choice best = list.count > 0 && outlook_.leading() ? list.choices[0] : Choice{Move{}, value_of(Move{})};
  if (list.count > 0 && list.choices[0].value > best.value) best = list.choices[0];
  for_each_gamble(false, [&](const Move& move) {
    const float value = value_of(move);
    if (value > best.value) best = {move, value};
  });
  return best;
}

bool Planner::should_draw(const Choice& otherwise) {
  if (otherwise.value >= 1) return false;
  // A hand can be stuck for good, and waiting does not mend it.
  if (outlook_.leading() && otherwise.move.kind == Move::Kind::Pass) return true;
  if (!may_lay(PlayKind::Prime) && outlook_.leading() && !otherwise.move.lays_cards()) return true;
  if (!cramped() && (outlook_.hand & kEnders) == 0 && !otherwise.move.lays_cards() && !ready(outlook_.hand))
    return true;
  if (outlook_.stock[0] != 0) {
    Outlook drawn = outlook_;
    drawn.hand += one(outlook_.stock[0]);
    drawn.stock.drop_first(1);
    drawn.can_draw = false;
    return Planner(mind_, style_, drawn).choose().value >= otherwise.value;
  }
  if (cramped()) return false;
  if (otherwise.move.kind == Move::Kind::Pass) return !ready(outlook_.hand);
  return otherwise.value < tuning_.draw_below;
}

template <class Visit>
void Planner::for_each_gamble(bool widely, Visit visit) {
  if (!style_.gambles || (cramped() && !widely)) return;
  const auto offer = [&](const std::optional<Move>& move) {
    if (move) visit(*move);
    return move.has_value();
  };
  const auto guess = [&](int size, Spend spend) {
    return offer(guess_of_size(size, spend, mind_, outlook_));
  };
  // Lays `count` cards to draw as many: on the lead they may as well be a guess.
  const auto draw_by_fouling = [&](int count) {
    if (!outlook_.leading() || !guess(count, Spend::Worst)) offer(foul_of_count(count, outlook_));
  };

  const int cards = size_of(outlook_.hand);
  // Composites alone cannot shed what a large hand would draw.
  const int most_drawn =
      !may_lay(PlayKind::Prime) && cards > kSmallHand ? 0 : std::min(cards, outlook_.stock_size());
  const bool all_out = (outlook_.leading() || outlook_.field_size == cards) &&
                       offer(guess_with(outlook_.hand, mind_, outlook_));
  if (!all_out || most_drawn < cards) draw_by_fouling(most_drawn);
  if (!outlook_.leading() && outlook_.field_size < cards) {
    guess(outlook_.field_size, Spend::Worst);
    guess(outlook_.field_size, Spend::Strongest);
  }
  if (!widely) return;

  draw_by_fouling(most_drawn / 2);
  // Just far enough to reach a joker that is known to be in the stock.
  for (int depth = 0; depth < most_drawn; ++depth) {
    if (outlook_.stock[depth] == kJokerRank) draw_by_fouling(depth + 1);
  }
  if (!outlook_.leading()) return;
  if (!all_out) guess(cards - 1, Spend::Worst);
  for (const int size : {4, 6, fewest_rival_cards_ + 2}) guess(size, Spend::Worst);
}

template <class Visit>
void Planner::for_each_discard(Visit visit) {
  for (const Move& move : discards_of(plays_, outlook_)) visit({move, value_of(move)});
}

// What a hand can do.

std::optional<Move> Planner::trump_for(const Move& opener, Pack rest) const {
  if (opener.size == 1 && jokers_in(rest) > 0 && may_lay(PlayKind::Joker)) return Move::lone_joker();
  if (opener.size > size_of(rest)) return std::nullopt;
  const Row* row =
      shelf_.strongest(rest, opener.size, kinds_ & (bit_of(PlayKind::Prime) | bit_of(PlayKind::Composite)));
  if (row == nullptr || row->strength <= opener.strength) return std::nullopt;
  return Move::of(*row, laid_for(row->faces, rest));
}

// The plan.

void Planner::Shortlist::offer(const Choice& choice, int width) {
  if (count == width && choice.value <= choices[count - 1].value) return;
  int place = count < width ? count++ : count - 1;
  for (; place > 0 && choices[place - 1].value < choice.value; --place) choices[place] = choices[place - 1];
  choices[place] = choice;
}

void Planner::shortlist(Pack hand, bool following, const Breadth& breadth, Shortlist& list) const {
  const int cards = size_of(hand);
  const int most = following ? outlook_.field_size : std::min(cards, outlook_.most_cards());
  const Thrift thrift = following || !breadth.thrifty ? Thrift::None
                        : cards > kSmallHand          ? Thrift::Strict
                                                      : Thrift::Jokers;
  const Scope scope{following ? most : 1, most, kinds_, thrift};
  const Book& book = mind_.book();

  // Rows come strongest first, so the trumps of a size are met before the openers that they would back.
  struct Trump {
    Pack cards;
    float safety;
    float cost;
  };
  std::array<Trump, 3> trumps{};
  int trump_count = 0;
  int size = 0;
  Shortlist group;
  const auto close_group = [&] {
    for (const Choice& choice : group) list.offer(choice, breadth.moves);
    group.count = 0;
    trump_count = 0;
  };

  shelf_.scan(hand, scope, [&](const Row& row, Pack laid) {
    if (following && row.strength <= outlook_.field_strength) return false;
    if (row.size != size) close_group();
    size = row.size;
    const Pack rest = hand - laid;
    if (rest == 0) return true;
    const float cost = row.worth + tuning_.joker_cost * static_cast<float>(jokers_in(laid));
    const float safety = row.kind == PlayKind::Cut ? 1 : 1 - risks_.rough(row);
    const bool may_end = cards - row.count <= kSmallHand;
    float promise = safety * tuning_.safety;
    if (may_end && book.may_finish(rest)) promise += tuning_.finish * (0.2F + safety);
    for (int i = 0; i < trump_count; ++i) {
      const Trump& trump = trumps[i];
      if (!holds(rest, trump.cards)) continue;
      const bool ends =
          rest == trump.cards || (cards - 2 * size <= kSmallHand && book.may_finish(rest - trump.cards));
      promise = std::max(promise, trump.safety * (tuning_.safety + (ends ? tuning_.finish : 0)) -
                                      tuning_.trump_cost * trump.cost);
    }
    // The last place is kept for a trump that needs no joker.
    if (safety > 0.25F && trump_count < (jokers_in(laid) > 0 ? 2 : 3))
      trumps[trump_count++] = {laid, safety, cost};
    if (row.kind == PlayKind::Cut || row.kind == PlayKind::Revolution) promise += 0.3F;
    if (group.count < breadth.of_a_size || promise - cost > group.choices[group.count - 1].value) {
      group.offer({Move::of(row, laid), promise - cost}, breadth.of_a_size);
    }
    return true;
  });
  close_group();
  if (jokers_in(hand) > 0 && hand != kJoker && (!following || most == 1) && may_lay(PlayKind::Joker)) {
    const float promise = tuning_.safety + (following ? tuning_.joker_cost : 0) +
                          (ready(hand - kJoker) ? 2 * tuning_.finish : 0);
    list.offer({Move::lone_joker(), promise - tuning_.joker_cost}, breadth.moves);
  }
}

void Planner::weigh(const Stage& stage, const Breadth& breadth, Shortlist& list) {
  // Each pass leaves the list sorted, since a choice is offered only after those before it.
  const auto revalue = [&](int count, int depth) {
    list.count = 0;
    for (int i = 0; i < count; ++i) {
      const Move move = list.choices[i].move;
      list.offer({move, after_play(move, {stage.hand, stage.rival_cards, depth})}, count);
    }
  };
  revalue(list.count, 0);
  if (stage.depth > 0) revalue(std::min(list.count, breadth.deepened), stage.depth);
}

float Planner::leading(Moment moment, const Stage& stage) {
  if (stage.hand == 0 || ready(stage.hand)) return 1;
  const float glance = appraisal_.of({moment, stage.hand, stage.rival_cards, outlook_.reversed});
  if (stage.depth == 0) return glance;
  const Breadth breadth{3, 1, 1};
  Shortlist list;
  shortlist(stage.hand, false, breadth, list);
  weigh({stage.hand, stage.rival_cards, stage.depth - 1}, breadth, list);
  const float planned =
      list.count > 0 ? list.choices[0].value : behind(Moment::Passed, stage.hand, stage.rival_cards);
  // A poor plan is not the last word, since a draw or a gamble may mend it.
  return planned >= glance ? planned : planned + tuning_.mending * (glance - planned);
}

float Planner::behind(Moment moment, Pack hand, int rival_cards) const {
  if (rival_cards <= 0) return 0;
  const float value = appraisal_.of({moment, hand, rival_cards, outlook_.reversed, ready(hand)});
  return rival_ready_ && rival_cards == fewest_rival_cards_ ? 0.05F * value : value;
}

float Planner::after_play(const Move& move, const Stage& stage) {
  const Pack rest = stage.hand - move.cards;
  if (rest == 0) return 1;
  // One card led onto a short stock comes straight back with the next draw, and the game goes round for ever.
  const bool circles = outlook_.leading() && stage.hand == outlook_.hand && size_of(move.cards) == 1 &&
                       outlook_.stock_size() < kShortStock;
  if (circles && !cramped() && !ready(rest)) return 0;
  if (move.keeps_lead()) return leading(Moment::Leading, {rest, stage.rival_cards, stage.depth});
  const int drawn = outlook_.stock.empty() ? 0 : 1;
  // Those who can go out with their answer do so without drawing.
  const int answered = stage.rival_cards == move.size ? 0 : stage.rival_cards + drawn - move.size;
  const int rival_left = answered < 0 ? stage.rival_cards : answered;

  if (move.kind == Move::Kind::Revolution) {
    const float risk =
        answered < 0 ? 0
                     : std::min(0.9F, tuning_.revolution_risk * static_cast<float>(stage.rival_cards) / 24);
    const float held =
        ready(rest) ? 1 : appraisal_.of({Moment::Held, rest, stage.rival_cards, !outlook_.reversed});
    const float lost =
        rival_left == 0 ? 0
                        : appraisal_.of({Moment::Beaten, rest, rival_left, !outlook_.reversed, ready(rest)});
    return (1 - risk) * held + risk * lost;
  }

  const float risk = answered < 0 && outlook_.rival_count == 1 ? 0 : risks_.of(move);
  float value = (1 - risk) * leading(Moment::Held, {rest, stage.rival_cards, risk < 0.8F ? stage.depth : 0});
  if (risk == 0 || rival_left == 0) return value;
  const float lost = behind(Moment::Beaten, rest, rival_left);
  value += risk * lost;
  if (risk < 0.1F) return value;
  if (const auto trump = trump_for(move, rest)) {
    // An answer that the trump beats wins the lead back.
    const float regained = risk - risks_.of(*trump);
    if (regained <= 0 || !outlook_.allows(*trump, rest)) return value;
    value += tuning_.counter * regained *
             std::max(0.0F, leading(Moment::Held,
                                    {rest - trump->cards, rival_left, regained > 0.2F ? stage.depth : 0}) -
                                lost);
  }
  return value;
}

float Planner::after_foul(const Move& move) const {
  const FoulCost cost = outlook_.cost_of(move);
  if (cost.ousts) return -1;
  Pack hand = outlook_.hand;
  int unknown = 0;
  for (const int rank : outlook_.stock.first(cost.drawn)) {
    if (rank == 0) ++unknown;
    if (rank != 0) hand += one(rank);
  }
  const int rival_cards = fewest_rival_cards_ - cost.discards;
  // Two evenly spaced picks from the unseen cards stand for all the draws that there could be.
  float value = 0;
  const int unseen = size_of(outlook_.unseen);
  for (const int offset : {unseen / 4, 3 * unseen / 4}) {
    Pack grown = hand;
    for (int rank = 1, passed = 0, taken = 0; rank <= kJokerRank && unknown > 0; ++rank) {
      passed += copies(outlook_.unseen, rank);
      const int due = (passed * unknown + offset) / unseen;
      grown += (due - taken) * one(rank);
      taken = due;
    }
    if (rival_cards > 0)
      value += appraisal_.of(
                   {Moment::Fouled, grown, rival_cards, outlook_.reversed, unknown == 0 && ready(grown)}) /
               2;
  }
  if (rival_ready_) value *= 0.05F;
  // Those who discard choose what to keep.
  return cost.discards > 0 ? 0.1F * value
                           : value + tuning_.foul_bias * static_cast<float>(std::min(cost.drawn, 12)) / 12 *
                                         (rival_ready_ ? 0.05F : 1);
}

std::vector<Move> Planner::line(const Move& first) {
  std::vector<Move> moves;
  Stage stage{outlook_.hand, fewest_rival_cards_, 1};
  constexpr std::size_t kLongestLine = 5;
  for (Move move = first; move.lays_cards();) {
    moves.push_back(move);
    stage.hand -= move.cards;
    if (stage.hand == 0 || move.kind == Move::Kind::Revolution || moves.size() >= kLongestLine) break;

    const float risk = risks_.of(move);
    const auto trump = risk > 0.3F ? trump_for(move, stage.hand) : std::nullopt;
    if (trump && risks_.of(*trump) < risk / 2 && outlook_.allows(*trump, stage.hand)) {
      stage.rival_cards = std::max(1, stage.rival_cards - move.size);
      move = *trump;
    } else if (const auto last = plays_.finish(stage.hand)) {
      move = *last;
    } else {
      const Breadth breadth{12, 3, 4, false};
      Shortlist list;
      shortlist(stage.hand, false, breadth, list);
      weigh(stage, breadth, list);
      move = list.count > 0 ? list.choices[0].move : Move{};
    }
  }
  return moves;
}

}  // namespace sosu::bots
