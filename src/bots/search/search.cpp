#include "bots/search/search.hpp"

#include <algorithm>

#include "bots/policy/actions.hpp"

#include "bots/search/dealer.hpp"

namespace sosu::bots {
namespace {

constexpr int kDealsARound = 8;
/// With values wanted, this many candidates are played out to the end.
constexpr int kReported = 3;
/// The planner's best moves are entered, one for so many playouts and within these limits; and every gamble.
constexpr std::uint64_t kWorkAMove = 100;
constexpr std::uint64_t kNarrowest = 6;
constexpr std::uint64_t kWidest = 24;
/// The planner's opinion of a move counts as this many deals. It has none of a draw, which starts from this
/// at most.
constexpr float kPriorDeals = 8;
constexpr float kDrawPrior = 0.75F;
/// Playouts follow a draw with the planner's move, and the real search will do a little better.
constexpr float kDrawCredit = 0.1F;
/// With no move worth this much, drawing first has nothing to spoil.
constexpr float kWorthKeeping = 0.4F;
/// A move is dropped when, by this many standard errors squared, it is not better than the leader by the
/// margin.
constexpr float kSignificance = 6;
constexpr float kMargin = 0.01F;
/// The oracle would rather give no chance to answer than count on a trump.
constexpr float kOracleHaste = 0.25F;

constexpr Trust kTrustBetweenTwo{3, 0.2F, 0.4F};
constexpr Trust kTrustAmongMore{12, 0.2F, 0.4F};

struct Runner {
  Estimate estimate;
  float prior;
  /// The result of each deal.
  std::vector<float> results;
  float total = 0;
  bool running = true;
  /// Never dropped.
  bool kept = false;
  float handicap = 0;

  float mean() const {
    return (total + kPriorDeals * prior) / (static_cast<float>(results.size()) + kPriorDeals);
  }
  float standing() const {
    const float credit = estimate.move.kind == Move::Kind::Draw ? kDrawCredit * mean() * (1 - mean()) : 0;
    return mean() + credit - handicap;
  }
};

class Race {
 public:
  Race(const Mind& mind, const Rivals& rivals, const Inquiry& inquiry)
      : mind_(mind),
        inquiry_(inquiry),
        outlook_(outlook_of(inquiry.view, inquiry.history)),
        dealer_(mind, rivals, inquiry.view, inquiry.history, inquiry.seed) {
    enter_candidates();
  }

  std::vector<Estimate> run() && {
    const int entered = static_cast<int>(runners_.size());
    while (spent_ < inquiry_.work && (inquiry_.wants_values || !settled()) && run_round())
      drop_stragglers(entered);
    return ranking();
  }

 private:
  void enter(Move move, float prior) {
    auto action = action_for(move, mind_, inquiry_.view, inquiry_.history);
    if (!action) return;
    if (move.kind == Move::Kind::Number && move.row == nullptr)
      move = move_for(*action, mind_, inquiry_.view);
    runners_.push_back({{move, std::move(*action)}, std::clamp(prior, 0.0F, 1.0F)});
  }

  void enter_candidates() {
    Planner planner(mind_, kLearnedStyle, outlook_);
    const std::vector<Choice> choices = planner.choices();
    const Choice& first = choices.front();
    const bool goes_out = first.move.cards == outlook_.hand && first.move.chance == 1;
    if (outlook_.can_draw && !goes_out) enter({Move::Kind::Draw}, std::min(first.value, kDrawPrior));

    const bool only_draws =
        outlook_.can_draw && first.value < kWorthKeeping && first.move.kind != Move::Kind::Pass;
    if (goes_out && !inquiry_.wants_values) {
      enter(first.move, 1);
    } else if (inquiry_.wants_values || !only_draws) {
      enter_choices(choices);
    }
    if (runners_.empty()) enter(Move{}, 0);
    if (inquiry_.also) enter_also(planner, first.value);
    if (!mind_.faculties().knows_every_prime || inquiry_.wants_values) return;
    for (Runner& runner : runners_) {
      if (runner.estimate.move.lays_cards())
        runner.handicap = kOracleHaste * planner.risk_of(runner.estimate.move);
    }
  }

  void enter_choices(const std::vector<Choice>& choices) {
    const std::uint64_t width = std::clamp(inquiry_.work / kWorkAMove, kNarrowest, kWidest);
    for (std::size_t i = 0; i < choices.size(); ++i) {
      const Move& move = choices[i].move;
      // Playouts are too short to object to a move that only goes round in a circle.
      const bool idles = move.kind == Move::Kind::Pass
                             ? outlook_.leading() && (outlook_.can_draw || outlook_.stock.empty())
                             : move.lays_cards() && choices[i].value == 0;
      if (!idles && (i < width || move.row == nullptr)) enter(move, choices[i].value);
    }
    for (auto choice = choices.begin(); runners_.empty() && choice != choices.end(); ++choice)
      enter(choice->move, choice->value);
  }

  void enter_also(Planner& planner, float best_prior) {
    const Action& also = *inquiry_.also;
    auto runner = std::find_if(runners_.begin(), runners_.end(),
                               [&](const Runner& r) { return r.estimate.action == also; });
    if (runner == runners_.end()) {
      const Move move = move_for(also, mind_, inquiry_.view);
      const float prior = move.kind == Move::Kind::Draw ? best_prior : planner.value_of(move);
      runner = runners_.insert(runners_.end(), {{move, also}, std::clamp(prior, 0.0F, 1.0F)});
    }
    runner->kept = true;
    if (inquiry_.also_was_known && runner->estimate.move.chance > 0) runner->estimate.move.chance = 1;
  }

  /// False if the host said stop.
  bool run_round() {
    for (int i = 0; i < kDealsARound; ++i) {
      if (inquiry_.stop && inquiry_.stop()) return false;
      const Deal deal = dealer_.next();
      for (Runner& runner : runners_) {
        if (!runner.running) continue;
        runner.results.push_back(try_move(runner.estimate.move, deal));
        runner.total += runner.results.back();
      }
    }
    return true;
  }

  /// A guess is played out both ways.
  float try_move(const Move& move, const Deal& deal) {
    const auto outcome = [&](bool stands) {
      State state = deal.state;
      Random random(deal.luck);
      apply(state, move, stands, mind_.book(), random);
      ++spent_;
      return play_out(state, deal.cast, random.next(), trust_)[inquiry_.view.seat];
    };
    return (move.chance > 0 ? move.chance * outcome(true) : 0) +
           (move.chance < 1 ? (1 - move.chance) * outcome(false) : 0);
  }

  std::vector<Runner*> running_best_first() {
    std::vector<Runner*> running;
    for (Runner& runner : runners_) {
      if (runner.running) running.push_back(&runner);
    }
    std::stable_sort(running.begin(), running.end(),
                     [](const Runner* a, const Runner* b) { return a->standing() > b->standing(); });
    return running;
  }

  bool settled() {
    const std::vector<Runner*> running = running_best_first();
    const auto deals = static_cast<float>(running.front()->results.size());
    return running.size() == 1 || (deals >= 64 && running.front()->total > deals - 0.1F);
  }

  /// Whether `runner` trails by more than luck explains, or plays out just as the leader does.
  static bool beaten(const Runner& runner, const Runner& leader) {
    const auto deals = static_cast<float>(runner.results.size());
    const float gap = leader.standing() - runner.standing();
    // It starts above 0 so that a few equal results prove nothing.
    float spread = 0.5F;
    for (std::size_t i = 0; i < runner.results.size(); ++i) {
      const float difference = leader.results[i] - runner.results[i] - gap;
      spread += difference * difference;
    }
    const float margin = (gap + kMargin) * deals;
    return margin * margin > kSignificance * spread;
  }

  void drop_stragglers(int entered) {
    const std::vector<Runner*> running = running_best_first();
    // Successive halving, so that each halving of the field gets the same share of the work.
    std::uint64_t halvings = 0;
    while (entered >> halvings > 2) ++halvings;
    const int room = std::max(2, entered >> std::min(halvings, spent_ * (halvings + 1) / inquiry_.work));
    for (int place = inquiry_.wants_values ? kReported : 1; place < static_cast<int>(running.size());
         ++place) {
      Runner& runner = *running[place];
      if (!runner.kept && (place >= room || beaten(runner, *running.front()))) runner.running = false;
    }
  }

  std::vector<Estimate> ranking() {
    const Runner& leader = *running_best_first().front();
    std::vector<Estimate> estimates = {leader.estimate};
    const float best = inquiry_.wants_values && !leader.results.empty()
                           ? leader.total / static_cast<float>(leader.results.size())
                           : leader.mean();
    estimates[0].value = best;
    estimates[0].deals = static_cast<int>(leader.results.size());
    for (const Runner& runner : runners_) {
      if (&runner == &leader) continue;
      // One that stopped early is compared with the leader on the deals that they shared.
      float gap = 0;
      for (std::size_t i = 0; i < runner.results.size(); ++i) gap += leader.results[i] - runner.results[i];
      gap = runner.results.empty() ? best - runner.prior : gap / static_cast<float>(runner.results.size());
      estimates.push_back({runner.estimate.move, runner.estimate.action, std::clamp(best - gap, 0.0F, best),
                           static_cast<int>(runner.results.size())});
    }
    std::stable_sort(estimates.begin(), estimates.end(),
                     [](const Estimate& a, const Estimate& b) { return a.value > b.value; });
    return estimates;
  }

  const Mind& mind_;
  const Inquiry& inquiry_;
  Outlook outlook_;
  Trust trust_ = outlook_.rival_count == 1 ? kTrustBetweenTwo : kTrustAmongMore;
  Dealer dealer_;
  std::vector<Runner> runners_;
  std::uint64_t spent_ = 0;
};

}  // namespace

std::vector<Estimate> search(const Mind& mind, const Rivals& rivals, const Inquiry& inquiry) {
  return Race(mind, rivals, inquiry).run();
}

}  // namespace sosu::bots
