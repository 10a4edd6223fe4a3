// Sentences for what the inner layers report as codes.
#pragma once

#include <string>

#include "cli/language.hpp"
#include "notation/play_text.hpp"
#include "number/factoring.hpp"
#include "rules/judge.hpp"
#include "rules/rules.hpp"

namespace sosu::cli {

std::string describe(const ReadError& error, Language language);
std::string describe(const RulesError& error, Language language);

/// Why a play is legal, a foul or rejected: "91 = 7 × 13", "needs 2 cards, greater than 137".
std::string describe(const Verdict& verdict, const Play& play, const Field& field, const Rules& rules,
                     Language language);
/// For a rejected action that is not a play.
std::string describe(Reason reason, Language language);

/// "1 card", "2 cards".
std::string card_count_text(int count, Language language);
/// "2 cards, greater than 137". The field is not empty.
std::string needed_on(const Field& field, Language language);

/// "2^5 × 41", with the part that is not split marked as such.
std::string product_text(const Factors& factors, Language language);
/// The play in numbers rather than cards: "1312 = 2^5 × 41". Needs every joker declared, or a lone one.
std::string in_numbers(const Play& play);

/// Rules as --rules takes them, with the preset's Japanese name where that is the language.
std::string rules_text(std::string_view spec, Language language);

}  // namespace sosu::cli
