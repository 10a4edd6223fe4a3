// Cards, plays and rules written as text, for tests in any suite. Each needs its text to be valid.
#pragma once

#include <string_view>

#include "notation/play_text.hpp"
#include "rules/rules.hpp"

namespace sosu::shorthand {

inline Cards cards(std::string_view text) {
  return *read_cards(text, HiddenCards::Allow);
}
inline Hand hand(std::string_view text) {
  return Hand(cards(text));
}
inline Play play(std::string_view text) {
  return *read_play(text);
}
inline Rules rules(std::string_view spec) {
  return *parse_rules(spec);
}

}  // namespace sosu::shorthand
