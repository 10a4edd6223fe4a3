// Between the public interface's text and the inner layers' values. Each reader throws std::invalid_argument.
#pragma once

#include <sosu/sosu.hpp>
#include <string_view>

#include "rules/judge.hpp"

namespace sosu::library {

Play checked_play(std::string_view text);
Cards checked_cards(std::string_view text);
Rules checked_rules(std::string_view spec);
/// Cards that the deck can supply.
Hand checked_hand(std::string_view text, const Rules& rules);
Field checked_field(const v1::Context& context);

[[noreturn]] void refuse(std::string_view what, std::string_view text, std::string_view reason);

v1::Verdict public_verdict(const Play& play, const Verdict& verdict);

}  // namespace sosu::library
