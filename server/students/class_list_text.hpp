#pragma once

#include <string>
#include <vector>

#include "common/result.hpp"

namespace physroom::server {

/// The names in a class list as it was pasted from a spreadsheet, or saved by one. A second student of one
/// name gets a number after it. docs/teacher-guide.md says which columns are used. A refusal names the line.
Result<std::vector<std::string>> parse_class_list(std::string_view text);

Message class_list_too_long();

}  // namespace physroom::server
