import { nice, ticks } from "d3-array";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Trace } from "../instruments/sample_log.ts";
import { locale } from "../language/catalogue.ts";
import { clamp } from "../session/numbers.ts";

export type Range = [low: number, high: number];

export interface Axis {
  title: string;
  range: Range;
  /** Only whole numbers are marked. */
  isCount?: boolean;
}

/** Between a chart's values and its pixels. */
export interface Scales {
  x(value: number): number;
  y(value: number): number;
  /** The values under a pointer, kept inside the axes. */
  under(event: PointerEvent): [x: number, y: number];
  /** An SVG path, which a NaN breaks. */
  path(trace: Trace): string;
  /** Of a point, in pixels. It grows with the letters. */
  radius: number;
  box: { x: number; y: number; width: number; height: number };
}

/** Beyond this size, or below its inverse, the sums that place an axis's marks overflow. */
export const farthest = 1e150;

/** Round ends that hold all these values. Those that differ only by rounding do not fill it. */
export function rangeAround(values: number[], hasOrigin: boolean): Range {
  const finite = [...values.filter((value) => Math.abs(value) < farthest), ...(hasOrigin ? [0] : [])];
  const [low, high] = [
    finite.reduce((a, b) => Math.min(a, b), Infinity),
    finite.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const size = Math.max(Math.abs(low), Math.abs(high));
  if (finite.length === 0 || size < 1 / farthest) return [0, 1];
  const margin = high - low < 1e-5 * size ? size / 10 : (high - low) / 25;
  return nice(low === 0 ? 0 : low - margin, high === 0 ? 0 : high + margin, 8);
}

interface ChartProps {
  label: string;
  x: Axis;
  y: Axis;
  /** Its height as a share of its width, within what the window has room for. */
  shape?: number;
  /** The width of the vertical axis's figures, in letters, for charts that must line up. */
  indent?: number;
  /** What is cut off at the axes. */
  children(scales: Scales): ComponentChildren;
  /** What lies over that, and is not. */
  controls?(scales: Scales): ComponentChildren;
}

/** Axes in SVG, which prints sharply. It is as wide as its place, and its letters are those of its place. */
export function Chart({ label, x, y, shape = 0.66, indent, children, controls }: ChartProps): JSX.Element {
  const [host, clip] = [useRef<HTMLDivElement>(null), useId()];
  const [[width, em], setSize] = useState([300, 14]);
  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return undefined;
    const measure = (): void =>
      setSize([Math.max(element.clientWidth, 160), Number.parseFloat(getComputedStyle(element).fontSize)]);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const height = Math.max(Math.min(width * shape, innerHeight * shape * 0.75), 8 * em);
  const marksOf = ({ range, isCount }: Axis, count: number): [number, string][] =>
    ticks(...range, Math.max(count, 2))
      .filter((mark) => !isCount || Number.isInteger(mark))
      .map((mark) => [mark, locale.value.numbers.exact(mark)]);
  const longestOf = (marks: [number, string][]): number =>
    Math.max(2, ...marks.map(([, text]) => text.length));
  const yMarks = marksOf(y, height / (3.5 * em));
  const left = em * (2 + 0.55 * Math.max(longestOf(yMarks), indent ?? 0));
  const box = { x: left, y: 0.7 * em, width: width - left - 1.2 * em, height: height - 3.9 * em };
  const xMarks = marksOf(x, box.width / (em * (2.2 + 0.7 * longestOf(marksOf(x, 5)))));
  const shareOf = (value: number, [low, high]: Range): number =>
    clamp((value - low) / (high - low), -1e3, 1e3);
  const valueAt = (share: number, [low, high]: Range): number => low + clamp(share, 0, 1) * (high - low);
  const scales: Scales = {
    box,
    radius: 0.32 * em,
    x: (value) => box.x + box.width * shareOf(value, x.range),
    y: (value) => box.y + box.height * (1 - shareOf(value, y.range)),
    under({ clientX, clientY }) {
      const place = host.current?.getBoundingClientRect() ?? { left: 0, top: 0 };
      return [
        valueAt((clientX - place.left - box.x) / box.width, x.range),
        valueAt(1 - (clientY - place.top - box.y) / box.height, y.range),
      ];
    },
    path: ({ xs, ys }) =>
      xs
        .map((value, index) => [scales.x(value), scales.y(ys[index] ?? Number.NaN)])
        .map((point, index, all) =>
          point.every(Number.isFinite) ? `${all[index - 1]?.every(Number.isFinite) ? "L" : "M"}${point}` : "",
        )
        .join(""),
  };
  const bottom = box.y + box.height;
  return (
    <div ref={host} class="chart" dir="ltr">
      <svg viewBox={`0 0 ${width} ${height}`} role={controls ? "group" : "img"} aria-label={label}>
        <clipPath id={clip}>
          <rect x={box.x - 6} y={box.y - 6} width={box.width + 12} height={box.height + 12} />
        </clipPath>
        {xMarks.map(([mark, text]) => (
          <g key={mark}>
            <path class={mark === 0 ? "axis" : "grid"} d={`M${scales.x(mark)} ${box.y}V${bottom}`} />
            <text x={scales.x(mark)} y={bottom + 1.5 * em} text-anchor="middle">
              {text}
            </text>
          </g>
        ))}
        {yMarks.map(([mark, text]) => (
          <g key={mark}>
            <path class={mark === 0 ? "axis" : "grid"} d={`M${box.x} ${scales.y(mark)}h${box.width}`} />
            <text x={box.x - 0.4 * em} y={scales.y(mark) + 0.35 * em} text-anchor="end">
              {text}
            </text>
          </g>
        ))}
        <text x={box.x + box.width / 2} y={height - 0.3 * em} text-anchor="middle">
          {x.title}
        </text>
        <text transform={`translate(${em} ${box.y + box.height / 2}) rotate(-90)`} text-anchor="middle">
          {y.title}
        </text>
        <g clip-path={`url(#${clip})`}>{children(scales)}</g>
        {controls?.(scales)}
      </svg>
    </div>
  );
}
