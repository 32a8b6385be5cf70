// Every request, as every role, aimed at one class.

#include "protocol/codec.hpp"
#include "server/requests/orders.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::rights_test {
namespace {

using namespace protocol;
using Kind = OrderKind;

enum Who : std::uint8_t {
  nobody,
  student,
  other_student,
  owner,
  colleague,
  other_teacher,
  administrator,
  roles
};

/// The class 9A is Curie's, and is shared with Meitner. Ana and Zebedee are in it, and each has a row. Ben is
/// in Noether's class.
struct Cast : TaughtClass {
  Cast() {
    keeps_bytes = true;
    order(curie, {.kind = Kind::share_class, .who = "Meitner"});
    for (auto* each : {&meitner, &teacher}) order(*each, {.kind = Kind::enter_class, .class_id = id});
    order(curie, {.kind = Kind::lesson,
                  .name = "a.toml",
                  .text = "[[steps]]\nquestions = [{ name = 'why', ask = 'Why?' }]"});
    ask(curie, scene_file);
    order(curie, {.kind = Kind::shelve});
    for (auto* each : {&ana, &zebedee}) record(*each);
  }

  Student& as(Who who) { return *std::array{&ana, &ben, &curie, &meitner, &noether, &teacher}.at(who - 1); }

  /// All that can be seen of 9A.
  auto state() {
    const auto entry = classes_of(curie).at(0);
    ask(curie, ListClass{});
    ask(curie, ListWork{.question = "why", .with_notebooks = true});
    auto work = curie.room().work_page->students.at(1);
    work.idle_s = 0;
    const auto& room = zebedee.room();
    return std::tuple(entry, students_of(curie), curie.room().class_list->door_closed,
                      curie.room().class_list->group_size, table_of(curie).csv(CsvStyle::commas), room.roster,
                      room.values, room.briefing, room.scenes, zebedee.newest.run, zebedee.newest.phase, work,
                      *room.worksheet, curie.room().work_page->revealed);
  }

  const Upload scene_file = uploads_of({{"own.toml", "parts.b = { is = 'ball', at = [0, 1] }"}}).at(0);
  Student& curie = add_teacher("Curie");
  Student& meitner = add_teacher("Meitner");
  Student& noether = add_teacher("Noether");
  std::string code = add_class(curie, "9A");
  ClassId id = curie.room().briefing.class_id;
  Student& ana = admit({.name = "Ana", .code = code});
  Student& zebedee = admit({.name = "Zebedee", .code = code, .takes_answers = true});
  Student& ben = admit({.name = "Ben", .code = add_class(noether, "7C")});
};

struct Rule {
  /// A letter for each of Who. `y`: it is allowed. `o`: it is allowed, but reaches only their own class or
  /// shelf.
  /// `-`: it is refused.
  std::string_view may;
  std::function<Request(Cast&)> make;
  /// It is allowed, but this server has no means to do it, and says this.
  std::string_view unable = {};
};

auto fixed(const Request& request) {
  return [request](Cast& /*cast*/) { return request; };
}

/// It names 9A, and Zebedee in each way that an order can.
auto aimed(Kind kind, const Order& rest = {}) {
  return [=](Cast& cast) -> Request {
    auto order = rest;
    order.kind = kind;
    order.class_id = cast.id;
    order.viewer = cast.zebedee.room().viewer;
    order.student_id = StudentId{2};
    return order;
  };
}

constexpr std::string_view members = "-yoyyoy";
constexpr std::string_view teachers = "---yyoy";
constexpr std::string_view its_teachers = "---yy-y";
constexpr std::string_view its_owner = "---y--y";
constexpr std::string_view only_administrator = "------y";

std::vector<Rule> worksheet_rules() {
  return {
      {"-y-----", fixed(OpenStep{.step = 1})},
      {"-y-----", fixed(Respond{.question = "why", .text = "So"})},
      {"-yo----", fixed(SaveNotebook{.text = "{}"})},
      {"-yo----", fixed(AskForHelp{.wanted = true})},
      {its_teachers,
       [](Cast& cast) {
         return TypeCell{.row = cast.table_of(cast.curie).rows.at(1)->number, .name = "n", .text = "1"};
       }},
      {teachers, fixed(ListWork{})},
      {teachers, fixed(ListShelf{})},
      {teachers, fixed(ReadNotes{})},
      {teachers, fixed(Inspect{.subject = Subject::shelf_list})},
      {its_teachers, fixed(Export{.class_name = "9A", .kind = ExportKind::answers})},
      {its_teachers, aimed(Kind::hold_step, {.number = 1})},
      {its_teachers, aimed(Kind::gather_at_step, {.number = 1})},
      {its_teachers, aimed(Kind::reveal_answers)},
      {its_teachers, aimed(Kind::conceal_answers)},
      {its_teachers, aimed(Kind::mark, {.name = "why", .text = "1"})},
      {its_teachers, aimed(Kind::share_rows, {.number = 1})},
      {its_teachers, aimed(Kind::clear_help)},
      {teachers, fixed(Order{.kind = Kind::preview, .name = "absent"}), "no lesson"},
  };
}

std::vector<Rule> rules() {
  const Order mass{.values = {{"mass1", "2"}}};
  std::vector<Rule> all{
      {members, fixed(Watch{.scene = "coin"})},
      {"-y-yy-y", [](Cast& cast) { return Follow{.viewer = cast.zebedee.room().viewer}; }},
      {members, fixed(SetValues{.values = {{"gravity", "2"}}})},
      {members, fixed(Command{.verb = Verb::restart})},
      {"-y-yy-y",
       [](Cast& cast) {
         const auto picture = cast.picture_of(cast.zebedee);
         return Record{.key = 1,
                       .description = picture.description->id,
                       .tick = picture.tick,
                       .time_s = picture.tick_time_s};
       }},
      {"-y-yy-y", [](Cast& cast) { return Withdraw{.row = cast.table_of(cast.curie).rows.at(0)->number}; }},
      {its_teachers,
       [](Cast& cast) { return Withdraw{.row = cast.table_of(cast.curie).rows.at(1)->number}; }},
      {members, fixed(ListRows{})},
      {its_teachers, fixed(ListRows{.class_name = "Curie/9A"})},
      {members, fixed(ListColumns{.scene = "coin"})},
      {teachers, fixed(ListClass{})},
      {teachers, fixed(Export{})},
      {its_teachers, fixed(Export{.class_name = "9A"})},
      {teachers, [](Cast& cast) { return cast.scene_file; }},
      {teachers, fixed(ShowHidden{.shown = true})},
      {teachers, fixed(ListSchool{})},
      {teachers, fixed(ListStudents{})},
      {only_administrator, fixed(Backup{}), "it has no file"},
      {its_teachers, aimed(Kind::freeze)},
      {teachers, fixed(Order{.kind = Kind::freeze})},
      {its_teachers, aimed(Kind::unfreeze)},
      {its_teachers, aimed(Kind::restart)},
      {its_teachers, aimed(Kind::set, mass)},
      {its_teachers, aimed(Kind::lock, mass)},
      {its_teachers, aimed(Kind::unlock)},
      {its_teachers, aimed(Kind::hide, mass)},
      {its_teachers, aimed(Kind::reveal)},
      {its_teachers, aimed(Kind::send, {.scene = "coin"})},
      {its_teachers, aimed(Kind::follow)},
      {its_teachers, aimed(Kind::unfollow)},
      {its_teachers, aimed(Kind::move, {.name = "2"})},
      {its_teachers, aimed(Kind::rename, {.name = "Zed"})},
      {its_teachers, aimed(Kind::kick)},
      {its_teachers,
       [](Cast& cast) { return Order{.kind = Kind::kick, .viewer = cast.zebedee.room().viewer}; }},
      {its_teachers, aimed(Kind::new_code)},
      {its_teachers, aimed(Kind::close_door)},
      {its_teachers, aimed(Kind::open_door)},
      {its_teachers, aimed(Kind::lesson, {.name = "a.toml", .text = "title = 'Another'"})},
      {its_owner, aimed(Kind::new_class, {.name = "10A"})},
      {its_teachers, aimed(Kind::shelf_lesson, {.name = "absent"}), "no lesson"},
      {teachers, fixed(Order{.kind = Kind::shelve}), "no file"},
      {teachers, fixed(Order{.kind = Kind::unshelve, .name = "absent"}), "absent"},
      {only_administrator, fixed(Order{.kind = Kind::stop_server}), "not started by physroom-desk"},
      {teachers, fixed(Order{.kind = Kind::add_class, .name = "11A"})},
      {its_teachers, aimed(Kind::enter_class)},
      {its_owner, aimed(Kind::rename_class, {.name = "10A"})},
      {its_owner, aimed(Kind::archive_class)},
      {its_owner, aimed(Kind::reopen_class)},
      {its_owner, aimed(Kind::delete_class)},
      {its_owner, aimed(Kind::share_class, {.who = "Noether"})},
      {its_owner, aimed(Kind::unshare_class, {.who = "Meitner"})},
      {only_administrator, aimed(Kind::add_teacher, {.name = "Wu"})},
      {only_administrator, aimed(Kind::remove_teacher, {.who = "Curie"})},
      {only_administrator, aimed(Kind::new_teacher_key, {.who = "Curie"})},
      {its_teachers, aimed(Kind::add_class_list, {.text = "Cy"})},
      {its_teachers, aimed(Kind::drop_class_list)},
      {its_teachers, aimed(Kind::merge_students, {.number = 1})},
      {its_teachers, aimed(Kind::delete_student)},
      {its_teachers, aimed(Kind::new_personal_code)},
      {its_teachers, aimed(Kind::group_size, {.number = 1})},
      {its_teachers, aimed(Kind::shuffle)},
  };
  std::ranges::copy(worksheet_rules(), std::back_inserter(all));
  return all;
}

bool is_allowed(Cast& cast, Who who, const Rule& rule) {
  const auto request = rule.make(cast);
  if (who == nobody) {
    const auto stranger = cast.open_raw();
    cast.core().received(stranger, std::visit([](const auto& each) { return encode(each); }, request),
                         cast.now());
    return !std::holds_alternative<Farewell>(cast.read_first_raw(stranger));
  }
  const auto answer = cast.ask(cast.as(who), request);
  cast.run_for(50ms);
  UNSCOPED_INFO(answer);
  return answer == "accepted" || (!rule.unable.empty() && says(std::string(rule.unable)).match(answer));
}

TEST_CASE("the table of rights has a row for every request and every order") {
  Cast cast;
  std::set<std::size_t> requests;
  std::set<Kind> kinds;
  for (const auto& rule : rules()) {
    const auto request = rule.make(cast);
    requests.insert(request.index());
    if (const auto* order = std::get_if<Order>(&request)) kinds.insert(order->kind);
  }
  CHECK(requests.size() == std::variant_size_v<Request>);
  for (int number = 0; number <= UINT8_MAX; ++number) {
    const auto kind = static_cast<Kind>(number);
    CAPTURE(number);
    CHECK(kinds.contains(kind) == server::orders::from_wire({.kind = kind}).has_value());
  }
}

TEST_CASE("whoever may not do something to a class neither changes it nor learns of it") {
  Cast cast;
  const auto before = cast.state();
  const auto table = rules();
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (int who = 0; who < roles; ++who) {
      CAPTURE(row, who);
      const char may = table[row].may.at(who);
      if (may != 'y') CHECK(is_allowed(cast, Who(who), table[row]) == (may == 'o'));
    }
    CAPTURE(row);
    REQUIRE(bool(cast.state() == before));
  }
  const auto has_heard = [](const Student& viewer, const std::string& text) {
    return !std::ranges::search(viewer.bytes, Bytes(text.begin(), text.end())).empty();
  };
  for (const auto& secret : {cast.code, cast.zebedee.room().briefing.personal_code, std::string("Zebedee")}) {
    CHECK(has_heard(cast.curie, secret));
    for (const auto* outsider : {&cast.ben, &cast.noether}) CHECK_FALSE(has_heard(*outsider, secret));
  }
  CHECK_FALSE(has_heard(cast.ana, cast.zebedee.room().briefing.personal_code));
}

TEST_CASE("whoever may do something to a class is allowed to") {
  const auto table = rules();
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (int who = 0; who < roles; ++who) {
      if (table[row].may.at(who) != 'y') continue;
      CAPTURE(row, who);
      Cast cast;
      CHECK(is_allowed(cast, Who(who), table[row]));
    }
  }
}

}  // namespace
}  // namespace physroom::test::rights_test
