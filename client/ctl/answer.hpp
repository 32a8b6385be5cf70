#pragma once

#include "client/cli/join_flags.hpp"

namespace physroom::ctl {

/// Takes a seat, hands in each answer, and prints the outcomes as JSON. It then throws if any was refused. A
/// student who gives a name is remembered, so that the next command with that name, at that address, goes on
/// with their tries.
void answer(const cli::JoinFlags& form, const std::vector<protocol::Assignment>& answers);

/// Prints the notes for the teacher and the answers: of a lesson on the shelf, or with no name of the
/// class's.
void print_notes(const net::Destination& server, const session::Join& join, const std::string& lesson);

}  // namespace physroom::ctl
