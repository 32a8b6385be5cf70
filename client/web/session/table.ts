import { maxListedRows } from "#constants";
import * as wire from "#wire";
import type { Message } from "./message.ts";
import type { Session } from "./session.ts";

/** A row, with its cells by their columns' names. A choice is text. */
export type Row = Pick<
  wire.Row,
  "number" | "recordedAtS" | "lesson" | "room" | "student" | "seat" | "scene" | "mine" | "studentId"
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

/** The columns that do not come from a scene: those of the instruments, and the step that the apparatus was set up for. */
export const handColumns = ["stopwatch_s", "ruler_m", "protractor_deg"];
export const stepColumn = "lesson_step";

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

interface Listed {
  edition: string;
  newest: number;
  additions: number;
  last: bigint;
}

/** Keeps a copy of one class's table, as the server would list it. */
export class TableCopy {
  /** Nothing until it has all come. The old one stays on show until the new one is whole. */
  table: Table | undefined;
  /** Why the server last refused to list it. */
  problem: Message | undefined;
  /** Whether a teacher wants all the rows of a large class, however long they take. */
  wantsAll = false;
  #session: Session;
  #listed: Listed | undefined;
  #isBusy = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The server has told of no change that the table lacks, and no more of it is still to be fetched. */
  get isCurrent(): boolean {
    return !this.#isBusy && !!this.#kept() && this.#listed?.additions === this.#session.tableNews?.additions;
  }

  /** Call it often, for as long as the table is wanted. */
  async refresh(): Promise<void> {
    const { tableNews: news, requests, joinState } = this.#session;
    if (this.#isBusy || !news || joinState !== "joined") return;
    const [newest, edition, kept] = [this.#newest(), this.#edition(), this.#kept()];
    if (kept?.additions === news.additions) return;

    this.#isBusy = true;
    let table = kept && this.table;
    for (let after = kept?.last ?? 0n; ; ) {
      const { page, message } = await requests.ask("ListRows", { after, newest, wholeClass: true });
      this.problem = message;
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

  #newest(): number {
    return !this.table ? firstListedRows : this.wantsAll ? 0 : maxListedRows;
  }

  #edition(): string {
    return `${this.#session.welcomes} ${this.#session.tableNews?.edition}`;
  }

  /** What was last listed, if it needs only the rows that have been added since. */
  #kept(): Listed | undefined {
    const hasEnough = this.table?.leftOut === 0 || this.#listed?.newest === this.#newest();
    return this.#listed?.edition === this.#edition() && hasEnough ? this.#listed : undefined;
  }
}
