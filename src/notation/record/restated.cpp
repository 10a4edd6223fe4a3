#include "notation/record/restated.hpp"

#include <algorithm>

#include "notation/record/phrases.hpp"

namespace sosu {

bool speaks_of_progress(std::string_view text, const Seating& seating) {
  std::string rest(text);
  for (const Seating::Place& place : seating.places()) {
    const std::size_t at = rest.find(place.label + ':');
    if (at != rest.npos) rest.erase(at, place.label.size());
  }
  const auto says = [&](std::string_view word) { return mentions(rest, word); };
  return has_any(rest, {"残り", "(残", "残手札", "時点", "終了時", "現在", "手目", "途中", "emaining"}) ||
         says("after") || says("After") || says("left") || says("now") || says("Now");
}

bool are_restated(std::span<const WrittenHand> hands, RestatedCue cue, const RecordChecker& game) {
  // A slip or two in copying a hand leaves it much nearer than another deal would be.
  constexpr int kNear = 2;
  const Seating& seating = game.seating();
  const bool several = hands.size() > 1;
  const bool hinted = cue != RestatedCue::None;
  bool full = true;
  bool level = several;
  bool as_dealt = true;
  int distance = 0;
  for (const WrittenHand& hand : hands) {
    if (!hand.counted) continue;
    const Seat seat = *seating.owner_of(hand.label);
    const auto size = std::ssize(hand.cards);
    full = full && size == game.recorded().rules.hand_size(std::max(seating.size(), kMinPlayers));
    level = level && std::abs(size - std::ssize(hands[0].cards)) <= 1;
    as_dealt = as_dealt && Hand(hand.cards) == Hand(seating.places()[seat].cards);
    if (!game.failed()) distance = std::max(distance, game.distance(seat, hand));
  }

  if (game.failed()) return cue == RestatedCue::SameLine || (!full && (hinted || !level));
  if (game.over() && distance > 0) return hinted && !full;
  if (cue == RestatedCue::SameLine) return true;
  if (as_dealt && !hinted && (several || distance > 0)) return false;
  return distance <= kNear || (!full && (hinted || !several));
}

}  // namespace sosu
