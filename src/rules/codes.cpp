// The names by which scripts, clients and stored games know each outcome. None of them may ever change.
#include "rules/event.hpp"
#include "rules/position.hpp"

namespace sosu {

std::string_view code(Ruling ruling) {
  switch (ruling) {
    case Ruling::Legal: return "legal";
    case Ruling::Foul: return "foul";
    case Ruling::Rejected: return "rejected";
  }
  return {};
}

std::string_view code(PlayKind kind) {
  switch (kind) {
    case PlayKind::Prime: return "prime";
    case PlayKind::Composite: return "composite";
    case PlayKind::Cut: return "cut";
    case PlayKind::Revolution: return "revolution";
    case PlayKind::Joker: return "joker";
  }
  return {};
}

std::string_view code(Reason reason) {
  switch (reason) {
    case Reason::None: return "none";
    case Reason::NotPrime: return "not_prime";
    case Reason::BaseNotPrime: return "base_not_prime";
    case Reason::WrongProduct: return "wrong_product";
    case Reason::SpecialFinish: return "special_finish";
    case Reason::FactorsRequired: return "factors_required";
    case Reason::NoCards: return "no_cards";
    case Reason::NotInHand: return "not_in_hand";
    case Reason::UndeclaredJoker: return "undeclared_joker";
    case Reason::TooManyDigits: return "too_many_digits";
    case Reason::LeadingZero: return "leading_zero";
    case Reason::FactorBelowTwo: return "factor_below_two";
    case Reason::SingleFactor: return "single_factor";
    case Reason::JokerWithFactors: return "joker_with_factors";
    case Reason::CompositesOff: return "composites_off";
    case Reason::OverMaxCards: return "over_max_cards";
    case Reason::WrongCardCount: return "wrong_card_count";
    case Reason::TooSmall: return "too_small";
    case Reason::TooLarge: return "too_large";
    case Reason::GameOver: return "game_over";
    case Reason::NotYourTurn: return "not_your_turn";
    case Reason::NotInGame: return "not_in_game";
    case Reason::AlreadyDrew: return "already_drew";
    case Reason::StockEmpty: return "stock_empty";
    case Reason::MustDiscard: return "must_discard";
    case Reason::NothingToDiscard: return "nothing_to_discard";
    case Reason::WrongDiscardCount: return "wrong_discard_count";
  }
  return {};
}

std::string_view code(LeaveReason reason) {
  switch (reason) {
    case LeaveReason::Resigned: return "resigned";
    case LeaveReason::Disconnected: return "disconnected";
    case LeaveReason::Timeout: return "timeout";
    case LeaveReason::HandLimit: return "hand_limit";
  }
  return {};
}

std::string_view code(EndReason reason) {
  switch (reason) {
    case EndReason::LastPlayer: return "last_player";
    case EndReason::Stalemate: return "stalemate";
    case EndReason::Time: return "time";
    case EndReason::TurnLimit: return "turn_limit";
  }
  return {};
}

std::string_view code(RulesError::Kind kind) {
  switch (kind) {
    case RulesError::Kind::UnknownPreset: return "unknown_preset";
    case RulesError::Kind::UnknownOption: return "unknown_option";
    case RulesError::Kind::BadValue: return "bad_value";
    case RulesError::Kind::RepeatedOption: return "repeated_option";
    case RulesError::Kind::PlayerCount: return "player_count";
    case RulesError::Kind::NotEnoughCards: return "not_enough_cards";
    case RulesError::Kind::HandOverLimit: return "hand_over_limit";
  }
  return {};
}

std::string_view code(SetupError::Kind kind) {
  switch (kind) {
    case SetupError::Kind::PlayerCount: return "player_count";
    case SetupError::Kind::EmptyHand: return "empty_hand";
    case SetupError::Kind::BadTurn: return "bad_turn";
    case SetupError::Kind::BadField: return "bad_field";
    case SetupError::Kind::NotInDeck: return "not_in_deck";
    case SetupError::Kind::HandOverLimit: return "hand_over_limit";
  }
  return {};
}

}  // namespace sosu
