// A puzzle is made backwards: a plan is put together from numbers that the grade knows, an opponent is dealt,
// and the result is kept only if it is proved and worth solving. The solver is asked only yes-or-no
// questions, so that a change in the order of its searches changes no puzzle.
#include "study/puzzles/puzzle.hpp"

#include <algorithm>
#include <array>

#include "study/learning/syllabus.hpp"
#include "study/puzzles/plan.hpp"
#include "study/puzzles/rally.hpp"
#include "support/random.hpp"

namespace sosu::study {
namespace {

/// What a puzzle is about. In Reading, a middling prime is a trump only because of the hand that is shown.
enum class Motif { Trump, Reading, FreeMove, Composite, Rally, Reversed, Revolution };

struct Recipe {
  Preset preset;
  int fewest_plays;
  int most_plays;
  int fewest_cards;
  int most_cards;
  /// Cuts and lone jokers that only keep the lead.
  int most_free_moves;
  /// One is drawn for each puzzle.
  std::vector<Motif> motifs;
};

Recipe recipe_of(int grade) {
  using enum Motif;
  switch (grade) {
    case 1: return {Preset::Beginner, 2, 2, 3, 5, 1, {Trump, Trump, Reading, Reading, FreeMove}};
    case 2: return {Preset::Beginner, 2, 3, 5, 7, 1, {Trump, Reading, Composite, Rally}};
    case 3: return {Preset::Official, 3, 3, 6, 9, 1, {Trump, Reading, Rally, Rally, Composite, Reversed}};
    case 4: return {Preset::Official, 3, 4, 7, 11, 1, {Trump, Reading, Rally, Rally, Composite, Revolution}};
    default:
      return {Preset::Official, 4, 4, 9, 13, 2, {Reading, Rally, Rally, Composite, Reversed, Revolution}};
  }
}

Play bare_play(std::initializer_list<int> ranks) {
  Play play;
  for (const int rank : ranks) play.number.push_back(Face::of(card_of(rank)));
  return play;
}

class PuzzleMaker {
 public:
  explicit PuzzleMaker(PuzzleId id)
      : recipe_(recipe_of(id.grade)),
        rules_(Rules::of(recipe_.preset)),
        known_(known_at(id.grade)),
        random_(mix(id.seed) + id.grade) {
    for (const Natural& prime : known_.primes) {
      for (Play& play : plain_plays(prime, {}, {{1, kLongest}}))
        primes_[play.size()].push_back(std::move(play));
    }
    for (const Natural& value : known_.composites) {
      const std::vector<Play> plays = composite_plays(value, known_, {{1, kLongest}, {1, kLongestComposite}});
      if (!plays.empty()) composites_.push_back(plays.front());
    }
    while (primes_[longest_].size() < kFewestToChooseFrom) --longest_;
  }

  std::optional<Puzzle> attempt() {
    // Some motifs are rare at some lengths: choose again rather than keep a phone waiting.
    constexpr int kPatience = 600;
    if (attempts_++ % kPatience == 0) {
      motif_ = pick(recipe_.motifs);
      plays_ = between(recipe_.fewest_plays, recipe_.most_plays);
      if (motif_ == Motif::Rally || motif_ == Motif::Revolution) plays_ = std::max(plays_, 3);
    }

    std::vector<Play> plan = draft_plan();
    std::optional<Puzzle> puzzle = deal_around(std::move(plan));
    return puzzle && is_worth_solving(*puzzle) ? puzzle : std::nullopt;
  }

 private:
  static constexpr int kLongest = 4;
  static constexpr int kLongestComposite = 6;
  static constexpr int kSmallHand = 8;
  static constexpr std::size_t kFewestToChooseFrom = 20;
  /// Far more than any question here needs. A candidate that uses it up is dropped.
  static constexpr std::uint64_t kWorkAQuestion = 2'000'000;

  int between(int least, int most) { return least + random_.below(most - least + 1); }
  bool one_in(int odds) { return random_.below(odds) == 0; }
  template <class Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  const Play& any_prime(int cards) { return pick(primes_[cards]); }

  /// One of the best few of its size.
  const Play& strong_prime(int cards, bool reversed) {
    const int count = static_cast<int>(primes_[cards].size());
    const int place = random_.below(1 + random_.below(std::min(count, 12)));
    return primes_[cards][reversed ? place : count - 1 - place];
  }

  /// High, but below the best two of its size.
  const Play& middling_prime(int cards) {
    const int count = static_cast<int>(primes_[cards].size());
    return primes_[cards][count - between(3, std::max(8, count / 3))];
  }

  Play free_move() { return one_in(3) ? bare_play({kJokerRank}) : bare_play({5, 7}); }

  std::vector<Play> draft_plan() {
    std::vector<Play> core;
    switch (motif_) {
      case Motif::Trump:
      case Motif::Reversed: core = {strong_prime(between(1, longest_), motif_ == Motif::Reversed)}; break;
      case Motif::Reading: core = {middling_prime(between(2, std::min(longest_, 3)))}; break;
      case Motif::FreeMove: core = {free_move()}; break;
      case Motif::Composite: core = {pick(composites_)}; break;
      case Motif::Revolution:
        core = {bare_play({1, 7, 2, 9})};
        core.push_back(strong_prime(between(1, 3), true));
        break;
      case Motif::Rally: {
        const int cards = between(1, longest_);
        core = {any_prime(cards)};
        core.push_back(cards == 1 && one_in(3) ? bare_play({kJokerRank}) : strong_prime(cards, false));
      }
    }
    std::vector<Play> plan;
    std::vector<Play> after;
    int free_moves = motif_ == Motif::FreeMove ? 1 : 0;
    for (int others = plays_ - 1 - static_cast<int>(core.size()); others > 0; --others) {
      const bool free = free_moves < recipe_.most_free_moves && one_in(4);
      free_moves += free ? 1 : 0;
      const bool early = !one_in(3);
      const int cards = between(2, longest_);
      // An opponent with few cards cannot match a long play, until a foul has brought them more.
      (early ? plan : after)
          .push_back(free                 ? free_move()
                     : early && one_in(2) ? any_prime(longest_)
                                          : strong_prime(cards, motif_ == Motif::Reversed));
    }
    opener_ = static_cast<int>(plan.size());
    plan.insert(plan.end(), core.begin(), core.end());
    plan.insert(plan.end(), after.begin(), after.end());
    plan.push_back(any_prime(between(1, std::min(longest_, 3))));
    if (motif_ == Motif::Composite && one_in(2)) std::swap(plan[opener_], plan.back());

    if (Play& play = plan[random_.below(static_cast<int>(plan.size()))]; play.size() > 1 && one_in(12)) {
      play.number[random_.below(play.size())].card = Card::Joker;
    }
    return plan;
  }

  std::optional<Puzzle> deal_around(std::vector<Play> plan) {
    Puzzle puzzle{.situation = {rules_}};
    Situation& situation = puzzle.situation;
    for (const Play& play : plan) {
      if (std::count(plan.begin(), plan.end(), play) > 1) return std::nullopt;
      situation.hand += play.cards();
    }
    Hand rest = rules_.deck();
    const int size = situation.hand.size();
    if (size < recipe_.fewest_cards || size > recipe_.most_cards) return std::nullopt;
    if (!rest.contains(situation.hand)) return std::nullopt;
    rest -= situation.hand;

    situation.field.reversed = motif_ == Motif::Reversed;
    if (const Play& top = any_prime(plan.front().size()); one_in(3) && rest.contains(top.cards())) {
      puzzle.field = top.number;
      situation.field = {top.size(), value_of(top.number), situation.field.reversed};
      situation.field_cards = top.number_cards();
      rest -= top.cards();
    }
    // With the jokers seen to go under the stock, lesser cards become trumps.
    const int jokers = rest.count(Card::Joker);
    if (one_in(4)) situation.stock.assign(jokers, Card::Joker);
    rest.remove(Card::Joker, jokers);

    const int held = between(2, motif_ == Motif::FreeMove ? 7 : 5);
    if (motif_ != Motif::Reading && one_in(4)) {
      situation.opponent.add(Card::Hidden, held);
    } else {
      Cards cards = rest.cards();
      random_.shuffle(cards);
      // Only a hand of low cards leaves a middling prime unanswered.
      if (motif_ == Motif::Reading) std::sort(cards.begin(), cards.begin() + 2 * held);
      situation.opponent = Hand(std::span(cards).first(held));
    }
    situation = *with_rest_in_stock(situation);
    puzzle.solution = std::move(plan);
    return puzzle;
  }

  /// The cheap questions come first. What is dear is to prove that no composite answers a play.
  bool is_worth_solving(const Puzzle& puzzle) const {
    const Situation& situation = puzzle.situation;
    if (!is_promising(situation, puzzle.solution)) return false;

    // A shorter line that only some obscure composite refutes would spoil the puzzle as much as a sure one.
    // In a large hand, only the shortest lines can be ruled out in the time that a phone has.
    const int plays = static_cast<int>(puzzle.solution.size());
    const int shorter =
        std::min(motif_ == Motif::Rally ? plays : plays - 1, situation.hand.size() <= kSmallHand ? 3 : 2);
    if (!has_no_line(situation, {Answers::Primes, &known_, shorter})) return false;
    if (!has_no_line(situation, {.most_plays = 1})) return false;

    Budget budget(kWorkAQuestion);
    const PlanCheck check = check_plan(situation, puzzle.solution, budget);
    const auto has = [&](Fate fate) {
      return std::any_of(check.story.begin(), check.story.end(),
                         [&](const Exchange& e) { return e.fate == fate; });
    };
    if (check.outcome != LineCheck::Outcome::Sure) return false;
    if (motif_ == Motif::Reading && check.story[opener_].fate != Fate::Trump) return false;
    return has(Fate::Rally) == (motif_ == Motif::Rally) &&
           (motif_ == Motif::FreeMove || has(Fate::Trump) || has(Fate::Rally));
  }

  /// No prime stops the plan, apart from a rally's opener, and the order of its plays matters.
  bool is_promising(const Situation& situation, std::vector<Play> plan) const {
    const auto checked = [&](const Situation& from, std::span<const Play> line) {
      Budget budget(kWorkAQuestion);
      return check_line(from, line, Answers::Primes, budget);
    };
    const LineCheck check = checked(situation, plan);
    if (motif_ == Motif::Rally) {
      if (check.outcome != LineCheck::Outcome::Refuted || check.play != opener_) return false;
      if (rejection(plan[opener_ + 1], {plan[opener_].size(), value_of(plan[opener_].number)}, rules_))
        return false;
      // The rest has to hold against an opponent who has drawn, and fouled for all that they could.
      Situation later = situation;
      for (const Play& play : std::span(plan).first(opener_ + 1)) {
        lay_own(later, play);
        let_draw(later, later.field.empty() ? 0 : 1);
        clear_field(later);
      }
      let_draw(later, penalty_for(rules_, plan[opener_].size(), later.opponent.size()));
      return checked(later, std::span(plan).subspan(opener_ + 1)).outcome == LineCheck::Outcome::Sure;
    }
    if (check.outcome != LineCheck::Outcome::Sure) return false;
    std::swap(plan.back(), plan[plan.size() - 2]);
    return checked(situation, plan).outcome != LineCheck::Outcome::Sure;
  }

  static bool has_no_line(const Situation& situation, const SureWinOptions& options) {
    Budget budget(kWorkAQuestion);
    return find_sure_win(situation, options, budget).status == SearchStatus::None;
  }

  Recipe recipe_;
  Rules rules_;
  PrimeList known_;
  Random random_;
  Motif motif_ = Motif::Trump;
  int plays_ = 0;
  int attempts_ = 0;
  /// Where the plan last drafted has its motif.
  int opener_ = 0;
  /// By size, ascending.
  std::array<std::vector<Play>, kLongest + 1> primes_;
  std::vector<Play> composites_;
  int longest_ = kLongest;
};

}  // namespace

std::optional<Puzzle> make_puzzle(PuzzleId id, const StopCheck& stop) {
  PuzzleMaker maker(id);
  while (!stop || !stop()) {
    if (std::optional<Puzzle> puzzle = maker.attempt()) return puzzle;
  }
  return std::nullopt;
}

}  // namespace sosu::study
