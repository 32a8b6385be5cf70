// Moves and deletes whole [[tables]] of a list as text, so that each keeps its own comments.

import { get, isSame, listAt, type Path, startsWith, type Table } from "./data.ts";
import type { Syntax } from "./syntax.ts";

/** A heading's block begins with the comments that stand directly above it. */
function startOfBlock(text: string, { comments }: Syntax, heading: number): number {
  const lineOf = (at: number): number => text.lastIndexOf("\n", at - 1) + 1;
  let start = lineOf(heading);
  for (const { range } of [...comments].reverse())
    if (range[1] + 1 === start && text.slice(lineOf(range[0]), range[0]).trim() === "")
      start = lineOf(range[0]);
  return start;
}

/** Nothing unless the list now has some of the same items and no others, and they stand together in the file. */
function rearrangedList(text: string, syntax: Syntax, list: Path, data: Table): string | undefined {
  const [old, wanted] = [listAt(syntax.data, list), listAt(data, list)];
  const order: number[] = [];
  for (const item of wanted)
    order.push(old.findIndex((each, place) => !order.includes(place) && isSame(each, item)));
  const places = syntax.sections.flatMap(({ path }, place) => (startsWith(path, list) ? [place] : []));
  const [first = 0, last = 0] = [places[0], places.at(-1)];
  if (isSame(old, wanted) || order.includes(-1) || wanted.length === 0 || last - first >= places.length)
    return undefined;

  const headings = [
    ...syntax.sections.filter(({ path }) => path.length === list.length + 1 && startsWith(path, list)),
    syntax.sections[last + 1],
  ];
  const starts = headings.map((section) =>
    section?.header ? startOfBlock(text, syntax, section.header.range[0]) : text.length,
  );
  const blockOf = (place: number): string => `${text.slice(starts[place], starts[place + 1]).trimEnd()}\n`;
  // The comments of one that is deleted stay, after the others.
  const left = syntax.comments
    .filter(({ range }) =>
      old.some(
        (_, place) =>
          !order.includes(place) && range[0] >= (starts[place] ?? 0) && range[0] < (starts[place + 1] ?? 0),
      ),
    )
    .map(({ value }) => `#${value}\n`)
    .join("");
  const rest = text.slice(starts.at(-1));
  return text.slice(0, starts[0]) + [...order.map(blockOf), left, rest].filter(Boolean).join("\n");
}

/** The text as it is, if no list has merely been rearranged. */
export function rearranged(text: string, syntax: Syntax, data: Table): string {
  for (const { path, header } of syntax.sections) {
    const list = path.slice(0, -1);
    const changed =
      header?.kind === "array" &&
      path.at(-1) === 0 &&
      get(data, list) &&
      rearrangedList(text, syntax, list, data);
    if (changed) return changed;
  }
  return text;
}
