#include "client/ui/instruments/energy_bars.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "common/number.hpp"

namespace physroom::ui {

bool has_energies(const protocol::Description& scene) {
  return std::ranges::any_of(scene.channels, &protocol::Channel::bar);
}

void EnergyBars::draw(const session::Picture& picture, const Rect& area) {
  begin_pane("energy", area);
  const auto& channels = picture.description->channels;
  std::vector<std::size_t> forms;
  std::optional<double> total = 0;
  // The sums of what is above 0, and of what is below, as the potential energy of an orbit is.
  glm::dvec2 seen(0);
  for (std::size_t i = 0; i < channels.size(); ++i) {
    if (!channels[i].bar) continue;
    forms.push_back(i);
    const auto reading = picture.readings[i];
    seen += glm::max(glm::dvec2(1, -1) * reading.value_or(0), 0.0);
    total = total && reading ? std::optional(*total + *reading) : std::nullopt;
  }
  const std::pair run(picture.description->id, picture.run);
  const bool has_shrunk = seen.x + seen.y < (reach_joules_.x + reach_joules_.y) / 4;
  reach_joules_ = std::exchange(run_, run) != run || has_shrunk ? seen : glm::max(reach_joules_, seen);

  text(forms.empty() ? "Energy" : fmt::format("Energy ({})", channels[forms[0]].unit), colour::text,
       Font::small);
  const Rect room{from_im(ImGui::GetCursorScreenPos()), from_im(ImGui::GetContentRegionAvail())};
  const float column = room.size.x / static_cast<float>(forms.size() + 1);
  const float floor = room.far_corner().y - px(38);
  auto& list = *ImGui::GetWindowDrawList();
  const auto centre_of = [&](std::size_t place) {
    return room.corner.x + (static_cast<float>(place) + 0.5F) * column;
  };
  const auto y = [&](double joules) {
    const double share = (joules + reach_joules_.y) / std::max(reach_joules_.x + reach_joules_.y, 1e-300);
    return std::round(floor - (floor - room.corner.y) * static_cast<float>(share));
  };
  const auto draw_bar = [&](std::size_t place, double from, double size, ImU32 ink) {
    list.AddRectFilled({std::round(centre_of(place) - column / 3), y(from + size)},
                       {std::round(centre_of(place) + column / 3), y(from)}, ink);
  };
  const auto caption = [&](std::size_t place, const std::string& label, const std::string& figure,
                           ImU32 ink) {
    for (const auto& [words, down, shade] :
         {std::tuple(fit_text(label, column, Font::small), 4, ink), {figure, 21, colour::text}})
      draw_text(
          list,
          {centre_of(place) - text_size(words, Font::small).x / 2, floor + px(static_cast<float>(down))},
          words, shade, Font::small);
  };
  glm::dvec2 stacked(0);
  for (std::size_t place = 0; place < forms.size(); ++place) {
    const ImU32 ink = series_inks[place % series_inks.size()];
    const double size = picture.readings[forms[place]].value_or(0);
    auto& end = size < 0 ? stacked.y : stacked.x;
    draw_bar(place, 0, size, ink);
    if (total) draw_bar(forms.size(), std::exchange(end, end + size), size, ink);
    caption(place, channels[forms[place]].label, picture.figure(forms[place]), ink);
  }
  caption(forms.size(), "Total", total ? format_reading(*total) : "–", colour::text);
  list.AddLine({room.corner.x, y(0)}, {room.far_corner().x, y(0)}, colour::muted);
  ImGui::End();
}

}  // namespace physroom::ui
