// Writes each fuzz target's first inputs into its own folder under the one that is named: real conversations
// for the decoders, so that a short run gets past the verifier.

#include <spdlog/spdlog.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "protocol/codec.hpp"
#include "tests/support/web_client.hpp"

namespace physroom::test {
namespace {

using namespace protocol;

struct Transcript final : server::Sender {
  void send(server::ConnectionId /*id*/, ByteView bytes) override { append(heard, bytes); }
  void send_datagram(const server::Peer& /*peer*/, ByteView /*bytes*/) override {}
  void close(server::ConnectionId /*id*/) override {}

  Bytes entry;
  Bytes heard;
};

/// With deltas, it is a viewer of this revision. Without, it is one whose datagrams are plain.
Transcript converse(const std::string& scene, bool has_deltas) {
  Transcript transcript;
  Instant now(1h);
  server::ServerCore core(
      {.secrets = {.teacher_key = "a key that is long enough"}, .tick_rate_hz = min_tick_rate_hz}, transcript,
      now);
  core.connected({}, "192.0.2.1", now);
  std::vector<ToServer> script{Hello{.name = "Ana",
                                     .room = "x",
                                     .scene = scene,
                                     .teacher_key = "a key that is long enough",
                                     .revision = has_deltas ? current_revision : std::uint16_t{2},
                                     .deltas = has_deltas},
                               SetValues{1, {{"count", "4"}}}, SetValues{2, {{"gravity", "1,5 m/s²"}}},
                               Command{3, Verb::start}};
  for (std::uint32_t i = 1; i <= 8; ++i) {
    script.emplace_back(Input{.sequence = i,
                              .clock_us = 1,
                              .seen = Tick{i},
                              .edges = {{i, 1, i % 2 == 1}},
                              .grip = Grip{1, Drag{0, 1, -1}},
                              .camera = Camera{10, 10, 2},
                              .missed = 1});
  }
  script.insert(script.end(), {Record{7, 1, 0, Tick{8}, 0}, ListRows{8}, Withdraw{9, 1}, ListClass{10},
                               Order{.request = 11, .kind = OrderKind::hide, .values = {{"gravity", "2"}}}});
  script.insert(script.end(), {ListColumns{13, "pendulum"}, ShowHidden{14, true}, ListSchool{15},
                               ListStudents{16}, Backup{17}});
  script.emplace_back(protocol::uploads_of({{"own.toml", "parts.b = { is = 'ball', at = [0, 1] }"}})[0]);
  script.emplace_back(Order{.request = 12, .kind = OrderKind::shelve});
  script.insert(script.end(), {Probe{LinkId{1}}, Follow{4, ViewerId{1}}, Command{5, Verb::speed, "0.5"},
                               StatusQuery{}, Watch{6, scene}, Goodbye{}});
  for (const auto& message : script) {
    append(transcript.entry, encode(message));
    core.received({}, encode(message), now);
    core.advance(now += 100ms);
  }
  append(transcript.heard, encode(Challenge{1}));
  append(transcript.heard, encode(Farewell{Reason::stopping, "stopped"}));
  return transcript;
}

void write_seeds(const std::filesystem::path& folder) {
  int files = 0;
  const auto save = [&](const char* target, const auto& bytes) {
    std::filesystem::create_directories(folder / target);
    std::ofstream(folder / target / fmt::format("seed-{}", ++files), std::ios::binary)
        << std::string(bytes.begin(), bytes.end());
  };
  std::mt19937 random;
  for (const auto& scene : scenes::builtin_scenes()) {
    const auto transcript = converse(std::string(scene.name), files % 2 == 0);
    save("to_server", transcript.entry);
    save("to_viewer", transcript.heard);
    const auto handshake = socket_request();
    Bytes upgrade(handshake.begin(), handshake.end());
    for (const auto& frame :
         {frame_of(binary, ByteView(transcript.entry).first(600), false), frame_of(ping, {}),
          frame_of(continuation, ByteView(transcript.entry).subspan(600)), frame_of(closing, {})})
      append(upgrade, frame);
    save("web", upgrade);
    Bytes choices(400);
    for (auto& each : choices) each = static_cast<std::uint8_t>(random());
    save("room", choices);
    save("lesson", fmt::format("title = \"é\"\nscene = '{0}'\ninstructions = \"\"\"a\nb\"\"\"\n[scenes.{0}]\n"
                               "set = {{ gravity = 1.5e0 }}\nlocked = [\"gravity\"]\nhidden = []\n",
                               scene.name));
  }
  save("lesson",
       std::string() +
           "scene = 'pendulum'\nnotes = 'n'\n[scenes.pendulum]\nrandom.gravity = { from = 3, to = 9, step = "
           "0.5 "
           "}\n"
           "sensors.period = { noise = '2%', resolution = 0.01 }\ntyped.n = 'cm'\ncalculated.p = "
           "'period^2/n'\n"
           "[[steps]]\ntext = '$g$'\ncolumns = ['length', 'p']\nquestions = [\n"
           "{ name = 'g', ask = '?', answer = 'gravity', unit = 'm/s²', within = '20 cm/s^2' },\n"
           "{ name = 'c', ask = '?', choices = ['a', 'b'], answer = 'a', before_run = true },\n"
           "{ name = 's', ask = '?', sketch = { y = 'period', x_range = [0, 1], y_range = [0, 2] } }]");
  for (const std::string_view parts :
       {"r = { is = 'track', through = [[0, 1], [1, 0], [2, 1]], friction = 0.1 }\n"
        "b = { is = 'cart', on = 'r', at = 0.5, mass = 'k' }\nw = { is = 'wheel', at = [3, 2] }\n"
        "c = { is = 'ball', at = [3.05, 1] }\nl = { is = 'rope', path = ['b', 'w', 'c'] }",
        "f = { is = 'surface', through = [[-1, 0], [1, 0], [1, 1]], friction = 0.3, restitution = 0.5 }\n"
        "b = { is = 'ball', at = [0.9, '6 cm'], velocity = [2, -1], spin = 'k' }\n"
        "p = { is = 'force', on = 'b', fx = 'sin(t) * (b.x < 1)' }\nd = { is = 'drag', on = 'b', linear = 1 "
        "}",
        "b = { is = 'beam', from = [0, 0], to = [1, 0] }\np = { is = 'pin', body = 'b' }\n"
        "c = { is = 'ball', at = [1, 1] }\nr = { is = 'rod', from = 'c', to = { on = 'b', at = [1, 0] } }\n"
        "s = { is = 'spring', from = [0, 2], to = 'c', stiffness = 'k^2', only = 'pull' }"}) {
    save("scene_file",
         fmt::format("stop_when = 't > 1'\nsettings.k = {{ value = 2, unit = 'kg', range = [1, 3] }}\n"
                     "readouts.v = {{ value = 'b.vx', when = 'b.y < 0.1', unit = 'cm/s' }}\n[parts]\n{}",
                     parts));
  }
  save("scene_file",
       std::string(
           "settings.a = { value = 1 }\n[parts]\nk = { is = 'track', from = [0, 0], to = { length = 2, angle "
           "= "
           "'a' } }\n"
           "w = { is = 'wheel', at = { end_of = 'k' } }\nb = { is = 'ball', at = { under = 'w', side = "
           "'left', "
           "length = 1 } }\n"
           "s = { is = 'surface', through = [[5, 0], { length = 1 }] }\nc = { is = 'ball', at = { rests_on = "
           "'s', along = 'a' } }"));
  for (const auto& scene : lessons::installed_scenes()) {
    if (scene.file && scene.file->text.size() < 2000) save("scene_file", scene.file->text);
  }
  for (const std::string_view text :
       {"[::1]:7400", "lab.local:1", "-1,5e3 kg", "(6.5 ± 1) × 10⁻¹ m s^-2", "a@0.5:2", "lift=Mars",
        "abcd-2345", " Zoë ", "Name;Vorname\r\n\"Curie\";Marie\r\n"})
    save("text", text);
  for (const auto* path : {"/", "/desk/", "/healthz?a=b", "/metrics", "/../app.js", "http://lab/app.js"})
    save("web", request_for(path, "Accept-Encoding: br, gzip;q=0.5\r\nIf-None-Match: W/\"1\"\r\n"));
}

}  // namespace
}  // namespace physroom::test

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("name a folder");
  spdlog::set_level(spdlog::level::warn);
  physroom::test::write_seeds(argv[1]);
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
