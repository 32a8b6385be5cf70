import type { JSX } from "preact";
import { freeName } from "../drafts/names.ts";
import { t } from "../language/catalogue.ts";
import { listAt, renameKey, tableAt, textAt } from "../toml/data.ts";
import { type Entry, fromTyped, shown } from "./entry.ts";
import { IconButton } from "./icon_button.tsx";
import { Row } from "./row.tsx";
import { TextBox } from "./text_box.tsx";

export interface ListProps {
  entry: Entry;
  label: string;
  help: string;
  names?: string[] | undefined;
}

export function TextList({ entry, label, help, names }: ListProps): JSX.Element {
  const items = listAt(entry.value);
  return (
    <Row label={label} help={help} entry={entry} isWide>
      {items.map((item, place) => (
        <div key={place} class="inline">
          <TextBox
            label={`${label} ${place + 1}`}
            value={textAt(item)}
            names={names}
            onCommit={(text, gesture) => entry.at(place).set(text, gesture)}
          />
          <IconButton icon="delete" onPress={() => entry.at(place).set(undefined)}>
            {t("delete-this", { name: textAt(item) })}
          </IconButton>
        </div>
      ))}
      <IconButton
        icon="plus"
        onPress={() => entry.set([...items, names?.find((name) => !items.includes(name)) ?? ""])}
      >
        {t("add-to", { label })}
      </IconButton>
    </Row>
  );
}

/** A table whose keys the teacher chooses. `names` are offered for its values, and `keys` for those. */
export function NamedValues({
  entry,
  label,
  help,
  names,
  keys,
}: ListProps & { keys?: string[] | undefined }): JSX.Element {
  const table = tableAt(entry.value);
  const used = Object.keys(table);
  const rename = (from: string, to: string): void => {
    if (to && !used.includes(to))
      entry.editor.edit((documents) => renameKey(tableAt(documents[entry.file], entry.path), from, to));
  };
  return (
    <Row label={label} help={help} entry={entry} isWide>
      {used.map((key, place) => (
        <div key={place} class="inline">
          <TextBox
            label={t("name-in", { label, number: place + 1 })}
            value={key}
            names={keys}
            waits
            onCommit={(text) => rename(key, text.trim())}
          />
          =
          <TextBox
            label={`${label}: ${key}`}
            value={shown(table[key])}
            names={names}
            onCommit={(text, gesture) => entry.at(key).set(fromTyped(text) ?? "", gesture)}
          />
          <IconButton icon="delete" onPress={() => entry.at(key).set(undefined)}>
            {t("delete-this", { name: key })}
          </IconButton>
        </div>
      ))}
      <IconButton
        icon="plus"
        onPress={() => entry.at(keys?.find((key) => !used.includes(key)) ?? freeName("name", used)).set("")}
      >
        {t("add-to", { label })}
      </IconButton>
    </Row>
  );
}
