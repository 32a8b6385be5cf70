#include "client/ui/widgets/frame_context.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

namespace physroom::ui {

std::string new_csv_path(std::string_view subject) {
  auto name = fmt::format("physroom-{}-{:%Y%m%d-%H%M%S}.csv", subject, fmt::localtime(std::time(nullptr)));
  // A scene's name comes from the server, and a class's from the teacher.
  std::ranges::replace_if(name, [](char each) { return std::strchr(R"(/\:*?"<>|)", each) != nullptr; }, '_');
  std::error_code unknown;
  return (std::filesystem::current_path(unknown) / name).string();
}

void FrameContext::save(std::string_view subject, std::string_view csv) const {
  const auto path = new_csv_path(subject);
  tell(save_csv(path, csv).map([&] { return "Saved " + path; }));
}

}  // namespace physroom::ui
