#include "protocol/queries/board_queries.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "notation/plain_text.hpp"
#include "protocol/json/decode.hpp"
#include "protocol/json/encode_advice.hpp"
#include "protocol/json/record_json.hpp"
#include "protocol/json/repertoire.hpp"
#include "study/board/board.hpp"
#include "study/puzzles/rally.hpp"

namespace sosu {
namespace {

constexpr std::size_t kMostBoardMoves = 200;
/// A client asks for these in turn. They are for a dealt hand: a larger one costs more, and gets fewer.
constexpr std::array<std::uint64_t, 4> kSimulationsByEffort{400, 2'000, 6'000, 30'000};
constexpr int kFullyThoughtCards = 14;

ProtocolError hand_too_large() {
  return {"hand_too_large", "too many cards to analyse", {{"max_cards", study::kMostPlannedCards}}};
}

std::optional<study::Board> decode_board_start(const JsonReader& start, Json& names) {
  if (start["record"].present()) {
    const auto game = decode_record(start["record"]);
    if (!game) return std::nullopt;
    const RecordPoint point{start["turn"].integer_or(0, game->turns(), 0), start["drawn"].flag_or(false)};
    if (start.error()) return std::nullopt;
    for (const std::string& name : game->record().names) names.push_back(printable(name));
    return study::Board(game->record(), point);
  }
  const auto [situation, field] = decode_entered_position(start);
  using Given = study::Board::Given;
  const Given given = start["blind"].flag_or(false) ? Given::Unseen : Given::Seen;
  if (situation.opponent.empty()) start["opponent"].fail("must hold a card");
  if (start.error()) return std::nullopt;
  auto board = study::Board::from(situation, field, given);
  if (board) return *std::move(board);
  start.fail(
      ProtocolError{"bad_position", "not a possible position: " + std::string(code(board.error().kind))});
  return std::nullopt;
}

std::optional<RecordedMove> decode_board_move(const JsonReader& text) {
  const auto written = read_move(text.text());
  if (!written && written.error().read_error) text.fail(protocol_error(*written.error().read_error));
  const RecordedMove move = written ? written->move : RecordedMove{};
  if (move.drawn.has_value() == move.action.has_value() || move.as<Leave>() != nullptr)
    text.fail("must be one draw, pass, play or discard");
  if (text.error()) return std::nullopt;
  return RecordedMove{
      .drawn = move.drawn, .action = move.action, .penalty = move.uncounted ? std::nullopt : move.penalty};
}

/// The board after the first `at` of the message's moves. Given `described`, also checks the later ones, and
/// writes there the names and every move.
std::optional<study::Board> decode_board(const JsonReader& message, Json* described = nullptr) {
  Json names = Json::array();
  std::optional<study::Board> board = decode_board_start(message["start"], names);
  const std::vector<JsonReader> texts =
      message["moves"].present() ? message["moves"].items(kMostBoardMoves) : std::vector<JsonReader>{};
  const int count = static_cast<int>(texts.size());
  const int at = message["at"].integer_or(0, count, count);
  if (message.error()) return std::nullopt;

  std::optional<study::Board> shown = board;
  Json moves = Json::array();
  for (int i = 0; i < (described != nullptr ? count : at); ++i) {
    std::optional<RecordedMove> move = decode_board_move(texts[i]);
    if (!move) return std::nullopt;
    const Seat seat = board->to_act();
    const auto events = board->make(*move);
    if (!events) {
      message.fail(protocol_error(events.error(), board->view(kSpectator).rules));
      return std::nullopt;
    }
    if (i + 1 == at) shown = board;
    if (described == nullptr) continue;
    Json& item = moves.emplace_back();
    item["text"] = to_string(*move);
    item["seat"] = seat;
    // Factoring a foul takes milliseconds, so only the one on the screen is explained.
    for (const Event& event : *events)
      item["events"].push_back(i + 1 == at ? encode(event) : encode(event, std::nullopt));
  }
  if (described != nullptr) {
    (*described)["names"] = std::move(names);
    (*described)["moves"] = std::move(moves);
  }
  return shown;
}

Json encode_board_view(const study::Board& board) {
  Json view = encode(board.view(kSpectator));
  const RecordSight sight = board.sight();
  Seat seat = 0;
  for (Json& player : view["players"]) {
    Cards cards = sight.hands[seat].cards();
    std::rotate(cards.begin(), cards.begin() + sight.hands[seat].count(Card::Hidden), cards.end());
    player["hand"] = encode(cards);
    if (!sight.counts(seat++)) player["uncounted"] = true;
  }
  return view;
}

Answers decode_answers(const JsonReader& word) {
  return word.present() && word.choice({"any", "primes"}) == 1 ? Answers::Primes : Answers::Any;
}

}  // namespace

EnteredPosition decode_entered_position(const JsonReader& message) {
  EnteredPosition position;
  Situation& at = position.situation;
  at.rules = decode_rules(message["rules"]);
  at.hand = Hand(decode_cards(message["hand"]));
  if (at.hand.empty()) message["hand"].fail(protocol_error(Reason::NoCards, at.rules));
  if (at.hand.size() > study::kMostPlannedCards) message["hand"].fail(hand_too_large());
  if (message["opponent"].present())
    at.opponent = Hand(decode_cards(message["opponent"], HiddenCards::Allow));
  const int unknown = message["opponent_cards"].integer_or(1, kMaxCards, 0) - at.opponent.size();
  at.opponent.add(Card::Hidden, std::max(unknown, 0));
  if (message["seen"].present()) at.stock = decode_cards(message["seen"]);
  at.field.reversed = message["reversed"].flag_or(at.rules.start_reversed);
  if (message["field"].present()) {
    const Play top{decode_play(message["field"]).number, {}};
    const auto fault = top.lone_joker() ? Reason::UndeclaredJoker : rejection(top, {}, at.rules);
    if (fault) message["field"].fail(protocol_error(*fault, at.rules));
    if (message.error()) return position;
    position.field = top.number;
    at.field = {top.size(), value_of(top.number), at.field.reversed};
    at.field_cards = top.number_cards();
  }
  if (message.error()) return position;

  if (auto whole = with_rest_in_stock(at)) {
    at = *std::move(whole);
  } else {
    message.fail(ProtocolError{"not_in_deck",
                               "the deck does not have so many of these cards",
                               {{"text", to_string(whole.error().extra)}}});
  }
  return position;
}

Json answer_board(const Query& query) {
  Json answer;
  const std::optional<study::Board> board = decode_board(query.message, &answer);
  if (!board) return {};
  const SeatView view = board->view(kSpectator);
  answer["rules"] = to_string(view.rules);
  answer["view"] = encode_board_view(*board);
  const auto seen = std::find(view.stock.rbegin(), view.stock.rend(), Card::Hidden).base();
  answer["seen"] = encode(Cards(seen, view.stock.end()));
  answer["drawable"] = encode(board->drawable());
  return answer;
}

Json answer_plan(const Query& query) {
  const JsonReader& message = query.message;
  const std::optional<study::Board> board = decode_board(message);
  const int effort = message["effort"].integer_or(0, static_cast<int>(kSimulationsByEffort.size()) - 1, 0);
  const Answers answers = decode_answers(message["answers"]);
  if (message.error()) return {};
  const Seat seat = board->to_act();
  if (board->over() || !board->sight().knows(seat)) return encode(study::BestChoices{}, PlayForm::Faces);

  const SeatView view = board->view(seat);
  if (view.hand.size() > study::kMostPlannedCards) message.fail(hand_too_large());
  const BotConfig config{message["level"].text_or(study::kUsualAdviceLevel),
                         decode_repertoire(message["repertoire"], view.hand)};
  if (message.error()) return {};
  const std::optional<Analyst> analyst = study::make_adviser(config);
  if (!analyst) {
    message["level"].fail("is not a bot's level");
    return {};
  }
  const AnalysisOptions options{.work = kSimulationsByEffort[effort] * kFullyThoughtCards /
                                        std::max(view.hand.size(), kFullyThoughtCards),
                                .stop = query.stop,
                                .rivals_play_composites = answers == Answers::Any};
  const auto others = board->sight().uncounted == 0 ? study::OtherHands::Counted : study::OtherHands::AtLeast;
  return encode(study::advise(*analyst, view, board->history(seat), options, others), PlayForm::Faces);
}

Json answer_odds(const Query& query) {
  const JsonReader& message = query.message;
  const std::optional<study::Board> board = decode_board(message);
  const std::vector<JsonReader> line = message["line"].items(kMaxCards);
  const Answers answers = decode_answers(message["answers"]);
  const std::optional<PrimeList> repertoire = decode_repertoire(message["repertoire"]);
  if (message.error()) return {};

  const SeatView table = board->view(kSpectator);
  std::optional<Situation> situation =
      board->counted_by(line.empty() && !table.trick.empty() ? table.trick.back().seat : table.to_act);
  if (!situation) {
    message.fail(
        ProtocolError{"no_odds", "odds need a known hand, and one opponent with a known number of cards"});
    return {};
  }
  // Shuffled or not, the cards that are cleared from now on cannot be in the opponent's hand already.
  situation->rules.returns = Returns::Ordered;
  for (const JsonReader& text : line) {
    const Play play = decode_play(text);
    if (message.error()) return {};
    study::clear_field(*situation);
    const Verdict verdict = judge(play, situation->field, situation->rules, situation->hand);
    if (verdict.ruling == Ruling::Rejected) {
      message.fail(protocol_error(verdict.reason, situation->rules));
      return {};
    }
    // A guess is taken to stand, so that asking does not give away whether it would.
    study::lay_own(*situation, play);
  }
  const study::OddsOptions options{
      .answers = answers, .repertoire = repertoire ? &*repertoire : nullptr, .stop = query.stop};
  return encode(study::trump_odds(*situation, options), PlayForm::Faces);
}

}  // namespace sosu
