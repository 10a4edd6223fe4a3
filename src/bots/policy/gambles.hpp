// Chooses the cards for a guess or a deliberate foul. Nothing here looks further than the screen for 2, 3
// and 5.
#pragma once

#include <optional>

#include "bots/knowledge/mind.hpp"
#include "bots/model/outlook.hpp"

namespace sosu::bots {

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

}  // namespace sosu::bots
