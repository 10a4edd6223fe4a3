// Random tables and random actions, legal and not, for property tests in any suite.
#pragma once

#include <string>

#include "rules/game.hpp"

namespace sosu::random_play {

struct Table {
  Rules rules;
  int players;
};

/// Any preset, with each option changed one time in three.
inline Table table(Random& random) {
  for (;;) {
    std::string spec(preset_names()[random.below(static_cast<int>(preset_names().size()))]);
    for (const RuleOption& option : rule_options()) {
      if (random.below(3) != 0) continue;
      const int most = option.key == "max-cards" ? 6 : std::min(option.most, 26);
      spec.append(",").append(option.key).append("=");
      spec += most == 0 ? std::string(option.words[random.below(static_cast<int>(option.words.size()))])
                        : std::to_string(option.least + random.below(most - option.least + 1));
    }
    const auto rules = parse_rules(spec);
    const int players = kMinPlayers + random.below(kMaxPlayers - kMinPlayers + 1);
    if (rules && !check_table(*rules, players)) return {*rules, players};
  }
}

inline Numeral take_numeral(Cards& cards, int count, Random& random) {
  Numeral numeral;
  for (; count > 0 && !cards.empty(); --count) {
    std::swap(cards[random.below(static_cast<int>(cards.size()))], cards.back());
    numeral.push_back(cards.back() == Card::Joker ? Face::joker(random.below(14)) : Face::of(cards.back()));
    cards.pop_back();
  }
  return numeral;
}

inline Play guess(const Hand& hand, int size, Random& random) {
  Cards cards = hand.cards();
  Play play{take_numeral(cards, size, random)};
  if (cards.size() >= 2 && random.below(3) == 0) {
    play.factors.push_back({take_numeral(cards, 1, random)});
    if (random.below(2) == 0) play.factors.emplace_back();
    play.factors.back().push_back(take_numeral(cards, 1, random));
  }
  return play;
}

/// Mostly a legal play, so that games end; otherwise anything, which the game may reject.
inline Action action(const Game& game, Random& random) {
  const Hand& hand = game.hand(game.to_act());
  const int choice = random.below(100);
  if (game.to_discard() > 0 && choice < 90) {
    Cards cards = hand.cards();
    return choice < 20 ? game.timeout_action()
                       : Discard{Play{take_numeral(cards, game.to_discard(), random)}.number_cards()};
  }
  if (choice < 12) return Draw{};
  if (choice < 16) return Pass{choice == 12};
  if (choice < 17) return Discard{hand.cards()};
  if (choice < 19) return guess(game.rules().deck(), 1 + random.below(3), random);
  if (choice < 21) return guess(hand, hand.size(), random);

  const Field field = game.field();
  const int size = field.empty() ? 1 + random.below(std::min(hand.size(), 6)) : field.cards;
  if (choice < 26) return guess(hand, size, random);
  for (const Play& special :
       {Play{{Face::of(card_of(5)), Face::of(card_of(7))}},
        Play{{Face::of(Card::Ace), Face::of(card_of(7)), Face::of(card_of(2)), Face::of(card_of(9))}}}) {
    if (choice < 50 && judge(special, field, game.rules(), hand).legal()) return special;
  }
  for (int attempt = 0; attempt < 8; ++attempt) {
    Play play = guess(hand, size, random);
    if (judge(play, field, game.rules(), hand).legal()) return play;
  }
  return field.empty() && choice < 70 ? Action(Draw{}) : Pass{};
}

/// As action(), for tests that go through text, where a lone joker has no declared value.
inline Action writable_action(const Game& game, Random& random) {
  Action chosen = action(game, random);
  auto* play = std::get_if<Play>(&chosen);
  if (play != nullptr && play->lone_joker()) play->number = {Face::of(Card::Joker)};
  return chosen;
}

}  // namespace sosu::random_play
