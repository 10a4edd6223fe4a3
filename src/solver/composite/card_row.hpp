// The cards of a play while it is being tried out: numbers, bases and exponents laid end to end.
//
// Each lay_ function tries every spelling that the pool allows, and calls `then` with the cards left over.
// It stops and returns true as soon as `then` does. Once the budget is spent it may skip spellings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/digit_tally.hpp"
#include "solver/walk/card_pool.hpp"
#include "support/budget.hpp"

namespace sosu {

class CardRow {
 public:
  enum class Role { Number, Base, Exponent };

  explicit CardRow(Budget& budget) : budget_(budget) {}

  const Numeral& faces() const { return faces_; }
  int size() const { return static_cast<int>(faces_.size()); }

  /// `cards` counts this numeral alone.
  template <class Then>
  bool lay_numeral(Role role, std::string_view digits, CardPool pool, CardCount cards, const Then& then) {
    numerals_.push_back({role, size()});
    const bool stop = lay_digits(digits, pool, cards.least, cards.most, then);
    numerals_.pop_back();
    return stop;
  }

  /// As a numeral or as a tower, without making the row longer than `longest`.
  template <class Then>
  bool lay_exponent(int exponent, CardPool pool, int longest, const Then& then) {
    const CardCount room(1, longest - size());
    if (room.most < 1) return false;
    if (lay_numeral(Role::Exponent, std::to_string(exponent), pool, room, then)) return true;
    for (int root = 2; root * root <= exponent && room.most > 1; ++root) {
      int height = 1;
      int power = root;
      for (; power < exponent; power *= root) ++height;
      const auto above = [&](CardPool rest) { return lay_exponent(height, rest, longest, then); };
      if (power == exponent && lay_numeral(Role::Exponent, std::to_string(root), pool, room, above))
        return true;
    }
    return false;
  }

  /// The row, which starts with its number, with the factors in the reverse of the order laid.
  Play play() const {
    Play play;
    for (std::size_t i = 0; i < numerals_.size(); ++i) {
      const int end = i + 1 < numerals_.size() ? numerals_[i + 1].start : size();
      Numeral numeral(faces_.begin() + numerals_[i].start, faces_.begin() + end);
      if (numerals_[i].role == Role::Base) play.factors.emplace(play.factors.begin());
      (numerals_[i].role == Role::Number ? play.number : play.factors.front().emplace_back()) =
          std::move(numeral);
    }
    return play;
  }

 private:
  struct Start {
    Role role;
    int start;
  };

  template <class Then>
  bool lay_digits(std::string_view digits, CardPool pool, int fewest, int most, const Then& then) {
    const int left = static_cast<int>(digits.size());
    if (left < fewest || left > 2 * most) return false;
    if (left == 0) return then(pool);
    const auto with = [&](int value, int width) {
      if (!pool.can_spell(value)) return false;
      faces_.push_back(pool.face(value));
      const bool stop = lay_digits(digits.substr(width), pool.without(value), fewest - 1, most - 1, then);
      faces_.pop_back();
      return stop;
    };
    if (digits[0] != '1' || left == 1 || digits[1] > '3') return with(digits[0] - '0', 1);
    return budget_.spend() && (with(10 + digits[1] - '0', 2) || with(1, 1));
  }

  Budget& budget_;
  Numeral faces_;
  std::vector<Start> numerals_;
};

}  // namespace sosu
