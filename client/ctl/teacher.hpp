#pragma once

#include "client/net/client.hpp"
#include "common/csv.hpp"

namespace physroom::ctl {

/// Joins, gives the orders one after another, and leaves. Prints what each did, or throws the refusal.
void give_orders(const net::Destination& server, const session::Join& join,
                 const std::vector<protocol::Request>& orders);

/// Everyone in every room, as JSON.
void print_roster(const net::Destination& server, const session::Join& join);

struct Export {
  bool semicolons = false;
  bool answers = false;
  bool gradebook = false;
  std::string lesson;
  /// The file to write. With none, the CSV goes to standard output.
  std::optional<std::string> file;
};

void export_rows(const net::Destination& server, const session::Join& join, const Export& wanted);

/// Writes a copy of the server's data to a new file, which is kept only if it is whole.
void save_backup(const net::Destination& server, const session::Join& join, const std::string& path);

}  // namespace physroom::ctl
