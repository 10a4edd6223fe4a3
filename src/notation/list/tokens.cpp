#include "notation/list/tokens.hpp"

#include <algorithm>
#include <utility>

#include "notation/list/headings.hpp"
#include "notation/plain_text.hpp"

namespace sosu::lists {
namespace {

bool among(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

bool is_digit(char32_t c) {
  return c >= U'0' && c <= U'9';
}

bool is_letter(char32_t c) {
  return (c >= U'A' && c <= U'Z') || (c >= U'a' && c <= U'z');
}

/// Other alphabets and damaged bytes count, so that a look-alike spoils its entry and does not split it.
bool is_piece_character(char32_t c) {
  if (c < 0x80) return is_digit(c) || is_letter(c);
  return (c >= 0xc0 && c < 0x2000 && c != U'×') || c == 0xfffd || among(c, U"⁰¹²³⁴⁵⁶⁷⁸⁹");
}

/// Japanese, but not its punctuation, circled numbers or emoji.
bool is_word_character(char32_t c) {
  return is_kana(c) || among(c, U"々〆") || (c >= 0x3400 && c < 0xfb00) || (c >= 0x20000 && c < 0x40000);
}

/// `after` is the next character but for spaces, or 0.
bool is_label_word(std::string_view word, char32_t after) {
  const Role role = role_of(word);
  // ごろ is also 56, and よみ 43.
  if (std::string_view rest = word; role == Role::Mnemonic && is_kana(take_code_point(rest)))
    return after == U':';
  // `QK 最強の素数` heads nothing.
  const bool ends_cell = after == 0 || among(after, U",\t|");
  if (role != Role::Unknown && (role != Role::Entries || !ends_cell)) return true;
  constexpr std::string_view kParts[] = {"出し",   "以上", "以下", "素数",   "合成数", "四つ子",
                                         "三つ子", "双子", "子",   "その他", "の",     "目"};
  while (!word.empty()) {
    const auto* part = std::find_if(std::begin(kParts), std::end(kParts),
                                    [&](std::string_view start) { return word.starts_with(start); });
    if (part == std::end(kParts)) return false;
    word.remove_prefix(part->size());
  }
  return true;
}

class Scanner {
 public:
  Scanner(std::string_view line, int* numbering) : line_(line), numbering_(numbering) {
    for (std::string_view rest = line; !rest.empty();) {
      const std::size_t offset = line.size() - rest.size();
      char32_t c = take_code_point(rest);
      if (c >= 0x80 && !is_word_character(c)) {
        const std::string narrow = fold_width(line.substr(offset, line.size() - rest.size() - offset));
        std::string_view folded = narrow;
        if (folded.empty()) continue;
        c = take_code_point(folded);
      }
      text_ += c < U' ' && c != U'\t' ? U' ' : c;
      offsets_.push_back(offset);
    }
    offsets_.push_back(line.size());
  }

  Tokens scan() && {
    while (next_ < text_.size() && at(next_) != U'#') {
      if (!skip_numbering() && !skip_or() && !take_words() && !take_piece() && !take_brackets()) take_joint();
    }
    if (next_ < text_.size()) found_.comment = typed(next_ + 1, text_.size());
    return std::move(found_);
  }

 private:
  char32_t at(std::size_t i) const { return i < text_.size() ? text_[i] : 0; }
  std::string_view typed(std::size_t from, std::size_t to) const {
    return line_.substr(offsets_[from], offsets_[to] - offsets_[from]);
  }

  template <typename Test>
  std::size_t end_of(std::size_t from, Test test) const {
    while (from < text_.size() && test(text_[from])) ++from;
    return from;
  }
  std::size_t past_spaces(std::size_t from) const {
    return end_of(from, [](char32_t c) { return c == U' '; });
  }

  std::string folded(std::size_t from, std::size_t to) const {
    std::string text;
    for (std::size_t i = from; i < to; ++i) append_code_point(text, text_[i]);
    return text;
  }

  bool emit(Token::Kind kind, std::size_t end, std::string text, std::string_view inside = {}) {
    found_.tokens.push_back({kind, std::exchange(joint_, Joint::None), typed(next_, end), std::move(text),
                             inside, std::exchange(after_tab_, false)});
    next_ = end;
    return true;
  }

  /// `1.`, `1)`, `(1)` or `No.1`: any number at the start of a line, and later only the next one.
  bool skip_numbering() {
    if (numbering_ == nullptr || joint_ == Joint::None) return false;
    const bool bracketed = among(at(next_), U"([【<");
    const bool named = among(at(next_), U"Nn") && among(at(next_ + 1), U"Oo") && among(at(next_ + 2), U". ");
    const std::size_t from = named ? past_spaces(next_ + 3) : next_ + (bracketed ? 1 : 0);
    const std::size_t to = end_of(from, is_digit);
    if (to == from || to - from > 5) return false;
    int number = 0;
    for (std::size_t i = from; i < to; ++i) number = 10 * number + static_cast<int>(text_[i] - U'0');
    const bool follows = number == *numbering_ + 1;
    const bool first = found_.tokens.empty() && !numbered_;
    if (!first && !(numbered_ && follows)) return false;

    const bool marked = among(at(to), bracketed ? U")]】>" : U".)");
    const std::size_t end = to + (marked ? 1 : 0);
    if ((!marked && !named) || past_spaces(end) == text_.size() || at(end) == U'.') return false;
    // 1.4649 may be a fraction, and (4649) an entry.
    const bool in_number = at(to) == U'.' && is_digit(at(end));
    if ((in_number || to - from > 3) && !follows) return false;
    if (in_number && (at(end) == U'0' || among(at(end_of(end, is_digit)), U"Ee"))) return false;
    // `13. 17. 19.` is a list with full stops.
    const std::size_t next_end = end_of(past_spaces(end), is_digit);
    if (!follows && at(to) == U'.' && next_end > past_spaces(end) && at(next_end) == U'.' &&
        at(next_end + 1) != U'.')
      return false;
    *numbering_ = number;
    numbered_ = true;
    next_ = end;
    return true;
  }

  /// `888JまたはK` says what `888J/K` does.
  bool skip_or() {
    if (joint_ > Joint::Space || found_.tokens.empty() || found_.tokens.back().kind != Token::Kind::Piece)
      return false;
    const std::u32string_view rest = std::u32string_view(text_).substr(next_);
    if (!rest.starts_with(U"または") && !rest.starts_with(U"or ")) return false;
    const std::size_t next = past_spaces(next_ + 3);
    if (!is_digit(at(next)) && !among(at(next), U"ATJQKatjqk")) return false;
    if (is_letter(at(next + 1)) && !among(at(next + 1), U"ATJQKXatjqkx")) return false;
    next_ = next;
    joint_ = Joint::Slash;
    return true;
  }

  /// Past `3枚`, `4~6 cards` or `2025年`, or 0.
  std::size_t count_end() const {
    std::size_t end = end_of(next_, is_digit);
    const std::size_t digits = end - next_;
    if (digits == 0) return 0;
    const std::size_t upper = past_spaces(past_spaces(end) + 1);
    if (digits <= 2 && among(at(past_spaces(end)), U"~〜-–.") && is_digit(at(upper)))
      end = end_of(upper, is_digit);
    const std::size_t unit = at(end) == U'-' ? end + 1 : past_spaces(end);
    const bool spaced = unit > end;

    if (is_letter(at(unit))) {
      std::string word = folded(unit, end_of(unit, is_letter));
      for (char& c : word) c |= 0x20;
      const std::string_view units =
          spaced ? " card cards digit digits primes times " : " card cards digit digits st nd rd th ";
      return digits <= 3 && units.find(' ' + word + ' ') != std::string_view::npos ? unit + word.size() : 0;
    }
    if (!among(at(unit), spaced && digits > 2
                             ? U"枚桁個つ年"
                             : U"枚桁個つ年月日時分秒回位番人名点手戦勝敗組種通度倍割件問章選級段%"))
      return 0;
    // 個人用 and つよい only start as a unit does.
    const bool whole = !is_word_character(at(unit + 1)) ||
                       among(at(unit + 1), at(unit) == U'つ' ? U"の子" : U"出以目のにではをがもと");
    if (spaced) return whole && digits <= 4 ? unit + 1 : 0;
    return whole || digits <= (at(unit) == U'つ' ? 2 : at(unit) == U'年' ? 4 : 3) ? unit + 1 : 0;
  }

  /// Past `2025/12/29`, with any time of day, or 0.
  std::size_t date_end() const {
    std::size_t end = end_of(next_, is_digit);
    const char32_t mark = at(end);
    if (end - next_ != 4 || at(next_) != U'2' || at(next_ + 1) != U'0' || !among(mark, U"/-.")) return 0;
    for (int part = 0; part < 2; ++part) {
      const std::size_t digits = end_of(end + 1, is_digit) - end - 1;
      if (at(end) != mark || digits == 0 || digits > 2) return 0;
      end += digits + 1;
    }
    const std::size_t hour_end = end_of(end + 1, is_digit);
    if (!among(at(end), U" T") || at(hour_end) != U':') return end;
    return end_of(hour_end, [](char32_t c) { return is_digit(c) || among(c, U":.Z+"); });
  }

  bool take_words() {
    const std::u32string_view rest = std::u32string_view(text_).substr(next_);
    if (rest.starts_with(U"http://") || rest.starts_with(U"https://")) {
      return emit(Token::Kind::Label,
                  end_of(next_, [](char32_t c) { return c > U' ' && c < 0x80 && !among(c, U",|\")"); }), {});
    }
    const std::size_t from = std::max({next_, count_end(), date_end()});
    const std::size_t to = end_of(from, is_word_character);
    if (to == next_) return false;
    const bool label = to == from || is_label_word(folded(from, to), at(past_spaces(to)));
    const std::size_t end = label ? to : end_of(to, [](char32_t c) { return among(c, U"。!?♪~〜"); });
    emit(label ? Token::Kind::Label : Token::Kind::Word, end, folded(next_, end));
    if (end > to) joint_ = Joint::Space;
    return true;
  }

  /// Past the `,213` of `1,213`, unless the run of commas goes on in another way.
  std::size_t groups_end(std::size_t from) const {
    const std::size_t first = end_of(from, is_digit);
    const bool in_run = from > 1 && at(from - 1) == U',' && is_piece_character(at(from - 2));
    if (first == from || first - from > 3 || at(from) == U'0' || in_run) return from;
    std::size_t end = first;
    while (at(end) == U',' && end_of(end + 1, is_digit) == end + 4) end += 4;
    return is_piece_character(at(end)) || (at(end) == U',' && is_piece_character(at(end + 1))) ? from : end;
  }

  bool declares_joker(std::size_t i) const {
    const std::size_t joker = past_spaces(i + 1);
    return among(at(i), U"|(") && among(at(joker), U"Xx") && at(past_spaces(joker + 1)) == U'=';
  }

  bool take_piece() {
    // A sign that is no bullet belongs to the piece, and spoils it.
    const bool sign = at(next_) == U'?' || (at(next_) == U'-' && !found_.tokens.empty() &&
                                            joint_ != Joint::None && at(next_ - 1) != U'-');
    if (!is_piece_character(at(next_ + (sign ? 1 : 0)))) return false;
    std::size_t end = sign ? next_ + 1 : groups_end(next_);
    std::string text = folded(next_, end);
    bool equation = false;
    for (;;) {
      const std::size_t run = end_of(end, [](char32_t c) { return is_piece_character(c) || c == U'?'; });
      text += folded(end, run);
      end = run;
      const std::size_t mark = past_spaces(end);
      const bool power = at(mark) == U'*' && at(mark + 1) == U'*' && equation && is_digit(at(mark + 2));
      const std::size_t operand = past_spaces(mark + (power ? 2 : 1));
      const bool continues = is_piece_character(at(operand));
      if ((among(at(end), U".-+_@&$\\") || (at(end) == U'\'' && is_letter(at(end + 1)))) &&
          is_piece_character(at(end + 1))) {
        text += static_cast<char>(at(end++));
      } else if (declares_joker(mark)) {
        end = past_spaces(past_spaces(operand + 1) + 1);
        if (at(mark) == U'(') {
          end = end_of(end, [](char32_t c) { return is_piece_character(c) || among(c, U"=, "); });
          if (at(end) == U')') ++end;
        }
        text += folded(mark, end);
      } else if ((among(at(mark), U"=*×✕✖^~〜") || (equation && among(at(mark), U"·⋅"))) && continues) {
        equation = equation || at(mark) == U'=';
        text += power ? "^" : among(at(mark), U"·⋅") ? "*" : folded(mark, mark + 1);
        end = operand;
      } else if (among(at(mark), equation ? U"*×^" : U"=×^") && operand == text_.size()) {
        return emit(Token::Kind::Piece, mark + 1, text + folded(mark, mark + 1));
      } else {
        return emit(Token::Kind::Piece, end, std::move(text));
      }
    }
  }

  bool take_brackets() {
    constexpr std::u32string_view kOpening = U"([{<〔\"“「『｢【《〈";
    constexpr std::u32string_view kClosing = U")]}>〕\"”」』｣】》〉";
    constexpr std::size_t kFirstQuote = 5;
    constexpr std::size_t kFirstHeading = 10;
    constexpr std::size_t kLongest = 1000;
    constexpr int kDeepest = 4;
    const std::size_t pair = kOpening.find(at(next_));
    if (pair == std::u32string_view::npos) return false;
    int depth = 1;
    for (std::size_t i = next_ + 1; i < std::min(text_.size(), next_ + kLongest) && depth <= kDeepest; ++i) {
      depth += at(i) == kClosing[pair] ? -1 : at(i) == kOpening[pair] ? 1 : 0;
      if (depth > 0) continue;
      const auto kind = pair < kFirstQuote     ? Token::Kind::Bracket
                        : pair < kFirstHeading ? Token::Kind::Quote
                                               : Token::Kind::Heading;
      return emit(kind, i + 1, {}, typed(next_ + 1, i));
    }
    return false;
  }

  void take_joint() {
    const char32_t c = at(next_);
    const char32_t after = at(++next_);
    const bool narrow = typed(next_ - 1, next_).size() == 1;
    Joint joint = Joint::Space;
    if (among(c, U",;、､・･。")) joint = Joint::Comma;
    if (c == U'/') joint = Joint::Slash;
    if (c == U'\t' || (narrow && among(c, U",;") && after != U' ')) joint = Joint::Cell;
    if (among(c, U"|│")) joint = Joint::Bar;
    if (c == U':') joint = Joint::Colon;
    if (among(c, U"※…‥⋯→⇒⇨➡←—―–─-=(") || (among(c, U"・･.") && after == c)) joint = Joint::Leader;
    joint_ = std::max(joint_, joint);
    after_tab_ = after_tab_ || c == U'\t';
  }

  std::string_view line_;
  int* numbering_;
  bool numbered_ = false;
  std::u32string text_;
  /// Of each character of text_ in line_, and of the end.
  std::vector<std::size_t> offsets_;
  std::size_t next_ = 0;
  Joint joint_ = Joint::Space;
  bool after_tab_ = false;
  Tokens found_;
};

/// Letters that no card has; 0 for anything with a digit or a sign in it.
std::ptrdiff_t foreign_letters(const Token& token) {
  const std::string& text = token.text;
  if (token.kind != Token::Kind::Piece || text.find_first_of("0123456789=*^|") != std::string::npos) return 0;
  return std::count_if(text.begin(), text.end(),
                       [](char c) { return is_letter(c) && !among(c | 0x20, U"atjqkx"); });
}

/// `kkz` is a mistyped entry, and `Favourites` is a word. One odd word among entries stays an error.
void find_english(std::vector<Token>& tokens) {
  int evidence = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    Token& token = tokens[i];
    const std::string& text = token.text;
    const std::ptrdiff_t foreign = foreign_letters(token);
    if (foreign < 2 || text.find_first_of("AEIOUYaeiouy") == std::string::npos) continue;
    if (role_of(text) != Role::Unknown) token.kind = Token::Kind::Label;
    const Token* next = i + 1 < tokens.size() ? &tokens[i + 1] : nullptr;
    const bool capital = text[0] <= 'Z' && text[1] >= 'a';
    const bool set_apart =
        (i > 0 && token.joint >= Joint::Bar) || (next != nullptr && next->joint == Joint::Colon);
    const bool by_words = (i > 0 && tokens[i - 1].is_words()) || (next != nullptr && next->is_words());
    const bool last = next == nullptr && i > 0 && (i == 1 || token.joint == Joint::Cell) && text.size() > 3;
    evidence += token.kind == Token::Kind::Piece && (capital || set_apart || by_words || last) ? 2 : 1;
  }
  if (evidence < 2) return;
  for (std::size_t i = tokens.size(); i-- > 0;) {
    const std::string& text = tokens[i].text;
    const bool article = (text == "A" || text == "a" || text == "At" || text == "at") &&
                         i + 1 < tokens.size() && tokens[i + 1].is_words();
    if (article || foreign_letters(tokens[i]) > 0) tokens[i].kind = Token::Kind::Word;
  }
}

}  // namespace

bool is_kana(char32_t c) {
  return (c >= 0x3041 && c <= 0x30ff && c != U'・') || (c >= 0xff66 && c <= 0xff9f);
}

Tokens tokens_of(std::string_view line, int* numbering) {
  Tokens found = Scanner(line, numbering).scan();
  find_english(found.tokens);
  return found;
}

}  // namespace sosu::lists
