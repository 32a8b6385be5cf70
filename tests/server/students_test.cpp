// Students who come back: their ids, personal codes and groups, and the class list.

#include "common/text.hpp"
#include "protocol/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::students_test {
namespace {

using namespace protocol;
using Kind = OrderKind;
using Names = std::vector<std::string>;

std::string code_of(const Student& student) { return student.room().briefing.personal_code; }

std::vector<std::uint32_t> ids_in(const session::Table& table) {
  std::vector<std::uint32_t> ids;
  ids.reserve(table.rows.size());
  for (const auto& row : table.rows) ids.push_back(static_cast<std::uint32_t>(row->student_id));
  return ids;
}

TEST_CASE_METHOD(TaughtClass, "a personal code, however it is typed, is the same student on another device") {
  auto& laptop = admit({.name = "Ana"});
  auto& namesake = admit({.name = "Ana"});
  record(laptop);
  record(namesake);
  const auto code = code_of(laptop);
  CHECK(code.size() == 6);
  restart_server();
  run_for(2s);

  auto& phone = admit({.personal_code = " " + fold(code.substr(0, 3)) + "-" + code.substr(3)});
  CHECK(phone.room().me()->name == "Ana");
  CHECK(phone.room().my_seat() == 1);
  CHECK_THAT(laptop.status().problem, says("joined again from somewhere else"));
  record(phone);
  CHECK(ids_in(table_of(teacher)) == std::vector<std::uint32_t>{1, 2, 1});
  CHECK(ask(phone, Withdraw{.row = table_of(phone).rows.at(0)->number}) == "accepted");
  leave(phone);
  order({.kind = Kind::close_door});
  CHECK(admit({.personal_code = code}).room().my_seat() != 0);
  CHECK_THAT(join({.personal_code = code}).status().problem, says("needs a join code"));
}

TEST_CASE_METHOD(TaughtClass, "a new personal code signs out every device, and the old code is void") {
  auto& ana = admit({.name = "Ana"});
  record(ana);
  const auto old = code_of(ana);
  CHECK(students_of(teacher).at(0).personal_code == old);
  const auto renewed = issue(teacher, {.kind = Kind::new_personal_code, .who = "ana"});
  CHECK_THAT(ana.status().problem, says("has been changed"));
  CHECK(admit({.token = ana.session->token()}).status().join_state == session::JoinState::ended);
  CHECK_THAT(admit({.personal_code = old}).status().problem, says("not one of this class's"));
  CHECK(table_of(admit({.personal_code = renewed})).rows.at(0)->mine);
}

TEST_CASE_METHOD(TaughtClass, "personal codes cannot be guessed quickly, from however many hosts") {
  std::string problem;
  int guesses = 0;
  const auto start = now();
  std::vector<server::ConnectionId> guessers(200);
  for (auto& each : guessers) {
    each = open_raw();
    core().received(each, encode(Hello{.code = join_code, .personal_code = "222222"}), now());
  }
  run_for(2s);
  for (const auto each : guessers) {
    problem = std::get<Farewell>(read_first_raw(each)).text;
    guesses += says("not one of").match(problem) ? 1 : 0;
  }
  CHECK(guesses <= 61 + (now() - start) / 1s);
  CHECK_THAT(problem, says("too many wrong personal codes"));
}

TEST_CASE_METHOD(TaughtClass, "a rename reaches earlier rows, even of a student who is away, and stays") {
  auto& ana = admit({.name = "xX_ana_Xx"});
  record(ana);
  leave(ana);
  order({.kind = Kind::rename, .name = "Ana Ruiz", .student_id = StudentId{1}});
  record(admit({.name = "xX_ana_Xx", .token = ana.session->token()}));
  CHECK(names_in(table_of(teacher)) == Names{"Ana Ruiz", "Ana Ruiz"});
}

TEST_CASE_METHOD(TaughtClass, "with a class list a student picks a name, which is then theirs alone") {
  record(admit({.name = "ben okafor"}));
  CHECK_THAT(
      order({.kind = Kind::add_class_list, .text = "Last name\tFirst name\r\nRuiz\tAna\r\nOkafor\tBen\r\n"}),
      says("class list: 2"));
  CHECK(students_of(teacher).size() == 2);
  CHECK(admit({.name = "Batman"}).status().names == Names{"ben okafor", "Ana Ruiz"});
  CHECK(join({.code = "WRONG234", .lists_names = true}).status().names.empty());

  auto& ana = admit({.name = "ana ruiz"});
  CHECK(ana.room().me()->name == "Ana Ruiz");
  CHECK_THAT(admit({.name = "Ana Ruiz"}).status().problem, says("give your personal code"));
  order({.kind = Kind::drop_class_list});
  CHECK(admit({.name = "Batman"}).room().me()->name == "Batman");
}

TEST_CASE_METHOD(TaughtClass, "a merge gives one student the other's rows and devices") {
  auto& laptop = admit({.name = "Ana"});
  auto& phone = admit({.name = "ana's phone"});
  for (auto* each : {&laptop, &phone}) record(*each);
  leave(laptop);
  CHECK_THAT(order({.kind = Kind::merge_students, .who = "ana's phone", .name = "Ana"}), says("merged"));
  record(phone);
  restart_server();
  run_for(2s);
  CHECK(names_in(table_of(teacher)) == Names{"Ana", "Ana", "Ana"});
  CHECK(ids_in(table_of(teacher)) == std::vector<std::uint32_t>{1, 1, 1});
  CHECK(students_of(teacher).size() == 1);
  CHECK(code_of(phone) == code_of(laptop));
}

TEST_CASE_METHOD(TaughtClass, "a deleted student's rows go, and their id is not used again") {
  auto& ana = admit({.name = "Ana"});
  auto& ben = admit({.name = "Ben"});
  for (auto* each : {&ana, &ben}) record(*each);
  order({.kind = Kind::delete_student, .who = "Ben"});
  CHECK(names_in(table_of(ana)) == Names{"Ana"});
  restart_server();
  run_for(2s);
  CHECK_THAT(admit({.personal_code = code_of(ben)}).status().problem, says("not one of this class's"));
  record(admit({.name = "Cy"}));
  CHECK(ids_in(table_of(teacher)) == std::vector<std::uint32_t>{1, 3});
}

struct ElevenStudents : TaughtClass {
  ElevenStudents() : TaughtClass("group_size = 3") {
    for (auto& each : students) each = &admit();
  }

  std::vector<std::string> rooms() const {
    std::vector<std::string> names;
    names.reserve(students.size());
    for (const auto* each : students) names.push_back(each->room().roster.room);
    return names;
  }

  std::multiset<std::size_t> sizes() const {
    const auto all = rooms();
    std::multiset<std::size_t> counts;
    for (const auto& room : std::set(all.begin(), all.end())) counts.insert(std::ranges::count(all, room));
    return counts;
  }

  std::array<Student*, 11> students{};
};

TEST_CASE_METHOD(ElevenStudents, "groups have the lesson's size or the teacher's, and can be shuffled") {
  CHECK(sizes() == std::multiset<std::size_t>{2, 3, 3, 3});
  order({.kind = Kind::group_size, .number = 5});
  CHECK(sizes() == std::multiset<std::size_t>{3, 4, 4});
  const auto before = rooms();
  order({.kind = Kind::shuffle});
  CHECK(sizes() == std::multiset<std::size_t>{3, 4, 4});
  CHECK(rooms() != before);
  for (const auto size : {0U, 6U})
    CHECK_THAT(order({.kind = Kind::group_size, .number = size}), says("1 to 5"));
}

TEST_CASE_METHOD(ElevenStudents, "a student who was moved comes back to that group") {
  auto& moved = *students[0];
  order({.kind = Kind::move, .viewer = moved.room().viewer, .name = "4"});
  leave(moved);
  auto& back = admit({.personal_code = code_of(moved)});
  CAPTURE(back.status().problem);
  CHECK(back.room().roster.room == "4");
}

TEST_CASE("in groups of one, each student has their own apparatus and rows, with no teacher there") {
  TaughtClass homework("group_size = 1");
  auto& ana = homework.admit({.name = "Ana"});
  CHECK(homework.teacher.room().roster.room != ana.room().roster.room);
  homework.leave(homework.teacher);
  auto& ben = homework.admit({.name = "Ben", .room = ana.room().roster.room});
  CHECK(ben.room().roster.room != ana.room().roster.room);
  REQUIRE(homework.ask(ana, SetValues{.values = {{"mass5", "7"}}}) == "accepted");
  for (auto* each : {&ana, &ben}) homework.record(*each);
  CHECK(ben.room().value("mass5") != 7);
  CHECK(names_in(homework.table_of(ben)) == Names{"Ben"});
  CHECK(homework.admit({.room = ana.room().roster.room, .role = Role::spectator}).room().value("mass5") != 7);

  homework.leave(ana);
  homework.run_for(empty_room_time + 1min);
  homework.restart_server();
  CHECK(homework.admit({.personal_code = code_of(ana)}).room().value("mass5") == 7);
}

}  // namespace
}  // namespace physroom::test::students_test
