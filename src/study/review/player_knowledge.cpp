#include "study/review/player_knowledge.hpp"

#include <algorithm>

#include "bots/levels.hpp"
#include "study/learning/syllabus.hpp"
#include "study/review/hunches.hpp"
#include "study/stats/played_numbers.hpp"

namespace sosu {
namespace {

struct Expectation {
  /// Of the syllabus that everyone at the level knows.
  int grade;
  /// The longest finish that they are supposed to know when a move of theirs keeps it.
  int longest_planned;
};

Expectation expectation_of(bots::Learning learning) {
  switch (learning) {
    case bots::Learning::Master: return {5, 10};
    case bots::Learning::Strong: return {4, 9};
    case bots::Learning::Normal: return {2, 0};
    default: return {1, 0};
  }
}

/// Every level is expected to know the primes of one and two cards.
std::optional<Analyst> analyst_at_level(const std::string& level, std::optional<PrimeList> list) {
  return Analyst::make({.name = level, .list = std::move(list), .list_has_short_primes = true});
}

}  // namespace

bool knows(const PrimeList* numbers, const Play& play, const Rules& rules) {
  const PlayKind kind = kind_of(play, rules);
  if (numbers == nullptr || (kind != PlayKind::Prime && kind != PlayKind::Composite)) return true;
  const std::vector<Natural>& known = kind == PlayKind::Prime ? numbers->primes : numbers->composites;
  return std::binary_search(known.begin(), known.end(), value_of(play.number));
}

bool is_all_out_gamble(const ReplayedGame& game, int turn) {
  constexpr int kShortestGamble = 10;
  const RecordedTurn& line = game.record().turns[turn];
  const Play* play = line.move.as<Play>();
  return play != nullptr && play->size() >= kShortestGamble && game.sight({turn, true}).counts(line.seat) &&
         play->size() == game.at({turn, true}).hand(line.seat).size() &&
         !chose_its_hand(line.seat, game.events_before({turn}));
}

PlayerKnowledge::PlayerKnowledge(const Knowledge& knowledge, const ReplayedGame& game, Seat seat,
                                 const PrimeList& elsewhere)
    : game_(game),
      seat_(seat),
      level_(knowledge.level()),
      own_list_(knowledge.own_list()),
      generous_(knowledge.analyst()) {
  if (knowledge.numbers() == nullptr) return;
  const Rules& rules = game.record().rules;
  if (own_list_) {
    brought_ = study::united(*knowledge.numbers(), elsewhere);
    if (brought_->primes != knowledge.numbers()->primes ||
        brought_->composites != knowledge.numbers()->composites)
      generous_ = Analyst::make({level_, brought_});
    return;
  }
  const bots::Level& level = *bots::find_level(level_);
  const Expectation expectation = expectation_of(level.learning);
  brought_ = study::united(
      study::united(study::known_at(expectation.grade), checked_in_the_head(level.faculties.checks)),
      elsewhere);
  // Whoever takes up the composite game can factorise that far.
  if (bots::discipline_of(rules) == bots::Discipline::Composite && expectation.grade > 1)
    brought_ =
        study::united(*brought_, {.composites = checked_in_the_head(bots::kMostFactorised).composites});

  const bots::Mind& usual = knowledge.analyst().mind(rules);
  PrimeList list = study::united(usual.repertoire(), *expected_at(0));
  const int longest = std::min(expectation.longest_planned, most_bare_cards(rules));
  for (int turn = 0; turn < game.turns() && longest > 0; ++turn) {
    const RecordedTurn& line = game.record().turns[turn];
    if (line.seat != seat || line.move.as<Play>() == nullptr || line.move.penalty) continue;
    if (!game.sight({turn + 1}).knows(seat)) continue;
    const Position& after = game.turn(turn).after.position();
    const bots::Plays plays(usual.book(), rules, after.reversed);
    for (const Play& finish : likely_finishes(plays, after.players[seat].hand, longest)) learn(list, finish);
  }
  generous_ = analyst_at_level(level_, std::move(list));
}

std::optional<PrimeList> PlayerKnowledge::known_before(int turn) const {
  std::optional<PrimeList> known = brought_;
  for (int earlier = 0; known && earlier < turn; ++earlier) {
    const RecordedTurn& line = game_.record().turns[earlier];
    const Play* play = line.seat == seat_ ? number_laid(line, game_.record().rules) : nullptr;
    if (play != nullptr && !is_all_out_gamble(game_, earlier)) learn(*known, *play);
  }
  return known;
}

const Analyst& PlayerKnowledge::strict() const {
  if (own_list_ || !brought_) return *generous_;
  std::call_once(made_, [this] { strict_ = analyst_at_level(level_, expected_at(0)); });
  return *strict_;
}

}  // namespace sosu
