import { type Column, DataTable, stepsIn } from "../analysis/data_table.ts";
import { graphOf, type OwnGraph } from "../analysis/own_graph.ts";
import { type Page, pageOf } from "../instruments/notebook.ts";
import { titled } from "../language/quantities.ts";
import type { Row } from "../session/table.ts";
import { layoutOf } from "../session/worksheet.ts";
import type { Context } from "../state/context.ts";
import type { RecordedRows } from "../state/recorded_rows.ts";

/** One student's table and graph of one scene. */
export interface Analysis {
  page: Page;
  table: DataTable;
  graph: OwnGraph | undefined;
  /** Those that have rows in the page's scope. */
  steps: number[];
  titleOf(column: Column): string;
}

export interface Author {
  isAuthorOf(row: Row): boolean;
  room: string;
  /** The furthest that they have been on. */
  step: number;
}

export function analysisOf(context: Context, source: RecordedRows, page: Page, author: Author): Analysis {
  const { scene, scope } = page;
  const sheet = context.work.sheet.value;
  const isInScope = (row: Row): boolean =>
    author.isAuthorOf(row) ||
    (scope !== "mine" && row.room === author.room) ||
    (scope === "class" && sheet.sharesRows);
  const rows = (source.table.value?.rows ?? [])
    .filter((row) => row.scene === scene && row.lesson === sheet.lesson && isInScope(row))
    .map((row) => source.visible(row));
  const schema = { ...source.columnsOf(scene), layoutAt: (step: number) => layoutOf(sheet, scene, step) };
  const table = new DataTable(rows, schema, page, author.step);
  const titles = source.titlesOf(
    scene,
    table.columns.map(({ key }) => key),
  );
  return {
    page,
    table,
    graph: graphOf(table, page),
    steps: stepsIn(rows),
    titleOf: ({ kind, key, name, unit }) =>
      kind === "typed" || kind === "calculated" ? titled(name, unit) : (titles.get(key) ?? name),
  };
}

/** That of the student whose page this is. */
export function ownAnalysis(context: Context, source: RecordedRows, scene: string): Analysis {
  const { notebook, progress, sheet } = context.work;
  return analysisOf(context, source, pageOf(notebook.value, scene), {
    isAuthorOf: ({ mine }) => mine,
    room: context.room.roster.room,
    step: progress.value?.furthest ?? sheet.value.steps.length,
  });
}
