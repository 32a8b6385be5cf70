#pragma once

// People's text goes through these, which never read it as a format or an ImGui id.

#include <string>
#include <string_view>

#include "client/session/label_layout.hpp"
#include "client/ui/widgets/theme.hpp"

namespace physroom::ui {

using session::LabelLayout;
using session::Rect;

/// Begins an undecorated window that fills the rectangle. ImGui::End() ends it.
void begin_panel(const char* id, const Rect& area, ImGuiWindowFlags more = 0);
/// The same, with a line round it and no scrolling, for one of several that adjoin.
void begin_pane(const char* id, const Rect& area, vec2 padding = px(10, 8));
/// Begins a rounded window of this width that is as tall as its content. `pivot` is the share of its
/// size that lies before `at`. It scrolls rather than leave less than `spare_height` of the window, which by
/// default is room for the top bar.
void begin_card(const char* id, vec2 at, vec2 pivot, float width, float spare_height = px(80));

/// Each takes a strip off the area, and gives the strip.
Rect cut_bottom(Rect& area, float height);
Rect cut_left(Rect& area, float width);
Rect cut_right(Rect& area, float width);
/// The width at which this many fill the rest of the line.
float share_of_row(int parts);

void text(std::string_view words, ImU32 colour = colour::text, Font which = Font::body);
void wrapped_text(std::string_view words, ImU32 colour = colour::text, Font which = Font::body);
void heading(std::string_view words);
void tooltip(std::string_view words);

vec2 text_size(std::string_view words, Font which = Font::body);
/// Cut short with an ellipsis if it is wider.
std::string fit_text(std::string_view words, float width, Font which = Font::body);
void draw_text(ImDrawList& list, vec2 corner, std::string_view words, ImU32 colour, Font which = Font::body);

/// Small words on the picture, just beyond a point in a direction, or as near there as the layout has room.
void draw_tag(LabelLayout& layout, vec2 at, vec2 direction, std::string_view words, ImU32 ink);

/// A key as it looks on a keyboard. Gives its size.
vec2 key_cap_size(std::string_view letter);
void draw_key_cap(ImDrawList& list, vec2 corner, std::string_view letter, ImU32 face, ImU32 ink);

/// A button that may show that it is the chosen one. A width of 0 fits the label.
bool chip(std::string_view label, bool chosen = false, float width = 0, Font which = Font::body,
          ImU32 face = colour::field);
/// Puts the next chip on the same line if it fits there.
void flow_before_chip(std::string_view label, Font which = Font::body);

/// A text box and its button. True when that or Enter is pressed.
bool entry(const char* hint, std::string& typed, const char* button, float width);
/// The teacher's choice between this room and all.
void draw_scope(std::string_view label, bool& all_rooms);

bool tab(const char* label, bool chosen, float width);

/// Moves `share` between 0 and 1 while it is dragged, and says whether it is being dragged.
bool slider(const char* id, float& share, float width);

}  // namespace physroom::ui
