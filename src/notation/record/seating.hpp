// Who holds which hand. An article may head a hand with a caption, or give only the writer's, and leave the
// names and the order to the turns.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation/record/hands_line.hpp"

namespace sosu {

class Seating {
 public:
  struct Place : WrittenHand {
    std::int64_t line = 0;
    /// What `label` was, where a turn has given the name.
    std::string caption;
    /// A turn has used the label.
    bool named = false;
    /// No line gave this hand.
    bool implied = false;
  };

  void add(std::int64_t line, const WrittenHand& hand) { places_.push_back({hand, line}); }
  /// Before the first turn: adds an opponent to a lone hand, and puts the turn's player first.
  void open_with(std::string_view label, const RecordedMove& move);

  /// `label` is a turn's, and may have a turn number before it.
  std::optional<Seat> find(std::string_view label) const;
  /// The same; a new name takes a seat that has none, `to_act` for choice.
  std::optional<Seat> claim(std::string_view label, Seat to_act);
  /// `label` is a restated hand's, and may be a sentence.
  std::optional<Seat> owner_of(std::string_view label) const;
  bool awaits_name(Seat seat) const;

  int size() const { return static_cast<int>(places_.size()); }
  const std::vector<Place>& places() const { return places_; }
  const std::string& label(Seat seat) const { return places_[seat].label; }

 private:
  Seat guess_leader(std::string_view name, const RecordedMove& move) const;

  std::vector<Place> places_;
};

}  // namespace sosu
