// Cards and plays as text. We write the standard form, and read every form that people type.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/play.hpp"
#include "support/result.hpp"

namespace sosu {

/// Longer text is refused unread. The longest play of two decks, spaced out in full width, is well within it.
inline constexpr std::size_t kMaxPlayBytes = 2048;

struct ReadError {
  enum class Kind {
    Empty,
    TooLong,
    TooManyCards,
    TooManyDigits,
    UnexpectedCharacter,
    MissingCards,
    Brackets,
    BadJokerValue,
    ExtraJokerValue,
  };

  Kind kind;
  /// The character or the word at fault, if there is one.
  std::string text;
};

/// The stable snake_case name.
std::string_view code(ReadError::Kind kind);

/// A, 2 to 9, T, J, Q, K, X, and ? for a hidden card.
char letter_of(Card card);
std::string to_string(std::span<const Card> cards);
std::string to_string(const Hand& hand);
/// The standard form, such as `KQ=2^5*4A` or `KXJ|X=K`.
std::string to_string(const Play& play);

/// A joker may be left undeclared: that is for the judge to reject, or a front end to ask about.
Result<Play, ReadError> read_play(std::string_view text);

enum class HiddenCards { Refuse, Allow };
/// A hand or any other list of up to kMaxCards cards, which may be empty. `?` reads as Card::Hidden if
/// allowed.
Result<Cards, ReadError> read_cards(std::string_view text, HiddenCards hidden = HiddenCards::Refuse);

}  // namespace sosu
