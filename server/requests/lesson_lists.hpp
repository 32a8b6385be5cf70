#pragma once

// What a teacher is told of their lessons, and of the students' work on them.

#include "server/school/school.hpp"

namespace physroom::server {

/// The class's Workbook must be loaded.
Verdict<protocol::ClassWork> list_work(const protocol::ListWork& request, const Participant& teacher,
                                       const SchoolClass& school_class, Instant now);

protocol::ShelfPage list_shelf(const protocol::ListShelf& request, const lessons::Shelf& shelf);

Verdict<protocol::LessonNotes> read_notes(const protocol::ReadNotes& request, const Participant& teacher,
                                          School& school);

}  // namespace physroom::server
