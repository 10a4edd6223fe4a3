#include "service/context.hpp"

#include "service/messages.hpp"

namespace sosu {

void ServiceContext::refuse(const Caller& caller, const ProtocolError& error) {
  ++figures.errors;
  host.send(caller.client, error_message(caller.id, error));
}

}  // namespace sosu
