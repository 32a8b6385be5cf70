#pragma once

#include "server/store/sql.hpp"

namespace physroom::store {

/// The migration step that makes the one class of a server one among many, and gives each student an id.
void make_format_4(Sql& sql);

}  // namespace physroom::store
