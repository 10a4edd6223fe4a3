// Sosu: judge, search and play Prime Daifugo (素数大富豪). This header is the whole public interface.
//
// Cards, plays and rules are text, as on the command line: "K7", "28=2^2*7", "KXJ|X=K", "online,hand=7".
// Values are decimal strings, since they pass 2^64. Text that cannot be read throws std::invalid_argument.
// The functions may be called from any thread; one Game serves one thread at a time.
// Later releases only add: new functions, and new fields at the end of a struct.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sosu::v1 {

/// Where a play is made.
struct Context {
  std::string rules = "official";
  /// The play on top; empty for an empty field.
  std::string field{};
  /// A revolution is in force. Only this counts: `start-reversed` in the rules is for dealing a game.
  bool reversed = false;
};

/// A foul is a move, with a penalty. A rejected play is no move at all.
enum class Ruling { Legal, Foul, Rejected };

struct Verdict {
  Ruling ruling = Ruling::Rejected;
  /// For a legal play: "prime", "composite", "cut", "revolution" or "joker".
  std::string kind;
  /// For any other: a stable code such as "not_prime" or "too_small".
  std::string reason;
  /// The standard form of the play.
  std::string play;
  /// Empty for a lone joker, and where the cards spell no number.
  std::string value;
};

/// Rules on a play. The cards are checked against a hand only if one is given.
[[nodiscard]] Verdict judge(std::string_view play, const Context& context = {},
                            std::optional<std::string_view> hand = std::nullopt);

/// For up to 154 digits. Deterministic below 2^64, and Baillie-PSW above.
[[nodiscard]] bool is_prime(std::string_view digits);

struct FindOptions {
  /// The size of the play; 0 means the field's size, or on an empty field the whole hand.
  int cards = 0;
  bool smallest = false;
  /// The budget, in numbers tested. The same budget gives the same answer everywhere.
  std::uint64_t work = 100'000'000;
};

/// None is a proof that there is none; Unknown means that the budget ran out.
enum class Status { Found, None, Unknown };

struct Finding {
  Status status = Status::Unknown;
  std::string play;
  std::string value;
};

/// The largest (or smallest) prime that can be played from a hand.
[[nodiscard]] Finding find_prime(std::string_view hand, const FindOptions& options = {},
                                 const Context& context = {});

struct Move {
  enum class Kind { Draw, Pass, Play, Discard, Resign };

  Kind kind = Kind::Pass;
  /// The play, or the cards to discard.
  std::string cards{};
};

/// What one seat may know.
struct View {
  std::string hand;
  /// Cards held, by seat.
  std::vector<int> hand_sizes;
  int stock = 0;
  /// For judge() and find_prime().
  Context context;
  /// Of the seat to act: whether it may draw, and how many cards it must discard for a short stock.
  bool can_draw = false;
  int to_discard = 0;
};

/// One game. Seats count from 0, in turn order. A copy is an independent game.
class Game {
 public:
  /// Deals to 2 to 6 players. A seed gives the same game on every machine, and is not fit to keep a secret.
  Game(int players, std::uint64_t seed, std::string_view rules = "official");
  Game(const Game& other);
  Game& operator=(const Game& other);
  ~Game();

  [[nodiscard]] bool over() const;
  [[nodiscard]] int to_act() const;
  /// Throws std::out_of_range if there is no such seat.
  [[nodiscard]] View view(int seat) const;

  /// Makes the move for to_act(). After Ruling::Rejected nothing has changed.
  Verdict apply(const Move& move);

  /// What a bot would do in to_act()'s place, seeing only what that seat sees. The names are "random",
  /// "weak", "normal", "planner", "strong", "master" and "oracle". Throws std::logic_error if the game is
  /// over.
  [[nodiscard]] Move bot_move(std::string_view bot) const;

  /// Every seat, best first; empty until the game is over.
  [[nodiscard]] std::vector<int> ranking() const;
  /// The game so far as a record (数譜), which shows every hand. `names` are by seat.
  [[nodiscard]] std::string record(const std::vector<std::string>& names = {}) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sosu::v1

// Users write sosu::Game. The library has an inner class of that name, so it goes without the short names.
#ifndef SOSU_BUILDING_LIBRARY
namespace sosu {
using namespace v1;
}  // namespace sosu
#endif
