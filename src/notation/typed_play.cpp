#include "notation/typed_play.hpp"

#include <string>

#include "notation/kana_keys.hpp"
#include "notation/play_reader.hpp"
#include "support/budget.hpp"

namespace sosu {
namespace {

/// Only the size can differ between spellings. If the value is at fault, the judge will say so.
bool has_fitting_size(const Play& play, const Field& field, const Rules& rules) {
  const std::optional<Reason> reason = rejection(play, field, rules);
  return reason != Reason::WrongCardCount && reason != Reason::OverMaxCards;
}

/// Tries every way to spell a play's bare numbers from a hand, with a given number of jokers.
class Respeller {
 public:
  Respeller(const LiteralPlay& literal, const Hand& hand, const Field& field, const Rules& rules)
      : play_(literal.play), rest_(hand), field_(field), rules_(rules) {
    std::size_t index = 0;
    for_each_numeral(play_, [&](Numeral& numeral) {
      if (literal.bare_digits[index++]) {
        std::string digits;
        for (const Face face : numeral) digits += std::to_string(face.value);
        open_.push_back({&numeral, digits});
        numeral.clear();
      }
    });
    possible_ = holds(hand, play_);
    if (possible_) rest_ -= play_.cards();
  }

  std::vector<Play> with_fewest_jokers() {
    const int held = rest_.count(Card::Joker);
    for (int jokers = 0; possible_ && found_.empty() && jokers <= held; ++jokers) spell(0, 0, jokers);
    return found_;
  }

 private:
  struct OpenNumeral {
    Numeral* faces;
    std::string digits;
  };

  /// Far more than any real hand needs; it bounds a 144-digit string of ones.
  static constexpr std::uint64_t kWork = 200'000;

  void spell(std::size_t index, std::size_t at, int jokers) {
    if (found_.size() == kMaxReadings || !budget_.spend()) return;
    if (index == open_.size()) {
      // A lone joker is a play of its own, and no spelling of a number.
      if (jokers == 0 && !play_.lone_joker() && has_fitting_size(play_, field_, rules_))
        found_.push_back(play_);
      return;
    }
    const std::string& digits = open_[index].digits;
    if (at == digits.size()) return spell(index + 1, 0, jokers);
    if (digits[at] == '1' && at + 1 < digits.size() && digits[at + 1] <= '3') {
      lay(index, 10 + digits[at + 1] - '0', at + 2, jokers);
    }
    lay(index, digits[at] - '0', at + 1, jokers);
  }

  void lay(std::size_t index, int value, std::size_t next, int jokers) {
    for (const Face face : {Face::of(card_of(value)), Face::joker(value)}) {
      const int jokers_left = jokers - (face.card == Card::Joker ? 1 : 0);
      if (rest_.count(face.card) == 0 || jokers_left < 0) continue;
      rest_.remove(face.card);
      open_[index].faces->push_back(face);
      spell(index, next, jokers_left);
      open_[index].faces->pop_back();
      rest_.add(face.card);
    }
  }

  Play play_;
  Hand rest_;
  const Field& field_;
  const Rules& rules_;
  std::vector<OpenNumeral> open_;
  bool possible_ = false;
  Budget budget_{kWork};
  std::vector<Play> found_;
};

}  // namespace

Result<std::vector<Play>, ReadError> read_typed_play(std::string_view text, const Hand& hand,
                                                     const Field& field, const Rules& rules) {
  if (text.size() > kMaxPlayBytes) return ReadError{ReadError::Kind::TooLong};
  const auto literal = read_literal_play(undo_kana(text));
  if (!literal) return literal.error();
  const Play& play = literal->play;
  if (!holds(hand, play) || !has_fitting_size(play, field, rules)) {
    std::vector<Play> others = Respeller(*literal, hand, field, rules).with_fewest_jokers();
    if (!others.empty()) return others;
  }
  return std::vector<Play>{play};
}

}  // namespace sosu
