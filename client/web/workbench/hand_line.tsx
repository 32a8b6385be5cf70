import type { JSX } from "preact";
import { arrowOf, preventScrolling } from "../browser/pointers.ts";
import type { Range, Scales } from "../figures/chart.tsx";
import { t } from "../language/catalogue.ts";
import { clamp } from "../session/numbers.ts";

export function lineThrough([x0 = 0, y0 = 0, x1 = 0, y1 = 0]: number[]):
  | { slope: number; at(x: number): number }
  | undefined {
  const slope = (y1 - y0) / (x1 - x0);
  return Number.isFinite(slope) ? { slope, at: (x) => y0 + slope * (x - x0) } : undefined;
}

interface HandLineProps {
  line: number[];
  scales: Scales;
  ranges: { x: Range; y: Range };
  onMove(line: number[]): void;
}

/** The two grips of the line that a student lays through their points. Each stays within reach, inside the axes. */
export function HandLine({ line, scales, ranges, onMove }: HandLineProps): JSX.Element {
  const size = 36;
  const grip = (end: number): JSX.Element => {
    const [x, y] = [clamp(line[2 * end] ?? 0, ...ranges.x), clamp(line[2 * end + 1] ?? 0, ...ranges.y)];
    const moveTo = (point: number[]): void => {
      const moved = end === 0 ? [...point, ...line.slice(2)] : [...line.slice(0, 2), ...point];
      if (lineThrough(moved)) onMove(moved.map((value) => Number(value.toPrecision(6))));
    };
    const press = (event: KeyboardEvent): void => {
      const way = arrowOf(event)?.multiplyScalar(event.shiftKey ? 0.002 : 0.02);
      if (way) moveTo([x + way.x * (ranges.x[1] - ranges.x[0]), y - way.y * (ranges.y[1] - ranges.y[0])]);
    };
    return (
      <foreignObject x={scales.x(x) - size / 2} y={scales.y(y) - size / 2} width={size} height={size}>
        <button
          ref={preventScrolling}
          type="button"
          class="line-grip"
          aria-label={t("line-grip", { end: end + 1 })}
          onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
          onPointerMove={(event) =>
            event.currentTarget.hasPointerCapture(event.pointerId) && moveTo(scales.under(event))
          }
          onKeyDown={press}
        />
      </foreignObject>
    );
  };
  return (
    <>
      {grip(0)}
      {grip(1)}
    </>
  );
}
