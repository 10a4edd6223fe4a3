#include "study/learning/list_entries.hpp"

#include "solver/spelling.hpp"
#include "study/learning/syllabus.hpp"

namespace sosu::study {
namespace {

ListEntry bare_entry(const Natural& value, bool prime) {
  const Speller speller(value);
  const std::vector<Numeral> plain = speller.spellings(plain_deck(), 1);
  if (!plain.empty())
    return {value, prime, to_string(Play{plain.front()}), static_cast<int>(plain.front().size())};
  const std::vector<Numeral> any = speller.spellings(Rules{}.deck(), 1);
  return {value, prime, value.to_string(), any.empty() ? 0 : static_cast<int>(any.front().size())};
}

}  // namespace

ListEntry prime_entry(const Natural& prime) {
  return bare_entry(prime, true);
}

std::optional<std::vector<ListEntry>> entries_of(const PrimeList& list, const StopCheck& stop) {
  std::vector<ListEntry> entries;
  entries.reserve(list.primes.size() + list.composites.size());
  for (const Natural& prime : list.primes) entries.push_back(prime_entry(prime));
  for (const Natural& value : list.composites) {
    if (stop && stop()) return std::nullopt;
    ListEntry& entry = entries.emplace_back(bare_entry(value, false));
    const std::vector<Play> plays = composite_plays(value, list);
    if (!plays.empty()) {
      entry.text = to_string(plays.front());
    } else if (list.factors.contains(value)) {
      entry.text = composite_entry(value, list);
    }
  }
  for (ListEntry& entry : entries) {
    if (const auto found = list.mnemonics.find(entry.value); found != list.mnemonics.end())
      entry.mnemonic = found->second;
  }
  return entries;
}

}  // namespace sosu::study
