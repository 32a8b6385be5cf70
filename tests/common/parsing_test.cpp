#include <sstream>

#include "common/address.hpp"
#include "common/csv.hpp"
#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "common/scene_keys.hpp"
#include "common/text.hpp"
#include "protocol/room_name.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::parsing_test {

TEST_CASE("numbers are read as people type them") {
  for (const auto* text : {"1.5", "1,5", " +1.50 ", "15e-1", "1,50", "\u00A01.5\r\n", "１．５"}) {
    CAPTURE(text);
    CHECK(parse_number(text) == 1.5);
  }
  CHECK(parse_number("−2") == -2.0);
  CHECK(parse_number("0,125") == 0.125);
  CHECK(parse_number(".5") == 0.5);
}

TEST_CASE("digits and decimal signs are read in any script, and so are powers of ten") {
  const auto [text, value] = GENERATE(table<std::string, double>({{"٤٥", 45},
                                                                  {"۱٫۵", 1.5},
                                                                  {"१२.५", 12.5},
                                                                  {"๙", 9},
                                                                  {"𝟡𝟘", 90},
                                                                  {"1。5", 1.5},
                                                                  {"\u200E-\u200E٣", -3},
                                                                  {"‑2", -2},
                                                                  {"10³", 1000},
                                                                  {"-10⁻²", -0.01},
                                                                  {"1.5×10²", 150},
                                                                  {"1.5 x 10^2", 150},
                                                                  {"1,5 · 10⁻³", 0.0015},
                                                                  {"2*10^(-1)", 0.2},
                                                                  {"6,674×10⁻¹¹", 6.674e-11},
                                                                  {"1.5E+2", 150}}));
  CAPTURE(text);
  CHECK(parse_number(text) == value);
}

TEST_CASE("a numeral that is not a plain digit never becomes one") {
  for (const auto* text :
       {"4²", "4^2", "110²", "2 10²", "1₂", "1②", "1½", "Ⅳ", "1e2×10²", "10^", "10^0.5", "×10²", "١٬٥٠٠"}) {
    CAPTURE(text);
    CHECK(refusal_of(parse_number(text)) == quote(text) + " is not a number");
  }
}

TEST_CASE("a number may end in its own unit, and another unit is quoted whole") {
  for (const auto* text : {"150", "150 m/s²", "150m/s2", "1.5×10² M/S^2"})
    CHECK(parse_number(text, "m/s²") == 150.0);
  for (const auto* text : {"45°/s", "45 deg/s"}) CHECK(parse_number(text, "°/s") == 45.0);
  CHECK(refusal_of(parse_number("50cm", "m")) == R"("50cm" is not a number in m)");
  CHECK(refusal_of(parse_number("4²", "°")) == R"("4²" is not a number in °)");
}

TEST_CASE("what is not one finite number is refused") {
  for (const auto* text : {"", "abc", "1.2.3", "1,2,3", "1 2", "--1", "0x10", "1e"}) {
    CAPTURE(text);
    CHECK_THAT(refusal_of(parse_number(text)), says("not a number"));
  }
  for (const auto* text : {"nan", "inf", "-Infinity", "1e999", "1e-999"})
    CHECK_THAT(refusal_of(parse_number(text)), says("not a finite"));
  CHECK_THAT(refusal_of(parse_number("1." + std::string(999, '0'))), says("over 1000 bytes"));
  CHECK_THAT(refusal_of(parse_number("2,000")), says("write 2.000 or 2000"));
  CHECK_THAT(refusal_of(parse_whole_number_in("2.5", 1, 5)), says("not a whole number"));
  CHECK_THAT(refusal_of(parse_whole_number_in("6", 1, 5)), says("use 1 to 5"));
}

TEST_CASE("a reading has at least four significant figures") {
  CHECK(format_reading(1.0 / 3) == "0.3333");
  CHECK(format_reading(0.25) == "0.2500");
  CHECK(format_reading(-0.00123456) == "-0.001235");
  CHECK(format_reading(39.24) == "39.24");
  CHECK(format_reading(123456.7) == "123457");
  CHECK(format_reading(1.5e-9) == "1.500 × 10⁻⁹");
  CHECK(format_reading(-8.788e-17) == "0.000");
  CHECK(format_reading(std::numeric_limits<double>::infinity()) == "–");
}

TEST_CASE("a CSV row keeps every digit and leaves a missing value empty") {
  for (const auto style : {CsvStyle::commas, CsvStyle::semicolons}) {
    Csv csv(style);
    for (const auto cell : {std::optional(1.5), {0.1 + 0.2}, {}, {-0.0}}) csv.number(cell);
    csv.end_row();
    CHECK(csv.str() ==
          (style == CsvStyle::commas ? "1.5,0.30000000000000004,,0\n" : "1,5;0,30000000000000004;;0\n"));
  }
}

TEST_CASE("text in CSV stays text in a spreadsheet") {
  std::istringstream lines(read_file(source_path("tests/common/csv_cells.txt")));
  std::string words;
  std::getline(lines, words);
  int count = 0;
  for (std::string cell; std::getline(std::getline(lines, words, '	'), cell); ++count) {
    Csv csv;
    csv.text(words);
    CHECK(csv.str() == cell);
  }
  CHECK(count > 50);
}

TEST_CASE("addresses are read in each of their forms") {
  CHECK(parse_address("lab.local") == Address{"lab.local", 7400});
  CHECK(parse_address(" 127.0.0.1:80\n") == Address{"127.0.0.1", 80});
  CHECK(parse_address("[::1]:9") == Address{"::1", 9});
  CHECK(parse_address("[::1]") == Address{"::1", 7400});
  CHECK(parse_address("::1") == Address{"::1", 7400});
  CHECK(to_string(Address{"::1", 9}) == "[::1]:9");
  for (const auto* text : {"", ":80", "a b", "[::1", "[::1]9", "http://lab", "http://lab:80"}) {
    CAPTURE(text);
    CHECK_THAT(refusal_of(parse_address(text)), says("not an address"));
  }
  CHECK_THAT(refusal_of(parse_address("lab:70000")), says("use 1 to 65535"));
}

TEST_CASE("a hold names a key and two times") {
  const auto hold = parse_hold("S@0,5:2").value();
  CHECK(hold.key == 1);
  CHECK(hold.from_s == 0.5);
  CHECK(hold.to_s == 2);
  CHECK_THAT(refusal_of(parse_hold("a")), says("KEY@FROM:TO"));
  CHECK_THAT(refusal_of(parse_hold("x@0:1")), says("no key"));
  CHECK_THAT(refusal_of(parse_hold("a@2:1")), says("end after it starts"));
  CHECK_THAT(refusal_of(parse_hold("a@0:soon")), says("not a number"));
}

TEST_CASE("a name stays the text that it was") {
  for (const auto* name : {"=1+1", "<b>x", "%s##a", "Zoë", "{0}", "李明"})
    CHECK(clean_name(name, "name", 32) == std::string(name));
  CHECK(clean_name("  Zoe\u0308 ", "name", 3) == std::string("Zoë"));
  CHECK_THAT(refusal_of(clean_name("abcd", "name", 3)), says("at most 3"));
  CHECK_THAT(refusal_of(clean_name("a\nb", "name", 32)), says("line break"));
  CHECK_THAT(refusal_of(clean_name("a\x1b[2J", "name", 32)), says("control"));
  CHECK_THAT(refusal_of(clean_name("Zo\xEB", "name", 32)), says("UTF-8"));
  CHECK(quote("a\nb") == "\"a?b\"");
  CHECK(fold(" ÉQUIPE ") == fold("e\u0301quipe"));
}

TEST_CASE("a name that would show nothing is empty, and one that joins its characters keeps the joiners") {
  for (const auto* name : {"\u3164", "\u2800", "\u200D", "\uFFA0 \u115F\u200E", "\u0301", "\u2060\u00AD"})
    CHECK(clean_name(name, "name", 32) == std::string());
  for (const auto* name : {"👩\u200D🔬", "❤\uFE0F", "می\u200Cنا", "⠃⠑⠝", "★"})
    CHECK(clean_name(name, "name", 32) == std::string(name));
  CHECK(clean_name("\u200EAna \u00A0 Lee\u3164", "name", 32) == std::string("Ana Lee"));
  CHECK_THAT(refusal_of(clean_name("a\u202Eb\u202Cc", "name", 32)), says("control"));
}

TEST_CASE("names that look alike are one room's, and the word Room is no part of it") {
  using protocol::clean_room_name;
  using protocol::room_key;
  for (const auto* name : {"red  team", "Red\u200F Team", "RED\u00A0TEAM", "Room red team"})
    CHECK(room_key(name) == "red team");
  for (const auto* name : {"Room 1", "room1", " ROOM  1", "Room Room 1", "Room: 1", "Room-1", "Room \u200D1"})
    CHECK(clean_room_name(name) == std::string("1"));
  CHECK(room_key(clean_room_name("Room \uFE0F").value()) == "room");
  for (const auto* name : {"Room", "Roomba", "My room 2", "#1"})
    CHECK(clean_room_name(name) == std::string(name));
}

TEST_CASE("a misspelt name is met with the nearest one") {
  const std::vector<std::string_view> names{"length", "lift_mode"};
  CHECK(look_up_name("setting", " Lift Mode", names) == 1U);
  CHECK(refusal_of(look_up_name("setting", "lenght", names)) ==
        R"(no setting "lenght"; did you mean "length"?)");
  CHECK_THAT(refusal_of(look_up_name("setting", "colour", names)), says("length, lift_mode"));
}

}  // namespace physroom::test::parsing_test
