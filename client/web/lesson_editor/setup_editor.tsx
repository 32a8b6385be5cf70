import type { JSX } from "preact";
import type { ReadoutFacts, SceneFacts, SettingFacts } from "../drafts/answers.ts";
import {
  type Access,
  accessOf,
  entryPath,
  isReadable,
  type Subject,
  setAccess,
  setReadable,
  setupsOf,
  setupsUpTo,
  subjectOf,
} from "../drafts/setups.ts";
import { Entry, fromTyped, shown } from "../fields/entry.ts";
import { Fields } from "../fields/key_field.tsx";
import { MistakeNote } from "../fields/row.tsx";
import { TextBox } from "../fields/text_box.tsx";
import { t } from "../language/catalogue.ts";
import { seats } from "../session/room.ts";
import { type Path, tableAt, textAt } from "../toml/data.ts";
import { Button } from "../widgets/button.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Name, Text } from "../widgets/text.tsx";

export interface SetupProps {
  /** The table under [scenes], or a step. */
  setup: Entry;
  facts: SceneFacts;
  onPlay(setup: Path, scene: string): void;
}

function within({ editor, path }: Entry, key: string, subject: Subject): Entry {
  return new Entry(editor, "lesson", entryPath(editor.dataOf("lesson"), [...path, key], subject));
}

function ValueBox({
  entry,
  label,
  placeholder,
}: {
  entry: Entry;
  label: string;
  placeholder: string;
}): JSX.Element {
  return (
    <TextBox
      label={label}
      value={shown(entry.value)}
      placeholder={placeholder}
      isWrong={!!entry.mistake}
      onCommit={(text, gesture) => entry.set(fromTyped(text), gesture)}
    />
  );
}

/** A label with its group, where other groups have the same one. */
function labelIn(all: { label: string }[], { label, group }: { label: string; group: string }): string {
  return all.filter((each) => each.label === label).length > 1 ? `${group}: ${label}` : label;
}

function SettingLine({
  setup,
  setting,
  label,
}: {
  setup: Entry;
  setting: SettingFacts & Subject;
  label: string;
}): JSX.Element {
  const { editor, path } = setup;
  const [access, isStep] = [accessOf(editor.dataOf("lesson"), path, setting), path[0] === "steps"];
  const [random, seat] = [within(setup, "random", setting), within(setup, "seats", setting)];
  const options: Option[] = [["", t(isStep ? "as-before" : "may-change")]];
  if (isStep) options.push(["unlocked", t("may-change")]);
  options.push(["locked", t("is-locked")]);
  if (!setting.inPicture) options.push(["hidden", t("is-hidden")]);
  if (!setting.inPicture && setting.isNumeric) options.push(["random", t("is-random")]);
  return (
    <li>
      <span class="row-label">
        <Name>{label}</Name> <code translate={false}>{setting.name}</code>
      </span>
      <span class="inline">
        {access === "random" ? (
          (["from", "to", "step"] as const).map((key) => (
            <ValueBox
              key={key}
              entry={random.at(key)}
              label={`${label}: ${t(`random-${key}`)}`}
              placeholder={t(`random-${key}`)}
            />
          ))
        ) : (
          <ValueBox
            entry={within(setup, "set", setting)}
            label={label}
            placeholder={isStep ? t("as-before") : setting.isNumeric ? shown(setting.initial) : setting.shown}
          />
        )}
        <span class="unit">{setting.unit}</span>
      </span>
      <Select
        label={t("access-of", { label })}
        value={access === "unlocked" && !isStep ? "" : access}
        options={options}
        onChange={(chosen) => editor.edit(({ lesson }) => setAccess(lesson, path, setting, chosen as Access))}
      />
      <Select
        label={t("seat-of", { label })}
        value={textAt(seat.value)}
        options={[
          ["", t("seat-as-scene")],
          ["0", t("seat-of-all")],
          ...seats.map((number): Option => [`${number}`, t("seat-number-of", { number })]),
        ]}
        onChange={(chosen) => seat.set(chosen ? Number(chosen) : undefined)}
      />
    </li>
  );
}

function ReadoutLine({
  setup,
  facts,
  readout,
  label,
}: Omit<SetupProps, "onPlay"> & { readout: ReadoutFacts; label: string }): JSX.Element {
  const { editor, path } = setup;
  const setups = setupsUpTo(editor.dataOf("lesson"), facts.name, path);
  const subject = subjectOf(readout.name, facts.readouts);
  const [isShown, sensor] = [
    isReadable(editor.dataOf("lesson"), setups, subject),
    within(setup, "sensors", subject),
  ];
  return (
    <li>
      <label class="row-label inline">
        <input
          type="checkbox"
          checked={isShown}
          onChange={() =>
            editor.edit(({ lesson }) => setReadable(lesson, setups, readout.name, facts.readouts, !isShown))
          }
        />
        <Name>{label}</Name>
      </label>
      {isShown && (
        <span class="inline">
          {(["noise", "resolution"] as const).map((key) => (
            <ValueBox
              key={key}
              entry={sensor.at(key)}
              label={`${label}: ${t(`sensor-${key}`)}`}
              placeholder={t(`sensor-${key}`)}
            />
          ))}
          <span class="unit">{readout.unit}</span>
        </span>
      )}
    </li>
  );
}

/** What the students may change and read in one scene, at the start or from a step on. */
export function SetupEditor({ setup, facts, onPlay }: SetupProps): JSX.Element {
  const { editor, path } = setup;
  const { keys } = editor.workshop.formats.setup;
  const lesson = editor.dataOf("lesson");
  const added = setupsOf(lesson, facts.name).flatMap((each) =>
    ["typed", "calculated"].flatMap((key) => Object.keys(tableAt(lesson, [...each, key]))),
  );
  const mistake = keys.find(({ name, type }) => type === "nested" && setup.at(name).mistake) && setup.mistake;
  return (
    <div class="fields">
      <div class="chips">
        <Button icon="play" onPress={() => onPlay(path, facts.name)}>
          {t("set-up-by-playing")}
        </Button>
      </div>
      <MistakeNote mistake={mistake} data={lesson} />
      <ul class="setup-lines" aria-label={t("contents-settings")}>
        {facts.settings.map((setting) => (
          <SettingLine
            key={setting.name}
            setup={setup}
            setting={{ ...setting, ...subjectOf(setting.name, facts.settings) }}
            label={labelIn(facts.settings, setting)}
          />
        ))}
      </ul>
      {facts.settings.some(({ inPicture }) => inPicture) && (
        <small class="muted">
          <Text>{t("cannot-hide")}</Text>
        </small>
      )}
      <details>
        <summary>
          <Text>{t("what-students-read")}</Text>
        </summary>
        <small class="muted">
          <Text>{t("withheld-note")}</Text>
        </small>
        <ul class="setup-lines">
          {facts.readouts.map((readout) => (
            <ReadoutLine
              key={readout.column}
              setup={setup}
              facts={facts}
              readout={readout}
              label={labelIn(facts.readouts, readout)}
            />
          ))}
        </ul>
      </details>
      <Fields
        table={setup}
        keys={keys}
        more={t("students-table")}
        names={[...facts.settings, ...facts.readouts].map(({ name }) => name).concat(added)}
      />
    </div>
  );
}
