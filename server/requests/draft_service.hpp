#pragma once

#include "server/class_data/state_saver.hpp"
#include "server/connections/reply.hpp"
#include "server/requests/file_jobs.hpp"
#include "server/school/school.hpp"

namespace physroom::server {

/// Answers the builder's questions about a teacher's shelf, and about the files that they have uploaded. It
/// changes nothing.
class DraftService {
 public:
  DraftService(School& school, StateSaver& saver, FileJobs& jobs)
      : school_(school), saver_(saver), jobs_(jobs) {}

  void handle(const Participant& sender, const protocol::Inspect& request, std::vector<TextFile> uploads,
              const Reply& reply);

 private:
  void check_lesson(TeacherId teacher, std::vector<TextFile> uploads, const Reply& reply);
  void list_usage(TeacherId teacher, const Reply& reply);

  School& school_;
  StateSaver& saver_;
  FileJobs& jobs_;
};

}  // namespace physroom::server
