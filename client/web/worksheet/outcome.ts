import type * as wire from "#wire";
import { isAgainstTime } from "../figures/sketch_chart.tsx";
import { numberIn } from "../instruments/class_data.ts";
import { sceneTime, type Trace, trace } from "../instruments/sample_log.ts";
import { writeSketch } from "../instruments/sketch.ts";
import { stepColumn } from "../session/table.ts";
import type { Context } from "../state/context.ts";
import type { Toolbox } from "../tools/toolbox.ts";

function ofThisRun({ graph }: Toolbox, { x, y }: wire.Question): Trace | undefined {
  const scene = graph.scene.peek();
  const channel = scene?.channels.findIndex(({ name }) => name === y?.column) ?? -1;
  const samples = graph.run.filter(({ time }) => x && time >= x.low && time <= x.high);
  return scene && channel >= 0 && samples.length > 2 ? trace(scene, samples, sceneTime, channel) : undefined;
}

function ofRows(context: Context, toolbox: Toolbox, { x, y }: wire.Question, step: wire.Step): Trace {
  const rows = toolbox.rows.ofRoom.filter(
    (row) =>
      row.lesson === context.room.briefing.lesson &&
      row.scene === step.scene &&
      (row.cells.get(stepColumn) ?? step.setup) === step.setup,
  );
  return {
    xs: rows.map((row) => numberIn(row, x?.column ?? "")),
    ys: rows.map((row) => numberIn(row, y?.column ?? "")),
  };
}

/**
 * Writes into the notebook what really happens, for each sketch that has been handed in. Against time, that is the
 * latest run while the student is on the sketch's step, or else the first run after. Otherwise it is the room's rows.
 * Call it often.
 */
export function noteOutcomes(context: Context, toolbox: Toolbox): void {
  const { work } = context;
  const progress = work.progress.peek();
  for (const step of work.sheet.peek().steps) {
    for (const question of step.questions.filter(
      ({ x, name }) => x && work.responses.peek().get(name)?.tries,
    )) {
      const { outcomes } = work.notebook.peek();
      const before = outcomes.find((each) => each.question === question.name)?.points ?? "";
      let points = "";
      if (!isAgainstTime(question)) {
        toolbox.rows.refresh();
        points = writeSketch(ofRows(context, toolbox, question, step));
      } else if (progress?.roomSetup === step.setup && toolbox.graph.scene.peek()?.scene === step.scene) {
        points = writeSketch(ofThisRun(toolbox, question) ?? { xs: [], ys: [] });
        const isSameRun = before === "" || toolbox.notedRuns.get(question.name) === toolbox.graph.run[0];
        if (step !== work.step.peek() && !isSameRun) continue;
        if (points) toolbox.notedRuns.set(question.name, toolbox.graph.run[0]);
      }
      if (points && points !== before)
        work.writeNotebook({
          outcomes: [
            ...outcomes.filter((each) => each.question !== question.name),
            { question: question.name, points },
          ],
        });
    }
  }
}
