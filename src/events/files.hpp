// What can be taken away from an event: its standings for a spreadsheet, and its games as records.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "service/context.hpp"
#include "tournament/tournament.hpp"

namespace sosu::events {

/// With the byte order mark and line endings by which Excel knows UTF-8.
std::string standings_csv(const tournament::Tournament& tournament);

using Deliver = std::function<void(Result<std::string, ProtocolError>)>;

/// Reads the games from their replays a few at a time, so that a large event holds up no move.
class RecordWriter {
 public:
  explicit RecordWriter(ServiceContext& context) : context_(context) {}

  /// Every finished game whose deal is not sealed. Those of annulled matches are marked.
  void write(const tournament::Tournament& tournament, const std::shared_ptr<Account>& asker,
             Deliver deliver);

 private:
  struct Listed {
    std::string replay;
    int round;
    int slot;
    int number;
    std::array<tournament::EntrantId, 2> sides;
    bool annulled;
  };

  struct Task {
    std::vector<Listed> games;
    /// By entrant.
    std::vector<std::string> names;
    std::shared_ptr<Account> asker;
    std::shared_ptr<void> share;
    Deliver deliver;
    Alarm alarm;
    std::size_t done = 0;
    std::string text = {};
  };

  void go_on(std::list<Task>::iterator task);
  /// False if it is damaged.
  bool add(Task& task, const Listed& game) const;

  ServiceContext& context_;
  std::list<Task> tasks_;
};

}  // namespace sosu::events
