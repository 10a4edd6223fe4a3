#include "bots/policy/simple_bots.hpp"

#include "bots/model/ruts.hpp"
#include "bots/policy/actions.hpp"
#include "bots/policy/gambles.hpp"

namespace sosu::bots {
namespace {

/// Composites that look prime (パッと見素数).
constexpr std::array<std::uint64_t, 7> kLookPrime = {91, 119, 87, 51, 133, 161, 221};

class CasualBot final : public Bot {
 public:
  CasualBot(Mind mind, bool beginner) : mind_(std::move(mind)), beginner_(beginner) {}

  Action choose(const SeatView& view, std::span<const Event> history, std::uint64_t seed,
                const StopCheck& /*stop*/) const override {
    const Outlook outlook = outlook_of(view, history);
    Random random(seed);
    const auto act = [&](const Move& move) { return *action_for(move, mind_, view, history); };
    if (outlook.to_discard > 0) {
      return act({Move::Kind::Discard, 0, worst_cards(outlook.hand, outlook.to_discard, outlook.reversed)});
    }
    std::vector<Move> moves;
    const Ruts ruts(view, history);
    Plays(mind_.book(), outlook.rules, outlook.reversed)
        .for_each_move(outlook, Thrift::None, [&](const Move& move) {
          if (!ruts.repeats(move)) moves.push_back(move);
        });
    if (beginner_) {
      for (const Move& move : moves) {
        if (move.cards == outlook.hand) return act(move);
      }
      if (auto play = mistake(view, history, random)) return std::move(*play);
      thin_to_habits(moves, random);
    }
    if (moves.empty()) {
      // Drawing at every turn would bury it in cards that it does not know how to play.
      const bool draws = outlook.can_draw && !ruts.repeats({Move::Kind::Draw}) &&
                         (outlook.leading() || (outlook.hand & kEnders) == 0 || random.below(4) == 0);
      return draws ? Action{Draw{}} : Action{Pass{}};
    }
    const Move& any = moves[random.below(static_cast<int>(moves.size()))];
    const Move& other = moves[random.below(static_cast<int>(moves.size()))];
    // A beginner has at least learned that even cards are hard to get rid of.
    return act(beginner_ && size_of(other.cards & ~kEnders) > size_of(any.cards & ~kEnders) ? other : any);
  }

 private:
  /// A beginner mostly overlooks composites, and mostly plays real cards before jokers.
  static void thin_to_habits(std::vector<Move>& moves, Random& random) {
    std::vector<Move> plain;
    for (const Move& move : moves) {
      if (jokers_in(move.cards) == 0 && size_of(move.cards) == move.size) plain.push_back(move);
    }
    if (!plain.empty() && random.below(4) != 0) moves = std::move(plain);
  }

  /// One turn in eight, a number that looks prime; but it learns from a foul, whoever made it.
  std::optional<Play> mistake(const SeatView& view, std::span<const Event> history, Random& random) const {
    if (!allows(view.rules, PlayKind::Prime) || random.below(8) != 0) return std::nullopt;
    for (const std::uint64_t value : kLookPrime) {
      const auto shown_up = [&](const Event& event) {
        const auto* fouled = std::get_if<Fouled>(&event);
        return fouled != nullptr && fouled->verdict.value == Natural(value);
      };
      if (value <= mind_.faculties().checks || std::any_of(history.begin(), history.end(), shown_up))
        continue;
      for (const Spelling& spelling : spell_number(value)) {
        if (!holds(pack_of(view.hand), spelling.faces)) continue;
        Play play;
        for (const char face : spelling.marks) play.number.push_back(Face::of(card_of(face)));
        if (!rejection(play, view.field, view.rules)) return play;
      }
    }
    return std::nullopt;
  }

  Mind mind_;
  bool beginner_;
};

class PlanningBot final : public Bot {
 public:
  PlanningBot(Mind mind, const Style& style) : mind_(std::move(mind)), style_(style) {}

  Action choose(const SeatView& view, std::span<const Event> history, std::uint64_t /*seed*/,
                const StopCheck& /*stop*/) const override {
    return planned_action(mind_, style_, view, history);
  }

 private:
  Mind mind_;
  Style style_;
};

}  // namespace

std::shared_ptr<const Bot> make_random_bot(Mind mind) {
  return std::make_shared<CasualBot>(std::move(mind), false);
}

std::shared_ptr<const Bot> make_weak_bot(Mind mind) {
  return std::make_shared<CasualBot>(std::move(mind), true);
}

std::shared_ptr<const Bot> make_planning_bot(Mind mind, const Style& style) {
  return std::make_shared<PlanningBot>(std::move(mind), style);
}

Action planned_action(const Mind& mind, const Style& style, const SeatView& view,
                      std::span<const Event> history) {
  const Outlook outlook = outlook_of(view, history);
  Planner planner(mind, style, outlook);
  const Ruts ruts(view, history);
  const auto act = [&](const Move& move) {
    return ruts.repeats(move) ? std::nullopt : action_for(move, mind, view, history);
  };
  if (auto action = act(planner.choose().move)) return std::move(*action);
  for (const Choice& choice : planner.choices()) {
    if (auto action = act(choice.move)) return std::move(*action);
  }
  return Pass{};
}

}  // namespace sosu::bots
