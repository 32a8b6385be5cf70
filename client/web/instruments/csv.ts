import { dateWords, monthWords, truthWords } from "#constants";
import type { Table } from "../session/table.ts";

/** A blank is NaN, or absent. */
export type Cell = number | string | boolean | undefined;

function isPartOfDate(word: string): boolean {
  const isMonth = word.length >= 3 && monthWords.split(" ").some((month) => month.startsWith(word));
  return isMonth || dateWords.split(" ").includes(word);
}

/** Whether a spreadsheet would take it for something other than text, as common/spreadsheet.hpp says. */
function wouldBeChanged(words: string): boolean {
  if (/^\d*$/.test(words)) return words.length > 11 || /^0./.test(words);
  const folded = words
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{DI}/gu, "")
    .trim();
  if (/^[\t\r]/.test(words) || /^([=+\-@]|#n\/a$|#.*[!?]$)/.test(folded)) return true;
  if (truthWords.split(" ").includes(folded)) return true;
  const rest = folded
    .replace(/([^\p{L}\s])e(?=\P{L})| [ap]$/gu, "$1 ") // 1e5 and 9 a, but not 7E or 9A
    .replace(/[\p{L}\p{M}]+/gu, (word) => (isPartOfDate(word) ? " " : word));
  return /^[\p{Nd}\p{P}\p{Sm}\p{Sc}\s]+$/u.test(rest) && /\p{Nd}/u.test(rest);
}

export function toCsv(rows: Cell[][], semicolons: boolean): string {
  const write = (cell: Cell = ""): string => {
    if (typeof cell === "number")
      return Number.isNaN(cell) ? "" : String(cell).replace(".", semicolons ? "," : ".");
    if (typeof cell === "boolean") return String(cell);
    const words = (wouldBeChanged(cell) ? "'" : "") + cell.replaceAll('"', '""');
    // Either separator calls for quotes, since a spreadsheet may split on both.
    return /[,;"\r\n]/.test(cell) ? `"${words}"` : words;
  };
  return rows.map((row) => `${row.map((cell) => write(cell)).join(semicolons ? ";" : ",")}\n`).join("");
}

/** A switch's value is a truth value, and not a name. */
function settingOf(cell: Cell): Cell {
  return cell === "true" || cell === "false" ? cell === "true" : cell;
}

/** With the columns named as `physroom-ctl export` names them. */
export function cellsOf({ className, columns, rows }: Omit<Table, "leftOut">): Cell[][] {
  return [
    ["recorded_at", "class", "lesson", "room", "seat", "student", "scene", ...columns, "student_id"],
    ...rows.map((row) => [
      new Date(Number(row.recordedAtS) * 1000).toISOString().replace(".000", ""),
      className,
      row.lesson,
      row.room,
      row.seat || undefined,
      row.student,
      row.scene,
      ...columns.map((name) => settingOf(row.cells.get(name))),
      row.studentId || undefined,
    ]),
  ];
}
