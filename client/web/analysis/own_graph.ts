import { varies } from "../instruments/fit.ts";
import type { Page } from "../instruments/notebook.ts";
import type { Message } from "../session/message.ts";
import { type Column, type DataTable, valueIn } from "./data_table.ts";
import { type Curve, fitCurve } from "./least_squares.ts";

export interface Point {
  x: number;
  y: number;
  /** Half the length of each error bar, or NaN. */
  xError: number;
  yError: number;
}

export interface OwnGraph {
  x: Column;
  y: Column;
  points: Point[];
  fit: Curve | Message | undefined;
}

/** An uncertainty as it is typed: 0.02, 0,02, ±0.02 or 2%. NaN if it is none of those. */
export function uncertaintyOf(typed: string, value: number): number {
  const [, figure, percent] =
    /^(?:±|\+\/?-)?\s*([\d.,]+(?:e[+-]?\d+)?)\s*(%?)$/i.exec(typed.normalize("NFKC").trim()) ?? [];
  const size = Number(figure?.replace(",", "."));
  return percent ? Math.abs(value * size) / 100 : size;
}

/** Until the student chooses, it is the first measurement against the first setting that they have varied. */
export function graphOf(table: DataTable, page: Page): OwnGraph | undefined {
  const numeric = table.shownColumns.filter(
    ({ values, kind }) => kind === "typed" || values.some(Number.isFinite),
  );
  const varied = numeric.filter(({ values }) => varies(values.filter(Number.isFinite)));
  const x = table.column(page.x) ?? varied.find(({ kind }) => kind === "setting") ?? numeric[0];
  const y =
    table.column(page.y) ??
    [...varied, ...numeric].find((each) => each !== x && each.kind !== "setting") ??
    x;
  if (!x || !y) return undefined;

  const barOf = (typed: string, { value, error }: ReturnType<typeof valueIn>): number =>
    page.hasErrorBars ? (typed.trim() ? uncertaintyOf(typed, value) : error) : Number.NaN;
  const points = table.entries
    .map((entry) => [valueIn(entry, x), valueIn(entry, y)] as const)
    .map(([across, up]) => ({
      x: across.value,
      y: up.value,
      xError: barOf(page.xError, across),
      yError: barOf(page.yError, up),
    }))
    .filter((point) => Number.isFinite(point.x + point.y));
  const trace = { xs: points.map((point) => point.x), ys: points.map((point) => point.y) };
  return { x, y, points, fit: page.fit === "none" ? undefined : fitCurve(page.fit, trace) };
}
