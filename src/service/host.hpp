// All that the Service needs from the world. The server provides it with sockets, SQLite and threads; the
// offline app, with a Web Worker and browser storage.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bots/bot.hpp"
#include "support/budget.hpp"
#include "support/random.hpp"
#include "support/result.hpp"
#include "table/settings.hpp"

namespace sosu {

using ClientId = std::uint64_t;

/// A stored table: one text for its settings and secret seed, and one for each move of the current game.
struct Journal {
  std::string head;
  std::vector<std::string> moves;
};

/// What a store that is short of room may drop: unplayed tables, and then finished ones. The numbers are
/// stored.
enum class Keeping { Unplayed = 0, Finished = 1, InProgress = 2, Lasting = 3 };

/// Applied in this order: `erase`, `head`, `moves`.
struct JournalChange {
  std::string key;
  /// Drops the whole journal.
  bool erase = false;
  std::optional<std::string> head;
  /// To append. The first is number `first_move`, counted from 0.
  std::vector<std::string> moves;
  std::size_t first_move = 0;
  /// What the journal is after this change.
  Keeping keeping = Keeping::InProgress;
  /// The address whose quota a journal counts against, if this change begins it.
  std::string payer;
  /// In place of `payer`, the key of a journal whose payer pays for this one too.
  std::string billed_with;
};

enum class LoadFailure { Missing, Unreadable };

/// A job never waits behind one of another lane.
enum class Lane { BotMove, Analysis };

struct JobContext {
  /// True once the job is cancelled or out of time.
  StopCheck stop;
  /// Has a function called on the Service's thread, in the order of posting.
  std::function<void(std::function<void()>)> post;
};

struct Job {
  Lane lane;
  /// Counted from Host::run, so that a backlog is cut short rather than growing.
  Millis time_limit;
  std::function<void(const JobContext&)> work;
  /// Only compared: the threads are shared fairly among those who ask for work.
  const void* asker = nullptr;
};

using CancelJob = std::function<void()>;

/// The Service calls this from one thread, and is called back on it, but never from inside one of these
/// calls.
class Host {
 public:
  virtual ~Host() = default;

  /// A clock that never goes back. Also called from jobs.
  virtual Millis now() const = 0;
  /// Asks for one call of Service::wake() at this time, in place of any asked for before.
  virtual void wake_at(Millis time) = 0;

  virtual void send(ClientId client, std::string text) = 0;
  /// Ends the connection of a client that broke a limit. The Service has already forgotten it.
  virtual void drop(ClientId client) = 0;

  /// 256 unguessable bits, as 64 hexadecimal digits.
  virtual std::string secret() = 0;
  /// A one-way hash, as text.
  virtual std::string digest(std::string_view token) const = 0;
  /// The generator for a secret(). Stored games replay from it, so it must never change.
  virtual Random generator(std::string_view secret) const = 0;

  virtual Result<Journal, LoadFailure> load(const std::string& key) = 0;
  /// Hears of a journal that was loaded, but makes no sense.
  virtual void report_damage(const std::string& /*key*/) {}
  /// False if the address's quota or the server's is used up. Nothing new may then begin, but what has begun
  /// goes on.
  virtual bool has_room(const std::string& /*address*/) { return true; }
  /// Makes all of the changes or none, and calls `done` once they would survive a crash, or have failed.
  virtual void save(std::vector<JournalChange> changes, std::function<void(bool saved)> done) = 0;

  /// Runs the job exactly once, even if it is cancelled first.
  virtual CancelJob run(Job job) = 0;
  /// As make_bot(), but kept for next time. Called from jobs.
  virtual std::shared_ptr<const Bot> bot(const std::string& level) = 0;
};

}  // namespace sosu
