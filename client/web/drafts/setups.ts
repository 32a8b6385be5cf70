// What a lesson's setup says of each setting and readout.

import { get, listAt, type Path, put, type Table, tableAt, textAt, type Value } from "../toml/data.ts";
import type { ReadoutFacts, SettingFacts } from "./answers.ts";
import { isSameName } from "./names.ts";
import { tidy } from "./sliders.ts";

export const accesses = ["unlocked", "locked", "hidden", "random"] as const;
/** Empty if the setup does not say. */
export type Access = (typeof accesses)[number] | "";

/** The path of a name in one of a setup's tables, as the file spells it. */
export function entryPath(lesson: Table, table: Path, ...names: [string, ...string[]]): Path {
  const written = Object.keys(tableAt(lesson, table)).find((key) =>
    names.some((name) => isSameName(key, name)),
  );
  return [...table, written ?? names[0]];
}

const placeIn = (lesson: Table, list: Path, names: string[]): number =>
  listAt(lesson, list).findIndex((each) => names.some((name) => isSameName(textAt(each), name)));

function setListed(lesson: Table, list: Path, names: string[], isListed: boolean): void {
  const place = placeIn(lesson, list, names);
  if (place >= 0 && !isListed) put(lesson, [...list, place], undefined);
  if (place < 0 && isListed) put(lesson, list, [...listAt(lesson, list), names[0] ?? ""]);
}

export function accessOf(lesson: Table, setup: Path, name: string): Access {
  if (get(lesson, entryPath(lesson, [...setup, "random"], name))) return "random";
  return accesses.filter((key) => placeIn(lesson, [...setup, key], [name]) >= 0).at(-1) ?? "";
}

export function setAccess(lesson: Table, setup: Path, setting: SettingFacts, access: Access): void {
  const { name, min, max, initial } = setting;
  for (const key of ["unlocked", "locked", "hidden"])
    setListed(lesson, [...setup, key], [name], key === access);
  const value = Number(get(lesson, entryPath(lesson, [...setup, "set"], name)) ?? initial) || initial;
  const ends = (value ? [0.6 * value, 1.4 * value] : [0, max / 4]).map((end) =>
    Math.min(Math.max(tidy(end, 2), min), max),
  );
  const range = { from: Math.min(...ends), to: Math.max(...ends) };
  put(lesson, entryPath(lesson, [...setup, "random"], name), access === "random" ? range : undefined);
  if (access === "random") put(lesson, entryPath(lesson, [...setup, "set"], name), undefined);
}

/** `setups` are those that apply, in their order. */
export function isReadable(lesson: Table, setups: Path[], { name, column }: ReadoutFacts): boolean {
  return setups.reduce((was, setup) => {
    const isIn = (key: string): boolean => placeIn(lesson, [...setup, key], [name, column]) >= 0;
    return !isIn("hidden_readouts") && (get(lesson, [...setup, "readouts"]) ? isIn("readouts") : was);
  }, true);
}

/** It changes the last of the setups. */
export function setReadable(
  lesson: Table,
  setups: Path[],
  readout: ReadoutFacts,
  all: ReadoutFacts[],
  isWanted: boolean,
): void {
  const [setup = [], names] = [setups.at(-1), [readout.name, readout.column]];
  const shown = [...setup, "readouts"];
  if (get(lesson, shown) && !isWanted) {
    put(
      lesson,
      shown,
      listAt(lesson, shown).filter((_, place) => place !== placeIn(lesson, shown, names)),
    );
    return;
  }
  setListed(lesson, [...setup, "hidden_readouts"], names, !isWanted);
  if (isWanted && !isReadable(lesson, setups, readout))
    put(
      lesson,
      shown,
      all.filter((each) => each === readout || isReadable(lesson, setups, each)).map(({ name }) => name),
    );
}

/** Gives the last of the setups these values. An unknown stays one. */
export function takeValues(lesson: Table, setups: Path[], values: [string, Value][]): void {
  for (const [name, value] of values) {
    if (setups.every((setup) => accessOf(lesson, setup, name) !== "random"))
      put(lesson, entryPath(lesson, [...(setups.at(-1) ?? []), "set"], name), value);
  }
}
