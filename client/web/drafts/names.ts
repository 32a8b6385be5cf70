// Names of parts, settings and files, and where formulas use them.

import { maxTitleCharacters } from "#constants";

/** As the server matches a key, a scene or a lesson: in any case, with spaces or hyphens for underscores. */
export const plainForm = (name: string): string => name.trim().toLowerCase().replace(/[ -]/g, "_");
export const isSameName = (first: string, second: string): boolean => plainForm(first) === plainForm(second);

/** A formula has these whatever its scene: the time, π and the gravity. */
export const builtInNames = ["t", "pi", "g"];

/** Words as a name that a formula can use. It is empty if they have no Latin letter. */
export function nameFrom(words: string, longest = 24): string {
  const letters = words
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .replaceAll("ß", "ss")
    .toLowerCase();
  return letters
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^[_\d]+/, "")
    .slice(0, longest)
    .replace(/_$/, "");
}

/** "left_weight" is "Left weight". */
export const wordsOfName = (name: string): string =>
  name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** The first of `name`, `name2`, `name3` and so on that is free. */
export function freeName(name: string, taken: readonly string[], separator = ""): string {
  const isFree = (each: string): boolean => !taken.some((other) => isSameName(each, other));
  if (isFree(name)) return name;
  const stem = name.replace(new RegExp(`${separator}\\d+$`), "");
  let number = 2;
  while (!isFree(`${stem}${separator}${number}`)) ++number;
  return `${stem}${separator}${number}`;
}

/** The same for a title, as "Drop", "Drop (2)" and so on. */
export function freeTitle(title: string, taken: string[]): string {
  const stem = [...title.replace(/ \(\d+\)$/, "")].slice(0, maxTitleCharacters - 6).join("");
  let free = title;
  for (let number = 2; taken.includes(free); ++number) free = `${stem} (${number})`;
  return free;
}

/** A number with its unit, or else a name with its property or its bracket. */
const tokens = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?\s*(?:[a-z]+(?:\/[a-z]+)?)?|([a-z_]\w*)(\.\w+|\s*\()?/gi;

export type Named = "parts" | "settings" | "readouts";

export function renameIn(formula: string, kind: Named, from: string, to: string): string {
  return formula.replace(tokens, (whole, name?: string, after?: string) => {
    const isOfKind = kind === "parts" ? after?.startsWith(".") : after === undefined;
    return name === from && isOfKind ? to + (after ?? "") : whole;
  });
}

export const mentions = (formula: string, kind: Named, name: string): boolean =>
  renameIn(formula, kind, name, "") !== formula;
