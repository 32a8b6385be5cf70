import type { Mistake } from "../drafts/answers.ts";
import type { Editor, FileKind } from "../editor/editor.ts";
import { locale } from "../language/catalogue.ts";
import { get, type Path, put, startsWith, type Value } from "../toml/data.ts";

/** A place in one of the draft's files, which a field shows and changes. */
export class Entry {
  constructor(
    readonly editor: Editor,
    readonly file: FileKind,
    readonly path: Path = [],
  ) {}

  get value(): Value | undefined {
    return get(this.editor.dataOf(this.file), this.path);
  }

  /** If it is here, or within. */
  get mistake(): Mistake | undefined {
    const mistake = this.editor.mistakeIn(this.file);
    return mistake && mistake.path.length > 0 && startsWith(mistake.path, this.path) ? mistake : undefined;
  }

  at(...keys: Path): Entry {
    return new Entry(this.editor, this.file, [...this.path, ...keys]);
  }

  set(value: Value | undefined, gesture?: unknown): void {
    this.editor.edit((documents) => put(documents[this.file], this.path, value), gesture);
  }
}

/** A number as the reader writes it. A formula stays as it is. */
export function shown(value: Value | undefined): string {
  const text = value === undefined || typeof value === "object" ? "" : `${value}`;
  return typeof value === "number" && locale.value.numbers.hasDecimalComma ? text.replace(".", ",") : text;
}

/** A number if it is one, and nothing if it is blank. The server judges anything else, such as an Englishman's 1,125. */
export function fromTyped(typed: string): number | string | undefined {
  const text = typed.trim();
  const plain = locale.value.numbers
    .forServer(text.replace(/^[−–]/, "-"))
    .replace(/^(-?\d+),(\d\d?)$/, "$1.$2");
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) && Number.isFinite(Number(plain)))
    return Number(plain);
  return text.replace(/^(-?\d+),(\d\d?\s*[°%a-z]+)$/i, "$1.$2") || undefined;
}

/** A keyboard has no ², and students are shown the unit as it is written. */
export const asUnit = (typed: string): string =>
  typed
    .trim()
    .replace(/\^2(?![\d.])/g, "²")
    .replace(/\^3(?![\d.])/g, "³");
