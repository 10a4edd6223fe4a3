#include "study/review/proofs.hpp"

#include "solver/primes.hpp"
#include "solver/spelling.hpp"
#include "solver/sure/own_plays.hpp"
#include "solver/sure_win.hpp"

namespace sosu {

Prover::Prover(const Game& game, const PrimeList* known, StopCheck stop)
    : known_(known), stop_(std::move(stop)), view_(game.view(game.to_act())) {}

Budget Prover::budget() const {
  constexpr std::uint64_t kWorkASearch = 200'000;
  return Budget(kWorkASearch, stop_);
}

std::optional<Play> Prover::finish() const {
  if (view_.to_discard > 0) return std::nullopt;
  const Situation alone{view_.rules, view_.hand, view_.field};
  Budget work = budget();
  return OwnPlays(alone, known_, work).finish(view_.hand, view_.field, Breadth::Strongest);
}

std::vector<Play> Prover::sure_win() const {
  if (const auto play = finish()) return {*play};
  const auto situation = situation_of(view_);
  Budget work = budget();
  return situation ? find_sure_win(*situation, {.repertoire = known_}, work).line : std::vector<Play>{};
}

std::vector<Play> Prover::sure_win_from(const Play& play) const {
  const auto situation = situation_of(view_);
  if (!situation) return {};
  Budget work = budget();
  if (check_line(*situation, {&play, 1}, Answers::Any, work).outcome != LineCheck::Outcome::Unfinished)
    return {};
  work = budget();
  return find_sure_win(*situation, {.repertoire = known_, .after = &play}, work).line;
}

std::optional<Play> Prover::answer() const {
  const Field& field = view_.field;
  if (field.cards > view_.hand.size() || !allows(view_.rules, PlayKind::Prime, field.cards))
    return std::nullopt;
  return strongest_prime(view_.hand, field.cards);
}

std::optional<Play> Prover::prime_of(const Hand& cards) const {
  return strongest_prime(cards, cards.size());
}

std::optional<Play> Prover::strongest_prime(const Hand& cards, int count) const {
  const NumberQuery query{cards, count, ValueRange::beating(view_.field),
                          strongest_first(view_.field.reversed)};
  if (known_ == nullptr) {
    Budget work = budget();
    return find_prime(query, work).play;
  }
  std::optional<Play> strongest;
  for (const Natural& prime : known_->primes) {
    if (!query.range.contains(prime)) continue;
    if (const auto number = spell(prime, cards, query.cards)) strongest = Play{*number};
    if (strongest && view_.field.reversed) break;
  }
  return strongest;
}

}  // namespace sosu
