// Puts a search's questions to the network: which moves are likely, and who is winning.
#pragma once

#include <vector>

#include "bots/network/network.hpp"
#include "bots/network/sight.hpp"

namespace sosu::bots {

struct Option {
  Move move;
  /// Its share of the policy.
  float prior = 1;
};

/// The policy is kept broad enough to guide a search. A player's own choices are narrower, in this
/// proportion.
inline float sharpened(float prior) {
  return prior * prior;
}

class Evaluator {
 public:
  /// For about `work` simulations in a game with this history.
  Evaluator(const Network& network, const Rules& rules, std::span<const Event> history, std::uint64_t work);

  const Plays& plays(const Mind& mind, bool reversed) { return surveyor_.plays(mind, reversed); }
  Surveyor& surveyor() { return surveyor_; }
  std::uint64_t effort() const { return surveyor_.effort(); }
  /// What the seat sees, as the first layer has it.
  Network::Trunk look(const Mind& mind, const Outlook& outlook);
  /// The seat's moves, good until the next call. A `hasty` list leaves out a large hand's weak leads with a
  /// joker. `trunk` is set as by look().
  std::vector<Option>& options(const Mind& mind, const Outlook& outlook, bool hasty,
                               Network::Trunk* trunk = nullptr);
  /// One of the hasty options, drawn by its sharpened share.
  Move sample(const Mind& mind, const Outlook& outlook, Random& random);
  /// The one with the greatest share.
  Move favourite(const Mind& mind, const Outlook& outlook);
  /// The chance that the seat to act, which sees `trunk`, is the next to go out.
  float value(const Network::Trunk& trunk, const State& state, const Cast& cast);
  /// The same from the state alone; 1 if the seat can go out now.
  float value(const State& state, const Cast& cast);

 private:
  const Network& network_;
  Surveyor surveyor_;
  std::vector<Move> moves_;
  std::vector<Option> options_;
};

/// Uniform, and strictly between 0 and 1.
inline float fraction(Random& random) {
  return (static_cast<float>(random.next() >> 41) + 0.5F) * (1.0F / (1 << 23));
}

}  // namespace sosu::bots
