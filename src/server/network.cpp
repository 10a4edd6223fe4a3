#include "server/network.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <chrono>
#include <limits>
#include <list>
#include <optional>
#include <unordered_map>
#include <utility>

#include "server/start_error.hpp"
#include "service/limits.hpp"

namespace sosu::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;
using Request = http::request<http::string_body>;

/// For a request's header to arrive; and then for its body to, and for its response to be taken.
constexpr std::chrono::seconds kRequestTime{15};
constexpr std::chrono::seconds kResponseTime{120};
/// A silent WebSocket is pinged after half of this, and closed after all of it.
constexpr std::chrono::seconds kSilenceTime{40};
constexpr std::chrono::seconds kHandshakeTime{5};
constexpr std::chrono::seconds kShutdownTime{2};
constexpr std::chrono::minutes kSweepInterval{10};
constexpr std::chrono::milliseconds kAcceptRetry{100};
constexpr std::uint32_t kMaxHeaderBytes = 16 * 1024;
/// Buffers that a large message has grown past this are given back.
constexpr std::size_t kKeptBufferBytes = 4096;
/// How much of a body is read at a time. Other sockets have their turn in between.
constexpr std::size_t kBodyStepBytes = 64 * 1024;

class WebSocketSession;

std::string address_text(const asio::ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  }
  return address.to_string();
}

}  // namespace

struct Network::Loop {
  explicit Loop(NetworkListener& its_listener) : listener(its_listener) {}

  void listen(const std::string& host, std::uint16_t port);
  void accept();
  void sweep_later();

  NetworkListener& listener;
  asio::io_context io{1};
  asio::basic_socket_acceptor<tcp, Executor> acceptor{io};
  asio::signal_set signals{io, SIGINT, SIGTERM};
  asio::steady_timer wake_timer{io};
  asio::steady_timer sweep_timer{io};
  asio::steady_timer accept_timer{io};
  asio::steady_timer shutdown_timer{io};
  std::unordered_map<ClientId, std::shared_ptr<WebSocketSession>> sockets;
  ClientId last_client = 0;
  bool stopping = false;
};

namespace {

class WebSocketSession : public std::enable_shared_from_this<WebSocketSession> {
 public:
  WebSocketSession(Network::Loop& loop, Socket socket, Ticket connection, Upgrade upgrade)
      : loop_(loop),
        stream_(std::move(socket)),
        id_(++loop.last_client),
        connection_(std::move(connection)),
        upgrade_(std::move(upgrade)) {}

  void start(const Request& request) {
    stream_.set_option(
        websocket::stream_base::timeout{kHandshakeTime, kSilenceTime, /*keep_alive_pings=*/true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "sosu"); }));
    stream_.read_message_max(kMaxMessageBytes);
    stream_.auto_fragment(false);
    stream_.async_accept(request, [self = shared_from_this()](error_code error) {
      if (error || self->loop_.stopping) return;
      self->loop_.sockets.emplace(self->id_, self);
      self->loop_.listener.on_open(self->id_, self->upgrade_.address);
      self->read();
    });
  }

  void send(std::string text) {
    if (closing_) return;
    if (outbox_.empty()) largest_unsent_ = 0;
    if (unsent_bytes_ > kMaxUnsentBytes + kMaxUnsentLargest * largest_unsent_) return cut_off();
    largest_unsent_ = std::max(largest_unsent_, text.size());
    unsent_bytes_ += text.size();
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) write();
  }

  /// After what is waiting has been sent.
  void close(websocket::close_code code) {
    if (closing_) return;
    closing_ = code;
    if (outbox_.empty()) write();
  }

 private:
  void read() {
    stream_.async_read(buffer_,
                       [self = shared_from_this()](error_code error, std::size_t) { self->took(error); });
  }

  void took(error_code error) {
    if (error) return finish();
    std::string text = beast::buffers_to_string(buffer_.data());
    buffer_.clear();
    if (buffer_.capacity() > kKeptBufferBytes) buffer_.shrink_to_fit();
    if (!closing_) loop_.listener.on_message(id_, std::move(text));
    paused_ = true;
    if (unsent_bytes_ <= kMaxUnsentBytes || slow_) read_on();
  }

  void read_on() {
    if (std::exchange(paused_, false)) read();
  }

  void write() {
    if (outbox_.empty()) {
      if (closing_) stream_.async_close(*closing_, [self = shared_from_this()](error_code) {});
      return;
    }
    stream_.async_write(asio::buffer(outbox_.front()),
                        [self = shared_from_this()](error_code error, std::size_t) {
                          if (error) return self->close_socket();
                          self->unsent_bytes_ -= self->outbox_.front().size();
                          self->outbox_.pop_front();
                          if (self->unsent_bytes_ <= kMaxUnsentBytes) self->read_on();
                          self->write();
                        });
  }

  void cut_off() {
    closing_ = websocket::close_code::policy_error;
    slow_ = true;
    close_socket();
  }

  /// Fails the read, which ends the session.
  void close_socket() {
    error_code ignored;
    stream_.next_layer().close(ignored);
    read_on();
  }

  void finish() {
    close_socket();
    loop_.sockets.erase(id_);
    if (slow_) loop_.listener.on_slow_reader(id_);
    loop_.listener.on_close(id_);
    if (loop_.stopping && loop_.sockets.empty()) loop_.io.stop();
  }

  Network::Loop& loop_;
  websocket::stream<Socket, /*deflateSupported=*/false> stream_;
  const ClientId id_;
  Ticket connection_;
  Upgrade upgrade_;
  beast::flat_buffer buffer_;
  std::list<std::string> outbox_;
  std::size_t unsent_bytes_ = 0;
  std::size_t largest_unsent_ = 0;
  /// No read is under way, since too much waits to be sent.
  bool paused_ = false;
  std::optional<websocket::close_code> closing_;
  bool slow_ = false;
};

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Network::Loop& loop, Socket socket, std::string peer, Ticket ticket)
      : loop_(loop), socket_(std::move(socket)), peer_(std::move(peer)), ticket_(std::move(ticket)) {}

  void read() {
    parser_.emplace();
    parser_->header_limit(kMaxHeaderBytes);
    // The listener judges the length that a request states, before any of its body is read.
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    if (buffer_.capacity() > kKeptBufferBytes) buffer_.shrink_to_fit();
    allow(kRequestTime);
    http::async_read_header(
        socket_, buffer_, *parser_,
        [self = shared_from_this()](error_code error, std::size_t) { self->took(error); });
  }

 private:
  void allow(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = error ? nullptr : weak.lock()) self->socket_.close(error);
    });
  }

  HttpRequest plain_request() const {
    const Request& request = parser_->get();
    const auto target = request.target();
    HttpRequest plain{.method = request.method_string(),
                      .path = target.substr(0, target.find('?')),
                      .peer = peer_,
                      .host = request[http::field::host],
                      .origin = request[http::field::origin],
                      .accept_encoding = request[http::field::accept_encoding],
                      .if_none_match = request[http::field::if_none_match],
                      .cookie = request[http::field::cookie],
                      .page_origin = request["Sosu-Origin"],
                      .revision = request["Sosu-Revision"],
                      .upgrade = websocket::is_upgrade(request),
                      .body_bytes = parser_->content_length().value_or(0)};
    if (parser_->chunked()) plain.body_bytes.reset();
    // A proxy may add a header of its own after the client's, and only the last can be believed.
    for (auto [header, end] = request.equal_range("X-Forwarded-For"); header != end; ++header) {
      plain.forwarded_for = header->value();
    }
    return plain;
  }

  void took(error_code error) {
    if (error == http::error::end_of_stream || error == http::error::partial_message) return;
    if (error && error.category() != make_error_code(http::error::bad_method).category()) return;
    if (error)
      return respond(plain_response(400, "This is not valid HTTP, or its header is too long.\n"), false);

    auto outcome = loop_.listener.on_request(plain_request());
    if (auto* upgrade = std::get_if<Upgrade>(&outcome)) {
      deadline_.cancel();
      return std::make_shared<WebSocketSession>(loop_, std::move(socket_), std::move(ticket_),
                                                std::move(*upgrade))
          ->start(parser_->get());
    }
    if (auto* reader = std::get_if<BodyReader>(&outcome)) return read_body(std::move(*reader));
    // A connection cannot go on past a body that was not read.
    respond(std::get<HttpResponse>(std::move(outcome)), parser_->is_done() && parser_->get().keep_alive());
  }

  void read_body(BodyReader reader) {
    allow(kResponseTime);
    if (!parser_->is_done()) buffer_.reserve(kBodyStepBytes);
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this(), reader = std::move(reader)](error_code error, std::size_t) {
                       if (error) return;
                       reader(std::move(self->parser_->get().body()), [self](HttpResponse response) {
                         self->respond(std::move(response), self->parser_->get().keep_alive());
                       });
                     });
  }

  void respond(HttpResponse plain, bool keep_alive) {
    response_ = {};
    response_.result(plain.status);
    for (const auto& [name, value] : plain.headers) response_.set(name, value);
    response_.keep_alive(keep_alive);
    if (response_.result() != http::status::not_modified && response_.result() != http::status::no_content) {
      response_.content_length(plain.body.size());
    }
    if (parser_->get().method() != http::verb::head) response_.body() = std::move(plain.body);
    allow(kResponseTime);
    http::async_write(socket_, response_,
                      [self = shared_from_this(), keep_alive, ticket = std::move(plain.ticket)](
                          error_code error, std::size_t) {
                        // Assigning an empty string would keep the memory.
                        std::string().swap(self->response_.body());
                        if (!error && keep_alive) return self->read();
                        self->socket_.shutdown(tcp::socket::shutdown_send, error);
                        if (self->parser_->is_header_done() && !self->parser_->is_done())
                          self->discard_body();
                      });
  }

  /// Closing with bytes unread would reset the connection, and a browser would never see why it was refused.
  void discard_body() {
    socket_.async_read_some(buffer_.prepare(kBodyStepBytes),
                            [self = shared_from_this()](error_code error, std::size_t) {
                              if (!error) self->discard_body();
                            });
  }

  Network::Loop& loop_;
  Socket socket_;
  asio::steady_timer deadline_{loop_.io};
  std::string peer_;
  Ticket ticket_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

void Network::Loop::listen(const std::string& host, std::uint16_t port) {
  error_code error;
  tcp::endpoint endpoint(asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error), port);
  if (error) {
    const auto found = tcp::resolver(io).resolve(host, std::to_string(port), error);
    if (!error) endpoint = *found.begin();
  }
  if (!error) acceptor.open(endpoint.protocol(), error);
  if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
  if (!error) acceptor.bind(endpoint, error);
  if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
  if (error == asio::error::address_in_use) throw StartError(StartError::Kind::PortTaken, error.message());
  if (error) throw StartError(StartError::Kind::CannotListen, error.message());
}

void Network::Loop::accept() {
  acceptor.async_accept([this](error_code error, Socket socket) {
    if (stopping) return;
    if (error) {
      // Out of file descriptors, most likely, so trying again at once would only spin.
      accept_timer.expires_after(kAcceptRetry);
      accept_timer.async_wait([this](error_code) { accept(); });
      return;
    }
    std::string peer = address_text(socket.remote_endpoint(error).address());
    if (!error) socket.set_option(tcp::no_delay(true), error);
    if (Ticket ticket = error ? nullptr : listener.on_accept(peer)) {
      std::make_shared<HttpSession>(*this, std::move(socket), std::move(peer), std::move(ticket))->read();
    }
    accept();
  });
}

void Network::Loop::sweep_later() {
  listener.on_sweep();
  sweep_timer.expires_after(kSweepInterval);
  sweep_timer.async_wait([this](error_code error) {
    if (!error) sweep_later();
  });
}

Millis steady_now() {
  const auto since_epoch = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_epoch).count();
}

Network::Network(const std::string& host, std::uint16_t port, NetworkListener& listener)
    : loop_(std::make_unique<Loop>(listener)) {
  loop_->listen(host, port);
}

Network::~Network() = default;

std::string Network::address() const {
  return address_text(loop_->acceptor.local_endpoint().address());
}

std::uint16_t Network::port() const {
  return loop_->acceptor.local_endpoint().port();
}

void Network::run() {
  loop_->signals.async_wait([this](error_code error, int) {
    if (!error) loop_->listener.on_signal();
  });
  loop_->accept();
  loop_->sweep_later();
  loop_->io.run();
}

void Network::post(std::function<void()> task) {
  asio::post(loop_->io, std::move(task));
}

void Network::wake_at(Millis time) {
  loop_->wake_timer.expires_at(std::chrono::steady_clock::time_point(std::chrono::milliseconds(time)));
  loop_->wake_timer.async_wait([this](error_code error) {
    if (!error) loop_->listener.on_wake();
  });
}

void Network::send(ClientId client, std::string text) {
  const auto found = loop_->sockets.find(client);
  if (found != loop_->sockets.end()) found->second->send(std::move(text));
}

void Network::drop(ClientId client) {
  const auto found = loop_->sockets.find(client);
  if (found != loop_->sockets.end()) found->second->close(websocket::close_code::policy_error);
}

void Network::shut_down() {
  loop_->stopping = true;
  error_code ignored;
  loop_->acceptor.close(ignored);
  for (const auto& [client, socket] : loop_->sockets) socket->close(websocket::close_code::going_away);
  if (loop_->sockets.empty()) loop_->io.stop();
  loop_->shutdown_timer.expires_after(kShutdownTime);
  loop_->shutdown_timer.async_wait([this](error_code) { loop_->io.stop(); });
}

}  // namespace sosu::server
