#include "client/replay/recording.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>

#include "client/replay/format.hpp"
#include "common/overloaded.hpp"
#include "protocol/codec.hpp"

namespace physroom::replay {
namespace {

using namespace protocol;
using Relevance = Recording::Relevance;

constexpr std::streamoff header_bytes = std::ssize(signature) + sizeof format_version;

template <class Number>
Number read_number(std::istream& stream) {
  Number number{};
  stream.read(reinterpret_cast<char*>(&number), sizeof number);
  return number;
}

Relevance lasting_of(const ToViewer& message) {
  return std::visit(Overloaded{[](const Snapshot&) { return Relevance::for_graphs; },
                               [](const Frame&) { return Relevance::for_a_moment; },
                               [](const Particles&) { return Relevance::for_a_moment; },
                               [](const LeafSteps&) { return Relevance::for_a_moment; },
                               [](const LeafStates&) { return Relevance::for_a_moment; },
                               [](const Refusal&) { return Relevance::for_a_moment; },
                               [](const auto&) { return Relevance::for_good; }},
                    message);
}

}  // namespace

Result<Recording> Recording::open(const std::string& path) {
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) return fail("cannot read {}: {}", path, std::strerror(errno));
  return read(std::move(file)).map_error([&](const Message& why) {
    return Message(path + ": " + why.english);
  });
}

Result<Recording> Recording::read(std::unique_ptr<std::istream> stream) {
  std::string start(signature.size(), '\0');
  stream->read(start.data(), std::ssize(start));
  const auto version = read_number<std::uint32_t>(*stream);
  if (!*stream || start != signature) return fail("this is not a physroom recording");
  if (version > format_version)
    return fail("it has format {}, from a later physroom, and this one reads up to {}", version,
                format_version);

  Recording recording;
  recording.stream_ = std::move(stream);
  auto& entries = recording.entries_;
  while (const auto entry = recording.read_entry()) entries.push_back(*entry);
  const auto first = std::ranges::find(entries, Relevance::for_graphs, &Entry::relevance);
  if (first == entries.end()) return fail("it ends before its first picture");
  recording.first_picture_ = first->at;
  recording.stream_->clear();
  recording.bytes_cut_off_ =
      recording.stream_->seekg(0, std::ios::end).tellg() - (entries.back().offset + entries.back().size);
  return recording;
}

std::optional<Recording::Entry> Recording::read_entry() {
  constexpr std::uint64_t longest_us = std::chrono::microseconds(24h * 365).count();
  const auto at_us = read_number<std::uint64_t>(*stream_);
  const auto size = read_number<std::uint32_t>(*stream_);
  if (!*stream_ || at_us > longest_us || size > max_to_viewer_bytes) return std::nullopt;
  message_.resize(sizeof size + size);
  std::memcpy(message_.data(), &size, sizeof size);
  if (!stream_->read(reinterpret_cast<char*>(message_.data()) + sizeof size, size)) return std::nullopt;
  const auto decoded = decode_to_viewer(message_);
  if (!decoded) return std::nullopt;
  const auto& known = *decoded;
  const Entry before = entries_.empty() ? Entry{.offset = header_bytes} : entries_.back();
  return Entry{.at = std::max<Duration>(static_cast<std::int64_t>(at_us) * 1us, before.at),
               .offset = before.offset + before.size + std::streamoff{sizeof at_us},
               .size = static_cast<std::uint32_t>(message_.size()),
               .relevance = known ? lasting_of(*known) : Relevance::for_a_moment};
}

ByteView Recording::message(const Entry& entry) {
  message_.resize(entry.size);
  stream_->clear();
  stream_->seekg(entry.offset).read(reinterpret_cast<char*>(message_.data()), entry.size);
  return ByteView(message_).first(stream_->gcount());
}

}  // namespace physroom::replay
