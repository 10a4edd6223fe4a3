#include "notation/record/opening.hpp"

#include <algorithm>

#include "notation/plain_text.hpp"

namespace sosu {
namespace {

using OpeningKind = RecordProblem::Kind;

/// The rules with the size that every hand has, if there is one and it can be dealt.
std::optional<Rules> with_evident_hand(Rules rules, const Seating& seating) {
  std::optional<int> size;
  for (const Seating::Place& place : seating.places()) {
    if (!place.counted) continue;
    if (place.cards.empty() || (size && *size != std::ssize(place.cards))) return std::nullopt;
    size = static_cast<int>(place.cards.size());
  }
  if (!size || *size == rules.hand_size(seating.size())) return std::nullopt;
  rules.hand = size;
  // Only what a rules comment can say.
  if (check_table(rules, seating.size()) || !parse_rules(to_string(rules))) return std::nullopt;
  return rules;
}

std::optional<RecordProblem> hand_size_problem(const Seating& seating, const Seating::Place& place,
                                               const RecordHeader& header, const Rules& rules) {
  const int found = static_cast<int>(place.cards.size());
  const int expected = rules.hand_size(seating.size());
  if (header.setup && !place.counted) {
    return RecordProblem{.kind = OpeningKind::BadSetup, .text = printable(place.label) + ":(?)"};
  }
  if (header.setup || !place.counted || found == expected) return std::nullopt;
  const auto meant = with_evident_hand(rules, seating);
  return RecordProblem{.kind = OpeningKind::HandSize,
                       .line = place.line,
                       .name = printable(place.label),
                       .found = found,
                       .expected = expected,
                       .fix = meant ? "# rules: " + to_string(*meant) : ""};
}

}  // namespace

std::optional<RecordProblem> open_game(const Seating& seating, const RecordHeader& header,
                                       RecordedGame& recorded) {
  const int players = seating.size();
  if (players < kMinPlayers) return RecordProblem{.kind = OpeningKind::PlayerCount, .found = players};
  Rules& rules = recorded.rules;
  if (!header.rules && !header.setup) rules = with_evident_hand(rules, seating).value_or(rules);

  Setup setup = header.setup.value_or(Setup{});
  std::vector<Cards> dealt;
  Hand undealt = rules.deck();
  for (const Seating::Place& place : seating.places()) {
    if (auto problem = hand_size_problem(seating, place, header, rules)) return problem;
    dealt.push_back(place.counted ? place.cards : Cards(rules.hand_size(players), Card::Hidden));
    Hand& hand = setup.hands.emplace_back(dealt.back());
    hand.remove(Card::Hidden, hand.count(Card::Hidden));
    if (!undealt.contains(hand)) {
      return RecordProblem{
          .kind = OpeningKind::NotInDeck, .line = place.line, .cards = (hand - undealt).cards()};
    }
    undealt -= hand;
  }
  if (auto error = header.setup ? std::nullopt : check_table(rules, players)) {
    return RecordProblem{.kind = OpeningKind::BadRules, .rules_error = std::move(error)};
  }

  if (setup.field) undealt -= Play{*setup.field}.cards();
  Cards stand_ins = undealt.cards();
  for (Seat seat = 0; seat < players; ++seat) {
    for (Hand& hand = setup.hands[seat]; hand.size() < std::ssize(dealt[seat]); stand_ins.pop_back()) {
      if (stand_ins.empty()) return RecordProblem{.kind = OpeningKind::NotInDeck, .cards = {Card::Hidden}};
      hand.add(stand_ins.back());
    }
  }
  Random random(0);
  auto start = set_up(rules, setup, random);
  if (!start) {
    const SetupError& error = start.error();
    return error.kind == SetupError::Kind::NotInDeck
               ? RecordProblem{.kind = OpeningKind::NotInDeck, .cards = error.extra.cards()}
               : RecordProblem{.kind = OpeningKind::BadSetup, .text = std::string(code(error.kind))};
  }
  recorded.dealt = std::move(dealt);
  recorded.start = *std::move(start);
  return std::nullopt;
}

}  // namespace sosu
