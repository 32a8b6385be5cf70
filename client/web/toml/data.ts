// What a TOML file says, as plain values.

export type Value = string | number | boolean | Value[] | Table;
export interface Table {
  [key: string]: Value;
}
export type Path = readonly (string | number)[];

/** It has no prototype, so a part may be called `constructor`, and no file can reach `__proto__`. */
export const newTable = (entries: Iterable<readonly [string, Value]> = []): Table =>
  Object.setPrototypeOf(Object.fromEntries(entries), null);

export const isTable = (value: Value | undefined): value is Table =>
  typeof value === "object" && !Array.isArray(value);

export function copyOf<Kind extends Value>(value: Kind): Kind {
  if (Array.isArray(value)) return value.map(copyOf) as Kind;
  return isTable(value)
    ? (newTable(Object.entries(value).map(([key, each]) => [key, copyOf(each)])) as Kind)
    : value;
}

/** The order of a table's keys does not count. */
export function isSame(first: Value | undefined, second: Value | undefined): boolean {
  if (typeof first !== "object" || typeof second !== "object") return Object.is(first, second);
  const keys = Object.keys(first);
  return (
    Array.isArray(first) === Array.isArray(second) &&
    keys.length === Object.keys(second).length &&
    keys.every((key) => isSame(get(first, [key]), get(second, [key])))
  );
}

export function get(root: Value | undefined, path: Path): Value | undefined {
  return path.reduce<Value | undefined>(
    (value, key) =>
      typeof value === "object" && Object.hasOwn(value, key) ? (value as Table)[key] : undefined,
    root,
  );
}

// A file may have anything anywhere. These give an empty one in place of something else.

export function tableAt(root: Value | undefined, path: Path = []): Table {
  const value = get(root, path);
  return isTable(value) ? value : newTable();
}

export function listAt(root: Value | undefined, path: Path = []): Value[] {
  const value = get(root, path);
  return Array.isArray(value) ? value : [];
}

export function textAt(root: Value | undefined, path: Path = []): string {
  const value = get(root, path);
  return value === undefined || typeof value === "object" ? "" : `${value}`;
}

/** Makes the tables on the way. With no value it takes the entry out, and each table that this leaves empty. */
export function put(root: Table, path: Path, value: Value | undefined): void {
  const [above, key = ""] = [path.slice(0, -1), path.at(-1)];
  if (value !== undefined && typeof get(root, above) !== "object") put(root, above, newTable());
  const parent = get(root, above);
  if (typeof parent !== "object") return;
  if (value !== undefined) (parent as Table)[key] = copyOf(value);
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
  const isListed = isTable(parent) && Array.isArray(get(root, above.slice(0, -1)));
  if (above.length > 0 && !isListed && Object.keys(parent).length === 0) put(root, above, undefined);
}

/** The entry keeps its place among the others. */
export function renameKey(table: Table, from: string, to: string): void {
  const entries = Object.entries(table);
  for (const [key] of entries) delete table[key];
  for (const [key, value] of entries) table[key === from ? to : key] = value;
}

export const startsWith = (path: Path, start: Path): boolean =>
  start.length <= path.length && start.every((key, place) => `${key}` === `${path[place]}`);
