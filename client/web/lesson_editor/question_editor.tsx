import { Fragment, type JSX } from "preact";
import type { SceneFacts } from "../drafts/answers.ts";
import { setChoice } from "../drafts/choices.ts";
import { withoutMarks } from "../editor/words.ts";
import { asUnit, type Entry, fromTyped, shown } from "../fields/entry.ts";
import { IconButton } from "../fields/icon_button.tsx";
import { type FieldProps, Fields, Menu } from "../fields/key_field.tsx";
import { RangeBoxes } from "../fields/number_field.tsx";
import { MistakeNote, Row } from "../fields/row.tsx";
import { TextBox, type TextBoxProps } from "../fields/text_box.tsx";
import { t } from "../language/catalogue.ts";
import { isTable, listAt, put, type Table, tableAt, textAt } from "../toml/data.ts";
import type { Option } from "../widgets/select.tsx";

export const questionKinds = ["number", "choice", "sketch", "text"] as const;
export type QuestionKind = (typeof questionKinds)[number];

export function kindOf(question: Table): QuestionKind {
  if (question.sketch !== undefined) return "sketch";
  if (question.choices !== undefined) return "choice";
  return ["answer", "unit", "within"].some((key) => key in question) ? "number" : "text";
}

/** What a new one has beside its name and its words. */
export function keysOfNew(kind: QuestionKind, facts: SceneFacts | undefined): Table {
  if (kind === "sketch")
    return { sketch: { y: facts?.readouts[0]?.name ?? "", x_range: [0, 2], y_range: [0, 5] } };
  return kind === "choice" ? { choices: ["A", "B"] } : kind === "number" ? { unit: "" } : {};
}

function Choices({ question }: { question: Entry }): JSX.Element {
  const { editor, path } = question;
  const [list, answer] = [question.at("choices"), textAt(question.value, ["answer"])];
  const choices = listAt(list.value).map((each) => textAt(each));
  const change = (place: number, text: string | undefined): void =>
    editor.edit(({ lesson }) => setChoice(tableAt(lesson, path), place, text));
  return (
    <Row label={t("choices-with-answer")} entry={list} isWide>
      {choices.map((choice, place) => (
        <div key={place} class="inline">
          <input
            type="checkbox"
            aria-label={t("is-right", { choice })}
            checked={choice !== "" && choice === answer}
            onChange={() => question.at("answer").set(choice === answer ? undefined : choice)}
          />
          <TextBox
            label={t("choice-number", { number: place + 1 })}
            value={choice}
            waits
            onCommit={(text) => change(place, text.trim())}
          />
          <IconButton icon="delete" isDisabled={choices.length <= 2} onPress={() => change(place, undefined)}>
            {t("delete-this", { name: choice })}
          </IconButton>
        </div>
      ))}
      <IconButton
        icon="plus"
        showsWords
        onPress={() => list.set([...choices, String.fromCharCode(65 + choices.length)])}
      >
        {t("add-choice")}
      </IconButton>
    </Row>
  );
}

function SketchAxes({ sketch, facts }: { sketch: Entry; facts: SceneFacts | undefined }): JSX.Element {
  const columns = [...(facts?.readouts ?? []), ...(facts?.settings ?? [])].map(
    ({ name, label, unit }): Option => [name, unit ? `${label} (${unit})` : label],
  );
  return (
    <>
      {(["y", "x"] as const).map((axis) => (
        <Fragment key={axis}>
          <Row label={t(`axis-${axis}`)}>
            <Menu
              entry={sketch.at(axis)}
              label={t(`axis-${axis}`)}
              options={columns}
              none={axis === "x" ? t("time-axis") : undefined}
            />
          </Row>
          <Row label={t("key-range")}>
            <RangeBoxes entry={sketch.at(`${axis}_range`)} label={t(`axis-${axis}`)} />
          </Row>
        </Fragment>
      ))}
      <MistakeNote mistake={sketch.mistake} data={sketch.editor.dataOf("lesson")} />
    </>
  );
}

export function QuestionEditor({
  question,
  facts,
}: {
  question: Entry;
  facts: SceneFacts | undefined;
}): JSX.Element {
  const { formats } = question.editor.workshop;
  const kind = kindOf(tableAt(question.value));
  const names = [
    ...(facts?.settings.map(({ name }) => name) ?? []),
    "g",
    "pi",
    ...formats.functions.map((name) => `${name}(`),
  ];
  // An answer that is just a setting is in that setting's unit, unless another has been given.
  const setAnswer = (text: string, gesture: unknown): void =>
    question.editor.edit(({ lesson }) => {
      const table = tableAt(lesson, question.path);
      put(table, ["answer"], fromTyped(text));
      table.unit ||= facts?.settings.find(({ name }) => name === table.answer)?.unit ?? "";
    }, gesture);
  const special = ({
    format: { name, meaning },
    entry,
    label,
  }: FieldProps): JSX.Element | null | undefined => {
    if (name === "choices") return kind === "choice" ? <Choices question={question} /> : null;
    if (name === "sketch") return isTable(entry.value) ? <SketchAxes sketch={entry} facts={facts} /> : null;
    if (["answer", "unit", "within"].includes(name) && kind !== "number") return null;
    const box = (commit: TextBoxProps["onCommit"], more: Partial<TextBoxProps> = {}): JSX.Element => (
      <Row label={label} entry={entry} help={withoutMarks(meaning)} isWide={name === "answer"}>
        <TextBox
          label={label}
          value={shown(entry.value)}
          isWrong={!!entry.mistake}
          onCommit={commit}
          {...more}
        />
      </Row>
    );
    if (name === "answer") return box(setAnswer, { names });
    // With no unit and no answer, it would turn into a question for free text.
    if (name === "unit") return box((text, gesture) => entry.set(asUnit(text), gesture));
    if (name === "within")
      return box((text, gesture) => entry.set(fromTyped(text), gesture), { placeholder: "2%" });
    return undefined;
  };
  return (
    <>
      {question.mistake?.path.length === question.path.length && (
        <MistakeNote mistake={question.mistake} data={question.editor.dataOf("lesson")} />
      )}
      <Fields table={question} keys={formats.question.keys} special={special} />
    </>
  );
}
