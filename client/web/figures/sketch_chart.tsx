import type { ComponentChildren, JSX } from "preact";
import * as wire from "#wire";
import type { Trace } from "../instruments/sample_log.ts";
import { readSketch } from "../instruments/sketch.ts";
import { t } from "../language/catalogue.ts";
import { titled } from "../language/quantities.ts";
import type { Context } from "../state/context.ts";
import { Text } from "../widgets/text.tsx";
import { type Axis, Chart, type Scales } from "./chart.tsx";

interface SketchChartProps {
  context: Context;
  question: wire.Question;
  /** As they are handed in. */
  sketches: string[];
  /** What really happened: a line against time, and otherwise points. */
  outcome?: Trace | undefined;
  controls?: ((scales: Scales) => ComponentChildren) | undefined;
}

export const isAgainstTime = ({ x }: wire.Question): boolean => x?.column === "time_s";

/** Predictions on a question's axes, with the real graph over them. */
export function SketchChart({
  context,
  question,
  sketches,
  outcome,
  controls,
}: SketchChartProps): JSX.Element {
  const axisOf = (given: wire.SketchAxis | null): Axis => {
    const { label, unit, low, high } = given ?? new wire.SketchAxis();
    return { title: titled(context.word(label), unit), range: [low, high] };
  };
  const [x, y] = [axisOf(question.x), axisOf(question.y)];
  const marks = (scales: Scales): JSX.Element => (
    <>
      {sketches.map((sketch, place) => (
        <path
          key={place}
          class={sketches.length > 1 ? "prediction among-many" : "prediction"}
          d={scales.path(readSketch(sketch))}
        />
      ))}
      {outcome && isAgainstTime(question) && <path class="outcome" d={scales.path(outcome)} />}
      {!isAgainstTime(question) &&
        outcome?.xs.map((value, place) => (
          <circle
            key={place}
            class="point"
            cx={scales.x(value)}
            cy={scales.y(outcome.ys[place] ?? 0)}
            r={scales.radius}
          />
        ))}
    </>
  );
  return (
    <>
      <Chart label={t("chart-label", { y: y.title, x: x.title })} x={x} y={y} {...(controls && { controls })}>
        {marks}
      </Chart>
      {!!outcome?.xs.length && (
        <p class="muted">
          <Text>{t(isAgainstTime(question) ? "sketch-and-line" : "sketch-and-points")}</Text>
        </p>
      )}
    </>
  );
}
