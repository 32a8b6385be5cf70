import * as wire from "#wire";
import { lerp } from "./numbers.ts";

/** One value for each channel. A blank is NaN, and so is whatever is worked out from one. */
export type Readings = number[];

export function readingsOf({ values, blank }: wire.Snapshot): Readings {
  const readings = [...values];
  for (const index of blank) readings.splice(index, 0, Number.NaN);
  return readings;
}

/** In its body's axes. */
export interface Particle {
  number: number;
  at: [number, number, number];
  velocity: [number, number, number];
  /** From 0 to 1, as it comes and goes. */
  fullness: number;
}

// The cubic with these ends and these slopes. It is exact under a constant acceleration.
function hermite(from: number, fromSlope: number, to: number, toSlope: number, s: number): number {
  const rise = to - from;
  return (
    from + s * (fromSlope + s * (3 * rise - 2 * fromSlope - toSlope + s * (fromSlope + toSlope - 2 * rise)))
  );
}

/** A scene at the moment being drawn. */
export class Picture {
  readonly scene: wire.Description;
  /** The one at or just before this moment. */
  readonly snapshot: wire.Snapshot;
  /** The same, unless that one was made up for a rest. Then it is the last that came. */
  readonly sent: wire.Snapshot;
  serverTime: number;
  readings: Readings;
  time: number;
  /** The recent ones that have happened by now. */
  events: wire.Event[];
  particles: Particle[] = [];

  constructor(scene: wire.Description, snapshot: wire.Snapshot, serverTime: number, sent = snapshot) {
    this.scene = scene;
    this.sent = sent;
    this.snapshot = snapshot;
    this.serverTime = serverTime;
    this.readings = readingsOf(snapshot);
    this.time = snapshot.timeS;
    this.events = snapshot.events;
  }

  /** Moves it a share of the way to the next snapshot of the same run. */
  blendToward(next: wire.Snapshot, share: number): void {
    const from = this.snapshot;
    const span = next.timeS - from.timeS;
    const [earlier, later] = [this.readings, readingsOf(next)];
    this.readings = this.scene.channels.map(({ stepped, jump, rate }, index) => {
      const [start, end] = [earlier[index] ?? Number.NaN, later[index] ?? Number.NaN];
      if (stepped || Number.isNaN(end) || from.jumps[jump] !== next.jumps[jump]) return start;
      if (rate < 0 || span <= 0) return lerp(start, end, share);
      return hermite(start, (earlier[rate] || 0) * span, end, (later[rate] || 0) * span, share);
    });
    this.#keepInBounds();
    this.time = lerp(from.timeS, next.timeS, share);
    this.events = [
      ...from.events,
      ...next.events.filter(({ timeS }) => timeS > from.timeS && timeS <= this.time),
    ];
  }

  // A cubic across an impact would dip through the floor.
  #keepInBounds(): void {
    for (const [index, { lowest, highest }] of this.scene.channels.entries()) {
      if (this.reading(index) > this.value(highest)) this.readings[index] = this.value(highest);
      if (this.reading(index) < this.value(lowest)) this.readings[index] = this.value(lowest);
    }
  }

  reading(channel: number): number {
    return this.readings[channel] ?? Number.NaN;
  }

  /** The size of the box that the scene's particles are in, if it has any. */
  get particleBox(): Particle["at"] | undefined {
    const size = this.scene.bodies.find(({ shape }) => shape === wire.Shape.particles)?.size;
    return size ? [this.value(size.x), this.value(size.y), this.value(size.z)] : undefined;
  }

  value(quantity: wire.Quantity | null, ifAbsent = Number.NaN): number {
    if (!quantity) return ifAbsent;
    return quantity.constant + (quantity.channel < 0 ? 0 : quantity.scale * this.reading(quantity.channel));
  }
}
