#pragma once

#include "server/rooms/room.hpp"
#include "server/worksheets/workbook.hpp"

namespace physroom::server {

/// The step that a student is on, which is never beyond the one that the class is held at.
int step_of(protocol::StudentId student, const ClassState& class_state, const Workbook& book);

/// The first prediction in these steps that the student must make and has not, or null. One that their viewer
/// cannot take is not required.
const lessons::QuestionKey* missing_prediction(const Participant& student, const Workbook& book,
                                               int first_step, int last_step);

/// Brings the room's apparatus, and each of its students' Participant::progress, up to date with their steps.
///
/// Students have a step each, and one apparatus. It stays as it is while any of them is on a step that uses
/// it so. Once none is, it is set up for whoever is furthest behind, but not while the room is frozen.
void follow_steps(Room& room, const Workbook& book);

/// The answer to a number question in this room's own settings, in the question's unit. Nothing if there is
/// none.
std::optional<double> expected_in(Room& room, const lessons::QuestionKey& key);

}  // namespace physroom::server
