#include "tournament/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <algorithm>

namespace sosu::tournament {

std::vector<std::pair<int, int>> cheapest_pairs(int count, const std::vector<PossiblePair>& possible) {
  using Graph = lemon::SmartGraph;
  using Weights = Graph::EdgeMap<std::int64_t>;
  Graph graph;
  for (int i = 0; i < count; ++i) graph.addNode();
  std::int64_t dearest = 0;
  for (const PossiblePair& pair : possible) {
    graph.addEdge(Graph::nodeFromId(pair.a), Graph::nodeFromId(pair.b));
    dearest = std::max(dearest, pair.cost);
  }
  // One more pair is worth more than all the costs together.
  const std::int64_t worth = dearest * (count / 2) + 1;
  Weights weights(graph);
  int edge = 0;
  for (const PossiblePair& pair : possible) weights[Graph::edgeFromId(edge++)] = worth - pair.cost;

  lemon::MaxWeightedMatching<Graph, Weights> matching(graph, weights);
  matching.run();
  std::vector<std::pair<int, int>> pairs;
  for (int i = 0; i < count; ++i) {
    const Graph::Node mate = matching.mate(Graph::nodeFromId(i));
    if (mate != lemon::INVALID && Graph::id(mate) > i) pairs.emplace_back(i, Graph::id(mate));
  }
  return pairs;
}

}  // namespace sosu::tournament
