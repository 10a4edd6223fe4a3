#include "notation/play_reader.hpp"

#include <algorithm>
#include <optional>

#include "notation/plain_text.hpp"

namespace sosu {
namespace {

using ReadKind = ReadError::Kind;

/// Upper-case ASCII, with a space for every separator, `*` for ×, and `^` before raised digits.
/// Characters that mean nothing in a play are kept, for the error to quote.
std::string normalise_play(std::string_view typed) {
  constexpr std::u32string_view kRaised = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  constexpr std::u32string_view kSeparators = U",、､・･\t\r\n";
  constexpr std::u32string_view kTimes = U"×✕✖";
  const std::string folded = fold_width(typed);
  std::string text;
  bool raised = false;
  for (std::string_view rest = folded; !rest.empty();) {
    char32_t c = take_code_point(rest);
    const std::size_t raised_digit = c < 0x80 ? kRaised.npos : kRaised.find(c);
    if (raised_digit != kRaised.npos) {
      if (!raised && (text.empty() || text.back() != '^')) text += '^';
      c = U'0' + raised_digit;
    } else if (c >= U'a' && c <= U'z') {
      c -= U'a' - U'A';
    } else if (c < U'0' || c >= 0x80) {
      if (kSeparators.find(c) != kSeparators.npos) c = U' ';
      if (kTimes.find(c) != kTimes.npos) c = U'*';
    }
    // Cards straight after a raised exponent are not part of it, as in 2²3: keep the raised digit, to be
    // refused.
    if (raised && raised_digit == kRaised.npos && std::u32string_view(U" *^|(").find(c) == kRaised.npos) {
      append_code_point(text, kRaised[text.back() - '0']);
    }
    raised = raised_digit != kRaised.npos;
    append_code_point(text, c);
  }
  return text;
}

ReadError unexpected_at(std::string_view text) {
  if (text.front() == '(' || text.front() == ')') return {ReadKind::Brackets, std::string(1, text.front())};
  std::string character;
  append_code_point(character, take_code_point(text));
  return {ReadKind::UnexpectedCharacter, printable(character)};
}

/// Takes one card off the front of `text`, if one is there.
std::optional<Face> take_face(std::string_view& text, HiddenCards hidden) {
  constexpr std::string_view kLetters = "?A23456789TJQKX";
  if (text.starts_with("10")) {
    text.remove_prefix(2);
    return Face::of(Card::Ten);
  }
  const char letter = text.front() == '1' ? 'A' : text.front();
  const std::size_t rank = kLetters.find(letter);
  if (letter != '0' && (rank == kLetters.npos || (rank == 0 && hidden == HiddenCards::Refuse))) {
    return std::nullopt;
  }
  text.remove_prefix(1);
  return letter == '0' ? Face::joker(0) : Face::of(card_of(static_cast<int>(rank)));
}

/// The card that a whole word names, where 11, 12 and 13 are J, Q and K.
std::optional<Face> whole_face(std::string_view word, HiddenCards hidden) {
  if (word.size() == 2 && word[0] == '1' && word[1] >= '1' && word[1] <= '3') {
    return Face::of(card_of(10 + word[1] - '0'));
  }
  const std::optional<Face> face = word.empty() ? std::nullopt : take_face(word, hidden);
  return word.empty() ? face : std::nullopt;
}

/// Takes the next word off the front of trimmed text.
std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text = trim(text.substr(word.size()));
  return word;
}

Result<Numeral, ReadError> read_numeral(std::string_view text, HiddenCards hidden) {
  text = trim(text);
  Numeral faces;
  faces.reserve(text.size());
  if (text.find(' ') != text.npos) {
    bool one_card_each = true;
    for (std::string_view rest = text; one_card_each && !rest.empty();) {
      const std::optional<Face> face = whole_face(take_word(rest), hidden);
      one_card_each = face.has_value();
      if (face) faces.push_back(*face);
    }
    if (one_card_each) return faces;
    faces.clear();
  }
  while (!text.empty()) {
    const std::optional<Face> face = take_face(text, hidden);
    if (!face) return unexpected_at(text);
    faces.push_back(*face);
    text = trim(text);
  }
  return faces;
}

/// Where the first `|X=` or `(X=` is, or the end.
std::size_t declarations_start(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '|') return i;
    if (text[i] != '(') continue;
    const std::string_view inside = trim(text.substr(i + 1));
    if (inside.starts_with('X') && trim(inside.substr(1)).starts_with('=')) return i;
  }
  return text.size();
}

/// Reads `|X=K|X=0`, `(X=13)(X=0)` or `(X=13, X=0)`.
Result<std::vector<int>, ReadError> read_declarations(std::string_view text) {
  constexpr std::string_view kPunctuation = "|() ";
  std::vector<int> values;
  if (std::count(text.begin(), text.end(), '(') != std::count(text.begin(), text.end(), ')')) {
    return ReadError{ReadKind::Brackets, "("};
  }
  while (!text.empty()) {
    const bool promised = text.front() == '|';
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(kPunctuation)));
    if (text.empty() && !promised) break;
    if (!text.starts_with('X') || !trim(text.substr(1)).starts_with('=')) {
      return ReadError{ReadKind::BadJokerValue, printable(text)};
    }
    text = trim(text.substr(text.find('=') + 1));
    const std::string_view word = text.substr(0, text.find_first_of(kPunctuation));
    const std::optional<Face> face = whole_face(word, HiddenCards::Refuse);
    if (!face || !face->declared()) return ReadError{ReadKind::BadJokerValue, printable(word)};
    values.push_back(face->value);
    text.remove_prefix(word.size());
  }
  return values;
}

std::optional<ReadError> declare_jokers(Play& play, std::string_view text) {
  const auto values = read_declarations(text);
  if (!values) return values.error();
  std::size_t jokers = 0;
  for_each_numeral(play, [&](const Numeral& numeral) {
    jokers +=
        std::count_if(numeral.begin(), numeral.end(), [](Face face) { return face.card == Card::Joker; });
  });
  // A typed 0 needs no declaration, but people who declare every joker give it one all the same.
  const bool every_joker = values->size() == jokers;
  std::size_t used = 0;
  for_each_numeral(play, [&](Numeral& numeral) {
    for (Face& face : numeral) {
      if (face.card != Card::Joker || used == values->size()) continue;
      const int value = (*values)[used];
      if (face.declared() && !(every_joker && value == 0)) continue;
      face = Face::joker(value);
      ++used;
    }
  });
  if (used < values->size()) return ReadError{ReadKind::ExtraJokerValue};
  return std::nullopt;
}

/// Reads the number and its factors, without any declarations.
Result<LiteralPlay, ReadError> read_expression(std::string_view text) {
  LiteralPlay literal;
  Play& play = literal.play;
  for (char before = 0;;) {
    const std::size_t end = std::min(text.size(), text.find_first_of("=*^"));
    const char after = end < text.size() ? text[end] : '\0';
    const std::string_view piece = trim(text.substr(0, end));
    auto numeral = read_numeral(piece, HiddenCards::Refuse);
    if (!numeral) return numeral.error();
    if (numeral->empty()) {
      const char sign = before != 0 ? before : after;
      return sign != 0 ? ReadError{ReadKind::MissingCards, std::string(1, sign)} : ReadError{ReadKind::Empty};
    }
    if (digit_count(*numeral) > Natural::kMaxDigits) return ReadError{ReadKind::TooManyDigits};
    if (after != 0 && (after == '=') != (before == 0)) return unexpected_at(text.substr(end));

    literal.bare_digits.push_back(piece.find_first_not_of("0123456789") == piece.npos);
    if (before == 0) {
      play.number = *std::move(numeral);
    } else {
      if (before != '^') play.factors.emplace_back();
      play.factors.back().push_back(*std::move(numeral));
    }
    if (after == 0) return literal;
    before = after;
    text.remove_prefix(end + 1);
  }
}

}  // namespace

Result<LiteralPlay, ReadError> read_literal_play(std::string_view text) {
  if (text.size() > kMaxPlayBytes) return ReadError{ReadKind::TooLong};
  const std::string normal = normalise_play(text);
  const std::string_view whole = trim(normal);
  const std::size_t split = declarations_start(whole);
  auto literal = read_expression(whole.substr(0, split));
  if (!literal) return literal;
  // Not kMaxCards: digits spell a card each, so a play of two decks may be typed as more cards than they
  // hold.
  if (literal->play.card_count() > Natural::kMaxDigits) return ReadError{ReadKind::TooManyCards};
  if (split == whole.size()) return literal;
  if (auto error = declare_jokers(literal->play, whole.substr(split))) return *std::move(error);
  return literal;
}

Result<Play, ReadError> read_play(std::string_view text) {
  auto literal = read_literal_play(text);
  if (!literal) return literal.error();
  return std::move(literal->play);
}

Result<Cards, ReadError> read_cards(std::string_view text, HiddenCards hidden) {
  if (text.size() > kMaxPlayBytes) return ReadError{ReadKind::TooLong};
  auto faces = read_numeral(normalise_play(text), hidden);
  if (!faces) return faces.error();
  if (faces->size() > kMaxCards) return ReadError{ReadKind::TooManyCards};
  return Play{*std::move(faces)}.number_cards();
}

}  // namespace sosu
