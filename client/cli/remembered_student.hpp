#pragma once

#include <filesystem>

#include "client/cli/join_flags.hpp"
#include "common/platform/files.hpp"

namespace physroom::cli {

/// A folder among this user's own data, or an empty path if they have no such place.
std::filesystem::path own_data_folder(const std::string& name);

/// Who the viewer's student is, kept between its runs. Of several viewers that run at once, only the first
/// has it, so that each is a student of its own. Failing to read or write it only means that the student is
/// not remembered.
class RememberedStudent {
 public:
  explicit RememberedStudent(const std::filesystem::path& folder);

  /// Fills in the name and the code where they were left out, unless the form is for another server. Gives
  /// the server's address, or an empty text.
  std::string complete(JoinFlags& form) const;
  /// A token owns rows, so it goes back only to the server that gave it, and only with the same name.
  Bytes token_for(const JoinFlags& form) const;

  void remember(const JoinFlags& form, const std::string& name, const Bytes& token);
  void forget();

 private:
  struct Identity {
    std::string address;
    bool tls = false;
    std::string name;
    std::string code;
    Bytes token;
    bool operator==(const Identity&) const = default;
  };

  std::filesystem::path file_;
  FolderLock lock_;
  bool has_file_;
  Identity identity_;
};

}  // namespace physroom::cli
