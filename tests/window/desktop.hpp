#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

#include "tests/support/programs.hpp"

namespace physroom::test {

struct Colour {
  int red;
  int green;
  int blue;
  bool operator==(const Colour&) const = default;
};

struct Image {
  glm::ivec2 size{0};
  std::vector<Colour> pixels;

  Colour at(int x, int y) const { return pixels[y * size.x + x]; }
  Image cropped(glm::ivec2 corner, glm::ivec2 part) const;
  bool operator==(const Image&) const = default;
};

struct Patch {
  int pixels = 0;
  glm::vec2 centre{0};
};

/// The pixels of a colour, wherever they are.
Patch find_patch(const Image& image, bool (*matches)(Colour));

/// A screen of its own under Xvfb, just large enough for one viewer's window.
class Desktop {
 public:
  /// The smallest window in which the interface is drawn at full size.
  static constexpr glm::ivec2 window{900, 560};

  explicit Desktop(int scale = 1);

  Environment environment() const {
    return {{"DISPLAY", display_}, {"XDG_SESSION_TYPE", "x11"}, {"XDG_STATE_HOME", folder_.path()}};
  }

  /// Starts physroom-viewer, and waits until it has drawn something.
  Process& open_viewer(const Words& arguments, Environment environment = {});
  std::string viewer_log() const { return read_file(folder_.path() + "/viewer"); }

  /// Words are separated by spaces.
  void xdotool(const std::string& words) const;
  void click(glm::ivec2 at) const;
  void drag(glm::ivec2 from, glm::ivec2 to) const;
  void type(const std::string& text) const;
  void take_focus_away() const;
  Image capture() const;

 private:
  glm::ivec2 size_;
  TemporaryFolder folder_;
  Process xvfb_;
  std::string display_;
  std::optional<Process> viewer_;
};

/// The pixels of a colour within `reach` of a place.
int pixels_near(const Desktop& desktop, glm::ivec2 place, bool (*matches)(Colour), int reach = 10);
/// Each waits for that, and says whether it happened.
bool appears(const Desktop& desktop, glm::ivec2 place, bool (*matches)(Colour), int reach = 10);
bool goes(const Desktop& desktop, glm::ivec2 place, bool (*matches)(Colour));

}  // namespace physroom::test
