#include "bots/search/search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "bots/model/ruts.hpp"
#include "bots/search/beliefs.hpp"
#include "bots/search/situation.hpp"
#include "support/elementary.hpp"

namespace sosu::bots {
namespace {

/// With values wanted, this many moves are tried to the end.
constexpr std::size_t kReported = 3;
constexpr std::size_t kWidest = 24;
/// A simulation that takes more effort than this counts as more than one.
constexpr std::uint64_t kEffortASimulation = 500;
/// For each simulation: the effort spent on the rivals' past, and the positions in a proof.
constexpr std::uint64_t kEffortToWeigh = 100;
constexpr std::uint64_t kStepsToProve = 16;
constexpr std::uint64_t kLeastProofSteps = 200;
constexpr std::uint64_t kMostProofSteps = 300'000;
/// Against the policy's logarithm, a gain counts this much times the root of the deals that it rests on.
constexpr float kTrustInSearch = 10;
/// A move is dropped when it trails the leader by the first, and the second over the root of its deals.
constexpr float kClearLead = 0.01F;
constexpr float kLeadByLuck = 0.7F;
constexpr int kDealsARound = 16;

/// More deals average out luck, but not what the network misjudges. Playing on does that, at the price
/// of more luck, so each doubling of the deals buys another step.
int reach_at(std::uint64_t deals) {
  constexpr std::uint64_t kShallowDeals = 16;
  return std::bit_width(deals / kShallowDeals);
}

struct Runner {
  Edge edge;
  /// The policy's opinion.
  float favour = 0;
  /// Never dropped.
  bool kept = false;
  /// Wins whatever number the rival lays.
  bool proved = false;

  float gain() const { return edge.visits > 0 ? edge.gain() : 0; }
};

class Root {
 public:
  Root(const Thinker& thinker, const Inquiry& inquiry, Evaluator& evaluator)
      : thinker_(thinker),
        inquiry_(inquiry),
        evaluator_(evaluator),
        beliefs_(evaluator_, thinker.mind, thinker.rivals, inquiry.view, inquiry.history, inquiry.seed),
        tree_(evaluator_, inquiry.view.seat, thinker.rivals.mind(Rivals::Greater)) {}

  Thought run() && {
    enter_moves();
    if ((running_.size() > 1 && inquiry_.work > 0) || inquiry_.wants_values) {
      beliefs_.weigh(kEffortToWeigh * inquiry_.work, [&] { return stopped(); });
      halve();
    }
    return {estimates(), simulations_};
  }

 private:
  bool stopped() {
    stopped_ = stopped_ || (inquiry_.stop && inquiry_.stop());
    return stopped_;
  }
  std::uint64_t spent() const { return std::max(simulations_, evaluator_.effort() / kEffortASimulation); }

  void enter_moves() {
    Random random(inquiry_.seed + 1);
    const Deal deal = beliefs_.deal(0, random);
    const State& state = deal.state;
    const Ruts ruts(inquiry_.view, inquiry_.history);
    for (const Option& option :
         evaluator_.options(thinker_.mind, outlook_of(state, inquiry_.view.seat), false, &trunk_)) {
      if (!ruts.repeats(option.move))
        runners_.push_back({{option.move, option.prior}, natural_log(option.prior)});
    }
    glance_ = evaluator_.value(trunk_, state, deal.cast);
    const auto more_favoured = [](const Runner& a, const Runner& b) { return a.favour > b.favour; };
    std::stable_sort(runners_.begin(), runners_.end(), more_favoured);
    const auto width = std::clamp<std::size_t>(
        static_cast<std::size_t>(std::sqrt(static_cast<float>(inquiry_.work)) * 0.6F), 2, kWidest);
    const std::vector<Move> ways_out = first_steps_out(state);
    if (runners_.size() > width) runners_.resize(width);
    if (!ways_out.empty()) {
      enter_winners(ways_out, true);
    } else if (runners_.size() > 1 && inquiry_.work > 0 && all_open(state)) {
      enter_proofs(state, ruts);
    }
    if (inquiry_.also) {
      Runner& also = runner_for(*inquiry_.also);
      const Row* row = also.edge.move.strength == inquiry_.also->strength ? also.edge.move.row : nullptr;
      also.edge.move = *inquiry_.also;
      also.edge.move.row = row;
      also.kept = true;
    }
    for (Runner& runner : runners_) running_.push_back(&runner);
  }

  Runner& runner_for(const Move& move) {
    for (Runner& runner : runners_) {
      const Move& own = runner.edge.move;
      if (own.same_cards(move) && (own.is_guess() || own.strength == move.strength)) return runner;
    }
    return runners_.emplace_back(Runner{{move}, runners_.empty() ? 0 : runners_.back().favour});
  }

  /// A 57 or a joker that leaves a ready hand wins, whatever the rivals hold.
  std::vector<Move> first_steps_out(const State& state) {
    const Plays& plays = evaluator_.plays(thinker_.mind, state.reversed);
    const Pack hand = state.players[inquiry_.view.seat].hand;
    std::vector<Move> steps;
    for (const Runner& runner : runners_) {
      const Move& move = runner.edge.move;
      if (move.keeps_lead() && plays.surely_ready(hand - move.cards)) steps.push_back(move);
    }
    if (steps.size() > 1 && !inquiry_.wants_values) steps.resize(1);
    return steps;
  }

  void enter_proofs(const State& state, const Ruts& ruts) {
    constexpr std::size_t kMostProved = 6;
    const std::uint64_t steps = std::clamp(kStepsToProve * inquiry_.work, kLeastProofSteps, kMostProofSteps);
    const auto winning = [&](const Mind& defends, Prover::Guesses guesses, std::uint64_t work) {
      Prover prover(evaluator_.surveyor(), inquiry_.view.seat, thinker_.mind, defends, guesses);
      std::vector<Move> moves = prover.winning_moves(state, work);
      std::erase_if(moves, [&](const Move& move) { return ruts.repeats(move); });
      if (moves.size() > kMostProved) moves.resize(kMostProved);
      return moves;
    };
    std::vector<Move> moves =
        winning(thinker_.rivals.mind(Rivals::Greater), Prover::Guesses::Stand, steps / 8);
    // Of those that no guess can stop, any will do. Of the others, the search finds the safest.
    const bool sure = !moves.empty();
    if (sure) moves.resize(1);
    if (!sure) moves = winning(thinker_.mind, Prover::Guesses::Fail, steps);
    enter_winners(moves, sure);
  }

  void enter_winners(const std::vector<Move>& moves, bool sure) {
    const float favourite = runners_.front().favour;
    if (!moves.empty() && !inquiry_.wants_values) runners_.clear();
    for (const Move& move : moves) {
      Runner& runner = runner_for(move);
      runner.favour = favourite;
      runner.kept = runner.proved = sure;
    }
  }

  /// Sequential halving: each halving of the field gets the same share of the work that is left.
  void halve() {
    const std::size_t finalists = inquiry_.wants_values ? kReported : 2;
    for (std::size_t room = running_.size(); !stopped_; room = std::max(finalists, (room + 1) / 2)) {
      drop_beyond(room);
      std::uint64_t stages = 1;
      for (std::size_t left = running_.size(); left > finalists; left = (left + 1) / 2) ++stages;
      room = running_.size();
      const std::uint64_t until = spent() + (inquiry_.work - std::min(inquiry_.work, spent())) / stages;
      do {
        try_next_deal();
        if (deals_ % kDealsARound == 0) drop_stragglers();
        if (!inquiry_.wants_values && settled()) return;
      } while (spent() < until && !stopped_);
      if (stages == 1 || spent() >= inquiry_.work) return;
    }
  }

  void try_next_deal() {
    if (stopped()) return;
    Random dealing(beliefs_.luck_of(deals_));
    const Deal deal = beliefs_.deal(deals_++, dealing);
    const float base = evaluator_.value(trunk_, deal.state, deal.cast);
    bases_ += base;
    const std::uint64_t seed = dealing.next();
    for (Runner* runner : running_) {
      Random luck(seed);
      tree_.simulate(runner->edge, deal, base, luck, reach_at(deals_));
      ++simulations_;
    }
  }

  void rank() {
    const float trust = kTrustInSearch * std::sqrt(static_cast<float>(deals_));
    std::stable_sort(running_.begin(), running_.end(), [&](const Runner* a, const Runner* b) {
      if (a->proved != b->proved) return a->proved;
      return a->favour + trust * a->gain() > b->favour + trust * b->gain();
    });
  }

  void drop_beyond(std::size_t room) {
    rank();
    std::size_t place = 0;
    std::erase_if(running_, [&](const Runner* runner) { return place++ >= room && !runner->kept; });
  }

  void drop_stragglers() {
    rank();
    const float bar =
        running_.front()->gain() - kClearLead - kLeadByLuck / std::sqrt(static_cast<float>(deals_));
    const std::size_t safe = inquiry_.wants_values ? kReported : 1;
    std::size_t place = 0;
    std::erase_if(running_, [&](const Runner* runner) {
      return place++ >= safe && !runner->kept && runner->gain() < bar;
    });
  }

  float value_of(const Runner& runner) const {
    if (runner.proved) return 1;
    if (runner.edge.visits == 0) return deals_ == 0 ? glance_ : 0;
    return std::clamp(static_cast<float>(bases_ / static_cast<double>(deals_)) + runner.edge.gain(), 0.0F,
                      1.0F);
  }

  bool settled() const {
    return running_.size() == 1 || (deals_ >= 8 * kDealsARound && value_of(*running_.front()) > 0.992F);
  }

  std::vector<Estimate> estimates() {
    rank();
    const Runner& chosen = *running_.front();
    std::vector<Estimate> all = {{chosen.edge.move, value_of(chosen), chosen.edge.visits}};
    for (const Runner& runner : runners_) {
      if (&runner == &chosen) continue;
      const bool finalist = runner.edge.visits == chosen.edge.visits;
      // One that was dropped early rests on fewer deals, and has not earned a place above the choice.
      const float most = finalist || !inquiry_.wants_values ? 1 : all.front().value;
      all.push_back({runner.edge.move, std::min(most, value_of(runner)), runner.edge.visits});
    }
    std::stable_sort(all.begin() + (inquiry_.wants_values ? 0 : 1), all.end(),
                     [](const Estimate& a, const Estimate& b) { return a.value > b.value; });
    return all;
  }

  const Thinker& thinker_;
  const Inquiry& inquiry_;
  Evaluator& evaluator_;
  Beliefs beliefs_;
  Tree tree_;
  Network::Trunk trunk_{};
  /// The network's value on one deal, for a search that is stopped before it has tried any.
  float glance_ = 0;
  std::vector<Runner> runners_;
  std::vector<Runner*> running_;
  std::uint64_t deals_ = 0;
  double bases_ = 0;
  std::uint64_t simulations_ = 0;
  bool stopped_ = false;
};

}  // namespace

Thought search(const Thinker& thinker, const Inquiry& inquiry) {
  const auto evaluator =
      std::make_shared<Evaluator>(thinker.network, inquiry.view.rules, inquiry.history, inquiry.work);
  Thought thought = Root(thinker, inquiry, *evaluator).run();
  thought.evaluator = evaluator;
  return thought;
}

}  // namespace sosu::bots
