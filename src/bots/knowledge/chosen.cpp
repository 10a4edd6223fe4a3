#include "bots/knowledge/chosen.hpp"

#include <array>

namespace sosu::bots {

PrimeList chosen_repertoire(Learning learning) {
  // CMake writes this out from the files in chosen/.
  static constexpr std::array<std::string_view, 4> kFiles = {
#include "chosen.inc"
  };
  return read_prime_list(kFiles[static_cast<int>(learning) - static_cast<int>(Learning::Weak)]).list;
}

}  // namespace sosu::bots
