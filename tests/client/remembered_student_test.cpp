#include "client/cli/remembered_student.hpp"

#include "common/platform/folders.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::remembered_student_test {
namespace {

using cli::RememberedStudent;

cli::JoinFlags form_for(const std::string& address, const std::string& name) {
  cli::JoinFlags form;
  form.address = parse_address(address).value();
  form.join.hello.name = name;
  return form;
}

TEST_CASE(
    "the viewer's saved student of format 1 is given back only to the same server, under the same name") {
  const TemporaryFolder folder;
  std::filesystem::copy_file(source_path("tests/fixtures/student-1.json"), folder.path() + "/student.json");
  const RememberedStudent student(folder.path());
  auto form = form_for("lab.local:7400", "");
  CHECK(student.complete(form) == "lab.local:7400");
  CHECK(form.join.hello.name == "Zoë");
  CHECK(form.join.hello.code == join_code);
  CHECK(student.token_for(form).size() == protocol::token_bytes);
  CHECK(student.token_for(form_for("other.local:7400", "Zoë")).empty());
  CHECK(student.token_for(form_for("lab.local:7400", "Ben")).empty());
  CHECK(RememberedStudent(folder.path()).token_for(form).empty());  // a second viewer, beside the first
}

TEST_CASE("the viewer remembers its student between runs, until they leave") {
  const TemporaryFolder folder;
  const auto form = form_for("lab.local:7400", "Ana");
  const Bytes token(protocol::token_bytes, 7);
  RememberedStudent(folder.path()).remember(form, "Ana", token);
  CHECK(RememberedStudent(folder.path()).token_for(form) == token);
  RememberedStudent(folder.path()).forget();
  CHECK(RememberedStudent(folder.path()).token_for(form).empty());
}

}  // namespace
}  // namespace physroom::test::remembered_student_test
