#include "study/stats/habits.hpp"

#include <algorithm>
#include <array>

#include "study/learning/syllabus.hpp"
#include "study/review/turn_events.hpp"

namespace sosu {
namespace {

/// A foul of more cards may be a way to take more.
constexpr int kLongestHonestFoul = 5;
constexpr std::size_t kMostHabits = 12;

/// Everyone knows the primes of one card and of two.
const std::map<Pack, Play>& first_primes() {
  static const auto kPrimes = [] {
    std::map<Pack, Play> primes;
    for (const Natural& prime : study::known_at(1).primes) {
      for (const Play& play : study::plain_plays(prime, {}, {{1, 2}, {1, 2}}))
        primes[pack_of(play.cards())] = play;
    }
    return primes;
  }();
  return kPrimes;
}

/// Factors that come nowhere near the number are a way to take cards.
bool is_near_miss(const Play& play) {
  const std::optional<Natural> product = product_of(play.factors);
  return product && product->to_string().size() == value_of(play.number).to_string().size();
}

}  // namespace

std::string_view code(Habit::Kind kind) {
  constexpr std::array<std::string_view, 7> kCodes = {"same_foul",   "multiple_of_3", "multiple_of_7_11_13",
                                                      "wrong_order", "wrong_factors", "missed_finish",
                                                      "out_of_time"};
  return kCodes[static_cast<std::size_t>(kind)];
}

void Habits::add(const ReplayedGame& game, Seat seat) {
  const RecordedGame& record = game.record();
  const bool lost = record.winner && record.winner != seat;
  for (int turn = 0; turn < game.turns(); ++turn) {
    if (record.turns[turn].seat != seat) continue;
    const RecordedMove& move = record.turns[turn].move;
    const auto slip = [&](Habit::Kind kind) { return Habit{kind, 1, record.number, turn}; };
    const auto* played = event_in<Played>(game.turn(turn));
    const auto* foul = event_in<Fouled>(game.turn(turn));
    if (played != nullptr && played->kind == PlayKind::Prime)
      primes_[pack_of(played->play.cards())] = played->play;
    if (foul != nullptr && !move.unseen_foul()) add_foul(*foul, slip(Habit::Kind::SameFoul));
    if (move.action == Action(Pass{true}) || move.action == Action(Leave{LeaveReason::Timeout}))
      slips_.push_back(slip(Habit::Kind::OutOfTime));

    const Game& position = game.at({turn, true});
    const Hand hand = position.hand(seat);
    const bool could_finish = position.field().empty() && position.position().finished.empty() &&
                              game.sight({turn, true}).knows(seat) &&
                              hand.size() <= most_bare_cards(record.rules);
    if (lost && could_finish && played != nullptr && !game.turn(turn).after.hand(seat).empty()) {
      suspects_.emplace_back(pack_of(hand), slip(Habit::Kind::MissedFinish)).second.laid = played->play;
    }
  }
}

void Habits::add_foul(const Fouled& foul, Habit slip) {
  using Kind = Habit::Kind;
  slip.laid = foul.play;
  const auto as = [&](Kind kind) {
    slip.kind = kind;
    return slip;
  };
  const Reason reason = foul.verdict.reason;
  if ((reason == Reason::WrongProduct || reason == Reason::BaseNotPrime) && is_near_miss(foul.play))
    slips_.push_back(as(Kind::WrongFactors));
  if (reason != Reason::NotPrime) return;
  const Natural& value = *foul.verdict.value;
  const auto divides = [&](std::uint32_t prime) { return value.remainder(prime) == 0; };
  // Nobody takes these for primes.
  if (divides(2) || divides(5) || value == 1) return;
  slips_.push_back(as(Kind::SameFoul));
  suspects_.emplace_back(pack_of(foul.play.cards()), as(Kind::WrongOrder));
  if (foul.play.size() > kLongestHonestFoul) return;
  if (divides(3)) {
    slips_.push_back(as(Kind::MultipleOfThree));
  } else if (divides(7) || divides(11) || divides(13)) {
    slips_.push_back(as(Kind::MultipleOf1001));
  }
}

std::vector<Habit> Habits::recurring() const {
  std::map<std::pair<Habit::Kind, Natural>, Habit> tally;
  const auto count = [&](Habit slip) {
    Habit& habit =
        tally[{slip.kind, slip.kind == Habit::Kind::SameFoul ? value_of(slip.laid->number) : Natural{}}];
    slip.times += habit.times;
    habit = std::move(slip);
  };
  for (const Habit& slip : slips_) count(slip);
  for (auto [cards, slip] : suspects_) {
    for (const auto* known : {&first_primes(), &primes_}) {
      if (const auto prime = known->find(cards); prime != known->end()) slip.right = prime->second;
    }
    if (slip.right) count(std::move(slip));
  }

  std::vector<Habit> habits;
  for (auto& [key, habit] : tally) {
    if (habit.times > 1) habits.push_back(std::move(habit));
  }
  std::stable_sort(habits.begin(), habits.end(),
                   [](const Habit& a, const Habit& b) { return a.times > b.times; });
  if (habits.size() > kMostHabits) habits.resize(kMostHabits);
  return habits;
}

}  // namespace sosu
