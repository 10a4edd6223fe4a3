#include "bots/network/evaluator.hpp"

#include "support/elementary.hpp"

namespace sosu::bots {
namespace {

constexpr int kFullyListed = 9;
constexpr std::uint64_t kEffortOfALook = 40;
constexpr std::uint64_t kEffortOfAMove = 3;

std::size_t room_for(std::uint64_t work) {
  std::size_t room = 8;
  while (room < work / 2 && room < 8192) room *= 2;
  return room;
}

}  // namespace

Evaluator::Evaluator(const Network& network, const Rules& rules, std::span<const Event> history,
                     std::uint64_t work)
    : network_(network), surveyor_(rules, history, room_for(work)) {}

Network::Trunk Evaluator::look(const Mind& mind, const Outlook& outlook) {
  surveyor_.exert(kEffortOfALook);
  return network_.trunk(Sight(surveyor_, mind, outlook).inputs());
}

std::vector<Option>& Evaluator::options(const Mind& mind, const Outlook& outlook, bool hasty,
                                        Network::Trunk* trunk) {
  surveyor_.exert(kEffortOfALook);
  Sight sight(surveyor_, mind, outlook);
  sight.list_moves(hasty && size_of(outlook.hand) > kFullyListed ? Thrift::Jokers : Thrift::None, moves_);
  surveyor_.exert(kEffortOfAMove * moves_.size());
  options_.clear();
  if (moves_.size() == 1 && trunk == nullptr) {
    options_.push_back({moves_[0]});
    return options_;
  }
  const Network::Trunk seen = network_.trunk(sight.inputs());
  if (trunk != nullptr) *trunk = seen;
  const Network::Context context = network_.context(seen);
  float best = -1e9F;
  for (const Move& move : moves_) {
    options_.push_back({move, network_.score(context, sight.inputs_of(move))});
    best = std::max(best, options_.back().prior);
  }
  float total = 0;
  for (Option& option : options_) total += option.prior = exponential(std::max(option.prior - best, -30.0F));
  for (Option& option : options_) option.prior /= total;
  return options_;
}

Move Evaluator::sample(const Mind& mind, const Outlook& outlook, Random& random) {
  float total = 0;
  for (const Option& option : options(mind, outlook, true)) total += sharpened(option.prior);
  float left = fraction(random) * total;
  for (const Option& option : options_) {
    left -= sharpened(option.prior);
    if (left <= 0) return option.move;
  }
  return options_.front().move;
}

Move Evaluator::favourite(const Mind& mind, const Outlook& outlook) {
  const std::vector<Option>& all = options(mind, outlook, true);
  const auto less_likely = [](const Option& a, const Option& b) { return a.prior < b.prior; };
  return std::max_element(all.begin(), all.end(), less_likely)->move;
}

float Evaluator::value(const Network::Trunk& trunk, const State& state, const Cast& cast) {
  return network_.value(trunk, hidden_inputs(surveyor_, state, cast));
}

float Evaluator::value(const State& state, const Cast& cast) {
  const Mind& mind = *cast[state.to_act()];
  const Outlook outlook = outlook_of(state, state.to_act());
  if (outlook.to_discard == 0 && plays(mind, outlook.reversed).finish(outlook)) return 1;
  return value(look(mind, outlook), state, cast);
}

}  // namespace sosu::bots
