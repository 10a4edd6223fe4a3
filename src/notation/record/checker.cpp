#include "notation/record/checker.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "notation/plain_text.hpp"
#include "notation/record/opening.hpp"
#include "notation/record/replay.hpp"
#include "notation/typed_play.hpp"

namespace sosu {
namespace {

using ProblemKind = RecordProblem::Kind;

/// Bounds the search for the sizes of unseen fouls. A real game needs a few hundred.
constexpr std::size_t kMostTurnsReplayed = 20'000;

template <class Kind>
const Kind* action_as(const RecordedMove& move) {
  return move.action ? std::get_if<Kind>(&*move.action) : nullptr;
}

}  // namespace

RecordChecker::RecordChecker(std::int64_t number, std::int64_t line, RecordHeader header,
                             const std::optional<Rules>& rules)
    : rules_in_comment_(header.rules), header_(std::move(header)), recorded_{.number = number, .line = line} {
  if (!header_.rules) header_.rules = rules;
  recorded_.rules = header_.rules.value_or(usual_record_rules());
}

void RecordChecker::add_hand(std::int64_t line, const WrittenHand& hand) {
  if (seating_.size() == kMaxPlayers)
    return fail(line, {.kind = ProblemKind::PlayerCount, .found = kMaxPlayers + 1});
  for (const Seating::Place& place : seating_.places()) {
    if (same_label(place.label, hand.label))
      return fail(line, {.kind = ProblemKind::RepeatedName, .name = printable(hand.label)});
  }
  seating_.add(line, hand);
}

void RecordChecker::add_turn(std::int64_t line, std::string_view label, std::string_view move) {
  if (failed()) return;
  line_ = line;
  auto written = read_move(move);
  if (!game_) {
    seating_.open_with(label, written ? written->move : RecordedMove{});
    if (written) take_rules_from(*written);
  }
  if (!started()) return;
  if (may_play_on()) {
    recorded_.rules.stalemate = recorded_.start.rules.stalemate = false;
    replay_so_far();
    warn({.kind = ProblemKind::PastStalemate});
  }
  const std::optional<Seat> seat = seating_.claim(label, game().to_act());
  if (!seat) {
    RecordProblem problem{.kind = ProblemKind::UnknownName, .text = printable(label)};
    if (written && !over()) problem.fix = line_text(game().to_act(), written->move);
    return fail(line, std::move(problem));
  }
  if (!written) {
    RecordProblem problem = written.error();
    if (!problem.fix.empty()) problem.fix = name_of(*seat) + ':' + problem.fix;
    return fail(line, std::move(problem));
  }
  numbered_ = !same_label(label, seating_.label(*seat));
  Problem problem = check_either_way_up(*seat, *written);
  if (problem) return fail(line, std::move(*problem));
  if (written->move.unseen_foul()) warn_of_unseen(line);
  recorded_.turns.push_back({line, *seat, std::move(written->move)});
}

bool RecordChecker::restate(std::int64_t line, Seat seat, const WrittenCards& hand) {
  if (failed() || !hand.counted) return false;
  line_ = line;
  const ShownHand shown{seat, Hand(hand.cards)};
  const RecordSight before = game_->sight();
  const bool agrees = before.knows(seat)
                          ? distance(seat, hand) == 0
                          : game_->show(shown) || mend(seat, [&] { return game_->show(shown); });
  if (!agrees) {
    fail(line, {.kind = ProblemKind::WrongHand,
                .name = name_of(seat),
                .text = to_string(hand.cards),
                .cards = before.hands[seat].cards()});
  }
  if (!agrees || (before.counts(seat) && before.hands[seat] == game_->hand(seat))) return false;
  recorded_.turns.back().shown.push_back(shown);
  return true;
}

void RecordChecker::call_time(std::int64_t line) {
  if (!started() || game().over()) return;
  const RecordedTurn turn{line, game().to_act(), {.action = CallTime{}}};
  if (game_->act(turn.seat, turn.move)) recorded_.turns.push_back(turn);
}

void RecordChecker::fail(std::int64_t line, RecordProblem problem) {
  if (failed()) return;
  if (problem.line == 0) problem.line = line;
  recorded_.error = std::move(problem);
}

void RecordChecker::finish() {
  const bool valid = started();
  for (const Seating::Place& place : seating_.places()) {
    const auto alias = std::find_if(header_.aliases.begin(), header_.aliases.end(),
                                    [&](const auto& entry) { return same_label(place.label, entry.label); });
    recorded_.names.push_back(alias == header_.aliases.end() ? place.label : alias->name);
  }
  recorded_.rules_evident = !header_.rules && recorded_.rules != usual_record_rules();
  if (!valid) return;
  const Position& position = game().position();
  // A game that is stopped goes to the smallest hand, which takes counting them.
  if (position.end_reason == EndReason::LastPlayer || game_->sight().uncounted == 0)
    recorded_.end = position.end;
  if (recorded_.end) {
    recorded_.winner = position.end->ranking.front();
  } else if (!position.finished.empty()) {
    recorded_.winner = position.finished[0];
  }
  if (game_->blurred()) fill_in(recorded_);
}

bool RecordChecker::awaits_name() const {
  if (game_) return seating_.awaits_name(game().to_act());
  return seating_.size() == 1 || (seating_.size() > 1 && seating_.awaits_name(0));
}

bool RecordChecker::could_play(const WrittenMove& written) const {
  const Play* play = action_as<Play>(written.move);
  if (play == nullptr) return written.move.action.has_value();
  const auto fits = [&](const Hand& hand, const Field& field) {
    const auto readings = read_typed_play(written.play_text, hand, field, recorded_.rules);
    return readings && judge(readings->front(), field, recorded_.rules, hand).ruling != Ruling::Rejected &&
           readings->front().cards().count(Card::Joker) <= play->cards().count(Card::Joker);
  };
  if (game_) return fits(game_->possible(game().to_act()), game().field());
  const auto& places = seating_.places();
  return places.size() == 1 || std::any_of(places.begin(), places.end(), [&](const Seating::Place& place) {
           const Hand hand(place.cards);
           return !place.counted || hand.count(Card::Hidden) > 0 || fits(hand, {});
         });
}

int RecordChecker::distance(Seat seat, const WrittenCards& hand) const {
  if (!hand.counted) return 0;
  const RecordSight sight = game_->sight();
  const Hand said(hand.cards);
  Hand held = sight.hands[seat];
  const int sizes = sight.counts(seat) ? std::abs(held.size() - said.size()) : 0;
  held.remove(Card::Hidden, held.count(Card::Hidden));
  return std::max(sizes, (held - said).size() - said.count(Card::Hidden));
}

/// Sets the game up, now that every hand is in. False if there is an error.
bool RecordChecker::started() {
  if (failed() || game_) return !failed();
  if (Problem problem = open_game(seating_, header_, recorded_)) {
    fail(recorded_.line, std::move(*problem));
    return false;
  }
  recorded_.turns.reserve(16);
  game_.emplace(recorded_);
  for (Seat seat = 0; seat < seating_.size() && game_->blurred(); ++seat) {
    if (Hand(recorded_.dealt[seat]).count(Card::Hidden) > 0) warn_of_unseen(seating_.places()[seat].line);
  }
  return true;
}

void RecordChecker::take_rules_from(const WrittenMove& first) {
  if (!first.marked_reversed || header_.rules || (header_.setup && header_.setup->reversed)) return;

  const Play* play = action_as<Play>(first.move);
  const bool revolts = play != nullptr && !first.move.unseen_foul() &&
                       !rejection(*play, {}, recorded_.rules) && reverses(kind_of(*play, recorded_.rules));
  recorded_.rules.start_reversed = !revolts;
  may_start_reversed_ = revolts;
}

/// Online tables know no stalemate.
bool RecordChecker::may_play_on() const {
  return !header_.rules && game().position().end_reason == EndReason::Stalemate;
}

/// Starts again, under what is assumed now. False if a turn does not fit that.
bool RecordChecker::replay_so_far() {
  effort_ += recorded_.turns.size();
  game_.emplace(recorded_);
  return std::all_of(recorded_.turns.begin(), recorded_.turns.end(), [&](const RecordedTurn& turn) {
    Events events;
    return game_->follow_draw(turn, events) && game_->follow_action(turn, events);
  });
}

/// Looks for other assumptions about the unseen cards under which a line `fits`: larger fouls, then a stock
/// that is out of order. If there are none, the earlier ones stay.
bool RecordChecker::mend(Seat seat, const std::function<bool()>& fits) {
  const std::vector<RecordedTurn> turns = recorded_.turns;
  if (enlarge_fouls(seat, fits)) return true;
  recorded_.turns = turns;
  if (!std::exchange(recorded_.stock_in_order, false)) return false;
  if ((replay_so_far() && fits()) || enlarge_fouls(seat, fits)) return true;
  recorded_.turns = turns;
  recorded_.stock_in_order = true;
  return false;
}

/// A card at a time: the seat's own fouls first, and the latest first.
bool RecordChecker::enlarge_fouls(Seat seat, const std::function<bool()>& fits) {
  const auto enlarge = [&](bool own) {
    for (std::size_t i = recorded_.turns.size(); i-- > 0;) {
      auto& turn = recorded_.turns[i];
      if (!turn.move.unseen_foul() || (turn.seat == seat) != own || effort_ > kMostTurnsReplayed) continue;
      ++turn.move.laid;
      if (replay_so_far()) return true;
      --turn.move.laid;
    }
    return false;
  };
  while (enlarge(true) || enlarge(false)) {
    if (fits()) return true;
  }
  return false;
}

void RecordChecker::warn(RecordProblem warning) {
  if (warning.line == 0) warning.line = line_;
  recorded_.warnings.push_back(std::move(warning));
}

void RecordChecker::warn_of_unseen(std::int64_t line) {
  const auto is_said = [](const RecordProblem& warning) { return warning.kind == ProblemKind::UnseenCards; };
  if (std::none_of(recorded_.warnings.begin(), recorded_.warnings.end(), is_said))
    warn({.kind = ProblemKind::UnseenCards, .line = line});
}

RecordChecker::Problem RecordChecker::check_either_way_up(Seat seat, WrittenMove& written) {
  const auto check = [&](WrittenMove& move) {
    return game_->blurred() ? check_turn_in_the_dark(seat, move) : check_turn(seat, move);
  };
  if (!std::exchange(may_start_reversed_, false)) return check(written);
  WrittenMove again = written;
  Problem problem = check(written);
  may_start_reversed_ = !problem;
  if (!problem) return problem;
  const auto start_reversed = [&](bool reversed) {
    recorded_.rules.start_reversed = recorded_.start.rules.start_reversed = recorded_.start.reversed =
        reversed;
  };
  start_reversed(true);
  if (replay_so_far() && !check(again)) {
    written = std::move(again);
    return std::nullopt;
  }
  start_reversed(false);
  return problem;
}

/// As check_turn(), which may fail only for what has been assumed so far.
RecordChecker::Problem RecordChecker::check_turn_in_the_dark(Seat seat, WrittenMove& written) {
  const WrittenMove as_written = written;
  const PartialGame before = *game_;
  const bool in_order = recorded_.stock_in_order;
  const std::size_t warnings = recorded_.warnings.size();
  const auto check = [&] {
    written = as_written;
    recorded_.warnings.resize(warnings);
    return check_turn(seat, written);
  };
  // A hand of unknown size is not taken to be empty unless the record says so, or it must be.
  const auto runs_dry = [&] {
    return !before.sight().counts(seat) && written.move.went_out && !as_written.move.went_out;
  };
  if (!check() && !runs_dry()) return std::nullopt;
  if (!mend(seat, [&] { return !check() && !runs_dry(); })) {
    game_ = before;
    return check();
  }
  if (in_order && !recorded_.stock_in_order) {
    const RecordedMove& move = written.move;
    Cards cards = move.penalty.value_or(Cards{});
    if (move.drawn) cards.insert(cards.begin(), *move.drawn);
    std::erase(cards, Card::Hidden);
    if (cards.empty() && action_as<Play>(move) != nullptr) cards = action_as<Play>(move)->cards_in_order();
    warn({.kind = ProblemKind::StockOrder, .cards = std::move(cards)});
  }
  return std::nullopt;
}

/// Also brings the move to its standard form.
RecordChecker::Problem RecordChecker::check_turn(Seat seat, WrittenMove& written) {
  RecordedMove& move = written.move;
  if (move.drawn) {
    if (Problem problem = check_draw(seat, *move.drawn)) {
      return problem->kind == ProblemKind::Rejected ? explain_rejection(seat, move, problem->reason)
                                                    : problem;
    }
  }
  if (move.action) return check_action(seat, written);
  return check_marks(seat, written, PlayKind::Prime, game().position().reversed);
}

RecordChecker::Problem RecordChecker::check_draw(Seat seat, Card card) {
  const auto step = game_->draw(seat, card);
  if (!step) return RecordProblem{.kind = ProblemKind::Rejected, .reason = step.error()};
  return note_stock(step->fit, {&card, 1});
}

RecordChecker::Problem RecordChecker::check_action(Seat seat, WrittenMove& written) {
  RecordedMove& move = written.move;
  const Field field = game().field();
  if (move.unseen_foul()) size_unseen_foul(seat, move);
  auto step = game_->act(seat, move);
  if (!step && action_as<Play>(move) != nullptr && !move.unseen_foul() &&
      (step.error() == Reason::NotInHand || step.error() == Reason::WrongCardCount)) {
    if (Problem problem = respell(seat, written)) return problem;
    step = game_->act(seat, move);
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
void RecordChecker::size_unseen_foul(Seat seat, RecordedMove& move) const {
  const Position& position = game().position();
  if (move.laid > 0 && move.uncounted && game_->sight().uncounted == 0) {
    const int size = position.field_size > 0 ? position.field_size : move.laid;
    const int held = position.players[seat].cards();
    move.penalty =
        Cards(foul_cost(position.rules, size, move.laid, held, position.stock_size()).drawn, Card::Hidden);
    move.uncounted = false;
  }
  if (move.laid == 0) move.laid = std::max({1, position.field_size, static_cast<int>(move.penalty->size())});
}

RecordChecker::Problem RecordChecker::check_penalty(Seat seat, RecordedMove& move,
                                                    const PartialGame::Step& step, const Field& field) {
  const auto* fouled = std::get_if<Fouled>(&step.events.front());
  if (fouled == nullptr) {
    if (!move.penalty) return std::nullopt;
    const Play& play = *action_as<Play>(move);
    move.penalty.reset();
    move.uncounted = false;
    return RecordProblem{.kind = ProblemKind::NeedlessPenalty,
                         .judged = RecordProblem::Judged{play, field,
                                                         judge(play, field, recorded_.rules,
                                                               Hearing{game().hand(seat).empty()})},
                         .fix = line_text(seat, move)};
  }
  if (move.uncounted) {
    move.penalty = fouled->penalty;
    move.uncounted = !step.counted;
  }
  const int due = static_cast<int>(fouled->penalty.size());
  if (!move.penalty && due > 0) {
    return RecordProblem{.kind = ProblemKind::MissingPenalty,
                         .expected = due,
                         .judged = RecordProblem::Judged{fouled->play, field, fouled->verdict}};
  }
  if (!move.penalty) move.penalty.emplace();
  const int listed = static_cast<int>(move.penalty->size());
  if (listed != due) return RecordProblem{.kind = ProblemKind::PenaltySize, .found = listed, .expected = due};
  return std::nullopt;
}

RecordChecker::Problem RecordChecker::check_marks(Seat seat, WrittenMove& written, PlayKind kind,
                                                  bool was_reversed) {
  RecordedMove& move = written.move;
  const Player& player = game().position().players[seat];
  const PlayKind tag = std::exchange(move.tag, tag_of(kind).empty() ? PlayKind::Prime : kind);
  const bool marked_out = std::exchange(move.went_out, player.standing == Standing::WentOut);

  const bool wrong_tag = tag != PlayKind::Prime && tag != move.tag;
  // Writers differ on whether the line of 1729 itself is marked [R].
  if (wrong_tag || (written.marked_reversed && !was_reversed && !game().position().reversed)) {
    return RecordProblem{.kind = ProblemKind::WrongTag,
                         .text = std::string(wrong_tag ? tag_of(tag) : "[R]"),
                         .fix = line_text(seat, move)};
  }
  if (marked_out && !move.went_out) {
    return RecordProblem{.kind = ProblemKind::NotOut,
                         .name = name_of(seat),
                         .cards = game_->hand(seat).cards(),
                         .fix = line_text(seat, move)};
  }
  if (!marked_out && move.went_out) {
    warn({.kind = ProblemKind::MissingOutMark, .name = name_of(seat), .fix = line_text(seat, move)});
  }
  return std::nullopt;
}

/// Lets `137` mean K, 7. It never brings in a joker, which would turn a mistyped card into a valid move.
RecordChecker::Problem RecordChecker::respell(Seat seat, WrittenMove& written) const {
  auto readings = read_typed_play(written.play_text, game_->possible(seat), game().field(), recorded_.rules);
  if (!readings) return std::nullopt;
  const int jokers = action_as<Play>(written.move)->cards().count(Card::Joker);
  std::erase_if(*readings, [&](const Play& play) { return play.cards().count(Card::Joker) > jokers; });
  if (readings->size() > 1) {
    RecordProblem problem{.kind = ProblemKind::Ambiguous};
    for (const Play& play : *readings) problem.text += (problem.text.empty() ? "" : ", ") + to_string(play);
    return problem;
  }
  if (!readings->empty()) written.move.action = std::move(readings->front());
  return std::nullopt;
}

/// `cards` were asked for, and the game has drawn as many.
RecordChecker::Problem RecordChecker::note_stock(Game::StockFit fit, std::span<const Card> cards) {
  if (fit == Game::StockFit::Possible) return std::nullopt;
  RecordProblem problem{.kind = ProblemKind::StockOrder, .cards = {cards.begin(), cards.end()}};
  if (fit == Game::StockFit::OutOfOrder) {
    warn(std::move(problem));
    recorded_.stock_in_order = false;
    game_->doubt_order();
    return std::nullopt;
  }
  problem.kind = ProblemKind::NotInStock;
  std::erase(problem.cards, Card::Hidden);
  if (game_->blurred()) return problem;
  // The game has drawn other cards by now, so the stock is found again by replaying up to this turn.
  replay_so_far();
  Hand stock;
  for (const StockCard& entry : game().position().stock) stock.add(entry.card);
  const Hand missing = Hand(cards) - stock;
  if (!missing.empty()) problem.cards = missing.cards();
  return problem;
}

RecordProblem RecordChecker::explain_rejection(Seat seat, const RecordedMove& move, Reason reason) const {
  if (reason == Reason::NotYourTurn) {
    const Seat actor = game().to_act();
    if (!recorded_.turns.empty() && !recorded_.turns.back().move.action && game().position().drew) {
      return {.kind = ProblemKind::MissingMove, .line = recorded_.turns.back().line, .name = name_of(actor)};
    }
    return {.kind = ProblemKind::WrongTurn, .name = name_of(actor), .expected = game().to_discard()};
  }
  RecordProblem problem{.kind = ProblemKind::Rejected,
                        .name = name_of(seat),
                        .expected = game().to_discard(),
                        .reason = reason};
  const Hand hand = game_->possible(seat);
  if (const auto* discard = action_as<Discard>(move)) problem.cards = (Hand(discard->cards) - hand).cards();
  if (const auto* play = move.unseen_foul() ? nullptr : action_as<Play>(move)) {
    problem.cards = (play->cards() - hand).cards();
    const Verdict verdict = judge(*play, game().field(), recorded_.rules, hand);
    if (verdict.reason == reason) problem.judged = {*play, game().field(), verdict};
  }
  // Each card may be there, and yet not all of them.
  if (problem.cards.empty() && action_as<Play>(move) != nullptr)
    problem.cards = (action_as<Play>(move)->cards() - game_->hand(seat)).cards();
  if (reason != Reason::NotInHand) problem.cards.clear();
  if (problem.cards.size() == 1 && !game_->blurred() && !move.drawn && problem.judged &&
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

std::string RecordChecker::line_text(Seat seat, const RecordedMove& move) const {
  return name_of(seat) + ':' + to_string(move);
}

/// Problems use the label, since that is what the reader will find on the line.
std::string RecordChecker::name_of(Seat seat) const {
  return printable(seating_.label(seat));
}

}  // namespace sosu
