import type { Drawing, Series } from "../charts/plot.ts";
import { mostDotSeries, styleOf } from "../charts/series_style.ts";
import { likelyAxes, likelySeries, numberIn } from "../instruments/class_data.ts";
import { type Fit, fitLine, unitOfProduct } from "../instruments/fit.ts";
import type { Trace } from "../instruments/sample_log.ts";
import { locale, t } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import { css } from "../render/palette.ts";
import { compareNames, distinct, groupBy } from "../session/lists.ts";
import { columnsOf, type Row } from "../session/table.ts";
import { layoutOf } from "../session/worksheet.ts";
import type { Context } from "../state/context.ts";
import { theme } from "../state/preferences.ts";
import type { RecordedRows } from "../state/recorded_rows.ts";
import { byRoom, type Choices, undivided } from "./graph_choices.ts";

/** What may be done to a column before it is drawn. */
export const forms = {
  plain: { power: 1, title: (name: string): string => name },
  squared: { power: 2, title: (name: string): string => `[${name}]²` },
  inverted: { power: -1, title: (name: string): string => `1 / [${name}]` },
};

const formOf = (name: string | undefined): (typeof forms)["plain"] =>
  forms[name as keyof typeof forms] ?? forms.plain;

/** With more values than this, a setting has no series of its own, or fits for them. */
const mostValues = 12;

export interface FittedSeries {
  series: Series;
  fit: Fit | undefined;
}

/** The class's graph of some rows of one scene: its axes, its series, and a line through each. */
export class ClassPlot {
  /** The titles of the columns that an axis can have, and of the settings that can divide the rows into series. */
  readonly axisColumns: Map<string, string>;
  readonly seriesColumns: Map<string, string>;
  readonly x: string;
  readonly y: string;
  readonly dividedBy: string;
  readonly points: number;
  readonly slopeUnit: string;
  readonly fits: FittedSeries[];
  readonly drawing: Drawing;

  constructor(context: Context, source: RecordedRows, scene: string, all: Row[], choices: Choices) {
    const visible = all.map((row) => source.visible(row));
    const isSetting = (name: string): boolean => source.headingOf(scene, name).isSetting;
    // The columns that the lesson has students use are the likeliest.
    const { shown } = layoutOf(context.work.sheet.value, scene, Number.POSITIVE_INFINITY);
    const numeric = distinct([...shown, ...columnsOf(visible)]).filter((name) =>
      visible.some(({ cells }) => typeof cells.get(name) === "number"),
    );
    const titles = source.titlesOf(scene, columnsOf(all));
    const titlesOf = (names: string[]): Map<string, string> =>
      new Map(names.map((name) => [name, titles.get(name) ?? name]));
    const likely = likelyAxes(
      visible,
      numeric.filter(isSetting),
      numeric.filter((name) => !isSetting(name)),
    );
    this.axisColumns = titlesOf(numeric);
    this.x = numeric.find((name) => name === choices.x) ?? likely.x ?? "";
    this.y = numeric.find((name) => name === choices.y) ?? likely.y ?? "";

    const [xForm, yForm] = [formOf(choices.xForm), formOf(choices.yForm)];
    const xOf = (row: Row): number => numberIn(source.visible(row), this.x) ** xForm.power;
    const yOf = (row: Row): number => numberIn(source.visible(row), this.y) ** yForm.power;
    const traceOf = (rows: Row[]): Trace => ({ xs: rows.map(xOf), ys: rows.map(yOf) });
    const rows = all.filter((row) => Number.isFinite(xOf(row) + yOf(row)));
    this.points = rows.length;
    this.slopeUnit = unitOfProduct([
      [source.headingOf(scene, this.y).unit, yForm.power],
      [source.headingOf(scene, this.x).unit, -xForm.power],
    ]);

    const dividers = columnsOf(rows).filter((name) => {
      const count =
        isSetting(name) && name !== this.x ? distinct(rows.map(({ cells }) => cells.get(name))).length : 0;
      return count > 1 && count <= mostValues;
    });
    this.seriesColumns = titlesOf(dividers);
    this.dividedBy =
      [...dividers, byRoom, undivided].find((name) => name === choices.series) ??
      likelySeries(rows, dividers, traceOf) ??
      // Only the teacher changes a hidden setting, and does so to make another experiment.
      dividers.find((name) => rows.some(({ hidden }) => hidden.includes(name))) ??
      byRoom;

    const groups =
      this.dividedBy === byRoom
        ? groupsByRoom(rows)
        : this.dividedBy === undivided
          ? []
          : groupsByValue(context, source, scene, rows, this.dividedBy);
    const whole: Series = {
      ...traceOf(rows),
      ...styleOf(0, theme.value),
      label: t("all-points"),
      form: "dots",
    };
    const dots =
      groups.length === 0
        ? [whole]
        : groups.map(
            ([label, own], place): Series => ({
              ...traceOf(own),
              ...styleOf(place, theme.value),
              label,
              form: "dots",
            }),
          );
    // Rooms share one law, and so one line. A setting's values may each have their own.
    const fitted = dividers.includes(this.dividedBy)
      ? dots
      : [{ ...whole, ink: css(theme.value.palette.foreground) }];
    this.fits = choices.showsFit ? fitted.map((series) => ({ series, fit: fitLine(series) })) : [];
    this.drawing = {
      series: [...this.fits.flatMap(lineOf), ...dots],
      xTitle: xForm.title(titles.get(this.x) ?? ""),
      yTitle: yForm.title(titles.get(this.y) ?? ""),
      hasOrigin: true,
    };
  }
}

type Group = [label: string, rows: Row[]];

function groupsByRoom(rows: Row[]): Group[] {
  const rooms = [...groupBy(rows, ({ room }) => room)].sort(([a], [b]) => compareNames(a, b));
  return rooms.length > mostDotSeries ? [] : rooms.map(([room, own]) => [t("room-named", { room }), own]);
}

/** In the order in which they were first recorded. A hidden value gets a letter. */
function groupsByValue(
  context: Context,
  source: RecordedRows,
  scene: string,
  rows: Row[],
  column: string,
): Group[] {
  const { label, unit } = source.headingOf(scene, column);
  return [...groupBy(rows, ({ cells }) => cells.get(column) ?? Number.NaN)].map(([value, own], place) => {
    const isHidden = own.some((row) => row.cells.has(column) && !source.visible(row).cells.has(column));
    const plain =
      typeof value === "string"
        ? context.word(value)
        : withUnit(Number.isNaN(value) ? "–" : locale.value.numbers.exact(value, 6), unit);
    return [`${context.word(label)} ${isHidden ? String.fromCharCode(65 + place) : plain}`, own];
  });
}

function lineOf({ series, fit }: FittedSeries): Series[] {
  const xs = [Math.min, Math.max].map((pick) => 1.1 * series.xs.reduce((far, x) => pick(far, x), 0));
  return fit ? [{ ...series, xs, ys: xs.map((x) => fit.intercept + fit.slope * x), form: "guide" }] : [];
}
