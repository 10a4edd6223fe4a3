// A tournament as plain data, and what can be read straight off it. It changes only by the entries of
// entry.hpp.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "tournament/format.hpp"

namespace sosu::tournament {

/// Each counts from 0 in the order of coming, and is never used again.
using EntrantId = int;
using MatchId = int;
/// 0 or 1: a place in a match.
using Side = int;

inline constexpr EntrantId kNoEntrant = -1;

struct Entrant {
  std::string name;
  /// The bot's level; empty for a person.
  std::string bot;
  /// The digest of the player's token; empty for a bot, or for a person who was entered by the organiser.
  std::string holder;
  bool checked_in = true;
  /// Has a place in the draw, even if withdrawn since.
  bool drawn = false;
  /// Was given it after the start.
  bool late = false;
  bool withdrawn = false;
  /// Was not there when the blocks ended, and so cannot go on from them.
  bool passed_over = false;
  int block = 0;

  /// Someone who withdraws before being drawn leaves no trace.
  bool listed() const { return drawn || !withdrawn; }
  bool active() const { return drawn && !withdrawn; }
};

struct Score {
  std::array<int, 2> wins{};
  int draws = 0;

  friend bool operator==(const Score&, const Score&) = default;
};

/// A result that was given, and not played out here.
struct MatchRuling {
  Score score;
  /// Whoever is absent loses, whatever the score.
  std::array<bool, 2> absent{};

  friend bool operator==(const MatchRuling&, const MatchRuling&) = default;
};

struct GameResult {
  Side first;
  /// Unset for a draw.
  std::optional<Side> winner;
  std::string replay;
};

struct Pairing {
  /// Its place in the round, from 0.
  int slot;
  /// With nobody on one side, the other has a bye.
  std::array<EntrantId, 2> sides;
  /// Who moves first in the first game.
  Side first = 0;
};

/// Why a match counts for nothing.
enum class Annulment {
  /// To be played again.
  Ordered,
  /// A correction sent other players to its place in the knockout. It counts again if these come back.
  Displaced,
  /// It was open when the tournament was stopped. It keeps its place, and a ruling makes it count.
  CutShort
};

struct Match : Pairing {
  int round = 0;
  int sitting = 0;
  MatchLength length{};
  std::vector<GameResult> games;
  std::optional<MatchRuling> ruling;
  std::optional<Annulment> annulled;
  /// How many entries the tournament had once this last changed.
  int changed = 0;

  bool bye() const { return sides[0] == kNoEntrant || sides[1] == kNoEntrant; }
  /// The ruling's, or else that of the games so far.
  Score score() const;
  /// Of its first `count` games, whatever was ruled.
  Score score_after(int count) const;
  /// No ruling says other than its games do.
  bool as_played() const;
  bool cut_short() const { return annulled == Annulment::CutShort; }
  bool decided() const;
  /// Games are still to be played.
  bool open() const { return !annulled && !decided(); }
  /// Once it is decided. Unset if it was drawn, or nobody came.
  std::optional<Side> winner() const;
  /// Who moves first in the next game.
  Side next_first(const Format& format) const;
  std::optional<Side> side_of(EntrantId entrant) const;
};

/// Matches that were paired together: a round, or a match of it that had to be paired again. With duplicate
/// deals these share their deals, which no other sitting gets.
struct Sitting {
  std::string secret;
  MatchId begin;
  MatchId end;
  /// How many of its deals no table can still play. Without duplicate deals, all.
  int unsealed = kLongestMatch;
};

struct Round {
  /// As for match_length().
  int among = 0;
};

/// Something that the organiser did, which everyone is shown.
struct Notice {
  enum class Kind {
    Ruled,
    Corrected,
    Annulled,
    Reinstated,
    Admitted,
    Withdrawn,
    Renamed,
    Relinked,
    CommentaryOn,
    CommentaryOff
  };

  Kind kind;
  /// A match for the first four, and an entrant for the next four.
  int subject = 0;
  std::optional<MatchRuling> before;
  std::optional<MatchRuling> after;
  std::string note;
};

struct Tournament {
  Format format;
  std::vector<Entrant> entrants;
  /// Every entrant, the strongest first.
  std::vector<EntrantId> seeds;
  std::vector<Round> rounds;
  std::vector<Sitting> sittings;
  std::vector<Match> matches;
  /// The places of the knockout's first round, once it is drawn.
  std::vector<EntrantId> bracket;
  /// What the bracket was drawn from has changed since.
  bool bracket_stale = false;
  std::vector<Notice> notices;
  int entries = 0;

  bool roll_called = false;
  bool started = false;
  bool paused = false;
  /// The organiser has asked for the next of rounds that are held.
  bool released = false;
  /// By the organiser, before its last round was over.
  bool stopped = false;
  bool commentary = false;

  /// Those with a place in the draw, by seed.
  std::vector<EntrantId> field() const;
  /// One, except where the format has blocks; and then few enough to have two players in each.
  int block_count() const;
  /// How many rounds came before the knockout.
  int group_rounds() const;
  bool in_knockout(const Match& match) const { return rounds[match.round].among > 0; }
  bool has_open_match() const;
  /// Null if there is none.
  const Match* open_match_of(EntrantId entrant) const;
  /// How many of its games, from the first, may be shown. Another table may yet play the deals of the rest.
  int unsealed_games(const Match& match) const;
  /// Its score would tell who won a sealed game, and so which hand did.
  bool score_sealed(const Match& match) const;
};

}  // namespace sosu::tournament
