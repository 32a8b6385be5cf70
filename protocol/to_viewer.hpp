#pragma once

// The plain form of schema/to_viewer.fbs, which documents each field.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/bytes.hpp"
#include "protocol/class.hpp"
#include "protocol/description.hpp"
#include "protocol/leaves.hpp"
#include "protocol/limits.hpp"
#include "protocol/snapshot.hpp"
#include "protocol/viewer.hpp"

namespace physroom::protocol {

struct SceneEntry {
  std::string name;
  std::string title;
  std::string topic;
  std::vector<Translation> translations;
  bool operator==(const SceneEntry&) const = default;
};

struct Translations {
  std::string scene;
  std::vector<Translation> entries;
  bool operator==(const Translations&) const = default;
};

struct SceneList {
  std::vector<SceneEntry> scenes;
  bool operator==(const SceneList&) const = default;
};

struct Welcome {
  std::uint16_t version = current_version;
  Bytes token;
  LinkId link{};
  ViewerId viewer{};
  std::uint16_t tick_rate_hz = 0;
  std::vector<SceneEntry> scenes;
  std::uint16_t revision = 0;
  Bytes datagram_keys;
  bool operator==(const Welcome&) const = default;
};

enum class Reason : std::uint8_t {
  malformed,
  wrong_version,
  wrong_code,
  wrong_key,
  bad_value,
  not_allowed,
  seat_taken,
  over_limit,
  timed_out,
  replaced,
  stopping,
  dismissed,
  not_saved,
};

struct Farewell {
  Reason reason = Reason::malformed;
  std::string text;
  Wording wording;
  std::vector<std::string> names;
  bool operator==(const Farewell&) const = default;
};

struct Accepted {
  std::uint32_t request = 0;
  std::string text;
  Wording wording;
  bool operator==(const Accepted&) const = default;
};

struct Refusal {
  std::uint32_t request = 0;
  Reason reason = Reason::malformed;
  std::string text;
  Wording wording;
  bool operator==(const Refusal&) const = default;
};

struct Member {
  ViewerId viewer{};
  std::string name;
  std::uint8_t seat = 0;
  bool absent = false;
  bool teacher = false;
  std::string scene;
  ViewerId following{};
  bool operator==(const Member&) const = default;
};

struct Roster {
  std::string room;
  std::vector<Member> members;
  std::uint32_t unlisted = 0;
  bool operator==(const Roster&) const = default;
};

struct Value {
  std::string name;
  double value = 0;
  bool locked = false;
  bool operator==(const Value&) const = default;
};

struct Values {
  std::string scene;
  std::vector<Value> values;
  double speed = 1;
  std::uint32_t revision = 0;
  std::string by;
  std::string change;
  std::vector<std::uint16_t> locked_handles;
  std::vector<std::uint8_t> locked_keys;
  std::vector<std::uint16_t> locked_presets;
  Wording wording;
  std::uint32_t resets = 0;
  bool operator==(const Values&) const = default;
};

struct Challenge {
  std::uint64_t nonce = 0;
  bool operator==(const Challenge&) const = default;
};

struct Frame {
  std::uint32_t input = 0;
  std::uint32_t edge = 0;
  std::uint64_t echo_us = 0;
  std::optional<Camera> camera;
  std::uint32_t sent = 0;
  bool operator==(const Frame&) const = default;
};

struct SnapshotDelta {
  Tick tick{};
  double time_s = 0;
  std::uint16_t age = 0;
  Bytes changed;
  std::vector<double> values;
  std::vector<std::uint16_t> blanked;
  Bytes jumps;
  std::optional<Frame> frame;
  std::optional<Snapshot> whole;
  std::uint16_t quiet_ms = 0;
  bool at_rest = false;
  Tick rested_until{};
  bool operator==(const SnapshotDelta&) const = default;
};

struct Status {
  std::string release;
  std::uint16_t version = current_version;
  double uptime_s = 0;
  std::uint16_t tick_rate_hz = 0;
  Tick tick{};
  std::uint64_t skipped_ticks = 0;
  bool open = false;
  std::uint32_t rooms = 0;
  std::uint32_t seated = 0;
  std::uint32_t viewers_tcp = 0;
  std::uint32_t viewers_udp = 0;
  std::uint32_t viewers_web = 0;
  bool tls = false;
  std::uint64_t late_ticks = 0;
  float tick_p50_ms = 0;
  float tick_p90_ms = 0;
  float tick_p99_ms = 0;
  float tick_max_ms = 0;
  std::uint32_t slowed_scenes = 0;
  std::uint32_t particles = 0;
  std::uint64_t bytes_tcp = 0;
  std::uint64_t bytes_udp = 0;
  std::uint64_t datagrams = 0;
  bool saving = false;
  bool operator==(const Status&) const = default;
};

using ToViewer =
    std::variant<Welcome, Farewell, Accepted, Refusal, Roster, Description, Values, Challenge, Frame,
                 Snapshot, Particles, Status, Briefing, TableNews, Rows, ClassList, ExportPart, LeafSteps,
                 LeafStates, SceneList, Translations, Columns, SchoolList, StudentList, Issued, SnapshotDelta,
                 Worksheet, Notebook, Response, Progress, ClassWork, ShelfPage, LessonNotes>;

}  // namespace physroom::protocol
