#include "client/ui/app/viewer.hpp"
#include "common/number.hpp"
#include "common/platform/desktop.hpp"
#include "common/text.hpp"

namespace physroom::ui {
namespace {

Result<glm::ivec2> parse_size(std::string_view typed) {
  constexpr int smallest = 320;
  constexpr int largest = 8192;
  const auto text = fold(typed);
  const auto cross = text.find('x');
  const auto width = parse_whole_number_in(text.substr(0, cross), smallest, largest);
  const auto height = parse_whole_number_in(text.substr(cross + 1), smallest, largest);
  if (cross == std::string::npos || !width || !height) {
    return fail("{} is not WIDTHxHEIGHT, each from {} to {}", quote(typed), smallest, largest);
  }
  return glm::ivec2(*width, *height);
}

void declare(Flags flags, ViewerOptions& options) {
  const auto address = options.join.declare_address(flags);
  const auto solo =
      flags.toggle("--solo", "Start a private server, and join that", options.solo).excludes(address);
  flags.value("--lesson", "FILE", "With --solo, start this lesson", into(options.lesson)).needs(solo);
  const auto record =
      flags.value("--record", "FILE", "Write what is received to a new file", into(options.record));
  flags.value("--replay", "FILE", "Play a recording", into(options.replay))
      .excludes(address)
      .excludes(solo)
      .excludes(record);
  options.join.declare(flags);
  flags.value("--size", "WxH", "The window's size (default 1366x768)", into(options.size, parse_size));
  const auto screenshot =
      flags.value("--screenshot", "FILE.png", "Save the window, and exit", into(options.screenshot));
  flags
      .value("--after", "S", "Seconds before the screenshot (default 1)",
             into(options.after_s, [](std::string_view text) { return parse_number_in(text, 0, 86400); }))
      .needs(screenshot);
}

void run(const ViewerOptions& options) {
  const bool was_clicked = close_own_console();
  try {
    run_viewer(options);
  } catch (const std::exception& error) {
    if (was_clicked) show_error(error.what());
    throw;
  }
}

}  // namespace
}  // namespace physroom::ui

int main(int argc, char** argv) {
  using namespace physroom;
  ui::ViewerOptions options;
  return run_program({.name = "physroom-viewer",
                      .summary = "Shows a physroom server's scenes. With no address, it asks for one.",
                      .declare = [&](Flags flags) { ui::declare(flags, options); },
                      .run = [&] { ui::run(options); }},
                     argc, argv);
}
