#include "notation/record/problem.hpp"

namespace sosu {

std::string_view code(RecordProblem::Kind kind) {
  using Kind = RecordProblem::Kind;
  switch (kind) {
    case Kind::LineTooLong: return "line_too_long";
    case Kind::NewerVersion: return "newer_version";
    case Kind::BadRules: return "bad_rules";
    case Kind::BadSetup: return "bad_setup";
    case Kind::MisplacedComment: return "misplaced_comment";
    case Kind::NoHands: return "no_hands";
    case Kind::RepeatedName: return "repeated_name";
    case Kind::PlayerCount: return "player_count";
    case Kind::HandSize: return "hand_size";
    case Kind::NotInDeck: return "not_in_deck";
    case Kind::NotATurn: return "not_a_turn";
    case Kind::UnknownName: return "unknown_name";
    case Kind::Unreadable: return "unreadable";
    case Kind::HiddenCards: return "hidden_cards";
    case Kind::DrawSize: return "draw_size";
    case Kind::MissingMove: return "missing_move";
    case Kind::WrongTurn: return "wrong_turn";
    case Kind::Rejected: return "rejected";
    case Kind::Ambiguous: return "ambiguous";
    case Kind::NotInStock: return "not_in_stock";
    case Kind::MissingPenalty: return "missing_penalty";
    case Kind::NeedlessPenalty: return "needless_penalty";
    case Kind::PenaltySize: return "penalty_size";
    case Kind::WrongTag: return "wrong_tag";
    case Kind::NotOut: return "not_out";
    case Kind::WrongHand: return "wrong_hand";
    case Kind::UnseenCards: return "unseen_cards";
    case Kind::PastStalemate: return "past_stalemate";
    case Kind::StockOrder: return "stock_order";
    case Kind::MissingOutMark: return "missing_out_mark";
  }
  return {};
}

}  // namespace sosu
