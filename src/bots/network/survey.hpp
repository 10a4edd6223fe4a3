// What a mind's book makes of a hand. The network is told this rather than the list, so it serves any list.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "bots/knowledge/mind.hpp"
#include "bots/model/plays.hpp"

namespace sosu::bots {

/// Plays of more cards than this are counted with those of this size.
inline constexpr int kSurveyedSizes = 12;

struct Survey {
  /// Each is the strongest of its sort, or null.
  struct OfSize {
    const Row* top = nullptr;
    /// Leaves a hand that is ready to go out.
    const Row* closer = nullptr;
    /// Does that after an opener of the same size.
    const Row* counter = nullptr;
    int plays = 0;
  };
  struct Leader {
    const Row* row = nullptr;
    Pack cards = 0;
  };
  static constexpr std::uint8_t kLeadersASize = 3;

  /// From size 1.
  std::array<OfSize, kSurveyedSizes> sizes;
  /// The strongest play of each size, longest first; then the runners-up in the same way.
  FixedList<Leader, kLeadersASize * kSurveyedSizes> leaders;
  bool ready = false;

  static int slot(int size) { return std::min(size, kSurveyedSizes) - 1; }
  static Survey of(const Plays& plays, Pack hand);
};

/// Keeps each mind's plays for one game, and the surveys of the hands that it met last.
class Surveyor {
 public:
  /// `room` is a power of two.
  Surveyor(const Rules& rules, std::span<const Event> history, std::size_t room);

  const Plays& plays(const Mind& mind, bool reversed);
  /// Good until the next call.
  const Survey& survey(const Plays& plays, Pack hand);

  /// All that has been done with it, in plays looked at. A large hand costs a hundred times a small one, so
  /// this follows the time taken far better than a count of positions.
  std::uint64_t effort() const { return effort_; }
  void exert(std::uint64_t effort) { effort_ += effort; }

 private:
  struct Kept {
    const Plays* plays = nullptr;
    Pack hand = 0;
    Survey survey;
  };

  Rules rules_;
  LaidNumbers laid_;
  std::deque<Plays> plays_;
  std::vector<Kept> kept_;
  std::uint64_t effort_ = 0;
};

}  // namespace sosu::bots
