import { maxSketchPoints } from "#constants";
import type { Trace } from "./sample_log.ts";

/** From "0 1.5; 0.1 1.7". What is no point is left out. */
export function readSketch(text: string): Trace {
  const points = text
    .split(";")
    .map((pair) => pair.trim().split(/\s+/).map(Number))
    .filter((pair) => pair.length === 2 && pair.every(Number.isFinite));
  return { xs: points.map(([x = 0]) => x), ys: points.map(([, y = 0]) => y) };
}

/** Of more points than a sketch may have, it keeps some that are evenly spread. */
export function writeSketch({ xs, ys }: Trace): string {
  const points = xs
    .map((x, index) => [x, ys[index] ?? Number.NaN])
    .filter((pair) => pair.every(Number.isFinite));
  const count = Math.min(points.length, maxSketchPoints);
  return Array.from(
    { length: count },
    (_, place) => points[Math.round((place * (points.length - 1)) / (count - 1 || 1))],
  )
    .map((pair) => pair?.map((value) => Number(value.toPrecision(4))).join(" "))
    .join("; ");
}
