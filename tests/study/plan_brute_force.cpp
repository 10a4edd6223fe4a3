#include "study/plan_brute_force.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>

namespace sosu::brute {
namespace {

/// By rank. As faces, 0 counts the zeros; as cards, it counts the unknown ones, and 14 the jokers.
using Counts = std::array<std::int8_t, 15>;
using CountsSet = std::set<Counts>;
constexpr int kJokers = 14;

int total(const Counts& counts) {
  int sum = 0;
  for (const std::int8_t count : counts) sum += count;
  return sum;
}

CountsSet each_with_each(const CountsSet& as, const CountsSet& bs) {
  CountsSet sums;
  for (const Counts& a : as) {
    for (Counts b : bs) {
      for (std::size_t i = 0; i < b.size(); ++i) b[i] += a[i];
      sums.insert(b);
    }
  }
  return sums;
}

CountsSet faces_of(const std::string& digits) {
  if (digits.empty()) return {Counts{}};
  CountsSet all;
  for (std::size_t length = 1; length <= std::min<std::size_t>(digits.size(), digits[0] == '1' ? 2 : 1);
       ++length) {
    const int face = std::stoi(digits.substr(0, length));
    if (face > 13) continue;
    for (Counts rest : faces_of(digits.substr(length))) {
      ++rest[face];
      all.insert(rest);
    }
  }
  return all;
}

CountsSet faces_of(std::int64_t number) {
  return faces_of(std::to_string(number));
}

/// A number as itself, or as a tower.
CountsSet exponents_of(int exponent) {
  CountsSet all = faces_of(exponent);
  for (int base = 2; base * base <= exponent; ++base) {
    int times = 2;
    for (int power = base * base; power <= exponent; power *= base, ++times) {
      if (power == exponent) all.merge(each_with_each(faces_of(base), exponents_of(times)));
    }
  }
  return all;
}

CountsSet powers_of(std::int64_t prime, int times) {
  if (times == 0) return {Counts{}};
  CountsSet all;
  for (int first = 1; first <= times; ++first) {
    const CountsSet term =
        first == 1 ? faces_of(prime) : each_with_each(faces_of(prime), exponents_of(first));
    all.merge(each_with_each(term, powers_of(prime, times - first)));
  }
  return all;
}

std::map<std::int64_t, int> divide_out(std::int64_t value) {
  std::map<std::int64_t, int> factors;
  for (std::int64_t divisor = 2; divisor * divisor <= value; ++divisor) {
    for (; value % divisor == 0; value /= divisor) ++factors[divisor];
  }
  if (value > 1) ++factors[value];
  return factors;
}

/// Every number of one size, and the faces that lay it.
struct Number {
  CountsSet bare;
  bool prime = false;
  /// Filled when first needed.
  CountsSet with_factors;
};

std::map<std::int64_t, Number>& numbers_with(int cards) {
  static std::map<int, std::map<std::int64_t, Number>> by_size;
  std::map<std::int64_t, Number>& numbers = by_size[cards];
  if (!numbers.empty()) return numbers;
  int rows = 1;
  for (int i = 0; i < cards; ++i) rows *= 14;
  for (int row = 0; row < rows; ++row) {
    if (row % 14 == 0) continue;
    std::int64_t value = 0;
    Counts faces{};
    for (int i = 0, rest = row; i < cards; ++i, rest /= 14) {
      value = value * (rest % 14 < 10 ? 10 : 100) + rest % 14;
      ++faces[rest % 14];
    }
    numbers[value].bare.insert(faces);
  }
  for (auto& [value, number] : numbers) number.prime = divide_out(value).count(value) == 1;
  return numbers;
}

const CountsSet& composites_of(std::int64_t value, Number& number) {
  if (number.with_factors.empty() && !number.prime && value > 1) {
    number.with_factors = number.bare;
    for (const auto& [prime, times] : divide_out(value)) {
      number.with_factors = each_with_each(number.with_factors, powers_of(prime, times));
    }
  }
  return number.with_factors;
}

struct State {
  Counts held{};
  /// The cards whose place the player does not know.
  Counts unseen{};
  /// Top first, 0 where unknown.
  std::vector<int> stock;
  std::vector<int> field;
  bool reversed = false;

  auto key() const { return std::tie(held, unseen, stock, field, reversed); }
  bool operator<(const State& other) const { return key() < other.key(); }

  void draw(int cards) {
    for (; cards > 0 && !stock.empty(); --cards) {
      ++held[stock.front()];
      stock.erase(stock.begin());
    }
  }
  void clear() {
    stock.insert(stock.end(), field.begin(), field.end());
    field.clear();
  }
  bool could_hold(const Counts& cards) const {
    int unknown = 0;
    for (int rank = 1; rank <= kJokers; ++rank) {
      if (cards[rank] > held[rank] + unseen[rank]) return false;
      unknown += std::max(0, cards[rank] - held[rank]);
    }
    return unknown <= held[0];
  }
  void show(const Counts& cards) {
    for (int rank = 1; rank <= kJokers; ++rank) {
      for (; held[rank] < cards[rank]; ++held[rank], --held[0]) --unseen[rank];
    }
  }

  /// The cards that they could lay these faces with: any face from `rank` up may become a joker.
  void add_cards_for(Counts faces, int rank, CountsSet& found) const {
    if (faces[0] == 0 && could_hold(faces)) found.insert(faces);
    if (faces[kJokers] >= held[kJokers] + unseen[kJokers]) return;
    for (; rank < kJokers; ++rank) {
      if (faces[rank] == 0) continue;
      Counts fewer = faces;
      --fewer[rank];
      ++fewer[kJokers];
      add_cards_for(fewer, rank, found);
    }
  }
  CountsSet cards_for(const CountsSet& ways, bool lone_card) const {
    CountsSet found;
    for (const Counts& faces : ways) {
      if (total(faces) <= total(held)) add_cards_for(faces, lone_card ? kJokers : 0, found);
    }
    return found;
  }
};

std::int64_t value_laid(const Play& play) {
  std::int64_t value = 0;
  for (const Face& face : play.number) value = value * (face.value < 10 ? 10 : 100) + face.value;
  return value;
}

class PlanTrial {
 public:
  PlanTrial(const Rules& rules, const std::vector<Play>& plan) : rules_(rules), plan_(plan) {}

  bool wins_from(const State& state, std::size_t step) {
    if (step + 1 == plan_.size()) return true;
    const auto known = settled_.find({step, state});
    if (known != settled_.end()) return known->second;
    const bool wins = lay_and_win(state, step);
    settled_[{step, state}] = wins;
    return wins;
  }

 private:
  bool lay_and_win(State state, std::size_t step) {
    const Play& play = plan_[step];
    for (const Card card : play.number_cards()) state.field.push_back(rank_of(card));
    for (const Card card : play.factor_cards()) state.stock.push_back(rank_of(card));
    const bool bare = play.factors.empty();
    if (play.lone_joker() || (bare && value_laid(play) == 57)) return wins_after_clearing(state, step);
    if (bare && value_laid(play) == 1729) state.reversed = !state.reversed;
    State drawn = state;
    drawn.draw(1);
    return survives_turn(drawn, step) && survives_turn(state, step);
  }

  bool wins_after_clearing(State state, std::size_t step) {
    state.clear();
    return wins_from(state, step + 1);
  }

  bool survives_turn(const State& state, std::size_t step) {
    const int size = plan_[step].size();
    if (total(state.held) < size) return wins_after_clearing(state, step);
    Counts joker{};
    joker[kJokers] = 1;
    if (size == 1 && state.could_hold(joker)) return false;

    const Play& next = plan_[step + 1];
    const auto beats = [&](std::int64_t a, std::int64_t b) { return state.reversed ? a < b : a > b; };
    CountsSet answers;
    CountsSet plain_fouls;
    CountsSet any_numbers;
    for (auto& [value, number] : numbers_with(size)) {
      if (!beats(value, value_laid(plan_[step]))) continue;
      const CountsSet bare = state.cards_for(number.bare, size == 1);
      if (bare.empty()) continue;
      if (value == 57 || value == 1729) return false;
      any_numbers.insert(bare.begin(), bare.end());
      if (!number.prime) plain_fouls.insert(bare.begin(), bare.end());
      CountsSet legal = number.prime ? bare : state.cards_for(composites_of(value, number), false);
      const bool covered = next.size() == size && (next.lone_joker() || beats(value_laid(next), value));
      if (!legal.empty() && !covered) return false;
      answers.merge(legal);
    }
    const auto survives = [&](const Counts& cards) { return survives_answer(state, cards, step); };
    if (!std::all_of(answers.begin(), answers.end(), survives)) return false;
    for (int laid = size; laid <= total(state.held); ++laid) {
      const CountsSet& numbers = laid == size ? plain_fouls : any_numbers;
      if (laid != size + 1 && !numbers.empty() && !survives_fouls(state, numbers, laid, step)) return false;
    }
    return wins_after_clearing(state, step);
  }

  bool survives_answer(State state, const Counts& cards, std::size_t step) {
    state.show(cards);
    for (int rank = 1; rank <= kJokers; ++rank) {
      state.held[rank] -= cards[rank];
      state.field.insert(state.field.end(), cards[rank], rank);
    }
    return total(state.held) > 0 && wins_from(state, step + 1);
  }

  bool survives_fouls(const State& state, const CountsSet& numbers, int laid, std::size_t step) {
    const int penalty = rules_.penalty == Penalty::One ? 1 : laid;
    const int shortfall = penalty - static_cast<int>(state.stock.size());
    if (shortfall > 0 && rules_.short_stock == ShortStock::Discard) {
      int left = 0;
      for (std::size_t later = step + 1; later < plan_.size(); ++later) left += plan_[later].card_count();
      return shortfall >= left;
    }
    const auto survives = [&](const Counts& shown) {
      State after = state;
      after.show(shown);
      after.draw(penalty);
      return wins_after_clearing(after, step);
    };
    // A foul that shows nothing leaves them every hand that a real one does.
    return survives({}) || std::all_of(numbers.begin(), numbers.end(), survives);
  }

  const Rules& rules_;
  const std::vector<Play>& plan_;
  std::map<std::pair<std::size_t, State>, bool> settled_;
};

}  // namespace

bool plan_wins(const Situation& situation, const std::vector<Play>& plan) {
  State state{.reversed = situation.field.reversed};
  for (const Card card : situation.rules.deck().cards()) ++state.unseen[rank_of(card)];
  for (const Card card : situation.stock) state.stock.push_back(rank_of(card));
  for (const Card card : situation.field_cards) state.field.push_back(rank_of(card));
  for (int rank = 0; rank <= kJokers; ++rank) {
    state.held[rank] = static_cast<std::int8_t>(situation.opponent.count(card_of(rank)));
    if (rank == 0) continue;
    state.unseen[rank] -= state.held[rank] + situation.hand.count(card_of(rank)) +
                          std::count(state.stock.begin(), state.stock.end(), rank) +
                          std::count(state.field.begin(), state.field.end(), rank);
  }
  return PlanTrial(situation.rules, plan).wins_from(state, 0);
}

}  // namespace sosu::brute
