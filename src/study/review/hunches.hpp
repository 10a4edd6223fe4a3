// People know numbers that no list of ours has, and they play towards them. These are the finishes that a
// hand would most plainly be heading for.
#pragma once

#include <vector>

#include "bots/model/plays.hpp"

namespace sosu {

/// Primes of up to `longest` cards that take all of the hand but its 57s and jokers, and perhaps one of its
/// trumps in `plays`.
std::vector<Play> likely_finishes(const bots::Plays& plays, Pack hand, int longest);

/// Whether the seat has laid a prime or a composite since it was dealt or last fouled, and so chose the cards
/// that it holds.
bool chose_its_hand(Seat seat, std::span<const Event> history);

}  // namespace sosu
