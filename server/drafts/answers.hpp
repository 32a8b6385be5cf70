#pragma once

// What the builder is told, each as JSON. client/web/drafts/answers.ts has their shapes.

#include <set>

#include "server/lessons/shelf.hpp"

namespace physroom::drafts {

/// The formats of scene files and lessons.
std::string describe_formats();

/// A scene file's first mistake, and where each part starts. A part that cannot be read is left out, so that
/// a file which is not finished can still be drawn. Any thread may call it.
std::string describe_plan(const TextFile& scene);

/// A lesson's first mistake, the settings and columns of its scenes, and the answers in a few sample rooms.
std::string describe_lesson(const protocol::LessonFile& lesson, const scenes::SceneLibrary& library);

/// The table under [scenes] that would start a scene as a room has it now. An unknown stays one.
std::string describe_room(const scenes::Settings& settings, const lessons::SceneSetup& lesson);

std::string describe_shelf(const lessons::Shelf& shelf, protocol::TeacherId teacher);

/// The scenes and the lessons' titles that classes are in, or have rows or answers of.
std::string describe_usage(const std::set<std::string>& scenes, const std::set<std::string>& titles);

}  // namespace physroom::drafts
