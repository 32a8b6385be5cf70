#include "client/replay/recorder.hpp"

#include <array>
#include <cstring>

#include "client/replay/format.hpp"
#include "protocol/codec.hpp"

#include "common/platform/files.hpp"

namespace physroom::replay {
namespace {

using namespace protocol;

template <class Number>
void append_number(Bytes& bytes, Number number) {
  append(bytes, std::bit_cast<std::array<std::uint8_t, sizeof number>>(number));
}

/// A teacher's lists have codes in them, and so may the answer to an order. A farewell would end the
/// replay. A student's answers are their own, and a lesson's notes the teacher's.
std::optional<ToViewer> fit_to_keep(ToViewer message) {
  if (std::holds_alternative<Challenge>(message) || std::holds_alternative<ClassList>(message) ||
      std::holds_alternative<ExportPart>(message) || std::holds_alternative<Accepted>(message) ||
      std::holds_alternative<Farewell>(message) || std::holds_alternative<SchoolList>(message) ||
      std::holds_alternative<StudentList>(message) || std::holds_alternative<Issued>(message) ||
      message.index() >= ToViewer(Worksheet()).index()) {
    return std::nullopt;
  }
  if (auto* welcome = std::get_if<Welcome>(&message)) {
    welcome->token.assign(token_bytes, 0);
    welcome->link = {};
    welcome->datagram_keys.clear();
  }
  if (auto* briefing = std::get_if<Briefing>(&message)) briefing->personal_code.clear();
  return message;
}

}  // namespace

Recorder::Recorder(std::string path) : path_(std::move(path)), file_(create_new_file(path_), std::fclose) {
  if (!file_) {
    throw std::runtime_error(
        fmt::format("cannot record to {}: {}", path_,
                    errno == EEXIST ? "it exists; choose another name, or delete it" : std::strerror(errno)));
  }
}

Recorder::~Recorder() {
  file_.reset();  // Windows cannot remove a file that is open
  if (!start_) std::remove(path_.c_str());
}

void Recorder::add(const ToViewer& message, Instant now) {
  const auto kept = fit_to_keep(message);
  const std::scoped_lock lock(mutex_);
  if (!kept || !problem_.empty()) return;
  Bytes bytes;
  if (!start_) {
    start_ = now;
    bytes.assign(signature.begin(), signature.end());
    append_number(bytes, format_version);
  }
  append_number(bytes, static_cast<std::uint64_t>((now - *start_) / 1us));
  encode_onto(bytes, *kept);
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
      std::fflush(file_.get()) != 0)
    problem_ = fmt::format("the recording has stopped: cannot write {}: {}", path_, std::strerror(errno));
}

std::string Recorder::problem() {
  const std::scoped_lock lock(mutex_);
  return problem_;
}

session::Tap tap_into(const std::shared_ptr<Recorder>& recorder) {
  if (!recorder) return {};
  return [recorder](const ToViewer& message, Instant now) { recorder->add(message, now); };
}

}  // namespace physroom::replay
