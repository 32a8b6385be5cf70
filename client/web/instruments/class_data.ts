// What the class's graph draws when the teacher has not said.

import { distinct, groupBy } from "../session/lists.ts";
import type { Row } from "../session/table.ts";
import { fitLine, varies } from "./fit.ts";
import type { Trace } from "./sample_log.ts";

/** NaN if the row has no number there. */
export function numberIn({ cells }: Row, column: string): number {
  const cell = cells.get(column);
  return typeof cell === "number" ? cell : Number.NaN;
}

function countValues(rows: Row[], column: string): number {
  return distinct(rows.map(({ cells }) => cells.get(column))).length;
}

/** The first measurement, against the setting that the class has varied most. Both lists have the likeliest first. */
export function likelyAxes(
  rows: Row[],
  settings: string[],
  measurements: string[],
): { x: string | undefined; y: string | undefined } {
  const [y, second] = measurements;
  const own = settings.filter((name) => name.startsWith("my_"));
  const [x] = (own.length > 0 ? own : settings)
    .map((name) => ({ name, count: countValues(rows, name) }))
    .sort((a, b) => b.count - a.count);
  const isVaried =
    x && (x.count > 1 || own.length > 0 || !second || !varies(rows.map((row) => numberIn(row, second))));
  return { x: isVaried ? x.name : (second ?? y), y: y ?? x?.name };
}

/** The sum of the squares of what a line through the points leaves over. */
function misfitOf(trace: Trace): number {
  const { slope, intercept } = fitLine(trace) ?? { slope: 0, intercept: trace.ys[0] ?? 0 };
  return trace.xs.reduce((sum, x, index) => sum + ((trace.ys[index] ?? 0) - intercept - slope * x) ** 2, 0);
}

/**
 * The setting, if there is one, whose values put the points on separate lines, as gravity's do on the Earth and on
 * Mars. A line for each value must leave over less than a tenth of what one line through them all does.
 */
export function likelySeries(
  rows: Row[],
  settings: string[],
  traceOf: (rows: Row[]) => Trace,
): string | undefined {
  const mostSeries = 6;
  const pooled = traceOf(rows);
  const isScattered = (fitLine(pooled)?.rSquared ?? 1) < 0.9999;
  if (!isScattered) return undefined;
  const [best] = settings
    .flatMap((name) => {
      const traces = [...groupBy(rows, ({ cells }) => cells.get(name)).values()].map(traceOf);
      // Lines of two points fit whatever the cause, so there must be points to spare.
      const isTelling = traces.length <= mostSeries && traces.some(({ xs }) => distinct(xs).length > 2);
      return isTelling ? { name, misfit: traces.reduce((sum, each) => sum + misfitOf(each), 0) } : [];
    })
    .sort((a, b) => a.misfit - b.misfit);
  return best && best.misfit < misfitOf(pooled) / 10 ? best.name : undefined;
}
