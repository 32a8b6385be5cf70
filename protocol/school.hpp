#pragma once

// The plain form of schema/school.fbs, which documents each field.

#include <cstdint>
#include <string>
#include <vector>

namespace physroom::protocol {

/// Each counts from 1, and is never used again. A student's counts within their class. 0 is none.
enum class TeacherId : std::uint32_t { administrator = 1 };  // NOLINT(performance-enum-size): others count on
enum class ClassId : std::uint32_t {};
enum class StudentId : std::uint32_t {};

struct ListSchool {
  std::uint32_t request = 0;
  std::uint32_t after = 0;
  bool operator==(const ListSchool&) const = default;
};

struct ListStudents {
  std::uint32_t request = 0;
  std::uint32_t after = 0;
  bool operator==(const ListStudents&) const = default;
};

struct Backup {
  std::uint32_t request = 0;
  bool operator==(const Backup&) const = default;
};

struct TeacherEntry {
  TeacherId id{};
  std::string name;
  bool operator==(const TeacherEntry&) const = default;
};

struct ClassEntry {
  ClassId id{};
  std::string name;
  std::string code;
  std::string lesson;
  TeacherId owner{};
  std::vector<std::uint32_t> shared_with;
  std::uint32_t students = 0;
  std::uint32_t present = 0;
  bool archived = false;
  bool operator==(const ClassEntry&) const = default;
};

struct SchoolList {
  std::uint32_t last = 0;
  bool more = false;
  std::vector<ClassEntry> classes;
  std::vector<TeacherEntry> teachers;
  TeacherId teacher{};
  bool operator==(const SchoolList&) const = default;
};

struct StudentEntry {
  StudentId id{};
  std::string name;
  std::string personal_code;
  bool listed = false;
  bool joined = false;
  bool present = false;
  bool operator==(const StudentEntry&) const = default;
};

struct StudentList {
  std::uint32_t last = 0;
  bool more = false;
  std::vector<StudentEntry> students;
  bool operator==(const StudentList&) const = default;
};

struct Issued {
  std::uint32_t id = 0;
  std::string name;
  std::string secret;
  bool operator==(const Issued&) const = default;
};

}  // namespace physroom::protocol
