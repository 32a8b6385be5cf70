#include "server/launcher/desk_address.hpp"

#include <fstream>

#include "server/app/data_folder.hpp"
#include "server/web/sign_in.hpp"

namespace physroom::launcher {
namespace {

constexpr const char* address_file = "desk-address";

}  // namespace

std::optional<DeskAddress> DeskAddress::read(const std::filesystem::path& folder) {
  DeskAddress address;
  std::ifstream file(folder / address_file);
  file >> address.process_id >> address.port >> address.ticket_secret;
  return file && address.process_id == app::DataFolder::holder_of(folder) ? std::optional(address)
                                                                          : std::nullopt;
}

std::error_code DeskAddress::write(const std::filesystem::path& folder) const {
  return write_private_file(folder / address_file,
                            fmt::format("{} {} {}\n", process_id, port, ticket_secret));
}

// The ticket is in the fragment, which a browser sends nowhere.
std::string DeskAddress::link() const {
  return fmt::format("http://127.0.0.1:{}/desk#ticket={}", port,
                     web::make_ticket(ticket_secret, Clock::now()));
}

}  // namespace physroom::launcher
