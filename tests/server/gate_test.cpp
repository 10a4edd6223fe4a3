// Who is let in, and what is served, without sockets.
#include "server/gate.hpp"

#include <gtest/gtest.h>

#include "server/secrets.hpp"
#include "server/start_error.hpp"
#include "server/web_files.hpp"

namespace sosu::server {
namespace {

TEST(Gate, OnLoopbackOnlyOurOwnNamesAreServed) {
  const Gate gate(true, {"https://Games.Example.org/"}, {}, {});
  for (const char* host :
       {"localhost:1729", "LOCALHOST", "127.0.0.1:80", "[::1]:1729", "games.example.org"}) {
    EXPECT_TRUE(gate.host_allowed({.peer = "127.0.0.1", .host = host})) << host;
  }
  for (const char* host :
       {"rebound.example:1729", "localhost.rebound.example", "127.0.0.1.rebound.example"}) {
    EXPECT_FALSE(gate.host_allowed({.peer = "127.0.0.1", .host = host})) << host;
  }
  EXPECT_TRUE(gate.host_allowed({.peer = "127.0.0.1", .host = "any.example", .forwarded_for = "192.0.2.1"}));
  EXPECT_TRUE(Gate(false, {}, {}, {}).host_allowed({.peer = "192.0.2.1", .host = "any.example"}));
}

TEST(Gate, AnOriginMustBeTheHostOrBeListed) {
  const Gate gate(false, {"https://listed.example"}, {}, {});
  for (const char* origin : {"", "http://ours.example:1729", "https://listed.example"}) {
    EXPECT_TRUE(gate.origin_allowed({.host = "ours.example:1729", .origin = origin})) << origin;
  }
  for (const char* origin :
       {"null", "http://ours.example", "http://ours.example:17290", "http://listed.example",
        "http://ours.example:1729.other.example", "ours.example:1729"}) {
    EXPECT_FALSE(gate.origin_allowed({.host = "ours.example:1729", .origin = origin})) << origin;
  }
  EXPECT_FALSE(gate.origin_allowed({.origin = "null"}));
  EXPECT_THROW(Gate(false, {"example.org"}, {}, {}), StartError);
  EXPECT_THROW(Gate(false, {}, {"proxy"}, {}), StartError);
}

TEST(Gate, OnlyAProxysLastWordIsBelieved) {
  Gate gate(false, {}, {"192.0.2.50"}, {});
  const auto address = [&](const char* peer, const char* forwarded_for) {
    return gate.admit_websocket({.peer = peer, .forwarded_for = forwarded_for})->address;
  };
  EXPECT_EQ(address("192.0.2.1", "192.0.2.2"), "192.0.2.1");
  EXPECT_EQ(address("192.0.2.50", "192.0.2.2, 192.0.2.3"), "192.0.2.3");
  EXPECT_EQ(address("127.0.0.1", "2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::");
  EXPECT_EQ(address("127.0.0.1", "nonsense"), "127.0.0.1");
}

TEST(Gate, ConnectionsAreCountedByAddressAndInAll) {
  Gate gate(false, {}, {}, {.total = 3, .per_address = 2});
  Ticket first = gate.admit_connection("2001:db8::1");
  const Ticket second = gate.admit_connection("2001:db8::2");
  EXPECT_FALSE(gate.admit_connection("2001:db8::3"));
  const Ticket third = gate.admit_connection("192.0.2.1");
  EXPECT_TRUE(first && second && third);
  EXPECT_FALSE(gate.admit_connection("192.0.2.2"));
  EXPECT_FALSE(gate.admit_websocket({.peer = "127.0.0.1", .forwarded_for = "2001:db8::4"}));
  first.reset();
  EXPECT_TRUE(gate.admit_connection("2001:db8::3"));
}

TEST(WebFiles, AreCompressedAndRevalidated) {
  const std::vector<EmbeddedFile> files{{"index.html", "abc", "plain", "packed"},
                                        {"a.woff2", "def", "font", ""}};
  EXPECT_EQ(serve_embedded({.path = "/"}, files).body, "plain");
  EXPECT_EQ(serve_embedded({.path = "/", .accept_encoding = "br, gzip"}, files).body, "packed");
  EXPECT_EQ(serve_embedded({.path = "/a.woff2", .accept_encoding = "gzip"}, files).body, "font");
  EXPECT_EQ(serve_embedded({.path = "/", .if_none_match = "W/\"abc\""}, files).status, 304);
  EXPECT_EQ(serve_embedded({.path = "/", .if_none_match = "W/\"old\""}, files).status, 200);
  EXPECT_EQ(serve_embedded({.path = "/b.js"}, files).status, 404);
}

TEST(Secrets, TheDigestIsBlake2b) {
  // As `printf abc | b2sum -l 256` gives. Stored tokens depend on it.
  EXPECT_EQ(digest_of("abc"), "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319");
  EXPECT_EQ(new_secret().size(), 64);
  EXPECT_NE(new_secret(), new_secret());
}

}  // namespace
}  // namespace sosu::server
