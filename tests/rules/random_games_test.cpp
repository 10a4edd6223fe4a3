// Plays random games under every option, and checks every invariant after every action.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "rules/random_play.hpp"
#include "sample_size.hpp"
#include "support/overloaded.hpp"

namespace sosu {
namespace {

constexpr int kRandomGames = sample_size(6'000, 200);

/// Works out which cards a seat can know from its own hand and the events that it is sent, and nothing else.
/// A view that says more than this has leaked a card.
class Witness {
 public:
  Witness(const Game& game, Seat seat)
      : rules_(game.rules()),
        seat_(seat),
        known_(game.players()),
        sizes_(game.players(), rules_.hand_size(game.players())),
        stock_(game.position().stock.size(), Card::Hidden) {
    if (seat != kSpectator) known_[seat] = game.hand(seat);
    eliminate();
  }

  void see(const Event& event) {
    std::visit(Overloaded{
                   [&](const Drew& drew) { draw(drew.seat, {drew.card}); },
                   [&](const Played& played) { lay(played); },
                   [&](const Fouled& foul) {
                     known_[foul.seat] += foul.play.cards() - known_[foul.seat];
                     draw(foul.seat, foul.penalty);
                   },
                   [&](const Discarded& discarded) { discard(discarded); },
                   [&](const Cleared&) { clear(); },
                   [&](const Left& left) {
                     stock_.insert(stock_.end(), sizes_[left.seat], Card::Hidden);
                     known_[left.seat] = {};
                     sizes_[left.seat] = 0;
                   },
                   [](const auto&) {},
               },
               event);
    eliminate();
  }

  bool agrees_with(const SeatView& view) const {
    for (Seat seat = 0; seat < static_cast<Seat>(known_.size()); ++seat) {
      if (view.players[seat].cards != sizes_[seat]) return false;
      if ((seat == seat_ ? view.hand : view.players[seat].known) != known_[seat]) return false;
    }
    return !leaked_ && view.stock == stock_ && (seat_ != kSpectator || view.hand.empty());
  }

 private:
  void eliminate() {
    // So many places could hold every copy of a rank.
    const auto buried = std::count(stock_.begin(), stock_.end(), Card::Hidden);
    if (buried > 8) return;
    Hand unseen = rules_.deck() - Hand(stock_) - Hand(field_);
    for (const Hand& known : known_) unseen -= known;
    for (int before = 0; before != unseen.size();) {
      before = unseen.size();
      for (std::size_t seat = 0; seat < known_.size(); ++seat) {
        const int elsewhere = unseen.size() - (sizes_[seat] - known_[seat].size());
        for (int rank = 1; rank <= kJokerRank; ++rank) {
          const int sure = std::max(0, unseen.count(card_of(rank)) - elsewhere);
          known_[seat].add(card_of(rank), sure);
          unseen.remove(card_of(rank), sure);
        }
      }
    }
    for (int rank = 1; buried > 0 && rank <= kJokerRank; ++rank) {
      if (unseen.count(card_of(rank)) == unseen.size())
        std::replace(stock_.begin(), stock_.end(), Card::Hidden, card_of(rank));
    }
  }

  void note(Seat owner, const Cards& cards) {
    for (const Card card : cards) leaked_ |= (card == Card::Hidden) == (owner == seat_);
  }

  void draw(Seat seat, const Cards& cards) {
    note(seat, cards);
    for (const Card card : cards) {
      const Card known = seat == seat_ ? card : stock_.front();
      if (known != Card::Hidden) known_[seat].add(known);
      stock_.erase(stock_.begin());
      ++sizes_[seat];
    }
  }

  void lay(const Played& played) {
    known_[played.seat] -= played.play.cards();
    sizes_[played.seat] -= played.play.card_count();
    for (const Card card : played.play.number_cards()) field_.push_back(card);
    Cards& place = rules_.factors == FactorReturn::AtOnce ? stock_ : field_;
    for (const Card card : played.play.factor_cards()) place.push_back(card);
  }

  void discard(const Discarded& discarded) {
    note(discarded.seat, discarded.cards);
    const int count = static_cast<int>(discarded.cards.size());
    Hand perhaps_gone(discarded.cards);
    for (int rank = 1; discarded.seat != seat_ && rank <= kJokerRank; ++rank)
      perhaps_gone.add(card_of(rank), count);
    known_[discarded.seat] -= perhaps_gone;
    sizes_[discarded.seat] -= count;
    stock_.insert(stock_.end(), discarded.cards.begin(), discarded.cards.end());
  }

  void clear() {
    for (const Card card : field_) stock_.push_back(rules_.returns == Returns::Ordered ? card : Card::Hidden);
    if (rules_.returns == Returns::Reshuffle) std::fill(stock_.begin(), stock_.end(), Card::Hidden);
    field_.clear();
  }

  Rules rules_;
  Seat seat_;
  std::vector<Hand> known_;
  std::vector<int> sizes_;
  Cards stock_;
  Cards field_;
  bool leaked_ = false;
};

/// The same game as far as `viewer` can tell, with every card that it cannot see dealt again.
Game with_unseen_cards_permuted(const Game& game, Seat viewer, Random& random) {
  const SeatView view = game.view(viewer);
  Cards unseen = view.unseen().cards();
  random.shuffle(unseen);
  auto next = unseen.begin();
  Position position = game.position();
  for (Seat seat = 0; seat < game.players(); ++seat) {
    if (seat == viewer) continue;
    Hand hand = view.players[seat].known;
    while (hand.size() < view.players[seat].cards) hand.add(*next++);
    position.players[seat].hand = pack_of(hand);
  }
  for (std::size_t i = 0; i < view.stock.size(); ++i) {
    if (view.stock[i] == Card::Hidden) position.stock[i].card = *next++;
  }
  return {game.rules(), position, Random(0)};
}

std::string outcome_name(const Event& event) {
  return std::visit(Overloaded{
                        [](const Played& played) { return std::string(code(played.kind)); },
                        [](const Fouled& foul) { return std::string(code(foul.verdict.reason)); },
                        [](const Ended& ended) { return std::string(code(ended.reason)); },
                        [](const Discarded&) { return std::string("discarded"); },
                        [](const Left& left) { return std::string(code(left.reason)); },
                        [](const auto&) { return std::string(); },
                    },
                    event);
}

/// From the options' definitions, and not from the questions that the game asks.
void expect_options_kept(const Game& game, const Event& action) {
  const Rules& rules = game.rules();
  for (const Player& player : game.position().players)
    EXPECT_LT(player.cards(), rules.hand_limit.value_or(kMaxCards));
  EXPECT_TRUE(rules.stalemate || game.position().end_reason != EndReason::Stalemate);
  if (const auto* played = std::get_if<Played>(&action);
      played != nullptr && rules.primes == Primes::Finish) {
    EXPECT_TRUE(!played->play.factors.empty() ||
                (played->play.size() <= 3 && game.hand(played->seat).empty()));
  }
}

void play_random_game(std::uint64_t seed, std::set<std::string>& outcomes) {
  Random random(seed);
  const auto [rules, players] = random_play::table(random);
  SCOPED_TRACE("seed " + std::to_string(seed) + ", " + to_string(rules));
  Game game = Game::dealt(rules, players, Random(~seed));
  std::vector<Witness> witnesses;
  for (Seat viewer = kSpectator; viewer < players; ++viewer) witnesses.emplace_back(game, viewer);

  std::vector<std::pair<Seat, Action>> actions;
  for (int attempts = 0; !game.over(); ++attempts) {
    ASSERT_LT(attempts, 20 * kTurnLimit);
    // Random plays seldom finish the composite game, so its clock runs out early.
    const int chance = rules.primes == Primes::Finish && attempts > 60 ? 0 : random.below(3000);
    const Seat seat = chance < 60 ? random.below(players) : game.to_act();
    const Action action = chance < 1 ? CallTime{} : chance < 8 ? Leave{} : random_play::action(game, random);
    const Position before = game.position();
    const auto events = game.apply(seat, action);
    if (!events) {
      ASSERT_TRUE(game.position() == before) << code(events.error());
      continue;
    }
    actions.emplace_back(seat, action);
    ASSERT_TRUE(holds_whole_deck(game.position()));
    ASSERT_TRUE(game.over() || !game.hand(game.to_act()).empty());
    for (const Event& event : *events) outcomes.insert(outcome_name(event));
    expect_options_kept(game, events->front());
    for (Seat viewer = kSpectator; viewer < players; ++viewer) {
      Witness& witness = witnesses[viewer - kSpectator];
      for (const Event& event : *events) witness.see(seen_by(viewer, event));
      ASSERT_TRUE(witness.agrees_with(game.view(viewer)))
          << "seat " << viewer << ", action " << actions.size();
      for (Seat owner = 0; owner < players; ++owner)
        ASSERT_TRUE(holds(game.position().players[owner].hand, game.position().known(owner, viewer)));
    }
    if (actions.size() % 8 != 0) continue;
    const Seat viewer = random.below(players + 1) + kSpectator;
    ASSERT_TRUE(with_unseen_cards_permuted(game, viewer, random).view(viewer) == game.view(viewer));
  }

  std::vector<Seat> everyone(players);
  std::iota(everyone.begin(), everyone.end(), 0);
  const std::vector<Seat>& ranking = game.position().end->ranking;
  EXPECT_TRUE(std::is_permutation(ranking.begin(), ranking.end(), everyone.begin(), everyone.end()));

  Game replay = Game::dealt(rules, players, Random(~seed));
  for (const auto& [seat, action] : actions) ASSERT_TRUE(replay.apply(seat, action));
  EXPECT_TRUE(replay.position() == game.position());
}

TEST(RandomGames, EndKeepEveryCardReplayAndLeakNothing) {
  std::set<std::string> outcomes;
  for (int seed = 0; seed < kRandomGames && !HasFailure(); ++seed) play_random_game(seed, outcomes);
  // The sanitizers' sample is too small to meet every rare outcome.
  if (kRandomGames < 1000) return;
  for (const char* expected : {"prime", "composite", "cut", "revolution", "joker", "not_prime",
                               "base_not_prime", "wrong_product", "special_finish", "factors_required",
                               "discarded", "resigned", "hand_limit", "stalemate", "last_player", "time"}) {
    EXPECT_TRUE(outcomes.contains(expected)) << "no game had " << expected;
  }
}

}  // namespace
}  // namespace sosu
