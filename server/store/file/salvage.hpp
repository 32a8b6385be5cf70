#pragma once

#include <filesystem>

#include "server/store/records.hpp"

namespace physroom::store {

/// Makes a new file, of the same format, from every record that can still be read in a damaged one, which it
/// only reads. Gives how many rows were lost or are incomplete. Throws SqlError, also if nothing can be read.
/// `known_rows` is how many rows the file is known to have had, or 0.
Incident salvage(const std::filesystem::path& damaged, const std::filesystem::path& fresh,
                 std::int64_t known_rows);

}  // namespace physroom::store
