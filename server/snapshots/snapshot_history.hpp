#pragma once

#include "server/snapshots/delta_coder.hpp"
#include "server/snapshots/readout_filter.hpp"
#include "server/snapshots/row_schema.hpp"

namespace physroom::server {

/// A scene's last few seconds as they were sent, so that a student can record the moment that they saw.
class SnapshotHistory {
 public:
  enum class Match : std::uint8_t { exact, at_any_time };

  struct Place {
    std::string_view lesson;
    std::string_view room;
    /// The step that the apparatus is set up for, or 0 in a lesson that never changes it.
    int step = 0;
  };
  /// What the rows of some chunks have in common.
  struct Source {
    RowSchema schema;
    std::string lesson;
    std::string room;
    std::string scene;
    int step = 0;
  };
  /// Up to a second of snapshots. It can be recorded from for as long as anyone holds it.
  struct Chunk {
    std::shared_ptr<const Source> source;
    Instant began;
    Tick first_tick;
    Tick last_tick;
    /// For each snapshot: its tick, its time, and the schema's numbers.
    Bytes packed;

    /// The row that this seat gets by recording that snapshot, if it is one of these. It has no owner yet.
    std::optional<store::Row> row_at(const protocol::Record& wanted, int seat,
                                     Match match = Match::exact) const;
  };

  /// `filter` is null if students read everything as it is.
  void note(const scenes::SceneRun& run, const ReadoutFilter* filter, Place place, Tick tick, Instant now);
  void forget_old(Instant now);
  /// The chunk with the snapshot that was last noted, or null if that has been forgotten.
  const std::shared_ptr<Chunk>& newest() const { return newest_; }

  /// Gives nothing if that snapshot was never sent, or is too old.
  std::optional<store::Row> row_at(const protocol::Record& wanted, int seat,
                                   Match match = Match::exact) const;
  /// Gives the row of the named snapshot the time of Record::later_ticks on, if nothing else had changed by
  /// then.
  void bring_forward(store::Row& row, protocol::Record wanted) const;

 private:
  void begin_chunk(const scenes::SceneRun& run, const ReadoutFilter* filter, Place place, Tick tick,
                   Instant now);

  std::shared_ptr<Chunk> newest_;
  Instant next_sweep_;
  DeltaCoder coder_;
  /// Those within protocol::recording_time, the oldest first.
  std::vector<std::shared_ptr<const Chunk>> recent_;
  /// Those, and the older ones that a HistoryHold has.
  std::vector<std::weak_ptr<const Chunk>> all_;
};

/// Keeps the snapshots that one viewer may still have on its screen. It lets go only as newer ones are sent,
/// so through an outage it keeps those from just before.
class HistoryHold {
 public:
  /// A snapshot of this chunk is being sent to this seat. The viewer has acknowledged nothing for the time
  /// `unheard`.
  void add(const std::shared_ptr<SnapshotHistory::Chunk>& chunk, int seat, Duration unheard, Instant now);
  /// The row has the lesson, the room and the seat of that moment, whatever they are now.
  std::optional<store::Row> row_at(const protocol::Record& wanted) const;

 private:
  struct Held {
    std::shared_ptr<const SnapshotHistory::Chunk> chunk;
    Tick first_sent;
    int seat = 0;
    /// What `sending_time_` was when the next chunk began.
    Duration ended{};
  };

  std::vector<Held> held_;
  /// Those of the last that is held, which are here so that most ticks need not look there.
  const SnapshotHistory::Chunk* newest_ = nullptr;
  int seat_ = 0;
  Instant added_at_;
  Instant recovering_until_;
  /// A clock that runs only while snapshots are being sent.
  Duration sending_time_{};
};

}  // namespace physroom::server
