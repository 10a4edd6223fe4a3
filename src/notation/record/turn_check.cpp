#include "notation/record/turn_check.hpp"

#include <algorithm>
#include <utility>

#include "notation/typed_play.hpp"

namespace sosu {
namespace {

class TurnCheck : GameSoFar {
 public:
  using Problem = std::optional<RecordProblem>;
  using Kind = RecordProblem::Kind;

  explicit TurnCheck(const GameSoFar& so_far) : GameSoFar(so_far) {}

  Problem check(Seat seat, WrittenMove& written) {
    RecordedMove& move = written.move;
    if (move.drawn) {
      if (Problem problem = check_draw(seat, *move.drawn)) {
        return problem->kind == Kind::Rejected ? explain_rejection(seat, move, problem->reason) : problem;
      }
    }
    if (move.action) return check_action(seat, written);
    return check_marks(seat, written, PlayKind::Prime, game().position().reversed);
  }

 private:
  Problem check_draw(Seat seat, Card card) {
    const auto step = partial.draw(seat, card);
    if (!step) return RecordProblem{.kind = Kind::Rejected, .reason = step.error()};
    return note_stock(step->fit, {&card, 1});
  }

  Problem check_action(Seat seat, WrittenMove& written) {
    RecordedMove& move = written.move;
    const Field field = game().field();
    if (move.unseen_foul()) size_unseen_foul(seat, move);
    auto step = partial.act(seat, move);
    if (!step && move.as<Play>() != nullptr && !move.unseen_foul() &&
        (step.error() == Reason::NotInHand || step.error() == Reason::WrongCardCount)) {
      if (Problem problem = respell(seat, written)) return problem;
      step = partial.act(seat, move);
    }
    if (!step) return explain_rejection(seat, move, step.error());

    if (Problem problem = check_penalty(seat, move, *step, field)) return problem;
    PlayKind kind = PlayKind::Prime;
    if (const auto* played = std::get_if<Played>(&step->events.front())) kind = played->kind;
    if (const auto* fouled = std::get_if<Fouled>(&step->events.front())) {
      if (Problem problem = note_stock(step->fit, *move.penalty)) return problem;
      // The rules may make a foul of 57, and a writer may still have tagged it.
      if (move.tag == fouled->verdict.kind) move.tag = kind;
    }
    return check_marks(seat, written, kind, field.reversed);
  }

  /// Takes it to be the smallest that fits the line. A later one may show that it was larger.
  void size_unseen_foul(Seat seat, RecordedMove& move) const {
    const Position& position = game().position();
    if (move.laid > 0 && move.uncounted && partial.sight().uncounted == 0) {
      const int size = position.field_size > 0 ? position.field_size : move.laid;
      const int held = position.players[seat].cards();
      move.penalty =
          Cards(foul_cost(position.rules, size, move.laid, held, position.stock_size()).drawn, Card::Hidden);
      move.uncounted = false;
    }
    if (move.laid == 0)
      move.laid = std::max({1, position.field_size, static_cast<int>(move.penalty->size())});
  }

  Problem check_penalty(Seat seat, RecordedMove& move, const PartialGame::Step& step, const Field& field) {
    const auto* fouled = std::get_if<Fouled>(&step.events.front());
    if (fouled == nullptr) {
      if (!move.penalty) return std::nullopt;
      const Play& play = *move.as<Play>();
      move.penalty.reset();
      move.uncounted = false;
      return RecordProblem{.kind = Kind::NeedlessPenalty,
                           .judged = RecordProblem::Judged{play, field,
                                                           judge(play, field, recorded.rules,
                                                                 Hearing{game().hand(seat).empty()})},
                           .fix = line_text(seat, move)};
    }
    if (move.uncounted) {
      move.penalty = fouled->penalty;
      move.uncounted = !step.counted;
    }
    const int due = static_cast<int>(fouled->penalty.size());
    if (!move.penalty && due > 0) {
      return RecordProblem{.kind = Kind::MissingPenalty,
                           .expected = due,
                           .judged = RecordProblem::Judged{fouled->play, field, fouled->verdict}};
    }
    if (!move.penalty) move.penalty.emplace();
    const int listed = static_cast<int>(move.penalty->size());
    if (listed != due) return RecordProblem{.kind = Kind::PenaltySize, .found = listed, .expected = due};
    return std::nullopt;
  }

  Problem check_marks(Seat seat, WrittenMove& written, PlayKind kind, bool was_reversed) {
    RecordedMove& move = written.move;
    const Player& player = game().position().players[seat];
    const PlayKind tag = std::exchange(move.tag, tag_of(kind).empty() ? PlayKind::Prime : kind);
    const bool marked_out = std::exchange(move.went_out, player.standing == Standing::WentOut);

    const bool wrong_tag = tag != PlayKind::Prime && tag != move.tag;
    // Writers differ on whether the line of 1729 itself is marked [R].
    if (wrong_tag || (written.marked_reversed && !was_reversed && !game().position().reversed)) {
      return RecordProblem{.kind = Kind::WrongTag,
                           .text = std::string(wrong_tag ? tag_of(tag) : "[R]"),
                           .fix = line_text(seat, move)};
    }
    if (marked_out && !move.went_out) {
      return RecordProblem{.kind = Kind::NotOut,
                           .name = name_of(seat),
                           .cards = partial.hand(seat).cards(),
                           .fix = line_text(seat, move)};
    }
    if (!marked_out && move.went_out) {
      warn({.kind = Kind::MissingOutMark, .name = name_of(seat), .fix = line_text(seat, move)});
    }
    return std::nullopt;
  }

  /// Lets `137` mean K, 7. It never brings in a joker, which would turn a mistyped card into a valid move.
  Problem respell(Seat seat, WrittenMove& written) const {
    auto readings =
        read_typed_play(written.play_text, partial.possible(seat), game().field(), recorded.rules);
    if (!readings) return std::nullopt;
    const int jokers = written.move.as<Play>()->cards().count(Card::Joker);
    std::erase_if(*readings, [&](const Play& play) { return play.cards().count(Card::Joker) > jokers; });
    if (readings->size() > 1) {
      RecordProblem problem{.kind = Kind::Ambiguous};
      for (const Play& play : *readings) problem.text += (problem.text.empty() ? "" : ", ") + to_string(play);
      return problem;
    }
    if (!readings->empty()) written.move.action = std::move(readings->front());
    return std::nullopt;
  }

  /// `cards` were asked for, and the game has drawn as many.
  Problem note_stock(Game::StockFit fit, std::span<const Card> cards) {
    if (fit == Game::StockFit::Possible) return std::nullopt;
    RecordProblem problem{.kind = Kind::StockOrder, .cards = {cards.begin(), cards.end()}};
    if (fit == Game::StockFit::OutOfOrder) {
      warn(std::move(problem));
      recorded.stock_in_order = false;
      partial.doubt_order();
      return std::nullopt;
    }
    problem.kind = Kind::NotInStock;
    std::erase(problem.cards, Card::Hidden);
    if (partial.blurred()) return problem;
    // The game has drawn other cards by now, so the stock is found again by replaying up to this turn.
    replay();
    Hand stock;
    for (const StockCard& entry : game().position().stock) stock.add(entry.card);
    const Hand missing = Hand(cards) - stock;
    if (!missing.empty()) problem.cards = missing.cards();
    return problem;
  }

  RecordProblem explain_rejection(Seat seat, const RecordedMove& move, Reason reason) const {
    if (reason == Reason::NotYourTurn) {
      const Seat actor = game().to_act();
      if (!recorded.turns.empty() && !recorded.turns.back().move.action && game().position().drew) {
        return {.kind = Kind::MissingMove, .line = recorded.turns.back().line, .name = name_of(actor)};
      }
      return {.kind = Kind::WrongTurn, .name = name_of(actor), .expected = game().to_discard()};
    }
    RecordProblem problem{
        .kind = Kind::Rejected, .name = name_of(seat), .expected = game().to_discard(), .reason = reason};
    const Hand hand = partial.possible(seat);
    if (const auto* discard = move.as<Discard>()) problem.cards = (Hand(discard->cards) - hand).cards();
    if (const auto* play = move.unseen_foul() ? nullptr : move.as<Play>()) {
      problem.cards = (play->cards() - hand).cards();
      const Verdict verdict = judge(*play, game().field(), recorded.rules, hand);
      if (verdict.reason == reason) problem.judged = {*play, game().field(), verdict};
    }
    // Each card may be there, and yet not all of them.
    if (problem.cards.empty() && move.as<Play>() != nullptr)
      problem.cards = (move.as<Play>()->cards() - partial.hand(seat)).cards();
    if (reason != Reason::NotInHand) problem.cards.clear();
    if (problem.cards.size() == 1 && !partial.blurred() && !move.drawn && problem.judged &&
        !game().position().drew) {
      // One card short, and no draw written: suggest the draw, if the game would have allowed it.
      RecordedMove meant = move;
      meant.drawn = problem.cards[0];
      Game trial = game();
      if (trial.bring_to_top(problem.cards) == Game::StockFit::Possible && trial.apply(seat, Draw{}) &&
          trial.apply(seat, *move.action)) {
        problem.fix = line_text(seat, meant);
      }
    }
    return problem;
  }
};

}  // namespace

std::optional<RecordProblem> check_turn(const GameSoFar& so_far, Seat seat, WrittenMove& written) {
  return TurnCheck(so_far).check(seat, written);
}

}  // namespace sosu
