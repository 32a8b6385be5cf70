// Scene files in a class: the shelf, lessons that bring their scenes, and viewers of the first release.

#include "tests/support/shelf.hpp"

#include "protocol/codec.hpp"
#include "tests/support/large_scenes.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::shelf_test {
namespace {

using namespace protocol;

std::string drop_scene(std::string_view title = "A drop", std::string_view mass = "m") {
  return fmt::format(
      "title = '{0}'\nsettings.h = {{ value = 2, unit = 'm' }}\nsettings.{1} = {{ value = 1, unit = 'kg', "
      "range = [0.1, 5] }}\n"
      "parts.ball = {{ is = 'ball', at = [0, 'h'], mass = '{1}' }}\nreadouts.y = {{ value = 'ball.y', unit = "
      "'m' }}\n",
      title, mass);
}

struct Shelving {
  std::string send(const std::vector<TextFile>& files, Order order = {.kind = OrderKind::shelve}) {
    for (const auto& piece : uploads_of(files)) {
      if (auto answer = classroom.ask(classroom.teacher, piece); answer != "accepted") return answer;
    }
    return classroom.order(std::move(order));
  }

  std::string title_offered(std::string_view scene) const {
    const auto found = std::ranges::find(ana.room().scenes, scene, &SceneEntry::name);
    return found != ana.room().scenes.end() ? found->title : "none";
  }

  void restart() {
    classroom.restart_server();
    classroom.run_for(3s);
  }

  TaughtClass classroom{{}, {.library = all_scenes()}};
  Student& ana = classroom.admit({.name = "Ana"});
};

}  // namespace

TEST_CASE_METHOD(
    Shelving,
    "a shelved scene is offered to those who have joined, can be recorded, and outlasts a restart") {
  const auto padding = "# " + std::string(40000, 'x') + "\n";
  CHECK(send({{"drop.toml", padding + drop_scene()}}) == "shelved the scene \"drop\"");
  CHECK(title_offered("drop") == "A drop");
  CHECK(classroom.ask(ana, Watch{.scene = "Drop"}) == "accepted");
  classroom.ask(ana, SetValues{.values = {{"h", "3"}}});
  restart();
  CHECK(ana.sample()["y_m"] == 3);
  classroom.record(ana);
  CHECK(column_of(classroom.table_of(classroom.teacher), "h_m").at(0) == 3);
}

TEST_CASE_METHOD(Shelving,
                 "a scene that is shelved again takes over its rooms, with their values and locks") {
  send({{"drop.toml", drop_scene()}});
  classroom.order({.kind = OrderKind::send, .scene = "drop"});
  classroom.order({.kind = OrderKind::hide, .values = {{"m", "4"}}});
  classroom.ask(ana, SetValues{.values = {{"h", "3"}}});
  send({{"DROP.toml", drop_scene("Mended")}});
  CHECK(ana.room().description->title == "Mended");
  CHECK(title_offered("drop") == "none");
  CHECK(ana.sample()["y_m"] == 3);
  CHECK_FALSE(ana.room().value("m"));
  CHECK_FALSE(ana.sample().find("potential_J"));

  CHECK(classroom.order({.kind = OrderKind::unshelve, .name = "drop.toml"}) == "took \"DROP\" off the shelf");
  CHECK(ana.room().description->scene == "balls");
  restart();
  CHECK(title_offered("DROP") == "none");
}

TEST_CASE_METHOD(
    Shelving, "a teacher's scene stands in for one that came with the server, but not for a built-in one") {
  send({{"atwood.toml", drop_scene("Mine")}});
  CHECK(title_offered("atwood") == "Mine");
  classroom.order({.kind = OrderKind::unshelve, .name = "atwood"});
  CHECK(title_offered("atwood") == "Atwood's machine");
  CHECK_THAT(classroom.order({.kind = OrderKind::unshelve, .name = "atwood"}), says("of your own"));
  CHECK_THAT(send({{"Pendulum.toml", drop_scene()}}), says("pendulum is a built-in scene"));
}

TEST_CASE_METHOD(Shelving, "a lesson brings its scene, and both are taken or neither") {
  const auto lesson = [](std::string text) {
    return Order{.kind = OrderKind::lesson, .name = "l.toml", .text = std::move(text)};
  };
  CHECK_THAT(send({{"drop.toml", drop_scene()}}, lesson("scene = 'drop'\nscenes.drop.hidden = ['h']")),
             says("l.toml:2: h cannot be hidden"));
  CHECK_THAT(send({{"drop.toml", drop_scene() + "parts.x = 1"}}, lesson("scene = 'drop'")),
             says("drop.toml:6: "));
  CHECK(title_offered("drop") == "none");

  CHECK(send({{"drop.toml", drop_scene()}},
             lesson("scene = 'drop.toml'\n[scenes.drop]\nset.h = 5\nhidden = ['m']")) ==
        "all rooms: started the lesson \"l\", and shelved the scene \"drop\"");
  restart();
  CHECK(ana.sample()["y_m"] == 5);
  CHECK_FALSE(ana.room().value("m"));

  INFO("nothing that the lesson needs can be taken from under it");
  CHECK_THAT(send({{"drop.toml", drop_scene("Renamed", "mass")}}),
             says("could not go on") && says("no setting \"m\""));
  CHECK_THAT(classroom.order({.kind = OrderKind::unshelve, .name = "drop"}), says("could not go on"));
  CHECK(title_offered("drop") == "A drop");
}

TEST_CASE_METHOD(Shelving,
                 "a shelved lesson is listed and loaded by name, and a scene alone is a lesson of its own") {
  CHECK(send({{"week 2.toml", "title = 'Second'\nscene = 'drop'"}, {"drop.toml", drop_scene()}}) ==
        "shelved the scene \"drop\" and the lesson \"week 2\"");
  restart();
  classroom.ask(classroom.teacher, ListClass{});
  CHECK(classroom.teacher.room().class_list->shelf == std::vector<ShelfLesson>{{"week 2", "Second"}});
  classroom.order({.kind = OrderKind::shelf_lesson, .name = "Week-2"});
  CHECK(ana.room().description->scene == "drop");

  send({{"it's.toml", drop_scene("\"Quoted\"")}}, {.kind = OrderKind::lesson});
  CHECK(ana.room().briefing.lesson == "\"Quoted\"");
  CHECK(ana.room().description->scene == "it's");
  CHECK_THAT(send({{"a.toml", "title = 'a'"}, {"b.toml", "title = 'b'"}}, {.kind = OrderKind::lesson}),
             says("choose one lesson"));
}

TEST_CASE_METHOD(Shelving, "uploads are for a teacher, whole, and within their limits") {
  CHECK_THAT(classroom.ask(ana, Upload{.name = "a.toml"}), says("only the teacher"));
  CHECK_THAT(classroom.ask(classroom.teacher, Upload{.name = "a.toml", .offset = 5}), says("is missing"));
  CHECK_THAT(send({{"a.toml", std::string(max_scene_bytes + 1, '#')}}), says("at most 65536 bytes"));
  CHECK(classroom.order({.kind = OrderKind::shelve}) == "no file was sent");
  CHECK_THAT(send({{"a.toml", "title = '\xFF'"}}), says("a.toml:1: this is not UTF-8"));
  CHECK_THAT(send({{std::string(61, 'a') + ".toml", drop_scene()}}), says("up to 60 characters"));
  std::vector<TextFile> files;
  for (std::size_t i = 0; i <= max_uploaded_files; ++i) files.push_back({fmt::format("{}.toml", i)});
  CHECK_THAT(send(files), says("at most 8 files"));
  for (std::size_t i = 0; i < lessons::Shelf::most_own_scenes; ++i)
    send({{fmt::format("s{}.toml", i), drop_scene()}});
  CHECK_THAT(send({{"more.toml", drop_scene()}}), says("unshelve one first"));
  CHECK_THAT(send({{"s0.toml", drop_scene()}}), says("shelved"));
}

TEST_CASE("a saved file that can no longer be used is kept, and not offered") {
  lessons::Shelf shelf(scenes::builtin_scenes());
  shelf.restore({std::make_shared<TextFile>(TextFile{"odd.toml", "[parts]\nb = { is = 'jelly' }"})});
  CHECK_FALSE(shelf.library().resolve("odd"));
  CHECK(shelf.own_files().size() == 1);
}

TEST_CASE_METHOD(Shelving,
                 "a chain of 50 is too large for a datagram, and a student on UDP still gets its snapshots") {
  send({{"chain.toml", chain_scene(50)}}, {.kind = OrderKind::lesson});
  const auto before = ana.snapshots;
  classroom.run_for(1s);
  CHECK(encode(ana.newest).size() > max_datagram_bytes);
  CHECK(ana.snapshots - before >= 59);
  CHECK(ana.status().uses_udp);
}

TEST_CASE_METHOD(Shelving, "a scene runs at its playback, in slow motion and by single steps too") {
  classroom.ask(ana, Watch{.scene = "orbit"});
  classroom.ask(ana, Command{.verb = Verb::step});
  classroom.run_for(100ms);
  CHECK(ana.newest.time_s == Approx(61 * 86400.0 / 60));
  classroom.ask(ana, Command{.verb = Verb::speed, .argument = "0.5"});
  classroom.ask(ana, Command{.verb = Verb::start});
  classroom.run_for(100ms);
  const double before_s = ana.newest.time_s;
  classroom.run_for(2s);
  CHECK(ana.newest.time_s - before_s == Approx(61 * 86400.0).epsilon(0.01));
  CHECK(ana.newest.pace == 1);
}

TEST_CASE_METHOD(Shelving, "a room is told why its run ended, and other rooms go on") {
  auto& ben = classroom.admit({.room = "other", .scene = "circular_motion"});
  classroom.ask(ben, Command{.verb = Verb::start});
  send({{"drop.toml", drop_scene() + "readouts.root = 'sqrt(ball.y)'"}});
  classroom.ask(ana, Watch{.scene = "drop"});
  classroom.ask(ana, Command{.verb = Verb::start});
  classroom.run_for(1s);
  CHECK(ana.newest.phase == Phase::failed);
  CHECK(ana.room().values.change == "stopped, as the readout root is not a finite number");
  CHECK(ben.newest.phase == Phase::running);
  classroom.ask(ana, SetValues{.values = {{"h", "20"}}});
  classroom.run_for(100ms);
  CHECK(ana.newest.phase == Phase::waiting);
}

TEST_CASE_METHOD(Shelving, "a scene file stands still from when its last watcher leaves it") {
  auto& student = classroom.admit({.room = "own", .scene = "mass_on_spring"});
  classroom.ask(student, Command{.verb = Verb::start});
  classroom.run_for(1s);
  classroom.ask(student, Watch{.scene = "orbit"});
  classroom.run_for(10s);
  classroom.ask(student, Watch{.scene = "mass_on_spring"});
  classroom.run_for(1s);
  CHECK(student.newest.phase == Phase::running);
  CHECK(student.newest.time_s == near(2, 0.3));
}

TEST_CASE_METHOD(
    Shelving,
    "a viewer of the first release is offered the built-in scenes, and told of what it cannot draw") {
  const auto old = classroom.open_raw();
  classroom.core().received(old, encode(Hello{.code = join_code, .revision = 0}), classroom.now());
  CHECK(std::get<Welcome>(classroom.read_first_raw(old)).scenes.size() == scenes::builtin_scenes().size());
  send({{"drop.toml", drop_scene()}}, {.kind = OrderKind::lesson});
  std::string label;
  for (const auto& message : classroom.read_raw(old)) {
    CHECK_FALSE(std::holds_alternative<SceneList>(message));
    if (const auto* scene = std::get_if<Description>(&message)) label = scene->labels.at(0).text;
  }
  CHECK_THAT(label, says("update physroom-viewer"));
}

}  // namespace physroom::test::shelf_test
