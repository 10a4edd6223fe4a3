// Cuts a line of a list into pieces that may be entries, words, and brackets. Bullets and numbering go.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sosu::lists {

/// What parts a token from the one before it. Of several, the last in this order counts.
enum class Joint {
  None,
  Space,
  /// `、`, `・`, or a comma and a space.
  Comma,
  Slash,
  /// A tab, or a comma as CSV has it.
  Cell,
  Bar,
  Colon,
  /// `・・・`, `→`, a dash.
  Leader,
};

struct Token {
  enum class Kind {
    /// Letters, digits and signs that hold together, such as `KQ = 2^5 × 41` or `1,213`.
    Piece,
    Word,
    /// Words that only sort or count entries: `3枚出し`, `合成数`, `2 cards`, a date.
    Label,
    /// `(…)`, `[…]` and the like.
    Bracket,
    /// `"…"` and `「…」`.
    Quote,
    /// `【…】` and the like.
    Heading,
  };

  Kind kind;
  Joint joint;
  /// As it was typed.
  std::string_view typed;
  /// Folded, and for a piece without spaces. Empty for the bracketed kinds.
  std::string text;
  /// What the brackets hold, as it was typed.
  std::string_view inside;
  bool after_tab = false;

  bool is_words() const { return kind == Kind::Word || kind == Kind::Label; }
};

struct Tokens {
  std::vector<Token> tokens;
  /// After the `#`, as it was typed.
  std::string_view comment;
};

/// `numbering` is the last item number seen, and is kept up to date. Without it, nothing is numbering.
Tokens tokens_of(std::string_view line, int* numbering = nullptr);

bool is_kana(char32_t c);

}  // namespace sosu::lists
