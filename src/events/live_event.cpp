#include "events/live_event.hpp"

#include <algorithm>
#include <cassert>

#include "service/refusals.hpp"

namespace sosu::events {
namespace {

constexpr Millis kEventSaveRetry = 2 * kSecond;

/// Only an event that never started ever makes way: one that was called off, or that no person has entered.
Keeping keeping_of(const tournament::Tournament& event) {
  if (event.started) {
    return phase_of(event) == tournament::Phase::Finished ? Keeping::Lasting : Keeping::InProgress;
  }
  const auto person = [](const tournament::Entrant& entrant) { return entrant.bot.empty(); };
  if (event.stopped) return Keeping::Finished;
  return std::any_of(event.entrants.begin(), event.entrants.end(), person) ? Keeping::InProgress
                                                                           : Keeping::Unplayed;
}

}  // namespace

LiveEvent::LiveEvent(ServiceContext& context, std::string code, EventState state,
                     std::shared_ptr<Account> sponsor, std::function<void()> unload)
    : context_(context),
      code_(std::move(code)),
      state_(std::move(state)),
      sponsor_(std::move(sponsor)),
      unload_(std::move(unload)),
      alarm_(context.alarms),
      tables_(context, code_, state_, sponsor_,
              [weak = std::weak_ptr(self_)] {
                const auto self = weak.lock();
                if (!self) return;
                (*self)->feed_.touch();
                (*self)->stir();
              }),
      feed_(context, code_, state_, tables_) {}

bool LiveEvent::may_expire() const {
  return idle() && keeping_of(state_.tournament) <= Keeping::Finished;
}

void LiveEvent::wake() {
  stored_ = true;
  tables_.clear_leftovers();
  tables_.open();
  stir();
}

tournament::Chance LiveEvent::chance() const {
  Host& host = context_.host;
  return {host.generator(host.secret()), [&host] { return host.secret(); }};
}

Refusal LiveEvent::propose(Change change) {
  EventState next = state_;
  if (change.setup) {
    next.setup = *change.setup;
    next.tournament.format = next.setup.format;
  }
  for (const tournament::Entry& entry : change.entries) {
    if (const auto why = objection(next.tournament, entry)) return refusal_for(*why);
    if (!enter(next.tournament, entry))
      return bad_message("", "names an entrant twice, or one that is not there");
  }
  save(std::move(next), std::move(change));
  return std::nullopt;
}

void LiveEvent::commit(Change change) {
  EventState next = state_;
  for (const tournament::Entry& entry : change.entries) {
    [[maybe_unused]] const bool fits = enter(next.tournament, entry);
    assert(fits);
  }
  save(std::move(next), std::move(change));
}

void LiveEvent::save(EventState next, Change change) {
  assert(!saving_);
  tournament::Chance lots = chance();
  for (tournament::Entry& entry : follow_through(next.tournament, lots))
    change.entries.push_back(std::move(entry));
  JournalChange journal{.key = code_,
                        .first_move = static_cast<std::size_t>(state_.tournament.entries),
                        .keeping = keeping_of(next.tournament),
                        .payer = stored_ ? "" : sponsor_->address};
  if (change.setup) journal.head = store_event_head(next);
  journal.moves.reserve(change.entries.size());
  for (const tournament::Entry& entry : change.entries) journal.moves.push_back(store_entry(entry));

  saving_ = true;
  context_.host.save({std::move(journal)}, [this, alive = shared_from_this(), next = std::move(next),
                                            change = std::move(change)](bool saved) mutable {
    saving_ = false;
    retry_at_ = saved ? 0 : context_.host.now() + kEventSaveRetry;
    if (saved) {
      take_effect(std::move(next), change);
    } else if (change.caller) {
      context_.refuse(*change.caller, storage_failed());
    }
    if (stored_) {
      stir();
    } else {
      unload_();
    }
    for (const auto& resume : std::exchange(after_save_, {})) resume();
  });
}

void LiveEvent::take_effect(EventState next, const Change& change) {
  stored_ = true;
  state_ = std::move(next);
  tables_.open();
  for (const tournament::Entry& entry : change.entries) {
    if (const auto* relink = std::get_if<tournament::Relink>(&entry)) {
      tables_.unseat(relink->entrant);
      feed_.disown(relink->entrant);
    }
  }
  feed_.touch_state();
  if (!change.caller) return;
  feed_.catch_up(change.caller->client);
  context_.host.send(change.caller->client, change.reply);
}

void LiveEvent::stir() {
  stirred_ = context_.host.now();
  alarm_.set(stirred_, [this] { tend(); });
}

void LiveEvent::tend() {
  if (saving_) return;
  const auto alive = shared_from_this();
  const Millis now = context_.host.now();
  std::optional<Millis> next = tables_.tend();
  if (auto results = tables_.results(); !results.empty()) {
    if (now >= retry_at_) return commit({.entries = std::move(results)});
    next = std::min(next.value_or(retry_at_), retry_at_);
  }
  if (!next && idle()) {
    next = stirred_ + context_.limits.linger;
    if (now >= *next) return unload_();
  }
  if (next) alarm_.set(*next, [this] { tend(); });
}

ProtocolError refusal_for(tournament::Objection objection) {
  using tournament::Objection;
  switch (objection) {
    case Objection::Full: return {"event_full", "an event takes at most 256 entrants"};
    case Objection::Started: return {"event_started", "this can be done only before the event starts"};
    case Objection::NotStarted: return {"event_not_started", "the event has not started"};
    case Objection::Finished: return {"event_finished", "the event is over"};
    case Objection::TooFew: return {"too_few_entrants", "an event needs two entrants who have checked in"};
    case Objection::NoPlace: return {"no_place", "the knockout has no place left for a latecomer"};
    case Objection::NoResult: return {"no_result", "a bye or an annulled match has no result"};
    case Objection::NeedsWinner: return {"needs_winner", "a knockout match cannot be drawn"};
    case Objection::TooLate: break;
  }
  return {"round_over", "later pairings depend on this match; correct the result instead"};
}

}  // namespace sosu::events
