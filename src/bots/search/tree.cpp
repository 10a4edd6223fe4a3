#include "bots/search/tree.hpp"

#include <cmath>

#include "bots/search/situation.hpp"

namespace sosu::bots {
namespace {

/// Past these the tree stops growing, at about 120 MB.
constexpr std::size_t kMostLinks = 500'000;
constexpr std::size_t kMostEdges = 700'000;
constexpr int kDeepest = 60;
/// A node keeps this many of its moves.
constexpr std::size_t kHiddenWidth = 10;
constexpr std::size_t kOpenWidth = 24;
constexpr float kExploration = 0.45F;
/// What a move that has not been tried is taken to lose, once all the others have been.
constexpr float kUntriedLoss = 0.1F;
/// The network's own value of a node counts as this many visits.
constexpr double kOpinion = 0.4;
/// Each move makes a result a little less sure, so that a winner gets on with it.
constexpr float kPatience = 0.998F;
constexpr std::uint64_t kProofWorkAVisit = 6;
constexpr std::uint64_t kMostProofWork = 100'000;

/// The mean gain, mostly of the edges that have drawn the most visits.
float settled_gain(const std::vector<Edge>& edges) {
  double gained = 0;
  double weights = 0;
  int most = 1;
  for (const Edge& edge : edges) {
    if (edge.visits == 0) break;
    gained += edge.gained * edge.visits;
    weights += static_cast<double>(edge.visits) * edge.visits;
    most = std::max(most, edge.visits);
  }
  return static_cast<float>(gained / (weights + kOpinion * most));
}

/// PUCT. `sign` is -1 for the rival.
Edge& select(std::vector<Edge>& edges, int visits, float sign) {
  const float curiosity = kExploration * std::sqrt(static_cast<float>(visits));
  Edge* best = edges.data();
  float best_score = -2;
  float tried = 0;
  for (Edge& edge : edges) {
    const float gain =
        edge.visits > 0 ? sign * edge.gain() : sign * settled_gain(edges) - kUntriedLoss * std::sqrt(tried);
    const float score = gain + curiosity * edge.prior / static_cast<float>(1 + edge.visits);
    if (score > best_score) {
      best = &edge;
      best_score = score;
    }
    if (edge.visits == 0) break;
    tried += edge.prior;
  }
  return *best;
}

std::uint64_t hash_of(const void* place) {
  return mix(reinterpret_cast<std::uintptr_t>(place));
}

}  // namespace

void Tree::simulate(Edge& edge, Deal deal, float base, Random& luck, int reach) {
  cast_ = deal.cast;
  reach_ = reach;
  luck_ = &luck;
  edge.gained += follow(edge, deal.state, edge.move, 1) - base;
  ++edge.visits;
}

double Tree::follow(const Edge& from, State& state, const Move& move, float weight) {
  if (!move.is_guess()) {
    apply(state, move, true, *luck_);
    return proceed(from, state, weight);
  }
  // A guess is settled by its chance. Where that is cheap or matters most, both outcomes are followed.
  const bool both = move.cards == state.players[state.to_act()].hand || (&move == &from.move && depth_ == 0);
  if (!both) {
    apply(state, move, fraction(*luck_) < move.chance, *luck_);
    return proceed(from, state, weight);
  }
  State lucky = state;
  apply(lucky, move, true, *luck_);
  const double change = proceed(from, lucky, weight * move.chance);
  apply(state, move, false, *luck_);
  return change + proceed(from, state, weight * (1 - move.chance));
}

double Tree::proceed(const Edge& from, State& state, float weight) {
  if (const auto first = comes_first(state, seat_)) return *first ? weight : 0;
  const Seat mover = state.to_act();
  const bool open = hands_open(state);
  if (mover != seat_ && !open)
    return follow(from, state, evaluator_.sample(*cast_[mover], outlook_of(state, mover), *luck_), weight);

  // Addresses only tell things apart here, so the result does not depend on them.
  const std::uint64_t key = key_of(state) + hash_of(cast_[mover]);
  const std::uint64_t way = mix(key + hash_of(&from));
  if (links_.size() >= kMostLinks && links_.count(way) == 0)
    return weight * ours(state, evaluator_.value(state, cast_));
  Link& link = links_[way];
  if (link.node == nullptr) link.node = &nodes_[open ? key : way];
  visit(*link.node, state, open);
  link.weight += weight;
  const double before = link.counted;
  link.counted = link.weight * (0.5F + kPatience * (link.node->value - 0.5F));
  return link.counted - before;
}

void Tree::visit(Node& node, State& state, bool open) {
  if (node.proved || node.on_path) return;
  const Seat mover = state.to_act();
  const auto win = [&] {
    node.proved = true;
    node.value = ours(state, 1);
  };
  const int visits = ++node.visits;
  if (!node.branches) {
    const Outlook outlook = outlook_of(state, mover);
    const Mind& mind = *cast_[mover];
    if (visits == 1 && outlook.to_discard == 0 && evaluator_.plays(mind, outlook.reversed).finish(outlook))
      return win();
    if ((visits == 1 && reach_ == 0) || edges_ >= kMostEdges || depth_ >= kDeepest) {
      node.bases += ours(state, evaluator_.value(evaluator_.look(mind, outlook), state, cast_));
      node.value = static_cast<float>(node.bases / visits);
      return;
    }
    expand(node, outlook, mind, open);
  }
  // At 8 visits, 64, 512 and so on.
  const bool milestone = (visits & (visits - 1)) == 0 && __builtin_ctz(visits) % 3 == 0;
  if (open && milestone && all_open(state) && proves_win(state, kProofWorkAVisit * visits)) return win();

  const float base = ours(state, evaluator_.value(node.branches->trunk, state, cast_));
  node.bases += base;
  Edge& edge = select(node.branches->edges, visits - 1, mover == seat_ ? 1 : -1);
  const int reach = reach_;
  if (visits == 1) --reach_;
  node.on_path = true;
  ++depth_;
  edge.gained += follow(edge, state, edge.move, 1) - base;
  --depth_;
  reach_ = reach;
  node.on_path = false;
  ++edge.visits;
  node.value =
      std::clamp(static_cast<float>(node.bases / visits) + settled_gain(node.branches->edges), 0.0F, 1.0F);
}

void Tree::expand(Node& node, const Outlook& outlook, const Mind& mind, bool open) {
  node.branches = std::make_unique<Branches>();
  const std::vector<Option>& options = evaluator_.options(mind, outlook, true, &node.branches->trunk);
  const std::size_t width = std::min(options.size(), open ? kOpenWidth : kHiddenWidth);
  std::vector<Edge>& edges = node.branches->edges;
  edges.reserve(width);
  for (const Option& option : options) {
    if (edges.size() == width && option.prior <= edges.back().prior) continue;
    if (edges.size() == width) edges.pop_back();
    const auto likelier = [](float prior, const Edge& edge) { return prior > edge.prior; };
    edges.insert(std::upper_bound(edges.begin(), edges.end(), option.prior, likelier),
                 {option.move, option.prior});
  }
  edges_ += width;
}

bool Tree::proves_win(const State& state, std::uint64_t work) {
  const Seat mover = state.to_act();
  const Mind& defends = mover == seat_ ? widest_ : *cast_[seat_];
  const auto prover = provers_.try_emplace(mover == seat_ ? nullptr : cast_[mover], evaluator_.surveyor(),
                                           mover, *cast_[mover], defends, Prover::Guesses::Stand);
  return !prover.first->second.winning_moves(state, std::min(work, kMostProofWork)).empty();
}

}  // namespace sosu::bots
