#pragma once

#include <string>
#include <string_view>

namespace physroom::ui {

/// Markdown as plain text, with its paragraphs, lists and tables. Its maths is written on one line, as in T²
/// = 4π² L / g.
std::string plain_text_of(std::string_view markdown);

}  // namespace physroom::ui
