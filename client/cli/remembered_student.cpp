#include "client/cli/remembered_student.hpp"

#include <spdlog/spdlog.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "common/platform/folders.hpp"

namespace physroom::cli {
namespace {

std::string address_in(const JoinFlags& form) { return form.address ? to_string(*form.address) : ""; }

}  // namespace

std::filesystem::path own_data_folder(const std::string& name) try {
  return user_data_folder() / name;
} catch (const std::runtime_error&) {
  return {};
}

RememberedStudent::RememberedStudent(const std::filesystem::path& folder)
    : file_(folder / "student.json"),
      has_file_(!folder.empty() && !make_private_folder(folder) && lock_.try_lock(folder)) {
  std::ifstream file(file_);
  if (!has_file_ || !file) return;
  try {
    const auto saved = nlohmann::json::parse(file);
    identity_ = {saved.at("address"), saved.at("tls"), saved.at("name"), saved.at("code"),
                 saved.at("token").get<Bytes>()};
    if (identity_.token.size() != protocol::token_bytes) identity_.token.clear();
  } catch (const nlohmann::json::exception& error) {
    spdlog::warn("{} cannot be used, so you join as someone new: {}", file_.string(), error.what());
  }
}

std::string RememberedStudent::complete(JoinFlags& form) const {
  auto& hello = form.join.hello;
  const bool is_someone_else = !hello.teacher_key.empty() || !hello.personal_code.empty();
  if (is_someone_else || (form.address && address_in(form) != identity_.address)) return "";
  if (hello.name.empty()) hello.name = identity_.name;
  if (hello.code.empty()) hello.code = identity_.code;
  form.tls = form.tls || identity_.tls;
  return identity_.address;
}

Bytes RememberedStudent::token_for(const JoinFlags& form) const {
  const auto& hello = form.join.hello;
  const bool is_same = address_in(form) == identity_.address && fold(hello.name) == fold(identity_.name);
  return is_same && hello.teacher_key.empty() ? identity_.token : Bytes();
}

void RememberedStudent::remember(const JoinFlags& form, const std::string& name, const Bytes& token) {
  const Identity identity{address_in(form), form.tls, name, form.join.hello.code, token};
  if (std::exchange(identity_, identity) == identity || !has_file_) return;
  const nlohmann::ordered_json saved{{"format", 1},  {"address", identity.address}, {"tls", identity.tls},
                                     {"name", name}, {"code", identity.code},       {"token", token}};
  if (const auto why = write_private_file(file_, saved.dump() + "\n"))
    spdlog::warn("you will not be remembered, as {} cannot be written: {}", file_.string(), why.message());
}

void RememberedStudent::forget() {
  identity_ = {};
  std::error_code absent;
  if (has_file_) std::filesystem::remove(file_, absent);
}

}  // namespace physroom::cli
