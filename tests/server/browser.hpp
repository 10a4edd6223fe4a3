// A browser as the routes under /copy/ see one: it keeps its cookie, and the revision that it was last told.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "server/driver/socket_client.hpp"

namespace sosu::driver {

struct Reply {
  int status;
  std::string head;
  std::string body;

  /// Empty if it is absent.
  std::string header(const std::string& name) const {
    const std::size_t line = head.find("\r\n" + name + ": ");
    if (line == std::string::npos) return "";
    const std::size_t value = line + name.size() + 4;
    return head.substr(value, head.find("\r\n", value) - value);
  }
};

struct Browser {
  explicit Browser(std::uint16_t its_port, const std::string& address = "192.0.2.1")
      : port(its_port), headers("X-Forwarded-For: " + address + "\r\n") {}

  Reply send(const std::string& method, const std::string& route, const std::string& body = "") {
    const std::string text = http_exchange(
        port, method + " /copy/" + route + " HTTP/1.1\r\nHost: sosu.example\r\nConnection: close\r\n" +
                  headers + "Sosu-Origin: " + origin + "\r\nCookie: other=1; " + cookie +
                  "\r\nSosu-Revision: " + (method == "GET" && !asks_if_changed ? "" : revision) +
                  "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
    const std::size_t end = text.find("\r\n\r\n");
    Reply reply{std::stoi(text.substr(text.find(' '), 4)), text.substr(0, end + 2), text.substr(end + 4)};
    if (const std::string set = reply.header("Set-Cookie"); !set.empty())
      cookie = set.substr(0, set.find(';'));
    if (route == "data" && reply.status != 410 && !reply.header("Sosu-Revision").empty()) {
      revision = reply.header("Sosu-Revision");
    }
    return reply;
  }

  /// Once more, if the first answer only brings a cookie.
  Reply insist(const std::string& method, const std::string& route, const std::string& body) {
    Reply reply = send(method, route, body);
    return reply.status == 428 ? send(method, route, body) : std::move(reply);
  }

  Reply get() { return send("GET", "data"); }
  int put(const std::string& body) { return insist("PUT", "data", body).status; }
  std::string link() { return nlohmann::json::parse(send("POST", "link").body).at("code"); }
  int claim(const std::string& code) { return insist("POST", "claim", code).status; }

  std::uint16_t port;
  std::string headers;
  std::string origin = "http://sosu.example";
  std::string cookie;
  std::string revision = "none";
  bool asks_if_changed = false;
};

}  // namespace sosu::driver
