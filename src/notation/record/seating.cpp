#include "notation/record/seating.hpp"

#include <algorithm>
#include <utility>

#include "notation/record/header.hpp"
#include "notation/record/phrases.hpp"

namespace sosu {
namespace {

bool says_first(std::string_view label) {
  return has_any(label, {"先手", "先攻"});
}

bool says_second(std::string_view label) {
  return has_any(label, {"後手", "後攻"});
}

bool is_caption(std::string_view label) {
  return speaks_of_hand(label) || says_first(label) || says_second(label);
}

/// Whether a caption such as `自分の手札` leaves its owner's name open.
bool names_nobody(std::string_view caption) {
  if (!speaks_of_hand(caption)) return false;
  if (says_first(caption) || says_second(caption)) return true;
  std::string rest(caption);
  for (const std::string_view word :
       {"手札", "配牌", "初期", "最初", "自分", "相手", "筆者",    "私",      "僕",       "の",
        "第",   "局",   "Hand", "hand", "My",   "my",   "Opening", "opening", "Starting", "starting"}) {
    for (std::size_t at = rest.find(word); at != rest.npos; at = rest.find(word)) rest.erase(at, word.size());
  }
  return rest.find_first_not_of(" 0123456789") == rest.npos;
}

}  // namespace

void Seating::open_with(std::string_view label, const RecordedMove& move) {
  if (size() == 1) {
    const std::string unnamed = places_[0].label == "?" ? "??" : "?";
    places_.push_back({{{.counted = false}, unnamed}, places_[0].line, {}, false, true});
  }
  // Leaving may come out of turn, and a later number means that the first turns are missing.
  if (places_.empty() || move.as<Leave>() != nullptr) return;
  const std::string_view name = without_turn_number(label);
  const std::optional<Seat> seat = find(label);
  const std::string_view number = label.substr(0, label.size() - name.size());
  const bool in_name = seat && same_label(places_[*seat].label, label);
  if (!in_name && number.find_first_of("23456789") != number.npos) return;
  std::rotate(places_.begin(), places_.begin() + (seat ? *seat : guess_leader(name, move)), places_.end());
}

/// For a name that no hand has.
Seat Seating::guess_leader(std::string_view name, const RecordedMove& move) const {
  for (Seat seat = 0; seat < size(); ++seat) {
    if (awaits_name(seat) && says_first(label(seat))) return seat;
  }
  if (size() != 2 || !awaits_name(1)) return 0;
  if (!awaits_name(0) || says_second(label(0)) || name == "相手") return 1;
  // The writer saw their own cards, and played only those.
  Hand held(places_[0].cards);
  if (move.drawn) held.add(*move.drawn);
  const Play* play = move.as<Play>();
  return move.has_unseen_cards() || (play != nullptr && !holds(held, *play)) ? 1 : 0;
}

std::optional<Seat> Seating::find(std::string_view label) const {
  for (Seat seat = 0; seat < size(); ++seat) {
    if (same_label(places_[seat].label, label)) return seat;
  }
  const std::string_view name = without_turn_number(label);
  for (Seat seat = 0; seat < size(); ++seat) {
    if (same_label(places_[seat].label, name)) return seat;
  }
  for (Seat seat = 0; seat < size(); ++seat) {
    const Place& place = places_[seat];
    const bool part_of_role = name == "先" || name == "後" || name == "手" || name == "攻";
    if (!place.named && !part_of_role && is_caption(place.label) && mentions(place.label, name)) return seat;
  }
  return std::nullopt;
}

std::optional<Seat> Seating::claim(std::string_view label, Seat to_act) {
  std::optional<Seat> seat = find(label);
  for (int step = 0; step < size() && !seat; ++step) {
    if (awaits_name((to_act + step) % size())) seat = (to_act + step) % size();
  }
  if (!seat || places_[*seat].named) return seat;
  Place& place = places_[*seat];
  const std::string_view name = without_turn_number(label);
  if (!same_label(place.label, label) && !same_label(place.label, name)) {
    if (!is_safe_label(name)) return std::nullopt;
    place.caption = std::exchange(place.label, std::string(name));
  }
  place.named = true;
  return seat;
}

std::optional<Seat> Seating::owner_of(std::string_view label) const {
  std::optional<Seat> owner;
  // The name nearest the colon, and of those that end together the longest.
  std::pair<std::size_t, std::size_t> best;
  for (Seat seat = 0; seat < size(); ++seat) {
    const std::string& name = places_[seat].label;
    if (same_label(name, label)) return seat;
    if (!mentions(label, name)) continue;
    const std::pair place{label.rfind(name) + name.size(), name.size()};
    if (place > best) owner = seat;
    best = std::max(best, place);
  }
  if (owner || size() != 2 || !speaks_of_hand(label)) return owner;
  if (says_first(label) || says_second(label)) return says_first(label) ? 0 : 1;
  if (!places_[0].implied && !places_[1].implied) return std::nullopt;
  return places_[0].implied == has_any(label, {"相手"}) ? 0 : 1;
}

bool Seating::awaits_name(Seat seat) const {
  const Place& place = places_[seat];
  return !place.named && (place.implied || names_nobody(place.label));
}

}  // namespace sosu
