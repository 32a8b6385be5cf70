#include "client/net/status_query.hpp"

#include "client/net/dialer.hpp"
#include "common/net/stream.hpp"
#include "protocol/codec.hpp"
#include "protocol/framing.hpp"

namespace physroom::net {

Result<protocol::Status> query_status(const Destination& server) {
  constexpr Duration timeout = 4s;
  asio::io_context io;
  Result<protocol::Status> outcome = fail("no answer came for {} s", timeout / 1s);
  const auto finish = [&](Result<protocol::Status> result) {
    outcome = std::move(result);
    io.stop();
  };

  protocol::StreamReader reader(protocol::max_to_viewer_bytes);
  const auto received = [&](ByteView bytes) {
    reader.feed(bytes);
    const auto reply = reader.next_with(protocol::decode_to_viewer);
    if (reply && !*reply) return;
    const auto message = reply.value_or(std::nullopt);
    if (const auto* farewell = message ? std::get_if<protocol::Farewell>(&*message) : nullptr)
      return finish(fail("{}", farewell->text));
    const auto* status = message ? std::get_if<protocol::Status>(&*message) : nullptr;
    finish(status != nullptr
               ? Result<protocol::Status>(*status)
               : fail("what answers there is not a physroom server, or is only its port for browsers"));
  };

  Dialer::dial(io, server.address, [&](Result<asio::ip::tcp::socket> socket) {
    if (!socket) return finish(tl::unexpected(socket.error()));
    Stream::to_server(*std::move(socket),
                      {received, [&](const std::string& why) { finish(tl::unexpected(why)); }}, server.tls,
                      server.address.host)
        ->send(protocol::encode(protocol::StatusQuery{}));
  });
  io.run_for(timeout);
  return outcome;
}

}  // namespace physroom::net
