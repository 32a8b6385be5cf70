import UPlot from "uplot";
import { h, moveTo, setAttribute, setText, show } from "../browser/dom.ts";
import { arrowOf, pixelOf } from "../browser/pointers.ts";
import type { Trace } from "../instruments/sample_log.ts";
import { locale, t } from "../language/catalogue.ts";
import { css, mix } from "../render/palette.ts";
import { watcher } from "../session/lists.ts";
import { clamp } from "../session/numbers.ts";
import { textSize, theme } from "../state/preferences.ts";
import { dashesOf, markerOf, type SeriesStyle } from "./series_style.ts";

export interface Series extends Trace, SeriesStyle {
  label: string;
  /** A guide is a line that takes no part in the range of x, and has no points to read. An area is a filled one. */
  form: "line" | "dots" | "guide" | "area";
}

type Point = [x: number, y: number, label: string];
/** What is being read: the point under the pointer, or the one that the arrow keys have reached. */
type Cursor = { pixel: { x: number; y: number } } | { step: number };
type Range = [number, number];

export interface Drawing {
  xTitle: string;
  yTitle: string;
  series: Series[];
  /** By default, that of the points. */
  xRange?: Range | undefined;
  /** Both ranges then reach to 0, so that a line through the origin is seen to be one. */
  hasOrigin?: boolean;
  /** Guides then take no part in the range of y either. */
  isScaledToPoints?: boolean;
}

const isGuide = ({ form }: Pick<Series, "form">): boolean => form === "guide" || form === "area";

/** uPlot must have a series. */
const nothing: Series = { xs: [], ys: [], label: "", ink: "", pattern: 0, form: "guide" };

// Rounding in the seventh digit of a constant energy must not fill the graph as if it were a signal.
function rangeOf(lists: number[][], hasOrigin = false): Range {
  let [low, high] = hasOrigin ? [0, 0] : [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const list of lists) {
    for (const value of list) {
      if (value < low) low = value;
      if (value > high) high = value;
    }
  }
  const size = Math.max(Math.abs(low), Math.abs(high));
  if (low > high || size < 1e-9) return hasOrigin ? [0, 1] : [-1, 1];
  const margin = high - low <= 1e-4 * size ? size / 10 : (high - low) / 16;
  return [hasOrigin && low === 0 ? 0 : low - margin, high + margin];
}

/** A graph of y against x, whose points can be read with the pointer or the arrow keys. */
export class Plot {
  readonly element: HTMLElement;
  #area = h("div", { class: "plot-area", role: "application", tabindex: 0, dir: "ltr" });
  #reading = h("p", { class: "reading", role: "status", translate: "no" });
  #ring = h("i", { class: "ring", hidden: true });
  #plot: UPlot | undefined;
  #drawing: Drawing = { xTitle: "", yTitle: "", series: [] };
  #ranges: { x: Range; y: Range } = { x: [0, 1], y: [0, 1] };
  #usualFontSize: number;
  #resizing = new ResizeObserver(() => this.#plot?.setSize(this.#size));
  #cursor: Cursor | undefined;
  #outlineChanged = watcher();

  /** `onPick` is given the x under a pointer that is down, and whether it has just come down. */
  constructor(fontSize: number, onPick?: (x: number, isFirst: boolean) => void) {
    this.#usualFontSize = fontSize;
    this.element = h("div", { class: "plot" }, this.#area, this.#reading);
    this.#resizing.observe(this.#area);
    for (const name of ["pointermove", "pointerdown"] as const)
      this.#area.addEventListener(name, (event) => {
        if (!this.#plot) return;
        const pixel = pixelOf(event, this.#plot.over);
        this.#read({ pixel });
        if (event.buttons === 1) onPick?.(this.#plot.posToVal(pixel.x, "x"), name === "pointerdown");
      });
    for (const name of ["mouseleave", "blur"]) this.#area.addEventListener(name, () => this.#read(undefined));
    this.#area.addEventListener("keydown", (event) => {
      const way = arrowOf(event);
      const step = this.#cursor && "step" in this.#cursor ? this.#cursor.step : -1;
      if (way) this.#read({ step: clamp(step + way.x - 10 * way.y, 0, [...this.#points()].length - 1) });
    });
  }

  close(): void {
    this.#resizing.disconnect();
    this.#plot?.destroy();
  }

  draw(drawing: Drawing): void {
    const { xTitle, yTitle, hasOrigin } = drawing;
    const series = drawing.series.length > 0 ? drawing.series : [nothing];
    const measured = series.filter((each) => !isGuide(each));
    this.#drawing = { ...drawing, series };
    this.#ranges = {
      x:
        drawing.xRange ??
        rangeOf(
          measured.map(({ xs }) => xs),
          hasOrigin,
        ),
      y: rangeOf(
        (drawing.isScaledToPoints ? measured : series).map(({ ys }) => ys),
        hasOrigin,
      ),
    };
    // uPlot's types know only its mode in which all series share their xs.
    const data = [null, ...series.map(({ xs, ys }) => [xs, ys])] as unknown as UPlot.AlignedData;
    const outline = JSON.stringify([
      xTitle,
      yTitle,
      series.map(({ ink, pattern, form }) => [ink, pattern, form]),
    ]);
    if (this.#outlineChanged(outline, theme.value, textSize.value, locale.value)) {
      this.#plot?.destroy();
      this.#plot = new UPlot(this.#options(), data, this.#area);
      this.#plot.over.append(this.#ring);
      setAttribute(this.#area, "aria-label", t("plot-label", { y: yTitle, x: xTitle }));
    } else {
      this.#plot?.setData(data);
    }
  }

  get #fontSize(): number {
    return this.#usualFontSize * textSize.value;
  }

  get #size(): { width: number; height: number } {
    return { width: Math.max(this.#area.clientWidth, 120), height: Math.max(this.#area.clientHeight, 80) };
  }

  #options(): UPlot.Options {
    const size = this.#fontSize;
    const { background, foreground } = theme.value.palette;
    const font = `${size}px Roboto, system-ui, sans-serif`;
    const axis = (scale: "x" | "y", label: string): UPlot.Axis => ({
      scale,
      label,
      font,
      labelFont: font,
      labelSize: 1.6 * size,
      size: (_, marks) =>
        size * (scale === "x" ? 1.9 : 1 + 0.58 * Math.max(4, ...(marks ?? []).map(({ length }) => length))),
      space: (_plot, _axis, _low, high) => size * (scale === "y" ? 2.2 : high < 1e7 ? 5 : 8),
      stroke: css(foreground),
      grid: { stroke: css(mix(background, foreground, 0.1)), width: 1 },
      ticks: { show: false },
      values: (_, marks) => marks.map((mark) => locale.value.numbers.exact(mark)),
    });
    return {
      ...this.#size,
      mode: 2,
      padding: [8, 16, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      // The points move under a cursor that stands still.
      hooks: { draw: [() => this.#read(this.#cursor)] },
      scales: { x: { time: false, range: () => this.#ranges.x }, y: { range: () => this.#ranges.y } },
      axes: [axis("x", this.#drawing.xTitle), axis("y", this.#drawing.yTitle)],
      series: [
        {},
        ...this.#drawing.series.map(
          ({ ink, pattern, form }): UPlot.Series => ({
            facets: [{ scale: "x" }, { scale: "y" }],
            stroke: form === "dots" ? css(background) : ink,
            dash: form === "line" ? dashesOf(pattern).map((length) => length * devicePixelRatio) : [],
            fill: form === "area" ? `${ink}55` : ink,
            width: form === "dots" || form === "area" ? 1 : 2,
            paths: (plot, index) => this.#pathOf(plot, this.#drawing.series[index - 1]),
          }),
        ),
      ],
    };
  }

  // uPlot's own lines take x to be sorted, which it is not in a graph of one readout against another.
  #pathOf(plot: UPlot, series: Series | undefined): UPlot.Series.Paths {
    const path = new Path2D();
    const radius = 0.42 * this.#fontSize * devicePixelRatio;
    const marker = new Path2D(markerOf(series?.pattern ?? 0));
    let isJoined = false;
    for (const [index, value] of series?.xs.entries() ?? []) {
      const [x, y] = [
        plot.valToPos(value, "x", true),
        plot.valToPos(series?.ys[index] ?? Number.NaN, "y", true),
      ];
      if (series?.form === "dots") {
        path.addPath(marker, { a: radius, d: radius, e: x, f: y });
      } else {
        path[isJoined ? "lineTo" : "moveTo"](x, y);
      }
      isJoined = Number.isFinite(x + y);
    }
    return { stroke: path, fill: series?.form === "dots" || series?.form === "area" ? path : null };
  }

  *#points(): Generator<Point> {
    for (const { xs, ys, label, form } of this.#drawing.series) {
      for (const [index, x] of isGuide({ form }) ? [] : xs.entries()) {
        const y = ys[index] ?? Number.NaN;
        if (Number.isFinite(x + y)) yield [x, y, label];
      }
    }
  }

  #nearest(plot: UPlot, pixel: { x: number; y: number }): Point | undefined {
    let [nearest, least]: [Point | undefined, number] = [undefined, 40];
    for (const point of this.#points()) {
      const distance = Math.hypot(
        plot.valToPos(point[0], "x") - pixel.x,
        plot.valToPos(point[1], "y") - pixel.y,
      );
      if (distance < least) [nearest, least] = [point, distance];
    }
    return nearest;
  }

  #read(cursor: Cursor | undefined): void {
    const [plot, { numbers }] = [this.#plot, locale.value];
    const point =
      plot &&
      cursor &&
      ("step" in cursor ? [...this.#points()][cursor.step] : this.#nearest(plot, cursor.pixel));
    this.#cursor = cursor;
    show(this.#ring, !!point);
    setText(
      this.#reading,
      point
        ? t("plot-reading", { series: point[2], y: numbers.reading(point[1]), x: numbers.reading(point[0]) })
        : "",
    );
    if (point) moveTo(this.#ring, { x: plot.valToPos(point[0], "x"), y: plot.valToPos(point[1], "y") });
  }
}
