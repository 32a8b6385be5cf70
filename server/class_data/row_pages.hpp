#pragma once

// What a reader is sent of rows that have been read from the database.

#include "server/rooms/room_registry.hpp"

namespace physroom::server {

constexpr std::size_t most_rows_in_a_page = 64;

struct RowReader {
  bool is_student = false;
  /// 0 for a teacher, as on their rows.
  StudentId id{};
  /// If it is not empty, the rows of other rooms lose their students' names.
  std::string own_room;
};

/// Marks the cells that are hidden now, besides those that were when they were recorded.
void mark_secrets(std::vector<store::Row>& rows, RoomRegistry& registry, const RowReader& reader);

/// Adds as many rows as fit, with no secrets for a student.
void fill_page(protocol::Rows& page, const std::vector<store::Row>& rows, const RowReader& reader);

/// The headings of the columns that a row of the scene can have, with their units.
protocol::Columns columns_for(const Participant& reader, const std::string& scene);

}  // namespace physroom::server
