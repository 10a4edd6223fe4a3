#include "bots/policy/gambles.hpp"

#include "bots/knowledge/orders.hpp"

namespace sosu::bots {
namespace {

using Preference = std::array<int, kJokerRank>;

/// By direction.
constexpr std::array<Preference, 2> kWorstFirst = {
    {{8, 6, 4, 2, 5, 10, 12, 1, 9, 3, 7, 11, 13, 14}, {12, 10, 8, 6, 4, 5, 13, 11, 9, 2, 7, 3, 1, 14}}};
constexpr std::array<Preference, 2> kStrongestFirst = {
    {{13, 12, 11, 10, 14, 9, 8, 7, 6, 5, 4, 3, 2, 1}, {1, 2, 14, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}}};

Pack first_cards(Pack hand, int count, const Preference& preference) {
  Pack taken = 0;
  for (const int rank : preference) {
    const int more = std::min(count, copies(hand, rank));
    taken += more * one(rank);
    count -= more;
    if (count == 0) break;
  }
  return taken;
}

/// With each joker as the strongest face.
Pack strongest_faces(Pack cards, bool reversed) {
  return cards + jokers_in(cards) * (one(reversed ? 1 : kTopRank) - kJoker);
}

/// Of the strongest order that ends in a rank of the mask `endings`, or else of the strongest.
Strength strength_of_cards(Pack cards, bool reversed, Pack endings) {
  cards = strongest_faces(cards, reversed);
  const auto rank_at = [&](int place) { return kHighestOrder[reversed ? kTopRank - 1 - place : place]; };
  int ender = 0;
  for (int place = kTopRank - 1; ender == 0 && place >= 0; --place) {
    if (copies(cards & endings, rank_at(place)) > 0) ender = rank_at(place);
  }
  StrengthReader reader;
  for (int place = 0; place < kTopRank; ++place) {
    const int rank = rank_at(place);
    for (int n = copies(cards, rank) - (rank == ender ? 1 : 0); n > 0; --n) reader.read(rank);
  }
  if (ender != 0) reader.read(ender);
  return reader.strength(reversed);
}

}  // namespace

bool passes_screen(Pack cards) {
  if (jokers_in(cards) > 0) return true;
  constexpr Pack kOneOverThrees = 15 * (one(1) + one(4) + one(7) + one(10) + one(13));
  constexpr Pack kTwoOverThrees = 15 * (one(2) + one(5) + one(8) + one(11));
  return (cards & kEnders) != 0 &&
         (size_of(cards & kOneOverThrees) + 2 * size_of(cards & kTwoOverThrees)) % 3 != 0;
}

Pack worst_cards(Pack hand, int count, bool reversed) {
  return first_cards(hand, count, kWorstFirst[reversed ? 1 : 0]);
}

Pack strongest_cards(Pack hand, int count, bool reversed) {
  return first_cards(hand, count, kStrongestFirst[reversed ? 1 : 0]);
}

std::optional<Move> guess_with(Pack cards, const Mind& mind, const Outlook& outlook) {
  const int size = size_of(cards);
  if (!passes_screen(cards) || !allows(outlook.rules, PlayKind::Prime, size, cards == outlook.hand))
    return std::nullopt;
  const Strength strength = strength_of_cards(cards, outlook.reversed, kEnders);
  const float chance = mind.guess_chance(size, strength, outlook.reversed);
  if (chance == 0 || !outlook.fits(size, strength)) return std::nullopt;
  return Move{Move::Kind::Number, size, cards, strength, chance};
}

std::optional<Move> guess_of_size(int size, Spend spend, const Mind& mind, const Outlook& outlook) {
  if (size < mind.faculties().shortest_guess || size > size_of(outlook.hand)) return std::nullopt;
  const Preference& preference =
      (spend == Spend::Worst ? kWorstFirst : kStrongestFirst)[outlook.reversed ? 1 : 0];
  const Pack ender = first_cards(outlook.hand & kEnders, 1, preference);
  if (ender == 0) return std::nullopt;
  const Pack most = ender + first_cards(outlook.hand - ender, size - 2, preference);
  for (const int last : preference) {
    if (copies(outlook.hand - most, last) > 0 && passes_screen(most + one(last))) {
      return guess_with(most + one(last), mind, outlook);
    }
  }
  return std::nullopt;
}

std::optional<Move> foul_of_count(int count, const Outlook& outlook) {
  if (count < 2 || count > size_of(outlook.hand)) return std::nullopt;
  const int size = outlook.leading() ? std::min(count, outlook.most_cards()) : outlook.field_size;
  if (count > size) {
    // Three cards make two factors even if one is an ace.
    const bool draws_more =
        allows(outlook.rules, PlayKind::Composite) && penalty_for(outlook.rules, size, count) == count;
    if (!draws_more || count < size + 3) return std::nullopt;
  }
  // One card alone must not be a joker.
  const Pack usable = size == 1 ? outlook.hand % kJoker : outlook.hand;
  const Pack number = outlook.leading() ? worst_cards(usable, size, outlook.reversed)
                                        : strongest_cards(usable, size, outlook.reversed);
  // With no false factors to spoil it, the number must be a plain multiple of 2, 3 or 5.
  const bool bare = count == size;
  if (bare && (number & ~kEnders) == 0 && passes_screen(strongest_faces(number, outlook.reversed)))
    return std::nullopt;
  const Strength strength = strength_of_cards(number, outlook.reversed, bare ? ~kEnders : 0);
  if (count < size || number == 0 || !outlook.fits(size, strength)) return std::nullopt;
  const Pack cards = number + worst_cards(outlook.hand - number, count - size, outlook.reversed);
  return Move{Move::Kind::Foul, size, cards, strength, 0};
}

std::vector<Move> discards_of(const Plays& plays, const Outlook& outlook) {
  std::vector<Move> moves = {
      {Move::Kind::Discard, 0, worst_cards(outlook.hand, outlook.to_discard, outlook.reversed)}};
  const int kept = size_of(outlook.hand) - outlook.to_discard;
  const bool jokers_lead = allows(outlook.rules, PlayKind::Joker);
  int last_size = 0;
  plays.for_each(outlook.hand, {1, kept}, [&](const Row& row, Pack cards) {
    const int spare = kept - row.count;
    if (spare < 0 || spare > (jokers_lead ? jokers_in(outlook.hand - cards) : 0) || row.size == last_size)
      return;
    if (row.kind != PlayKind::Joker) last_size = row.size;
    const Move move{Move::Kind::Discard, 0, outlook.hand - cards - spare * kJoker};
    if (move != moves.front()) moves.push_back(move);
  });
  return moves;
}

}  // namespace sosu::bots
