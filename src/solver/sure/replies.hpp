// What an opponent could lay on a play, with any of the hands that they could hold: an answer, or a foul.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "solver/search.hpp"
#include "solver/sure/opponent.hpp"
#include "solver/sure_win.hpp"

namespace sosu {

class Replies {
 public:
  Replies(const Rules& rules, Answers answers, Budget& budget);

  /// A legal play on the field, if one of their possible hands has one.
  Finding answer(const Opponent& opponent, const Field& field);

  /// A foul has to beat the field too, or it is only rejected. Calls `visit` with each choice of cards that
  /// lets them lay `laid` cards in all, and the number among them; any other cards will do for the rest.
  /// True if `visit` stopped it by returning true.
  bool for_each_foul(const Opponent& opponent, const Field& field, int laid,
                     const std::function<bool(const Numeral& number, const Hand& needed)>& visit);

 private:
  /// What is known about one opponent against plays of one size.
  struct Bounds {
    std::optional<Play> answer;
    std::optional<Natural> weakest_unanswerable;
  };

  Finding search_answer(const Opponent& opponent, const Field& field);
  std::optional<Play> special_answer(const Hand& hand, const Field& field, int held) const;
  Finding in_any_hand(const Opponent& opponent, const std::function<Finding(const Hand&)>& search);

  const Rules& rules_;
  bool composites_;
  Budget& budget_;
  std::map<std::vector<std::uint64_t>, Bounds> known_;
};

}  // namespace sosu
