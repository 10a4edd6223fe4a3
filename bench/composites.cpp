// Composites that use a whole hand: people's own plays, random hands of every size, and the hunt.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "deals.hpp"
#include "measure.hpp"
#include "native/composite_hunt.hpp"
#include "notation/play_text.hpp"
#include "notation/record/reader.hpp"
#include "solver/best_composite.hpp"

namespace sosu::bench {
namespace {

void require_legal(const Play& play, const Hand& hand, int least_cards) {
  if (!judge(play, {}, {}, hand).legal() || play.card_count() < least_cards)
    throw std::runtime_error("a wrong play: " + to_string(play));
}

struct FirstAnswer {
  bool found;
  bool decided;
  double seconds;
};

FirstAnswer first_answer(const Hand& hand, double most_seconds) {
  const double start = seconds_on(Clock::Processor);
  Budget budget(Budget::kUnlimited, [&] { return seconds_on(Clock::Processor) - start > most_seconds; });
  const Finding finding = best_composite({hand, whole_hand(hand)}, budget, {.first_only = true});
  const double seconds = seconds_on(Clock::Processor) - start;
  if (finding.play) require_legal(*finding.play, hand, hand.size());
  return {finding.play.has_value(), finding.play || finding.status == SearchStatus::None, seconds};
}

void played_rows() {
  const char* folder = std::getenv("SOSU_CORPUS");
  if (folder == nullptr) {
    std::printf("people's composites: skipped, as SOSU_CORPUS is not set\n");
    return;
  }
  std::ostringstream text;
  text << std::ifstream(std::string(folder) + "/composite-only.txt").rdbuf();
  int plays = 0;
  int quick = 0;
  double slowest = 0;
  for (const RecordedGame& game : read_records(text.str(), *parse_rules("composite"))) {
    for (const RecordedTurn& turn : game.turns) {
      const Play* play = turn.move.action ? std::get_if<Play>(&*turn.move.action) : nullptr;
      if (play == nullptr || turn.move.penalty || play->factors.empty() || play->card_count() < 13) continue;
      const FirstAnswer answer = first_answer(play->cards(), 10);
      if (!answer.found) throw std::runtime_error("not found again: " + to_string(*play));
      ++plays;
      quick += answer.seconds < 1 ? 1 : 0;
      slowest = std::max(slowest, answer.seconds);
    }
  }
  if (plays == 0) throw std::runtime_error("SOSU_CORPUS has no composite-only.txt with long composites");
  print_floor(std::to_string(plays) + " composites of 13 cards or more", 100.0 * quick / plays, 99,
              "% found again in a second");
  print_limit("the slowest of them", slowest, 10);
}

void random_rows() {
  constexpr int kHands = 100;
  constexpr int kSmallest = 16;
  constexpr int kLargest = 53;
  Random random(18);
  int all = 0;
  for (int size = kSmallest; size <= kLargest; ++size) {
    int decided = 0;
    int none = 0;
    std::vector<double> times(kHands);
    for (double& time : times) {
      const FirstAnswer answer = first_answer(random_hand(random, size), 1);
      time = answer.seconds;
      if (!answer.decided || time >= 1) continue;
      ++decided;
      none += answer.found ? 0 : 1;
    }
    all += decided;
    std::sort(times.begin(), times.end());
    char note[64];
    std::snprintf(note, sizeof note, "%% in a second; %d none; median %.2g ms", none,
                  1000 * times[kHands / 2]);
    print_floor("100 random hands of " + std::to_string(size) + " cards", 100.0 * decided / kHands, 95, note);
  }
  print_floor("all of those hands", 100.0 * all / (kHands * (kLargest - kSmallest + 1)), 95, "% in a second");
}

void proof_row() {
  const auto largest_by = [](const std::function<Finding(const CompositeQuery&, Budget&)>& search) {
    return [=] {
      Random random(14);
      std::uint64_t digest = 0;
      for (int deal = 0; deal < 8; ++deal) {
        const Hand hand = random_hand(random, 14);
        Budget budget;
        const Finding finding = search({hand, whole_hand(hand)}, budget);
        digest = mix(digest + (finding.play ? value_of(finding.play->number).low_u64() : 1));
      }
      return digest;
    };
  };
  const auto ours = [](const CompositeQuery& query, Budget& budget) { return best_composite(query, budget); };
  const std::vector<double> times = race(1, Clock::Processor, {largest_by(ours), largest_by(find_composite)});
  print_ratio("the proved largest of 8 hands of 14 cards", times[0], "factoring and products", times[1], 2);
}

}  // namespace

void composite_rows() {
  played_rows();
  random_rows();
  proof_row();
}

void hunt_rows() {
  const double start = seconds_on(Clock::Processor);
  double to_target = 0;
  Budget budget(kUsualHuntWork);
  const HuntResult result = hunt_largest_composite(Rules(), {}, budget, 2, [&](const Play& play) {
    require_legal(play, Rules().deck(), 0);
    if (to_target == 0 && digit_count(play.number) >= 45) to_target = seconds_on(Clock::Processor) - start;
  });
  const Play best = result.finding.play.value_or(Play());
  print_floor("census --largest --composite", digit_count(best.number), 45, "digits");
  print_limit("its processor time, over two threads", seconds_on(Clock::Processor) - start, 150);
  if (to_target > 0) print_limit("of which, to reach 45 digits", to_target, 120);
  std::printf("  %s\n", to_string(best).c_str());
  if (const auto part = result.again)
    std::printf("  --digits %d --shard %u/%u --work 1\n", part->least_digits, part->shard + 1, part->shards);
}

}  // namespace sosu::bench
