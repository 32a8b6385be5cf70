// Renaming and deleting a part, a setting or a readout, with all that refers to it.

import {
  get,
  isTable,
  listAt,
  type Path,
  put,
  renameKey,
  type Table,
  tableAt,
  textAt,
  type Value,
} from "../toml/data.ts";
import type { Formats, KeyFormat, KeyType } from "./answers.ts";
import { partFormat } from "./files.ts";
import { builtInNames, isSameName, mentions, type Named, renameIn } from "./names.ts";
import { setupsOf, unlist } from "./setups.ts";
import { reassigned, settingOf } from "./sliders.ts";

/** A scene and its lesson, to be changed in place. */
export interface Documents {
  formats: Formats;
  sceneName: string;
  scene: Table;
  lesson: Table;
}

/** A text in a scene: a formula, or the name of a part or a setting. */
interface Reference {
  path: Path;
  text: string;
  kind: Named | "formula";
}

export const relationOf = (formats: Formats, place: Value | undefined) =>
  formats.relations.filter(({ name }) => isTable(place) && name in place).at(-1);

function referencesIn(formats: Formats, value: Value | undefined, type: KeyType, path: Path): Reference[] {
  const within = (key: string | number, inner: KeyType): Reference[] =>
    referencesIn(formats, get(value, [key]), inner, [...path, key]);
  if (Array.isArray(value)) {
    const items: Partial<Record<KeyType, KeyType>> = {
      path: "point",
      positions: "position",
      point: "number",
      position: "number",
    };
    return value.flatMap((_, place) => within(place, items[type] ?? type));
  }
  if (isTable(value)) {
    if (type === "point") return [...within("on", "body"), ...within("at", "vector")];
    return type === "position"
      ? (relationOf(formats, value)?.keys.flatMap((key) => within(key.name, key.type)) ?? [])
      : [];
  }
  if (typeof value !== "string") return [];
  if (["point", "part", "body", "track", "pair"].includes(type))
    return [{ path, text: value, kind: "parts" }];
  if (type === "settings") return [{ path, text: value, kind: "settings" }];
  const isFormula = ["number", "live_number", "formula", "condition", "vector", "place"].includes(type);
  return isFormula ? [{ path, text: value, kind: "formula" }] : [];
}

function referencesOf({ formats, scene }: Documents): Reference[] {
  const inTable = (path: Path, keys: KeyFormat[]): Reference[] =>
    typeof get(scene, path) === "string"
      ? referencesIn(formats, get(scene, path), "formula", path)
      : keys.flatMap(({ name, type }) =>
          referencesIn(formats, get(scene, [...path, name]), type, [...path, name]),
        );
  return [
    ...inTable([], formats.scene.keys),
    ...Object.entries(tableAt(scene, ["parts"])).flatMap(([name, part]) =>
      inTable(["parts", name], partFormat(formats, tableAt(part))?.keys ?? []),
    ),
    ...Object.keys(tableAt(scene, ["readouts"])).flatMap((name) =>
      inTable(["readouts", name], formats.readout.keys),
    ),
  ];
}

const usesOf = (documents: Documents, kind: Named, name: string): Reference[] =>
  referencesOf(documents).filter((each) =>
    each.kind === "formula"
      ? kind !== "readouts" && mentions(each.text, kind, name)
      : each.kind === kind && each.text === name,
  );

const questionsOf = ({ lesson, sceneName }: Documents): Table[] =>
  setupsOf(lesson, sceneName).flatMap((setup) => listAt(lesson, [...setup, "questions"]).filter(isTable));

/** The formulas of the columns that the lesson works out, each as its table and its key. */
const calculationsOf = ({ lesson, sceneName }: Documents): [Table, string][] =>
  setupsOf(lesson, sceneName).flatMap((setup) => {
    const calculated = tableAt(lesson, [...setup, "calculated"]);
    return Object.keys(calculated).map((key): [Table, string] => [calculated, key]);
  });

function renameAt(table: Table, key: string, from: string, to: string): void {
  if (typeof table[key] === "string") table[key] = renameIn(textAt(table, [key]), "settings", from, to);
}

/** With no new name, it is taken out of the lesson's lists and tables. Its formulas then show a mistake. */
function renameInLesson(documents: Documents, kind: Named, from: string, to?: string): void {
  const { lesson, scene, sceneName } = documents;
  if (kind === "parts") return;
  // A lesson may write a name in any case, and a readout's with its unit. Another's own name comes first.
  const others = Object.keys(tableAt(scene, [kind]));
  const isIt = (written: string): boolean =>
    written === from ||
    (!others.some(
      (other) =>
        other !== to && (other === written || (other.length > from.length && written.startsWith(other))),
    ) &&
      (isSameName(written, from) || (kind === "readouts" && written.startsWith(`${from}_`))));
  const own =
    kind === "settings"
      ? ["set", "random", "seats", "locked", "hidden", "unlocked"]
      : ["sensors", "readouts", "hidden_readouts"];
  for (const setup of setupsOf(lesson, sceneName)) {
    for (const path of [...own, "columns"].map((key) => [...setup, key])) {
      const place = listAt(lesson, path).findIndex((each) => isIt(textAt(each)));
      const key = Object.keys(tableAt(lesson, path)).find(isIt);
      if (place >= 0 && to) put(lesson, [...path, place], to);
      else if (place >= 0) unlist(lesson, [...path, place]);
      else if (key && to) renameKey(tableAt(lesson, path), key, to);
      else if (key) put(lesson, [...path, key], undefined);
    }
  }
  if (!to) return;
  for (const [table, key] of calculationsOf(documents)) renameAt(table, key, from, to);
  for (const question of questionsOf(documents)) {
    if (kind === "settings" && !question.choices) renameAt(question, "answer", from, to);
    for (const axis of ["x", "y"]) renameAt(tableAt(question, ["sketch"]), axis, from, to);
  }
}

/** Whether formulas already mean something else by the name. Only the slider of the gravity itself may be `g`. */
export function isTaken(scene: Table, kind: Named | "presets", from: string, to: string): boolean {
  const isGravity = to === "g" && settingOf(scene, scene.gravity) === from;
  return (
    get(scene, [kind, to]) !== undefined || (kind === "settings" && builtInNames.includes(to) && !isGravity)
  );
}

export function rename(documents: Documents, kind: Named, from: string, to: string): void {
  const { scene } = documents;
  for (const { path, text, kind: form } of usesOf(documents, kind, from))
    put(scene, path, form === "formula" ? renameIn(text, kind, from, to) : to);
  renameKey(tableAt(scene, [kind]), from, to);
  if (kind === "settings")
    for (const preset of Object.values(tableAt(scene, ["presets"])))
      renameKey(tableAt(preset, ["set"]), from, to);
  renameInLesson(documents, kind, from, to);
}

/** The sliders and the readouts that are called after it follow. */
export function renamePart(documents: Documents, from: string, to: string): void {
  const { scene } = documents;
  rename(documents, "parts", from, to);
  for (const kind of ["settings", "readouts"] as const) {
    for (const [name, entry] of Object.entries(tableAt(scene, [kind]))) {
      const [wanted, relabelled] = reassigned(name, tableAt(entry), from, to);
      if (isTable(entry)) put(scene, [kind, name], relabelled);
      if (get(scene, [kind, wanted]) === undefined) rename(documents, kind, name, wanted);
    }
  }
}

export function removeReadout(documents: Documents, name: string): void {
  put(documents.scene, ["readouts", name], undefined);
  renameInLesson(documents, "readouts", name);
}

/** Whatever used it gets its value, which `inSi` is. */
export function removeSetting(documents: Documents, name: string, inSi: Value): void {
  const { scene } = documents;
  const inFormula = typeof inSi === "number" && inSi >= 0 ? `${inSi}` : `(${inSi})`;
  for (const { path, text, kind } of usesOf(documents, "settings", name).reverse())
    put(
      scene,
      path,
      kind !== "formula"
        ? undefined
        : text.trim() === name
          ? inSi
          : renameIn(text, "settings", name, inFormula),
    );
  put(scene, ["settings", name], undefined);
  for (const [title, preset] of Object.entries(tableAt(scene, ["presets"]))) {
    put(scene, ["presets", title, "set", name], undefined);
    if (!get(preset, ["set"])) put(scene, ["presets", title], undefined);
  }
  for (const question of questionsOf(documents)) {
    if (!question.choices && textAt(question, ["answer"]).trim() !== name)
      renameAt(question, "answer", name, inFormula);
  }
  for (const [table, key] of calculationsOf(documents)) renameAt(table, key, name, inFormula);
  renameInLesson(documents, "settings", name);
}

/**
 * Takes out the part, what cannot do without it, and the settings that only those used. A place that was given by it
 * becomes the [x, y] that `placeAt` gives for its path. A force or a condition that names it is left to show its mistake.
 */
export function removePart(documents: Documents, name: string, placeAt: (path: Path) => Value): void {
  const { formats, scene } = documents;
  const isUsed = (setting: string): boolean =>
    usesOf(documents, "settings", setting).length > 0 ||
    [
      ...questionsOf(documents).map((question) => textAt(question, ["answer"])),
      ...calculationsOf(documents).map(([table, key]) => textAt(table, [key])),
    ].some((formula) => mentions(formula, "settings", setting));
  const used = Object.keys(tableAt(scene, ["settings"])).filter(isUsed);
  const gone = [name];
  for (const each of gone) {
    put(scene, ["parts", each], undefined);
    for (const { path, kind } of usesOf(documents, "parts", each).reverse()) {
      const [table, owner = "", key = "", place] = path;
      const isWithinRope =
        key === "path" && place !== 0 && Number(place) + 1 < listAt(scene, path.slice(0, 3)).length;
      if (table === "readouts") removeReadout(documents, `${owner}`);
      else if (kind === "formula") continue;
      else if (relationOf(formats, get(scene, path.slice(0, -1))))
        put(scene, path.slice(0, -1), placeAt(path.slice(0, -1)));
      else if (isWithinRope) put(scene, path.slice(0, 4), undefined);
      else if (!gone.includes(`${owner}`)) gone.push(`${owner}`);
    }
  }
  for (const setting of used.filter((each) => !isUsed(each))) removeSetting(documents, setting, 0);
}
