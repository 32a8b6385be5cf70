#pragma once

#include "server/requests/file_jobs.hpp"
#include "server/requests/orders.hpp"
#include "server/school/school.hpp"

namespace physroom::server {

/// Adds a piece to a teacher's uploaded files. A refusal forgets them all, so that no order uses half of one.
Verdict<> add_upload(std::vector<TextFile>& files, const protocol::Upload& piece);

/// Carries out the orders that change a shelf or a lesson, each whole or not at all. The shelf is always that
/// of the teacher who gives the order, and a class whose lesson they start takes its scenes from there.
class ShelfService {
 public:
  using Done = std::function<void(const Verdict<orders::Outcome>&)>;

  struct Task {
    orders::ToShelf order;
    TeacherId teacher{};
    ClassId class_id{};
  };

  ShelfService(School& school, FileJobs& jobs) : school_(school), jobs_(jobs) {}

  /// An order with files waits until they have been read. Any other is done at once, unless it must wait
  /// behind such a one of the same teacher's.
  void submit(Task task, std::vector<TextFile> uploads, const Done& done, Instant now);
  /// Does it at once, whatever files it has.
  Verdict<orders::Outcome> execute(const Task& task, const std::vector<TextFile>& uploads, Instant now);

 private:
  struct Files {
    std::vector<scenes::SceneDefinition> scenes;
    std::vector<protocol::LessonFile> lessons;
    /// The names of those scenes that came inside a lesson.
    std::set<std::string> packed;
  };

  static Result<Files> read(const std::vector<TextFile>& uploads);
  Verdict<orders::Outcome> apply(const Task& task, const Result<Files>& files, Instant now);
  Result<Message> load_lesson(lessons::Shelf shelf, const Task& task, const Files& files, Instant now);
  Result<orders::Outcome> start_preview(lessons::Shelf shelf, const Task& task, const Files& files,
                                        Instant now);
  static Result<lessons::Lesson> lesson_wanted(const orders::ToShelf& order, const lessons::Shelf& shelf,
                                               const Files& files);
  /// Each class that uses the shelf goes on with its lesson, which must still suit the scenes. One that is
  /// `starting` another is left alone.
  Result<> replace_shelf(TeacherId teacher, lessons::Shelf shelf, const SchoolClass* starting = nullptr);

  School& school_;
  FileJobs& jobs_;
};

}  // namespace physroom::server
