// A prime list as players write it: in cards, by the number of cards.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notation/prime_list.hpp"
#include "support/budget.hpp"

namespace sosu::study {

struct ListEntry {
  Natural value;
  bool prime = true;
  /// `QK` or `KQ=2^5*4A`, or digits where one deck without jokers cannot lay it. It reads back as `value`.
  std::string text;
  /// The fewest that lay the number; 0 if no deck can.
  int cards = 0;
  std::string mnemonic;
};

ListEntry prime_entry(const Natural& prime);

/// Primes and then composites, each ascending. Nothing only if `stop` says so.
std::optional<std::vector<ListEntry>> entries_of(const PrimeList& list, const StopCheck& stop = {});

}  // namespace sosu::study
