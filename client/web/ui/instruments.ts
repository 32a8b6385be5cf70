import * as wire from "#wire";
import { Stopwatch } from "../instruments/stopwatch.ts";
import type { Picture } from "../session/picture.ts";
import type { Context } from "./context.ts";
import { button, enable, h, isPressed, setText, show, toggle } from "./dom.ts";
import { EnergyBars } from "./energy.ts";
import { Graph } from "./graph.ts";
import { RowsPane } from "./rows.ts";
import type { Stage } from "./stage.ts";

interface Switch {
  element: HTMLElement;
  set(isOn: boolean): void;
  isOffered(scene: wire.Description): boolean;
}

/** Record, the switches of the instruments, and the dock in which the larger ones open. */
export class Instruments {
  readonly bar: HTMLElement;
  readonly dock: HTMLElement;
  #context: Context;
  #graph: Graph;
  #rows: RowsPane;
  #energy = new EnergyBars();
  #stopwatch = new Stopwatch();
  #dial = h("b", { role: "timer" });
  #startOrStop = button("", () => (this.#stopwatch.isRunning = !this.#stopwatch.isRunning));
  #record = button("Record", () => this.#recordRow(), {
    class: "danger",
    title: "Store this moment's settings and readouts as a row",
  });
  #switches: Switch[];
  #picture: Picture | undefined;
  #hasRecorded = false;

  constructor(context: Context, stage: Stage) {
    this.#context = context;
    this.#graph = new Graph(context);
    this.#rows = new RowsPane(context);
    const zero = button("Zero", () => (this.#stopwatch.reading = 0));
    const watch = h(
      "section",
      { class: "stopwatch card", "aria-label": "Stopwatch", hidden: true },
      this.#dial,
      this.#startOrStop,
      zero,
    );
    stage.world.append(watch);

    const switchOf = (
      label: string,
      title: string,
      set: Switch["set"],
      isOffered: Switch["isOffered"] = () => true,
    ): Switch => ({
      element: toggle(label, false, () => {}, { title }),
      set,
      isOffered,
    });
    const shows = (element: HTMLElement) => (isOn: boolean) => {
      const opens = isOn && element.hidden;
      show(element, isOn);
      // On a phone the dock may have been scrolled away.
      if (opens && this.dock.contains(element)) element.scrollIntoView({ block: "nearest" });
    };
    const arrows = (
      label: string,
      title: string,
      which: keyof Stage["arrows"],
      kind: wire.ArrowKind,
    ): Switch =>
      switchOf(
        label,
        title,
        (isOn) => (stage.arrows[which] = isOn),
        (scene) => scene.arrows.some((arrow) => arrow.kind === kind),
      );
    const parts = "Each force's parts: along a track or an arm and across it, or else level and upright";
    const components = arrows("Components", parts, "components", wire.ArrowKind.force);
    const forces = arrows("Forces", "Each body's free-body diagram", "force", wire.ArrowKind.force);
    const setForces = (isOn: boolean): void => {
      forces.set(isOn);
      show(components.element, isOn);
    };
    const snaps = "Its points snap to the centre of a ball or a pivot";
    this.#switches = [
      switchOf("Table", "The rows that have been recorded", shows(this.#rows.element)),
      switchOf("Graph", "Any readout against time, or against another", shows(this.#graph.element)),
      switchOf("Energy", "A bar for each form of energy", shows(this.#energy.element), (scene) =>
        scene.channels.some(({ bar }) => bar),
      ),
      arrows("Velocity", "Arrows, with their sizes", "velocity", wire.ArrowKind.velocity),
      { ...forces, set: setForces },
      components,
      switchOf("Stopwatch", "It counts the scene's own time", shows(watch)),
      switchOf("Ruler", snaps, shows(stage.ruler.element)),
      switchOf("Protractor", snaps, shows(stage.protractor.element)),
    ];
    this.bar = h(
      "section",
      { class: "instruments", "aria-label": "Instruments" },
      this.#record,
      ...this.#switches.map(({ element }) => element),
    );
    this.dock = h("div", { class: "dock" }, this.#graph.element, this.#energy.element, this.#rows.element);
  }

  update(picture: Picture, now: number): void {
    const { room, session } = this.#context;
    this.#picture = picture;
    enable(this.#record, room.mayRecord);
    setText(this.#record, session.requests.rowsWaiting > 0 ? "Saving" : "Record");
    for (const { element, set, isOffered } of this.#switches) {
      enable(element, isOffered(picture.scene));
      set(isOffered(picture.scene) && isPressed(element));
    }
    this.#stopwatch.watch(picture);
    setText(this.#dial, `${this.#stopwatch.reading.toFixed(3)} s`);
    setText(this.#startOrStop, this.#stopwatch.isRunning ? "Stop" : "Start");
    this.#graph.update(now);
    this.#energy.update(picture);
    this.#rows.update(picture.scene.scene);
  }

  async #recordRow(): Promise<void> {
    if (!this.#picture) return;
    if (!this.#hasRecorded) this.#switches[0]?.element.setAttribute("aria-pressed", "true");
    this.#hasRecorded = true;
    this.#context.notices.tell(await this.#context.session.record(this.#picture));
  }
}
