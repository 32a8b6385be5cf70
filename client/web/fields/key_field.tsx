// The field for one key, by the type that the server's format gives it.

import type { ComponentChildren, JSX } from "preact";
import type { KeyFormat } from "../drafts/answers.ts";
import { withoutMarks, wordsFor } from "../editor/words.ts";
import { t } from "../language/catalogue.ts";
import { listAt, tableAt, textAt } from "../toml/data.ts";
import { Button } from "../widgets/button.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { asUnit, type Entry, fromTyped, shown } from "./entry.ts";
import { NamedValues, TextList } from "./list_fields.tsx";
import { NumberField, namesInScene, RangeBoxes } from "./number_field.tsx";
import { Row } from "./row.tsx";
import { SeatChoice } from "./seat_choice.tsx";
import { TextBox } from "./text_box.tsx";

export interface FieldProps {
  entry: Entry;
  format: KeyFormat;
  label: string;
  /** What its formulas may use, if that is not what the scene has. */
  names?: string[] | undefined;
}

/** A value that is none of the options is still shown. */
export function Menu({
  entry,
  label,
  options,
  none,
}: {
  entry: Entry;
  label: string;
  options: Option[];
  none?: string | undefined;
}): JSX.Element {
  const value = textAt(entry.value);
  const all: Option[] = [...(none === undefined ? [] : [["", none] as const]), ...options];
  if (!all.some(([each]) => each === value)) all.push([value, value]);
  return (
    <Select label={label} value={value} options={all} onChange={(chosen) => entry.set(chosen || undefined)} />
  );
}

function Box({ entry, format, label }: FieldProps): JSX.Element {
  const { type, usual, isRequired } = format;
  const isText =
    type === "text" || type === "paragraphs" || type === "unit" || type === "formula" || type === "condition";
  const isLive = type === "formula" || type === "condition";
  return (
    <TextBox
      label={label}
      value={shown(entry.value)}
      placeholder={type === "condition" ? t("condition-example") : shown(usual)}
      rows={type === "paragraphs" ? 2 : 0}
      names={isLive ? namesInScene(entry.editor, true) : undefined}
      isWrong={!!entry.mistake}
      onCommit={(text, gesture) =>
        entry.set(
          (isText ? (type === "unit" ? asUnit(text) : text.trim()) || undefined : fromTyped(text)) ??
            (isRequired ? "" : undefined),
          gesture,
        )
      }
    />
  );
}

function Controls(props: FieldProps): JSX.Element {
  const { entry, format, label } = props;
  const { type, words, usual } = format;
  const options = words.map((word): Option => [word, wordsFor("word", word)]);
  const listed = listAt(entry.value);
  switch (type) {
    case "flag":
      return usual === undefined ? (
        <Select
          label={label}
          value={textAt(entry.value)}
          options={[
            ["", t("as-usual")],
            ["true", t("word-yes")],
            ["false", t("word-no")],
          ]}
          onChange={(chosen) => entry.set(chosen ? chosen === "true" : undefined)}
        />
      ) : (
        <input
          type="checkbox"
          aria-label={label}
          checked={!!(entry.value ?? usual)}
          onChange={({ currentTarget: { checked } }) => entry.set(checked === !!usual ? undefined : checked)}
        />
      );
    case "word":
    case "colour":
      return (
        <Menu
          entry={entry}
          label={label}
          options={options}
          none={t(format.name === "only" ? "both-ways" : "as-usual")}
        />
      );
    case "word_list":
      return (
        <fieldset class="chips" aria-label={label}>
          {options.map(([word, text]) => {
            const others = listed.filter((each) => each !== word);
            const toggled = listed.includes(word) ? others : [...listed, word];
            return (
              <Button
                key={word}
                isPressed={listed.includes(word)}
                onPress={() => entry.set(toggled.length > 0 ? toggled : undefined)}
              >
                {text}
              </Button>
            );
          })}
        </fieldset>
      );
    case "settings": {
      const settings = Object.keys(tableAt(entry.editor.dataOf("scene"), ["settings"])).map(
        (name): Option => [name, name],
      );
      const both: Option[] = listed.length > 0 ? [[`${listed}`, listed.join(", ")]] : [];
      return (
        <Select
          label={label}
          value={`${entry.value ?? ""}`}
          options={[["", t("as-usual")], ["false", t("word-no")], ...settings, ...both]}
          onChange={(chosen) => entry.set(chosen === "false" ? false : chosen || undefined)}
        />
      );
    }
    case "seat":
      return <SeatChoice entry={entry} label={label} />;
    case "range":
      return <RangeBoxes entry={entry} label={label} />;
    default:
      return <Box {...props} />;
  }
}

export function KeyField(props: FieldProps): JSX.Element | null {
  const { entry, format, label, names } = props;
  const { type } = format;
  const help = withoutMarks(format.meaning);
  if (type === "nested") return null;
  if (entry.file === "scene" && (type === "number" || type === "live_number"))
    return <NumberField entry={entry} format={format} label={label} />;
  if (type === "text_list") return <TextList entry={entry} label={label} help={help} names={names} />;
  if (type === "named_values") {
    const keys =
      format.name === "set" ? Object.keys(tableAt(entry.editor.dataOf("scene"), ["settings"])) : undefined;
    return (
      <NamedValues
        entry={entry}
        label={label}
        help={help}
        names={format.name === "calculated" ? names : undefined}
        keys={keys}
      />
    );
  }
  const isWide = ["paragraphs", "word_list", "formula", "condition"].includes(type);
  return (
    <Row label={label} help={help} entry={entry} isWide={isWide}>
      <Controls {...props} />
    </Row>
  );
}

interface FieldsProps {
  table: Entry;
  keys: KeyFormat[];
  names?: string[] | undefined;
  /** Gives a key a field of another kind, or with null none. */
  special?(props: FieldProps): JSX.Element | null | undefined;
  /** They come before the keys that are folded away. */
  children?: ComponentChildren;
  /** The words on the fold. */
  more?: string;
}

/** A table's keys. Those that are seldom needed are folded away, and come out when one has a mistake. */
export function Fields({
  table,
  keys,
  names,
  special,
  children,
  more = t("more-keys"),
}: FieldsProps): JSX.Element {
  const fieldOf = (format: KeyFormat): JSX.Element => {
    const props = { entry: table.at(format.name), format, label: wordsFor("key", format.name), names };
    const own = special?.(props);
    return (
      <div key={format.name} class="key">
        {own === undefined ? <KeyField {...props} /> : own}
      </div>
    );
  };
  const rare = keys.filter(({ isRare }) => isRare);
  return (
    <div class="fields">
      {keys.filter(({ isRare }) => !isRare).map(fieldOf)}
      {children}
      {rare.length > 0 && (
        <details
          ref={(fold) => {
            if (fold && rare.some(({ name }) => table.at(name).mistake)) fold.open = true;
          }}
        >
          <summary>
            <Text>{more}</Text>
          </summary>
          <div class="fields">{rare.map(fieldOf)}</div>
        </details>
      )}
    </div>
  );
}
