#include "client/net/dialer.hpp"

namespace physroom::net {

using asio::ip::tcp;

std::shared_ptr<Dialer> Dialer::dial(asio::io_context& io, const Address& address, Done done) {
  auto dialer = std::make_shared<Dialer>(io, std::move(done));
  dialer->resolver_.async_resolve(
      address.host, std::to_string(address.port), tcp::resolver::numeric_service,
      [dialer, host = address.host](asio::error_code error, const tcp::resolver::results_type& found) {
        if (error)
          dialer->finish(fail("the name {} was not found: check its spelling, or use the IP address", host));
        if (dialer->done_) dialer->connect({found.begin(), found.end()});
      });
  return dialer;
}

void Dialer::connect(const std::vector<tcp::endpoint>& endpoints) {
  for (const auto& endpoint : endpoints) attempt(endpoint);
}

void Dialer::attempt(const tcp::endpoint& endpoint) {
  auto& socket = sockets_.emplace_back(resolver_.get_executor());
  socket.async_connect(endpoint, [this, self = shared_from_this(), &socket](asio::error_code error) {
    if (!error) {
      finish(std::move(socket));
    } else if (++failures_ == sockets_.size()) {
      finish(error == asio::error::connection_refused
                 ? fail("nothing is listening there: check that the server is running, and its port")
                 : fail("{}", error.message()));
    }
  });
}

void Dialer::finish(Result<tcp::socket> result) {
  const Done done = done_;
  cancel();
  if (done) done(std::move(result));
}

void Dialer::cancel() {
  done_ = nullptr;
  resolver_.cancel();
  for (auto& socket : sockets_) socket.close();
}

}  // namespace physroom::net
