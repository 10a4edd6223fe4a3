// Judges a play, finds a prime, and has two bots play a game.
#include <iostream>
#include <sosu/sosu.hpp>

int main() {
  const sosu::Verdict verdict = sosu::judge("KQ=2^5*4A", {.field = "QK"});
  std::cout << verdict.play << " on QK: " << verdict.kind << ' ' << verdict.value << '\n';

  const sosu::Finding best = sosu::find_prime("A3579JKK", {.cards = 3});
  std::cout << "The largest prime of three cards: " << best.play << " = " << best.value << '\n';

  sosu::Game game(2, /*seed=*/2014, "beginner");
  while (!game.over()) game.apply(game.bot_move(game.to_act() == 0 ? "normal" : "weak"));
  std::cout << game.record({"normal", "weak"}) << "Seat " << game.ranking().front() << " wins\n";
}
