import { signal } from "@preact/signals-core";
import type * as wire from "#wire";
import type { Drawing, Series } from "../charts/plot.ts";
import { mostLines, styleOf } from "../charts/series_style.ts";
import { lastSeconds, type Sample, SampleLog, sceneTime, trace } from "../instruments/sample_log.ts";
import { t } from "../language/catalogue.ts";
import { titled } from "../language/quantities.ts";
import { css, standingOut } from "../render/palette.ts";
import { watcher } from "../session/lists.ts";
import type { Context } from "../state/context.ts";
import { theme } from "../state/preferences.ts";
import { GraphMeasure } from "./graph_measure.ts";

/** What the graph of a running scene draws: readouts against time, or against another. */
export class LiveGraph {
  readonly scene = signal<wire.Description | undefined>(undefined);
  /** The names of readouts that share a unit. */
  readonly ys = signal<string[]>([]);
  /** A readout's name, or empty for the time. */
  readonly x = signal("");
  /** In real seconds. */
  readonly span = signal(10);
  readonly held = signal<Sample[] | undefined>(undefined);
  /** The scene's time at which the axis reads 0. */
  readonly origin = signal(0);
  readonly measure = new GraphMeasure();
  /** It was held so that it could be measured, and the next run lets it go. */
  #isHeldForMeasure = false;
  #context: Context;
  #log = new SampleLog();

  constructor(context: Context) {
    const [sceneChanged, secrecyChanged] = [watcher(), watcher()];
    this.#context = context;
    context.session.onSnapshot = (scene, snapshot, serverTime) => {
      if (secrecyChanged(context.showsHidden.peek(), context.session.room.values.values.length)) this.clear();
      this.#log.add(scene, snapshot, serverTime);
      if (this.#log.samples.length === 1 && this.#isHeldForMeasure) this.setHeld(false);
      if (this.#log.samples.length === 1 && !this.held.peek())
        this.origin.value = snapshot.timeS < 1 ? 0 : snapshot.timeS;
      if (sceneChanged(scene.scene, scene.channels.length)) this.#startOn(scene);
      this.scene.value = scene;
    };
  }

  /** It changes whenever there is a new point. */
  get newest(): Sample | undefined {
    return (this.held.value ?? this.#log.samples).at(-1);
  }

  /** All the samples of the present run. */
  get run(): Sample[] {
    return this.#log.samples;
  }

  /** Those in the span that is shown. */
  get samples(): Sample[] {
    return lastSeconds(this.held.value ?? this.#log.samples, this.#sceneSpan);
  }

  /** A scene may have run for an hour before anyone opens its graph. */
  countTimeFromStartOfView(): void {
    const start = this.samples[0]?.time ?? 0;
    if (start > this.origin.value + 1) this.origin.value = start;
  }

  /** Takes the point of a slope, or an end of an area, from a pointer. A graph that moves could not be measured. */
  pick(time: number, isFirst: boolean): void {
    if (!this.measure.kind.value || this.x.value) return;
    if (!this.held.value) {
      this.setHeld(true);
      this.#isHeldForMeasure = true;
    }
    this.measure.to.value = Number(time.toFixed(2));
    if (isFirst) this.measure.from.value = this.measure.to.value;
  }

  setHeld(isHeld: boolean): void {
    this.#isHeldForMeasure = false;
    this.held.value = isHeld ? [...this.#log.samples] : undefined;
    this.origin.value = Math.min(this.origin.value, this.samples[0]?.time ?? 0);
  }

  clear(): void {
    this.#log.samples = [];
    this.held.value = undefined;
  }

  /** Readouts of one unit can share an axis. One of another unit takes their place. */
  toggle({ name, unit }: wire.Channel): void {
    const others = this.ys.value.filter((each) => each !== name);
    const sharesAxis = this.#channelNamed(others[0])?.unit === unit;
    if (others.length > 0 && others.length < this.ys.value.length) this.ys.value = others;
    else this.ys.value = sharesAxis && others.length < mostLines ? [...others, name] : [name];
  }

  /** With its group, if another readout has the same label. */
  labelOf({ label, group }: wire.Channel): string {
    const hasNamesake =
      (this.scene.value?.channels.filter((each) => each.name && each.label === label).length ?? 0) > 1;
    const words = this.#context.word(label);
    return hasNamesake ? t("in-group", { group: this.#context.word(group), label: words }) : words;
  }

  /** Without their points. A body's line has its colour. */
  get series(): (Omit<Series, "xs" | "ys"> & { channel: wire.Channel })[] {
    const channels = this.ys.value.flatMap((name) => this.#channelNamed(name) ?? []);
    const areAlike = channels.every(({ label }) => label === channels[0]?.label);
    return channels.map((channel, place) => {
      const own = areAlike
        ? this.scene.value?.labels.find(({ text }) => text === channel.group)?.colour
        : undefined;
      const ink =
        typeof own === "number" ? { ink: css(standingOut(own, theme.value.palette.background, 3)) } : {};
      return { ...styleOf(place, theme.value), ...ink, channel, label: this.labelOf(channel), form: "line" };
    });
  }

  drawing(): Drawing | undefined {
    const [scene, styles, { samples }, origin] = [this.scene.value, this.series, this, this.origin.value];
    const [first, across] = [styles[0]?.channel, this.#channelNamed(this.x.value)];
    if (!scene || !first) return undefined;
    const series = styles.map((style): Series => {
      const { xs, ys } = trace(
        scene,
        samples,
        across ? scene.channels.indexOf(across) : sceneTime,
        scene.channels.indexOf(style.channel),
      );
      return { ...style, xs: across ? xs : xs.map((time) => time - origin), ys };
    });
    const start = Math.max((this.newest?.time ?? 0) - origin - this.#sceneSpan, 0);
    const areAlike = styles.every(({ channel }) => channel.label === first.label);
    const drawing: Drawing = {
      series,
      xTitle: across ? titled(this.labelOf(across), across.unit) : titled(t("time"), "s"),
      yTitle: titled(this.#context.word(areAlike ? first.label : first.group), first.unit),
      xRange: across ? undefined : [start, start + this.#sceneSpan],
    };
    return across ? drawing : this.measure.mark(drawing, first.unit);
  }

  get #sceneSpan(): number {
    return this.span.value * (this.scene.value?.playback ?? 1);
  }

  #channelNamed(wanted: string | undefined): wire.Channel | undefined {
    return wanted ? this.scene.value?.channels.find(({ name }) => name === wanted) : undefined;
  }

  // A student starts with the first readout of their own body, if they have one.
  #startOn(scene: wire.Description): void {
    const named = scene.channels.filter(({ name }) => name);
    const own = scene.labels.find(({ seat }) => seat !== 0 && seat === this.#context.room.seat);
    const first = scene.channels[own?.markerChannel ?? -1] ?? named.find(({ lowest }) => lowest) ?? named[0];
    this.ys.value = first ? [first.name] : [];
    this.x.value = "";
    this.setHeld(false);
  }
}
