#include "common/net/stream.hpp"

#include <fmt/core.h>

#include <asio/post.hpp>
#include <asio/ssl.hpp>
#include <asio/write.hpp>

#include "common/time.hpp"

namespace physroom {
namespace {

constexpr std::size_t max_queued_bytes = std::size_t{256} * 1024;
constexpr std::size_t max_read_bytes = 16384;
constexpr Duration linger_time = 300ms;

std::string in_words(asio::error_code error) {
  const bool is_end = error == asio::error::eof || error == asio::ssl::error::stream_truncated;
  return is_end ? "the connection was closed" : error.message();
}

std::string why_handshake_failed(const SSL* session, asio::error_code error) {
  const auto verdict = SSL_get_verify_result(session);
  if (verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH)
    return "the server's certificate is for another name: use the address that it was made for";
  if (verdict == X509_V_ERR_CERT_HAS_EXPIRED || verdict == X509_V_ERR_CERT_NOT_YET_VALID)
    return "the server's certificate is out of date: renew it, or check this machine's clock";
  if (verdict != X509_V_OK) {
    return fmt::format("the server's certificate is not trusted ({}): name the right one with --ca",
                       X509_verify_cert_error_string(verdict));
  }
  return fmt::format(
      "TLS could not be started ({}): if the server has no certificate, leave out --tls and --ca",
      in_words(error));
}

}  // namespace

struct Stream::Cipher {
  Cipher(asio::ip::tcp::socket& socket, const Tls& tls) : stream(socket, *tls) {}
  asio::ssl::stream<asio::ip::tcp::socket&> stream;
};

std::shared_ptr<Stream> Stream::to_server(asio::ip::tcp::socket socket, Handlers handlers, const Tls& tls,
                                          const std::string& host) {
  auto self = std::make_shared<Stream>(std::move(socket), std::move(handlers));
  if (!tls) {
    self->begin();
    return self;
  }
  self->cipher_ = std::make_unique<Cipher>(self->socket_, tls);
  auto* session = self->cipher_->stream.native_handle();
  // An IP address is checked as one, and is not sent as a server name. Its zone is no part of it.
  const auto address = host.substr(0, host.find('%'));
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), address.c_str()) != 1) {
    if (SSL_set1_host(session, host.c_str()) != 1)
      throw std::runtime_error("TLS cannot check the name " + host);
    SSL_set_tlsext_host_name(session, host.c_str());
  }
  self->shake_hands(true);
  return self;
}

std::shared_ptr<Stream> Stream::from_client(asio::ip::tcp::socket socket, Handlers handlers, const Tls& tls) {
  auto self = std::make_shared<Stream>(std::move(socket), std::move(handlers));
  if (!tls) {
    self->begin();
    return self;
  }
  self->choose_by_first_byte(tls);
  return self;
}

// A message's first byte is part of a length that is a multiple of four, so it is never that of a handshake.
// Windows does not allow an asynchronous read to peek, so the wait and the read are apart.
void Stream::choose_by_first_byte(const Tls& tls) {
  socket_.async_wait(asio::socket_base::wait_read,
                     [this, self = shared_from_this(), tls](asio::error_code error) {
                       if (!error)
                         socket_.receive(asio::buffer(incoming_, 1), asio::socket_base::message_peek, error);
                       if (error == asio::error::would_block) return choose_by_first_byte(tls);
                       if (error || incoming_[0] != SSL3_RT_HANDSHAKE) return begin();
                       cipher_ = std::make_unique<Cipher>(socket_, tls);
                       shake_hands(false);
                     });
}

Stream::Stream(asio::ip::tcp::socket socket, Handlers handlers)
    : socket_(std::move(socket)), linger_(socket_.get_executor()), handlers_(std::move(handlers)) {
  asio::error_code already_broken;  // the first read reports it
  socket_.set_option(asio::ip::tcp::no_delay(true), already_broken);
  socket_.non_blocking(true, already_broken);
}

Stream::~Stream() = default;

void Stream::shake_hands(bool as_client) {
  cipher_->stream.async_handshake(
      as_client ? asio::ssl::stream_base::client : asio::ssl::stream_base::server,
      [this, self = shared_from_this(), as_client](asio::error_code error) {
        if (error)
          return drop(as_client ? why_handshake_failed(cipher_->stream.native_handle(), error)
                                : "TLS failed: " + in_words(error));
        if (!closed_ && handlers_.encrypted) handlers_.encrypted();
        begin();
      });
}

void Stream::begin() {
  has_begun_ = true;
  read();
  write();
}

void Stream::send(ByteView bytes) {
  // The system nearly always takes all of it at once, which saves a copy and a turn of the event loop.
  if (has_begun_ && !closed_ && !cipher_ && writing_.empty() && !bytes.empty()) {
    asio::error_code must_wait;  // or has failed, which the queued write finds again
    bytes = bytes.subspan(socket_.write_some(asio::buffer(bytes.data(), bytes.size()), must_wait));
  }
  if (closed_ || bytes.empty()) return;
  if (queued_.size() + bytes.size() > max_queued_bytes) {
    asio::error_code ignored;  // closing ends the pending read, which reports the break
    socket_.close(ignored);
    return;
  }
  append(queued_, bytes);
  if (has_begun_ && writing_.empty()) write();
}

void Stream::await_drain() {
  asio::post(socket_.get_executor(), [self = shared_from_this()] { self->report_if_drained(); });
}

void Stream::report_if_drained() {
  if (writing_.empty() && queued_.empty() && !closed_ && handlers_.drained) handlers_.drained();
}

// Closing a socket with unread input resets it, which can destroy our last message on its way. So the
// stream only shuts its own direction, and reads on until the peer hangs up too or time runs out.
void Stream::close() {
  if (std::exchange(closed_, true)) return;
  linger_.expires_after(linger_time);
  linger_.async_wait([self = shared_from_this()](asio::error_code) { self->drop({}); });
  if (has_begun_ && writing_.empty()) write();
}

void Stream::read() {
  // After close(), input is only thrown away, so it is read past TLS, which would refuse it.
  const bool decrypts = cipher_ && !closed_;
  auto done = [this, self = shared_from_this(), decrypts](asio::error_code error, std::size_t size) {
    const bool is_close_notify = decrypts && error == asio::error::eof;
    if (error && !is_close_notify) return drop(in_words(error));
    if (is_close_notify && !closed_) {
      close();  // which answers it with our own
      handlers_.broke(in_words(error));
    }
    if (!closed_) handlers_.received({incoming_.data(), size});
    if (size == incoming_.size()) incoming_.resize(std::min(4 * size, max_read_bytes));
    read();
  };
  decrypts ? cipher_->stream.async_read_some(asio::buffer(incoming_), std::move(done))
           : socket_.async_read_some(asio::buffer(incoming_), std::move(done));
}

void Stream::write() {
  writing_.clear();
  std::swap(writing_, queued_);
  if (writing_.empty()) {
    if (closed_) end_writing();
    return;
  }
  // After a failed write the pending read still delivers what had arrived, and then the failure.
  auto done = [self = shared_from_this()](asio::error_code error, std::size_t) {
    if (error) return;
    self->write();
    self->report_if_drained();
  };
  cipher_ ? asio::async_write(cipher_->stream, asio::buffer(writing_), std::move(done))
          : asio::async_write(socket_, asio::buffer(writing_), std::move(done));
}

// TLS ends with a close_notify alert, without which the peer cannot tell the end from a cut. The peer's own
// alert is marked as received, so that the shutdown only writes and does not compete with the pending read.
void Stream::end_writing() {
  auto shut = [this, self = shared_from_this()](asio::error_code /*of no use now*/) {
    asio::error_code ignored;
    socket_.shutdown(asio::socket_base::shutdown_send, ignored);
  };
  if (!cipher_) return shut({});
  SSL_set_shutdown(cipher_->stream.native_handle(), SSL_RECEIVED_SHUTDOWN);
  cipher_->stream.async_shutdown(std::move(shut));
}

void Stream::drop(const std::string& why) {
  asio::error_code ignored;
  socket_.close(ignored);
  linger_.cancel();
  if (!std::exchange(closed_, true)) handlers_.broke(why);
}

}  // namespace physroom
