#pragma once

// Where things are in a Desktop's window.

#include "tests/window/desktop.hpp"

namespace physroom::test::layout {

constexpr glm::ivec2 empty_canvas{400, 150};
constexpr glm::ivec2 first_follow_button{185, 90};
constexpr glm::ivec2 third_seat_dot{17, 135};
constexpr glm::ivec2 red_mass_box{805, 265};
constexpr glm::ivec2 red_mass_slider_right_end{756, 265};

constexpr glm::ivec2 scene_menu{60, 24};
constexpr glm::ivec2 menu_entry(int number) { return {100, 38 + 33 * number}; }
constexpr glm::ivec2 link_indicator{600, 24};
constexpr glm::ivec2 room_switch{688, 24};
constexpr glm::ivec2 panel_switch{745, 24};
constexpr glm::ivec2 leave_button{848, 24};
constexpr glm::ivec2 readouts_tab{720, 143};
constexpr glm::ivec2 view_tab{830, 143};
constexpr glm::ivec2 sound_on_button{650, 205};
constexpr glm::ivec2 exchange_colours_button{595, 266};

constexpr glm::ivec2 class_tab{843, 143};
constexpr glm::ivec2 freeze_button{596, 308};
constexpr glm::ivec2 red_mass_padlock{643, 304};
constexpr glm::ivec2 hide_option{765, 411};
constexpr glm::ivec2 this_room_switch{710, 183};
constexpr glm::ivec2 lesson_button{640, 237};
constexpr glm::ivec2 third_shelved_lesson{730, 345};
constexpr glm::ivec2 first_person{578, 371};
constexpr glm::ivec2 kick_button{725, 515};

// For tests/fixtures/lesson-6.toml.
constexpr glm::ivec2 third_choice{575, 403};
constexpr glm::ivec2 hand_in_choice{590, 434};
constexpr glm::ivec2 choice_verdict{578, 460};
constexpr glm::ivec2 next_step_button{653, 227};
constexpr glm::ivec2 number_box{680, 336};
constexpr glm::ivec2 text_box{680, 430};
constexpr glm::ivec2 hand_in_text{590, 493};

constexpr glm::ivec2 record_button{34, 540};
constexpr glm::ivec2 table_switch{90, 540};
constexpr glm::ivec2 graph_switch{140, 540};
constexpr glm::ivec2 energy_switch{193, 540};
constexpr glm::ivec2 forces_switch{312, 540};
constexpr glm::ivec2 stopwatch_switch{376, 540};
constexpr glm::ivec2 ruler_switch{438, 540};
constexpr glm::ivec2 protractor_switch{497, 540};
constexpr glm::ivec2 ruler_top{426, 169};
constexpr glm::ivec2 first_withdraw_button{21, 395};
constexpr glm::ivec2 withdraw_option{95, 418};
constexpr glm::ivec2 save_csv_button{493, 342};
constexpr glm::ivec2 above_replay_bar{0, -44};
constexpr glm::ivec2 replay_pause_button{40, 538};
constexpr glm::ivec2 replay_start{296, 538};
constexpr glm::ivec2 replay_end{752, 538};

/// The right of the canvas above the labels, where nothing but a ball has any colour.
inline Image sky_and_floor(const Image& window, int scale = 1) {
  return window.cropped(glm::ivec2(228, 48) * scale, glm::ivec2(310, 340) * scale);
}

inline bool is_strong_blue(Colour colour) { return colour.blue > 130 && colour.blue > colour.red + 90; }
inline bool is_nearly_white(Colour colour) {
  return colour.red > 170 && colour.green > 170 && colour.blue > 170;
}

}  // namespace physroom::test::layout
