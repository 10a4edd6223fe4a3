#pragma once

#include <string>

#include "notation/prime_list.hpp"

namespace sosu::test {

/// The primes, `/` and the composites, with their mnemonics in brackets; then `!code@line` and any fix for
/// each error, and `?code@line` and what was read for each doubt.
inline std::string summary_of(const ListReading& reading) {
  const auto number = [&](const Natural& value) {
    const auto mnemonic = reading.list.mnemonics.find(value);
    return value.to_string() + (mnemonic == reading.list.mnemonics.end() ? "" : '(' + mnemonic->second + ')');
  };
  std::string summary;
  for (const Natural& prime : reading.list.primes) summary += number(prime) + ' ';
  summary += '/';
  for (const Natural& composite : reading.list.composites) summary += ' ' + number(composite);
  for (const ListError& error : reading.errors) {
    summary.append(" !").append(code(error.kind)).append("@" + std::to_string(error.line));
    if (!error.fix.empty()) summary += ' ' + error.fix;
  }
  for (const ListDoubt& doubt : reading.doubts) {
    summary.append(" ?").append(code(doubt.kind)).append("@" + std::to_string(doubt.line));
    for (const Natural& value : doubt.read_as) summary += '=' + value.to_string();
  }
  return summary;
}

}  // namespace sosu::test
