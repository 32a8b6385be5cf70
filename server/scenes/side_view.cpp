#include "server/scenes/side_view.hpp"

namespace physroom::scenes {

SideView describe_side_view(SceneModel& model, const std::function<Extent()>& extent, float grid_m) {
  const auto half_height_m = [extent] { return (extent().top_m - extent().bottom_m) / 2; };
  const auto centre_y_m = [extent] { return (extent().top_m + extent().bottom_m) / 2; };
  SideView view{.centre_x = model.measure([extent] { return (extent().left_m + extent().right_m) / 2; }),
                .half_width = model.measure([extent] { return (extent().right_m - extent().left_m) / 2; }),
                .size = model.measure(half_height_m)};
  const auto board = view.board =
      model.body({.at = {.offset = {view.centre_x, model.measure(centre_y_m), 0}}});
  model.body({.shape = protocol::Shape::plane,
              .at = {board, {0, 0, view.size * -0.05}},
              .axis = {1, 0, 0},
              .angle_deg = 90,
              .size = {view.half_width, 0, view.size},
              .grid_m = grid_m});

  // The view looks a little low, to leave room for the help under the board.
  const auto target_y = model.measure([=] { return centre_y_m() - 0.05 * half_height_m(); });
  model.description.view = {.eye = {view.centre_x, target_y, view.size * 40},
                            .target = {view.centre_x, target_y, 0},
                            .half_width = view.half_width * 1.03,
                            .half_height = view.size * 1.11,
                            .flat = true};
  return view;
}

void describe_energies(SceneModel& model, const Names& inertia, const Names& forces,
                       const std::function<Energies()>& energies, const Names& losses) {
  const auto readout = [&](const char* name, const char* label, bool bar, Probe probe) {
    return model.reveals(
        model.channel({.name = name, .label = label, .unit = "J", .group = "Energy", .bar = bar},
                      std::move(probe)),
        inertia);
  };
  const auto sum = [energies] {
    const auto now = energies();
    return now.kinetic_joules + now.potential_joules;
  };
  readout("kinetic_J", "Kinetic", true, [energies] { return energies().kinetic_joules; });
  model.reveals(readout("potential_J", "Potential", true, [energies] { return energies().potential_joules; }),
                forces);
  model.reveals(readout("energy_J", "Mechanical energy", false, sum), forces);
  const auto heat = readout("heat_J", "Heat", true, [energies] { return energies().heat_joules; });
  model.reveals(model.reveals(heat, forces), losses);
}

}  // namespace physroom::scenes
