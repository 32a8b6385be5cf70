import * as wire from "#wire";
import { readingsOf } from "./picture.ts";

/** The snapshot that a delta makes of the last one. A WebSocket loses nothing, so that is always one that it applies to. */
export function applyDelta(delta: wire.SnapshotDelta, last: wire.Snapshot | undefined): wire.Snapshot {
  if (delta.whole) return delta.whole;
  if (!last || delta.tick - last.tick > delta.age) throw new Error("a delta has no snapshot to change");
  let next = 0;
  const readings = readingsOf(last).map((value, index) =>
    ((delta.changed[index >> 3] ?? 0) >> (index % 8)) & 1 ? (delta.values[next++] ?? value) : value,
  );
  for (const index of delta.blanked) readings[index] = Number.NaN;
  return Object.assign(new wire.Snapshot(), last, {
    tick: delta.tick,
    timeS: delta.timeS,
    values: readings.filter((value) => !Number.isNaN(value)),
    blank: readings.flatMap((value, index) => (Number.isNaN(value) ? index : [])),
    jumps: delta.jumps.length > 0 ? delta.jumps : last.jumps,
  });
}
