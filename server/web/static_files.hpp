#pragma once

#include <filesystem>

#include "server/web/http.hpp"

namespace physroom::web {

/// The files that are served. They are all in memory, so no request ever names anything on the disk.
class StaticFiles {
 public:
  /// The page that needs no server. It keeps its ending, since it is there to be saved as a file.
  static constexpr std::string_view standalone_path = "/physroom.html";

  /// Adds the files of a folder, if there is one. NAME.gz is the compressed form of NAME.
  void add_folder(const std::filesystem::path& folder);
  /// Any other page is served without its ending, and index.html as "/". A file of an unknown kind is left
  /// out.
  void add(const std::filesystem::path& name, std::string plain, std::optional<std::string> gzipped = {});
  bool has_page() const { return files_.contains("/"); }

  Response answer(const Request& request) const;

 private:
  struct File {
    std::string type;
    std::string tag;
    std::shared_ptr<const std::string> plain;
    std::shared_ptr<const std::string> gzipped;
  };

  std::map<std::string, File> files_;
};

}  // namespace physroom::web
