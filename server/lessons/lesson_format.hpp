#pragma once

// The tables that a lesson can have, with their keys.

#include "server/toml/key_format.hpp"

namespace physroom::lessons {

using toml_reading::TableFormat;

const TableFormat& lesson_format();
/// What goes under [scenes.NAME]. The first so many are about the apparatus, and the rest about the table.
const TableFormat& setup_format();
constexpr std::size_t apparatus_keys = 9;
/// A step has these, and those of a setup.
const TableFormat& step_format();
const TableFormat& question_format();

}  // namespace physroom::lessons
