#include "notation/record/checker.hpp"

#include <algorithm>
#include <utility>

#include "notation/plain_text.hpp"
#include "notation/typed_play.hpp"

namespace sosu {
namespace {

using ProblemKind = RecordProblem::Kind;

/// `4.name`, `04) name`, `4 name` or `4:name`.
std::string_view without_turn_number(std::string_view label) {
  const std::size_t digits = label.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos) return label;
  std::string_view rest = trim(label.substr(digits));
  if (rest.starts_with('.') || rest.starts_with(')') || rest.starts_with(':')) rest.remove_prefix(1);
  return trim(rest);
}

template <class Kind>
const Kind* first_event(const Events& events) {
  for (const Event& event : events) {
    if (const Kind* found = std::get_if<Kind>(&event)) return found;
  }
  return nullptr;
}

template <class Kind>
const Kind* action_as(const RecordedMove& move) {
  return move.action ? std::get_if<Kind>(&*move.action) : nullptr;
}

}  // namespace

RecordChecker::RecordChecker(std::int64_t number, std::int64_t line, RecordHeader header)
    : header_(std::move(header)), recorded_{.number = number, .line = line, .rules = *header_.rules} {}

void RecordChecker::add_hand(std::int64_t line, std::string_view label, const Cards& cards) {
  if (players() == kMaxPlayers)
    return fail(line, {.kind = ProblemKind::PlayerCount, .found = kMaxPlayers + 1});
  const auto is_label = [&](std::string_view other) { return same_label(label, other); };
  if (std::any_of(labels_.begin(), labels_.end(), is_label)) {
    return fail(line, {.kind = ProblemKind::RepeatedName, .name = printable(label)});
  }
  const auto alias = std::find_if(header_.aliases.begin(), header_.aliases.end(),
                                  [&](const auto& entry) { return is_label(entry.label); });
  recorded_.names.emplace_back(alias == header_.aliases.end() ? label : alias->name);
  labels_.emplace_back(label);
  hands_.emplace_back(cards);
  hand_lines_.push_back(line);
}

void RecordChecker::add_turn(std::int64_t line, std::string_view label, std::string_view move) {
  if (!started()) return;
  line_ = line;
  auto written = read_move(move);
  const std::optional<Seat> seat = seat_of(label);
  if (!seat) {
    RecordProblem problem{.kind = ProblemKind::UnknownName, .text = printable(label)};
    if (written && !over()) problem.fix = line_text(game_->to_act(), written->move);
    return fail(line, std::move(problem));
  }
  if (!written) {
    RecordProblem problem = written.error();
    if (!problem.fix.empty()) problem.fix = name_of(*seat) + ':' + problem.fix;
    return fail(line, std::move(problem));
  }
  if (Problem problem = check_turn(*seat, *written)) return fail(line, std::move(*problem));
  recorded_.turns.push_back({line, *seat, std::move(written->move)});
}

void RecordChecker::call_time(std::int64_t line) {
  if (!started() || over()) return;
  const Seat seat = game_->to_act();
  if (game_->apply(seat, CallTime{})) recorded_.turns.push_back({line, seat, {.action = CallTime{}}});
}

void RecordChecker::fail(std::int64_t line, RecordProblem problem) {
  if (failed()) return;
  if (problem.line == 0) problem.line = line;
  recorded_.error = std::move(problem);
}

std::optional<Seat> RecordChecker::seat_of(std::string_view label) const {
  for (const std::string_view wanted : {label, without_turn_number(label)}) {
    for (Seat seat = 0; seat < players(); ++seat) {
      if (same_label(labels_[seat], wanted)) return seat;
    }
  }
  return std::nullopt;
}

std::string RecordChecker::last_line() const {
  const RecordedTurn& turn = recorded_.turns.back();
  return labels_[turn.seat] + ':' + to_string(turn.move);
}

RecordedGame RecordChecker::finish() && {
  if (started()) {
    const Position& position = game_->position();
    recorded_.end = position.end;
    if (position.end) {
      recorded_.winner = position.end->ranking.front();
    } else if (!position.finished.empty()) {
      recorded_.winner = position.finished[0];
    }
  }
  return std::move(recorded_);
}

/// Sets the game up, now that every hand is in. False if there is an error.
bool RecordChecker::started() {
  if (failed() || game_) return !failed();
  if (Problem problem = check_hands()) {
    fail(recorded_.line, std::move(*problem));
    return false;
  }
  Setup setup = header_.setup.value_or(Setup{});
  setup.hands = std::move(hands_);
  Random random(0);
  auto start = set_up(recorded_.rules, setup, random);
  if (!start) {
    const SetupError& error = start.error();
    fail(recorded_.line,
         error.kind == SetupError::Kind::NotInDeck
             ? RecordProblem{.kind = ProblemKind::NotInDeck, .cards = error.extra.cards()}
             : RecordProblem{.kind = ProblemKind::BadSetup, .text = std::string(code(error.kind))});
    return false;
  }
  recorded_.start = std::move(*start);
  recorded_.turns.reserve(16);
  game_.emplace(starting_game(recorded_));
  return true;
}

RecordChecker::Problem RecordChecker::check_hands() const {
  if (players() < kMinPlayers) return RecordProblem{.kind = ProblemKind::PlayerCount, .found = players()};
  const Rules& rules = recorded_.rules;
  Hand undealt = rules.deck();
  for (Seat seat = 0; seat < players(); ++seat) {
    const Hand& hand = hands_[seat];
    const std::int64_t line = hand_lines_[seat];
    if (!header_.setup && hand.size() != rules.hand_size(players())) {
      RecordProblem problem{.kind = ProblemKind::HandSize,
                            .line = line,
                            .name = name_of(seat),
                            .found = hand.size(),
                            .expected = rules.hand_size(players())};
      Rules meant = rules;
      meant.hand = hand.size();
      const auto same_size = [&](const Hand& other) { return other.size() == hand.size(); };
      if (!hand.empty() && std::all_of(hands_.begin(), hands_.end(), same_size) &&
          !check_table(meant, players())) {
        problem.fix = "# rules: " + to_string(meant);
      }
      return problem;
    }
    if (!undealt.contains(hand)) {
      return RecordProblem{.kind = ProblemKind::NotInDeck, .line = line, .cards = (hand - undealt).cards()};
    }
    undealt -= hand;
  }
  if (header_.setup) return std::nullopt;
  if (auto error = check_table(rules, players())) {
    return RecordProblem{.kind = ProblemKind::BadRules, .rules_error = std::move(error)};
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
  return check_marks(seat, written, PlayKind::Prime, game_->position().reversed);
}

RecordChecker::Problem RecordChecker::check_draw(Seat seat, Card card) {
  const Game::StockFit fit = game_->bring_to_top({&card, 1});
  const auto events = game_->apply(seat, Draw{});
  if (!events) return RecordProblem{.kind = ProblemKind::Rejected, .reason = events.error()};
  return note_stock(fit, {&card, 1});
}

RecordChecker::Problem RecordChecker::check_action(Seat seat, WrittenMove& written) {
  RecordedMove& move = written.move;
  const Field field = game_->field();
  const Game::StockFit fit = move.penalty ? game_->bring_to_top(*move.penalty) : Game::StockFit::Possible;
  auto events = game_->apply(seat, *move.action);
  if (!events && action_as<Play>(move) != nullptr &&
      (events.error() == Reason::NotInHand || events.error() == Reason::WrongCardCount)) {
    if (Problem problem = respell(seat, written)) return problem;
    events = game_->apply(seat, *move.action);
  }
  if (!events) return explain_rejection(seat, move, events.error());

  if (Problem problem = check_penalty(seat, move, *events, field)) return problem;
  PlayKind kind = PlayKind::Prime;
  if (const auto* played = first_event<Played>(*events)) kind = played->kind;
  if (const auto* fouled = first_event<Fouled>(*events)) {
    if (Problem problem = note_stock(fit, *move.penalty)) return problem;
    // The rules may make a foul of 57, and a writer may still have tagged it.
    if (move.tag == fouled->verdict.kind) move.tag = kind;
  }
  return check_marks(seat, written, kind, field.reversed);
}

RecordChecker::Problem RecordChecker::check_penalty(Seat seat, RecordedMove& move, const Events& events,
                                                    const Field& field) {
  const auto* fouled = first_event<Fouled>(events);
  if (fouled == nullptr) {
    if (!move.penalty) return std::nullopt;
    const Play& play = *action_as<Play>(move);
    move.penalty.reset();
    return RecordProblem{.kind = ProblemKind::NeedlessPenalty,
                         .judged = RecordProblem::Judged{play, field,
                                                         judge(play, field, recorded_.rules,
                                                               Hearing{game_->hand(seat).empty()})},
                         .fix = line_text(seat, move)};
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
  const Player& player = game_->position().players[seat];
  const PlayKind tag = std::exchange(move.tag, tag_of(kind).empty() ? PlayKind::Prime : kind);
  const bool marked_out = std::exchange(move.went_out, player.standing == Standing::WentOut);

  const bool wrong_tag = tag != PlayKind::Prime && tag != move.tag;
  // Writers differ on whether the line of 1729 itself is marked [R].
  if (wrong_tag || (written.marked_reversed && !was_reversed && !game_->position().reversed)) {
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
    recorded_.warnings.push_back({.kind = ProblemKind::MissingOutMark,
                                  .line = line_,
                                  .name = name_of(seat),
                                  .fix = line_text(seat, move)});
  }
  return std::nullopt;
}

/// Lets `137` mean K, 7. It never brings in a joker, which would turn a mistyped card into a valid move.
RecordChecker::Problem RecordChecker::respell(Seat seat, WrittenMove& written) const {
  auto readings = read_typed_play(written.play_text, game_->hand(seat), game_->field(), recorded_.rules);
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
  RecordProblem problem{
      .kind = ProblemKind::StockOrder, .line = line_, .cards = {cards.begin(), cards.end()}};
  if (fit == Game::StockFit::OutOfOrder) {
    recorded_.warnings.push_back(std::move(problem));
    return std::nullopt;
  }
  // The game has drawn other cards by now, so the stock is found again by replaying up to this turn.
  const std::vector<ReplayedTurn> replayed = replay(recorded_);
  Hand stock;
  for (const StockCard& entry :
       (replayed.empty() ? recorded_.start : replayed.back().after.position()).stock) {
    stock.add(entry.card);
  }
  const Hand missing = Hand(cards) - stock;
  if (!missing.empty()) problem.cards = missing.cards();
  problem.kind = ProblemKind::NotInStock;
  return problem;
}

RecordProblem RecordChecker::explain_rejection(Seat seat, const RecordedMove& move, Reason reason) const {
  if (reason == Reason::NotYourTurn) {
    const Seat actor = game_->to_act();
    if (!recorded_.turns.empty() && !recorded_.turns.back().move.action && game_->position().drew) {
      return {.kind = ProblemKind::MissingMove, .line = recorded_.turns.back().line, .name = name_of(actor)};
    }
    return {.kind = ProblemKind::WrongTurn, .name = name_of(actor), .expected = game_->to_discard()};
  }
  RecordProblem problem{.kind = ProblemKind::Rejected,
                        .name = name_of(seat),
                        .expected = game_->to_discard(),
                        .reason = reason};
  const Hand& hand = game_->hand(seat);
  if (const auto* discard = action_as<Discard>(move)) problem.cards = (Hand(discard->cards) - hand).cards();
  if (const auto* play = action_as<Play>(move)) {
    problem.cards = (play->cards() - hand).cards();
    const Verdict verdict = judge(*play, game_->field(), recorded_.rules, hand);
    if (verdict.reason == reason) problem.judged = {*play, game_->field(), verdict};
  }
  if (reason != Reason::NotInHand) problem.cards.clear();
  if (problem.cards.size() == 1 && !move.drawn && problem.judged && !game_->position().drew) {
    // One card short, and no draw written: suggest the draw, if the game would have allowed it.
    RecordedMove meant = move;
    meant.drawn = problem.cards[0];
    Game trial = *game_;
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
  return printable(labels_[seat]);
}

}  // namespace sosu
