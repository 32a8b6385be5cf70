import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Column, type Entry, valueIn } from "../analysis/data_table.ts";
import { locale, t } from "../language/catalogue.ts";
import { withError } from "../language/quantities.ts";
import type { Row } from "../session/table.ts";
import type { Context } from "../state/context.ts";
import { WithdrawDialog } from "../tools/row_table.tsx";
import { Button } from "../widgets/button.tsx";
import { isComposing } from "../widgets/form.tsx";
import { Sheet } from "../widgets/sheet.tsx";
import { Name, Text } from "../widgets/text.tsx";
import type { Analysis } from "./student_analysis.ts";

/** A whole class's rows are for the graph, and the table shows the newest. */
const mostEntries = 200;

function textOf(context: Context, { table }: Analysis, entry: Entry, column: Column): string {
  const [{ value, error }, { numbers }] = [valueIn(entry, column), locale.value];
  const choice = table.rows[entry.places[0] ?? 0]?.cells.get(column.key);
  if (typeof choice === "string") return context.word(choice);
  if (Number.isNaN(value)) return "–";
  if (error > 1e-9 * Math.abs(value)) return withError(value, error, value);
  // A measurement this small is what rounding has left of 0, but T²/r³ is really so.
  if (column.kind === "calculated")
    return Math.abs(value) < 1e-4 ? numbers.exact(value, 4) : numbers.reading(value);
  return column.kind === "measured" && !column.values.every(Number.isInteger)
    ? numbers.reading(value)
    : numbers.exact(value, 6);
}

function TypedCell({
  context,
  row,
  column,
  label,
}: {
  context: Context;
  row: Row;
  column: Column;
  label: string;
}): JSX.Element {
  const [typing, setTyping] = useState<string>();
  const cell = { row: `${row.number}`, name: column.name, unit: column.unit };
  const [unsaved, stored] = [context.work.unsavedCell(cell), row.cells.get(column.key)];
  const type = (text: string): void => {
    setTyping(text);
    context.work.typeCell(cell, text);
  };
  const finish = (): void => setTyping(undefined);
  // Half a number is refused too, so nothing is said until the student has finished.
  const why = typing === undefined ? unsaved?.why : undefined;
  useEffect(() => void (why && context.tell({ ok: false, message: why })), [context, why]);
  // Enter goes down the column, as in a spreadsheet.
  const press = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (event.key !== "Enter" || isComposing(event)) return;
    const box = event.currentTarget;
    const boxes = [...(box.closest("tbody")?.querySelectorAll("input") ?? [])].filter(
      ({ name }) => name === box.name,
    );
    finish();
    boxes[boxes.indexOf(box) + 1]?.focus();
  };
  return (
    <input
      type="text"
      name={column.key}
      autocomplete="off"
      autocapitalize="off"
      maxLength={60}
      aria-label={label}
      aria-invalid={!!why}
      value={
        typing ?? unsaved?.text ?? (typeof stored === "number" ? locale.value.numbers.exact(stored) : "")
      }
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onBlur={finish}
      onKeyDown={press}
    />
  );
}

interface DataSheetProps {
  context: Context;
  analysis: Analysis;
  /** With it, the student can type into their rows, withdraw them, and change their own columns. */
  onEditColumn?(name: string): void;
}

/** The rows in the order that they were recorded, or the means of their repeats. */
export function DataSheet({ context, analysis, onEditColumn }: DataSheetProps): JSX.Element {
  const { table, page, titleOf } = analysis;
  const [withdrawing, setWithdrawing] = useState<Entry>();
  const rowOf = ({ places }: Entry): Row | undefined => table.rows[places[0] ?? 0];
  const headingOf = (column: Column): JSX.Element => (
    <th key={column.key} scope="col">
      {onEditColumn && page.added.some(({ name }) => name === column.name) ? (
        <Button
          class="quiet"
          icon="pencil"
          label={t("edit-column", { name: column.name })}
          onPress={() => onEditColumn(column.name)}
        >
          {titleOf(column)}
        </Button>
      ) : (
        <Text>{titleOf(column)}</Text>
      )}
      {(onEditColumn || column.formula) && column.kind !== "typed" && column.formula !== column.name && (
        <code translate={false}>{column.formula ? `= ${column.formula}` : column.name}</code>
      )}
    </th>
  );
  const lineOf = (entry: Entry, place: number): JSX.Element => {
    const row = rowOf(entry);
    const isEditable = onEditColumn && row?.mine && !page.isAveraged;
    return (
      <tr key={`${row?.number}`} class={row?.mine ? "mine" : undefined}>
        <th scope="row">
          {isEditable && (
            <Button icon="close" class="quiet" isIconOnly onPress={() => setWithdrawing(entry)}>
              {t("withdraw-numbered", { row: place + 1 })}
            </Button>
          )}
          <Name>
            {page.isAveraged
              ? `${entry.places.length}`
              : row?.student || t("room-named", { room: row?.room ?? "" })}
          </Name>
        </th>
        {table.shownColumns.map((column) => (
          <td key={column.key} dir="ltr" translate={false}>
            {isEditable && column.kind === "typed" ? (
              <TypedCell
                context={context}
                row={row}
                column={column}
                label={t("cell-label", { column: titleOf(column), row: place + 1 })}
              />
            ) : (
              textOf(context, analysis, entry, column)
            )}
          </td>
        ))}
      </tr>
    );
  };
  const doomed = withdrawing && rowOf(withdrawing);
  return (
    <>
      <Sheet class="data-sheet" label={t("your-table")}>
        <thead>
          <tr>
            <th scope="col">
              <Text>{t(page.isAveraged ? "repeats" : "student")}</Text>
            </th>
            {table.shownColumns.map(headingOf)}
          </tr>
        </thead>
        <tbody>{table.entries.slice(-mostEntries).map(lineOf)}</tbody>
      </Sheet>
      {table.entries.length > mostEntries && (
        <p class="muted">
          <Text>{t("newest-rows-only", { shown: mostEntries, count: table.entries.length })}</Text>
        </p>
      )}
      {table.rows.length > 0 &&
        table.columns.map(
          ({ name, problem }) =>
            problem && (
              <p key={name} class="problem">
                <Text>{`${name}: ${context.say(problem)}`}</Text>
              </p>
            ),
        )}
      {doomed && (
        <WithdrawDialog
          context={context}
          row={doomed}
          values={table.shownColumns
            .slice(0, 3)
            .map((column) => `${titleOf(column)}: ${textOf(context, analysis, withdrawing, column)}`)}
          onClose={() => setWithdrawing(undefined)}
        />
      )}
    </>
  );
}
