import { formatReading } from "../session/numbers.ts";
import type { Picture } from "../session/picture.ts";
import { h, setText, watcher } from "./dom.ts";
import { inkOf } from "./widgets.ts";

/** A bar for each form of energy, and one that stacks them. */
export class EnergyBars {
  readonly element = h("section", { class: "pane energy", "aria-label": "Energy", hidden: true });
  #forms: { channel: number; bars: HTMLElement[]; figure: HTMLElement }[] = [];
  #total = h("b");
  /** How far the scale reaches above 0, and below it, as the potential energy of an orbit does. */
  #reach = { above: 0, below: 0 };
  #sceneChanged = watcher();
  #runChanged = watcher();

  update(picture: Picture): void {
    if (this.element.hidden) return;
    if (this.#sceneChanged(picture.scene)) this.#build(picture);
    const sizes = this.#forms.map(({ channel }) => picture.reading(channel) || 0);
    const sumOf = (sign: number): number => sizes.reduce((sum, size) => sum + Math.max(sign * size, 0), 0);
    const total = this.#forms.reduce((sum, { channel }) => sum + picture.reading(channel), 0);
    const hasShrunk = sumOf(1) + sumOf(-1) < (this.#reach.above + this.#reach.below) / 4;
    if (this.#runChanged(picture.scene, picture.snapshot.run) || hasShrunk)
      this.#reach = { above: 0, below: 0 };
    this.#reach = {
      above: Math.max(this.#reach.above, sumOf(1)),
      below: Math.max(this.#reach.below, sumOf(-1)),
    };
    const percent = (joules: number): string =>
      `${(100 * joules) / (this.#reach.above + this.#reach.below) || 0}%`;
    const lay = (bar: HTMLElement | undefined, from: number, size: number): unknown =>
      bar &&
      Object.assign(bar.style, {
        bottom: percent(this.#reach.below + from + Math.min(size, 0)),
        height: percent(Math.abs(size)),
      });
    this.element.style.setProperty("--zero", percent(this.#reach.below));
    const stacked = { above: 0, below: 0 };
    for (const [place, { channel, bars, figure }] of this.#forms.entries()) {
      const size = sizes[place] ?? 0;
      const side = size < 0 ? "below" : "above";
      lay(bars[0], 0, size);
      lay(bars[1], stacked[side], Number.isNaN(total) ? 0 : size);
      stacked[side] += size;
      setText(figure, picture.figure(channel));
    }
    setText(this.#total, formatReading(total));
  }

  #build({ scene }: Picture): void {
    const channels = [...scene.channels.entries()].filter(([, { bar }]) => bar);
    const stack = h("div", { class: "stack" });
    const column = (bars: HTMLElement, label: string, figure: HTMLElement): HTMLElement =>
      h("div", {}, bars, h("span", {}, label), figure);
    this.#forms = [];
    const columns = channels.map(([channel, { label }], place) => {
      const [own, stacked, figure] = [h("i"), h("i"), h("b")];
      own.style.background = stacked.style.background = inkOf(place);
      stack.append(stacked);
      this.#forms.push({ channel, bars: [own, stacked], figure });
      return column(h("div", { class: "stack" }, own), label, figure);
    });
    this.element.replaceChildren(
      h("header", {}, `Energy (${channels[0]?.[1].unit})`),
      h("div", { class: "bars" }, ...columns, column(stack, "Total", this.#total)),
    );
  }
}
