// Bots and positions that several tests share.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "bots/levels.hpp"
#include "rules/game.hpp"
#include "rules/shorthand.hpp"
#include "sample_size.hpp"

namespace sosu::fixtures {

inline constexpr int kScale = sample_size(5, 1);
/// The sanitizers' sample is too small to meet every rare kind of move.
inline constexpr bool kFullSample = kScale > 1;

/// Built once. One that searches does only `work` simulations a move.
inline const Bot& bot(std::string_view name, std::uint64_t work = 20) {
  static std::map<std::pair<std::string, std::uint64_t>, std::shared_ptr<const Bot>> bots;
  auto& made = bots[{std::string(name), work}];
  if (!made) made = make_bot(BotConfig{std::string(name), std::nullopt, std::nullopt, work});
  return *made;
}

inline const bots::Mind& mind(std::string_view name) {
  static std::map<std::string, bots::Mind, std::less<>> minds;
  if (minds.count(name) == 0) minds.emplace(name, bots::make_mind(*bots::find_level(name), {}));
  return minds.find(name)->second;
}

/// Seat 0 is to act, on `field` if there is one.
inline Game position(std::string_view mine, std::string_view theirs, std::string_view field = "",
                     std::string_view spec = "official") {
  Setup setup{{shorthand::hand(mine), shorthand::hand(theirs)}};
  if (!field.empty()) setup.field = shorthand::play(field).number;
  Random random(1);
  const Rules rules = shorthand::rules(spec);
  return {rules, *set_up(rules, setup, random), random};
}

/// A game, and its events as each seat saw them.
struct Sitting {
  explicit Sitting(Game start) : game(std::move(start)), histories(game.players()) {}

  Action ask(const Bot& player, std::uint64_t seed = 0) const {
    return player.choose(game.view(game.to_act()), histories[game.to_act()], seed, {});
  }

  Result<Events, Reason> apply(const Action& action) {
    auto events = game.apply(game.to_act(), action);
    for (Seat seat = 0; events && seat < game.players(); ++seat) {
      for (const Event& event : *events) histories[seat].push_back(seen_by(seat, event));
    }
    return events;
  }

  Game game;
  std::vector<Events> histories;
};

inline std::string text_of(const Action& action) {
  if (const auto* play = std::get_if<Play>(&action)) return to_string(*play);
  if (const auto* discard = std::get_if<Discard>(&action)) return "discard " + to_string(discard->cards);
  return std::holds_alternative<Draw>(action) ? "draw" : "pass";
}

}  // namespace sosu::fixtures
