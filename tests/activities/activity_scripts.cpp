// Each script does what its worksheet says, with the numbers that the worksheet gives.

#include <numbers>
#include <random>

#include "client/session/pose.hpp"
#include "tests/activities/scripted_class.hpp"

namespace physroom::test {
namespace {

using Worker = ScriptedClass::Worker;
using std::numbers::pi;

constexpr double earth_g = 9.81;
const std::string any_sketch = "0 0; 1 1";
const std::string any_words = "Because of the physics.";

double in_radians(const Numbers& row) { return row.at("angle_deg") * pi / 180; }

LabNotes::Column logarithm(const std::string& name) {
  return [name](const Numbers& row) { return std::log(row.at(name)); };
}

/// The area under a readout of the last run, up to a time.
double area_under(const Worker& worker, const std::string& name, double until_s = 1e9) {
  double area = 0;
  for (std::size_t i = 1; i < worker.trace.size() && worker.trace[i].at("time_s") < until_s + 1e-6; ++i) {
    const auto& [before, after] = std::tie(worker.trace[i - 1], worker.trace[i]);
    area += (before.at(name) + after.at(name)) / 2 * (after.at("time_s") - before.at("time_s"));
  }
  return area;
}

double last(const Worker& worker, const std::string& name) { return worker.student.sample()[name]; }

void steady_speed(ScriptedClass& all) {
  const auto puck_of = [&](const Worker& worker) {
    const session::Pose pose(all.picture_of(worker));
    return pose.place(pose.picture().description->trails.at(0).of).value();
  };
  const auto lap_m = [&](const Worker& worker) {
    return 2 * pi * std::hypot(puck_of(worker).x, puck_of(worker).y);
  };
  all.say("shape", "A straight line that rises");
  all.open(2);
  all.answer("lap", lap_m, false);
  all.open(3);
  all.run({}, 0s);
  // Each watches for the puck to come round, and has a thumb that is a tenth of a second out.
  std::map<const Worker*, std::pair<double, LabNotes>> watched;
  std::mt19937_64 random(1);
  const auto watch = [&](const Worker& worker) {
    auto& [last_y, laps] = watched[&worker];
    const double y = puck_of(worker).y;
    if (std::exchange(last_y, y) >= 0 || y < 0) return;
    laps.rows.push_back(
        {{"distance", static_cast<double>(laps.rows.size() + 1) * lap_m(worker)},
         {"time", all.picture_of(worker).time_s + std::normal_distribution(0.0, 0.1)(random)}});
  };
  for (int look = 0; look < 400; ++look) {
    all.wait(100ms);
    all.for_each(watch);
  }
  all.open(4);
  all.answer("speed", [&](const Worker& each) {
    return watched[&each].second.line(column("time"), column("distance")).slope;
  });
  all.say("why", any_words);
}

void speeding_up(ScriptedClass& all) {
  all.say("sketch", any_sketch);
  all.open(2);
  all.run();
  all.answer(
      "slope",
      [](const Worker& each) { return LabNotes{each.trace}.line(column("time_s"), column("v_m_s")).slope; },
      false);
  all.answer("area", [](const Worker& each) { return area_under(each, "v_m_s", 0.8); }, false);
  all.open(3);
  all.sweep("start", {0.5, 0.8, 1.1, 1.5, 1.85}, 2);
  all.open(4);
  all.answer("acceleration", [](const Worker& each) {
    return 2 * each.notes.slope_through_origin(column("run_time_s", 2),
                                               [](const Numbers& row) { return row.at("start_m") - 0.15; });
  });
  all.say("why", any_words);
}

void free_fall(ScriptedClass& all) {
  const auto gravity = [](const Worker& each) {
    return 2 * each.notes.slope_through_origin(column("fall_time_s", 2), column("height_m"));
  };
  all.say("heavier", "The same time");
  all.open(2);
  all.sweep("mass", {0.2, 2}, 3);
  all.say("compare", any_words);
  all.open(3);
  all.sweep("height", {1, 2, 3, 4, 5}, 2);
  all.open(4);
  all.answer("gravity", gravity);
  all.answer("tower", [&](const Worker& each) { return std::sqrt(2 * 45 / gravity(each)); });
  all.say("why", any_words);
}

void projectile_range(ScriptedClass& all) {
  const auto best_range = [](const Worker& each) {
    return each.notes.slope_through_origin([](const Numbers& row) { return std::sin(2 * in_radians(row)); },
                                           column("range_m"));
  };
  all.say("sketch", any_sketch);
  all.say("pair", "They go equally far");
  all.open(2);
  all.sweep("angle", {15, 30, 40, 45, 50, 60, 75}, 1);
  all.open(3);
  all.answer("speed", [&](const Worker& each) { return std::sqrt(earth_g * best_range(each)); });
  all.answer("height", [&](const Worker& each) { return best_range(each) / 2; });
  all.say("why", any_words);
}

void force_and_mass(ScriptedClass& all) {
  const auto force = [](const Worker& each) {
    return each.notes.line(column("my_mass_kg", -1), column("my_acceleration_m_s2")).slope;
  };
  all.say("forces", "The lift and its weight");
  all.open(2);
  all.say("double", "It falls to less than half");
  all.open(3);
  for (const double mass : {1.0, 1.5, 2.0, 2.5, 3.0}) {
    all.set("mass1", mass);
    all.run({}, 0s);
    all.press_key();
    all.wait(700ms);
    all.record();
  }
  all.open(4);
  all.answer("force", force);
  all.answer("heaviest", [&](const Worker& each) { return force(each) / earth_g; });
  all.say("why", any_words);
}

void weigh_the_cart(ScriptedClass& all) {
  all.say("predict", "Nearly double");
  all.open(2);
  all.sweep("hanging_mass", {50, 70, 100, 150, 300}, 2);
  all.say("why", any_words);
  all.open(4);
  all.answer("mass", [](const Worker& each) {
    const auto inverse_a = [](const Numbers& row) {
      return 2 * 0.6 / std::pow(0.2 / row.at("gate_time_s"), 2);
    };
    return earth_g * each.notes.line(column("hanging_mass_g", -1, 1e-3), inverse_a).slope;
  });
}

void hookes_law(ScriptedClass& all) {
  const auto stiffness = [](const Worker& each) {
    return each.notes.slope_through_origin(column("extension_cm", 1, 0.01), column("load_N"));
  };
  all.say("sketch", any_sketch);
  all.open(2);
  all.run({}, 0s);
  for (const double mass : {100, 250, 400, 600, 800, 1000}) {
    all.set("mass", mass);
    all.wait(2s);
    all.record();
  }
  all.open(3);
  all.answer("stiffness", stiffness);
  all.answer("energy", [&](const Worker& each) { return stiffness(each) * 0.2 * 0.2 / 2; });
  all.say("why", any_words);
}

void static_friction(ScriptedClass& all) {
  all.say("sketch", any_sketch);
  all.open(2);
  all.run();
  all.answer(
      "early",
      [](const Worker& each) {
        return std::ranges::find_if(each.trace, [](const Numbers& row) { return row.at("time_s") > 1.999; })
            ->at("friction_N");
      },
      false);
  all.answer(
      "kinetic", [](const Worker& each) { return last(each, "friction_N") / last(each, "normal_N"); }, false);
  all.open(3);
  all.sweep("mass", {0.5, 1, 1.5, 2, 2.5}, 1, "breakaway_N");
  all.open(4);
  all.answer("static", [](const Worker& each) {
    return each.notes.slope_through_origin(column("mass_kg", 1, earth_g), column("breakaway_N"));
  });
  all.say("why", any_words);
}

void terminal_velocity(ScriptedClass& all) {
  all.say("sketch", any_sketch);
  all.say("balance", "Equal to the weight");
  all.open(3);
  all.sweep("mass", {2, 4, 6, 9, 12}, 1, "gate_speed_m_s");
  all.open(4);
  all.answer(
      "exponent",
      [](const Worker& each) {
        return each.notes.line(logarithm("mass_g"), logarithm("gate_speed_m_s")).slope;
      },
      false);
  all.answer("constant", [](const Worker& each) {
    return each.notes.slope_through_origin(column("gate_speed_m_s", 2), column("mass_g", 1, earth_g / 1000));
  });
  all.say("why", any_words);
}

void speed_from_height(ScriptedClass& all) {
  all.say("climb", "Just as high as it began");
  all.say("mass", "It doubles the energies, and the speed stays");
  all.open(3);
  all.run({}, 0s);
  for (int row = 0; row < 12; ++row) {
    all.record();
    all.wait(300ms);
  }
  all.open(4);
  all.answer("gravity", [](const Worker& each) {
    return -each.notes.line(column("height_m"), column("speed_m_s", 2)).slope / 2;
  });
  all.say("why", any_words);
}

void bouncing_energy(ScriptedClass& all) {
  const auto share = [](const Worker& each) {
    LabNotes peaks;
    for (const auto& row : each.trace) {
      if (row.contains("peak_bounces") &&
          row.at("peak_bounces") == static_cast<double>(peaks.rows.size() + 1) && peaks.rows.size() < 4)
        peaks.rows.push_back(row);
    }
    // Ratios of the high peaks count for most, as they do in a fit of the curve itself.
    LabNotes pairs;
    for (std::size_t i = 1; i < peaks.rows.size(); ++i)
      pairs.rows.push_back(
          {{"before", peaks.rows[i - 1].at("last_peak_m")}, {"after", peaks.rows[i].at("last_peak_m")}});
    return pairs.slope_through_origin(column("before"), column("after"));
  };
  all.run({}, 1s);
  all.answer(
      "total",
      [](const Worker& each) {
        return last(each, "kinetic_J") + last(each, "potential_J") + last(each, "heat_J");
      },
      false);
  all.open(2);
  all.say("pattern", "Each is the same share of the one before");
  all.open(3);
  all.run({}, 5s);
  all.open(4);
  all.answer("share", share);
  all.answer("restitution", [&](const Worker& each) { return std::sqrt(share(each)); });
  all.say("why", any_words);
}

void impulse_and_momentum(ScriptedClass& all) {
  all.say("sketch", any_sketch);
  all.say("harder", "It stays the same");
  all.open(2);
  all.run();
  all.answer("area", [](const Worker& each) { return area_under(each, "force_N"); }, false);
  all.open(3);
  for (const double speed : {0.4, 0.8, 1.2, 1.5}) {
    all.set("speed", speed);
    all.run();
    all.record([](const Worker& each) { return Numbers{{"area", area_under(each, "force_N")}}; });
  }
  all.open(4);
  all.answer("mass", [](const Worker& each) {
    return each.notes.slope_through_origin(column("speed_m_s"), column("area")) / 2;
  });
  all.say("why", any_words);
}

void sticky_collision(ScriptedClass& all) {
  all.say("together", "30 cm/s");
  all.say("kept", "The momentum");
  all.open(3);
  for (const double speed : {0.8, 1.1, 1.4, 1.7, 2.0}) {
    all.set("u1", speed);
    all.run({}, 1200ms);
    all.record();
  }
  all.open(4);
  all.answer("mass", [](const Worker& each) {
    return 0.5 * (each.notes.slope_through_origin(column("v2_m_s"), column("u1_m_s")) - 1);
  });
  all.say("why", any_words);
}

void ballistic_pendulum(ScriptedClass& all) {
  all.say("heat", "Nearly all");
  all.say("laws", "Momentum for the hit, and mechanical energy for the swing");
  all.open(3);
  all.sweep("block_mass", {0.5, 0.7, 1, 1.5, 2}, 1, "rise_cm");
  all.open(4);
  all.answer("speed", [](const Worker& each) {
    const auto share = [](const Numbers& row) {
      return 1 / (1 + 1000 * row.at("block_mass_kg") / row.at("pellet_mass_g"));
    };
    return each.notes.slope_through_origin(share, column("rise_cm", 0.5, 2 * earth_g / 100));
  });
  all.say("why", any_words);
}

void centripetal_force(ScriptedClass& all) {
  all.say("direction", "Towards the centre");
  all.open(2);
  all.sweep("speed", {1, 2, 3, 4, 5}, 1, "tension_N");
  all.answer(
      "exponent",
      [](const Worker& each) {
        return each.notes.line(logarithm("speed_m_s"), logarithm("tension_N")).slope;
      },
      false);
  all.open(3);
  all.sweep("radius", {0.2, 0.3, 0.5, 0.7, 1}, 1, "a_m_s2");
  all.open(4);
  all.answer("speed", [](const Worker& each) {
    return std::sqrt(each.notes.slope_through_origin(column("radius_m", -1), column("a_m_s2")));
  });
  all.say("why", any_words);
}

void weigh_a_star(ScriptedClass& all) {
  const auto axis_m = [](const Numbers& row) {
    return (row.at("distance_AU") + row.at("opposite_AU")) / 2 * 1.495978707e11;
  };
  all.say("fastest", "Where it is nearest the Sun");
  all.say("year", "Shorter, as its orbit is smaller");
  all.open(3);
  all.sweep("distance", {0.6, 0.75, 0.9, 1.05, 1.2}, 1, "period_day");
  all.open(4);
  all.answer(
      "exponent",
      [&](const Worker& each) {
        return each.notes
            .line([&](const Numbers& row) { return std::log(axis_m(row)); }, logarithm("period_day"))
            .slope;
      },
      false);
  all.answer("mass", [&](const Worker& each) {
    const auto cube = [&](const Numbers& row) { return std::pow(axis_m(row), 3); };
    return 4 * pi * pi / 6.674e-11 / each.notes.slope_through_origin(cube, column("period_day", 2, 86400));
  });
  all.say("why", any_words);
}

void balance_a_beam(ScriptedClass& all) {
  all.say("where", "0.3 m");
  all.open(3);
  for (const double right_cm : {15, 20, 25, 30}) {
    all.set("d2", right_cm);
    std::map<const Worker*, std::array<double, 2>> between;
    all.for_each([&](const Worker& each) { between[&each] = {5, 50}; });
    const auto middle = [&](const Worker& each) { return (between[&each][0] + between[&each][1]) / 2; };
    for (int attempt = 0; attempt < 7; ++attempt) {
      all.set("d1", middle);
      all.run({}, 400ms);
      all.for_each(
          [&](const Worker& each) { between[&each][last(each, "tilt_deg") > 0 ? 1 : 0] = middle(each); });
    }
    all.set("d1", middle);
    all.record();
  }
  all.open(4);
  all.answer("mass", [](const Worker& each) {
    return 400 * each.notes.slope_through_origin(column("d2_cm"), column("d1_cm"));
  });
  all.say("why", any_words);
}

void rolling_race(ScriptedClass& all) {
  all.say("winner", "The sphere");
  all.open(2);
  all.run();
  all.answer(
      "ratio", [](const Worker& each) { return last(each, "hoop_time_s") / last(each, "sphere_time_s"); },
      false);
  all.open(3);
  all.sweep("angle", {20, 25, 30, 35, 40}, 1);
  all.open(4);
  all.answer("friction", [](const Worker& each) {
    const auto x = [](const Numbers& row) { return row.at("time_s") * std::cos(in_radians(row)); };
    return each.notes.slope_through_origin(x, column("hoop_spin_rad_s")) * 0.1 / earth_g;
  });
  all.say("why", any_words);
}

void pendulum_period(ScriptedClass& all) {
  const auto gravity = [](const Worker& each) {
    return 4 * pi * pi / each.notes.slope_through_origin(column("length_m"), column("period_s", 2));
  };
  all.say("mass", "Nothing");
  all.open(2);
  all.say("double", "4");
  all.open(3);
  all.sweep("length", {0.25, 0.5, 1, 1.5, 2}, 1, "period_s");
  all.open(4);
  all.answer("gravity", gravity);
  all.answer("clock", [&](const Worker& each) { return gravity(each) / (pi * pi); });
  all.say("why", any_words);
}

void mass_on_a_spring(ScriptedClass& all) {
  all.say("sketch", any_sketch);
  all.say("amplitude", "Just as long");
  all.say("line", "A line that falls through the origin");
  all.open(3);
  all.sweep("mass", {0.2, 0.5, 1, 1.5, 2}, 1, "period_s");
  all.open(4);
  all.answer("stiffness", [](const Worker& each) {
    return 4 * pi * pi / each.notes.slope_through_origin(column("mass_kg"), column("period_s", 2));
  });
  all.say("why", any_words);
}

void resonance_curve(ScriptedClass& all) {
  const auto peak_hz = [](const Worker& each) {
    return std::ranges::max(each.notes.rows, {}, column("amplitude_cm")).at("frequency_Hz");
  };
  const auto measure_at = [&](const std::function<double(const Worker&)>& frequency_hz) {
    all.set("frequency", frequency_hz);
    all.wait(7s);
    all.record();
  };
  all.say("sketch", any_sketch);
  all.open(2);
  all.run({}, 0s);
  for (const double frequency_hz : {0.8, 1.0, 1.2, 1.4, 1.6, 1.8})
    measure_at([=](const Worker& /*each*/) { return frequency_hz; });
  for (const double step_hz : {0.1, 0.05}) {
    std::map<const Worker*, double> best;
    all.for_each([&](const Worker& each) { best[&each] = peak_hz(each); });
    for (const double way : {-1, 1})
      measure_at([&](const Worker& each) { return best[&each] + way * step_hz; });
  }
  all.open(3);
  all.answer("peak", peak_hz);
  all.answer("stiffness", [&](const Worker& each) { return 0.5 * std::pow(2 * pi * peak_hz(each), 2); });
  all.say("why", any_words);
}

}  // namespace

const std::map<std::string, std::function<void(ScriptedClass&)>>& activity_scripts() {
  static const std::map<std::string, std::function<void(ScriptedClass&)>> scripts{
      {"steady-speed", steady_speed},
      {"speeding-up", speeding_up},
      {"free-fall", free_fall},
      {"projectile-range", projectile_range},
      {"force-and-mass", force_and_mass},
      {"weigh-the-cart", weigh_the_cart},
      {"hookes-law", hookes_law},
      {"static-friction", static_friction},
      {"terminal-velocity", terminal_velocity},
      {"speed-from-height", speed_from_height},
      {"bouncing-energy", bouncing_energy},
      {"impulse-and-momentum", impulse_and_momentum},
      {"sticky-collision", sticky_collision},
      {"ballistic-pendulum", ballistic_pendulum},
      {"centripetal-force", centripetal_force},
      {"weigh-a-star", weigh_a_star},
      {"balance-a-beam", balance_a_beam},
      {"rolling-race", rolling_race},
      {"pendulum-period", pendulum_period},
      {"mass-on-a-spring", mass_on_a_spring},
      {"resonance-curve", resonance_curve}};
  return scripts;
}

}  // namespace physroom::test
