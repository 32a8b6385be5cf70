#pragma once

#include "client/net/client.hpp"
#include "common/csv.hpp"

namespace physroom::ctl {

/// Joins, gives the orders one after another, and leaves. Prints what each did, or throws the refusal.
void give_orders(const net::Destination& server, session::Join join,
                 const std::vector<protocol::Request>& orders);

/// Everyone in every room, as JSON.
void print_roster(const net::Destination& server, session::Join join);

struct Export {
  /// The class to export. Empty for the current one.
  std::string class_name;
  bool semicolons = false;
  /// The file to write. With none, the CSV goes to standard output.
  std::optional<std::string> file;
};

void export_rows(const net::Destination& server, session::Join join, const Export& wanted);

}  // namespace physroom::ctl
