// The slope and the area of a readout against time. A trace's xs rise, and a NaN breaks it.

import { fitLine } from "./fit.ts";
import type { Trace } from "./sample_log.ts";

function piecesOf({ xs, ys }: Trace): Trace[] {
  const pieces: Trace[] = [{ xs: [], ys: [] }];
  for (const [index, x] of xs.entries()) {
    const y = ys[index] ?? Number.NaN;
    if (Number.isFinite(x + y)) {
      pieces.at(-1)?.xs.push(x);
      pieces.at(-1)?.ys.push(y);
    } else {
      pieces.push({ xs: [], ys: [] });
    }
  }
  return pieces.filter((piece) => piece.xs.length > 1);
}

/**
 * The tangent at the sample that is nearest to `at`. It is the best line through that sample and up to three on each
 * side, which is exact for a parabola, and evens out a sensor's noise.
 */
export function tangentAt(trace: Trace, at: number): { x: number; y: number; slope: number } | undefined {
  let best: { piece: Trace; index: number; distance: number } | undefined;
  for (const piece of piecesOf(trace)) {
    for (const [index, x] of piece.xs.entries()) {
      if (!best || Math.abs(x - at) < best.distance) best = { piece, index, distance: Math.abs(x - at) };
    }
  }
  if (!best) return undefined;
  const { piece, index } = best;
  const reach = Math.max(Math.min(3, index, piece.xs.length - 1 - index), 1);
  const near = (values: number[]): number[] => values.slice(Math.max(index - reach, 0), index + reach + 1);
  const fit = fitLine({ xs: near(piece.xs), ys: near(piece.ys) });
  return fit && { x: piece.xs[index] ?? at, y: piece.ys[index] ?? 0, slope: fit.slope };
}

/** By the trapezium rule, with what lies below the axis as negative. `outline` goes round what was counted. */
export function areaUnder(trace: Trace, from: number, to: number): { area: number; outline: Trace } {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const outline: Trace = { xs: [], ys: [] };
  let area = 0;
  for (const { xs, ys } of piecesOf(trace)) {
    const points: [number, number][] = [];
    for (let index = 1; index < xs.length; ++index) {
      const [x0 = 0, x1 = 0, y0 = 0, y1 = 0] = [xs[index - 1], xs[index], ys[index - 1], ys[index]];
      const [left, right] = [Math.max(x0, low), Math.min(x1, high)];
      if (left >= right) continue;
      const heightAt = (x: number): number => y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
      area += ((right - left) * (heightAt(left) + heightAt(right))) / 2;
      if (points.length === 0) points.push([left, 0], [left, heightAt(left)]);
      points.push([right, heightAt(right)]);
    }
    const [end] = points.at(-1) ?? [];
    if (end === undefined) continue;
    outline.xs.push(...points.map(([x]) => x), end, Number.NaN);
    outline.ys.push(...points.map(([, y]) => y), 0, Number.NaN);
  }
  return { area, outline };
}
