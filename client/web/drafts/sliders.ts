// Making a number a setting, and a part's property a readout.

import { get, newTable, type Path, put, type Table, tableAt, textAt, type Value } from "../toml/data.ts";
import type { Formats, KeyFormat } from "./answers.ts";
import { builtInNames, freeName, wordsOfName } from "./names.ts";

/** Without what binary fractions leave behind, such as the 4 of 0.30000000000000004. */
export const tidy = (value: number, figures = 10): number =>
  Math.abs(value) < 1e-12 ? 0 : Number(value.toPrecision(figures));

export const inDegrees = (radians: number): string => `${tidy((radians * 180) / Math.PI, 6)}°`;

/** A plain number, or one with a unit such as "30°", as a number and the unit that people see. Nothing for a formula. */
export function amountOf(
  formats: Formats,
  value: Value | undefined,
  key: KeyFormat,
): [number, string] | undefined {
  if (typeof value === "number")
    return key.unit === "rad" ? [tidy((value * 180) / Math.PI), "°"] : [value, key.unit];
  const [, number, unit = ""] = /^\s*(-?[\d.]+(?:e[+-]?\d+)?)\s*(\S*)\s*$/i.exec(textAt(value)) ?? [];
  if (!Number.isFinite(Number(number))) return undefined;
  if (!unit) return amountOf(formats, Number(number), key);
  return Object.hasOwn(formats.units, unit) ? [Number(number), unit] : undefined;
}

/** The setting that a number is, if it is just that. */
export const settingOf = (scene: Table, value: Value | undefined): string | undefined =>
  typeof value === "string" && get(scene, ["settings", value.trim()]) ? value.trim() : undefined;

function rangeFor(value: number, unit: string, key: KeyFormat, path: Path): [number, number] {
  if (unit === "°") {
    if (Math.abs(value) > 90) return [Math.min(-180, value), Math.max(180, value)];
    return path.includes("at") ? [-90, 90] : value < 0 ? [-90, 0] : [0, 90];
  }
  if (key.isShare || key.name === "restitution") return [0, 1];
  if (value > 0 && (key.isPositive || key.name === "length" || key.name === "stiffness"))
    return [value / 5, value * (key.unit === "m" ? 2 : 5)];
  if (key.isUnsigned || key.name === "gravity") return [0, unit ? 3 * value || 5 : Math.max(1, 2 * value)];
  if (["at", "along"].includes(key.name) && typeof path.at(-1) === "string")
    return [value / 2, 1.5 * value || 1];
  const reach = Math.max(5, 3 * Math.abs(value));
  return unit === "m" ? [value - 1, value + 1] : [-reach, reach];
}

/** Gives the setting's name. `present` is the number's value, for when the file leaves it out. */
export function makeSlider(
  formats: Formats,
  scene: Table,
  path: Path,
  key: KeyFormat,
  wanted: { name: string; label: string; present: number },
): string {
  const [value, unit] = amountOf(formats, get(scene, path) ?? wanted.present, key) ?? [
    wanted.present,
    key.unit,
  ];
  const name = freeName(wanted.name, [...Object.keys(tableAt(scene, ["settings"])), ...builtInNames]);
  const setting = newTable([["value", value]]);
  if (unit) setting.unit = unit;
  Object.assign(setting, {
    range: rangeFor(value, unit, key, path).map((end) => tidy(end)),
    label: wanted.label,
  });
  put(scene, ["settings", name], setting);
  put(scene, path, name);
  return name;
}

/** Its range grows to take the value in. */
export function setSetting(scene: Table, name: string, value: Value): void {
  put(scene, ["settings", name, "value"], value);
  for (const [end, pick] of [Math.min, Math.max].entries()) {
    const old = get(scene, ["settings", name, "range", end]);
    if (typeof old === "number" && typeof value === "number")
      put(scene, ["settings", name, "range", end], pick(old, value));
  }
}

/** The readout whose `value` or `period_of` is just this formula, with no condition. */
export const readoutOf = (scene: Table, key: string, formula: string): string | undefined =>
  Object.entries(tableAt(scene, ["readouts"])).find(
    ([, each]) =>
      (key === "value" && each === formula) || (get(each, [key]) === formula && !get(each, ["when"])),
  )?.[0];

/** A slider or a readout of one part's, as that of another. Its name and its label begin with the part's name. */
export function reassigned(name: string, entry: Table, from: string, to: string): [string, Table] {
  const [label, start] = [textAt(entry, ["label"]), `${wordsOfName(from)}:`];
  return [
    name.startsWith(`${from}_`) ? `${to}${name.slice(from.length)}`.slice(0, 30) : name,
    label.startsWith(start) ? { ...entry, label: `${wordsOfName(to)}:${label.slice(start.length)}` } : entry,
  ];
}

/** Gives a part's copy sliders of its own. */
export function copySliders(scene: Table, path: Path, from: string, to: string): void {
  for (const [key, value] of Object.entries(get(scene, path) ?? {})) {
    const shared =
      typeof value === "string" && !["is", "on", "body", "look"].includes(key)
        ? settingOf(scene, value)
        : undefined;
    if (typeof value === "object") copySliders(scene, [...path, key], from, to);
    if (!shared?.startsWith(`${from}_`)) continue;
    const [wanted, setting] = reassigned(shared, tableAt(scene, ["settings", shared]), from, to);
    const name = freeName(wanted, Object.keys(tableAt(scene, ["settings"])));
    put(scene, ["settings", name], setting);
    put(scene, [...path, key], name);
  }
}

export function addReadout(scene: Table, wanted: string, readout: Table): string {
  const name = freeName(
    wanted,
    ["settings", "readouts"].flatMap((kind) => Object.keys(tableAt(scene, [kind]))),
  );
  put(scene, ["readouts", name], readout);
  return name;
}
