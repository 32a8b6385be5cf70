import { signal } from "@preact/signals-core";
import type { Drawing, Series } from "../charts/plot.ts";
import { areaUnder, tangentAt } from "../instruments/calculus.ts";
import { unitOfProduct } from "../instruments/fit.ts";
import { locale, t } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import { css } from "../render/palette.ts";
import { theme } from "../state/preferences.ts";

export type MeasureKind = "slope" | "area";

/** Dividing by seconds, or multiplying by them, as far as that can be written more simply. */
function timesSeconds(unit: string, power: 1 | -1): string {
  const [, above, below] = /^([^/]*)\/(s²?)$/.exec(unit) ?? [];
  if (power === 1 && below) return below === "s" ? (above === "1" ? "" : `${above}`) : `${above}/s`;
  if (power === -1 && below) return `${above}/s${below === "s" ? "²" : "³"}`;
  return unitOfProduct([
    [unit, 1],
    ["s", power],
  ]);
}

/** The slope at a point of the live graph's first line, or the area under a stretch of it. */
export class GraphMeasure {
  readonly kind = signal<MeasureKind | undefined>(undefined);
  /** On the axis of time. A slope is taken at `to`. */
  readonly from = signal(Number.NaN);
  readonly to = signal(Number.NaN);
  readonly result = signal("");

  toggle(kind: MeasureKind): void {
    this.kind.value = this.kind.value === kind ? undefined : kind;
    this.from.value = this.to.value = Number.NaN;
  }

  /** Gives the drawing with the tangent or the shading, and with the line stretched to fill it. */
  mark(drawing: Drawing, unit: string): Drawing {
    const [kind, from, to, [line], { numbers }] = [
      this.kind.value,
      this.from.value,
      this.to.value,
      drawing.series,
      locale.value,
    ];
    if (!kind || !line) return drawing;
    const style = { label: "", pattern: 0, ink: css(theme.value.palette.foreground) };
    const tangent = kind === "slope" && Number.isFinite(to) ? tangentAt(line, to) : undefined;
    let marks: Series = { ...style, xs: [], ys: [], form: kind === "slope" ? "guide" : "area" };
    let result = t(`graph-${kind}-help`);
    if (tangent) {
      const times = line.xs.filter(Number.isFinite);
      const reach = ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 8;
      const xs = [tangent.x - reach, tangent.x + reach];
      marks = { ...marks, xs, ys: xs.map((x) => tangent.y + tangent.slope * (x - tangent.x)) };
      result = t("slope-result", {
        slope: withUnit(numbers.reading(tangent.slope), timesSeconds(unit, -1)),
        time: numbers.exact(tangent.x, 4),
      });
    } else if (kind === "area" && Number.isFinite(from + to)) {
      const { area, outline } = areaUnder(line, from, to);
      marks = { ...marks, ...outline, ink: line.ink };
      result = t("area-result", { area: withUnit(numbers.reading(area), timesSeconds(unit, 1)) });
    }
    this.result.value = result;
    return { ...drawing, series: [...drawing.series, marks], xRange: undefined, isScaledToPoints: true };
  }
}
