import { bin, quantile } from "d3-array";
import type { JSX } from "preact";
import * as wire from "#wire";
import { Chart, farthest, rangeAround } from "../figures/chart.tsx";
import { SketchChart } from "../figures/sketch_chart.tsx";
import { t } from "../language/catalogue.ts";
import { titled } from "../language/quantities.ts";
import { WithMaths } from "../markdown/markdown.tsx";
import type { Context } from "../state/context.ts";
import { Text } from "../widgets/text.tsx";

interface SummaryProps {
  context: Context;
  question: wire.Question;
  /** Those who have handed it in. */
  students: wire.WorkEntry[];
  /** Whether it may say which answer is right. */
  showsKey: boolean;
  keysDiffer: boolean;
}

function ChoiceBars({ question, students, showsKey }: SummaryProps): JSX.Element {
  return (
    <ul class="choice-bars">
      {question.choices.map((choice) => {
        const choosers = students.filter(({ response }) => response?.answer === choice);
        const isKey = students.some(({ response }) => response?.expectedChoice === choice);
        const isRight =
          showsKey &&
          (isKey ||
            (question.hasKey && choosers.some(({ response }) => response?.state === wire.AnswerState.right)));
        return (
          <li key={choice} class={isRight ? "right" : undefined}>
            <span>
              <WithMaths>{choice}</WithMaths> {isRight && <Text>{`✓ ${t("state-right")}`}</Text>}
            </span>
            <b>{choosers.length}</b>
            <i style={{ width: `${(100 * choosers.length) / (students.length || 1)}%` }} />
          </li>
        );
      })}
    </ul>
  );
}

/** Where rooms have answers of their own, the numbers cannot be compared, and how far off they are can. */
function Histogram({ question, students, keysDiffer: isRelative }: SummaryProps): JSX.Element | null {
  const all = students.flatMap(({ value, offBy }) => (isRelative ? offBy && 100 * offBy : value) ?? []);
  // One slip of a unit must not squeeze all the rest into one bar.
  const [low = 0, high = 0] = [quantile(all, 0.25), quantile(all, 0.75)];
  const reach = Math.max(5 * (high - low), isRelative ? 60 : Math.abs(high));
  const values = all.filter(
    (value) => value >= low - reach && value <= high + reach && Math.abs(value) < farthest,
  );
  if (values.length === 0) return null;
  const range = rangeAround(isRelative ? [...values, -5, 5] : values, false);
  const bins = bin().domain(range).thresholds(16)(values);
  const title = isRelative ? t("off-by") : titled(t("answer"), question.unit);
  const top = Math.max(...bins.map(({ length }) => length)) + 1;
  return (
    <>
      <Chart
        label={t("chart-label", { y: t("students-axis"), x: title })}
        x={{ title, range }}
        y={{ title: t("students-axis"), range: [0, top], isCount: true }}
        shape={0.4}
      >
        {({ x, y }) =>
          bins.map(({ x0 = 0, x1 = 0, length }) => {
            const width = Math.max(x(x1) - x(x0) - 1, 4);
            return (
              length > 0 && (
                <rect key={x0} class="bar" x={x(x0)} width={width} y={y(length)} height={y(0) - y(length)} />
              )
            );
          })
        }
      </Chart>
      {values.length < all.length && (
        <p class="muted">
          <Text>{t("far-outside", { count: all.length - values.length })}</Text>
        </p>
      )}
    </>
  );
}

/** The class's answers to one question at a glance, with no names. Free text has no such summary. */
export function AnswerSummary(props: SummaryProps): JSX.Element | null {
  const { context, question, students } = props;
  if (question.kind === wire.QuestionKind.choice) return <ChoiceBars {...props} />;
  if (question.kind === wire.QuestionKind.number) return <Histogram {...props} />;
  if (question.kind !== wire.QuestionKind.sketch) return null;
  return (
    <SketchChart
      context={context}
      question={question}
      sketches={students.map(({ response }) => response?.answer ?? "")}
    />
  );
}
