#include "bots/search/unfolder.hpp"

#include <algorithm>
#include <map>

#include "bots/policy/actions.hpp"
#include "bots/search/situation.hpp"

namespace sosu::bots {
namespace {

constexpr int kDealsForReplies = 200;
constexpr std::size_t kLinesCompared = 4;
constexpr std::size_t kDealsToCompare = 40;
/// What a line has to gain on those deals, to displace one that the policy likes better.
constexpr float kClearGain = 0.02F;
/// Summed over the answers met, as a share of their number.
constexpr float kLeastCounterFavour = 0.1F;

float share_of_deals(std::size_t deals) {
  return static_cast<float>(deals) / kDealsForReplies;
}

bool fits_field(const Play& play, const State& state) {
  if (state.to_discard() > 0 || !holds(state.players[state.to_act()].hand, pack_of(play.cards())))
    return false;
  return state.field_size == 0 ||
         (play.size() == state.field_size &&
          (play.lone_joker() || strength_of(play.number, state.reversed) > state.field_strength));
}

}  // namespace

Unfolder::Unfolder(const Thinker& thinker, const SeatView& view, std::span<const Event> history,
                   std::uint64_t seed)
    : mind_(thinker.mind),
      seat_(view.seat),
      evaluator_(thinker.network, view.rules, history, kDealsForReplies),
      beliefs_(evaluator_, thinker.mind, thinker.rivals, view, history, seed) {}

void Unfolder::unfold(Candidate& candidate) {
  Random any(0);
  const State start = beliefs_.deal(0, any).state;
  const Line line = likely_lines(extended({start}, *std::get_if<Play>(&candidate.action), 1)).front();
  candidate.plan = line.plays;
  candidate.plan_goes_out = is_out(line.state);

  std::vector<Play> opening;
  State state = start;
  for (const Play& play : line.plays) {
    if (!is_out(state) && state.to_act() == seat_) lay(state, opening.emplace_back(play));
  }
  if (!is_rivals_turn(state)) return;
  candidate.opening = static_cast<int>(opening.size());
  candidate.branches = branches_after(opening);

  auto main = std::find_if(candidate.branches.begin(), candidate.branches.end(),
                           [](const PlanBranch& branch) { return branch.goes_out; });
  if (main == candidate.branches.end()) return;
  candidate.plan = opening;
  candidate.plan.insert(candidate.plan.end(), main->plan.begin(), main->plan.end());
  candidate.plan_goes_out = true;
}

float Unfolder::try_plan(std::span<const Play> plan, std::uint64_t deals) {
  double wins = 0;
  for (std::uint64_t index = 0; index < deals; ++index) {
    Random luck(beliefs_.luck_of(index));
    const Deal deal = beliefs_.deal(index, luck);
    wins += play_out(plan, deal, luck);
  }
  return static_cast<float>(wins / static_cast<double>(deals));
}

float Unfolder::play_out(std::span<const Play> plan, Deal deal, Random& luck) {
  for (const Play& play : plan) {
    if (comes_first(deal.state, seat_) || !fits_field(play, deal.state)) break;
    // Whoever can go out does, whatever they had planned.
    if (evaluator_.plays(mind_, deal.state.reversed).finish(outlook_of(deal.state, seat_))) break;
    lay(deal.state, play);
    let_reply(deal, luck);
  }
  const auto first = comes_first(deal.state, seat_);
  return first ? static_cast<float>(*first) : evaluator_.value(deal.state, deal.cast);
}

bool Unfolder::is_rivals_turn(const State& state) const {
  return !comes_first(state, seat_).has_value() && state.to_act() != seat_;
}

void Unfolder::lay(State& state, const Play& play) const {
  Random any(0);
  state.lay(play.cards_in_order(), play.size(), strength_of(play.number, state.reversed),
            kind_of(play, state.rules), any);
}

PlanBranch::Reply Unfolder::let_reply(Deal& deal, Random& luck) {
  using Reply = PlanBranch::Reply;
  State& state = deal.state;
  Reply reply = Reply::Passed;
  while (is_rivals_turn(state)) {
    const Seat mover = state.to_act();
    const Move move = evaluator_.sample(*deal.cast[mover], outlook_of(state, mover), luck);
    const bool stands = fraction(luck) < move.chance;
    if (move.lays_cards() && stands) {
      reply = Reply::Answered;
    } else if (reply == Reply::Passed && (move.lays_cards() || move.kind == Move::Kind::Foul)) {
      reply = Reply::Fouled;
    }
    apply(state, move, stands, luck);
  }
  return comes_first(state, seat_).value_or(true) ? reply : Reply::Stopped;
}

/// Favourite first, with priors as shares of that of the best move other than a draw.
std::vector<Option> Unfolder::known_plays(const State& state, const Reach& reach) {
  if (comes_first(state, seat_)) return {};
  Outlook outlook = outlook_of(state, seat_);
  outlook.can_draw = false;
  std::vector<Option> options = evaluator_.options(mind_, outlook, true);
  std::stable_sort(options.begin(), options.end(),
                   [](const Option& a, const Option& b) { return a.prior > b.prior; });
  const float best = options.front().prior;
  for (Option& option : options) option.prior /= best;
  std::erase_if(options, [&](const Option& option) {
    return !option.move.lays_cards() || option.move.chance < 1 || option.prior < reach.least_favour;
  });
  if (options.size() > reach.plays_followed) options.resize(reach.plays_followed);
  return options;
}

/// The rivals draw and pass.
Unfolder::Line Unfolder::extended(Line line, const Play& play, float favour) const {
  State& state = line.state;
  lay(state, play);
  Random any(0);
  while (is_rivals_turn(state)) {
    if (state.can_draw() && !reaches_hand_limit(state.rules, state.players[state.turn].cards() + 1))
      state.draw(any);
    state.pass(any);
  }
  line.plays.push_back(play);
  line.favour *= favour;
  return line;
}

/// Where the policy would rather guess or foul, a short split that goes out is still worth stating.
std::vector<Unfolder::Line> Unfolder::likely_lines(const Line& start) {
  std::vector<Line> favoured = lines_within(start, kFavoured);
  if (is_out(favoured.front().state)) return favoured;
  std::vector<Line> any = lines_within(start, kShort);
  return std::move(is_out(any.front().state) ? any : favoured);
}

/// A beam search for the most favoured lines that go out, or else the one that gets furthest.
std::vector<Unfolder::Line> Unfolder::lines_within(const Line& start, const Reach& reach) {
  const auto keep_best = [](std::vector<Line>& lines, std::size_t most) {
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Line& a, const Line& b) { return a.favour > b.favour; });
    if (lines.size() > most) lines.resize(most);
  };
  Line furthest = start;
  std::vector<Line> whole;
  std::vector<Line> lines{start};
  for (int length = 0; length < reach.longest && !lines.empty(); ++length) {
    furthest = lines.front();
    std::vector<Line> longer;
    for (const Line& line : lines) {
      for (const Option& option : known_plays(line.state, reach)) {
        Line next = extended(line, spell_move(option.move), option.prior);
        (is_out(next.state) ? whole : longer).push_back(std::move(next));
      }
    }
    keep_best(whole, kLinesCompared);
    keep_best(longer, reach.lines_kept);
    if (whole.size() == kLinesCompared)
      std::erase_if(longer, [&](const Line& line) { return line.favour <= whole.back().favour; });
    lines = std::move(longer);
  }
  if (whole.empty()) whole.push_back(std::move(furthest));
  return whole;
}

/// By playing each out on the same deals, which are at the point where the lines begin.
Unfolder::Line Unfolder::best_of(std::vector<Line> lines, const std::vector<Deal>& deals) {
  const std::size_t count = lines.size() > 1 ? std::min(deals.size(), kDealsToCompare) : 0;
  Line* best = lines.data();
  float to_beat = 0;
  for (Line& line : lines) {
    float wins = 0;
    for (std::size_t i = 0; i < count; ++i) {
      Random luck(i);
      wins += play_out(line.plays, deals[i * deals.size() / count], luck);
    }
    if (&line != best && wins <= to_beat) continue;
    best = &line;
    to_beat = wins + kClearGain * static_cast<float>(count);
  }
  return std::move(*best);
}

std::vector<PlanBranch> Unfolder::branches_after(std::span<const Play> opening) {
  using Reply = PlanBranch::Reply;
  std::map<Reply, std::vector<Deal>> met;
  for (int index = 0; index < kDealsForReplies; ++index) {
    Random luck(beliefs_.luck_of(index));
    Deal deal = beliefs_.deal(index, luck);
    for (const Play& play : opening) lay(deal.state, play);
    const Reply reply = let_reply(deal, luck);
    met[reply].push_back(deal);
  }
  const PlanBranch answered = branch_on_answer(met[Reply::Answered]);
  const float stopped = share_of_deals(met[Reply::Answered].size()) - answered.chance +
                        share_of_deals(met[Reply::Stopped].size());
  std::vector<PlanBranch> branches{answered,
                                   branch_on_lead(Reply::Passed, std::move(met[Reply::Passed])),
                                   branch_on_lead(Reply::Fouled, std::move(met[Reply::Fouled])),
                                   {Reply::Stopped, stopped}};
  std::erase_if(branches, [](const PlanBranch& branch) { return branch.chance == 0; });
  std::stable_sort(branches.begin(), branches.end(),
                   [](const PlanBranch& a, const PlanBranch& b) { return a.chance > b.chance; });
  return branches;
}

/// Plans against the rivals' middling number of cards.
PlanBranch Unfolder::branch_on_lead(PlanBranch::Reply reply, std::vector<Deal> deals) {
  if (deals.empty()) return {reply};
  std::stable_sort(deals.begin(), deals.end(),
                   [](const Deal& a, const Deal& b) { return a.state.stock_size() < b.state.stock_size(); });
  Line line = best_of(likely_lines({deals[deals.size() / 2].state}), deals);
  return {reply, share_of_deals(deals.size()), std::move(line.plays), is_out(line.state)};
}

/// One counter for all the answers: the most favoured that leaves a way out, or else the most favoured.
PlanBranch Unfolder::branch_on_answer(const std::vector<Deal>& deals) {
  struct Counter {
    Move move;
    const State* first_met;
    float favour = 0;
  };
  std::vector<Counter> counters;
  for (const Deal& deal : deals) {
    const State& state = deal.state;
    if (state.field_size == 0) continue;
    for (const Option& option : known_plays(state, kFavoured)) {
      auto counter = std::find_if(counters.begin(), counters.end(),
                                  [&](const Counter& other) { return other.move == option.move; });
      if (counter == counters.end()) counter = counters.insert(counter, {option.move, &state});
      counter->favour += option.prior;
    }
  }
  std::stable_sort(counters.begin(), counters.end(),
                   [](const Counter& a, const Counter& b) { return a.favour > b.favour; });

  PlanBranch branch{PlanBranch::Reply::Answered};
  for (const Counter& counter : counters) {
    if (branch.goes_out || counter.favour < kLeastCounterFavour * static_cast<float>(deals.size())) break;
    const Play play = spell_move(counter.move);
    std::vector<Line> lines = likely_lines(extended({*counter.first_met}, play, 1));
    if (!branch.plan.empty() && !is_out(lines.front().state)) continue;
    std::vector<Deal> beaten = deals;
    std::erase_if(beaten, [&](const Deal& deal) { return !fits_field(play, deal.state); });
    Line line = best_of(std::move(lines), beaten);
    branch = {branch.reply, share_of_deals(beaten.size()), std::move(line.plays), is_out(line.state)};
  }
  return branch;
}

}  // namespace sosu::bots
