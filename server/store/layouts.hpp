#pragma once

// A layout is the list of a row's columns. Each class keeps its layouts, and how many rows have each. So an
// export knows its header, and a new row whether the class is full, without reading the rows.

#include "server/store/sql.hpp"

namespace physroom::store {

/// The layout's number. `columns` has each name with a line break after it. A new layout has no rows yet.
/// The class goes by its id, or before format 4 by its name.
std::int64_t find_or_add_layout(Sql& sql, const Sql::Value& of_class, std::string_view columns);

/// Gives a row that is stored already the layout that its cells have, and counts it there.
void assign_layout(Sql& sql, std::int64_t row, const Sql::Value& of_class);

}  // namespace physroom::store
