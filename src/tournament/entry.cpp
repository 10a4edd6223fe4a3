#include "tournament/entry.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

namespace sosu::tournament {
namespace {

class Scribe {
 public:
  explicit Scribe(Tournament& tournament) : t_(tournament) {}

  bool operator()(const Enter& entry) {
    t_.seeds.push_back(static_cast<EntrantId>(t_.entrants.size()));
    t_.entrants.push_back({.name = entry.name, .bot = entry.bot, .holder = entry.holder});
    return true;
  }

  bool operator()(const RollCall& /*entry*/) {
    t_.roll_called = true;
    for (Entrant& entrant : t_.entrants) entrant.checked_in = entrant.holder.empty();
    return true;
  }

  bool operator()(const CheckIn& entry) {
    if (!known(entry.entrant)) return false;
    t_.entrants[entry.entrant].checked_in = true;
    return true;
  }

  bool operator()(const Admit& entry) {
    if (!known(entry.entrant)) return false;
    Entrant& entrant = t_.entrants[entry.entrant];
    entrant.withdrawn = false;
    entrant.checked_in = true;
    announce(Notice::Kind::Admitted, entry.entrant);
    if (!t_.started || entrant.drawn) return true;

    entrant.block = smallest_block();
    entrant.drawn = entrant.late = true;
    std::erase(t_.seeds, entry.entrant);
    t_.seeds.push_back(entry.entrant);
    t_.bracket_stale = !t_.bracket.empty();
    return true;
  }

  bool operator()(const Withdraw& entry) {
    if (!known(entry.entrant)) return false;
    t_.entrants[entry.entrant].withdrawn = true;
    if (t_.entrants[entry.entrant].drawn) announce(Notice::Kind::Withdrawn, entry.entrant);
    return true;
  }

  bool operator()(const Rename& entry) {
    if (!known(entry.entrant)) return false;
    t_.entrants[entry.entrant].name = entry.name;
    announce(Notice::Kind::Renamed, entry.entrant);
    return true;
  }

  bool operator()(const Relink& entry) {
    if (!known(entry.entrant)) return false;
    t_.entrants[entry.entrant].holder = entry.holder;
    announce(Notice::Kind::Relinked, entry.entrant);
    return true;
  }

  bool operator()(const Seed& entry) {
    const std::set<EntrantId> named(entry.order.begin(), entry.order.end());
    if (named.size() != entry.order.size()) return false;
    if (!std::all_of(named.begin(), named.end(), [this](EntrantId id) { return known(id); })) return false;
    std::erase_if(t_.seeds, [&](EntrantId id) { return named.contains(id); });
    t_.seeds.insert(t_.seeds.begin(), entry.order.begin(), entry.order.end());
    return true;
  }

  bool operator()(const Start& /*entry*/) {
    t_.paused = false;
    t_.released = !t_.has_open_match();
    if (t_.started) return true;
    t_.started = true;
    for (Entrant& entrant : t_.entrants) entrant.drawn = entrant.checked_in && !entrant.withdrawn;
    // To and fro, so that the blocks are about as strong.
    const int blocks = t_.block_count();
    int place = 0;
    for (const EntrantId id : t_.field()) {
      const int lap = place++ % (2 * blocks);
      t_.entrants[id].block = std::min(lap, 2 * blocks - 1 - lap);
    }
    return true;
  }

  bool operator()(const Pause& /*entry*/) {
    t_.paused = true;
    return true;
  }

  bool operator()(const Stop& /*entry*/) {
    t_.stopped = true;
    for (Match& match : t_.matches) {
      if (!match.open()) continue;
      touch(match).annulled = Annulment::CutShort;
      unseal(match.sitting);
    }
    return true;
  }

  bool operator()(const Commentary& entry) {
    t_.commentary = entry.on;
    announce(entry.on ? Notice::Kind::CommentaryOn : Notice::Kind::CommentaryOff, 0);
    return true;
  }

  bool operator()(const DrawBracket& entry) {
    const auto& places = entry.places;
    if (places.size() < 2 || !std::has_single_bit(places.size())) return false;
    if (!t_.bracket.empty() && t_.bracket.size() != places.size()) return false;
    if (!std::all_of(places.begin(), places.end(), [this](EntrantId id) { return seatable(id); }))
      return false;
    if (t_.bracket.empty()) {
      for (Entrant& entrant : t_.entrants) entrant.passed_over = entrant.withdrawn;
    }
    t_.bracket = places;
    t_.bracket_stale = false;
    return true;
  }

  bool operator()(const Pair& entry) {
    const int rounds = static_cast<int>(t_.rounds.size());
    if (entry.round < 0 || entry.round > rounds || entry.among != places_in(entry.round)) return false;
    for (const Pairing& pairing : entry.pairings) {
      if (!seatable(pairing.sides[0]) || !seatable(pairing.sides[1])) return false;
      if (pairing.slot < 0 || (entry.among > 0 && pairing.slot >= entry.among / 2)) return false;
    }
    if (entry.round == rounds) {
      t_.rounds.push_back({entry.among});
      t_.released = false;
    }
    const auto begin = static_cast<MatchId>(t_.matches.size());
    for (const Pairing& pairing : entry.pairings) {
      Match match{pairing, entry.round, static_cast<int>(t_.sittings.size()),
                  match_length(t_.format, entry.among)};
      t_.matches.push_back(touch(match));
    }
    t_.sittings.push_back({entry.secret, begin, static_cast<MatchId>(t_.matches.size())});
    unseal(static_cast<int>(t_.sittings.size()) - 1);
    return true;
  }

  bool operator()(const GamePlayed& entry) {
    if (!paired(entry.match) || !t_.matches[entry.match].open()) return false;
    touch(t_.matches[entry.match]).games.push_back(entry.game);
    unseal(t_.matches[entry.match].sitting);
    return true;
  }

  bool operator()(const Rule& entry) {
    if (!paired(entry.match) || t_.matches[entry.match].bye()) return false;
    Match& match = touch(t_.matches[entry.match]);
    Notice notice{
        .kind = Notice::Kind::Ruled, .subject = entry.match, .after = entry.ruling, .note = entry.note};
    if (match.decided() && !t_.score_sealed(match)) {
      notice.kind = Notice::Kind::Corrected;
      notice.before = match.ruling.value_or(MatchRuling{match.score()});
    }
    if (notice.before || !entry.routine) t_.notices.push_back(std::move(notice));
    if (match.cut_short()) match.annulled.reset();
    match.ruling.reset();
    if (!match.decided() || MatchRuling{match.score()} != entry.ruling) match.ruling = entry.ruling;
    unseal(match.sitting);
    if (!t_.in_knockout(match)) t_.bracket_stale = !t_.bracket.empty();
    return true;
  }

  bool operator()(const Annul& entry) {
    if (!paired(entry.match)) return false;
    Match& match = touch(t_.matches[entry.match]);
    match.annulled = entry.displaced ? Annulment::Displaced : Annulment::Ordered;
    unseal(match.sitting);
    if (!match.bye()) announce(Notice::Kind::Annulled, entry.match);
    return true;
  }

  bool operator()(const Reinstate& entry) {
    if (!paired(entry.match) || t_.matches[entry.match].annulled != Annulment::Displaced) return false;
    Match& match = touch(t_.matches[entry.match]);
    match.annulled.reset();
    if (t_.stopped && match.open()) match.annulled = Annulment::CutShort;
    if (!match.bye()) announce(Notice::Kind::Reinstated, entry.match);
    return true;
  }

 private:
  bool known(EntrantId id) const { return id >= 0 && id < static_cast<int>(t_.entrants.size()); }
  bool seatable(EntrantId id) const { return id == kNoEntrant || (known(id) && t_.entrants[id].drawn); }
  bool paired(MatchId id) const { return id >= 0 && id < static_cast<int>(t_.matches.size()); }

  /// -1 for a round after the final.
  int places_in(int round) const {
    if (round < static_cast<int>(t_.rounds.size())) return t_.rounds[round].among;
    if (t_.rounds.empty() || t_.rounds.back().among == 0) return static_cast<int>(t_.bracket.size());
    return t_.rounds.back().among > 2 ? t_.rounds.back().among / 2 : -1;
  }

  Match& touch(Match& match) const {
    match.changed = t_.entries + 1;
    return match;
  }

  /// Works out which duplicate deals of the sitting every table is done with.
  void unseal(int number) {
    if (!t_.format.duplicate) return;
    Sitting& sitting = t_.sittings[number];
    int finished = kLongestMatch;
    for (MatchId id = sitting.begin; id < sitting.end; ++id) {
      const Match& match = t_.matches[id];
      if (match.open()) finished = std::min(finished, static_cast<int>(match.games.size()));
    }
    if (std::exchange(sitting.unsealed, finished) == finished) return;
    for (MatchId id = sitting.begin; id < sitting.end; ++id) touch(t_.matches[id]);
  }

  /// Until the start, the list of entrants tells all there is to tell.
  void announce(Notice::Kind kind, int subject) {
    if (t_.started) t_.notices.push_back({.kind = kind, .subject = subject});
  }

  int smallest_block() const {
    std::vector<int> sizes(t_.block_count());
    for (const EntrantId id : t_.field()) ++sizes[t_.entrants[id].block];
    return static_cast<int>(std::min_element(sizes.begin(), sizes.end()) - sizes.begin());
  }

  Tournament& t_;
};

}  // namespace

bool enter(Tournament& tournament, const Entry& entry) {
  if (!std::visit(Scribe(tournament), entry)) return false;
  ++tournament.entries;
  return true;
}

MatchRuling walkover(const Match& match, std::array<bool, 2> absent) {
  const int games = match.length.walkover();
  return {{{absent[0] ? 0 : games, absent[1] ? 0 : games}}, absent};
}

}  // namespace sosu::tournament
