#include "protocol/json/repertoire.hpp"

#include <algorithm>

namespace sosu {

std::string decode_repertoire_text(const JsonReader& text) {
  std::string list = text.text_or("");
  if (list.size() <= kMaxRepertoireBytes) return list;
  text.fail("must be at most " + std::to_string(kMaxRepertoireBytes) + " bytes");
  return {};
}

PrimeList read_repertoire(std::string_view text) {
  // Whoever uses the list has to factor these, and a list full of hard ones would take seconds.
  constexpr std::uint64_t kLargestBareComposite = 1'000'000'000'000;
  PrimeList list = read_prime_list(text).list;
  const auto too_hard = [&](const Natural& value) {
    return value > kLargestBareComposite && list.factors.count(value) == 0;
  };
  list.composites.erase(std::remove_if(list.composites.begin(), list.composites.end(), too_hard),
                        list.composites.end());
  return list;
}

std::optional<PrimeList> decode_repertoire(const JsonReader& text) {
  if (!text.present()) return std::nullopt;
  return read_repertoire(decode_repertoire_text(text));
}

}  // namespace sosu
