import { signal } from "@preact/signals-core";
import * as wire from "#wire";
import type { Sample } from "../instruments/sample_log.ts";
import { Stopwatch } from "../instruments/stopwatch.ts";
import { t } from "../language/catalogue.ts";
import type { Picture } from "../session/picture.ts";
import type { Overlays } from "../stage/stage.ts";
import type { Context } from "../state/context.ts";
import { notices } from "../state/notices.ts";
import { RecordedRows } from "../state/recorded_rows.ts";
import { LiveGraph } from "./live_graph.ts";

export const tools = [
  "table",
  "graph",
  "readouts",
  "energy",
  "velocity",
  "force",
  "components",
  "stopwatch",
  "ruler",
  "protractor",
] as const;
export type Tool = (typeof tools)[number];

/** The instruments of one screen: which are out, and what they hold while they are put away. */
export class Toolbox {
  readonly graph: LiveGraph;
  readonly rows: RecordedRows;
  readonly stopwatch = new Stopwatch();
  /** What takes the picture's place, if anything. */
  readonly view = signal<"scene" | "workbench" | "report">("scene");
  /** For each sketch, the first sample of the run that is drawn over it. */
  readonly notedRuns = new Map<string, Sample | undefined>();
  readonly stopwatchRuns = signal(false);
  #context: Context;
  #open = signal<Tool[]>([]);

  constructor(context: Context) {
    this.#context = context;
    this.graph = new LiveGraph(context);
    this.rows = new RecordedRows(context);
  }

  /** Whether the scene has anything for it to show. */
  offers(tool: Tool): boolean {
    const scene = this.#context.drawnScene.value;
    const hasArrows = (wanted: wire.ArrowKind): boolean =>
      !!scene?.arrows.some(({ kind }) => kind === wanted);
    if (tool === "energy") return !!scene?.channels.some(({ bar }) => bar);
    if (tool === "velocity" || tool === "force") return hasArrows(wire.ArrowKind[tool]);
    return tool !== "components" || this.isOpen("force");
  }

  /** Whether the lesson asks for it. A lesson that names no tool asks for all. */
  isInLesson(tool: Tool): boolean {
    const ofStep = this.#context.work.step.value?.tools ?? [];
    const named = ofStep.length > 0 ? ofStep : this.#context.room.briefing.tools;
    return named.length === 0 || named.includes(tool === "force" || tool === "components" ? "forces" : tool);
  }

  isOpen(tool: Tool): boolean {
    return this.#open.value.includes(tool) && this.offers(tool);
  }

  setOpen(tool: Tool, isOpen: boolean): void {
    if (tool === "graph" && isOpen) this.graph.countTimeFromStartOfView();
    const { room } = this.#context;
    const isWithheld = room.description?.settings.some(({ name, hidden }) => hidden && !room.setting(name));
    if (isOpen && isWithheld && (tool === "force" || tool === "energy"))
      notices.show(t("tool-withholds"), "warning");
    this.#open.value = [...this.#open.value.filter((each) => each !== tool), ...(isOpen ? [tool] : [])];
  }

  get overlays(): Overlays {
    return {
      velocity: this.isOpen("velocity"),
      force: this.isOpen("force"),
      components: this.isOpen("components"),
      ruler: this.isOpen("ruler"),
      protractor: this.isOpen("protractor"),
    };
  }

  /** What the instruments that are out show, for a row. A stopwatch at 0 has timed nothing. */
  handReadings(onPicture: { ruler: number; protractor: number }): wire.HandReading[] {
    const readings = { ...onPicture, stopwatch: Number(this.stopwatch.reading.toFixed(3)) || Number.NaN };
    return (["stopwatch", "ruler", "protractor"] as const)
      .filter((tool) => this.isOpen(tool) && Number.isFinite(readings[tool]))
      .map((tool) => new wire.HandReading(wire.Instrument[tool], readings[tool]));
  }

  /** Whether one of them shows the scene's time, which goes on even at rest. */
  get showsTime(): boolean {
    return (
      this.stopwatch.isRunning ||
      (["stopwatch", "graph", "readouts"] as const).some((tool) => this.isOpen(tool))
    );
  }

  /** Call it with every picture that is drawn. */
  watch(picture: Picture): void {
    this.stopwatch.watch(picture, this.#context.room.values.resets);
    this.#context.session.needsEveryTick = this.isOpen("graph");
    this.stopwatchRuns.value = this.stopwatch.isRunning;
    if (this.isOpen("table")) this.rows.refresh();
  }
}
