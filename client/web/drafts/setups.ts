// Which of a lesson's tables set a scene up, and what they say of each setting and readout.

import {
  get,
  listAt,
  type Path,
  put,
  startsWith,
  type Table,
  tableAt,
  textAt,
  type Value,
} from "../toml/data.ts";
import type { SettingFacts } from "./answers.ts";
import { scenesByStep, stemOf, stepsOf } from "./files.ts";
import { isSameName } from "./names.ts";
import { tidy } from "./sliders.ts";

/** The lesson's tables that set this scene up, in the order in which they apply. */
export function setupsOf(lesson: Table, sceneName: string): Path[] {
  const byStep = scenesByStep(lesson).slice(1);
  const first = Object.keys(tableAt(lesson, ["scenes"])).find((name) => isSameName(stemOf(name), sceneName));
  return [
    ["scenes", first ?? sceneName],
    ...stepsOf(lesson).flatMap((_, step) =>
      isSameName(byStep[step] ?? "", sceneName) ? [["steps", step]] : [],
    ),
  ];
}

/** Those down to the one at this path. */
export function setupsUpTo(lesson: Table, sceneName: string, last: Path): Path[] {
  const all = setupsOf(lesson, sceneName);
  return all.slice(0, all.findIndex((each) => startsWith(each, last)) + 1);
}

/** A setting, or a readout with its column. */
interface Item {
  name: string;
  column?: string;
}

/** One of a scene's settings or readouts, which a lesson may spell in several ways. */
export interface Subject {
  name: string;
  isSpelt(written: string): boolean;
}

/** A lesson may write a name in any case, unless that is the very name of another: `M` is not `m`. */
export function subjectOf(name: string, all: readonly Item[]): Subject {
  const meantBy = (written: string): Item | undefined =>
    all.find((each) => each.column === written) ??
    all.find((each) => each.name === written) ??
    all.find((each) => isSameName(each.name, written));
  return { name, isSpelt: (written) => meantBy(written)?.name === name };
}

export const accesses = ["unlocked", "locked", "hidden", "random"] as const;
/** Empty if the setup does not say. */
export type Access = (typeof accesses)[number] | "";

/** Its path in one of a setup's tables, as the file spells it. */
export function entryPath(lesson: Table, table: Path, { name, isSpelt }: Subject): Path {
  return [...table, Object.keys(tableAt(lesson, table)).find(isSpelt) ?? name];
}

const placeIn = (lesson: Table, list: Path, { isSpelt }: Subject): number =>
  listAt(lesson, list).findIndex((each) => isSpelt(textAt(each)));

function setListed(lesson: Table, list: Path, subject: Subject, isListed: boolean): void {
  const place = placeIn(lesson, list, subject);
  if (place >= 0 && !isListed) unlist(lesson, [...list, place]);
  if (place < 0 && isListed) put(lesson, list, [...listAt(lesson, list), subject.name]);
}

/** Takes out an item of a setup's list. An empty `readouts` stays, as it hides every readout and no list hides none. */
export function unlist(lesson: Table, item: Path): void {
  const list = item.slice(0, -1);
  if (list.at(-1) === "readouts") listAt(lesson, list).splice(Number(item.at(-1)), 1);
  else put(lesson, item, undefined);
}

export function accessOf(lesson: Table, setup: Path, setting: Subject): Access {
  if (get(lesson, entryPath(lesson, [...setup, "random"], setting))) return "random";
  return accesses.filter((key) => placeIn(lesson, [...setup, key], setting) >= 0).at(-1) ?? "";
}

export function setAccess(
  lesson: Table,
  setup: Path,
  setting: Subject & Pick<SettingFacts, "min" | "max" | "initial">,
  access: Access,
): void {
  const { min, max, initial } = setting;
  const pathIn = (key: string): Path => entryPath(lesson, [...setup, key], setting);
  for (const key of ["unlocked", "locked", "hidden"])
    setListed(lesson, [...setup, key], setting, key === access);
  const value = Number(get(lesson, pathIn("set")) ?? initial) || initial;
  const ends = (value ? [0.6 * value, 1.4 * value] : [0, max / 4]).map((end) =>
    Math.min(Math.max(tidy(end, 2), min), max),
  );
  const range = { from: Math.min(...ends), to: Math.max(...ends) };
  put(lesson, pathIn("random"), access === "random" ? range : undefined);
  if (access === "random") put(lesson, pathIn("set"), undefined);
}

/** `setups` are those that apply, in their order. */
export function isReadable(lesson: Table, setups: Path[], readout: Subject): boolean {
  return setups.reduce((was, setup) => {
    const isIn = (key: string): boolean => placeIn(lesson, [...setup, key], readout) >= 0;
    return !isIn("hidden_readouts") && (get(lesson, [...setup, "readouts"]) ? isIn("readouts") : was);
  }, true);
}

/** It changes the last of the setups. */
export function setReadable(
  lesson: Table,
  setups: Path[],
  name: string,
  all: Item[],
  isWanted: boolean,
): void {
  const [setup = [], readout] = [setups.at(-1), subjectOf(name, all)];
  const shown = [...setup, "readouts"];
  if (get(lesson, shown) && !isWanted) {
    setListed(lesson, shown, readout, false);
    return;
  }
  setListed(lesson, [...setup, "hidden_readouts"], readout, !isWanted);
  if (!isWanted || isReadable(lesson, setups, readout)) return;
  const isShown = (each: string): boolean =>
    each === name || isReadable(lesson, setups, subjectOf(each, all));
  put(lesson, shown, all.map((each) => each.name).filter(isShown));
}

/** Gives the last of the setups these values. An unknown stays one, unless a step has since given it a value. */
export function takeValues(
  lesson: Table,
  setups: Path[],
  values: [string, Value][],
  all: readonly Item[],
): void {
  for (const [name, value] of values) {
    const pathIn = (setup: Path, key: string): Path =>
      entryPath(lesson, [...setup, key], subjectOf(name, all));
    const given = setups.flatMap((setup) =>
      ["set", "random"].filter((key) => get(lesson, pathIn(setup, key)) !== undefined),
    );
    if (given.at(-1) !== "random") put(lesson, pathIn(setups.at(-1) ?? [], "set"), value);
  }
}
