#pragma once

// The limits and timings that both ends rely on. docs/protocol.md states each one. client/web/generate turns
// each into TypeScript, so its value must be one literal.

#include <cstddef>
#include <cstdint>

#include "common/time.hpp"

namespace physroom::protocol {

constexpr std::uint16_t current_version = 1;
/// What has been added to that version. Each end sends the other only what its revision has.
constexpr std::uint16_t current_revision = 4;

/// Message sizes include the four bytes of the prefix.
constexpr std::size_t max_to_server_bytes = 20480;
constexpr std::size_t max_to_viewer_bytes = 65536;
constexpr std::size_t max_datagram_bytes = 1200;
/// With its link, its counter and its tag. It still fits the smallest packet of IPv6.
constexpr std::size_t max_sealed_datagram_bytes = 1228;

constexpr int seats_per_room = 5;
constexpr std::size_t token_bytes = 16;
constexpr std::size_t max_name_characters = 32;
constexpr std::size_t max_teacher_key_characters = 128;
constexpr std::size_t max_key_edges = 32;
constexpr std::size_t max_listed_members = 40;
constexpr std::size_t max_viewers = 2000;
/// In one class.
constexpr std::size_t max_rooms = 400;
/// So many viewers and rooms beyond those limits are kept for teachers.
constexpr std::size_t teachers_reserve = 32;
constexpr std::size_t max_teachers = 100;
constexpr std::size_t max_classes = 2000;
constexpr int max_rooms_made = 3;
/// Connections that have not yet joined.
constexpr std::size_t max_pending_connections = 1024;
constexpr std::size_t max_room_particles = 20000;
constexpr std::size_t max_server_particles = 500000;
constexpr int max_messages_per_second = 250;
/// How many bytes of one connection's messages may wait to be read.
constexpr std::size_t max_unread_bytes = 131072;
/// The rate of the rosters and values that other people's changes cause to be sent to a viewer.
constexpr int update_bytes_per_second = 32000;
/// The rate of the answers and updates that a student's own requests cause to be sent to them.
constexpr int answer_bytes_per_second = 128000;

constexpr std::size_t max_lesson_bytes = 65536;
/// In one lesson.
constexpr std::size_t max_steps = 30;
constexpr std::size_t max_questions = 60;
/// Of one answer, and of the points of one sketch.
constexpr std::size_t max_answer_characters = 2000;
constexpr std::size_t max_sketch_points = 64;
constexpr std::size_t max_notebook_bytes = 16384;
/// Typed cells in one row, and the names that they may have in one class.
constexpr std::size_t max_typed_cells = 8;
constexpr std::size_t max_typed_columns = 200;
constexpr std::size_t max_scene_bytes = 65536;
/// In one Upload, and the files that may wait for one Order.
constexpr std::size_t max_upload_bytes = 16384;
constexpr std::size_t max_uploaded_files = 8;
constexpr std::size_t max_title_characters = 80;
/// In one scene or lesson, in all its languages.
constexpr std::size_t max_translations = 400;
constexpr std::size_t max_translation_bytes = 32768;
constexpr std::size_t max_student_rows = 500;
constexpr std::size_t max_class_rows = 200000;
/// What the server remembers for one class.
constexpr std::size_t max_tokens = 10000;
constexpr std::size_t max_students = 10000;
/// On one class list, whose names must go in one message, and in the text that is pasted.
constexpr std::size_t max_listed_students = 400;
constexpr std::size_t max_class_list_bytes = 19000;
/// How many of one connection's requests may be waiting for the disk, or behind one that is.
constexpr std::size_t max_unanswered = 64;

constexpr int min_tick_rate_hz = 10;
constexpr int max_tick_rate_hz = 1000;
constexpr float min_zoom = 0.1F;
constexpr float max_zoom = 10;
constexpr double min_speed = 0.125;
constexpr double max_speed = 2;

/// A held key is let go this long after the last input that renewed it.
constexpr Duration lease_time = 500ms;
/// Between the deltas of a scene at rest. On TCP each also costs an acknowledgement, so they come half as
/// often.
constexpr Duration datagram_rest_interval = 250ms;
constexpr Duration stream_rest_interval = 450ms;
constexpr Duration hello_time = 5s;
/// The server takes a connection for lost after this long with no word from it.
constexpr Duration silence_time = 10s;
constexpr Duration seat_keeping_time = 2min;
constexpr Duration empty_room_time = 10min;
/// A snapshot can be recorded for this long, not counting an outage of the viewer's link.
constexpr Duration recording_time = 6s;

}  // namespace physroom::protocol
