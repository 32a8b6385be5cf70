#include "client/ctl/status.hpp"

#include <nlohmann/json.hpp>

#include "client/net/status_query.hpp"
#include "common/program.hpp"

namespace physroom::ctl {

void print_status(const Address& address) {
  const auto status = net::query_status(address);
  if (!status) throw std::runtime_error(fmt::format("{}: {}", to_string(address), status.error()));
  const nlohmann::ordered_json json{
      {"release", status->release},
      {"protocol", status->version},
      {"uptime_s", status->uptime_s},
      {"tick_rate_hz", status->tick_rate_hz},
      {"tick", number_of(status->tick)},
      {"skipped_ticks", status->skipped_ticks},
      {"open", status->open},
      {"rooms", status->rooms},
      {"seated", status->seated},
      {"viewers", {{"tcp", status->viewers_tcp}, {"udp", status->viewers_udp}}},
  };
  print_now(json.dump(2) + "\n");
}

}  // namespace physroom::ctl
