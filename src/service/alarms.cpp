#include "service/alarms.hpp"

namespace sosu {

void Alarms::ring() {
  const Millis now = host_.now();
  while (!set_.empty() && set_.begin()->first.first <= now) set_.extract(set_.begin()).mapped()();
  asked_for_.reset();
  ask_host();
}

void Alarms::ask_host() {
  if (set_.empty()) return;
  const Millis next = set_.begin()->first.first;
  if (asked_for_ && *asked_for_ <= next) return;
  asked_for_ = next;
  host_.wake_at(next);
}

void Alarm::set(Millis time, std::function<void()> ring) {
  cancel();
  key_ = {time, ++alarms_.serial_};
  alarms_.set_.emplace(*key_, std::move(ring));
  alarms_.ask_host();
}

void Alarm::cancel() {
  if (key_) alarms_.set_.erase(*key_);
  key_.reset();
}

}  // namespace sosu
