#pragma once

// The columns of a row that do not come from its scene.

#include "common/result.hpp"
#include "protocol/class.hpp"

namespace physroom::protocol {

/// In a lesson whose steps change the apparatus: the step that it was set up for.
constexpr std::string_view step_column = "lesson_step";
constexpr std::string_view typed_prefix = "typed_";

/// Null for an instrument that this release does not know.
const Heading* heading_of(Instrument instrument);

/// Such as typed_stretch_cm.
std::string typed_column(std::string_view name, std::string_view unit);

/// Appends the columns of the instruments, and the added ones. A calculated column has its name for a column.
void add_hand_columns(std::vector<Heading>& headings, const std::vector<AddedColumn>& added);

/// Finds a column by its name, with or without its unit.
Result<Heading> find_column(std::string_view what, std::string_view typed,
                            const std::vector<Heading>& headings);

}  // namespace physroom::protocol
