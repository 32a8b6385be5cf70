#include "server/class_data/exporter.hpp"

#include <spdlog/spdlog.h>

#include <fstream>

#include "common/text.hpp"
#include "server/class_data/row_service.hpp"
#include "server/class_data/storage_refusals.hpp"
#include "server/store/work_export.hpp"

namespace physroom::server {
namespace {

using protocol::ExportPart;

using Source = std::function<std::vector<ExportPart>(store::Database&)>;

/// `rows` is given once there are no more.
std::vector<ExportPart> parts_of(std::vector<std::string> texts, std::optional<std::uint32_t> rows) {
  std::vector<ExportPart> parts;
  parts.reserve(texts.size() + 1);
  for (auto& text : texts) parts.push_back({.text = std::move(text), .more = true});
  if (rows) parts.push_back({.rows = *rows});
  return parts;
}

Source source_for(store::Database& database, ClassId class_id, const std::string& name,
                  const protocol::Export& request) {
  if (request.kind != protocol::ExportKind::rows) {
    return [work = std::make_shared<store::WorkExport>(database, class_id, name, request)](
               store::Database& current) {
      auto texts = work->next(current);
      return parts_of(std::move(texts), work->is_done() ? std::optional(work->rows_written()) : std::nullopt);
    };
  }
  const auto style = request.semicolons ? CsvStyle::semicolons : CsvStyle::commas;
  return [rows = std::make_shared<store::ClassExport>(database.begin_export(class_id, name, style))](
             store::Database& current) {
    auto texts = current.continue_export(*rows);
    return parts_of(std::move(texts), rows->is_done() ? std::optional(rows->rows_written) : std::nullopt);
  };
}

/// The file is closed before it is deleted, as Windows needs.
struct OpenCopy {
  std::shared_ptr<const std::string> path;
  std::ifstream file{*path, std::ios::binary};
};

std::vector<ExportPart> next_bytes(OpenCopy& copy) {
  constexpr std::size_t part_bytes = 49152;
  ExportPart part{.bytes = Bytes(part_bytes)};
  copy.file.read(reinterpret_cast<char*>(part.bytes.data()), part_bytes);
  if (!copy.file && !copy.file.eof()) throw std::runtime_error("its copy cannot be read");
  part.bytes.resize(copy.file.gcount());
  part.more = !copy.file.eof();
  return {std::move(part)};
}

}  // namespace

bool Exporter::open(ConnectionId id, std::uint32_t request, const Reply& reply) {
  const bool is_new = streams_.try_emplace(id, Stream{.request = request}).second;
  if (!is_new) reply.refuse({Reason::not_allowed, say("export-running", "an export is still on its way")});
  return is_new;
}

Exporter::Stream* Exporter::begin(ConnectionId id, const Result<>& begun, const Reply& reply) {
  if (!begun) streams_.erase(id);
  begun ? reply.accept() : reply.refuse(unreadable(begun.error()));
  const auto stream = streams_.find(id);
  return stream != streams_.end() ? &stream->second : nullptr;
}

void Exporter::handle(const Participant& teacher, const protocol::Export& request, const Reply& reply) {
  const auto wanted = class_wanted(teacher, request.class_name, school_);
  if (!wanted) return reply.refuse(wanted.error());
  if (request.kind > protocol::ExportKind::gradebook)
    return reply.refuse({Reason::bad_value, "this server does not know that kind of export"});
  const auto id = teacher.presence()->connection;
  if (!open(id, request.request, reply)) return;
  if (request.kind != protocol::ExportKind::rows) saver_.save({}, *wanted);
  saver_.database().read(
      [class_id = (*wanted)->id(), name = (*wanted)->state.name(), request](store::Database& database) {
        return source_for(database, class_id, name, request);
      },
      [this, id, reply](const Result<Source>& begun) {
        auto* stream = begin(id, begun.map([](const auto&) {}), reply);
        if (stream == nullptr) return;
        stream->source = *begun;
        pump(id);
      });
}

void Exporter::handle(const Participant& teacher, const protocol::Backup& request, const Reply& reply) {
  const auto id = teacher.presence()->connection;
  if (!open(id, request.request, reply)) return;
  spdlog::info("{}: is taking a backup", quote(teacher.name()));
  saver_.save();
  saver_.database().use_source([](store::DataSource& source) { return source.copy(); },
                               [this, id, reply](Result<Copy> copy) {
                                 auto* stream = begin(id, copy.map([](const auto&) {}), reply);
                                 if (stream != nullptr) stream->copy = *std::move(copy);
                               });
}

void Exporter::poll() {
  std::erase_if(streams_, [this](const auto& entry) { return connections_.find(entry.first) == nullptr; });
  for (auto next = streams_.begin(); next != streams_.end();) {
    auto& [id, stream] = *next++;
    if (!stream.copy.valid() || stream.copy.wait_for(0s) != std::future_status::ready) continue;
    try {
      stream.source = [copy = std::make_shared<OpenCopy>(OpenCopy{stream.copy.get()})](
                          store::Database& /*unused*/) { return next_bytes(*copy); };
    } catch (const std::runtime_error& error) {
      stream.ready.push_back({.problem = fmt::format("the server cannot copy its data: {}", error.what())});
    }
    pump(id);
  }
}

void Exporter::take_parts(ConnectionId id, Result<Parts> parts) {
  const auto found = streams_.find(id);
  if (found == streams_.end()) return;
  auto& stream = found->second;
  stream.is_reading = false;
  if (!parts) parts = Parts{{.problem = unreadable(parts.error()).why.english}};
  if (!parts->empty() && !parts->back().more) stream.source = nullptr;
  std::ranges::move(*parts, std::back_inserter(stream.ready));
  pump(id);
}

void Exporter::drained(ConnectionId id) {
  const auto found = streams_.find(id);
  if (found == streams_.end()) return;
  found->second.is_sending = false;
  pump(id);
}

void Exporter::pump(ConnectionId id) {
  constexpr std::size_t parts_ahead = 3;
  const auto* connection = connections_.find(id);
  if (connection == nullptr) return;
  auto& stream = streams_.at(id);
  if (!stream.is_sending && !stream.ready.empty()) {
    auto part = std::move(stream.ready.front());
    stream.ready.pop_front();
    part.request = stream.request;
    const bool is_last = !part.more;
    connections_.send_message(*connection, std::move(part));
    stream.is_sending = true;
    connections_.await_drain(id);
    if (is_last) return (void)streams_.erase(id);
  }
  if (stream.is_reading || !stream.source || stream.ready.size() >= parts_ahead) return;
  stream.is_reading = true;
  saver_.database().read_promptly(stream.source,
                                  [this, id](Result<Parts> parts) { take_parts(id, std::move(parts)); });
}

}  // namespace physroom::server
