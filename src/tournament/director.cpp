#include "tournament/director.hpp"

#include <algorithm>
#include <cassert>

#include "support/overloaded.hpp"
#include "tournament/bracket.hpp"
#include "tournament/groups.hpp"

namespace sosu::tournament {
namespace {

using Entries = std::vector<Entry>;
using Verdict = std::optional<Objection>;

/// Counting those who were taken off the list again.
constexpr std::size_t kMostEverEntered = 4 * kMostEntrants;

bool ends_in_knockout(const Format& format) {
  return format.system == System::Knockout || format.system == System::Blocks;
}

bool has_next_round(const Tournament& t) {
  if (!ends_in_knockout(t.format)) return has_group_round(t);
  return t.rounds.empty() || t.rounds.back().among != 2;
}

bool is_full(const Tournament& t) {
  const auto listed = [](const Entrant& entrant) { return entrant.listed(); };
  return std::count_if(t.entrants.begin(), t.entrants.end(), listed) >= kMostEntrants;
}

/// A knockout has room only in place of a bye, and only in its first round.
bool has_place_for_latecomer(const Tournament& t) {
  if (t.bracket.empty()) return true;
  return t.format.system == System::Knockout && t.rounds.size() <= 1 && t.field().size() < t.bracket.size();
}

/// The first move goes to whoever has begun fewer matches than they have not, or else by lot.
std::vector<Pairing> seat_round(const Tournament& t, const std::vector<Sides>& round, Random& random) {
  std::vector<int> begun(t.entrants.size());
  for (const Match& match : t.matches) {
    if (match.annulled || match.bye()) continue;
    ++begun[match.sides[match.first]];
    --begun[match.sides[1 - match.first]];
  }
  std::vector<Pairing> pairings;
  pairings.reserve(round.size());
  for (const Sides& sides : round) {
    const int lead = sides[1] == kNoEntrant ? -1 : begun[sides[0]] - begun[sides[1]];
    pairings.push_back(
        {static_cast<int>(pairings.size()), sides, lead == 0 ? random.below(2) : (lead > 0 ? 1 : 0)});
  }
  return pairings;
}

Entries annulments(const Tournament& t) {
  Entries entries;
  for (const auto& round : bracket_slots(t)) {
    for (const BracketSlot& slot : round) {
      if (slot.match && t.matches[*slot.match].sides != slot.sides)
        entries.emplace_back(Annul{*slot.match, true});
    }
  }
  return entries;
}

/// Of displaced matches whose players are back in their places.
Entries reinstatements(const Tournament& t) {
  auto slots = bracket_slots(t);
  Entries entries;
  for (auto id = static_cast<MatchId>(t.matches.size()) - 1; id >= 0; --id) {
    const Match& match = t.matches[id];
    if (match.annulled != Annulment::Displaced || !t.in_knockout(match)) continue;
    // Its duplicate deals may have been shown since.
    if (!match.decided() && t.format.duplicate && !t.stopped) continue;
    BracketSlot& slot = slots[match.round - t.group_rounds()][match.slot];
    if (slot.match || slot.sides != match.sides) continue;
    slot.match = id;
    entries.emplace_back(Reinstate{id});
  }
  return entries;
}

Entries walkovers(const Tournament& t) {
  Entries entries;
  for (MatchId id = 0; id < static_cast<MatchId>(t.matches.size()); ++id) {
    const Match& match = t.matches[id];
    if (!match.open()) continue;
    const std::array absent{t.entrants[match.sides[0]].withdrawn, t.entrants[match.sides[1]].withdrawn};
    if (absent[0] || absent[1]) entries.emplace_back(Rule{id, walkover(match, absent), "", true});
  }
  return entries;
}

/// The first of the knockout's first `rounds` that has matches to pair.
Entries knockout_pairings(const Tournament& t, int rounds, Chance& chance) {
  const auto slots = bracket_slots(t);
  for (int round = 0; round < std::min(rounds, static_cast<int>(slots.size())); ++round) {
    const int count = static_cast<int>(slots[round].size());
    std::vector<Pairing> pairings;
    for (int i = 0; i < count; ++i) {
      const BracketSlot& slot = slots[round][i];
      if (slot.sides && !slot.match) pairings.push_back({i, *slot.sides, chance.random.below(2)});
    }
    if (!pairings.empty()) return {Pair{t.group_rounds() + round, 2 * count, chance.secret(), pairings}};
  }
  return {};
}

/// Those that come first. Others may follow from them.
Entries entries_due(const Tournament& t, Chance& chance) {
  if (!t.started) return {};
  if (t.bracket_stale) return {DrawBracket{draw_bracket(t)}};
  if (Entries entries = annulments(t); !entries.empty()) return entries;
  if (Entries entries = reinstatements(t); !entries.empty() || t.stopped) return entries;
  if (Entries entries = walkovers(t); !entries.empty()) return entries;
  const int knockout_rounds = static_cast<int>(t.rounds.size()) - t.group_rounds();
  if (Entries entries = knockout_pairings(t, knockout_rounds, chance); !entries.empty()) return entries;

  if (t.has_open_match() || t.paused || (t.format.held_rounds && !t.released)) return {};
  if (has_group_round(t)) {
    const auto round = t.format.system == System::Swiss ? next_swiss(t) : next_round_robin(t);
    return {Pair{t.group_rounds(), 0, chance.secret(), seat_round(t, round, chance.random)}};
  }
  if (!ends_in_knockout(t.format)) return {};
  if (t.bracket.empty()) return {DrawBracket{draw_bracket(t)}};
  return knockout_pairings(t, knockout_rounds + 1, chance);
}

/// The players of a later round would have two matches at once. A knockout annuls what depends on the match.
bool can_replay_at_once(const Tournament& t, const Match& match) {
  return match.round + 1 == static_cast<int>(t.rounds.size()) || t.in_knockout(match);
}

Verdict objection_to_ruling(const Match& match, const MatchRuling& ruling) {
  if ((match.annulled && !match.cut_short()) || match.bye()) return Objection::NoResult;
  const bool level = !ruling.absent[0] && !ruling.absent[1] && ruling.score.wins[0] == ruling.score.wins[1];
  return level && match.length.needs_winner ? Objection::NeedsWinner : Verdict{};
}

}  // namespace

Phase phase_of(const Tournament& tournament) {
  if (tournament.stopped) return Phase::Finished;
  if (!tournament.started) return Phase::Entering;
  if (tournament.has_open_match()) return Phase::Playing;
  return has_next_round(tournament) ? Phase::Held : Phase::Finished;
}

std::optional<Objection> objection(const Tournament& t, const Entry& entry) {
  // A result or a name can be put right, and a link replaced, at any time.
  if (const auto* rule = std::get_if<Rule>(&entry))
    return objection_to_ruling(t.matches[rule->match], rule->ruling);
  if (std::holds_alternative<Rename>(entry) || std::holds_alternative<Relink>(entry)) return std::nullopt;
  if (phase_of(t) == Phase::Finished) return Objection::Finished;

  const auto unless = [](bool allowed, Objection why) { return allowed ? Verdict{} : why; };
  const auto ready = [](const Entrant& entrant) { return entrant.checked_in && !entrant.withdrawn; };
  return std::visit(
      Overloaded{
          [&](const Enter&) {
            if (is_full(t) || t.entrants.size() >= kMostEverEntered) return Verdict{Objection::Full};
            return unless(has_place_for_latecomer(t), Objection::NoPlace);
          },
          [&](const Admit& admit) {
            return unless(t.entrants[admit.entrant].drawn || has_place_for_latecomer(t), Objection::NoPlace);
          },
          [&](const RollCall&) { return unless(!t.started, Objection::Started); },
          [&](const Seed&) { return unless(!t.started, Objection::Started); },
          [&](const Pause&) { return unless(t.started, Objection::NotStarted); },
          [&](const Start&) {
            return unless(t.started || std::count_if(t.entrants.begin(), t.entrants.end(), ready) >= 2,
                          Objection::TooFew);
          },
          [](const auto&) { return Verdict{}; },
      },
      entry);
}

std::optional<Objection> objection_to_replaying(const Tournament& tournament, MatchId id) {
  const Match& match = tournament.matches[id];
  if (tournament.stopped) return Objection::Finished;
  if (match.annulled || match.bye()) return Objection::NoResult;
  const bool makes_up = tournament.format.system != System::Swiss && tournament.bracket.empty();
  return makes_up || can_replay_at_once(tournament, match) ? Verdict{} : Objection::TooLate;
}

std::vector<Entry> replay_match(const Tournament& tournament, MatchId id, Chance& chance) {
  const Match& match = tournament.matches[id];
  if (!can_replay_at_once(tournament, match)) return {Annul{id}};
  const Pairing& pairing = match;
  return {Annul{id}, Pair{match.round, tournament.rounds[match.round].among, chance.secret(), {pairing}}};
}

std::vector<Entry> follow_through(Tournament& tournament, Chance& chance) {
  Entries made;
  for (Entries due = entries_due(tournament, chance); !due.empty(); due = entries_due(tournament, chance)) {
    for (Entry& entry : due) {
      const bool fits = enter(tournament, entry);
      assert(fits);
      if (!fits) return made;
      made.push_back(std::move(entry));
    }
  }
  return made;
}

}  // namespace sosu::tournament
