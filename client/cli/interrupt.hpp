#pragma once

namespace physroom::cli {

/// Turns SIGINT and SIGTERM into a flag, so that a client can free its seat on the way out.
void catch_interrupts();
bool interrupted();

}  // namespace physroom::cli
