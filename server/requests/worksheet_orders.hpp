#pragma once

#include "server/requests/orders.hpp"
#include "server/school/school_class.hpp"

namespace physroom::server {

/// The class's Workbook must be loaded.
Verdict<Message> apply_to_worksheet(const orders::ToWorksheet& order, SchoolClass& school_class);

}  // namespace physroom::server
