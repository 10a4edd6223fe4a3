// Writes the standard form. play_reader.cpp reads it, and the looser forms.
#include "notation/play_text.hpp"

namespace sosu {

std::string_view code(ReadError::Kind kind) {
  switch (kind) {
    case ReadError::Kind::Empty: return "empty";
    case ReadError::Kind::TooLong: return "too_long";
    case ReadError::Kind::TooManyCards: return "too_many_cards";
    case ReadError::Kind::TooManyDigits: return "too_many_digits";
    case ReadError::Kind::UnexpectedCharacter: return "unexpected_character";
    case ReadError::Kind::MissingCards: return "missing_cards";
    case ReadError::Kind::Brackets: return "brackets";
    case ReadError::Kind::BadJokerValue: return "bad_joker_value";
    case ReadError::Kind::ExtraJokerValue: return "extra_joker_value";
  }
  return {};
}

char letter_of(Card card) {
  return "?A23456789TJQKX"[rank_of(card)];
}

std::string to_string(std::span<const Card> cards) {
  std::string text;
  for (const Card card : cards) text += letter_of(card);
  return text;
}

std::string to_string(const Hand& hand) {
  const Cards cards = hand.cards();
  return to_string(std::span<const Card>(cards));
}

std::string to_string(const Play& play) {
  std::string text;
  std::string declarations;
  bool undeclared_seen = false;
  const auto write = [&](const Numeral& numeral) {
    for (const Face face : numeral) {
      // A declaration would be taken for the earlier joker's, so `X0` stays as it was typed.
      const bool as_zero = undeclared_seen && face.value == 0;
      text += as_zero ? '0' : letter_of(face.card);
      undeclared_seen = undeclared_seen || !face.declared();
      if (face.card != Card::Joker || !face.declared() || as_zero) continue;
      declarations += "|X=";
      declarations += face.value == 0 ? '0' : letter_of(card_of(face.value));
    }
  };
  write(play.number);
  // What a lone joker is declared as makes no difference.
  if (play.lone_joker() && play.factors.empty()) return text;
  for (const Power& power : play.factors) {
    for (const Numeral& numeral : power) {
      text += &numeral != &power.front() ? '^' : &power != &play.factors.front() ? '*' : '=';
      write(numeral);
    }
  }
  return text + declarations;
}

}  // namespace sosu
