#include "common/net/stream.hpp"

#include <asio/write.hpp>

#include "common/time.hpp"

namespace physroom {
namespace {

constexpr std::size_t max_queued_bytes = std::size_t{256} * 1024;
constexpr Duration linger_time = 300ms;

}  // namespace

std::shared_ptr<Stream> Stream::open(asio::ip::tcp::socket socket, Handlers handlers) {
  auto stream = std::make_shared<Stream>(std::move(socket), std::move(handlers));
  stream->read();
  return stream;
}

Stream::Stream(asio::ip::tcp::socket socket, Handlers handlers)
    : socket_(std::move(socket)), linger_(socket_.get_executor()), handlers_(std::move(handlers)) {
  asio::error_code already_broken;  // the first read reports it
  socket_.set_option(asio::ip::tcp::no_delay(true), already_broken);
}

void Stream::send(ByteView bytes) {
  if (closed_ || bytes.empty()) return;
  if (queued_.size() + bytes.size() > max_queued_bytes) {
    asio::error_code ignored;  // closing ends the pending read, which reports the break
    socket_.close(ignored);
    return;
  }
  append(queued_, bytes);
  if (writing_.empty()) write();
}

// Closing a socket with unread input resets it, which can destroy our last message on its way. So the
// stream only shuts its own direction, and reads on until the peer hangs up too or time runs out.
void Stream::close() {
  if (std::exchange(closed_, true)) return;
  linger_.expires_after(linger_time);
  linger_.async_wait([self = shared_from_this()](asio::error_code) { self->drop({}); });
  if (writing_.empty()) write();
}

void Stream::read() {
  socket_.async_read_some(asio::buffer(incoming_),
                          [this, self = shared_from_this()](asio::error_code error, std::size_t size) {
                            if (error) {
                              drop(error == asio::error::eof ? "the connection was closed" : error.message());
                              return;
                            }
                            if (!closed_) handlers_.received({incoming_.data(), size});
                            read();
                          });
}

void Stream::write() {
  writing_.clear();
  std::swap(writing_, queued_);
  if (writing_.empty()) {
    asio::error_code ignored;
    if (closed_) socket_.shutdown(asio::socket_base::shutdown_send, ignored);
    return;
  }
  // After a failed write the pending read still delivers what had arrived, and then the failure.
  asio::async_write(socket_, asio::buffer(writing_),
                    [self = shared_from_this()](asio::error_code error, std::size_t) {
                      if (!error) self->write();
                    });
}

void Stream::drop(const std::string& why) {
  asio::error_code ignored;
  socket_.close(ignored);
  linger_.cancel();
  if (!std::exchange(closed_, true)) handlers_.broke(why);
}

}  // namespace physroom
