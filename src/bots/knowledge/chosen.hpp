// The numbers that each level has memorised for the usual game. scripts/train chose them by what they win.
#pragma once

#include "bots/knowledge/repertoire.hpp"

namespace sosu::bots {

/// Each holds those of the levels below it, but for what its level can check. Not for Learning::Least.
PrimeList chosen_repertoire(Learning learning);

}  // namespace sosu::bots
