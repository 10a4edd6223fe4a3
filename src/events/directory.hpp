// The events in memory, by code. A stored one is loaded, with its tables, when someone asks for it.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "events/live_event.hpp"

namespace sosu::events {

ProtocolError unknown_event();

class Directory {
 public:
  using Found = Result<std::shared_ptr<LiveEvent>, ProtocolError>;

  explicit Directory(ServiceContext& context) : context_(context) {}

  /// Null unless it is in memory.
  std::shared_ptr<LiveEvent> loaded(const std::string& code) const;
  /// A wrong code counts against the asker. One in memory is always found, so that nobody can lock a class
  /// out.
  Found find(const std::string& code, const std::shared_ptr<Account>& asker);
  Result<std::string, ProtocolError> unused_code(const Account& maker);
  /// It is forgotten again if its first save fails.
  std::shared_ptr<LiveEvent> keep(const std::string& code, EventState state,
                                  std::shared_ptr<Account> sponsor);
  void forget(const std::string& code) { events_.erase(code); }
  /// Erases it, unless someone is there.
  void expire(const std::string& code);
  std::size_t rooms() const;

 private:
  ServiceContext& context_;
  std::map<std::string, std::shared_ptr<LiveEvent>> events_;
  std::set<std::string> erasing_;
};

}  // namespace sosu::events
