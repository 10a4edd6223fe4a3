#include "events/views.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "tournament/director.hpp"
#include "tournament/groups.hpp"

namespace sosu::events {
namespace {

using namespace tournament;

Json encode_sides(const Sides& sides) {
  return Json::array({encode_entrant(sides[0]), encode_entrant(sides[1])});
}

Json encode_tally(const Tally& tally) {
  return std::array{tally.won, tally.drawn, tally.lost};
}

/// A whole number where it can be.
Json encode_points(int halves) {
  return halves % 2 == 0 ? Json(halves / 2) : Json(halves / 2.0);
}

std::string_view status_of(const Tournament& tournament, const tournament::Entrant& entrant) {
  if (!entrant.listed()) return "removed";
  if (entrant.withdrawn) return "withdrawn";
  if (entrant.drawn) return "playing";
  if (tournament.started) return "waiting";
  return entrant.checked_in ? "checked_in" : "entered";
}

Json encode_match(const Tournament& tournament, const Tables& tables, MatchId id) {
  const Match& match = tournament.matches[id];
  const auto live = tables.room(id);
  const int unsealed = tournament.unsealed_games(match);
  Json row = encode_ruling(match.ruling.value_or(MatchRuling{match.score_after(unsealed)}));
  if (const int sealed = static_cast<int>(match.games.size()) - unsealed; sealed > 0) row["sealed"] = sealed;
  row["id"] = id;
  row["round"] = match.round;
  row["slot"] = match.slot;
  row["sides"] = encode_sides(match.sides);
  if (match.annulled) {
    row["state"] = match.cut_short() ? "cut_short" : "annulled";
  } else if (match.decided() && tournament.score_sealed(match)) {
    row["state"] = "sealed";
  } else if (match.decided()) {
    row["state"] = "done";
    if (const auto winner = match.winner()) row["winner"] = *winner;
  } else {
    row["state"] = live && live->table() != nullptr ? "playing" : "waiting";
    if (!tournament.format.duplicate) row["first"] = match.first;
  }
  if (match.ruling) row["ruled"] = true;
  for (Seat seat = 0; live && seat < 2; ++seat) {
    row["seated"].push_back(!live->room().settings.seats[seat].human() || live->audience().connected(seat));
  }
  return row;
}

}  // namespace

std::string about_text(const EventState& state) {
  constexpr std::array kPhases{"entry", "playing", "held", "finished"};
  const Tournament& tournament = state.tournament;
  const Phase phase = phase_of(tournament);
  Json about;
  about["event"] = encode_setup(state.setup);
  about["event"]["commentary"] = tournament.commentary;
  about["phase"] = kPhases.at(static_cast<std::size_t>(phase));
  about["paused"] = tournament.paused;
  about["stopped"] = tournament.stopped;
  about["roll_called"] = tournament.roll_called;
  about["open"] = !objection(tournament, Enter{});
  about["group_rounds"] = planned_group_rounds(tournament);
  about["rounds"] = Json::array();
  for (const Round& round : tournament.rounds) {
    const MatchLength length = match_length(tournament.format, round.among);
    Json& item = about["rounds"].emplace_back();
    item["among"] = round.among;
    item["games"] = length.games;
    item["wins"] = length.wins;
  }
  about["bracket"] = Json::array();
  for (const EntrantId id : tournament.bracket) about["bracket"].push_back(encode_entrant(id));
  about["next"] = Json::array();
  const bool foreseen = tournament.format.system != System::Swiss && phase != Phase::Finished;
  if (foreseen && has_group_round(tournament)) {
    for (const Sides& sides : next_round_robin(tournament)) about["next"].push_back(encode_sides(sides));
  }
  return to_text(about);
}

std::string ranking_text(const Tournament& tournament) {
  const std::vector<int> in_block = block_ranks(tournament);
  Json ranking = Json::array();
  for (const Placing& row : standings(tournament)) {
    ranking.push_back(std::array{row.entrant, row.rank, in_block[row.entrant]});
  }
  for (const EntrantId id : tournament.seeds) {
    const tournament::Entrant& entrant = tournament.entrants[id];
    if (entrant.listed() && !entrant.drawn) ranking.push_back(std::array{id, 0, 0});
  }
  return to_text(ranking);
}

std::vector<Placing> shown_figures(const Tournament& tournament) {
  std::vector<Placing> figures(tournament.entrants.size());
  for (std::size_t id = 0; id < figures.size(); ++id) figures[id].entrant = static_cast<EntrantId>(id);
  for (const Placing& row : standings(tournament)) figures[row.entrant] = row;
  return figures;
}

std::string entrant_text(const Tournament& tournament, const Placing& figures, bool online) {
  const tournament::Entrant& entrant = tournament.entrants[figures.entrant];
  Json row;
  row["id"] = figures.entrant;
  row["name"] = entrant.listed() ? entrant.name : "";
  row["status"] = status_of(tournament, entrant);
  if (!entrant.bot.empty()) row["bot"] = entrant.bot;
  if (online) row["online"] = true;
  if (tournament.format.system == System::Blocks && entrant.drawn) row["block"] = entrant.block;
  row["points"] = encode_points(figures.half_points);
  row["matches"] = encode_tally(figures.matches);
  row["games"] = encode_tally(figures.games);
  if (tournament.format.system == System::Swiss)
    row["opponents"] = encode_points(figures.opponents_half_points);
  if (tournament.format.duplicate) row["versus_field"] = figures.versus_field / 1000.0;
  return to_text(row);
}

std::string match_text(const Tournament& tournament, const Tables& tables, MatchId id) {
  return to_text(encode_match(tournament, tables, id));
}

std::string notice_text(const Tournament& tournament, int id) {
  constexpr std::array kKinds{"ruled",     "corrected", "annulled", "reinstated",    "admitted",
                              "withdrawn", "renamed",   "relinked", "commentary_on", "commentary_off"};
  const Notice& notice = tournament.notices[id];
  Json row;
  row["id"] = id;
  row["kind"] = kKinds.at(static_cast<std::size_t>(notice.kind));
  if (notice.kind <= Notice::Kind::Reinstated) {
    const Match& match = tournament.matches[notice.subject];
    row["match"] = notice.subject;
    row["round"] = match.round;
    row["sides"] = encode_sides(match.sides);
  } else if (notice.kind <= Notice::Kind::Relinked) {
    row["entrant"] = notice.subject;
  }
  if (notice.before) row["before"] = encode_ruling(*notice.before);
  if (notice.after) row["after"] = encode_ruling(*notice.after);
  if (!notice.note.empty()) row["note"] = notice.note;
  return to_text(row);
}

Json games_answer(const Tournament& tournament, MatchId id) {
  const Match& match = tournament.matches[id];
  const std::vector<Tally> deals = first_player_results(tournament, tournament.sittings[match.sitting]);
  Json answer;
  answer["games"] = Json::array();
  const auto unsealed = static_cast<std::size_t>(tournament.unsealed_games(match));
  for (std::size_t i = 0; i < unsealed; ++i) {
    const GameResult& game = match.games[i];
    Json& item = answer["games"].emplace_back();
    item["first"] = game.first;
    if (game.winner) item["winner"] = *game.winner;
    item["replay"] = game.replay;
    if (tournament.format.duplicate && i < deals.size()) item["tables"] = encode_tally(deals[i]);
  }
  answer["sealed"] = match.games.size() - unsealed;
  return answer;
}

Json matches_answer(const Tournament& tournament, const Tables& tables, int round) {
  Json answer;
  answer["matches"] = Json::array();
  for (MatchId id = 0; id < static_cast<MatchId>(tournament.matches.size()); ++id) {
    if (tournament.matches[id].round == round)
      answer["matches"].push_back(encode_match(tournament, tables, id));
  }
  return answer;
}

std::string answer_with(MessageId id, const Json& fields) {
  Json message;
  message["type"] = "answer";
  if (id) message["id"] = *id;
  if (fields.is_object()) message.update(fields);
  return to_text(message);
}

}  // namespace sosu::events
