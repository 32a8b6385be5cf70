import { deviation, mean } from "d3-array";
import type * as wire from "#wire";
import { numberIn } from "../instruments/class_data.ts";
import type { OwnColumn, Page } from "../instruments/notebook.ts";
import { distinct, groupBy } from "../session/lists.ts";
import type { Message } from "../session/message.ts";
import { columnsOf, handColumns, type Row, stepColumn } from "../session/table.ts";
import { compile, type Powers, type Quantity, unitOf } from "./formula.ts";

const typedPrefix = "typed_";

export interface Column {
  /** What a formula calls it. A calculated column that was given no name has its formula for one. */
  name: string;
  /** As in the rows. For a calculated column, its name. */
  key: string;
  kind: "setting" | "measured" | "typed" | "calculated";
  unit: string;
  formula: string;
  /** Why its formula gives nothing. */
  problem?: Message;
  /** One for each row, in its unit. NaN for a blank, or a choice. */
  values: number[];
}

/** A row of the table as it is shown: one recorded row, or the repeats of one measurement. */
export interface Entry {
  /** In the table's rows. */
  places: number[];
}

/** What the server says of one scene's columns. */
export interface Schema {
  headings: wire.Heading[];
  units: wire.UnitEntry[];
  /** The lesson's, for the apparatus as it was in a step. */
  layoutAt(step: number): wire.TableLayout;
}

/** The steps that these rows were recorded in, if the lesson changes its apparatus. */
export function stepsIn(rows: Row[]): number[] {
  return distinct(rows.map((row) => numberIn(row, stepColumn)).filter(Number.isFinite)).sort((a, b) => a - b);
}

/** One scene's rows as a student's page of the notebook has them, with the typed and calculated columns. */
export class DataTable {
  readonly rows: Row[];
  /** 0 for all. */
  readonly step: number;
  readonly columns: Column[] = [];
  /** Those of the lesson and the student. */
  readonly shownColumns: Column[];
  readonly entries: Entry[];
  readonly quantities = new Map<string, Quantity>();
  #units: wire.UnitEntry[];

  /** `rows` are those in the page's scope. The student is on `presentStep`. */
  constructor(rows: Row[], schema: Schema, page: Page, presentStep: number) {
    const [newest] = stepsIn(rows.slice(-1));
    this.step = page.step === 0 || stepsIn(rows).includes(page.step) ? page.step : (newest ?? 0);
    this.rows = rows.filter((row) => this.step === 0 || numberIn(row, stepColumn) === this.step);
    this.#units = schema.units;
    const layout = schema.layoutAt(this.step || presentStep);
    const added: OwnColumn[] = [...layout.added, ...page.added];

    const recorded = columnsOf(this.rows);
    for (const key of recorded.filter((each) => each !== stepColumn && !each.startsWith(typedPrefix))) {
      const {
        name = key,
        unit = "",
        isSetting = false,
      } = schema.headings.find(({ column }) => column === key) ?? {};
      this.#addStored({ name, key, unit, kind: isSetting ? "setting" : "measured" });
    }
    for (const { name, unit, formula } of added) {
      if (!formula)
        this.#addStored({
          name,
          key: typedPrefix + name + (this.#unit(unit)?.ending ?? ""),
          unit,
          kind: "typed",
        });
    }
    for (const key of recorded.filter((each) => each.startsWith(typedPrefix))) this.#addRoomMates(key);
    for (const column of added) if (column.formula) this.#addCalculated(column);

    const isOwn = ({ key, kind }: Column): boolean =>
      kind === "typed" || kind === "calculated" || handColumns.includes(key);
    const named = layout.shown.flatMap((key) => this.columns.filter((column) => column.key === key));
    this.shownColumns = distinct([
      ...named,
      ...this.columns.filter((each) => page.showsAllColumns || layout.shown.length === 0 || isOwn(each)),
    ]);
    this.entries = this.#entriesOf(page);
  }

  column(name: string): Column | undefined {
    return this.columns.find((column) => column.name === name);
  }

  #unit(symbol: string): wire.UnitEntry | undefined {
    return this.#units.find((unit) => unit.symbol === symbol);
  }

  #add(column: Column, factor: number, powers: Powers, sources?: string[]): void {
    if (this.columns.some(({ key }) => key === column.key)) return;
    // A setting and a readout may share a name, but not a column.
    const name = this.column(column.name) ? column.key : column.name;
    this.columns.push({ ...column, name });
    this.quantities.set(name, {
      powers,
      sources: sources ?? [name],
      at: (place) => factor * (column.values[place] ?? Number.NaN),
    });
  }

  #addStored(column: Pick<Column, "name" | "key" | "unit" | "kind">): void {
    const unit = this.#unit(column.unit);
    const values = this.rows.map((row) => numberIn(row, column.key));
    this.#add({ ...column, formula: "", values }, unit?.factor ?? 1, unit?.powers);
  }

  /** A column that someone else has typed into is known only by its key. */
  #addRoomMates(key: string): void {
    const [unit] = this.#units
      .filter(({ ending }) => key.endsWith(ending))
      .sort((a, b) => b.ending.length - a.ending.length);
    const name = key.slice(typedPrefix.length, key.length - (unit?.ending.length ?? 0));
    this.#addStored({ name, key, unit: unit?.symbol ?? "", kind: "typed" });
  }

  // A formula's numbers have no units, so 0.2/t comes out in 1/s. The student may say that it is in m/s.
  #addCalculated({ name, unit, formula }: OwnColumn): void {
    const [result, chosen] = [compile(formula, this.quantities), unit ? this.#unit(unit) : undefined];
    const column = { name, key: name, kind: "calculated", formula } as const;
    if ("id" in result) {
      this.#add({ ...column, unit, problem: result, values: this.rows.map(() => Number.NaN) }, 1, undefined);
      return;
    }
    const factor = chosen?.factor ?? 1;
    const values = this.rows
      .map((_, place) => result.at(place) / factor)
      .map((each) => (Number.isFinite(each) ? each : Number.NaN));
    this.#add(
      { ...column, unit: unit || unitOf(result.powers), values },
      factor,
      chosen?.powers ?? result.powers,
      result.sources,
    );
  }

  /**
   * Repeats were made in one room with the same settings, and with the same typed values of what was varied. That is
   * what the horizontal axis comes from. If it comes from measurements alone, as a stopwatch's time does, it is all that
   * was typed.
   */
  #entriesOf({ isAveraged, x }: Page): Entry[] {
    const places = this.rows.map((_, place) => place);
    if (!isAveraged) return places.map((place) => ({ places: [place] }));
    const sources = this.quantities.get(x)?.sources ?? [];
    const isMeasured = sources.length > 0 && sources.every((name) => this.column(name)?.kind === "measured");
    const chosen = this.columns.filter(
      ({ kind, name }) => kind === "setting" || (kind === "typed" && (isMeasured || sources.includes(name))),
    );
    const keyOf = (row?: Row): string =>
      JSON.stringify([
        row?.room,
        ...[stepColumn, ...chosen.map(({ key }) => key)].map((key) => row?.cells.get(key)),
      ]);
    return [...groupBy(places, (place) => keyOf(this.rows[place])).values()].map((repeats) => ({
      places: repeats,
    }));
  }
}

/** The mean of an entry's repeats, and its standard error. That is NaN for one row. */
export function valueIn({ places }: Entry, { values }: Column): { value: number; error: number } {
  const repeats = places.map((place) => values[place] ?? Number.NaN).filter(Number.isFinite);
  return {
    value: mean(repeats) ?? Number.NaN,
    error: (deviation(repeats) ?? Number.NaN) / Math.sqrt(repeats.length),
  };
}
