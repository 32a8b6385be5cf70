import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { valueIn } from "../analysis/data_table.ts";
import { uncertaintyOf } from "../analysis/own_graph.ts";
import { downloadCsv } from "../browser/download.ts";
import { toCsv } from "../instruments/csv.ts";
import { type FitKind, fitKinds, type Page, scopes } from "../instruments/notebook.ts";
import { t } from "../language/catalogue.ts";
import { lerp } from "../session/numbers.ts";
import type { Context } from "../state/context.ts";
import { semicolons } from "../state/preferences.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import { Button } from "../widgets/button.tsx";
import { useDismissal } from "../widgets/dialog.tsx";
import { useFrames } from "../widgets/live.tsx";
import { currentNotice, NoticeLine } from "../widgets/notice_line.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { ColumnDialog } from "./column_dialog.tsx";
import { DataSheet } from "./data_sheet.tsx";
import { GraphFigure, rangesOf } from "./graph_figure.tsx";
import { type Analysis, ownAnalysis } from "./student_analysis.ts";

interface PartProps {
  context: Context;
  analysis: Analysis;
  change(changes: Partial<Page>): void;
}

type Switch = "isAveraged" | "showsAllColumns" | "hasOrigin" | "hasErrorBars" | "showsResiduals";

function Toggle({
  analysis: { page },
  change,
  name,
  children,
}: PartProps & { name: Switch; children: string }): JSX.Element {
  return (
    <Button isPressed={page[name]} onPress={() => change({ [name]: !page[name] })}>
      {children}
    </Button>
  );
}

function RowMenus({ context, analysis: { page, steps, table }, change }: PartProps): JSX.Element {
  const { sharesRows, steps: all } = context.work.sheet.value;
  const offered = scopes.filter((scope) => scope !== "class" || sharesRows);
  const stepOption = (step: number): Option => [
    `${step}`,
    t("rows-from-step", { step, title: context.word(all[step - 1]?.title ?? "") }),
  ];
  return (
    <>
      {!context.isAlone && (
        <Select
          label={t("whose-rows")}
          value={offered.includes(page.scope) ? page.scope : "room"}
          options={offered.map((scope): Option => [scope, t(`scope-${scope}`)])}
          onChange={(scope) => change({ scope: scope as Page["scope"] })}
        />
      )}
      {steps.length > 1 && (
        <Select
          label={t("which-step")}
          value={`${table.step}`}
          options={[...steps.map(stepOption), ["0", t("all-steps")]]}
          onChange={(step) => change({ step: Number(step) === steps.at(-1) ? -1 : Number(step) })}
        />
      )}
    </>
  );
}

function ErrorBoxes({ analysis: { page }, change }: PartProps): JSX.Element {
  const box = (name: "xError" | "yError", label: string): JSX.Element => (
    <label class="select">
      <Text>{label}</Text>
      <input
        type="text"
        class="short"
        dir="ltr"
        maxLength={20}
        value={page[name]}
        aria-invalid={page[name].trim() !== "" && Number.isNaN(uncertaintyOf(page[name], 1))}
        onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="chips">
      {box("yError", t("y-error"))}
      {box("xError", t("x-error"))}
      <small class="muted">
        <Text>{t("error-bars-help")}</Text>
      </small>
    </div>
  );
}

function GraphPart(props: PartProps): JSX.Element | null {
  const { analysis, change } = props;
  const { graph, table, page, titleOf } = analysis;
  if (!graph) return null;
  const axes = { x: graph.x.name, y: graph.y.name };
  const plottable = table.columns.filter(
    (each) =>
      (table.shownColumns.includes(each) && each.values.some(Number.isFinite)) ||
      each === graph.x ||
      each === graph.y,
  );
  const menu = (axis: "x" | "y"): JSX.Element => (
    <Select
      label={t(`${axis}-axis`)}
      showsLabel
      value={axes[axis]}
      options={plottable.map((column): Option => [column.name, titleOf(column)])}
      onChange={(name) => change({ ...axes, [axis]: name, line: [] })}
    />
  );
  // It starts level, so that laying it through the points is the student's own work.
  const levelLine = (): number[] => {
    const { x, y } = rangesOf(analysis);
    return [lerp(...x, 0.2), lerp(...y, 0.5), lerp(...x, 0.8), lerp(...y, 0.5)];
  };
  return (
    <div class="graph-part">
      <div class="chips">
        {menu("y")}
        {menu("x")}
        <Select
          label={t("fit-menu")}
          showsLabel
          value={page.fit}
          options={fitKinds.map((kind): Option => [kind, t(`fit-${kind}`)])}
          onChange={(fit) => change({ ...axes, fit: fit as FitKind })}
        />
      </div>
      <GraphFigure analysis={analysis} onMoveLine={(line) => change({ line })} />
      <div class="chips">
        <Button
          isPressed={page.line.length > 0}
          onPress={() => change({ ...axes, line: page.line.length > 0 ? [] : levelLine() })}
        >
          {t("hand-line")}
        </Button>
        <Toggle {...props} name="hasErrorBars">
          {t("error-bars")}
        </Toggle>
        <Button
          isPressed={page.showsResiduals}
          whyNot={page.fit === "none" && page.line.length === 0 ? t("residuals-need-fit") : undefined}
          onPress={() => change({ showsResiduals: !page.showsResiduals })}
        >
          {t("residuals")}
        </Button>
        <Toggle {...props} name="hasOrigin">
          {t("show-origin")}
        </Toggle>
      </div>
      {page.hasErrorBars && <ErrorBoxes {...props} />}
    </div>
  );
}

function saveTable({ table, page, titleOf }: Analysis): void {
  const { entries, shownColumns, rows } = table;
  const lines = entries.map((entry) =>
    shownColumns.map((column) => {
      const cell = rows[entry.places[0] ?? 0]?.cells.get(column.key);
      return typeof cell === "string" ? cell : valueIn(entry, column).value;
    }),
  );
  downloadCsv(page.scene, [toCsv([shownColumns.map(titleOf), ...lines], semicolons.value)]);
}

/** The student's own table and graph, which take the picture's place. */
export function Workbench({ context, toolbox }: { context: Context; toolbox: Toolbox }): JSX.Element {
  const [{ work }, source, scene] = [context, toolbox.rows, context.room.description?.scene ?? ""];
  /** The column whose dialog is open. Empty for a new one. */
  const [editing, setEditing] = useState<string>();
  const title = useRef<HTMLHeadingElement>(null);
  const close = (): unknown => (toolbox.view.value = "scene");
  useDismissal(close);
  useFrames(() => source.refresh());
  useEffect(() => title.current?.focus(), []);

  const analysis = ownAnalysis(context, source, scene);
  const { table, page } = analysis;
  const change = (changes: Partial<Page>): void =>
    work.writeNotebook({
      pages: [...work.notebook.value.pages.filter((each) => each.scene !== scene), { ...page, ...changes }],
    });
  const props = { context, analysis, change };
  return (
    <section class="workbench" aria-label={t("workbench")}>
      <div class="chips workbench-title">
        <h2 ref={title} tabIndex={-1}>
          <Text>{t("workbench")}</Text>
        </h2>
        <RowMenus {...props} />
        <span class="gap" />
        <Button onPress={close}>{t("back-to-lab")}</Button>
      </div>
      <NoticeLine notice={currentNotice(context)} />
      {table.rows.length === 0 ? (
        <p class="muted">
          <Text>{source.table.value ? t("workbench-empty") : source.whyMissing}</Text>
        </p>
      ) : (
        <div class="workbench-body">
          <div class="table-part">
            <div class="chips">
              <Button class="primary" onPress={() => setEditing("")}>
                {t("add-column")}
              </Button>
              <Toggle {...props} name="isAveraged">
                {t("mean-of-repeats")}
              </Toggle>
              {(page.showsAllColumns || table.shownColumns.length < table.columns.length) && (
                <Toggle {...props} name="showsAllColumns">
                  {t("all-columns")}
                </Toggle>
              )}
              <Button isOnce onPress={() => saveTable(analysis)}>
                {t("save-csv")}
              </Button>
            </div>
            <DataSheet context={context} analysis={analysis} onEditColumn={setEditing} />
          </div>
          <GraphPart {...props} />
        </div>
      )}
      {editing !== undefined && (
        <ColumnDialog
          analysis={analysis}
          units={source.columnsOf(scene).units.map(({ symbol }) => symbol)}
          editing={editing}
          onChange={change}
          onClose={() => setEditing(undefined)}
        />
      )}
    </section>
  );
}
