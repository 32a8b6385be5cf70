#pragma once

#include <deque>
#include <future>

#include "server/lessons/shelf.hpp"
#include "server/requests/orders.hpp"
#include "server/rooms/room_registry.hpp"

namespace physroom::server {

/// Adds a piece to a teacher's uploaded files. A refusal forgets them all, so that no order uses half of one.
Verdict<> add_upload(std::vector<TextFile>& files, const protocol::Upload& piece);

/// Carries out the orders that change the shelf or the lesson, each whole or not at all.
class ShelfService {
 public:
  using Done = std::function<void(const Verdict<Message>&)>;

  /// With no thread, scene files are read in poll(), so that a test on virtual time repeats exactly.
  ShelfService(lessons::Shelf& shelf, ClassState& class_state, RoomRegistry& registry, bool has_thread)
      : shelf_(shelf), class_state_(class_state), registry_(registry), has_thread_(has_thread) {}

  /// A large scene file takes longer than a tick to read, so that is done on another thread, and the order
  /// waits for poll(). Any other order is done at once, unless it must wait behind such a one.
  void submit(orders::ToShelf order, std::vector<TextFile> uploads, Done done);
  void poll();
  /// Does it at once, whatever files it has.
  Verdict<Message> execute(const orders::ToShelf& order, const std::vector<TextFile>& uploads);

 private:
  struct Files {
    std::vector<scenes::SceneDefinition> scenes;
    std::vector<protocol::LessonFile> lessons;
  };
  struct Job {
    orders::ToShelf order;
    std::future<Result<Files>> files;
    Done done;
  };

  static Result<Files> read(const std::vector<TextFile>& uploads);
  Verdict<Message> apply(const orders::ToShelf& order, const Result<Files>& files);
  Result<Message> load_lesson(lessons::Shelf shelf, const orders::ToShelf& order, const Files& files);
  /// The class goes on with its lesson, which must still suit the scenes.
  Result<> replace_shelf(lessons::Shelf shelf);

  lessons::Shelf& shelf_;
  ClassState& class_state_;
  RoomRegistry& registry_;
  bool has_thread_;
  std::deque<Job> jobs_;
};

}  // namespace physroom::server
