import { range } from "d3-array";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import * as wire from "#wire";
import { arrowOf, preventScrolling } from "../browser/pointers.ts";
import type { Scales } from "../figures/chart.tsx";
import { SketchChart } from "../figures/sketch_chart.tsx";
import { readSketch, writeSketch } from "../instruments/sketch.ts";
import { locale, t } from "../language/catalogue.ts";
import { clamp, lerp } from "../session/numbers.ts";
import type { Context } from "../state/context.ts";

/** A sketch has one height at each of so many even steps across, and drawing over a part replaces it. */
const steps = 60;
/** A press of an arrow key moves by this share of an axis. */
const keyShare = 1 / 20;

type Spot = [step: number, y: number];

interface SketchPadProps {
  context: Context;
  question: wire.Question;
  text: string;
  onDraw(text: string): void;
}

/** Axes to draw a prediction on, with a pointer or the arrow keys. */
export function SketchPad({ context, question, text, onDraw }: SketchPadProps): JSX.Element {
  const [x, y] = [question.x ?? new wire.SketchAxis(), question.y ?? new wire.SketchAxis()];
  const last = useRef<Spot | undefined>(undefined);
  /** Several moves may come before it is rendered again. */
  const latest = useRef(text);
  latest.current = text;
  const [pen, setPen] = useState<Spot>();
  const stepOf = (value: number): number => Math.round((steps * (value - x.low)) / (x.high - x.low));
  const xOf = (step: number): number => lerp(x.low, x.high, step / steps);

  const drawLine = ([from, fromY]: Spot, [to, toY]: Spot): void => {
    const { xs, ys } = readSketch(latest.current);
    const heights = new Map(xs.map((value, index) => [stepOf(value), ys[index] ?? 0]));
    for (const step of range(Math.min(from, to), Math.max(from, to) + 1))
      heights.set(step, from === to ? toY : lerp(fromY, toY, (step - from) / (to - from)));
    const sorted = [...heights].sort(([a], [b]) => a - b);
    latest.current = writeSketch({
      xs: sorted.map(([step]) => xOf(step)),
      ys: sorted.map(([, height]) => height),
    });
    onDraw(latest.current);
  };
  const follow = (event: PointerEvent, scales: Scales): void => {
    const [across, up] = scales.under(event);
    const spot: Spot = [stepOf(across), up];
    drawLine(last.current ?? spot, spot);
    last.current = spot;
  };
  const start: Spot = [0, clamp(0, y.low, y.high)];
  // Up and down lift the pen's point, and left and right draw from the point before.
  const press = (event: KeyboardEvent): void => {
    const [way, [step, height]] = [arrowOf(event), pen ?? start];
    if (!way) return;
    const spot: Spot = [
      clamp(step + way.x * steps * keyShare, 0, steps),
      clamp(height - way.y * keyShare * (y.high - y.low), y.low, y.high),
    ];
    if (way.x !== 0) last.current = [step, height];
    drawLine(last.current ?? spot, spot);
    setPen(spot);
  };

  const controls = (scales: Scales): JSX.Element => (
    <>
      {pen && <circle class="point" cx={scales.x(xOf(pen[0]))} cy={scales.y(pen[1])} r={5} />}
      <foreignObject
        x={scales.box.x - 8}
        y={scales.box.y - 8}
        width={scales.box.width + 16}
        height={scales.box.height + 16}
      >
        <div
          ref={preventScrolling}
          class="sketch-pad"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the keyboard too
          tabIndex={0}
          aria-label={t("sketch-pad")}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            last.current = undefined;
            setPen(undefined);
            follow(event, scales);
          }}
          onPointerMove={(event) =>
            event.currentTarget.hasPointerCapture(event.pointerId) && follow(event, scales)
          }
          onPointerUp={() => (last.current = undefined)}
          onKeyDown={press}
        />
      </foreignObject>
    </>
  );
  const { numbers } = locale.value;
  return (
    <>
      <SketchChart context={context} question={question} sketches={[text]} controls={controls} />
      <p class="unseen" role="status">
        {pen && `${numbers.exact(xOf(pen[0]), 3)} ${x.unit}; ${numbers.exact(pen[1], 3)} ${y.unit}`}
      </p>
    </>
  );
}
