import type * as wire from "#wire";
import { toCsv } from "../instruments/csv.ts";
import {
  lastSeconds,
  readoutCells,
  type Sample,
  SampleLog,
  sceneTime,
  trace,
} from "../instruments/sample_log.ts";
import { css, mix, white } from "../render/palette.ts";
import type { Context } from "./context.ts";
import { button, groupBy, h, setPressed, setText, toggle, watcher } from "./dom.ts";
import { Plot, type Series } from "./plot.ts";
import { downloadCsv, inkOf, Menu, mostInks, type Option, openDialog } from "./widgets.ts";

/** With its group, if another readout has the same label. */
function labelOf(scene: wire.Description, { label, group }: wire.Channel): string {
  return scene.channels.filter((each) => each.label === label).length > 1 ? `${group}: ${label}` : label;
}

const titled = (label: string, unit: string): string => (unit ? `${label} (${unit})` : label);

/** Readouts against time, or against another. */
export class Graph {
  readonly element: HTMLElement;
  #context: Context;
  #log = new SampleLog();
  #held: Sample[] | undefined;
  /** The names of readouts that share a unit. */
  #ys: string[] = [];
  #chooseY = button("", () => this.#openChoices(), {
    class: "menu",
    "aria-haspopup": "dialog",
    title: "The readouts to draw",
  });
  #x = new Menu("Against", () => {});
  #span = new Menu(
    "The span of time that is shown and saved",
    () => {},
    [10, 30, 60, 300].map((span): Option => [`${span}`, `${span} s`]),
  );
  #hold = toggle("Hold", false, (isOn) => this.#setHeld(isOn), { title: "Keep the graph still, to read it" });
  #plot = new Plot(12);
  #drawnAt = 0;
  #sceneChanged = watcher();
  #changed = watcher();

  constructor(context: Context) {
    this.#context = context;
    context.session.onSnapshot = (scene, snapshot, serverTime) => this.#log.add(scene, snapshot, serverTime);
    const clear = (): void => {
      this.#log.samples = [];
      this.#setHeld(false);
    };
    const save = (): void => {
      const { scene } = this.#log;
      if (scene)
        downloadCsv(scene.scene, [toCsv(readoutCells(scene, this.#samples), context.tastes.semicolons)]);
    };
    this.element = h(
      "section",
      { class: "pane graph", "aria-label": "Graph", hidden: true },
      h(
        "header",
        {},
        this.#chooseY,
        h("span", { class: "muted" }, "against"),
        this.#x.element,
        h("span", { class: "gap" }),
        this.#span.element,
        this.#hold,
        button("Clear", clear),
        button("Save CSV", save),
      ),
      this.#plot.element,
    );
  }

  update(now: number): void {
    const { scene } = this.#log;
    if (this.element.hidden || !scene || now - this.#drawnAt < 0.03) return;
    if (this.#sceneChanged(scene.scene, scene.channels.length)) this.#startOn(scene);
    const newest = (this.#held ?? this.#log.samples).at(-1);
    if (!this.#changed(newest, this.#ys, this.#x.value, this.#span.value)) return;
    // A long span has more points to draw, and moves more slowly.
    const samples = this.#samples;
    this.#drawnAt = now + (samples.length * this.#ys.length) / 100_000;

    const ys = this.#ys.flatMap((name) => scene.channels.filter((channel) => channel.name === name));
    const x = this.#x.value ? scene.channels.findIndex(({ name }) => name === this.#x.value) : sceneTime;
    const [across, first] = [scene.channels[x], ys[0]];
    if (!first) return;
    const areAlike = ys.every(({ label }) => label === first.label);
    const series = ys.map((channel, place): Series => {
      const own = areAlike ? scene.labels.find(({ text }) => text === channel.group)?.colour : undefined;
      const ink = typeof own === "number" ? css(mix(own, white, 0.25)) : inkOf(place);
      return {
        ...trace(scene, samples, x, scene.channels.indexOf(channel)),
        label: labelOf(scene, channel),
        ink,
        form: "line",
      };
    });
    const start = Math.max((newest?.time ?? 0) - this.#spanSeconds, 0);
    setText(this.#chooseY, ys.length === 1 ? labelOf(scene, first) : `${ys.length} readouts`);
    this.#plot.draw({
      series,
      xTitle: across ? titled(labelOf(scene, across), across.unit) : "Time (s)",
      yTitle: titled(areAlike ? first.label : first.group, first.unit),
      xRange: across ? undefined : [start, start + this.#spanSeconds],
    });
  }

  /** Of the scene's time. */
  get #spanSeconds(): number {
    return Number(this.#span.value) * (this.#log.scene?.playback ?? 1);
  }

  get #samples(): Sample[] {
    return lastSeconds(this.#held ?? this.#log.samples, this.#spanSeconds);
  }

  #setHeld(isHeld: boolean): void {
    this.#held = isHeld ? [...this.#log.samples] : undefined;
    setPressed(this.#hold, isHeld);
  }

  // A student starts with the first readout of their own body, if they have one.
  #startOn(scene: wire.Description): void {
    const named = scene.channels.filter(({ name }) => name);
    const own = scene.labels.find(({ seat }) => seat !== 0 && seat === this.#context.room.seat);
    const first = scene.channels[own?.markerChannel ?? -1] ?? named.find(({ lowest }) => lowest) ?? named[0];
    this.#ys = first ? [first.name] : [];
    this.#x.revert();
    this.#x.offer(
      [["", "Time"], ...named.map((channel): Option => [channel.name, labelOf(scene, channel)])],
      "",
    );
    this.#setHeld(false);
  }

  // Readouts of one unit can share an axis. One of another unit takes their place.
  #toggleY(scene: wire.Description, { name, unit }: wire.Channel): void {
    const others = this.#ys.filter((each) => each !== name);
    const sharesAxis = scene.channels.find((channel) => channel.name === others[0])?.unit === unit;
    if (others.length > 0 && others.length < this.#ys.length) this.#ys = others;
    else this.#ys = sharesAxis && others.length < mostInks ? [...others, name] : [name];
  }

  #openChoices(): void {
    const { scene } = this.#log;
    if (!scene) return;
    const chips = new Map<string, HTMLElement>();
    const chipOf = (channel: wire.Channel): HTMLElement => {
      const choose = (): void => {
        this.#toggleY(scene, channel);
        for (const [name, each] of chips) setPressed(each, this.#ys.includes(name));
      };
      const chip = toggle(channel.label, this.#ys.includes(channel.name), choose, {
        "aria-label": labelOf(scene, channel),
      });
      chips.set(channel.name, chip);
      return chip;
    };
    const groups = groupBy(
      scene.channels.filter(({ name }) => name),
      ({ group }) => group,
    );
    openDialog("Choose a readout, or several with one unit", () =>
      [...groups].flatMap(([group, channels]) => [
        h("h3", {}, group),
        h("div", { class: "chips" }, ...channels.map(chipOf)),
      ]),
    );
  }
}
