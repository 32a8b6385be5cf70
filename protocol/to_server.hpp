#pragma once

// The plain form of schema/to_server.fbs, which documents each field.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/bytes.hpp"
#include "common/time.hpp"
#include "protocol/class.hpp"
#include "protocol/limits.hpp"
#include "protocol/viewer.hpp"

namespace physroom::protocol {

enum class Role : std::uint8_t { student, spectator, commander };

struct Hello {
  std::uint16_t version = current_version;
  std::string name;
  std::string room;
  Role role = Role::student;
  std::uint8_t seat = 0;
  std::string scene;
  std::string code;
  std::string teacher_key;
  Bytes token;
  std::uint16_t revision = current_revision;
  bool conceals_hidden = false;
  ClassId class_id{};
  std::string class_name;
  std::string personal_code;
  bool deltas = false;
  bool lists_names = false;
  bool takes_answers = false;
  bool takes_sketches = false;
  bool operator==(const Hello&) const = default;
};

struct Goodbye {
  bool operator==(const Goodbye&) const = default;
};

struct StatusQuery {
  bool operator==(const StatusQuery&) const = default;
};

struct Watch {
  std::uint32_t request = 0;
  std::string scene;
  bool operator==(const Watch&) const = default;
};

struct Follow {
  std::uint32_t request = 0;
  ViewerId viewer{};
  bool operator==(const Follow&) const = default;
};

struct SetValues {
  std::uint32_t request = 0;
  std::vector<Assignment> values;
  bool operator==(const SetValues&) const = default;
};

enum class Verb : std::uint8_t { start, pause, step, restart, reset, speed, preset, action };

struct Command {
  std::uint32_t request = 0;
  Verb verb = Verb::start;
  std::string argument;
  bool operator==(const Command&) const = default;
};

struct Probe {
  LinkId link{};
  bool operator==(const Probe&) const = default;
};

struct KeyEdge {
  std::uint32_t number = 0;
  std::uint8_t key = 0;
  bool down = false;
  bool operator==(const KeyEdge&) const = default;
};

struct Drag {
  std::uint16_t handle = 0;
  float x = 0;
  float y = 0;
  bool operator==(const Drag&) const = default;
};

struct Grip {
  std::uint8_t keys = 0;
  std::optional<Drag> drag;
  bool operator==(const Grip&) const = default;
};

struct Input {
  LinkId link{};
  std::uint64_t proof = 0;
  std::uint32_t sequence = 0;
  std::uint64_t clock_us = 0;
  Tick seen{};
  std::vector<KeyEdge> edges;
  std::optional<Grip> grip;
  std::optional<Camera> camera;
  std::uint32_t missed = 0;
  bool hidden = false;
  bool urgent = false;
  bool operator==(const Input&) const = default;
};

using ToServer = std::variant<Hello, Goodbye, StatusQuery, Watch, Follow, SetValues, Command, Probe, Input,
                              Record, Withdraw, ListRows, ListClass, Order, Export, Upload, ListColumns,
                              ShowHidden, ListSchool, ListStudents, Backup, OpenStep, Respond, SaveNotebook,
                              AskForHelp, TypeCell, ListWork, ListShelf, ReadNotes, Inspect>;

/// The messages that are answered with Accepted or Refusal.
using Request =
    std::variant<Watch, Follow, SetValues, Command, Record, Withdraw, ListRows, ListClass, Order, Export,
                 Upload, ListColumns, ShowHidden, ListSchool, ListStudents, Backup, OpenStep, Respond,
                 SaveNotebook, AskForHelp, TypeCell, ListWork, ListShelf, ReadNotes, Inspect>;

}  // namespace physroom::protocol
