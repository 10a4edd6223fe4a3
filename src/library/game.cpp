// The public Game: the inner one, with its history and the bots that have been asked for a move.
#include "rules/game.hpp"

#include <map>
#include <stdexcept>

#include "bots/bot.hpp"
#include "library/arguments.hpp"
#include "notation/play_text.hpp"
#include "notation/record/writer.hpp"
#include "support/overloaded.hpp"

namespace sosu::v1 {
namespace {

sosu::Game dealt_game(int players, std::uint64_t seed, std::string_view spec) {
  const Rules rules = library::checked_rules(spec);
  if (const auto conflict = check_table(rules, players)) {
    library::refuse("number of players", std::to_string(players), code(conflict->kind));
  }
  return sosu::Game::dealt(rules, players, Random(seed));
}

Action inner_action(const Move& move) {
  switch (move.kind) {
    case Move::Kind::Draw: return Draw{};
    case Move::Kind::Play: return library::checked_play(move.cards);
    case Move::Kind::Discard: return Discard{library::checked_cards(move.cards)};
    case Move::Kind::Resign: return Leave{};
    case Move::Kind::Pass: break;
  }
  return Pass{};
}

Move public_move(const Action& action) {
  return std::visit(Overloaded{
                        [](const Draw&) { return Move{Move::Kind::Draw}; },
                        [](const Play& play) {
                          return Move{Move::Kind::Play, to_string(play)};
                        },
                        [](const Discard& discard) {
                          return Move{Move::Kind::Discard, to_string(discard.cards)};
                        },
                        [](const auto&) { return Move{Move::Kind::Pass}; },
                    },
                    action);
}

}  // namespace

struct Game::State {
  sosu::Game game;
  Position start;
  std::uint64_t seed;
  Events events;
  std::map<std::string, std::shared_ptr<const Bot>, std::less<>> bots;
};

Game::Game(int players, std::uint64_t seed, std::string_view rules) {
  const sosu::Game game = dealt_game(players, seed, rules);
  state_ = std::make_unique<State>(State{game, game.position(), seed});
}

Game::Game(const Game& other) : state_(std::make_unique<State>(*other.state_)) {}

Game& Game::operator=(const Game& other) {
  if (this != &other) *state_ = *other.state_;
  return *this;
}

Game::~Game() = default;

bool Game::over() const {
  return state_->game.over();
}

int Game::to_act() const {
  return state_->game.to_act();
}

View Game::view(int seat) const {
  if (seat < 0 || seat >= state_->game.players())
    throw std::out_of_range("sosu: no seat " + std::to_string(seat));
  const SeatView inner = state_->game.view(seat);
  const std::string field = inner.trick.empty() ? "" : to_string(inner.trick.back().play);
  View seen{to_string(inner.hand),
            {},
            static_cast<int>(inner.stock.size()),
            {to_string(inner.rules), field, inner.field.reversed},
            inner.can_draw,
            inner.to_discard};
  for (const PlayerView& player : inner.players) seen.hand_sizes.push_back(player.cards);
  return seen;
}

Verdict Game::apply(const Move& move) {
  sosu::Game& game = state_->game;
  const Action action = inner_action(move);
  Verdict verdict{Ruling::Legal};
  if (const auto* play = std::get_if<Play>(&action)) {
    verdict =
        library::public_verdict(*play, sosu::judge(*play, game.field(), game.rules(), game.hand(to_act())));
  }
  const auto events = game.apply(to_act(), action);
  if (!events) return {Ruling::Rejected, {}, std::string(code(events.error())), verdict.play, verdict.value};
  state_->events.insert(state_->events.end(), events->begin(), events->end());
  return verdict;
}

Move Game::bot_move(std::string_view bot) const {
  if (over()) throw std::logic_error("sosu: the game is over");
  std::shared_ptr<const Bot>& player = state_->bots[std::string(bot)];
  if (!player) player = make_bot(bot);
  if (!player) library::refuse("bot", bot, "no such name");
  Events history;
  for (const Event& event : state_->events) history.push_back(seen_by(to_act(), event));
  return public_move(
      player->choose(state_->game.view(to_act()), history, mix(state_->seed + history.size()), {}));
}

std::vector<int> Game::ranking() const {
  return over() ? state_->game.position().end->ranking : std::vector<int>{};
}

std::string Game::record(const std::vector<std::string>& names) const {
  return write_record(state_->game.rules(), names, state_->start, state_->events);
}

}  // namespace sosu::v1
