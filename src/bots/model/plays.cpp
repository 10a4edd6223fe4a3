#include "bots/model/plays.hpp"

namespace sosu::bots {
namespace {

Spelling spelling_of(const Play& play) {
  Spelling spelling{.size = play.size()};
  const auto add = [&](const Numeral& numeral) {
    for (const Face face : numeral) {
      spelling.marks += static_cast<char>(face.value);
      spelling.faces += one(face.value);
    }
  };
  add(play.number);
  for (const Power& power : play.factors) {
    for (const Numeral& numeral : power) {
      spelling.marks += &numeral == power.data() ? kTimes : kToThe;
      add(numeral);
    }
  }
  return spelling;
}

/// Whether a Pack can count these faces: jokers can make more of one than two decks hold.
bool fits_a_pack(const Spelling& spelling) {
  return std::all_of(spelling.marks.begin(), spelling.marks.end(), [&](char mark) {
    return mark > kTopRank || std::count(spelling.marks.begin(), spelling.marks.end(), mark) <= 8;
  });
}

}  // namespace

LaidNumbers::LaidNumbers(std::span<const Event> history) : marks_(std::make_unique<std::string>()) {
  // A long game lays hundreds, most of them in every book already.
  constexpr std::size_t kMostRemembered = 24;
  std::vector<std::size_t> starts;
  for (std::size_t i = history.size(); i-- > 0 && rows_.size() < kMostRemembered;) {
    const auto* played = std::get_if<Played>(&history[i]);
    if (played == nullptr || (played->kind != PlayKind::Prime && played->kind != PlayKind::Composite))
      continue;
    const Spelling spelling = spelling_of(played->play);
    const Row row = Row::of(spelling, strength_of(played->play.number, false), played->kind);
    const auto same = [&](const Row& other) {
      return other.faces == row.faces && other.strength == row.strength;
    };
    if (!fits_a_pack(spelling) || std::any_of(rows_.begin(), rows_.end(), same)) continue;
    rows_.push_back(row);
    starts.push_back(marks_->size());
    *marks_ += spelling.marks;
    *marks_ += kEndOfMarks;
  }
  for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i].marks = marks_->data() + starts[i];
}

Plays::Plays(const Book& book, const Rules& rules, bool reversed, std::span<const Row> laid)
    : book_(book),
      shelf_(book.shelf(reversed)),
      rules_(rules),
      kinds_(allowed_kinds(rules)),
      restricted_(!may_lay(PlayKind::Prime) || !may_lay(PlayKind::Composite) ||
                  most_cards(rules) < kMaxCards),
      may_cut_(may_lay(PlayKind::Cut) && most_cards(rules) >= 2) {
  int longest = book.longest();
  for (Row row : laid) {
    if (reversed) row.strength = ~row.strength;
    bool in_book = false;
    shelf_.scan(laid_for(row.faces, row.faces & ~Pack{15}), {row.size, row.size},
                [&](const Row& known, Pack) {
                  in_book = known.faces == row.faces && known.strength >= row.strength;
                  return !in_book;
                });
    if (in_book) continue;
    if (const Row* like = shelf_.nearest(row.size, row.strength)) row.risk = like->risk;
    longest = std::max<int>(longest, row.count);
    laid_.push_back(row);
    other_counts_ |= bit_for(row.count);
  }
  // Beside the finish there is room for the jokers and for two cuts.
  longest_ready_ = longest + rules.decks * rules.jokers + 4;
}

std::optional<Move> Plays::finish(Pack hand, int field_size, Strength field_strength) const {
  const int cards = size_of(hand);
  if (field_size > cards || cards > longest_ready_) return std::nullopt;
  const unsigned kinds = allowed_kinds(rules_, cards, true);
  const int least = std::max(1, field_size);
  const int most = field_size > 0 ? field_size : std::min(cards, most_cards(rules_));
  const auto ends = [&](const Row& row) {
    return row.count == cards && (field_size == 0 || row.strength > field_strength);
  };
  for (const Row& row : laid_) {
    if (ends(row) && row.size >= least && row.size <= most && (kinds & bit_of(row.kind)) != 0 &&
        can_lay(row, hand))
      return Move::of(row, hand);
  }
  if (cards > 4 && !book_.may_finish(hand)) return std::nullopt;
  if (hand == kJoker && least == 1 && (kinds & bit_of(PlayKind::Joker)) != 0) return Move::lone_joker();
  std::optional<Move> found;
  shelf_.scan(hand, {least, most, kinds}, [&](const Row& row, Pack laid) {
    if (ends(row)) found = Move::of(row, laid);
    return !found;
  });
  return found;
}

bool Plays::finishes_otherwise(Pack hand, int cards) const {
  constexpr Pack kRevolutionCards = one(1) + one(7) + one(2) + one(9);
  const auto is_laid = [&](const Row& row) { return row.count == cards && can_lay(row, hand); };
  return (hand == kJoker || hand == kCutCards || hand == kRevolutionCards ||
          std::any_of(laid_.begin(), laid_.end(), is_laid)) &&
         finish(hand);
}

bool Plays::runs_out(Pack hand, int cards, bool confirms) const {
  const int jokers = may_lay(PlayKind::Joker) ? jokers_in(hand) : 0;
  for (int cuts = may_cut_ ? std::min(copies(hand, 5), copies(hand, 7)) : 0; cuts >= 0; --cuts) {
    for (int led = 0; led <= jokers && led + 2 * cuts < cards; ++led) {
      const Pack rest = hand - cuts * kCutCards - led * kJoker;
      const int left = cards - 2 * cuts - led;
      if (book_.may_finish(rest, left) && (!confirms || finish(rest))) return true;
      if ((other_counts_ & bit_for(left)) != 0 && finishes_otherwise(rest, left)) return true;
    }
  }
  return false;
}

}  // namespace sosu::bots
