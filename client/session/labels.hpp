#pragma once

// The server names settings and columns as a command or a CSV file does. These give the labels that people
// read.

#include "protocol/to_viewer.hpp"

namespace physroom::session {

/// Such as "Left rod: Length (m)", with the group only if it is needed. A column with no heading keeps its
/// name.
std::string title_of(const std::string& column, const protocol::Columns& columns);

/// A message's English, with the label of each setting that it speaks of in place of its name.
std::string with_labels(std::string english, const Wording& wording, const protocol::Description& scene);

}  // namespace physroom::session
