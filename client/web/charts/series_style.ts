import { css, type Theme } from "../render/palette.ts";

/** No series is told from another by its colour alone. */
export interface SeriesStyle {
  ink: string;
  /** Chooses the dashes of a line, or the shape of its points. */
  pattern: number;
}

/** SVG paths, of about a unit's radius. */
const markers = [
  "M1 0A1 1 0 1 0-1 0A1 1 0 1 0 1 0",
  "M-.9-.9H.9V.9H-.9Z",
  "M0-1.2L1.2 .9H-1.2Z",
  "M0-1.25L1.25 0L0 1.25L-1.25 0Z",
  "M0 1.2L1.2-.9H-1.2Z",
  "M-.4-1.2H.4V-.4H1.2V.4H.4V1.2H-.4V.4H-1.2V-.4H-.4Z",
  "M-1.1-1.1H1.1L.3 0L1.1 1.1H-1.1L-.3 0Z",
];
const dashes = [[], [8, 4], [2, 3], [10, 3, 2, 3], [14, 5], [4, 4]];

export const mostLines = dashes.length;
/** Six colours and seven shapes go so far before a pair of them comes again. */
export const mostDotSeries = 42;

export function styleOf(place: number, { inks }: Theme): SeriesStyle {
  return { ink: css(inks[place % inks.length] ?? 0), pattern: place };
}

export const markerOf = (pattern: number): string => markers[pattern % markers.length] ?? "";
export const dashesOf = (pattern: number): number[] => dashes[pattern % dashes.length] ?? [];
