#include "server/students/class_list_text.hpp"

#include "protocol/limits.hpp"
#include "tests/support/catch.hpp"

namespace physroom::test::class_list_test {

using server::parse_class_list;
using Names = std::vector<std::string>;

TEST_CASE("a class list gives the same names however a spreadsheet has laid it out") {
  const std::string text = GENERATE(
      "Ana Ruiz\nZoë O'Neil\n李 明", "\xEF\xBB\xBF Ana  Ruiz \r\n\r\nZoë O'Neil\r\n李 明\r\n",
      "Ana Ruiz\rZoë O'Neil\r李 明\r", "Ana\tRuiz\nZoë\tO'Neil\n李\t明\n",
      "Name\nAna Ruiz\nZoë O'Neil\n李 明",
      "Last name,First name,E-mail\nRuiz,Ana,a@example.org\nO'Neil,Zoë,z@example.org\n明,李,l@example.org",
      "Klasse 9A;;\nNr.;Name;Vorname\n1;Ruiz;Ana\n2;\"O'Neil\";Zoë\n3;明;李\n;;",
      "1. Ana Ruiz\n2. Zoë O'Neil\n3) 李 明", "Ana Ruiz\tZoë O'Neil\t李 明",
      "Student ID,Student First Name,Legal Surname\n1,Ana,Ruiz\n2,Zoë,O'Neil\n3,李,明",
      "Ana\tRuiz\tStudent\nZoë\tO'Neil\tStudent\n李\t明\tStudent",
      "Last name, First name, Grade\nRuiz, Ana, 9\nO'Neil, Zoë, 9\n明, 李, 9\n---\nTotal, , 27",
      "Apellidos\tNombre\nRuiz\tAna\nO'Neil\tZoë\n明\t李",
      "101\tAna Ruiz\t9A\n102\tZoë O'Neil\t9A\n103\t李 明\t9A",
      "\"Ana\nRuiz\",12\n\"Zoë O'Neil\",13\n李 明,12");
  CAPTURE(text);
  CHECK(parse_class_list(text).value() == Names{"Ana Ruiz", "Zoë O'Neil", "李 明"});
}

TEST_CASE("a class list keeps commas and quotes that are part of a name, and numbers a namesake") {
  CHECK(parse_class_list("Curie, Marie\nBohr, Niels").value() == Names{"Curie, Marie", "Bohr, Niels"});
  CHECK(parse_class_list("Ana \"Nani\" Ruiz\nBen").value() == Names{"Ana \"Nani\" Ruiz", "Ben"});
  CHECK(parse_class_list("Ana\nBen\nana").value() == Names{"Ana", "Ben", "ana (2)"});
}

TEST_CASE("a class list takes no name for a heading, and no other column for a name") {
  CHECK(parse_class_list("Student 1\nStudent 2").value() == Names{"Student 1", "Student 2"});
  CHECK(parse_class_list("Ana\tRuiz\nCy\tLast\nDi\tFox").value() == Names{"Ana Ruiz", "Cy Last", "Di Fox"});
  CHECK(parse_class_list("Al Li;Male\nBo Wu;Female\nCy Ng;Male\nDi Ho;Female").value() ==
        Names{"Al Li", "Bo Wu", "Cy Ng", "Di Ho"});
  CHECK(parse_class_list("Apellido 1;Apellido 2;Nombre\nGarcía;Ruiz;José").value() ==
        Names{"José García Ruiz"});
}

TEST_CASE("a class list that cannot be used says why") {
  CHECK_THAT(refusal_of(parse_class_list("Name\n \n")), says("no names"));
  CHECK_THAT(refusal_of(parse_class_list("Ana\n\n" + std::string(99, 'x'))), says("line 3"));
  std::string crowd;
  for (std::size_t i = 0; i <= protocol::max_listed_students; ++i) crowd += "Ana\n";
  CHECK_THAT(refusal_of(parse_class_list(crowd)), says("at most 400 names"));
}

}  // namespace physroom::test::class_list_test
