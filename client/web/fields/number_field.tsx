import type { JSX } from "preact";
import type { KeyFormat } from "../drafts/answers.ts";
import { partFormat } from "../drafts/files.ts";
import { amountOf, makeSlider, setSetting, settingOf, tidy } from "../drafts/sliders.ts";
import type { Editor } from "../editor/editor.ts";
import { dropSetting, withAttached } from "../editor/part_actions.ts";
import { labelFor, withoutMarks } from "../editor/words.ts";
import { t } from "../language/catalogue.ts";
import { listAt, tableAt, textAt } from "../toml/data.ts";
import { Button } from "../widgets/button.tsx";
import { Entry, fromTyped, shown } from "./entry.ts";
import { IconButton } from "./icon_button.tsx";
import { Row } from "./row.tsx";
import { SeatChoice } from "./seat_choice.tsx";
import { TextBox } from "./text_box.tsx";

/** What a formula of the scene can say. With `isLive`, also what changes as it runs. */
export function namesInScene(editor: Editor, isLive: boolean): string[] {
  const [scene, { formats }] = [editor.dataOf("scene"), editor.workshop];
  const properties = Object.entries(tableAt(scene, ["parts"])).flatMap(
    ([name, part]) =>
      partFormat(formats, tableAt(part))?.properties.map((each) => `${name}.${each.name}`) ?? [],
  );
  const calls = formats.functions.map((name) => `${name}(`);
  return [
    ...Object.keys(tableAt(scene, ["settings"])),
    "g",
    ...(isLive ? ["t", ...properties] : []),
    "pi",
    ...calls,
  ];
}

export function RangeBoxes({ entry, label }: { entry: Entry; label: string }): JSX.Element {
  const ends = listAt(entry.value);
  const box = (end: number, words: string): JSX.Element => (
    <TextBox
      label={words}
      value={shown(ends[end])}
      onCommit={(text, gesture) => {
        const wanted = [0, 1].map((each) => (each === end ? fromTyped(text) : ends[each]));
        entry.set(
          wanted.every((each) => each === undefined) ? undefined : wanted.map((each) => each ?? 0),
          gesture,
        );
      }}
    />
  );
  return (
    <>
      {box(0, t("lowest-of", { label }))}–{box(1, t("highest-of", { label }))}
    </>
  );
}

function SliderField({ editor, name, label }: { editor: Editor; name: string; label: string }): JSX.Element {
  const setting = new Entry(editor, "scene", ["settings", name]);
  return (
    <div class="slider-field">
      <Row label={label} entry={setting}>
        <TextBox
          label={label}
          value={shown(setting.at("value").value)}
          onCommit={(text, gesture) =>
            editor.edit(({ scene }) => setSetting(scene, name, fromTyped(text) ?? 0), gesture)
          }
        />
        <span class="unit">{textAt(setting.value, ["unit"])}</span>
        <IconButton icon="slider" isPressed onPress={() => dropSetting(editor, name)}>
          {t("slider-for", { label })}
        </IconButton>
      </Row>
      <Row label={t("key-range")}>
        <RangeBoxes entry={setting.at("range")} label={label} />
      </Row>
      <Row label={t("key-seat")} help={t("seat-help")}>
        <SeatChoice entry={setting.at("seat")} label={t("seat-of", { label })} />
      </Row>
      <Row label={t("in-formulas")}>
        <Button class="quiet name-link" onPress={() => (editor.wantedSelection.value = ["settings", name])}>
          {name}
        </Button>
      </Row>
    </div>
  );
}

interface NumberFieldProps {
  entry: Entry;
  format: KeyFormat;
  label: string;
  /** Its value while the file leaves it out. */
  present?: number | undefined;
}

/** A number of a scene's, which may be a formula or a slider. An angle is in degrees. */
export function NumberField({ entry, format, label, present = format.usual }: NumberFieldProps): JSX.Element {
  const { editor, path, value } = entry;
  const { formats } = editor.workshop;
  const setting = settingOf(editor.dataOf("scene"), value);
  const usualUnit = format.unit === "rad" ? "°" : format.unit;
  const amount = amountOf(formats, value, format);
  const [number, unit] = amount?.[1] === usualUnit ? amount : [value, value === undefined ? usualUnit : ""];
  const owner = path[0] === "parts" ? `${path[1]}` : "";
  // One coordinate, or one of a list, has a number for its key.
  const ending = path
    .slice(owner ? 2 : 0)
    .filter((key) => !["at", "to", "through"].includes(`${key}`) || key === path.at(-1));
  const name = [
    owner,
    ...ending.map((key, place) => (place === ending.length - 1 && typeof key === "number" ? "xy"[key] : key)),
  ];
  const slide = (): string =>
    editor.edit(({ scene }) =>
      makeSlider(formats, scene, path, format, {
        name: name.filter(Boolean).join("_").slice(0, 30),
        label: labelFor(owner, label),
        present: present ?? 0,
      }),
    );
  if (setting) return <SliderField editor={editor} name={setting} label={label} />;
  return (
    <Row label={label} help={withoutMarks(format.meaning)} entry={entry}>
      <TextBox
        label={label}
        value={shown(number)}
        placeholder={shown(amountOf(formats, present, format)?.[0])}
        names={namesInScene(editor, format.type === "live_number")}
        isWrong={!!entry.mistake}
        // A name that is being typed may begin with that of a setting, which would make this a slider's box.
        waits={Object.keys(tableAt(editor.dataOf("scene"), ["settings"])).length > 0}
        onCommit={(text, gesture) => {
          const typed =
            fromTyped(text) ?? (typeof path.at(-1) === "number" || format.isRequired ? 0 : undefined);
          // In a formula, g could be gravity.
          const [grams, symbol] = (usualUnit === "kg" && amountOf(formats, typed, format)) || [];
          const inSi = grams !== undefined && symbol === "g" ? tidy(grams / 1000) : typed;
          const written = typeof typed === "number" && usualUnit === "°" ? `${typed}°` : inSi;
          withAttached(editor, owner, gesture, () => entry.set(written, gesture));
        }}
      />
      <span class="unit">{unit}</span>
      <IconButton
        icon="slider"
        isPressed={false}
        isDisabled={value === undefined ? present === undefined : !amount}
        onPress={slide}
      >
        {t("slider-for", { label })}
      </IconButton>
    </Row>
  );
}
