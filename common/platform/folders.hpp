#pragma once

// Where things are installed, and where a user's data goes.

#include <filesystem>
#include <string>

namespace physroom {

/// The path of a program in the same folder as this one.
std::string sibling_program(const std::string& name);

/// Where what comes with the programs is kept, such as "lessons".
std::filesystem::path shared_folder(const std::string& name);

/// Where the Roboto fonts are.
std::filesystem::path font_folder();

/// physroom's folder among this user's own data. It may not exist yet. Throws if the user has no such place.
std::filesystem::path user_data_folder();

}  // namespace physroom
