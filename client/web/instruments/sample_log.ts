import { longestFilledRest, longestSampleGap, maxGraphSamples } from "#constants";
import type * as wire from "#wire";
import { type Readings, readingsOf } from "../session/picture.ts";
import type { Cell } from "./csv.ts";

/** In place of a channel. */
export const sceneTime = -1;

export interface Sample {
  time: number;
  readings: Readings;
  jumps: number[];
  followsOn: boolean;
}

/** Points in order. A NaN breaks the line through them. */
export interface Trace {
  xs: number[];
  ys: number[];
}

/** The readouts of the present run of one scene, as the server computed them, by the scene's own time. */
export class SampleLog {
  scene: wire.Description | undefined;
  samples: Sample[] = [];
  #run = 0;
  #serverTime = 0;

  /** In the order of their ticks. One that comes again takes back those that followed it. */
  add(scene: wire.Description, snapshot: wire.Snapshot, serverTime: number): void {
    const outline = (each?: wire.Description): string =>
      `${each?.scene} ${each?.channels.map(({ name }) => name)}`;
    const isSameScene = scene === this.scene || outline(scene) === outline(this.scene);
    const isAgain = serverTime <= this.#serverTime && this.#serverTime - serverTime < longestFilledRest;
    while (isAgain && this.samples.length > 1 && (this.samples.at(-1)?.time ?? 0) > snapshot.timeS)
      this.samples.pop();
    if (!isSameScene || snapshot.run !== this.#run || snapshot.timeS < (this.samples.at(-1)?.time ?? 0))
      this.samples = [];
    const sample = {
      time: snapshot.timeS,
      readings: readingsOf(snapshot),
      jumps: snapshot.jumps,
      followsOn: Math.abs(serverTime - this.#serverTime) < longestSampleGap,
    };
    [this.scene, this.#run, this.#serverTime] = [scene, snapshot.run, serverTime];

    const last = this.samples.at(-1);
    if (last?.time === sample.time) {
      // A value that changes while time stands still was dragged or set, so no line joins it to the last.
      if (last.readings.every((value, index) => Object.is(value, sample.readings[index]))) return;
      sample.followsOn = false;
      this.samples.pop();
    }
    if (this.samples.push(sample) > maxGraphSamples) this.samples.shift();
  }
}

export function lastSeconds(samples: Sample[], span: number): Sample[] {
  const start = (samples.at(-1)?.time ?? 0) - span;
  return samples.filter(({ time }) => time >= start);
}

/** No line joins across a jump, a blank, or samples that never came. */
export function trace(scene: wire.Description, samples: Sample[], x: number, y: number): Trace {
  const counters = [x, y].map((channel) => scene.channels[channel]?.jump ?? -1);
  const line: Trace = { xs: [], ys: [] };
  let before: Sample | undefined;
  for (const sample of samples) {
    if (!sample.followsOn || counters.some((counter) => before?.jumps[counter] !== sample.jumps[counter])) {
      line.xs.push(Number.NaN);
      line.ys.push(Number.NaN);
    }
    line.xs.push(x === sceneTime ? sample.time : (sample.readings[x] ?? Number.NaN));
    line.ys.push(sample.readings[y] ?? Number.NaN);
    before = sample;
  }
  return line;
}

/** The time and every readout, as `physroom-sim` prints them. */
export function readoutCells(scene: wire.Description, samples: Sample[]): Cell[][] {
  const named = <T>(values: T[]): T[] => values.filter((_, index) => scene.channels[index]?.name);
  return [
    ["time_s", ...named(scene.channels).map(({ name }) => name)],
    ...samples.map(({ time, readings }) => [time, ...named(readings)]),
  ];
}
