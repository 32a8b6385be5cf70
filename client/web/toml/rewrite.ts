// Changes a file's text so that it says something else, and leaves the rest as it was written. No comment is ever
// taken out.

import type { AST } from "toml-eslint-parser";
import { rearranged } from "./blocks.ts";
import {
  get,
  isSame,
  isTable,
  listAt,
  type Path,
  startsWith,
  type Table,
  tableAt,
  type Value,
} from "./data.ts";
import { namesIn, parse, type Section, type Syntax, valueIn, writeKey, writeValue } from "./syntax.ts";

/** Which new tables get a [heading] of their own, by their paths with a * for a name or a number, in the file's order. */
const headed = [
  "settings",
  "parts",
  "readouts",
  "presets",
  "scenes",
  "scenes.*",
  "steps.*",
  "steps.*.questions.*",
  "translations",
  "scene_files",
];

const rankOf = (path: Path): number =>
  headed.findIndex((pattern) => {
    const keys = pattern.split(".");
    return keys.length === path.length && keys.every((key, place) => key === "*" || key === path[place]);
  });

type Splice = [start: number, end: number, text: string];

const spliced = (text: string, splices: Splice[]): string =>
  splices
    .sort(([first], [second]) => second - first)
    .reduce((whole, [start, end, part]) => whole.slice(0, start) + part + whole.slice(end), text);

const lineStart = (text: string, at: number): number => text.lastIndexOf("\n", at - 1) + 1;
const lineEnd = (text: string, at: number): number =>
  text.includes("\n", at) ? text.indexOf("\n", at) : text.length;

const kindOf = (value: Value | undefined): string =>
  Array.isArray(value) ? `list of ${typeof value[0]}` : typeof value;

/** Where an entry is now. A key that has gone, with a new one in its place among the others, was renamed. */
function follow(path: Path, before: Value | undefined, after: Value | undefined): Path {
  const [key, ...rest] = path;
  if (key === undefined) return [];
  let name = key;
  if (isTable(before) && isTable(after) && get(after, [key]) === undefined) {
    const other = Object.keys(after)[Object.keys(before).indexOf(`${key}`)];
    const isAlike = (value: Value | undefined): boolean => kindOf(value) === kindOf(get(before, [key]));
    if (other !== undefined && get(before, [other]) === undefined && isAlike(after[other])) name = other;
  }
  return [name, ...follow(rest, get(before, [key]), get(after, [name]))];
}

/** Goes as far into lists and inline tables as they keep their shape. */
function changeValue(node: AST.TOMLContentNode, wanted: Value, mayBreak: boolean): Splice[] {
  const old = valueIn(node);
  if (isSame(old, wanted)) return [];
  if (node.type === "TOMLArray" && Array.isArray(wanted) && wanted.length === node.elements.length)
    return node.elements.flatMap((each, place) => changeValue(each, wanted[place] ?? "", false));
  if (node.type === "TOMLInlineTable" && isTable(wanted) && isSame(Object.keys(old), Object.keys(wanted))) {
    if (node.body.every(({ key }) => key.keys.length === 1))
      return node.body.flatMap(({ key, value }) =>
        changeValue(value, get(wanted, namesIn(key)) ?? "", false),
      );
  }
  return [[...node.range, writeValue(wanted, mayBreak)]];
}

/** A comment after it stays, as a line of its own. */
function removal(text: string, [start, end]: [number, number]): Splice {
  const [from, to] = [lineStart(text, start), lineEnd(text, end)];
  const rest = text.slice(end, to).trim();
  return rest ? [from, to, rest] : [from, Math.min(to + 1, text.length), ""];
}

function changeEntry(
  text: string,
  syntax: Syntax,
  section: Section,
  entry: AST.TOMLKeyValue,
  data: Table,
): Splice[] {
  const names = namesIn(entry.key);
  const path = follow([...section.path, ...names], syntax.data, data);
  const [wanted, newNames] = [get(data, path), path.slice(section.path.length)];
  const splices =
    wanted === undefined ? [removal(text, entry.range)] : changeValue(entry.value, wanted, true);
  const comments = syntax.comments
    .filter(
      ({ range }) =>
        range[0] < entry.range[1] && splices.some(([start, end]) => start < range[0] && range[0] < end),
    )
    .map(({ value }) => `#${value}\n`)
    .join("");
  if (wanted === undefined) return splices.map(([start, end, rest]) => [start, end, comments + rest]);
  const key = startsWith(newNames, names) ? text.slice(...entry.key.range) : writeKey(newNames);
  return [...splices, [...entry.key.range, comments + key]];
}

const withoutNumbers = (path: Path): Path => path.filter((key) => typeof key === "string");

function changeWhatIsThere(text: string, syntax: Syntax, data: Table): string {
  const splices = syntax.sections.flatMap((section): Splice[] => {
    const own = section.entries.flatMap((entry) => changeEntry(text, syntax, section, entry, data));
    if (!section.header) return own;
    const path = follow(section.path, syntax.data, data);
    const { key, range } = section.header;
    if (isTable(get(data, path)))
      return startsWith(path, section.path) ? own : [...own, [...key.range, writeKey(withoutNumbers(path))]];
    const closed = text.indexOf("]", key.range[1]) + (section.header.kind === "array" ? 2 : 1);
    const [start, end, rest] = removal(text, [range[0], closed]);
    return [...own, [!rest && text.startsWith("\n\n", start - 2) ? start - 1 : start, end, rest]];
  });
  return spliced(text, splices);
}

/** The path of the first entry that `wanted` has and `written` lacks. */
function firstMissing(written: Value | undefined, wanted: Value, path: Path): Path | undefined {
  if (written === undefined) return path;
  if (typeof wanted !== "object") return undefined;
  for (const [key, value] of Array.isArray(wanted) ? wanted.entries() : Object.entries(wanted)) {
    const missing = firstMissing(get(written, [key]), value, [...path, key]);
    if (missing) return missing;
  }
  return undefined;
}

function endOf(text: string, { header, entries }: Section): number {
  const last = entries.at(-1) ?? header?.key;
  return last ? lineEnd(text, last.range[1]) : -1;
}

/** Adds a heading with nothing under it yet, or else one entry. */
function add(text: string, { sections }: Syntax, missing: Path, data: Table): string {
  const value = get(data, missing) ?? "";
  const inner =
    missing.length === 1 && missing[0] === "scenes" ? Object.keys(tableAt(value)).slice(0, 1) : [];
  const path = [...missing, ...(isTable(listAt(value)[0]) ? [0] : inner)];
  const isHeaded = isTable(get(data, path)) && (rankOf(path) >= 0 || typeof path.at(-1) === "number");
  const isInParent = (section: Section): boolean => startsWith(missing.slice(0, -1), section.path);
  const owner = sections.filter(isInParent).sort((a, b) => b.path.length - a.path.length)[0];
  const above = missing.slice(0, -1);
  // A table that is known only from the headings within it needs one of its own before it can have an entry.
  const isImplied =
    above.length > (owner?.path.length ?? 0) && sections.some((section) => startsWith(section.path, above));
  if (owner && !(isHeaded && (rankOf(path) >= 0 || typeof missing.at(-1) === "number")) && !isImplied) {
    const [at, line] = [
      endOf(text, owner),
      `${writeKey(missing.slice(owner.path.length))} = ${writeValue(value, true)}`,
    ];
    return at < 0 ? `${line}\n${text && "\n"}${text}` : spliced(text, [[at, at, `\n${line}`]]);
  }
  const heading = isHeaded ? path : above;
  const topRank = (of: Path): number => headed.findIndex((pattern) => pattern.split(".")[0] === of[0]);
  const relatives = sections.filter(
    (section) => heading.length > 1 && startsWith(section.path, heading.slice(0, -1)),
  );
  const family =
    relatives.length > 0
      ? relatives
      : sections.filter((section) => startsWith(section.path, heading.slice(0, -2)) && heading.length > 2);
  const earlier =
    family.length > 0 ? family : sections.filter((section) => topRank(section.path) <= topRank(heading));
  const at = Math.max(0, ...earlier.map((section) => endOf(text, section)));
  const key = writeKey(withoutNumbers(heading));
  const line = typeof heading.at(-1) === "number" ? `[[${key}]]` : `[${key}]`;
  return spliced(text, [[at, at, at > 0 ? `\n\n${line}` : `${line}\n`]]);
}

/** Throws if the text is not TOML, or cannot be made to say that. */
export function rewrite(text: string, data: Table): string {
  let syntax = parse(text);
  if (syntax && isSame(syntax.data, data)) return text;
  let changed = syntax ? rearranged(text, syntax, data) : text;
  if (changed !== text) syntax = parse(changed);
  if (syntax) changed = changeWhatIsThere(changed, syntax, data);
  const tried: string[] = [];
  for (syntax = parse(changed); syntax; syntax = parse(changed)) {
    const missing = firstMissing(syntax.data, data, []);
    // An entry may need its heading first, and so take two rounds.
    if (!missing || tried.at(-2) === JSON.stringify(missing)) break;
    tried.push(JSON.stringify(missing));
    changed = add(changed, syntax, missing, data);
  }
  if (!syntax || !isSame(syntax.data, data)) throw new Error("the text cannot be rewritten");
  return changed;
}
