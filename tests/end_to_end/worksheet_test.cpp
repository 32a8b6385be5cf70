// physroom-ctl's commands for worksheets, against a real server.

#include "tests/support/server_folder.hpp"
#include "tests/support/worksheet_class.hpp"

namespace physroom::test::worksheet_test {

using nlohmann::json;

std::vector<CsvRecord> exported(const Server& server, const Words& flags) {
  return records_in(fmt::format("{}\n", fmt::join(as_teacher(server, "export", flags).lines, "\n")));
}

TEST_CASE_METHOD(ServerFolder,
                 "physroom-ctl answers, goes on with a student's tries, and exports the marks") {
  const Server server(flags() + Words{"--lesson", source_path("tests/fixtures/lesson-6.toml")});
  const auto answer = [&](const std::string& name, const Words& answers) {
    return run(Words{"physroom-ctl", "answer", server.where(), "--name", name} + answers,
               {{"XDG_STATE_HOME", scratch.path()}});
  };
  const auto first = answer("Ana", {"predict=Nearly double", "mass=5 kg", "why=a = F/m"});
  CHECK(first.status == 0);
  CHECK(json_of(first) ==
        json::parse(
            R"({"predict": {"correct": true, "tries_left": 0}, "mass": {"correct": false, "tries_left": 2},
                                          "why": {"correct": null, "tries_left": 2}})"));
  const auto expected = exported(server, {"--answers"}).at(1).at("expected");
  const auto second = answer("Ana", {"mass=3 s", "nothing=1"});
  CHECK(second.status == 1);
  CHECK_THAT(second.errors, says("another kind") && says("no question"));
  CHECK(json::parse(second.lines.at(0))["mass"]["tries_left"] == 2);
  CHECK(json_of(answer("Ana", {"mass=" + expected}))["mass"] == json{{"correct", true}, {"tries_left", 1}});

  REQUIRE(as_teacher(server, "hold", {"1"}).status == 0);
  CHECK(answer("Ben", {"mass=1"}).status == 1);
  for (const Words& command : {Words{"release"},
                               {"gather", "2"},
                               {"mark", "Ana", "why", "1"},
                               {"share-rows", "on"},
                               {"reveal-answers"},
                               {"conceal-answers", "mass"}})
    CHECK(as_teacher(server, command[0], {command.begin() + 1, command.end()}).status == 0);
  CHECK(answer("Ben", {"mass=-1"}).status == 0);
  CHECK(exported(server, {"--answers"}).at(3).at("answer") == "-1");
  CHECK(exported(server, {"--gradebook"}).at(0).at("total") == "3");
  CHECK(std::ranges::count(as_teacher(server, "notes").lines, "Answer: `cart_mass ± 5%`") == 1);
}

TEST_CASE_METHOD(ServerFolder, "a lesson of 60 kB is loaded from physroom-ctl") {
  const Server server(flags());
  const auto path = scratch.path() + "/long.toml";
  std::ofstream(path) << "[[steps]]\ntext = '" << std::string(60000, 'x') << "'";
  CHECK_THAT(as_teacher(server, "lesson", {path}).lines.at(0), says("started the lesson \"long\""));
}

TEST_CASE_METHOD(ServerFolder,
                 "a database of format 5 opens whole, with its answers, marks, unknowns and steps") {
  std::filesystem::create_directory(data);
  std::filesystem::copy_file(source_path("tests/fixtures/class-5.sqlite"), database);
  const Server server(flags());
  const auto as_text = [&](const Words& more) {
    return fmt::format("{}\n", fmt::join(as_teacher(server, "export", more).lines, "\n"));
  };
  CHECK(as_text({"--answers"}) == read_file(source_path("tests/fixtures/class-5-answers.csv")));
  const auto mass = exported(server, {"--answers"}).at(1);
  const auto again = run({"physroom-ctl", "answer", server.where(), "--room", mass.at("room"),
                          "mass=" + mass.at("expected"), "time=1"});
  CHECK(json::parse(again.lines.at(0))["mass"]["correct"] == true);
  CHECK_THAT(again.errors, says("holding the class at step 2"));
}

}  // namespace physroom::test::worksheet_test
