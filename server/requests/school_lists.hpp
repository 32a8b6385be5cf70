#pragma once

#include "server/school/school.hpp"

namespace physroom::server {

/// A page of the classes that this teacher may enter.
protocol::SchoolList list_school(const protocol::ListSchool& request, TeacherId teacher, School& school);

/// A page of the students of a class, which must be awake.
protocol::StudentList list_students(const protocol::ListStudents& request, const SchoolClass& school_class);

}  // namespace physroom::server
