// A tree over one seat's information sets, grown by simulations that each play on one deal.
//
// A rival moves by the policy, from its own view, and has no node: searching its moves would let it learn our
// hand. Once two players know each other's hands, both have nodes, and transpositions share them.
#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "bots/network/evaluator.hpp"
#include "bots/search/prover.hpp"

namespace sosu::bots {

/// One way that the unseen cards and the rivals' lists could be.
struct Deal {
  State state;
  Cast cast;
};

/// Values are the searching seat's chance of being the next to go out.
struct Edge {
  Move move;
  float prior = 0;
  int visits = 0;
  /// What each visit came to, less the network's value before the move on the same deal. That takes the luck
  /// of the deal out of a comparison between moves that met different ones.
  double gained = 0;

  float gain() const { return static_cast<float>(gained / visits); }
};

class Tree {
 public:
  /// `widest` knows all that any rival is imagined to.
  Tree(Evaluator& evaluator, Seat seat, const Mind& widest)
      : evaluator_(evaluator), seat_(seat), widest_(widest) {}

  /// One simulation through an edge of the root, whose value on this deal is `base`. It goes on through
  /// `reach` new nodes, and stops at the next. The edge must not move in memory afterwards.
  void simulate(Edge& edge, Deal deal, float base, Random& luck, int reach = 0);

 private:
  struct Branches {
    Network::Trunk trunk;
    /// Likeliest first.
    std::vector<Edge> edges;
  };
  struct Node {
    /// Made when a simulation first goes on from here.
    std::unique_ptr<Branches> branches;
    int visits = 0;
    double bases = 0;
    float value = 0;
    bool proved = false;
    bool on_path = false;
  };
  /// From an edge to one of the nodes that it has led to.
  struct Link {
    Node* node = nullptr;
    double weight = 0;
    /// Its part of the edge's total, as of the last visit.
    double counted = 0;
  };

  // These return the change in the total of `from`. Each visit to a node revises all the earlier ones that
  // came the same way, so an edge reflects the best that is now known below it.
  double follow(const Edge& from, State& state, const Move& move, float weight);
  double proceed(const Edge& from, State& state, float weight);

  void visit(Node& node, State& state, bool open);
  void expand(Node& node, const Outlook& outlook, const Mind& mind, bool open);
  bool proves_win(const State& state, std::uint64_t work);
  float ours(const State& state, float movers) const { return state.to_act() == seat_ ? movers : 1 - movers; }

  Evaluator& evaluator_;
  Seat seat_;
  const Mind& widest_;
  std::unordered_map<std::uint64_t, Link> links_;
  std::unordered_map<std::uint64_t, Node> nodes_;
  std::unordered_map<const Mind*, Prover> provers_;
  std::size_t edges_ = 0;
  /// Of the simulation under way.
  Cast cast_{};
  Random* luck_ = nullptr;
  int depth_ = 0;
  int reach_ = 0;
};

}  // namespace sosu::bots
