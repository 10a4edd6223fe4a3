// Any text as a prime list: what loads is truly prime or composite, and can be written and read back.
#include "number/primality.hpp"
#include "study/lists/list_file.hpp"
#include "target.hpp"

void sosu::fuzz_text(std::string_view text) {
  const PrimeList list = study::read_list_file(text).list;
  for (const Natural& prime : list.primes) require(is_prime(prime), "a prime is prime");
  for (const Natural& composite : list.composites) {
    require(composite > 3 && !is_prime(composite), "a composite is composite");
  }
  for (const auto& [composite, factors] : list.factors) {
    Natural product = 1;
    for (const Natural& factor : factors) product = multiply(product, factor).value_or(0);
    require(product == composite, "factors multiply out");
  }
  const ListReading again = read_prime_list(to_string(list));
  require(again.error_count == 0 && again.list.primes == list.primes &&
              again.list.composites == list.composites && again.list.mnemonics == list.mnemonics,
          "a written list reads back");
}
