import type { JSX } from "preact";
import * as wire from "#wire";
import { locale, t } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import { Markdown, WithMaths } from "../markdown/markdown.tsx";
import type { StudentWork } from "../state/student_work.ts";
import { Text } from "../widgets/text.tsx";

/** A prediction is not said to be right or wrong until the student has gone on, so that the experiment tells them first. */
function stateOf(work: StudentWork, question: wire.Question, step: number): wire.AnswerState {
  const {
    state = wire.AnswerState.none,
    tries = 0,
    isRevealed = false,
  } = work.responses.value.get(question.name) ?? {};
  const isWithheld =
    question.beforeRun &&
    tries >= question.tries &&
    !isRevealed &&
    (work.progress.value?.furthest ?? 0) <= step;
  const isLast = step === work.sheet.value.steps.length;
  return isWithheld && !isLast ? wire.AnswerState.handed_in : state;
}

function wordsFor(
  state: wire.AnswerState,
  question: wire.Question,
  { tries, points }: wire.Response,
  isLatest: boolean,
): string {
  const { right, partly_right, wrong, out_of_tries, handed_in } = wire.AnswerState;
  if (state === handed_in)
    return t(question.beforeRun && isLatest ? "verdict-predicted" : "verdict-handed-in");
  if (state === partly_right || (!question.hasKey && points !== null && state >= right))
    return t("verdict-marked", { points: points ?? 0, most: question.points });
  if (state === wrong) return t("verdict-wrong", { count: question.tries - tries });
  if (state === out_of_tries)
    return t(question.beforeRun ? "verdict-not-as-predicted" : "verdict-out-of-tries");
  return state === right ? t("verdict-right") : "";
}

/** What the server has said of an answer, and the right one once the teacher has revealed it. */
export function Verdict({
  work,
  question,
  step,
}: {
  work: StudentWork;
  question: wire.Question;
  step: number;
}): JSX.Element {
  const response = work.responses.value.get(question.name) ?? new wire.Response();
  const { isRevealed, expectedChoice, expectedNumber, explanation } = response;
  const isWaiting = work.isHandingIn(question.name);
  const state = stateOf(work, question, step);
  const words = isWaiting
    ? t("saving")
    : wordsFor(state, question, response, step === work.progress.value?.furthest);
  const expected =
    expectedNumber === null
      ? expectedChoice
      : withUnit(locale.value.numbers.exact(expectedNumber, 4), question.unit);
  return (
    <>
      <p class="verdict" role="status" data-state={isWaiting ? undefined : wire.AnswerState[state]}>
        {words && <Text>{words}</Text>}
      </p>
      {isRevealed && (expected || explanation) && (
        <div class="revealed">
          {expected && (
            <b>
              <Text>{t("the-answer-is")}</Text> <WithMaths>{expected}</WithMaths>
            </b>
          )}
          <Markdown>{explanation}</Markdown>
        </div>
      )}
    </>
  );
}
