import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { compile, isReserved, type Quantity, unitOf } from "../analysis/formula.ts";
import { mostOwnColumns, type OwnColumn, type Page } from "../instruments/notebook.ts";
import { sentenceOf, t } from "../language/catalogue.ts";
import type { Message } from "../session/message.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Field, Form } from "../widgets/form.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import type { Analysis } from "./student_analysis.ts";

interface ColumnDialogProps {
  analysis: Analysis;
  units: string[];
  /** The name of the column to change, or empty for a new one. */
  editing: string;
  onChange(changes: Partial<Page>): void;
  onClose(): void;
}

/** "v = 0.2/t" in the formula's box gives the name too. A formula with no name goes by itself. */
function columnFrom(typed: OwnColumn, isCalculated: boolean): OwnColumn {
  const [, named = "", formula = ""] = isCalculated ? (/^(?:([^=]*)=)?(.*)$/s.exec(typed.formula) ?? []) : [];
  const name = (typed.name.trim() || named.trim()).replace(/\s+/g, "_");
  return { name: name || formula.trim(), unit: typed.unit, formula: formula.trim() };
}

function faultOf(
  { name, formula }: OwnColumn,
  isCalculated: boolean,
  taken: string[],
  known: Map<string, Quantity>,
): Message | undefined {
  const result = isCalculated ? compile(formula, known) : undefined;
  if (result && "id" in result) return result;
  // A typed column is stored with the rows, where its name is a CSV column's.
  const isWord =
    (isCalculated ? /^\p{L}[\p{L}\d_]{0,23}$/u : /^[A-Za-z]\w{0,23}$/).test(name) && !isReserved(name);
  if (!isWord && !(isCalculated && name === formula)) return { id: "column-name-unfit" };
  return taken.includes(name) ? { id: "column-name-taken", values: { name } } : undefined;
}

/** Adds a column of the student's own, or changes or removes one. */
export function ColumnDialog({
  analysis: { table, page, titleOf },
  units,
  editing,
  onChange,
  onClose,
}: ColumnDialogProps): JSX.Element {
  const old = page.added.find(({ name }) => name === editing);
  const [typed, setTyped] = useState<OwnColumn>(
    old ? { ...old, name: old.name === old.formula ? "" : old.name } : { name: "", unit: "", formula: "" },
  );
  const [isCalculated, setCalculated] = useState(old?.formula !== "");
  const [fault, setFault] = useState<Message>();
  const edit = (changes: Partial<OwnColumn>): void => {
    setTyped({ ...typed, ...changes });
    setFault(undefined);
  };
  // A formula may use only the columns before it.
  const own = table.columns.findIndex(({ name, kind }) => name === editing && kind === "calculated");
  const earlier = table.columns.slice(0, own < 0 ? undefined : own).map(({ name }) => name);
  const known = new Map([...table.quantities].filter(([name]) => earlier.includes(name)));
  const column = columnFrom(typed, isCalculated);
  const result = isCalculated ? compile(column.formula, known) : undefined;

  const save = (): void => {
    const others = table.columns.filter(
      ({ name, kind }) =>
        name !== editing &&
        (isCalculated || kind !== "typed" || page.added.some((each) => each.name === name)),
    );
    const isFull = !old && page.added.length >= mostOwnColumns;
    const found = isFull
      ? { id: "columns-full", values: { most: mostOwnColumns } }
      : faultOf(
          column,
          isCalculated,
          others.map(({ name }) => name),
          known,
        );
    setFault(found);
    if (found) return;
    const renamed = (axis: string): string => (old && axis === old.name ? column.name : axis);
    const added = old ? page.added.map((each) => (each === old ? column : each)) : [...page.added, column];
    onChange({ added, x: renamed(page.x), y: renamed(page.y) });
    onClose();
  };
  const remove = (): void => {
    onChange({ added: page.added.filter((each) => each !== old) });
    onClose();
  };
  const derived = result && !("id" in result) ? unitOf(result.powers) : "";
  const noUnit = isCalculated
    ? derived
      ? t("unit-from-formula", { unit: derived })
      : t("unit-automatic")
    : t("unit-none");
  return (
    <Dialog title={t(old ? "change-column" : "add-column")} onClose={onClose}>
      <Form class="column-form" onSubmit={save}>
        <div class="chips">
          <Button isPressed={isCalculated} onPress={() => setCalculated(true)}>
            {t("column-calculated")}
          </Button>
          <Button isPressed={!isCalculated} onPress={() => setCalculated(false)}>
            {t("column-typed")}
          </Button>
        </div>
        {isCalculated && (
          <>
            <Field
              label={t("formula")}
              value={typed.formula}
              placeholder="2*d/t^2"
              autocapitalize="off"
              autofocus
              required
              onInput={(formula) => edit({ formula })}
            />
            <div class="chips names" translate={false}>
              {table.shownColumns
                .filter(
                  ({ name, formula, values }) =>
                    known.has(name) && name !== formula && values.some(Number.isFinite),
                )
                .map((each) => (
                  <Button
                    key={each.name}
                    help={titleOf(each)}
                    onPress={() => edit({ formula: typed.formula + each.name })}
                  >
                    {each.name}
                  </Button>
                ))}
            </div>
            <p class="muted">
              <Text>{t("formula-help")}</Text>
            </p>
          </>
        )}
        <Field
          label={t(isCalculated ? "column-name-optional" : "column-name")}
          value={typed.name}
          autocapitalize="off"
          required={!isCalculated}
          onInput={(name) => edit({ name })}
        />
        <Select
          label={t("unit")}
          showsLabel
          value={typed.unit}
          options={units.map((unit): Option => [unit, unit || noUnit])}
          onChange={(unit) => edit({ unit })}
        />
        <p class="problem" role="alert">
          {fault && <Text>{sentenceOf(fault)}</Text>}
        </p>
        {result && !("id" in result) && !result.powers && !typed.unit && (
          <p class="secret">
            <Text>{t("units-do-not-match")}</Text>
          </p>
        )}
        <div class="chips">
          <button type="submit" class="primary">
            <Text>{t(old ? "save-column" : "add-this-column")}</Text>
          </button>
          {old && <Button onPress={remove}>{t("remove-column")}</Button>}
        </div>
      </Form>
    </Dialog>
  );
}
