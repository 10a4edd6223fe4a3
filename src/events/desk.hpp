// The messages about events (docs/event-protocol.md). Each is checked here, and then handed to its LiveEvent.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "events/directory.hpp"
#include "events/files.hpp"
#include "service/extension.hpp"

namespace sosu {
class Commands;
}

namespace sosu::events {

enum class File { Standings, Records };

class Desk final : public Extension {
 public:
  Desk(ServiceContext& context, Commands& commands)
      : context_(context), commands_(commands), events_(context), records_(context) {}

  bool handles(std::string_view type) const override { return type.starts_with("event_"); }
  Wait wait_for(const Request& request) override;
  Refusal run(const Request& request) override;
  void disconnect(ClientId client) override;
  bool expire(const std::string& key) override;
  std::size_t rooms() const override { return events_.rooms(); }

  /// `deliver` may be called before this returns.
  void export_file(const std::string& code, File file, const std::string& address, Deliver deliver);

 private:
  /// What a token is good for.
  struct Bearer {
    bool organiser = false;
    bool commentator = false;
    tournament::EntrantId entrant = tournament::kNoEntrant;

    bool known() const { return organiser || commentator || entrant != tournament::kNoEntrant; }
  };

  struct Call : Request {
    LiveEvent& event;
    Bearer bearer;

    const tournament::Tournament& tournament() const { return event.tournament(); }
    /// These read the fields of those names, and fail the message if there is no such thing.
    tournament::EntrantId entrant() const;
    tournament::MatchId match() const;
    /// Stores the entries, unless the message has failed, and then answers.
    Refusal propose(std::vector<tournament::Entry> entries) const;
    Refusal propose(std::vector<tournament::Entry> entries, const Json& answer) const;
  };

  Bearer bearer_of(const LiveEvent& event, const std::string& token) const;
  std::string commentary_token(const std::string& code, const std::string& organiser_token) const;
  Refusal answer(const Request& request, const Json& fields);

  // visitor_commands.cpp
  Refusal follow(const Call& call);
  Refusal unfollow(const Request& request);
  Refusal sit(const Call& call);
  Refusal watch(const Call& call);
  Refusal hands(const Call& call);
  Refusal games(const Call& call);
  Refusal matches(const Call& call);
  Result<std::shared_ptr<LiveRoom>, ProtocolError> table_of(const Call& call,
                                                            tournament::MatchId match) const;
  void bring_to(const Call& call, const std::shared_ptr<LiveRoom>& room, std::string holder);

  // entrant_commands.cpp
  Refusal enter(const Call& call);
  Refusal add(const Call& call);
  Refusal check_in(const Call& call);
  Refusal withdraw(const Call& call);
  Refusal admit(const Call& call);
  Refusal rename(const Call& call);
  Refusal link(const Call& call);
  Refusal seed(const Call& call);
  Refusal roll_call(const Call& call);

  // organiser_commands.cpp
  Refusal create(const Request& request);
  Refusal configure(const Call& call);
  Refusal start(const Call& call);
  Refusal pause(const Call& call);
  Refusal stop(const Call& call);
  Refusal commentary(const Call& call);
  Refusal result(const Call& call);
  Refusal rematch(const Call& call);

  ServiceContext& context_;
  Commands& commands_;
  Directory events_;
  RecordWriter records_;
  std::unordered_map<ClientId, std::weak_ptr<LiveEvent>> following_;
};

/// The entries for the `players` and `bots` that an organiser lists in `object`.
std::vector<tournament::Entry> decode_newcomers(const JsonReader& object, const EventState& state);

}  // namespace sosu::events
