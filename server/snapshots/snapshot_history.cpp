#include "server/snapshots/snapshot_history.hpp"

#include <algorithm>
#include <ranges>

#include "protocol/columns.hpp"

namespace physroom::server {
namespace {

constexpr Duration chunk_time = 1s;
/// The tick and the time come before the schema's numbers.
constexpr std::size_t leading_numbers = 2;

}  // namespace

void SnapshotHistory::begin_chunk(const scenes::SceneRun& run, const ReadoutFilter* filter, Place place,
                                  Tick tick, Instant now) {
  const bool has_source = newest_ && newest_->source->schema.description() == run.description().id &&
                          newest_->source->lesson == place.lesson && newest_->source->step == place.step;
  auto source =
      has_source
          ? newest_->source
          : std::make_shared<Source>(Source{
                RowSchema(run, filter != nullptr ? filter->policy() : scenes::ReadoutPolicy()),
                std::string(place.lesson), std::string(place.room), run.description().scene, place.step});
  if (newest_) newest_->packed.shrink_to_fit();
  newest_ = std::make_shared<Chunk>(Chunk{std::move(source), now, tick, tick});
  coder_ = {};
  recent_.push_back(newest_);
  std::erase_if(all_, [](const auto& chunk) { return chunk.expired(); });
  all_.push_back(newest_);
}

void SnapshotHistory::note(const scenes::SceneRun& run, const ReadoutFilter* filter, Place place, Tick tick,
                           Instant now) {
  if (!newest_ || now - newest_->began >= chunk_time ||
      newest_->source->schema.description() != run.description().id)
    begin_chunk(run, filter, place, tick, now);
  thread_local std::vector<double> numbers;  // reused, to save an allocation for each room
  numbers = {static_cast<double>(number_of(tick)), run.snapshot().time_s};
  RowSchema::add_numbers(run, numbers);
  if (filter != nullptr) filter->put_readings(std::span(numbers).subspan(leading_numbers));
  coder_.pack(numbers, newest_->packed);
  newest_->last_tick = tick;
}

void SnapshotHistory::forget_old(Instant now) {
  if (now < next_sweep_) return;
  next_sweep_ = now + chunk_time / 4;
  while (!recent_.empty() && now - recent_.front()->began > protocol::recording_time + chunk_time)
    recent_.erase(recent_.begin());
  if (!recent_.empty() || !newest_) return;
  newest_ = nullptr;
  coder_ = {};
}

std::optional<store::Row> SnapshotHistory::Chunk::row_at(const protocol::Record& wanted, int seat,
                                                         Match match) const {
  const auto& schema = source->schema;
  if (wanted.tick < first_tick || wanted.tick > last_tick || schema.description() != wanted.description)
    return std::nullopt;
  DeltaCoder coder;
  std::vector<double> numbers(leading_numbers + schema.number_count());
  for (ByteView rest = packed; !rest.empty();) {
    coder.unpack(rest, numbers);
    // The tick alone would not do: a server that has restarted counts from 0 again.
    if (numbers[0] != static_cast<double>(number_of(wanted.tick)) ||
        (match == Match::exact && numbers[1] != wanted.time_s))
      continue;
    auto cells = schema.cells(std::span(numbers).subspan(leading_numbers), numbers[1], seat);
    if (source->step != 0) cells.insert(cells.end() - 1, {std::string(protocol::step_column), source->step});
    return store::Row{.lesson = source->lesson,
                      .room = source->room,
                      .seat = seat,
                      .scene = source->scene,
                      .cells = std::move(cells)};
  }
  return std::nullopt;
}

std::optional<store::Row> SnapshotHistory::row_at(const protocol::Record& wanted, int seat,
                                                  Match match) const {
  for (const auto& each : all_) {
    const auto chunk = each.lock();
    if (auto row = chunk ? chunk->row_at(wanted, seat, match) : std::nullopt) return row;
  }
  return std::nullopt;
}

// A row's last cell is its time.
void SnapshotHistory::bring_forward(store::Row& row, protocol::Record wanted) const {
  wanted.tick = Tick{number_of(wanted.tick) + wanted.later_ticks};
  const auto later = row_at(wanted, row.seat, Match::at_any_time);
  if (later &&
      std::equal(row.cells.begin(), row.cells.end() - 1, later->cells.begin(), later->cells.end() - 1))
    row.cells.back() = later->cells.back();
}

std::optional<store::Row> HistoryHold::row_at(const protocol::Record& wanted) const {
  for (const auto& each : std::views::reverse(held_)) {
    if (each.first_sent <= wanted.tick) return each.chunk->row_at(wanted, each.seat);
  }
  return std::nullopt;
}

// A viewer whose inputs do not arrive may still be getting snapshots, until the server gives up on it. Once
// it is heard again, its Record may take as long once more, as TCP waits ever longer between its tries.
void HistoryHold::add(const std::shared_ptr<SnapshotHistory::Chunk>& chunk, int seat, Duration unheard,
                      Instant now) {
  if (!chunk || (newest_ == chunk.get() && seat_ == seat)) return;
  newest_ = chunk.get();
  seat_ = seat;
  if (!held_.empty()) {
    held_.back().ended = sending_time_ += std::min(now - added_at_, 2 * chunk_time);
    if (std::max(unheard, now - added_at_) > 2 * chunk_time) recovering_until_ = now + protocol::silence_time;
  }
  added_at_ = now;
  const auto kept =
      protocol::recording_time - chunk_time +
      (now < recovering_until_ ? 2 * protocol::silence_time : std::min(unheard, 2 * chunk_time));
  std::erase_if(held_, [&](const Held& each) { return sending_time_ - each.ended > kept; });
  held_.push_back({chunk, chunk->last_tick, seat});
}

}  // namespace physroom::server
