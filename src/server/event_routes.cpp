#include "server/event_routes.hpp"

#include "service/keys.hpp"

namespace sosu::server {
namespace {

HttpResponse event_file_refusal(const ProtocolError& error) {
  const int status = error.code == "unknown_event" ? 404 : error.code == "rate_limited" ? 429 : 503;
  return plain_response(status, "Refused: " + error.message + ".\n");
}

}  // namespace

Answer serve_event_file(const HttpRequest& request, const std::string& address, events::Desk& desk) {
  const std::string_view rest = std::string_view(request.path).substr(std::string_view("/events/").size());
  const std::size_t slash = rest.find('/');
  const auto code = read_event_code(rest.substr(0, slash));
  const std::string name(slash == std::string_view::npos ? "" : rest.substr(slash + 1));
  const bool standings = name == "standings.csv";
  if (!code || (!standings && name != "records.txt")) {
    return plain_response(404, "An event has /events/CODE/standings.csv and /events/CODE/records.txt.\n");
  }
  if (request.body_bytes != std::size_t{0}) return plain_response(400, "This request takes no body.\n");

  return BodyReader(
      [&desk, address, code = *code, name, standings](const std::string&, const Respond& respond) {
        const auto file = standings ? events::File::Standings : events::File::Records;
        desk.export_file(
            code, file, address, [respond, code, name, standings](Result<std::string, ProtocolError> text) {
              if (!text) return respond(event_file_refusal(text.error()));
              HttpResponse response = plain_response(200, *std::move(text));
              if (standings) response.headers.front().second = "text/csv; charset=utf-8";
              response.headers.emplace_back("X-Content-Type-Options", "nosniff");
              response.headers.emplace_back("Content-Disposition",
                                            "attachment; filename=\"sosu-" + code + "-" + name + "\"");
              respond(std::move(response));
            });
      });
}

}  // namespace sosu::server
