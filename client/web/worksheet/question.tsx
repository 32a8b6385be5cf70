import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { maxAnswerCharacters } from "#constants";
import * as wire from "#wire";
import { SketchChart } from "../figures/sketch_chart.tsx";
import { readSketch } from "../instruments/sketch.ts";
import { t } from "../language/catalogue.ts";
import { Markdown, WithMaths } from "../markdown/markdown.tsx";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { Form } from "../widgets/form.tsx";
import { Text } from "../widgets/text.tsx";
import { SketchPad } from "./sketch_pad.tsx";
import { Verdict } from "./verdict.tsx";

interface QuestionProps {
  context: Context;
  question: wire.Question;
}

/** Whether a typed number ends in a unit of its own. It is only for show: the server reads the answer. */
export const namesUnit = (typed: string): boolean => /\d\s*(?![ex×]\s*[-+\d])[\p{L}°%]/iu.test(typed);

/** A sketch that has been handed in, with what really happened. */
export function SketchAndOutcome({ context, question }: QuestionProps): JSX.Element {
  const { responses, notebook } = context.work;
  const outcome = notebook.value.outcomes.find((each) => each.question === question.name);
  const sketch = responses.value.get(question.name)?.answer || context.work.textOf(question.name);
  return (
    <SketchChart
      context={context}
      question={question}
      sketches={[sketch]}
      outcome={outcome && readSketch(outcome.points)}
    />
  );
}

function AnswerBox({
  context,
  question,
  ask,
  isClosed,
}: QuestionProps & { ask: string; isClosed: boolean }): JSX.Element {
  const [{ work }, { name, kind }] = [context, question];
  const { answer = "", isClosed: isFinal = false } = work.responses.value.get(name) ?? {};
  const text = isFinal && answer ? answer : work.textOf(name);
  const box = {
    "aria-labelledby": ask,
    value: text,
    readOnly: isClosed,
    maxLength: maxAnswerCharacters,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      work.type(name, currentTarget.value),
  };
  if (kind === wire.QuestionKind.text) return <textarea {...box} dir="auto" rows={4} />;
  if (kind === wire.QuestionKind.number)
    return (
      <div class="number-answer">
        <input
          {...box}
          type="text"
          dir="ltr"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
        />
        <span translate={false}>{namesUnit(text) ? "" : question.unit}</span>
      </div>
    );
  if (kind === wire.QuestionKind.sketch)
    return isClosed || (answer && answer === text) ? (
      <SketchAndOutcome context={context} question={question} />
    ) : (
      <SketchPad
        context={context}
        question={question}
        text={text}
        onDraw={(sketch) => work.type(name, sketch)}
      />
    );
  return (
    <div class="choices" role="radiogroup" aria-labelledby={ask}>
      {question.choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={ask}
            checked={text === choice}
            disabled={isClosed}
            onChange={() => work.type(name, choice)}
          />
          <WithMaths>{context.lessonText(choice)}</WithMaths>
        </label>
      ))}
    </div>
  );
}

/** One question, with its box. What is typed is saved at once, and is marked when it is handed in. */
export function Question({ context, question, step }: QuestionProps & { step: number }): JSX.Element {
  const [{ work }, { name }, ask] = [context, question, useId()];
  const response = work.responses.value.get(name);
  const isClosed = !!response?.isClosed || work.isHandingIn(name);
  const [text, refusal] = [work.textOf(name), work.refusals.value.get(name)];
  const isSketch = question.kind === wire.QuestionKind.sketch;
  // The same answer again would only cost a try, as at a double click.
  const isNew = !response?.tries || text.trim() !== response.answer.trim();
  return (
    <Form class="question" onSubmit={() => isNew && !isClosed && work.handIn(name)}>
      <Markdown id={ask}>{context.lessonText(question.ask)}</Markdown>
      <AnswerBox context={context} question={question} ask={ask} isClosed={isClosed} />
      {!response?.isClosed && (
        <div class="chips">
          <button
            type="submit"
            class={isNew && text ? "primary" : ""}
            aria-disabled={!isNew || isClosed || undefined}
          >
            <Text>{t(response?.tries ? "hand-in-again" : "hand-in")}</Text>
          </button>
          {isSketch && text.trim() && (
            <Button onPress={() => work.type(name, " ")}>{t("sketch-again")}</Button>
          )}
          <span class="muted">
            <Text>
              {isSketch && !text.trim()
                ? t("sketch-hint")
                : response?.tries
                  ? ""
                  : t("tries", { count: question.tries })}
            </Text>
          </span>
        </div>
      )}
      <p class="problem" role="alert">
        {refusal && <Text>{context.say(refusal)}</Text>}
      </p>
      <Verdict work={work} question={question} step={step} />
    </Form>
  );
}
