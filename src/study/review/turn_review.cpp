#include "study/review/turn_review.hpp"

#include <algorithm>
#include <array>

#include "bots/knowledge/mind.hpp"
#include "bots/knowledge/orders.hpp"
#include "study/learning/syllabus.hpp"
#include "study/review/forecast.hpp"
#include "study/review/proofs.hpp"
#include "study/review/turn_events.hpp"

namespace sosu {
namespace {

/// The least loss for each grade after Best.
constexpr std::array<float, 4> kGradeLosses = {kLeastLoss, 0.10F, 0.18F, 0.32F};
constexpr float kNotableDraw = 0.2F;
/// Most longer hands are one prime in some order, so saying so at every turn would tell the player nothing.
constexpr int kLongestFinishToLearn = 8;
/// In all the numbers of one plan.
constexpr int kMostCardsToLearn = 12;
/// Nobody is expected to try 7, 11 and 13 on a longer guess.
constexpr int kLongestScreened = 4;

Grade grade_for(float loss) {
  return static_cast<Grade>(std::upper_bound(kGradeLosses.begin(), kGradeLosses.end(), loss) -
                            kGradeLosses.begin());
}

class TurnCritic {
 public:
  TurnCritic(const ReplayedGame& game, int turn, const PlayerKnowledge& player, const ReviewEffort& effort)
      : game_(game),
        rules_(game.record().rules),
        turn_(turn),
        seat_(game.record().turns[turn].seat),
        move_(game.record().turns[turn].move),
        played_(event_in<Played>(game.turn(turn))),
        foul_(event_in<Fouled>(game.turn(turn))),
        counted_(game.sight({turn, true}).uncounted == 0),
        player_(player),
        expected_(player.expected_at(turn)),
        earlier_(player.known_before(turn)),
        effort_(effort) {}

  TurnReview review() {
    const bool drew = move_.drawn.has_value();
    const WeighedChoice moving = weigh_move();
    // A draw that ends in a win has cost nothing.
    const bool weighs_draw = drew && game_.sight({turn_}).knows(seat_) && !went_out() && sure_line_.empty();
    const WeighedChoice drawing = weighs_draw ? weigh_draw() : WeighedChoice{};
    const bool draw_costlier =
        drawing.loss() > moving.loss() && (grade_for(drawing.loss()) > Grade::Good || !missed_[0].empty());
    const WeighedChoice& costlier = draw_costlier ? drawing : moving;

    if (drew) remark_on_draw();
    if (played_ != nullptr) remark_on_play();
    if (foul_ != nullptr) remark_on_foul();
    if (!went_out() && !remark_on_wins()) remark_on_numbers(moving);
    if (!counted_ && !went_out()) remarks_.push_back({Remark::Kind::UnknownCount});
    const bool missed_a_win = !missed_[0].empty() || !missed_[1].empty();
    return {std::max(grade_for(costlier.loss()), missed_a_win ? Grade::Good : Grade::Best),
            drew && !draw_costlier,
            costlier.played,
            costlier.loss(),
            costlier.better,
            std::move(remarks_)};
  }

 private:
  const PrimeList* expected() const { return expected_ ? &*expected_ : nullptr; }
  bool knew_already(const Play& play) const { return knows(earlier_ ? &*earlier_ : nullptr, play, rules_); }
  Prover prover(bool drawn, const PrimeList* known) const {
    return {game_.at({turn_, drawn}), known, effort_.stop};
  }
  bool went_out() const { return played_ != nullptr && game_.turn(turn_).after.hand(seat_).empty(); }
  /// Whether the play stood, and counts as one that the player was sure of.
  bool played_surely() const {
    return played_ != nullptr &&
           (played_->kind == PlayKind::Composite || knows(expected(), played_->play, rules_));
  }
  float odds(const Natural& value) const { return player_.strict().chance_prime(value, rules_); }

  /// A long foul that only 7, 11 or 13 gives away is judged as this order of its cards, which they do not.
  Play as_guessed(const Fouled& foul) const {
    if (foul.verdict.reason != Reason::NotPrime || foul.play.size() <= kLongestScreened) return foul.play;
    const Natural value = value_of(foul.play.number);
    if (odds(value) > 0 || study::has_plain_divisor(value)) return foul.play;
    const auto order = bots::find_order(pack_of(foul.play.cards()), game_.at({turn_, true}).field(),
                                        [&](const Natural& other) {
                                          const float chance = player_.generous().chance_prime(other, rules_);
                                          return chance > 0 && chance < 1;
                                        });
    return order ? Play{*order} : foul.play;
  }

  WeighedChoice weigh_move() {
    if (went_out() && (played_surely() || !player_.own_list())) return WeighedChoice::won_by({played_->play});
    if (played_surely() && counted_) sure_line_ = prover(true, expected()).sure_win_from(played_->play);
    if (!sure_line_.empty()) return WeighedChoice::won_by(sure_line_);

    const Action action = foul_ != nullptr ? Action(as_guessed(*foul_)) : *move_.action;
    WeighedChoice choice = weigh_with_proofs({{turn_, true}, action, played_surely()});
    choice.played.action = *move_.action;
    if (foul_ != nullptr && !choice.played.plan.empty()) choice.played.plan.front() = foul_->play;
    return choice;
  }

  WeighedChoice weigh_draw() { return weigh_with_proofs({{turn_, false}, Draw{}, false, kGradeLosses[1]}); }

  WeighedChoice weigh_with_proofs(const ChoiceToWeigh& choice) {
    WeighedChoice weighed = weigh(game_, choice, player_, expected(), effort_);
    const Prover proofs = prover(choice.point.drawn, expected());
    std::vector<Play>& missed = missed_[choice.point.drawn ? 1 : 0];
    if (counted_) {
      missed = proofs.sure_win();
    } else if (const auto finish = proofs.finish()) {
      missed = {*finish};
    }
    if (!missed.empty()) weighed.prefer(missed);
    return weighed;
  }

  void remark_on_draw() {
    const float luck = luck_of(game_, {turn_, false}, seat_);
    if (luck >= kNotableDraw) remarks_.push_back({.kind = Remark::Kind::LuckyDraw, .chance = luck});
    if (luck <= -kNotableDraw) remarks_.push_back({.kind = Remark::Kind::UnluckyDraw, .chance = -luck});
  }

  void remark_on_play() {
    if (played_->kind != PlayKind::Prime || knew_already(played_->play)) return;
    const float chance = player_.generous().mind(rules_).guess_chance(
        played_->play.size(), strength_of(played_->play.number, false), false);
    remarks_.push_back(
        {.kind = played_surely() ? Remark::Kind::BeyondLevel : Remark::Kind::LuckyGuess, .chance = chance});
  }

  void remark_on_foul() {
    using Kind = Remark::Kind;
    const bool as_prime = foul_->verdict.reason == Reason::NotPrime;
    const float chance = as_prime ? odds(value_of(as_guessed(*foul_).number)) : 0;
    const bool guess = chance > 0;
    remarks_.push_back(guess ? Remark{.kind = Kind::FailedGuess, .chance = chance}
                             : Remark{Kind::CertainFoul});
    if (!as_prime || (!guess && foul_->play.size() > kLongestSlip)) return;
    if (const auto known = prover(true, expected()).prime_of(foul_->play.cards())) {
      remarks_.push_back({Kind::KnownOrder, {*known}});
    } else if (foul_->play.size() <= kLongestFinishToLearn) {
      const auto any = prover(true, nullptr).prime_of(foul_->play.cards());
      if (any) remarks_.push_back({Kind::UnknownOrder, {*any}});
    }
  }

  /// Says whether the player had a sure win.
  bool remark_on_wins() {
    using Kind = Remark::Kind;
    const bool drew = move_.drawn.has_value();
    if (!sure_line_.empty()) {
      remarks_.push_back({Kind::SureWin, sure_line_, kSureWinChance, drew});
      return true;
    }
    const bool after_draw = !missed_[1].empty();
    const std::vector<Play>& missed = missed_[after_draw ? 1 : 0];
    if (missed.empty()) return false;
    remarks_.push_back(
        {missed.size() == 1 ? Kind::MissedFinish : Kind::MissedSureWin, missed, {}, drew && after_draw});
    return true;
  }

  /// Offers one thing to learn at most.
  void remark_on_numbers(const WeighedChoice& moving) {
    using Kind = Remark::Kind;
    const auto is_order = [](const Remark& remark) { return remark.kind == Kind::UnknownOrder; };
    if (1 - moving.best() < kWorthLearning || std::any_of(remarks_.begin(), remarks_.end(), is_order)) return;
    const bool drew = move_.drawn.has_value();
    if (game_.at({turn_, true}).hand(seat_).size() <= kLongestFinishToLearn) {
      if (const auto finish = prover(true, nullptr).finish())
        return remarks_.push_back({Kind::UnknownFinish, {*finish}, {}, drew});
    }
    if (!moving.unknown || moving.unknown->win_chance - moving.best() < kWorthLearning) return;
    Remark remark{Kind::WorthLearning, moving.unknown->plan, moving.unknown->win_chance, drew};
    int cards = 0;
    for (const Play& play : remark.line) {
      if (!knows(expected(), play, rules_)) cards += remark.to_learn.emplace_back(play).card_count();
    }
    if (moving.unknown->legal_chance < 1 || cards == 0 || cards > kMostCardsToLearn) return;
    if (remark.line.size() == 1 && moving.unknown->plan_goes_out)
      remark = {Kind::UnknownFinish, remark.line, {}, drew};
    remarks_.push_back(std::move(remark));
  }

  const ReplayedGame& game_;
  const Rules& rules_;
  int turn_;
  Seat seat_;
  const RecordedMove& move_;
  /// Each is null unless the move is that.
  const Played* played_;
  const Fouled* foul_;
  /// Whether every hand's size is known, as a proof against the others needs.
  bool counted_;
  const PlayerKnowledge& player_;
  std::optional<PrimeList> expected_;
  std::optional<PrimeList> earlier_;
  const ReviewEffort& effort_;

  std::vector<Play> sure_line_;
  /// A sure win that was not taken: before the draw, and after it.
  std::array<std::vector<Play>, 2> missed_;
  std::vector<Remark> remarks_;
};

bool is_choice(const std::optional<Action>& action) {
  return action && *action != Action(Pass{true}) && !std::holds_alternative<Leave>(*action) &&
         !std::holds_alternative<CallTime>(*action);
}

}  // namespace

std::string_view code(Unjudged reason) {
  return reason == Unjudged::HandUnseen ? "hand_unseen" : "move_unseen";
}

std::string_view code(Grade grade) {
  constexpr std::array<std::string_view, 5> kCodes = {"best", "good", "inaccuracy", "mistake", "blunder"};
  return kCodes[static_cast<std::size_t>(grade)];
}

std::string_view code(Remark::Kind kind) {
  using Kind = Remark::Kind;
  switch (kind) {
    case Kind::SureWin: return "sure_win";
    case Kind::MissedFinish: return "missed_finish";
    case Kind::MissedSureWin: return "missed_sure_win";
    case Kind::UnknownFinish: return "unknown_finish";
    case Kind::WorthLearning: return "worth_learning";
    case Kind::FailedGuess: return "failed_guess";
    case Kind::LuckyGuess: return "lucky_guess";
    case Kind::BeyondLevel: return "beyond_level";
    case Kind::CertainFoul: return "certain_foul";
    case Kind::KnownOrder: return "known_order";
    case Kind::UnknownOrder: return "unknown_order";
    case Kind::UnknownCount: return "unknown_count";
    case Kind::LuckyDraw: return "lucky_draw";
    case Kind::UnluckyDraw: return "unlucky_draw";
  }
  return {};
}

const Remark* TurnReview::remark(Remark::Kind kind) const {
  const auto found =
      std::find_if(remarks.begin(), remarks.end(), [&](const Remark& each) { return each.kind == kind; });
  return found == remarks.end() ? nullptr : &*found;
}

std::optional<Unjudged> why_unjudged(const ReplayedGame& game, int turn) {
  const RecordedTurn& line = game.record().turns[turn];
  if (!is_choice(line.move.action)) return std::nullopt;
  if (!game.sight({turn, true}).knows(line.seat)) return Unjudged::HandUnseen;
  const auto* discard = std::get_if<Discard>(&*line.move.action);
  const bool unseen =
      line.move.unseen_foul() || (discard != nullptr && Hand(discard->cards).count(Card::Hidden) > 0);
  return unseen ? std::optional(Unjudged::MoveUnseen) : std::nullopt;
}

std::optional<TurnReview> review_turn(const ReplayedGame& game, int turn, const PlayerKnowledge& player,
                                      const ReviewEffort& effort) {
  if (!is_choice(game.record().turns[turn].move.action) || why_unjudged(game, turn)) return std::nullopt;
  return TurnCritic(game, turn, player, effort).review();
}

}  // namespace sosu
