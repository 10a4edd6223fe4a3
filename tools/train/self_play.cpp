#include "self_play.hpp"

#include <optional>

#include "bots/policy/gambles.hpp"
#include "bots/policy/planner.hpp"
#include "bots/search/situation.hpp"
#include "bots/search/tree.hpp"
#include "support/elementary.hpp"
#include "table.hpp"

namespace sosu::train {
namespace {

using bots::Move;

/// A game that goes on longer is lost by everyone, so that nobody learns to stall.
constexpr int kLongestGame = 240;
/// Past about this many turns only some decisions become lessons, so that long games do not crowd out the
/// rest.
constexpr int kUsualTurns = 24;
/// How much of a lesson's value comes from the rest of the game, and not from the search at that decision.
constexpr float kHindsight = 0.6F;
/// One move in this many is made only to see what comes of it.
constexpr int kExploreEvery = 24;
/// One game in this many has a rival that is an elder, and another has one that is `planner`.
constexpr int kStrangerEvery = 16;
/// One game in this many opens as champions' often do, with two fouls of a whole hand. Large hands that both
/// players know take the most skill, and the bots' own games reach them too seldom to teach it.
constexpr int kCrowdedEvery = 8;
/// Where both hands are known a deeper search sees no more than the players do.
constexpr int kOpenDepth = 3;
constexpr float kImitationMargin = 0.06F;

struct Step {
  Seat seat;
  /// The search's value, if there was a search.
  std::optional<float> value;
  std::size_t lesson;
  bool explored = false;
};

/// The likeliest moves by the policy with Gumbel noise, and any one more, lest the unlikely go unchecked.
std::vector<bots::Option> shortlist(std::vector<bots::Option> options, Random& random) {
  std::vector<std::pair<float, std::size_t>> order;
  order.reserve(options.size());
  for (std::size_t i = 0; i < options.size(); ++i)
    order.emplace_back(-natural_log(bots::fraction(random)) / options[i].prior, i);
  const std::size_t count = std::min<std::size_t>(order.size(), Lesson::kMostMoves);
  std::partial_sort(order.begin(), order.begin() + static_cast<int>(count), order.end());
  if (order.size() > count)
    order[count - 1] = order[count - 1 + random.below(static_cast<int>(order.size() - count + 1))];
  std::vector<bots::Option> chosen;
  chosen.reserve(count);
  for (std::size_t i = 0; i < count; ++i) chosen.push_back(options[order[i].second]);
  return chosen;
}

class Playthrough {
 public:
  Playthrough(const Course& course, const MindPool& pool, Random& random, std::vector<Lesson>& lessons)
      : course_(course),
        random_(random),
        lessons_(lessons),
        setting_(random_setting(random)),
        table_{setting_, pool.cast(setting_.rules, random), random.next()} {
    const int lot = random.below(kStrangerEvery);
    if (lot < 2) stranger_ = random.below(setting_.players);
    if (lot == 1 && !course.elders.empty())
      elder_ = course.elders[random.below(static_cast<int>(course.elders.size()))];
  }

  void run() {
    const State& state = table_.state();
    if (random_.below(kCrowdedEvery) == 0 && state.seats() == 2) crowd_hands();
    while (!state.over() && state.turns < kLongestGame) {
      const std::size_t out = state.finished.size();
      take_turn();
      if (state.finished.size() > out) {
        settle(state.finished[out]);
      } else if (state.over()) {
        settle(state.ranking()[out]);
      }
    }
    settle(std::nullopt);
  }

 private:
  void crowd_hands() {
    const State& state = table_.state();
    for (int fouls = 0; fouls < 2 && state.to_discard() == 0 && !state.over(); ++fouls) {
      if (bots::outlook_of(state, state.to_act()).can_draw) table_.play({Move::Kind::Draw});
      const bots::Outlook outlook = bots::outlook_of(state, state.to_act());
      const auto foul = bots::foul_of_count(size_of(outlook.hand), outlook);
      if (!foul || outlook.cost_of(*foul).ousts) return;
      table_.play(*foul);
    }
  }

  void take_turn() {
    const State& state = table_.state();
    const Seat seat = state.to_act();
    const bots::Outlook outlook = bots::outlook_of(state, seat);
    const bool learns = seat != stranger_;
    bots::Evaluator evaluator(learns || elder_ == nullptr ? course_.network : *elder_, state.rules,
                              table_.events(), 64);
    if (outlook.to_discard == 0) {
      if (const auto finish = evaluator.plays(table_.mind(), outlook.reversed).finish(outlook))
        return table_.play(*finish);
    }
    const bool plans = course_.simulations == 0 || (!learns && elder_ == nullptr);
    Move move = plans ? bots::Planner(table_.mind(), bots::kPlannerStyle, outlook).choose().move
                      : evaluator.sample(table_.mind(), outlook, random_);
    if (learns && random_.below(std::max(kUsualTurns, state.turns)) < kUsualTurns) {
      std::vector<bots::Option> options =
          shortlist(evaluator.options(table_.mind(), outlook, false), random_);
      steps_.push_back({seat, std::nullopt, lessons_.size()});
      if (plans) {
        imitate(evaluator, outlook, move, options);
      } else {
        steps_.back().value = search(evaluator, outlook, options);
        steps_.back().explored = random_.below(std::max(kExploreEvery, state.turns)) == 0;
        if (steps_.back().explored) move = options[random_.below(static_cast<int>(options.size()))].move;
      }
    }
    table_.play(move);
  }

  Lesson& add_lesson(bots::Evaluator& evaluator, const bots::Outlook& outlook,
                     const std::vector<bots::Option>& options) {
    Lesson& lesson = lessons_.emplace_back();
    bots::Sight sight(evaluator.surveyor(), table_.mind(), outlook);
    lesson.seen.set(sight.inputs());
    lesson.hidden.set(bots::hidden_inputs(evaluator.surveyor(), table_.state(), table_.cast()));
    for (std::size_t i = 0; i < options.size(); ++i) lesson.moves[i].set(sight.inputs_of(options[i].move));
    return lesson;
  }

  void imitate(bots::Evaluator& evaluator, const bots::Outlook& outlook, const Move& move,
               std::vector<bots::Option> others) {
    std::erase_if(others, [&](const bots::Option& other) { return other.move.same_cards(move); });
    others.insert(others.begin(), {move});
    if (others.size() > Lesson::kMostMoves) others.pop_back();
    add_lesson(evaluator, outlook, others).after[0] = kImitationMargin;
  }

  /// The mean of the moves' values, by how often the seat would make each.
  float search(bots::Evaluator& evaluator, const bots::Outlook& outlook,
               const std::vector<bots::Option>& options) {
    const State& state = table_.state();
    const Seat seat = state.to_act();
    bots::Tree tree(evaluator, seat, *table_.cast()[state.playing_from(seat + 1)]);
    std::vector<bots::Edge> edges;
    edges.reserve(options.size());
    for (const bots::Option& option : options) edges.push_back({option.move, option.prior});
    for (int i = course_.simulations * (bots::hands_open(state) ? kOpenDepth : 1); i > 0; --i) {
      const bots::Deal deal{table_.redealt(random_), table_.cast()};
      const std::uint64_t seed = random_.next();
      for (bots::Edge& edge : edges) {
        Random luck(seed);
        tree.simulate(edge, deal, 0, luck);
      }
    }
    Lesson& lesson = add_lesson(evaluator, outlook, options);
    float total = 0;
    float shares = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      lesson.after[i] = edges[i].gain();
      total += bots::sharpened(edges[i].prior) * edges[i].gain();
      shares += bots::sharpened(edges[i].prior);
    }
    return total / shares;
  }

  /// Gives a value to each lesson since the last player went out, from the last back to the first.
  void settle(std::optional<Seat> winner) {
    std::array<float, kMaxPlayers> returns{};
    if (winner) returns[*winner] = 1;
    unsigned contenders = winner ? 1U << *winner : 0;
    for (const Step& step : steps_) contenders |= 1U << step.seat;
    if (stranger_) contenders |= 1U << *stranger_;
    for (; !steps_.empty(); steps_.pop_back()) {
      const Step& step = steps_.back();
      const float before = returns[step.seat];
      const float after =
          before + (step.explored ? 1 : 1 - kHindsight) * (step.value.value_or(before) - before);
      const auto rivals = static_cast<float>(std::max(1, std::popcount(contenders) - 1));
      // What one seat gains the others lose in proportion, and what it loses they share.
      for (float& other : returns)
        other = after > before ? other * (1 - after) / (1 - before) : other + (before - after) / rivals;
      lessons_[step.lesson].value = returns[step.seat] = after;
    }
  }

  const Course& course_;
  Random& random_;
  std::vector<Lesson>& lessons_;
  Setting setting_;
  Table table_;
  /// A seat that teaches nothing: it is `elder_`, or else `planner`.
  std::optional<Seat> stranger_;
  const bots::Network* elder_ = nullptr;
  std::vector<Step> steps_;
};

}  // namespace

Harvest self_play(const Course& course) {
  Random random(course.seed);
  const MindPool pool(random);
  Harvest harvest;
  for (; harvest.lessons.size() < course.lessons; ++harvest.games)
    Playthrough(course, pool, random, harvest.lessons).run();
  return harvest;
}

}  // namespace sosu::train
