import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadCsv } from "../browser/download.ts";
import { cellsOf, toCsv } from "../instruments/csv.ts";
import { locale, t } from "../language/catalogue.ts";
import { columnsOf, type Row } from "../session/table.ts";
import type { Context } from "../state/context.ts";
import { semicolons } from "../state/preferences.ts";
import type { RecordedRows } from "../state/recorded_rows.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Sheet } from "../widgets/sheet.tsx";
import { Name, Text } from "../widgets/text.tsx";

const rowsInPage = 50;

interface RowTableProps {
  context: Context;
  source: RecordedRows;
  scene: string;
  /** The oldest first, with no hidden cell that may not be shown. */
  rows: Row[];
  /** The only columns to show, of those that have a value. Empty for all. */
  only?: string[];
}

/** Saves the rows that the table has, with the columns that it has. If changes are on their way, it waits for them. */
export function SaveRowsButton({ source, scene, rows }: Omit<RowTableProps, "context">): JSX.Element | null {
  const [isWanted, setWanted] = useState(false);
  const [isCurrent, problem] = [source.isCurrent.value, source.problem.value];
  useEffect(() => {
    if (!isWanted || !(isCurrent || problem)) return;
    setWanted(false);
    const className = source.table.value?.className ?? "";
    if (isCurrent)
      downloadCsv(`${scene} ${className}`, [
        toCsv(cellsOf({ className, columns: columnsOf(rows), rows }), semicolons.value),
      ]);
  });
  const want = (): void => {
    source.refresh();
    setWanted(true);
  };
  return rows.length > 0 ? (
    <Button isOnce onPress={want}>
      {t(isWanted && !isCurrent ? "asking-server" : "save-csv")}
    </Button>
  ) : null;
}

export function WithdrawDialog({
  context,
  row,
  values,
  onClose,
}: {
  context: Context;
  row: Row;
  /** Enough of them to tell it from the others. */
  values: string[];
  onClose(): void;
}): JSX.Element {
  const withdraw = async (): Promise<unknown> =>
    (await context.ask("Withdraw", { row: row.number })) && onClose();
  return (
    <Dialog title={t("withdraw-title")} onClose={onClose}>
      <p>
        <Name>{row.student}</Name>
      </p>
      <ul>
        {values.map((each) => (
          <li key={each}>{each}</li>
        ))}
      </ul>
      <div class="chips">
        <Button class="danger" isOnce onPress={withdraw}>
          {t("withdraw")}
        </Button>
        <Button onPress={onClose}>{t("keep-row")}</Button>
      </div>
    </Dialog>
  );
}

/** Recorded rows of one scene, the newest first, a page at a time. */
export function RowTable({ context, source, scene, rows, only = [] }: RowTableProps): JSX.Element {
  const [wantedPage, setPage] = useState(0);
  const [withdrawing, setWithdrawing] = useState<Row>();
  const pages = Math.ceil(rows.length / rowsInPage);
  const page = Math.min(wantedPage, pages - 1);
  if (rows.length === 0)
    return (
      <p class="muted">
        <Text>{source.table.value ? t("no-rows") : source.whyMissing}</Text>
      </p>
    );

  const [{ isTeacher }, { numbers }] = [context.room, locale.value];
  const shown = rows
    .slice(Math.max(rows.length - (page + 1) * rowsInPage, 0), rows.length - page * rowsInPage)
    .reverse();
  const filled = columnsOf(shown);
  const wanted = only.filter((name) => filled.includes(name));
  const columns = [...source.titlesOf(scene, wanted.length > 0 ? wanted : filled)].map(([name, title]) => {
    // A setting is shown as it was set, and a column with no fraction in it, such as a count, has no decimals.
    const isExact =
      source.headingOf(scene, name).isSetting ||
      shown.every(({ cells }) => Number.isInteger(cells.get(name) ?? 0));
    const textOf = (cell: number | string = Number.NaN): string => {
      if (typeof cell === "string") return context.word(cell);
      return isExact && Number.isFinite(cell) ? numbers.exact(cell, 6) : numbers.reading(cell);
    };
    return { name, title, textOf };
  });
  const lineOf = (row: Row): JSX.Element => (
    <tr key={`${row.number}`} class={row.mine ? "mine" : undefined}>
      <th scope="row">
        {(row.mine || isTeacher) && (
          <Button icon="close" class="quiet" isIconOnly onPress={() => setWithdrawing(row)}>
            {t("withdraw-row", { student: row.student })}
          </Button>
        )}
        <Name>{row.student}</Name>
      </th>
      {isTeacher && (
        <td>
          <Name>{row.room}</Name>
        </td>
      )}
      {columns.map(({ name, textOf }) => (
        <td key={name} dir="ltr" translate={false}>
          {textOf(row.cells.get(name))}
        </td>
      ))}
    </tr>
  );
  return (
    <>
      <Sheet label={t("recorded-rows")}>
        <thead>
          <tr>
            {[t("student"), ...(isTeacher ? [t("room")] : []), ...columns.map(({ title }) => title)].map(
              (title, place) => (
                <th key={`${columns[place]?.name} ${title}`} scope="col">
                  <span>{title}</span>
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>{shown.map(lineOf)}</tbody>
      </Sheet>
      {pages > 1 && (
        <div class="chips">
          <Button onPress={() => setPage(Math.max(page - 1, 0))}>{t("newer-rows")}</Button>
          <Select
            label={t("page")}
            value={`${page}`}
            options={Array.from(
              { length: pages },
              (_, each): Option => [`${each}`, t("page-of", { page: each + 1, pages })],
            )}
            onChange={(each) => setPage(Number(each))}
          />
          <Button onPress={() => setPage(page + 1)}>{t("older-rows")}</Button>
        </div>
      )}
      {withdrawing && (
        <WithdrawDialog
          context={context}
          row={withdrawing}
          values={columns
            .slice(0, 3)
            .map(({ name, title, textOf }) => `${title}: ${textOf(withdrawing.cells.get(name))}`)}
          onClose={() => setWithdrawing(undefined)}
        />
      )}
    </>
  );
}
