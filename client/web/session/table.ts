import { maxListedRows } from "#constants";
import * as wire from "#wire";
import type { Session } from "./session.ts";

/** A row, with its cells by their columns' names. A choice is text. */
export type Row = Pick<
  wire.Row,
  "number" | "recordedAtS" | "lesson" | "room" | "student" | "seat" | "scene" | "mine"
> & {
  cells: Map<string, number | string>;
  /** For a teacher: the columns that are withheld from the students. */
  hidden: string[];
};

export interface Table {
  className: string;
  columns: string[];
  rows: Row[];
  /** How many older rows a large class has besides. */
  leftOut: number;
}

/** So many of a large class's newest rows come within a moment, and are shown while more follow. */
const firstListedRows = 200;

function withPage(table: Table | undefined, page: wire.Rows): Table {
  const rows = page.rows.map((row) => ({
    ...row,
    cells: new Map(row.cells.map(({ column, text, value }) => [page.columns[column] ?? "", text || value])),
    hidden: row.cells.flatMap(({ column, hidden }) => (hidden ? (page.columns[column] ?? []) : [])),
  }));
  return {
    className: page.className,
    columns: [...new Set([...(table?.columns ?? []), ...page.columns])],
    rows: (table?.rows ?? []).concat(rows),
    leftOut: (table?.leftOut ?? 0) + page.leftOut,
  };
}

/** The columns in which any of these rows has a value: a student's own first, and then in the server's order. */
export function columnsOf(rows: Row[]): string[] {
  const names = new Set(rows.reduce((a, b) => (b.cells.size > a.size ? b.cells : a), new Map()).keys());
  for (const row of rows) for (const name of row.cells.keys()) names.add(name);
  return [...names].sort((a, b) => Number(b.startsWith("my_")) - Number(a.startsWith("my_")));
}

/** Keeps a copy of one class's table, as the server would list it. */
export class TableCopy {
  /** Nothing until it has all come. The old one stays on show until the new one is whole. */
  table: Table | undefined;
  /** An earlier class, for a teacher. Empty for the current one. */
  readonly className: string;
  /** Whether a teacher wants all the rows of a large class, however long they take. */
  wantsAll = false;
  #session: Session;
  #listed: { edition: string; newest: number; additions: number; last: bigint } | undefined;
  #isBusy = false;

  constructor(session: Session, className = "") {
    this.className = className;
    this.#session = session;
  }

  /** Call it often, for as long as the table is wanted. */
  async refresh(): Promise<void> {
    const { tableNews: news, welcomes, requests, joinState } = this.#session;
    if (this.#isBusy || !news || joinState !== "joined") return;
    const { className } = this;
    const newest = !this.table ? firstListedRows : this.wantsAll ? 0 : maxListedRows;
    const edition = `${welcomes} ${news.edition}`;
    const hasEnough = this.table?.leftOut === 0 || this.#listed?.newest === newest;
    const kept = this.#listed?.edition === edition && hasEnough ? this.#listed : undefined;
    if (kept?.additions === news.additions) return;

    this.#isBusy = true;
    let table = kept && this.table;
    for (let after = kept?.last ?? 0n; ; ) {
      const { page } = await requests.ask("ListRows", { after, className, newest });
      if (!(page instanceof wire.Rows)) {
        await new Promise((resume) => setTimeout(resume, 1000));
        break;
      }
      table = withPage(table, page);
      after = page.last;
      if (page.more) continue;
      this.table = table;
      this.#listed = { edition, newest, additions: news.additions, last: after };
      break;
    }
    this.#isBusy = false;
  }
}
