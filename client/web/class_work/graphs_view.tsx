import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type * as wire from "#wire";
import { readNotebook } from "../instruments/notebook.ts";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { RecordedRows } from "../state/recorded_rows.ts";
import { useFrames } from "../widgets/live.tsx";
import { Text } from "../widgets/text.tsx";
import { GraphFigure } from "../workbench/graph_figure.tsx";
import { type Analysis, analysisOf } from "../workbench/student_analysis.ts";
import { ChoiceBox, ProjectorButton, useSelection } from "./projector.tsx";

/** The graph that each student last worked on, drawn from their notebook and the class's rows. */
export function GraphsView({
  context,
  students,
}: {
  context: Context;
  students: wire.WorkEntry[];
}): JSX.Element {
  const [source] = useState(() => new RecordedRows(context));
  const selection = useSelection();
  useFrames(() => source.refresh());
  const analysisFor = ({ notebook, studentId, room, furthest }: wire.WorkEntry): Analysis | undefined => {
    const page = readNotebook(notebook).pages.at(-1);
    // Someone who has left is in no room, and their rows say where they were.
    const last = source.table.value?.rows.filter((row) => row.studentId === studentId).at(-1);
    return (
      page &&
      analysisOf(context, source, page, {
        isAuthorOf: (row) => row.studentId === studentId,
        room: room || (last?.room ?? ""),
        step: furthest,
      })
    );
  };
  const graphs = students.flatMap((student) => {
    const analysis = analysisFor(student);
    return analysis?.graph?.points.length ? { student, analysis } : [];
  });
  const figureOf = (id: number): JSX.Element | undefined => {
    const found = graphs.find(({ student }) => student.studentId === id);
    return found && <GraphFigure analysis={found.analysis} />;
  };
  return (
    <div class="answers-view">
      <div class="chips">
        <span class="muted gap">
          <Text>{t("graph-count", { count: graphs.length, all: students.length })}</Text>
        </span>
        <ProjectorButton title={t("class-graphs")} selection={selection} workOf={figureOf} />
      </div>
      <ul class="answer-list pictured">
        {graphs.map(({ student, analysis }) => (
          <li key={student.studentId}>
            <ChoiceBox selection={selection} {...student} />
            <GraphFigure analysis={analysis} />
          </li>
        ))}
      </ul>
    </div>
  );
}
