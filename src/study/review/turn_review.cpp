#include "study/review/turn_review.hpp"

#include <algorithm>
#include <array>

#include "solver/spelling.hpp"
#include "study/review/proofs.hpp"

namespace sosu {
namespace {

/// The least loss for each grade after Best. Below the first, two estimates cannot be told apart.
constexpr std::array<float, 4> kGradeLosses = {0.03F, 0.10F, 0.18F, 0.32F};
constexpr float kNotableDraw = 0.2F;
/// Only a proof may claim more.
constexpr float kSurestEstimate = 0.99F;
/// Most longer hands are one prime in some order, so saying so at every turn would tell the player nothing.
constexpr int kLongestFinishToLearn = 8;
constexpr std::size_t kMostBetterMoves = 3;

Grade grade_for(float loss) {
  return static_cast<Grade>(std::upper_bound(kGradeLosses.begin(), kGradeLosses.end(), loss) -
                            kGradeLosses.begin());
}

template <class Kind>
const Kind* event_in(const ReplayedTurn& turn) {
  for (const Event& event : turn.events) {
    if (const auto* found = std::get_if<Kind>(&event)) return found;
  }
  return nullptr;
}

Candidate certain_win(const std::vector<Play>& line) {
  return {.action = line.front(), .win_chance = 1, .plan = line, .plan_goes_out = true};
}

/// One of a turn's choices, weighed against the others that were open.
struct WeighedChoice {
  Candidate played;
  /// Best first.
  std::vector<Candidate> others;
  /// A sure win that was not taken.
  std::vector<Play> missed;

  float best() const { return std::max(played.win_chance, others.empty() ? 0 : others.front().win_chance); }
  float loss() const { return best() - played.win_chance; }
};

class TurnCritic {
 public:
  TurnCritic(const ReplayedGame& game, int turn, const Knowledge& knowledge, const ReviewEffort& effort)
      : game_(game),
        turn_(turn),
        seat_(game.record().turns[turn].seat),
        move_(game.record().turns[turn].move),
        played_(event_in<Played>(game.turn(turn))),
        counted_(game.sight({turn, true}).uncounted == 0),
        knowledge_(knowledge.under(game.record().rules)),
        effort_(effort) {}

  TurnReview review() {
    const bool drew = move_.drawn.has_value();
    const bool weighs_draw = drew && game_.sight({turn_}).knows(seat_);
    const WeighedChoice moving = weigh_move();
    const WeighedChoice drawing = weighs_draw ? weigh(false, Draw{}) : WeighedChoice{};
    // The search follows a draw with a quick plan only, and so rates it a little low: a small gap means
    // nothing.
    const bool draw_costlier = drawing.loss() > moving.loss() &&
                               (grade_for(drawing.loss()) > Grade::Good || !drawing.missed.empty());
    const WeighedChoice& costlier = draw_costlier ? drawing : moving;

    TurnReview review{grade_for(costlier.loss()), drew && !draw_costlier, costlier.played, costlier.loss()};
    for (const Candidate& other : costlier.others) {
      const bool better = other.win_chance - costlier.played.win_chance >= kGradeLosses.front();
      if (better && review.better.size() < kMostBetterMoves) review.better.push_back(other);
    }
    if (weighs_draw) remark_on_draw(moving.best() - drawing.played.win_chance);
    remark_on_play();
    remark_on_wins(drawing, moving);
    if (!counted_ && !went_out()) remarks_.push_back({Remark::Kind::UnknownCount});
    review.remarks = std::move(remarks_);
    return review;
  }

 private:
  Prover prover(bool drawn, const PrimeList* known) const {
    return {game_.at({turn_, drawn}), known, effort_.stop};
  }
  bool went_out() const { return played_ != nullptr && game_.turn(turn_).after.hand(seat_).empty(); }
  /// Whether the play stood, and counts as one that the player was sure of.
  bool played_surely() const {
    return played_ != nullptr && (!knowledge_.own_list() || knowledge_.knows(played_->play, played_->kind) ||
                                  played_->kind == PlayKind::Composite);
  }

  WeighedChoice weigh_move() {
    if (!played_surely()) return weigh(true, *move_.action);
    if (went_out()) return {certain_win({played_->play})};
    if (counted_) sure_line_ = prover(true, knowledge_.numbers()).sure_win_from(played_->play);
    return sure_line_.empty() ? weigh(true, *move_.action) : WeighedChoice{certain_win(sure_line_)};
  }

  WeighedChoice weigh(bool drawn, const Action& action) const {
    WeighedChoice choice = estimate(knowledge_.analyst(), drawn, action, 1);
    // Blame needs a second opinion: on fresh deals, and knowing what the player goes on to show that they
    // knew.
    if (grade_for(choice.loss()) >= Grade::Inaccuracy) {
      WeighedChoice again = estimate(knowledge_.analyst_knowing(shown_later(drawn)), drawn, action, 2);
      if (again.loss() < choice.loss()) choice = std::move(again);
    }
    const Prover proofs = prover(drawn, knowledge_.numbers());
    if (counted_) {
      choice.missed = proofs.sure_win();
    } else if (const auto finish = proofs.finish()) {
      choice.missed = {*finish};
    }
    if (choice.missed.empty()) return choice;
    const Candidate win = certain_win(choice.missed);
    std::erase_if(choice.others, [&](const Candidate& other) { return other.action == win.action; });
    choice.others.insert(choice.others.begin(), win);
    return choice;
  }

  WeighedChoice estimate(const Analyst& analyst, bool drawn, const Action& action,
                         std::uint64_t round) const {
    const RecordPoint point{turn_, drawn};
    Analysis analysis = analyst.analyse(game_.at(point).view(seat_), game_.history(seat_, point),
                                        {.work = effort_.work * round,
                                         .seed = round,
                                         .stop = effort_.stop,
                                         .also = action,
                                         .also_was_known = drawn && played_surely()});
    for (Candidate& candidate : analysis.candidates) {
      candidate.win_chance = std::min(candidate.win_chance, kSurestEstimate);
    }
    const auto played = analysis.candidates.begin() + static_cast<std::ptrdiff_t>(*analysis.also);
    WeighedChoice choice{*played};
    analysis.candidates.erase(played);
    choice.others = std::move(analysis.candidates);
    return choice;
  }

  /// The numbers in this hand, unknown to the level, that the player gets right from this turn on.
  std::vector<Play> shown_later(bool drawn) const {
    std::vector<Play> shown;
    for (int later = turn_; later < game_.turns() && !knowledge_.own_list(); ++later) {
      const auto* played = event_in<Played>(game_.turn(later));
      if (played == nullptr || played->seat != seat_ || knowledge_.knows(played->play, played->kind))
        continue;
      if (spell(value_of(played->play.number), game_.at({turn_, drawn}).hand(seat_))) {
        shown.push_back(played->play);
      }
    }
    return shown;
  }

  void remark_on_draw(float luck) {
    // A number that the level does not know would make any draw before it look lucky.
    if (played_ != nullptr && !knowledge_.knows(played_->play, played_->kind)) return;
    if (luck >= kNotableDraw) remarks_.push_back({.kind = Remark::Kind::LuckyDraw, .chance = luck});
    if (luck <= -kNotableDraw) remarks_.push_back({.kind = Remark::Kind::UnluckyDraw, .chance = -luck});
  }

  void remark_on_play() {
    using Kind = Remark::Kind;
    const auto odds = [&](const Play& play) {
      return knowledge_.analyst().chance_prime(value_of(play.number), game_.record().rules);
    };
    if (played_ != nullptr && played_->kind == PlayKind::Prime && odds(played_->play) < 1) {
      remarks_.push_back(
          {.kind = played_surely() ? Kind::BeyondLevel : Kind::LuckyGuess, .chance = odds(played_->play)});
    }
    const auto* foul = event_in<Fouled>(game_.turn(turn_));
    if (foul == nullptr) return;
    const bool as_prime = foul->verdict.reason == Reason::NotPrime;
    const bool guess = as_prime && odds(foul->play) > 0;
    remarks_.push_back(guess ? Remark{.kind = Kind::FailedGuess, .chance = odds(foul->play)}
                             : Remark{Kind::CertainFoul});
    if (!as_prime) return;
    if (const auto known = prover(true, knowledge_.numbers()).prime_of(foul->play.cards())) {
      remarks_.push_back({Kind::KnownOrder, {*known}});
    } else if (const auto any = prover(true, nullptr).prime_of(foul->play.cards())) {
      remarks_.push_back({Kind::UnknownOrder, {*any}});
    }
  }

  void remark_on_wins(const WeighedChoice& drawing, const WeighedChoice& moving) {
    using Kind = Remark::Kind;
    if (went_out()) return;
    const bool drew = move_.drawn.has_value();
    const bool sure = !sure_line_.empty();
    if (sure) remarks_.push_back({.kind = Kind::SureWin, .line = sure_line_, .drawn = drew});
    const std::vector<Play>& missed = moving.missed.empty() ? drawing.missed : moving.missed;
    const bool drawn = drew && !moving.missed.empty();
    if (const auto finish = prover(true, knowledge_.numbers()).finish()) {
      remarks_.push_back({.kind = Kind::MissedFinish, .line = {*finish}, .drawn = drew});
    } else if (!sure && !missed.empty()) {
      const Kind kind = missed.size() == 1 ? Kind::MissedFinish : Kind::MissedSureWin;
      remarks_.push_back({.kind = kind, .line = missed, .drawn = drawn});
    } else if (!sure) {
      remark_on_unknown_finish();
    }
  }

  void remark_on_unknown_finish() {
    const Hand& hand = game_.at({turn_, true}).hand(seat_);
    const bool said = std::any_of(remarks_.begin(), remarks_.end(), [&](const Remark& remark) {
      return remark.kind == Remark::Kind::UnknownOrder && remark.line.front().cards() == hand;
    });
    if (said || hand.size() > kLongestFinishToLearn) return;
    const auto finish = prover(true, nullptr).finish();
    if (finish) remarks_.push_back({Remark::Kind::UnknownFinish, {*finish}, {}, move_.drawn.has_value()});
  }

  const ReplayedGame& game_;
  int turn_;
  Seat seat_;
  const RecordedMove& move_;
  /// Null unless the move is a legal play.
  const Played* played_;
  /// Whether every hand's size is known, as a proof against the others needs.
  bool counted_;
  Knowledge knowledge_;
  const ReviewEffort& effort_;

  std::vector<Play> sure_line_;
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

std::optional<Unjudged> why_unjudged(const ReplayedGame& game, int turn) {
  const RecordedTurn& line = game.record().turns[turn];
  if (!is_choice(line.move.action)) return std::nullopt;
  if (!game.sight({turn, true}).knows(line.seat)) return Unjudged::HandUnseen;
  const auto* discard = std::get_if<Discard>(&*line.move.action);
  const bool unseen =
      line.move.unseen_foul() || (discard != nullptr && Hand(discard->cards).count(Card::Hidden) > 0);
  return unseen ? std::optional(Unjudged::MoveUnseen) : std::nullopt;
}

std::optional<TurnReview> review_turn(const ReplayedGame& game, int turn, const Knowledge& knowledge,
                                      const ReviewEffort& effort) {
  if (!is_choice(game.record().turns[turn].move.action) || why_unjudged(game, turn)) return std::nullopt;
  return TurnCritic(game, turn, knowledge, effort).review();
}

}  // namespace sosu
