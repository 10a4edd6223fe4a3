// Runs the queries of table/queries: decides who may ask, limits the work, and carries replies and
// cancellation.
#pragma once

#include <map>
#include <string_view>
#include <utility>

#include "protocol/queries/query.hpp"
#include "service/context.hpp"

namespace sosu {

class QueryRunner {
 public:
  explicit QueryRunner(ServiceContext& context) : context_(context) {}

  /// A query type, or `cancel`.
  static bool handles(std::string_view type);
  Refusal run(const Request& request);
  void cancel_all(ClientId client);
  std::size_t size() const { return running_.size(); }

 private:
  struct Running {
    Caller caller;
    std::shared_ptr<Account> account;
    CancelJob cancel;
    bool cancelled = false;
  };

  Refusal gather(const QueryType& type, const Request& request, Query& query) const;
  Refusal check_limits(const Client& client) const;
  void start(const QueryType& type, const Request& request, Query query);
  void finish(std::uint64_t serial, std::string reply, Millis took);
  Refusal cancel(const Request& request);

  ServiceContext& context_;
  /// By the order of starting.
  std::map<std::uint64_t, Running> running_;
  std::uint64_t serial_ = 0;
};

}  // namespace sosu
