// A teacher's own scene files, with the real programs.

#include <filesystem>
#include <fstream>

#include "tests/support/catch.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::real_scene_files_test {
namespace {

/// A lesson beside its scene, both as Notepad saves them.
struct TeachersFolder {
  TeachersFolder() {
    write("slide.toml",
          "title = \"Slide\"\r\n[settings]\r\nh = { value = 2 }\r\n[parts]\r\n"
          "b = { is = \"ball\", at = [0, \"h\"] }\r\n[readouts]\r\ny = \"b.y\"\r\n");
    write("week.toml", "scene = \"slide\"\r\n[scenes.slide]\r\nset = { h = 7 }\r\n");
  }

  void write(const std::string& name, const std::string& text) const {
    std::ofstream(path(name)) << "\xEF\xBB\xBF" << text;
  }
  std::string path(const std::string& name) const { return folder.path() + "/" + name; }
  Words flags() const { return {"--open", "--teacher-key", teacher_key, "--data", path("data")}; }
  static Outcome ctl(const Server& server, const std::string& command, const std::string& subject) {
    return run({"physroom-ctl", command, server.where(), "--teacher-key", teacher_key, subject});
  }

  TemporaryFolder folder;
};

}  // namespace

TEST_CASE_METHOD(TeachersFolder,
                 "physroom-ctl sends a lesson's scene along, and the shelf is kept under --data") {
  {
    const Server server(flags());
    Observer ana(server.address(), {});
    CHECK_THAT(ctl(server, "lesson", path("week.toml")).lines.at(0), says("shelved the scene \"slide\""));
    CHECK(eventually([&] { return ana.room().description->scene == "slide" && ana.room().value("h") == 7; }));
    CHECK(ctl(server, "shelve", path("week.toml")).lines.at(0) ==
          "shelved the scene \"slide\" and the lesson \"week\"");
    CHECK(ctl(server, "lesson", "force-and-mass").status == 0);

    write("wrong.toml", "[parts]\nb = { is = \"bal\" }");
    const auto refused = ctl(server, "shelve", path("wrong.toml"));
    CHECK(refused.status == 2);
    CHECK_THAT(refused.errors, says("wrong.toml:2: ") && says("did you mean \"ball\""));
  }
  std::filesystem::remove(path("slide.toml"));
  const Server server(flags());
  CHECK(ctl(server, "lesson", "week").status == 0);
  CHECK(Observer(server.address(), {}).room().value("h") == 7);
  CHECK(ctl(server, "unshelve", "week").status == 0);
  CHECK_THAT(ctl(server, "lesson", "week").errors, says("no lesson \"week\""));
}

TEST_CASE_METHOD(TeachersFolder,
                 "physroom-server and physroom-sim take a lesson with its scene, and a shelf scene by name") {
  CHECK(run({"physroom-sim", "--lesson", path("week.toml"), "--duration", "0"})
            .lines.at(1)
            .starts_with("0,7,"));
  CHECK(
      run({"physroom-sim", "Hookes-law", "--duration", "0"}).lines.at(0).starts_with("time_s,extension_cm"));
  CHECK(Observer(Server(flags() + Words{"--lesson", path("week.toml")}).address(), {}).room().value("h") ==
        7);

  write("week.toml", "scene = \"gone.toml\"");
  const auto refused = run({"physroom-sim", "--lesson", path("week.toml")});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.errors, says("week.toml: cannot read the scene") && says("gone.toml"));
}

TEST_CASE_METHOD(TeachersFolder, "a lesson that has its scene's own name does not send itself") {
  write("atwood.toml", "scene = \"atwood\"\n[scenes.atwood]\nset = { m1 = 1.5 }");
  CHECK_THAT(run({"physroom-sim", "--lesson", path("atwood.toml"), "--duration", "0"}).lines.at(1),
             says(",4.90"));
}

TEST_CASE_METHOD(TeachersFolder, "the shelf of a database of format 3 opens whole") {
  std::filesystem::create_directory(path("data"));
  std::filesystem::copy_file(source_path("tests/fixtures/class-3.sqlite"), path("data/class.sqlite"));
  const Server server(flags());
  CHECK_THAT(ctl(server, "lesson", "lesson-2").lines.at(0), says("started the lesson \"Two launchers\""));
  const auto room = Observer(server.address(), {{.teacher_key = teacher_key}}).room();
  CHECK(room.description->scene == "scene-2");
  CHECK(room.description->presets.size() == 1);
  CHECK(room.description->settings.at(0).seat == 1);
  CHECK(room.description->settings.at(1).seat == 3);
  CHECK(room.value("speed") == 4);
  CHECK_THAT(server.log(), !says("cannot be used"));
}

}  // namespace physroom::test::real_scene_files_test
