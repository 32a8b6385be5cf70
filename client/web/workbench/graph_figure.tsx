import { range } from "d3-array";
import type { JSX } from "preact";
import type { Curve } from "../analysis/least_squares.ts";
import type { OwnGraph, Point } from "../analysis/own_graph.ts";
import { Chart, type Range, rangeAround, type Scales } from "../figures/chart.tsx";
import { unitOfProduct } from "../instruments/fit.ts";
import type { FitKind } from "../instruments/notebook.ts";
import { locale, sentenceOf, t } from "../language/catalogue.ts";
import { titled, withError, withUnit } from "../language/quantities.ts";
import { lerp } from "../session/numbers.ts";
import { Text } from "../widgets/text.tsx";
import { HandLine, lineThrough } from "./hand_line.tsx";
import type { Analysis } from "./student_analysis.ts";

export function rangesOf({ graph, page }: Analysis): { x: Range; y: Range } {
  const around = (axis: "x" | "y"): Range =>
    rangeAround(
      (graph?.points ?? []).flatMap((point) =>
        [0, -1, 1].map((side) => point[axis] + (side && side * point[`${axis}Error`])),
      ),
      page.hasOrigin,
    );
  return { x: around("x"), y: around("y") };
}

function Dots({ points, scales }: { points: Point[]; scales: Scales }): JSX.Element {
  const cap = 3;
  const barsOf = ({ x, y, xError, yError }: Point): string => {
    const [across, up] = [scales.x(x), scales.y(y)];
    const upright = [y - yError, y + yError].map(
      (end) => `M${across} ${up}V${scales.y(end)}m${-cap} 0h${2 * cap}`,
    );
    const level = [x - xError, x + xError].map(
      (end) => `M${across} ${up}H${scales.x(end)}m0 ${-cap}v${2 * cap}`,
    );
    return [...(yError > 0 ? upright : []), ...(xError > 0 ? level : [])].join("");
  };
  const { numbers } = locale.value;
  return (
    <>
      <path class="error-bars" d={points.map(barsOf).join("")} />
      {points.map(({ x, y }, place) => (
        <circle key={place} class="point" cx={scales.x(x)} cy={scales.y(y)} r={scales.radius}>
          <title>{`${numbers.exact(x, 4)}; ${numbers.exact(y, 4)}`}</title>
        </circle>
      ))}
    </>
  );
}

/** Each fit's equation, and for each coefficient the powers of y's unit and x's unit in its own. */
const equations: Record<FitKind, [text: string, ...units: [y: number, x: number][]]> = {
  none: [""],
  proportional: ["y = A x", [1, -1]],
  linear: ["y = A x + B", [1, -1], [1, 0]],
  quadratic: ["y = A x² + B x + C", [1, -2], [1, -1], [1, 0]],
  power: ["y = A xᴮ", [0, 0], [0, 0]],
  exponential: ["y = A exp(B x)", [1, 0], [0, -1]],
};

function unitFor({ x, y }: OwnGraph, [yPower, xPower]: [number, number]): string {
  if (x.unit === y.unit && yPower === -xPower) return "";
  // To divide by 1/kg is to multiply by kg.
  const inverted = /^1\/(.+)/.exec(x.unit)?.[1];
  return unitOfProduct([
    [y.unit, yPower],
    inverted ? [inverted.replace(/^\((.*)\)$/, "$1"), -xPower] : [x.unit, xPower],
  ]);
}

function fitLines(kind: FitKind, curve: Curve, graph: OwnGraph): string[] {
  const [equation, ...units] = equations[kind];
  const names =
    kind === "proportional" || kind === "linear"
      ? [t("slope-letter"), t("intercept-letter")]
      : ["A", "B", "C"];
  const height = graph.points.reduce((most, { y }) => Math.max(most, Math.abs(y)), 0);
  const coefficients = units.map(([yPower, xPower], place) => {
    const [value = 0, error = 0] = [curve.coefficients[place], curve.errors[place]];
    const figure = withError(value, error, yPower === 1 && xPower === 0 ? height : value);
    return `${names[place]} = ${withUnit(figure, unitFor(graph, [yPower, xPower]))}`;
  });
  return [equation, ...coefficients, `r² = ${locale.value.numbers.reading(curve.rSquared, 5)}`];
}

interface GraphFigureProps {
  analysis: Analysis;
  /** With it, the line that is drawn by hand has grips. */
  onMoveLine?(line: number[]): void;
}

/** A student's graph, with its fit, its residuals and the line that they have drawn. */
export function GraphFigure({ analysis, onMoveLine }: GraphFigureProps): JSX.Element | null {
  const { graph, page, titleOf } = analysis;
  if (!graph) return null;
  const ranges = rangesOf(analysis);
  const [x, y] = [
    { title: titleOf(graph.x), range: ranges.x },
    { title: titleOf(graph.y), range: ranges.y },
  ];
  const [curve, problem] = graph.fit && "id" in graph.fit ? [undefined, graph.fit] : [graph.fit, undefined];
  const byHand = lineThrough(page.line);
  const xs = range(101).map((step) => lerp(...ranges.x, step / 100));
  const model = curve ?? byHand;
  const residuals = graph.points.map((point) => ({
    ...point,
    y: point.y - (model?.at(point.x) ?? 0),
    xError: Number.NaN,
  }));
  const reach = Math.max(
    ...rangeAround(
      residuals.map((each) => Math.abs(each.y) + (each.yError || 0)),
      true,
    ),
  );
  const showsResiduals = page.showsResiduals && model;
  const indent = showsResiduals ? locale.value.numbers.exact(-reach / 2).length : 0;
  const { numbers } = locale.value;
  const grips = onMoveLine &&
    byHand && {
      controls: (scales: Scales) => (
        <HandLine line={page.line} scales={scales} ranges={ranges} onMove={onMoveLine} />
      ),
    };
  return (
    <figure class="own-graph">
      <Chart label={t("chart-label", { y: y.title, x: x.title })} x={x} y={y} indent={indent} {...grips}>
        {(scales) => (
          <>
            {curve && <path class="fitted" d={scales.path({ xs, ys: xs.map(curve.at) })} />}
            {byHand && (
              <path class="prediction" d={scales.path({ xs: ranges.x, ys: ranges.x.map(byHand.at) })} />
            )}
            <Dots points={graph.points} scales={scales} />
          </>
        )}
      </Chart>
      {showsResiduals && (
        <Chart
          label={t("residuals")}
          x={x}
          y={{ title: titled(t("residual"), graph.y.unit), range: [-reach, reach] }}
          shape={0.3}
          indent={indent}
        >
          {(scales) => <Dots points={residuals} scales={scales} />}
        </Chart>
      )}
      <output class="fit-result" aria-label={t("the-fit")}>
        {curve && fitLines(page.fit, curve, graph).map((line) => <Text key={line}>{line}</Text>)}
        {problem && <Text>{sentenceOf(problem)}</Text>}
        {byHand && (
          <Text>
            {t("hand-line-result", {
              slope: withUnit(numbers.exact(byHand.slope, 3), unitFor(graph, [1, -1])),
              intercept: withUnit(numbers.exact(byHand.at(0), 3), graph.y.unit),
            })}
          </Text>
        )}
      </output>
    </figure>
  );
}
