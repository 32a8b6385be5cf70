import { signal } from "@preact/signals-core";
import * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { titled } from "../language/quantities.ts";
import type { Message } from "../session/message.ts";
import { type Row, type Table, TableCopy } from "../session/table.ts";
import type { Context } from "./context.ts";

/** One class's recorded rows, and what people call their columns. */
export class RecordedRows {
  readonly table = signal<Table | undefined>(undefined);
  readonly wantsAll = signal(false);
  /** The table has every change that the server has told of. */
  readonly isCurrent = signal(false);
  /** Why the server will not list the rows. */
  readonly problem = signal<Message | undefined>(undefined);
  #context: Context;
  #copy: TableCopy;
  #headings = signal(new Map<string, wire.Heading[]>());
  #units = new Map<string, wire.UnitEntry[]>();
  /** For each scene, how many columns the table had when its headings were asked for. */
  #asked = new Map<string, number>();

  constructor(context: Context) {
    this.#context = context;
    this.#copy = new TableCopy(context.session);
  }

  /** What to show in place of rows that have not come. */
  get whyMissing(): string {
    return this.problem.value ? this.#context.say(this.problem.value) : t("asking-server");
  }

  /** Call it often, for as long as the rows are wanted. The headings come first, so that no name is shown. */
  async refresh(): Promise<void> {
    this.#copy.wantsAll = this.wantsAll.peek();
    const before = this.#copy.table;
    this.isCurrent.value = this.#copy.isCurrent && this.table.peek() === before;
    await this.#copy.refresh();
    const { table, problem } = this.#copy;
    if (problem && problem !== this.problem.peek() && this.#context.session.joinState === "joined")
      this.#context.tell({ ok: false, message: problem });
    this.problem.value = problem;
    if (!table || table === before) return;
    await Promise.all(
      [...new Set(table.rows.map(({ scene }) => scene))].map((scene) => this.#fetchHeadings(scene, table)),
    );
    this.table.value = this.#copy.table;
  }

  /** All but those of other rooms that the teacher has shared, which come with no names. */
  get ofRoom(): Row[] {
    return (
      this.table.value?.rows.filter(
        ({ mine, student }) => mine || student !== "" || this.#context.room.isTeacher,
      ) ?? []
    );
  }

  columnsOf(scene: string): Pick<wire.Columns, "headings" | "units"> {
    return { headings: this.#headings.value.get(scene) ?? [], units: this.#units.get(scene) ?? [] };
  }

  headingOf(scene: string, column: string): wire.Heading {
    const known = this.#headings.value.get(scene)?.find((each) => each.column === column);
    return known ?? new wire.Heading(column, column);
  }

  /** Gives each column of a scene a title that tells it from the others. */
  titlesOf(scene: string, columns: string[]): Map<string, string> {
    const headings = columns.map((column) => this.headingOf(scene, column));
    const isOffered = ({ column }: wire.Heading): boolean => column !== "time_s" || columns.includes(column);
    const titleOf = ({ label, group, unit, isOwn, isSetting }: wire.Heading): string => {
      const namesakes = isOwn ? [] : headings.filter((each) => each.label === label);
      // Its twins may be empty in every row, and it must still say which ball it is of.
      const twins = isOwn
        ? []
        : (this.#headings.value.get(scene) ?? []).filter(
            (each) => each.label === label && !each.isOwn && isOffered(each),
          );
      const words = this.#context.word(label);
      const grouped =
        group && twins.some((each) => each.group !== group && each.isSetting === isSetting)
          ? t("in-group", { group: this.#context.word(group), label: words })
          : words;
      return titled(
        isSetting && namesakes.some((each) => !each.isSetting)
          ? t("column-as-set", { label: grouped })
          : grouped,
        unit,
      );
    };
    return new Map(headings.map((each) => [each.column, titleOf(each)]));
  }

  /** The row without the cells that are hidden from the students, unless the teacher has asked to see them. */
  visible(row: Row): Row {
    if (row.hidden.length === 0 || this.#context.showsHidden.value) return row;
    return { ...row, cells: new Map([...row.cells].filter(([column]) => !row.hidden.includes(column))) };
  }

  async #fetchHeadings(scene: string, { columns }: Table): Promise<void> {
    if (this.#asked.get(scene) === columns.length) return;
    const { page } = await this.#context.session.requests.ask("ListColumns", { scene }); // with none, the names are shown
    if (!(page instanceof wire.Columns)) return;
    this.#asked.set(scene, columns.length);
    this.#units.set(scene, page.units);
    // A scene may have had columns that it has no longer, as a chime had with more rods.
    const earlier = this.#headings.peek();
    this.#headings.value = new Map(earlier).set(scene, [...page.headings, ...(earlier.get(scene) ?? [])]);
  }
}
