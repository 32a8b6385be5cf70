#pragma once

#include "server/scenes/apparatus/drawing.hpp"

namespace physroom::scene_files {

/// The handles by which bodies are dragged to their starts, and launchers aimed. The bodies must have been
/// drawn. `values` are the settings' own, and must outlive the model.
void add_handles(const Drawing& drawing, const std::vector<double>& values);
void add_keys(const Drawing& drawing);
/// Under the picture: a card for each seat that has a body, and for each readout that asks. The readouts must
/// be the first channels.
void add_cards(const Drawing& drawing);

}  // namespace physroom::scene_files
