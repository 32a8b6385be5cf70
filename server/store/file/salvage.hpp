#pragma once

#include <filesystem>

#include "server/store/records.hpp"

namespace physroom::store {

/// Makes a new file, of the same format, from every record that can still be read in a damaged one, which it
/// only reads. Gives how many rows were lost or are incomplete. Throws SqlError, also if nothing can be read.
Incident salvage(const std::filesystem::path& damaged, const std::filesystem::path& fresh);

}  // namespace physroom::store
