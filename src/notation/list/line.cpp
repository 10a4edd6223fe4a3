#include "notation/list/line.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "notation/list/headings.hpp"
#include "notation/plain_text.hpp"

namespace sosu::lists {
namespace {

using Doubt = ListDoubt::Kind;

/// Smaller primes turn up in any explanation.
constexpr std::uint64_t kLeastWorthDoubt = 100;

bool is_one_card(std::string_view text) {
  return (text.size() == 1 && read_play(text)) ||
         (text.size() == 2 && text[0] == '1' && text[1] >= '0' && text[1] <= '3');
}

bool is_all_kana(std::string_view text) {
  while (!text.empty()) {
    if (!is_kana(take_code_point(text))) return false;
  }
  return true;
}

/// Kana, such as よろしく, and not the start of a sentence about the number.
bool starts_mnemonic(std::string_view words) {
  constexpr std::string_view kParticles[] = {"は", "が", "を",   "の",   "と",   "も",  "で",
                                             "に", "や", "から", "より", "まで", "など"};
  const bool particle = std::any_of(std::begin(kParticles), std::end(kParticles),
                                    [&](std::string_view start) { return words.starts_with(start); });
  return !particle && !words.empty() && is_kana(take_code_point(words));
}

/// What `888J` has in front of the card that `ending` would replace. Empty if it could not.
std::string stem_of(const Entry& entry, std::string_view ending) {
  const std::string& text = entry.text;
  if (entry.kind == Entry::Kind::Wrong || is_one_card(text) || text.find_first_of("=.") != std::string::npos)
    return {};
  const bool picture = ending.size() == 2 || !is_digits(ending);
  const bool in_two_digits = picture && text.size() >= 4 && is_one_card(text.substr(text.size() - 2));
  if (ending.size() == 2 && !in_two_digits && is_digits(text)) return {};
  return text.substr(0, text.size() - (in_two_digits ? 2 : 1));
}

class LineReader {
 public:
  LineReader(std::int64_t line, Habits& habits, Findings& findings)
      : row_{line}, habits_(habits), findings_(findings) {}

  Row read(std::string_view text) && {
    const Tokens line = tokens_of(text, &habits_.numbering);
    take_all(line.tokens, 0);
    end_words();
    take_words_in_front();
    take_comment(line.comment);
    return std::move(row_);
  }

 private:
  using TokenList = std::span<const Token>;

  void take_all(TokenList tokens, int depth) {
    for (std::size_t i = 0; i < tokens.size() && !findings_.stopped(); ++i) {
      const Token& token = tokens[i];
      const bool new_cell = token.joint == Joint::Cell || token.joint == Joint::Bar;
      const bool after_title = token.joint >= Joint::Colon && row_.items.empty();
      if (new_cell || after_title) prose_ = totals_;
      if (const std::size_t cards = take_cards(tokens.subspan(i))) {
        i += cards - 1;
      } else if (token.kind == Token::Kind::Piece) {
        take_piece(i > 0 ? &tokens[i - 1] : nullptr, tokens.subspan(i));
      } else if (token.is_words()) {
        take_words(token);
      } else {
        take_brackets(token, i + 1 == tokens.size(), depth);
      }
    }
  }

  /// How many tokens are the last entry's cards, one by one, as in `1312=2^5*41 | 2 4 5 A Q K`.
  std::size_t take_cards(TokenList rest) {
    if (row_.items.empty() || rest[0].joint < Joint::Cell) return 0;
    std::string cards;
    std::size_t count = 0;
    for (; count < rest.size() && is_one_card(rest[count].text); ++count) {
      if (count > 0 && rest[count].joint >= rest[0].joint) break;
      cards += rest[count].text;
    }
    const Entry& last = row_.items.back().entry;
    if (count > 1 && is_cards_of(cards, last)) return count;
    if (count < 3 || !last.is_equation() || rest[0].joint != Joint::Bar) return 0;
    findings_.refuse(row_.line, {ListError::Kind::Mismatch}, last.text + " (" + cards + ')');
    return count;
  }

  void take_words(const Token& token) {
    const bool explains = token.joint >= Joint::Colon && !row_.items.empty();
    if (words_.empty()) opened_by_ = token.joint;
    if (row_.items.empty() && role_of(token.text) == Role::Total) prose_ = totals_ = true;
    const bool ends_word = token.joint == Joint::None && !words_.empty();
    if (token.kind == Token::Kind::Label && !prose_ && !ends_word) return;
    const bool english = !token.text.empty() && token.text.front() > '9' && (token.text.front() & 0x80) == 0;
    prose_ = prose_ || explains || english;
    const char* from = words_.empty() ? token.typed.data() : words_.data();
    words_ = std::string_view(from, token.typed.data() + token.typed.size() - from);
  }

  /// The words since the last entry are its mnemonic, unless it has one in brackets.
  void end_words() {
    if (row_.items.empty() && !words_.empty()) in_front_ = words_;
    give_mnemonic(std::exchange(words_, {}));
    prose_ = false;
  }

  void give_mnemonic(std::string_view mnemonic) {
    for (std::size_t i = group_; i < row_.items.size(); ++i) {
      if (row_.items[i].mnemonic.empty()) row_.items[i].mnemonic = mnemonic;
    }
  }

  /// `よろしく 4649 ころこい 5651`, or the heading `レベル 2`.
  void take_words_in_front() {
    std::vector<Item>& items = row_.items;
    if (in_front_.empty() || items.empty() || !items.back().mnemonic.empty()) return;
    const Entry& first = items.front().entry;
    if (items.size() == 1 && first.sound() && is_small(first.text)) {
      return findings_.doubt(row_.line, Doubt::InWords, first.text, first.values());
    }
    const bool alternate =
        std::all_of(items.begin(), items.end() - 1, [](const Item& item) { return !item.mnemonic.empty(); });
    if (!alternate || !is_all_kana(in_front_)) return;
    std::string mnemonic(in_front_);
    for (Item& item : items) std::swap(item.mnemonic, mnemonic);
  }

  /// `# 語呂: …` gives a mnemonic to the letter, whatever is in it.
  void take_comment(std::string_view comment) {
    const std::size_t colon = std::min(comment.find(':'), comment.find("："));
    if (colon == std::string_view::npos || role_of(comment.substr(0, colon)) != Role::Mnemonic) return;
    comment.remove_prefix(colon);
    take_code_point(comment);
    for (std::size_t i = group_; i < row_.items.size(); ++i) row_.items[i].mnemonic = comment;
  }

  /// Words rather than an entry, but perhaps worth a doubt.
  void take_as_words(const Token& token, bool in_word, bool ends_line) {
    const Entry entry = findings_.read(row_.line, without_digit_groups(token.text));
    // Digits inside a word about an entry are a pun or a figure.
    const bool stands_out = !(in_word && is_digits(token.text)) &&
                            (entry.value >= kLeastWorthDoubt || (ends_line && !in_word && entry.value > 10));
    if (entry.sound() && (row_.items.empty() || stands_out))
      findings_.pass_over(row_.line, Doubt::InWords, entry);
    prose_ = true;
    take_words(token);
  }

  /// `5苦労さん`, `1・3・7・9のどれでも`.
  static bool runs_into_words(TokenList rest) {
    constexpr std::size_t kLongestRun = 5;
    for (std::size_t i = 0; i < kLongestRun && i + 1 < rest.size() && is_small(rest[i].text); ++i) {
      if (rest[i + 1].is_words()) return rest[i + 1].joint == Joint::None;
      if (rest[i + 1].joint == Joint::Space) break;
    }
    return false;
  }

  /// `QK・・・1013 より強い`.
  bool starts_explanation(TokenList rest) const {
    if (rest[0].joint < Joint::Colon || row_.items.empty() || !words_.empty()) return false;
    const Entry& last = row_.items.back().entry;
    return rest.size() > 1 && rest[1].kind == Token::Kind::Word && rest[1].joint <= Joint::Space &&
           !is_small(last.text) && !spells(rest[0].text, last) && !is_product(rest[0].text);
  }

  void take_piece(const Token* before, TokenList rest) {
    const Token& token = rest.front();
    const Token* after = rest.size() > 1 ? &rest[1] : nullptr;
    const bool ends_word =
        token.joint == Joint::None && before != nullptr && before->kind == Token::Kind::Word;
    const bool starts_word =
        after != nullptr && after->joint == Joint::None && after->kind == Token::Kind::Word;
    // `4649:よろしく 5651:ころこい`.
    const bool like_the_last = after != nullptr && opened_by_ >= Joint::Colon && after->joint == opened_by_ &&
                               token.joint < Joint::Colon && !row_.items.empty();
    if (ends_word || (prose_ && !like_the_last) || runs_into_words(rest) || starts_explanation(rest))
      return take_as_words(token, ends_word || starts_word, after == nullptr);
    if (starts_word && !starts_mnemonic(after->text)) return take_subject(token);

    // Words and a colon are the heading of what follows.
    if (token.joint == Joint::Colon && !row_.items.empty()) words_ = {};
    const bool adjacent = words_.empty() && group_ < row_.items.size();
    const bool after_comma = token.joint == Joint::Comma || (token.joint == Joint::Cell && !token.after_tab);
    const bool ends_words = after_comma && !words_.empty() && !row_.items.empty();
    const std::size_t place = row_.items.size();
    end_words();
    if (adjacent && (take_factors(token) || take_ending(token))) return;
    token.text.find(',') < token.text.find('(') ? take_digit_groups(token)
                                                : push(read_piece(token.text), token.joint);
    row_.items[place].ends_words = ends_words;
  }

  /// `QKは最強`.
  void take_subject(const Token& token) {
    Entry entry = read_piece(without_digit_groups(token.text));
    if (entry.sound() && words_.empty()) {
      findings_.doubt(row_.line, Doubt::InWords, entry.text, entry.values());
      push(std::move(entry), token.joint);
      prose_ = true;
      return;
    }
    if (row_.items.empty() || entry.sound()) findings_.pass_over(row_.line, Doubt::InWords, entry);
    prose_ = true;
    take_words(token);
  }

  /// `1849(いやよく)=43^2`, `1312 2^5*41`.
  bool take_factors(const Token& token) {
    Entry& last = row_.items.back().entry;
    if (last.kind != Entry::Kind::Bare || is_digits(token.text) || !is_product(token.text)) return false;
    last = with_factors(last, token.text);
    return true;
  }

  /// `888J/K`. `5/7` and `QK/TK` are two entries each.
  bool take_ending(const Token& token) {
    const bool comma = token.joint == Joint::Comma || (token.joint == Joint::Cell && !is_digits(token.text));
    if (token.joint != Joint::Slash && !comma) return false;
    const Entry& left = row_.items[group_].entry;
    const bool one_card = is_one_card(token.text);
    if (!one_card || comma) {
      doubt_ending(left, token, one_card);
      return false;
    }
    const std::string stem = stem_of(left, token.text);
    if (stem.empty() || token.text == "2" || token.text == "5") return false;
    Entry whole = read_piece(stem + token.text);
    if (whole.value == left.value) return false;
    const std::string written = left.text + '/' + token.text;
    if (!whole.sound()) {
      findings_.refuse(row_.line, {ListError::Kind::BadEnding}, written);
      return true;
    }
    if (stem.size() == 1 && read_entry(token.text).sound())
      findings_.doubt(row_.line, Doubt::Ending, written, whole.values());
    row_.items.push_back({std::move(whole), Joint::Slash});
    return true;
  }

  /// `888J・K` and `888QJ/TK` load as two entries, though the second might be an ending.
  void doubt_ending(const Entry& left, const Token& token, bool one_card) {
    const std::string& text = left.text;
    const bool two_cards = token.joint == Joint::Slash && token.text.size() == 2;
    if (left.kind != Entry::Kind::Prime || text.size() < token.text.size() + 3 || !(one_card || two_cards))
      return;
    const Entry whole = read_entry(text.substr(0, text.size() - token.text.size()) + token.text);
    const Entry alone = read_entry(token.text);
    if (whole.sound() && alone.sound() && whole.value != left.value)
      findings_.doubt(row_.line, Doubt::Ending, token.text, alone.values());
  }

  /// `1,213` is one number and `613,811` is two. `131,311` could be either.
  void take_digit_groups(const Token& token) {
    std::vector<Entry> parts;
    std::string joined;
    std::string_view rest = token.text;
    for (std::size_t comma = rest.find(','); comma <= 3; comma = rest.find(',')) {
      parts.push_back(read_piece(rest.substr(0, comma)));
      joined += rest.substr(0, comma);
      rest.remove_prefix(comma + 1);
    }
    parts.push_back(read_piece(rest));
    Entry whole = read_entry(joined.append(rest));
    const bool all_sound =
        std::all_of(parts.begin(), parts.end(), [](const auto& each) { return each.sound(); });
    const bool all_read = std::none_of(parts.begin(), parts.end(),
                                       [](const Entry& part) { return part.kind == Entry::Kind::Wrong; });
    // Four primes in a row are no accident.
    const bool either = whole.sound() && all_sound && parts.size() < 4;
    const bool one = either ? habits_.thousands
                            : !all_sound && (whole.sound() || (!all_read && whole.kind == Entry::Kind::Bare));
    // `1,613` may also be a row's number and its entry.
    const bool numbered = one && !habits_.thousands && parts.size() == 2 && parts.back().sound();
    if (one && !either && !numbered) habits_.thousands = true;
    if (one) parts = {std::move(whole)};
    std::vector<Natural> values;
    for (Entry& part : parts) {
      values.push_back(part.value);
      push(std::move(part), values.size() == 1 ? token.joint : Joint::Cell);
    }
    if (either || numbered) findings_.doubt(row_.line, Doubt::Commas, token.text, std::move(values));
  }

  void take_brackets(const Token& token, bool ends_line, int depth) {
    constexpr int kDeepest = 3;
    if (prose_) {
      pass_over(row_.line, token.inside, Doubt::InWords, findings_);
      return take_words(token);
    }
    const std::vector<Token> inside = tokens_of(token.inside).tokens;
    const auto has = [&](Token::Kind kind) {
      return std::count_if(inside.begin(), inside.end(),
                           [&](const auto& each) { return each.kind == kind; }) > 0;
    };
    const bool heading = token.kind == Token::Kind::Heading && token.joint != Joint::None && !ends_line;
    const bool follows_entry = group_ < row_.items.size() && !heading;
    if (follows_entry && token.kind == Token::Kind::Bracket && take_endings(inside)) return;
    if (follows_entry && (token.kind != Token::Kind::Quote || has(Token::Kind::Word))) {
      if (check_beside(row_.line, token.inside, row_.items.back().entry, findings_)) return;
      give_mnemonic(words_);
      words_ = {};
      return give_mnemonic(token.inside);
    }
    if (token.kind == Token::Kind::Heading || depth == kDeepest) {
      end_words();
      group_ = row_.items.size();
      return pass_over(row_.line, token.inside, Doubt::InWords, findings_);
    }
    const std::string number = without_digit_groups(token.inside);
    // A quoted cell is one value, but "613 811" is two.
    if (token.kind == Token::Kind::Quote && is_digits(number) &&
        token.inside.find(' ') == std::string_view::npos) {
      end_words();
      return push(read_piece(number), token.joint);
    }
    const std::size_t before = row_.items.size();
    take_all(inside, depth + 1);
    if (row_.items.size() > before) row_.items[before].joint = token.joint;
    prose_ = false;
    // The next brackets are more of the same, as in `[2, 3] [5, 7]`.
    if (token.kind == Token::Kind::Bracket && row_.items.size() > before + 1) group_ = row_.items.size();
  }

  /// `888(J/K)`.
  bool take_endings(TokenList inside) {
    const Item stem = row_.items.back();
    if (stem.entry.kind != Entry::Kind::Bare || inside.size() < 2) return false;
    std::vector<Item> items;
    for (const Token& token : inside) {
      if (!is_one_card(token.text)) return false;
      items.push_back({read_piece(stem.entry.text + token.text), items.empty() ? stem.joint : Joint::Slash});
      if (!items.back().entry.sound()) return false;
    }
    row_.items.pop_back();
    row_.items.insert(row_.items.end(), items.begin(), items.end());
    return true;
  }

  Entry read_piece(std::string_view piece) { return findings_.read(row_.line, piece); }

  void push(Entry entry, Joint joint) {
    group_ = row_.items.size();
    row_.items.push_back({std::move(entry), joint});
  }

  Row row_;
  Habits& habits_;
  Findings& findings_;
  /// The items from here on share a stem, and so a mnemonic.
  std::size_t group_ = 0;
  /// Since the last entry, and what came before them.
  std::string_view words_;
  Joint opened_by_ = Joint::None;
  /// The words are a sentence, so numbers in them are not entries.
  bool prose_ = false;
  /// `合計: 3`.
  bool totals_ = false;
  std::string_view in_front_;
};

}  // namespace

Row read_line(std::int64_t line, std::string_view text, Habits& habits, Findings& findings) {
  return LineReader(line, habits, findings).read(text);
}

bool check_beside(std::int64_t line, std::string_view text, Entry& entry, Findings& findings) {
  if (text.size() > kMaxPlayBytes) return false;
  // Other tools list cards one by one: [3,*,4,3].
  std::string joined = fold_width(text);
  std::erase_if(joined,
                [](char c) { return std::string_view(" \t,'\"[]").find(c) != std::string_view::npos; });
  if (joined.starts_with('=')) joined.erase(0, 1);
  if (entry.kind == Entry::Kind::Wrong || joined.empty()) return true;
  if (is_product(joined)) {
    entry = with_factors(entry, joined);
    return true;
  }
  if (spells(joined, entry) || is_cards_of(joined, entry)) return true;

  std::vector<std::string> pieces;
  std::string product;
  for (const Token& token : tokens_of(text).tokens) {
    if (token.kind == Token::Kind::Label) continue;
    if (token.kind != Token::Kind::Piece || !(is_digits(token.text) || read_play(token.text))) return false;
    pieces.push_back(token.text);
    product += (product.empty() ? "" : "*") + token.text;
  }
  // Signs alone, such as an emoji, are a mnemonic too.
  if (pieces.empty()) return !tokens_of(text).tokens.empty();
  const Entry factored = pieces.size() > 1 ? with_factors(entry, product) : read_entry(product);
  if (factored.is_equation() && factored.value == entry.value) {
    entry = factored;
    return true;
  }
  for (const std::string& piece : pieces) {
    const bool ending =
        entry.kind == Entry::Kind::Quadruplet && piece.size() == 1 && piece.find_first_of("Aa1379") == 0;
    if (ending || spells(piece, entry) || is_cards_of(piece, entry) || is_count_of(piece, entry)) continue;
    findings.refuse(line, {ListError::Kind::Mismatch}, entry.text + " (" + piece + ')');
  }
  return true;
}

void pass_over(std::int64_t line, std::string_view text, ListDoubt::Kind kind, Findings& findings) {
  for (const Token& token : tokens_of(text).tokens) {
    if (token.kind != Token::Kind::Piece) continue;
    const Entry entry = findings.read(line, without_digit_groups(token.text));
    if (entry.sound() && entry.value >= kLeastWorthDoubt) findings.pass_over(line, kind, entry);
  }
}

std::string without_digit_groups(std::string_view cell) {
  const std::string folded = fold_width(cell);
  const std::string_view text = trim(folded);
  std::string digits;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool between_groups = i > 0 && (text.size() - i) % 4 == 0;
    const bool fits = between_groups ? std::string_view(",. '").find(text[i]) != std::string_view::npos
                                     : is_digits(text.substr(i, 1));
    if (!fits) return std::string(cell);
    if (!between_groups) digits += text[i];
  }
  return digits;
}

}  // namespace sosu::lists
