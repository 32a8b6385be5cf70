#include "server/lessons/quantity.hpp"

#include "tests/support/catch.hpp"

namespace physroom::test::quantity_test {

TEST_CASE("an answer is read in any unit of its kind, however it is typed") {
  const auto [typed, unit, value] =
      GENERATE(table<std::string, std::string, double>({{"650 g", "kg", 0.65},
                                                        {"0,65 kg", "kg", 0.65},
                                                        {"6.5e-1", "kg", 0.65},
                                                        {"6.5 × 10^-1 kg", "kg", 0.65},
                                                        {"6.5×10⁻¹ kg", "kg", 0.65},
                                                        {"6.5x10^2g", "kg", 0.65},
                                                        {" .65KG ", "kg", 0.65},
                                                        {"650 grams", "kg", 0.65},
                                                        {"m = 0.65 kg.", "kg", 0.65},
                                                        {"≈650g", "kg", 0.65},
                                                        {"0.65 ± 0.02 kg", "kg", 0.65},
                                                        {"(650 +/- 20) g", "kg", 0.65},
                                                        {"650 g ± 20 g", "kg", 0.65},
                                                        {"0.65 ± 3%", "kg", 0.65},
                                                        {"０．６５", "kg", 0.65},
                                                        {"0.65\u00A0kg", "kg", 0.65},
                                                        {"0.65", "g", 0.65},
                                                        {"0.65 kg", "g", 650},
                                                        {"9.8 m/s2", "m/s²", 9.8},
                                                        {"9.8 m/s^2", "m/s²", 9.8},
                                                        {"9.8 m s⁻²", "m/s²", 9.8},
                                                        {"9.8 ms^-2", "m/s²", 9.8},
                                                        {"9.8 N/kg", "m/s²", 9.8},
                                                        {"9.8 m/s/s", "m/s²", 9.8},
                                                        {"980 cm/s²", "m/s²", 9.8},
                                                        {"−9,8 m·s-2", "m/s²", -9.8},
                                                        {"36 km/h", "m/s", 10},
                                                        {"3 metres per second", "m/s", 3},
                                                        {"250 ms", "s", 0.25},
                                                        {"2 mins", "s", 120},
                                                        {"1 year", "day", 365.25},
                                                        {"0.25 N/cm", "N/m", 25},
                                                        {"2 Ns", "N s", 2},
                                                        {"2 kg m/s", "N s", 2},
                                                        {"2 kgm/s", "N s", 2},
                                                        {"3 Nm", "J", 3},
                                                        {"5 mJ", "J", 0.005},
                                                        {"5 MJ", "J", 5e6},
                                                        {"30 deg", "°", 30},
                                                        {"30°", "rad", 0.523598775598},
                                                        {"30 degrees", "°", 30},
                                                        {"2 1/s", "Hz", 2},
                                                        {"2 /s", "Hz", 2},
                                                        {"2 hz", "Hz", 2},
                                                        {"56%", "", 0.56},
                                                        {"56", "%", 56},
                                                        {"2e30 kg", "kg", 2e30}}));
  CAPTURE(typed, unit);
  const auto read = lessons::parse_quantity(typed, unit);
  REQUIRE(refusal_of(read) == "accepted");
  CHECK(*read == Approx(value).epsilon(1e-12));
}

TEST_CASE("what is not such a quantity is explained") {
  const auto [typed, unit, why] = GENERATE(
      table<std::string, std::string, std::string>({{"3 m", "kg", "another kind"},
                                                    {"9.8 m/s", "m/s²", "another kind"},
                                                    {"3 kg", "", "plain number"},
                                                    {"3 apples", "kg", "not a unit"},
                                                    {"heavy", "kg", "not a number"},
                                                    {"( +-1±2", "kg", "not a number"},
                                                    {"", "kg", "not a number"},
                                                    {"kg", "kg", "not a number"},
                                                    {"1/2", "kg", "not a number"},
                                                    {"1 2", "kg", "not a number"},
                                                    {"1.2.3", "kg", "not a number"},
                                                    {"1,250 kg", "kg", "two ways"},
                                                    {"1e999", "kg", "finite"},
                                                    {"1e308 kg", "g", "finite"},
                                                    {"nan", "kg", "number"},
                                                    {"±", "kg", "not a number"},
                                                    {" ± 2", "kg", "not a number"},
                                                    {"1 " + std::string(90, 'm'), "kg", "unit"},
                                                    {std::string(2000, '1'), "kg", "not a number"}}));
  CAPTURE(typed, unit);
  CHECK_THAT(refusal_of(lessons::parse_quantity(typed, unit)), says(why));
}

}  // namespace physroom::test::quantity_test
