// What can be wrong with a record: a code and its data, for each front end to put into words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "notation/play_text.hpp"
#include "rules/judge.hpp"
#include "rules/rules.hpp"

namespace sosu {

struct RecordProblem {
  /// Each names the fields that it sets.
  enum class Kind {
    LineTooLong,
    NewerVersion,      // text
    BadRules,          // rules_error
    BadSetup,          // text
    MisplacedComment,  // a comment that belongs above the hands stands among the turns
    NoHands,
    RepeatedName,     // name
    PlayerCount,      // found
    HandSize,         // name, found, expected; `fix` is a comment to put above the hands
    NotInDeck,        // cards
    NotATurn,         // text
    UnknownName,      // text
    Unreadable,       // read_error
    HiddenCards,      // text: a play that stood, whose cards are not given
    DrawSize,         // text
    MissingMove,      // name: drew, then neither played nor passed
    WrongTurn,        // name: who has to act; expected: cards that they have to discard
    Rejected,         // name, reason; judged for a play; cards if not in hand; expected for discards
    Ambiguous,        // text: the plays that the digits may mean
    NotInStock,       // cards
    MissingPenalty,   // judged, expected
    NeedlessPenalty,  // judged
    PenaltySize,      // found, expected
    WrongTag,         // text
    NotOut,           // name, cards: still held
    WrongHand,        // name, text: as restated; cards: as the game has it
    // Warnings: the game is still valid.
    StockOrder,      // cards
    MissingOutMark,  // name
    UnseenCards,     // on the first line where a hand or a foul is not given
    PastStalemate,
  };

  struct Judged {
    Play play;
    Field field;
    Verdict verdict;
  };

  Kind kind;
  /// From 1.
  std::int64_t line = 0;
  /// `name`, `text` and `fix` are safe to print.
  std::string name;
  std::string text;
  Cards cards;
  int found = 0;
  int expected = 0;
  Reason reason = Reason::None;
  std::optional<Judged> judged;
  std::optional<ReadError> read_error;
  std::optional<RulesError> rules_error;
  /// The line as it was evidently meant, or empty.
  std::string fix;
};

/// The stable snake_case name.
std::string_view code(RecordProblem::Kind kind);

}  // namespace sosu
