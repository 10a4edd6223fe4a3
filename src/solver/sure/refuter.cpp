#include "solver/sure/refuter.hpp"

#include <algorithm>
#include <utility>

namespace sosu {

Refuter::Refuter(const Situation& situation, Answers answers, Prefer prefer, Budget& budget)
    : rules_(situation.rules),
      prefer_(prefer),
      budget_(budget),
      start_(situation),
      replies_(rules_, answers, budget) {}

Refuter::Outcome Refuter::refute_last(const std::vector<LineStep>& line) {
  if (line.back().field.empty()) return {};
  line_ = &line;
  outcome_ = {};
  if (refute_from(start_, 0)) {
    outcome_.status = SearchStatus::Found;
  } else if (budget_.exhausted()) {
    outcome_.status = SearchStatus::Unknown;
  }
  return std::move(outcome_);
}

/// The numbers of cards that they could lay in a foul, most first, as far as the penalty differs.
std::vector<int> Refuter::foul_sizes(const Opponent& opponent, const Field& field) const {
  std::vector<int> sizes;
  if (allows(rules_, PlayKind::Composite) &&
      penalty_for(rules_, field.cards, field.cards + 2) > penalty_for(rules_, field.cards, field.cards)) {
    for (int laid = opponent.size(); laid >= field.cards + 2; --laid) sizes.push_back(laid);
  }
  sizes.push_back(field.cards);
  return sizes;
}

std::optional<Play> Refuter::answer(const Opponent& opponent, const Field& field) {
  Finding finding = replies_.answer(opponent, field);
  if (finding.status == SearchStatus::Unknown) outcome_.status = SearchStatus::Unknown;
  return std::move(finding.play);
}

/// The opponent at their luckiest: they take every card that they can, and what they lay in a foul does not
/// bind their hand later. More cards never lose an answer, so what this opponent cannot stop is safe.
bool Refuter::might_refute(Opponent opponent, std::size_t step) {
  // Unless the rules keep some plays for those who go out on them.
  const int size = line_->back().field.cards;
  if (opponent.size() <= size && (allowed_kinds(rules_, size, true) & ~allowed_kinds(rules_, size)) != 0)
    return true;
  for (;; ++step) {
    const LineStep& played = (*line_)[step];
    opponent.see_played(played.play);
    if (!played.field.empty()) {
      opponent.draw(1);
      // Taken without the hand limit, since a smaller foul may stay within it.
      const int most = penalty_for(rules_, played.field.cards, foul_sizes(opponent, played.field).front());
      const auto can_foul = [&] {
        return replies_.for_each_foul(opponent, played.field, played.field.cards,
                                      [](const Numeral&, const Hand&) { return true; });
      };
      if (is_last(step)) {
        return answer(opponent, played.field) ||
               (discards_for(rules_, most - opponent.stock()) > 0 && played.hand.size() > 1 && can_foul());
      }
      if (can_foul()) opponent.draw(most);
    }
    opponent.see_cleared();
  }
}

bool Refuter::refute_from(Opponent opponent, std::size_t step) {
  constexpr std::uint64_t kWorkATurn = 32;
  if (!budget_.spend(kWorkATurn) || !might_refute(opponent, step)) return false;
  opponent.see_played((*line_)[step].play);
  while ((*line_)[step].field.empty()) {
    opponent.see_cleared();
    opponent.see_played((*line_)[++step].play);
  }
  const bool quickest = prefer_ == Prefer::Quickest;
  const bool fouls_first = quickest && !is_last(step);
  for (const bool fouls : {fouls_first, !fouls_first}) {
    for (const bool draws : {quickest, !quickest}) {
      if (draws && !opponent.may_draw()) continue;
      Opponent after = opponent;
      after.draw(draws ? 1 : 0);
      outcome_.refutation.turns.push_back({static_cast<int>(step), draws});
      if (is_last(step) ? stop_play(after, step, fouls) : wait_for_later(after, step, fouls)) return true;
      outcome_.refutation.turns.pop_back();
    }
  }
  return false;
}

bool Refuter::stop_play(const Opponent& opponent, std::size_t step, bool fouls) {
  const LineStep& played = (*line_)[step];
  Refutation& refutation = outcome_.refutation;
  outcome_.uses_returned_cards = opponent.drew_returned_card();
  if (!fouls) {
    refutation.answer = answer(opponent, played.field);
    return refutation.answer.has_value();
  }
  const std::vector<int> sizes = foul_sizes(opponent, played.field);
  return std::any_of(sizes.rbegin(), sizes.rend(), [&](int laid) {
    // Having to discard the whole hand is going out.
    const FoulCost foul = opponent.cost_of_foul(played.field, laid);
    if (foul.discards == 0 || foul.discards >= played.hand.size()) return false;
    return replies_.for_each_foul(opponent, played.field, laid, [&](const Numeral& number, const Hand&) {
      refutation.turns.back().foul = {number, laid - played.field.cards, foul.owed};
      refutation.discards = foul.discards;
      return true;
    });
  });
}

bool Refuter::wait_for_later(const Opponent& opponent, std::size_t step, bool fouls) {
  if (!fouls) {
    Opponent after = opponent;
    after.see_cleared();
    return refute_from(std::move(after), step + 1);
  }
  std::vector<int> sizes = foul_sizes(opponent, (*line_)[step].field);
  if (prefer_ == Prefer::Plainest) std::reverse(sizes.begin(), sizes.end());
  return std::any_of(sizes.begin(), sizes.end(),
                     [&](int laid) { return foul_and_go_on(opponent, step, laid); });
}

bool Refuter::foul_and_go_on(const Opponent& opponent, std::size_t step, int laid) {
  const Field& field = (*line_)[step].field;
  const FoulCost foul = opponent.cost_of_foul(field, laid);
  // This step is safe, so any discard that it could force would take the player's last cards.
  if (foul.discards > 0 || foul.ousts) return false;

  const auto go_on = [&](const Hand& shown) {
    Opponent after = opponent;
    after.show(shown);
    after.draw(foul.drawn);
    after.see_cleared();
    return refute_from(std::move(after), step + 1);
  };
  const std::size_t turn = outcome_.refutation.turns.size() - 1;
  bool refuted = false;
  bool first = true;
  replies_.for_each_foul(opponent, field, laid, [&](const Numeral& number, const Hand& needed) {
    refuted = go_on(needed);
    if (refuted) outcome_.refutation.turns[turn].foul = {number, laid - field.cards, foul.owed};
    if (refuted || !std::exchange(first, false)) return refuted;
    // Other cards for the foul are worth trying only if it would do when it binds nothing.
    const Refutation so_far = outcome_.refutation;
    const bool hopeless = !go_on({});
    outcome_.refutation = so_far;
    return hopeless;
  });
  return refuted;
}

}  // namespace sosu
