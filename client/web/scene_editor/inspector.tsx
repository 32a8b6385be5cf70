import type { JSX } from "preact";
import { partFormat } from "../drafts/files.ts";
import { freeName } from "../drafts/names.ts";
import { isTaken, rename, renamePart } from "../drafts/references.ts";
import { addReadout } from "../drafts/sliders.ts";
import type { Editor, Selection } from "../editor/editor.ts";
import { copyPart, deleteSelected, editPart } from "../editor/part_actions.ts";
import { withoutMarks } from "../editor/words.ts";
import { Entry } from "../fields/entry.ts";
import { IconButton } from "../fields/icon_button.tsx";
import { Fields } from "../fields/key_field.tsx";
import { MistakeNote } from "../fields/row.tsx";
import { TextBox } from "../fields/text_box.tsx";
import { t } from "../language/catalogue.ts";
import { notices } from "../state/notices.ts";
import { put, renameKey, tableAt, textAt, type Value } from "../toml/data.ts";
import { Button } from "../widgets/button.tsx";
import { Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { PartInspector } from "./part_inspector.tsx";
import { PlaceField } from "./place_fields.tsx";
import type { Viewport } from "./viewport.ts";

const turnRadians = Math.PI / 12;

function add(editor: Editor, kind: Exclude<Selection[0], "parts">): void {
  const name = editor.edit(({ scene }) => {
    if (kind === "readouts") return addReadout(scene, "readout", { value: "t", unit: "s", card: true });
    const free = freeName(
      kind === "settings" ? "setting" : t("new-preset"),
      Object.keys(tableAt(scene, [kind])),
    );
    put(scene, [kind, free], kind === "settings" ? { value: 1, range: [0, 10] } : { set: {} });
    return free;
  });
  editor.wantedSelection.value = [kind, name];
}

function Contents({ editor, kind }: { editor: Editor; kind: Selection[0] }): JSX.Element {
  const entries = Object.entries(tableAt(editor.dataOf("scene"), [kind]));
  const label = t(`contents-${kind}`);
  const isDistinct = (entry: Value): boolean =>
    entries.filter(([, each]) => textAt(each, ["label"]) === textAt(entry, ["label"])).length === 1;
  return (
    <section class="contents" aria-label={label}>
      <h2>
        <Text>{label}</Text>
      </h2>
      <div class="chips">
        {entries.map(([name, entry]) => (
          <Button key={name} onPress={() => (editor.wantedSelection.value = [kind, name])}>
            {(kind !== "parts" && isDistinct(entry) && textAt(entry, ["label"])) || name}
          </Button>
        ))}
        {kind !== "parts" && (
          <IconButton icon="plus" onPress={() => add(editor, kind)}>
            {t("add-to", { label })}
          </IconButton>
        )}
      </div>
      {entries.length === 0 && kind !== "presets" && (
        <small class="muted">
          <Text>{t(`none-${kind}`)}</Text>
        </small>
      )}
    </section>
  );
}

function renameSelected(editor: Editor, [kind, from]: Selection, typed: string): void {
  const to = kind === "presets" ? typed.trim() : typed.trim().replace(/\s+/g, "_");
  if (to === from || !to) return;
  if (isTaken(editor.dataOf("scene"), kind, from, to))
    notices.show(t("name-is-taken", { name: to }), "error");
  else if (kind !== "presets" && !/^[a-z_]\w*$/i.test(to))
    notices.show(t("name-has-signs", { name: to }), "error");
  else {
    editor.edit((documents) =>
      kind === "presets"
        ? renameKey(tableAt(documents.scene, [kind]), from, to)
        : kind === "parts"
          ? renamePart(documents, from, to)
          : rename(documents, kind, from, to),
    );
    editor.wantedSelection.value = [kind, to];
  }
}

/** It has a value or a period, and never both. */
function ReadoutFields({ entry }: { entry: Entry }): JSX.Element {
  const { editor, path } = entry;
  const key = entry.at("period_of").value === undefined ? "value" : "period_of";
  const others = key === "value" ? ["period_of"] : ["value", "when", "keep"];
  const change = (wanted: string): void =>
    editor.edit(({ scene }) => {
      const readout = tableAt(scene, path);
      renameKey(readout, key, wanted);
      readout[wanted] ??= "t";
      if (wanted === "value") return;
      readout.unit = "s";
      for (const each of ["when", "keep"]) delete readout[each];
    });
  return (
    <>
      <Select
        label={t("readout-kind")}
        showsLabel
        value={key}
        options={[
          ["value", t("kind-of-value")],
          ["period_of", t("kind-of-period")],
        ]}
        onChange={change}
      />
      <Fields
        table={entry}
        keys={editor.workshop.formats.readout.keys.filter(
          ({ name }) => !others.includes(name) || entry.at(name).value !== undefined,
        )}
      />
    </>
  );
}

function Selected({
  editor,
  view,
  selection,
}: {
  editor: Editor;
  view: Viewport;
  selection: Selection;
}): JSX.Element {
  const [kind, name] = selection;
  const [entry, { formats }, layout] = [
    new Entry(editor, "scene", selection),
    editor.workshop,
    editor.layout.value,
  ];
  const [part, planned] =
    kind === "parts" ? [partFormat(formats, tableAt(entry.value)), layout.part(name)] : [];
  const table = {
    settings: formats.setting,
    readouts: formats.readout,
    presets: formats.preset,
    parts: undefined,
  }[kind];
  const turn = (way: "left" | "right"): JSX.Element => (
    <IconButton
      icon={way}
      onPress={() =>
        editPart(editor, name, view.pixel.value, (each) =>
          each.turn(way === "left" ? turnRadians : -turnRadians),
        )
      }
    >
      {t(`turn-${way}`)}
    </IconButton>
  );
  return (
    <>
      <div class="inline">
        <IconButton icon="back" onPress={() => (editor.wantedSelection.value = undefined)}>
          {t("whole-experiment")}
        </IconButton>
        <TextBox
          label={t("key-name")}
          value={name}
          waits
          onCommit={(text) => renameSelected(editor, selection, text)}
        />
        {planned && layout.cornersOf(planned).length > 0 && [turn("left"), turn("right")]}
        {planned && (
          <IconButton icon="copy" onPress={() => copyPart(editor, name, view.pixel.value)}>
            {t("copy-part")}
          </IconButton>
        )}
        <IconButton icon="delete" onPress={() => deleteSelected(editor)}>
          {t("delete-selected")}
        </IconButton>
      </div>
      {part && (
        <small class="muted" lang="en">
          {withoutMarks(part.meaning)}
        </small>
      )}
      {entry.mistake?.path.length === 2 && (
        <MistakeNote mistake={entry.mistake} data={editor.dataOf("scene")} />
      )}
      {part && <PartInspector entry={entry} format={part} />}
      {table &&
        typeof entry.value === "object" &&
        (kind === "readouts" ? <ReadoutFields entry={entry} /> : <Fields table={entry} keys={table.keys} />)}
      {table && typeof entry.value !== "object" && (
        <Button onPress={() => entry.set({ value: entry.value ?? "" })}>{t("show-keys")}</Button>
      )}
    </>
  );
}

/** What is selected, or else the whole experiment. */
export function Inspector({ editor, view }: { editor: Editor; view: Viewport }): JSX.Element {
  const selection = editor.selection.value;
  if (selection) return <Selected key={`${selection}`} editor={editor} view={view} selection={selection} />;
  return (
    <>
      {(["parts", "settings", "readouts"] as const).map((kind) => (
        <Contents key={kind} editor={editor} kind={kind} />
      ))}
      <h2>
        <Text>{t("whole-experiment")}</Text>
      </h2>
      <Fields
        table={new Entry(editor, "scene")}
        keys={editor.workshop.formats.scene.keys}
        special={(props) => <PlaceField {...props} />}
      />
      <Contents editor={editor} kind="presets" />
    </>
  );
}
