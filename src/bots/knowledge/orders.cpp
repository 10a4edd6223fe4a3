#include "bots/knowledge/orders.hpp"

#include <algorithm>

namespace sosu::bots {
namespace {

constexpr int kOrdersPerEnder = 240;

/// Where each face stands in kHighestOrder, with 0 last.
constexpr auto kPlaceOfFace = [] {
  std::array<int, 14> place{13};
  for (int i = 0; i < 13; ++i) place[kHighestOrder[i]] = i;
  return place;
}();

struct ReadsStronger {
  bool reversed;
  bool operator()(Face a, Face b) const {
    if (a.value == b.value) return a.card < b.card;
    return (kPlaceOfFace[a.value] < kPlaceOfFace[b.value]) != reversed;
  }
};

/// The values of a joker, strongest first. A zero cannot start a number, so it is no use in a revolution.
int joker_value(int choice, bool reversed) {
  return reversed ? choice % kTopRank + 1 : kTopRank - choice;
}

/// `choice` counts through the values of the first two jokers; any others take the strongest.
Numeral declared_faces(Pack cards, int choice, bool reversed) {
  Numeral faces;
  for_each_card(cards, [&](int rank) {
    if (rank != kJokerRank) return faces.push_back(Face::of(card_of(rank)));
    faces.push_back(Face::joker(joker_value(choice % 14, reversed)));
    choice /= 14;
  });
  std::sort(faces.begin(), faces.end(), ReadsStronger{reversed});
  return faces;
}

std::optional<Numeral> best_order(const Numeral& faces, Field to_beat, const NumberTest& test) {
  std::optional<Numeral> best;
  for (int last = static_cast<int>(faces.size()) - 1, tried = 0; last >= 0; --last) {
    const int ender = faces[last].value;
    if (copies(kEnders, ender) == 0 || (tried >> ender & 1) != 0) continue;
    tried |= 1 << ender;
    Numeral order = faces;
    std::rotate(order.begin() + last, order.begin() + last + 1, order.end());
    for (int i = 0; i < kOrdersPerEnder && order.front().value != 0; ++i) {
      const Natural value = value_of(order);
      if (!to_beat.beaten_by(value)) break;
      if (test(value)) {
        best = order;
        to_beat = {static_cast<int>(order.size()), value, to_beat.reversed};
        break;
      }
      if (!std::next_permutation(order.begin(), order.end() - 1, ReadsStronger{to_beat.reversed})) break;
    }
  }
  return best;
}

}  // namespace

Numeral strongest_order(Pack cards, bool reversed) {
  return declared_faces(cards, 0, reversed);
}

std::optional<Numeral> find_order(Pack cards, const Field& field, const NumberTest& test) {
  const int choices = jokers_in(cards) == 0 ? 1 : jokers_in(cards) == 1 ? 14 : 14 * 14;
  for (int choice = 0; choice < choices; ++choice) {
    const Numeral faces = declared_faces(cards, choice, field.reversed);
    int sum = 0;
    for (const Face face : faces) sum += face.value;
    // Order never changes a digit sum.
    if (sum % 3 == 0) continue;
    if (auto order = best_order(faces, field, test)) return order;
  }
  return std::nullopt;
}

}  // namespace sosu::bots
