// Chooses the cards for a guess, a deliberate foul or a discard. Nothing here looks further than the screen
// for 2, 3 and 5.
#pragma once

#include <optional>
#include <vector>

#include "bots/knowledge/mind.hpp"
#include "bots/model/plays.hpp"

namespace sosu::bots {

/// Whether some order of these cards is not a multiple of 2, 3 or 5.
bool passes_screen(Pack cards);

/// The `count` cards of `hand` that are least worth keeping.
Pack worst_cards(Pack hand, int count, bool reversed);
/// The `count` cards of `hand` that read as the strongest number.
Pack strongest_cards(Pack hand, int count, bool reversed);

/// These cards as a guess, if they might be prime and would beat the field.
std::optional<Move> guess_with(Pack cards, const Mind& mind, const Outlook& outlook);

enum class Spend { Worst, Strongest };
/// A guess of `size` cards, made of the hand's worst or strongest as far as the screen allows.
std::optional<Move> guess_of_size(int size, Spend spend, const Mind& mind, const Outlook& outlook);

/// A sure foul that lays `count` cards (カマトト), if the field and the rules leave room for one.
std::optional<Move> foul_of_count(int count, const Outlook& outlook);

/// The worst cards; and for each size, all but the strongest play that can be kept with jokers alone.
std::vector<Move> discards_of(const Plays& plays, const Outlook& outlook);

}  // namespace sosu::bots
