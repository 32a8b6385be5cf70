import { watcher } from "../session/lists.ts";
import type { Picture } from "../session/picture.ts";

/** As shares of the chart's height, from its foot. */
export interface Bar {
  bottom: number;
  height: number;
}

export interface EnergyChart {
  zero: number;
  /** Each form has a bar of its own, and a part of the one that stacks them. */
  forms: { channel: number; own: Bar; stacked: Bar }[];
  total: number;
}

/** Lays out a bar for each form of energy, on a scale that holds still for as long as it can. */
export class EnergyBars {
  /** How far the scale reaches above 0, and below it, as the potential energy of an orbit does. */
  #reach = { above: 0, below: 0 };
  #runChanged = watcher();

  chartOf(picture: Picture): EnergyChart {
    const channels = picture.scene.channels.flatMap(({ bar }, channel) => (bar ? channel : []));
    const sumOf = (sign: number): number =>
      channels.reduce((sum, each) => sum + Math.max(sign * picture.reading(each) || 0, 0), 0);
    const hasShrunk = sumOf(1) + sumOf(-1) < (this.#reach.above + this.#reach.below) / 4;
    if (this.#runChanged(picture.scene, picture.snapshot.run) || hasShrunk)
      this.#reach = { above: 0, below: 0 };
    const [above, below] = [Math.max(this.#reach.above, sumOf(1)), Math.max(this.#reach.below, sumOf(-1))];
    this.#reach = { above, below };

    const share = (joules: number): number => joules / (above + below) || 0;
    const barOf = (from: number, size: number): Bar => ({
      bottom: share(below + from + Math.min(size, 0)),
      height: share(Math.abs(size)),
    });
    const total = channels.reduce((sum, each) => sum + picture.reading(each), 0);
    const piled = { above: 0, below: 0 };
    const forms = channels.map((channel) => {
      const size = picture.reading(channel) || 0;
      const side = size < 0 ? "below" : "above";
      const stacked = barOf(piled[side], Number.isNaN(total) ? 0 : size);
      piled[side] += size;
      return { channel, own: barOf(0, size), stacked };
    });
    return { zero: share(below), forms, total };
  }
}
