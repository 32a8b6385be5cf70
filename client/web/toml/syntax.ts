// Reads TOML with the places of its entries, and writes single values.

import { type AST, parseTOML } from "toml-eslint-parser";
import { maxKeyDots } from "#constants";
import { get, isTable, newTable, type Path, type Table, type Value } from "./data.ts";

export interface Section {
  path: Path;
  /** The top of the file has none. */
  header?: AST.TOMLTable;
  entries: AST.TOMLKeyValue[];
}

export interface Syntax {
  data: Table;
  sections: Section[];
  comments: AST.Comment[];
}

/** Throws for one that the server would refuse as too deep. */
export function namesIn({ keys }: AST.TOMLKey): string[] {
  if (keys.length > maxKeyDots + 1) throw new RangeError("the key is too deep");
  return keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
}

function place(root: Table, path: Path, value: Value): void {
  let parent = root;
  for (const [depth, key] of path.entries()) {
    const next = path[depth + 1];
    parent[key] ??= next === undefined ? value : typeof next === "number" ? [] : newTable();
    parent = parent[key] as Table;
  }
}

export function valueIn(node: AST.TOMLContentNode): Value {
  if (node.type === "TOMLArray") return node.elements.map(valueIn);
  if (node.type === "TOMLValue") return "datetime" in node ? node.datetime : node.value;
  const table = newTable();
  for (const { key, value } of node.body) place(table, namesIn(key), valueIn(value));
  return table;
}

/** Nothing if it is not TOML. The server says why. */
export function parse(text: string): Syntax | undefined {
  try {
    const { body, comments } = parseTOML(text, { tomlVersion: "1.0" });
    const sections: Section[] = [
      { path: [], entries: body[0].body.filter((node) => node.type === "TOMLKeyValue") },
      ...body[0].body
        .filter((node) => node.type === "TOMLTable")
        .map((header) => ({ path: header.resolvedKey, header, entries: header.body })),
    ];
    const data = newTable();
    for (const { path, header, entries } of sections) {
      if (header) namesIn(header.key);
      if (!get(data, path)) place(data, path, newTable());
      for (const { key, value } of entries) place(data, [...path, ...namesIn(key)], valueIn(value));
    }
    return { data, sections, comments };
  } catch {
    return undefined;
  }
}

const quoted = (text: string): string =>
  JSON.stringify(text.replace(/\p{Surrogate}/gu, "\ufffd")).replaceAll("\x7f", "\\u007f");

export const writeKey = (names: Path): string =>
  names.map((name) => (/^[\w-]+$/.test(`${name}`) ? name : quoted(`${name}`))).join(".");

/** Text with maths in it goes between single quotes, where its backslashes stay as they were typed. */
function writeText(text: string, mayBreak: boolean): string {
  const isPlain = !/[^\P{Cc}\n\t]|\p{Surrogate}/u.test(text);
  if (isPlain && mayBreak && text.includes("\n") && !text.includes("'''") && !text.endsWith("'"))
    return `'''\n${text}'''`;
  return isPlain && text.includes("\\") && !/['\n]/.test(text) ? `'${text}'` : quoted(text);
}

export function writeValue(value: Value, mayBreak = false): string {
  if (typeof value === "string") return writeText(value, mayBreak);
  if (Array.isArray(value)) return `[${value.map((each) => writeValue(each)).join(", ")}]`;
  if (isTable(value)) {
    const entries = Object.entries(value).map(([key, each]) => `${writeKey([key])} = ${writeValue(each)}`);
    return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
  }
  if (typeof value === "boolean" || Math.abs(value) < 1e7) return `${value}`;
  return Number.isNaN(value) ? "nan" : value.toExponential().replace("Infinity", "inf").replace("+", "");
}
