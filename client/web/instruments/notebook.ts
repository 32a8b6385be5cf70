// A student's own columns and graph, which the server keeps for them as text. docs/data.md gives the format.

export const fitKinds = ["none", "proportional", "linear", "quadratic", "power", "exponential"] as const;
export type FitKind = (typeof fitKinds)[number];

export const scopes = ["room", "mine", "class"] as const;

/** With no formula, it is typed into. */
export interface OwnColumn {
  name: string;
  unit: string;
  formula: string;
}

/** One scene's table and graph. */
export interface Page {
  scene: string;
  added: OwnColumn[];
  scope: (typeof scopes)[number];
  /** The step whose rows are shown. With -1 it is that of the newest row, and with 0 all are shown. */
  step: number;
  showsAllColumns: boolean;
  isAveraged: boolean;
  /** The columns' names. Empty for a guess. */
  x: string;
  y: string;
  hasOrigin: boolean;
  hasErrorBars: boolean;
  /** As typed: an amount or a percentage. Empty for the standard error of the repeats. */
  xError: string;
  yError: string;
  fit: FitKind;
  showsResiduals: boolean;
  /** The x and y of two points of the line that is dragged by hand, or nothing. */
  line: number[];
}

/** What really happened, beside the sketch that answers a question. */
export interface Outcome {
  question: string;
  /** As a sketch's are written. */
  points: string;
}

export interface Notebook {
  format: 1;
  pages: Page[];
  outcomes: Outcome[];
}

const blankPage: Page = {
  scene: "",
  added: [],
  scope: "room",
  step: -1,
  showsAllColumns: false,
  isAveraged: false,
  x: "",
  y: "",
  hasOrigin: true,
  hasErrorBars: false,
  xError: "",
  yError: "",
  fit: "none",
  showsResiduals: false,
  line: [],
};

/** More than a student has a use for. It bounds what one notebook can cost the teacher's desk. */
export const mostOwnColumns = 12;

/** The objects in a list, each with the fields of `blank`. A field of the wrong type is blank. */
function listOf<Item extends object>(given: unknown, blank: Item): Item[] {
  const fieldsOf = (item: Record<string, unknown> | null): unknown[][] =>
    Object.entries(blank).map(([key, usual]) => [
      key,
      item?.[key]?.constructor === usual.constructor ? item?.[key] : usual,
    ]);
  return Array.isArray(given) ? given.map((item) => Object.fromEntries(fieldsOf(item))) : [];
}

/** The desk reads notebooks too, and a student's viewer may have written anything. */
export function readNotebook(text: string): Notebook {
  let given: Partial<Record<keyof Notebook, unknown>> | null = null;
  try {
    given = JSON.parse(text);
  } catch {
    // It is empty, or another viewer's.
  }
  const pages = listOf(given?.pages, blankPage).map((page) => ({
    ...page,
    added: listOf(page.added, { name: "", unit: "", formula: "" }).slice(0, mostOwnColumns),
    scope: scopes.includes(page.scope) ? page.scope : blankPage.scope,
    fit: fitKinds.includes(page.fit) ? page.fit : blankPage.fit,
    line: page.line.length === 4 && page.line.every(Number.isFinite) ? page.line : [],
  }));
  return { format: 1, pages, outcomes: listOf(given?.outcomes, { question: "", points: "" }) };
}

export function pageOf({ pages }: Notebook, scene: string): Page {
  return pages.find((page) => page.scene === scene) ?? { ...blankPage, scene };
}
