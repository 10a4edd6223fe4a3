#include "events/feed.hpp"

#include <algorithm>

namespace sosu::events {
namespace {

/// A newcomer is sent only the latest. `event_matches` has the rest.
constexpr std::size_t kMatchesAtFirst = 2048;
constexpr std::size_t kNoticesAtFirst = 500;

constexpr std::size_t kFollowersAtOnce = 24;
constexpr Millis kBetweenFollowers = 3;
/// Sweeps are this far apart, and a millisecond further for every two followers.
constexpr Millis kBetweenSweeps = 100;

std::size_t first_of_latest(std::size_t count, std::size_t latest) {
  return count - std::min(count, latest);
}

}  // namespace

void Feed::add(ClientId client, tournament::EntrantId entrant) {
  followers_[client] = {entrant};
  if (touched_ && followers_.size() == 1) refresh();
  catch_up(client);
  if (entrant != tournament::kNoEntrant) touch();
}

void Feed::remove(ClientId client) {
  const auto gone = followers_.extract(client);
  if (gone && gone.mapped().entrant != tournament::kNoEntrant) touch();
}

void Feed::disown(tournament::EntrantId entrant) {
  for (auto& [client, follower] : followers_) {
    if (follower.entrant == entrant) follower.entrant = tournament::kNoEntrant;
  }
}

void Feed::touch() {
  touched_ = true;
  if (followers_.empty()) return;
  if (state_.tournament.sittings.size() != sittings_swept_) {
    alarm_.set(context_.host.now(), [this] { begin_sweep(); });
  } else if (!sweeping_to_) {
    alarm_.set(next_sweep_, [this] { begin_sweep(); });
  }
}

void Feed::touch_state() {
  state_touched_ = true;
  touch();
}

void Feed::catch_up(ClientId client) {
  const auto found = followers_.find(client);
  if (found == followers_.end()) return;
  if (state_touched_) refresh();
  if (found->second.has < revision_) send(client, found->second);
}

void Feed::put(Row& row, std::string text) {
  if (row.text == text) return;
  row = {std::move(text), revision_ + 1};
  rows_changed_ = true;
}

void Feed::refresh_matches() {
  const tournament::Tournament& tournament = state_.tournament;
  matches_.resize(tournament.matches.size());
  const std::size_t begin = entries_seen_ < 0 ? first_of_latest(matches_.size(), kMatchesAtFirst) : 0;
  for (std::size_t id = begin; id < matches_.size(); ++id) {
    const tournament::Match& match = tournament.matches[id];
    if (match.changed > entries_seen_ || match.open()) {
      put(matches_[id], match_text(tournament, tables_, static_cast<tournament::MatchId>(id)));
    }
  }
}

void Feed::refresh() {
  const tournament::Tournament& tournament = state_.tournament;
  if (std::exchange(state_touched_, false)) {
    put(about_, about_text(state_));
    put(ranking_, ranking_text(tournament));
    figures_ = shown_figures(tournament);
    while (notices_.size() < tournament.notices.size()) {
      const int id = static_cast<int>(notices_.size());
      put(notices_.emplace_back(), notice_text(tournament, id));
    }
  }
  std::vector<bool> online(figures_.size());
  for (const auto& [client, follower] : followers_) {
    if (follower.entrant != tournament::kNoEntrant) online[follower.entrant] = true;
  }
  entrants_.resize(figures_.size());
  for (std::size_t id = 0; id < figures_.size(); ++id) {
    put(entrants_[id], entrant_text(tournament, figures_[id], online[id]));
  }
  refresh_matches();
  entries_seen_ = tournament.entries;
  if (!std::exchange(rows_changed_, false)) return;
  ++revision_;
  messages_.clear();
}

const std::string& Feed::message_since(Revision revision) {
  std::string& text = messages_[revision];
  if (!text.empty()) return text;
  const bool whole = revision == 0;
  text = R"({"type":"event","code":")" + code_ + R"(","whole":)" + (whole ? "true" : "false");
  const auto add_row = [&](std::string_view name, const Row& row) {
    if (row.changed > revision) text.append(",\"").append(name).append("\":").append(row.text);
  };
  const auto add_rows = [&](std::string_view name, const std::vector<Row>& rows, std::size_t at_first) {
    text.append(",\"").append(name).append("\":[");
    for (std::size_t i = whole ? first_of_latest(rows.size(), at_first) : 0; i < rows.size(); ++i) {
      if (rows[i].changed > revision) text.append(text.back() == '[' ? "" : ",").append(rows[i].text);
    }
    text += ']';
  };
  add_row("about", about_);
  add_row("ranking", ranking_);
  add_rows("entrants", entrants_, entrants_.size());
  add_rows("matches", matches_, kMatchesAtFirst);
  add_rows("notices", notices_, kNoticesAtFirst);
  return text += '}';
}

void Feed::send(ClientId client, Follower& follower) {
  context_.host.send(client, message_since(std::exchange(follower.has, revision_)));
}

void Feed::begin_sweep() {
  touched_ = false;
  refresh();
  sittings_swept_ = state_.tournament.sittings.size();
  sweeping_to_ = revision_;
  next_sweep_ = context_.host.now() + kBetweenSweeps + static_cast<Millis>(followers_.size() / 2);
  sweep();
}

void Feed::sweep() {
  std::size_t served = 0;
  for (const bool players : {true, false}) {
    for (auto& [client, follower] : followers_) {
      if (follower.has >= *sweeping_to_ || (follower.entrant != tournament::kNoEntrant) != players) continue;
      if (served++ == kFollowersAtOnce)
        return alarm_.set(context_.host.now() + kBetweenFollowers, [this] { sweep(); });
      send(client, follower);
    }
  }
  sweeping_to_.reset();
  if (touched_) touch();
}

}  // namespace sosu::events
