#include "server/class_data/row_exporter.hpp"

#include "server/class_data/row_service.hpp"

namespace physroom::server {

void RowExporter::handle(const Participant& teacher, const protocol::Export& request, const Reply& reply) {
  const auto class_name = class_state_.find_class(request.class_name);
  if (!class_name) return reply.refuse({Reason::bad_value, class_name.error()});
  const auto id = teacher.presence()->connection;
  if (!streams_.try_emplace(id, Stream{.request = request.request}).second)
    return reply.refuse({Reason::not_allowed, say("export-running", "an export is still on its way")});

  const auto style = request.semicolons ? CsvStyle::semicolons : CsvStyle::commas;
  database_.read(
      [name = *class_name, style](store::Database& database) {
        return std::make_shared<store::ClassExport>(database.begin_export(name, style));
      },
      [this, id, reply](const Result<std::shared_ptr<store::ClassExport>>& begun) {
        if (!begun) {
          streams_.erase(id);
          return reply.refuse(unreadable(begun.error()));
        }
        reply.accept();
        if (const auto stream = streams_.find(id); stream != streams_.end()) {
          stream->second.progress = *begun;
          stream->second.is_reading = false;
          pump(id);
        }
      });
}

void RowExporter::take_parts(ConnectionId id, Result<std::vector<std::string>> texts) {
  const auto found = streams_.find(id);
  if (found == streams_.end()) return;
  auto& stream = found->second;
  stream.is_reading = false;
  if (texts) {
    for (auto& text : *texts)
      stream.ready.push_back({.request = stream.request, .text = std::move(text), .more = true});
  }
  if (!texts || stream.progress->is_done()) {
    stream.ready.push_back({.request = stream.request,
                            .rows = stream.progress->rows_written,
                            .problem = texts ? "" : unreadable(texts.error()).why.english});
    stream.progress = nullptr;
  }
  pump(id);
}

void RowExporter::drained(ConnectionId id) {
  const auto found = streams_.find(id);
  if (found == streams_.end()) return;
  found->second.is_sending = false;
  pump(id);
}

void RowExporter::pump(ConnectionId id) {
  constexpr std::size_t parts_ahead = 3;
  const auto* connection = connections_.find(id);
  if (connection == nullptr) return;
  auto& stream = streams_.at(id);
  if (!stream.is_sending && !stream.ready.empty()) {
    connections_.send_message(*connection, std::move(stream.ready.front()));
    stream.ready.pop_front();
    stream.is_sending = true;
    connections_.await_drain(id);
    if (stream.ready.empty() && !stream.progress) return (void)streams_.erase(id);
  }
  if (stream.is_reading || !stream.progress || stream.ready.size() >= parts_ahead) return;
  stream.is_reading = true;
  database_.read_promptly(
      [progress = stream.progress](store::Database& database) { return database.continue_export(*progress); },
      [this, id](Result<std::vector<std::string>> texts) { take_parts(id, std::move(texts)); });
}

void RowExporter::sweep() {
  std::erase_if(streams_, [this](const auto& entry) { return connections_.find(entry.first) == nullptr; });
}

}  // namespace physroom::server
