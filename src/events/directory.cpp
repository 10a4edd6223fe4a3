#include "events/directory.hpp"

#include <algorithm>

#include "service/keys.hpp"
#include "service/refusals.hpp"

namespace sosu::events {
namespace {

ProtocolError too_many_events() {
  return {"busy", "too many events are under way"};
}

}  // namespace

ProtocolError unknown_event() {
  return {"unknown_event", "there is no such event, or the token is not one of its own"};
}

std::shared_ptr<LiveEvent> Directory::loaded(const std::string& code) const {
  const auto found = events_.find(code);
  return found == events_.end() ? nullptr : found->second;
}

Directory::Found Directory::find(const std::string& code, const std::shared_ptr<Account>& asker) {
  if (auto event = loaded(code)) {
    event->stir();
    return event;
  }
  const Millis now = context_.host.now();
  if (const Millis wait = asker->wrong_codes.wait(now); wait > 0) return rate_limited(wait);
  if (events_.size() >= context_.limits.events) return too_many_events();
  const auto journal = context_.host.load(code);
  if (erasing_.contains(code) || (!journal && journal.error() == LoadFailure::Missing)) {
    asker->wrong_codes.spend(1, now);
    return unknown_event();
  }
  auto state = journal ? restore_event(*journal) : std::nullopt;
  if (!state) {
    if (journal) context_.host.report_damage(code);
    return ProtocolError{"storage", "the stored event cannot be read"};
  }
  auto event = keep(code, *std::move(state), asker);
  event->wake();
  return event;
}

Result<std::string, ProtocolError> Directory::unused_code(const Account& maker) {
  const std::size_t own = std::count_if(events_.begin(), events_.end(), [&](const auto& entry) {
    return &entry.second->sponsor() == &maker &&
           phase_of(entry.second->tournament()) != tournament::Phase::Finished;
  });
  if (events_.size() >= context_.limits.events || own >= context_.limits.events_per_address)
    return too_many_events();
  for (;;) {
    std::string code = new_event_code(context_.host);
    const auto journal = context_.host.load(code);
    if (journal || loaded(code)) continue;
    if (journal.error() == LoadFailure::Missing) return code;
    return ProtocolError{"storage", "the server cannot read its disk"};
  }
}

std::shared_ptr<LiveEvent> Directory::keep(const std::string& code, EventState state,
                                           std::shared_ptr<Account> sponsor) {
  return events_[code] = std::make_shared<LiveEvent>(context_, code, std::move(state), std::move(sponsor),
                                                     [this, code] { forget(code); });
}

void Directory::expire(const std::string& code) {
  if (const auto event = loaded(code); event && !event->may_expire()) return;
  forget(code);
  erasing_.insert(code);
  context_.host.save({{.key = code, .erase = true}}, [this, code](bool) { erasing_.erase(code); });
}

std::size_t Directory::rooms() const {
  std::size_t count = 0;
  for (const auto& [code, event] : events_) count += event->tables().size();
  return count;
}

}  // namespace sosu::events
