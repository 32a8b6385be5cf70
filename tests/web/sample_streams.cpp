// Writes, for each scene, a recording of a session on a bad link, and what the native viewer draws from those
// bytes. tests/web/streams.js holds the browser's viewer to the same.

#include <cstring>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "client/replay/recorder.hpp"
#include "client/session/projection.hpp"
#include "server/lessons/shelf.hpp"
#include "tests/support/classroom.hpp"
#include "tests/support/programs.hpp"

namespace physroom::test {
namespace {

using namespace protocol;
using Json = nlohmann::json;

constexpr Camera camera{25, 10, 1.25};
constexpr glm::vec2 canvas{800, 500};

// It takes in every rule of blending: impacts, slow motion, a pause, a restart, a new description and an
// outage.
void record(const std::string& scene, const std::string& path, std::uint16_t revision, bool deltas) {
  Classroom classroom({.library = lessons::installed_scenes()});
  classroom.tap = replay::tap_into(std::make_shared<replay::Recorder>(path));
  auto& student = classroom.join({.scene = scene, .revision = revision, .deltas = deltas},
                                 {.delay = 40ms, .jitter = 25ms, .loss = 0.1, .duplicates = 0.05},
                                 deltas ? session::Transport::tcp : session::Transport::automatic);
  const auto then = [&](Request request, Duration time) {
    classroom.ask(student, std::move(request));
    classroom.run_for(time);
  };
  classroom.hold(student, "ad");
  then(Command{.verb = Verb::start}, 400ms);
  classroom.hold(student, "");
  classroom.run_for(2s);
  then(Command{.verb = Verb::speed, .argument = "0.25"}, 600ms);
  then(Command{.verb = Verb::pause}, 700ms);
  then(Command{.verb = Verb::speed, .argument = "2"}, 0ms);
  then(Command{.verb = Verb::restart}, 200ms);
  then(Command{.verb = Verb::start}, 1s);
  student.link.is_up = false;
  classroom.run_for(300ms);
  student.link.is_up = true;
  classroom.run_for(1s);
  then(Watch{.scene = scene == "coin" ? "balls" : "coin"}, 500ms);
}

Json describe(const session::Pose& pose, bool with_particles) {
  const auto& picture = pose.picture();
  const session::Projection projection(pose, camera, {.size = canvas});
  Json frame{{"server_s", picture.server_s}, {"time_s", picture.time_s}, {"bodies", Json::array()}};
  for (const auto& reading : picture.readings) frame["readings"].push_back(reading ? Json(*reading) : Json());
  for (std::size_t i = 0; i < pose.description().bodies.size(); ++i) {
    auto& body = frame["bodies"].emplace_back();
    const auto& placed = pose.body(i);
    if (!placed) continue;
    const auto turned = placed->axes * glm::vec3(0.6F, 0.48F, 0.64F);
    body["origin"] = {placed->origin.x, placed->origin.y, placed->origin.z};
    body["turned"] = {turned.x, turned.y, turned.z};
    if (const auto pixel = projection.to_pixel(placed->origin)) body["pixel"] = {pixel->x, pixel->y};
  }
  if (!with_particles) return frame;
  frame["particles"] = Json::array();
  for (const auto& each : picture.particles)
    frame["particles"].push_back({each.number, each.at_m.x, each.at_m.y, each.at_m.z, each.fullness});
  return frame;
}

Json draw(const std::string& path) {
  constexpr Duration frame_time = 21277us;  // so that frames fall at every share of a tick
  constexpr Instant start(1h);
  const auto text = read_file(path);
  const Bytes recording(text.begin(), text.end());
  session::Session session({.is_replay = true}, start);
  session.connected(start);
  auto frames = Json::array();
  Duration next_frame = frame_time;
  // replay::Recording takes no deltas, as no viewer that records asks for them.
  for (auto rest = ByteView(recording).subspan(20); !rest.empty();) {
    struct {
      std::int64_t at_us;
      std::uint32_t size;
    } entry{};
    std::memcpy(&entry, rest.data(), 12);
    const Duration at = entry.at_us * 1us;
    for (; next_frame < at; next_frame += frame_time) {
      if (auto picture = session.picture(start + next_frame)) {
        frames.push_back(describe(session::Pose(*std::move(picture)), frames.size() % 7 == 0));
        frames.back()["at_us"] = next_frame / 1us;
      }
    }
    session.received(rest.subspan(8, 4 + entry.size), start + at);
    rest = rest.subspan(12 + entry.size);
  }
  return {{"camera", {camera.yaw_deg, camera.pitch_deg, camera.zoom}},
          {"canvas", {canvas.x, canvas.y}},
          {"frames", frames}};
}

}  // namespace
}  // namespace physroom::test

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("name a folder");
  const auto write = [&](const std::string& name, const std::string& scene, std::uint16_t revision,
                         bool deltas = false) {
    const std::string stem = std::filesystem::path(argv[1]) / name;
    physroom::test::record(scene, stem + ".physroom", revision, deltas);
    std::ofstream(stem + ".json") << physroom::test::draw(stem + ".physroom");
  };
  for (const auto& scene : physroom::scenes::builtin_scenes()) write(scene.name, scene.name, 0);
  for (const auto* scene : {"resonance", "five_launchers", "puck_collisions", "rolling_race"})
    write(scene, scene, physroom::protocol::current_revision);
  write("wind_predicted", "wind", physroom::protocol::current_revision);
  for (const std::string scene : {"balls", "pendulum"})
    write(scene + "_deltas", scene, physroom::protocol::current_revision, true);
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
