import { sliderInterval } from "#constants";
import * as wire from "#wire";
import { addUnit } from "../session/numbers.ts";
import { shareOf, valueAt } from "../session/slider.ts";
import { button, enable, h, isTabbing, setAttribute, setPressed, setText, show } from "./dom.ts";
import { onSlide } from "./slider_touch.ts";

const sliderSteps = 200;
let lastId = 0;

/** Sends text as it was typed, since the server alone decides what it means. Says whether it was accepted. */
export type Send = (value: string) => Promise<boolean>;

/** One setting: a slider and a box, or its choices. */
export class SettingRow {
  readonly element: HTMLFieldSetElement;
  #setting: wire.Setting;
  #send: Send;
  #slider: HTMLInputElement;
  #box: HTMLInputElement;
  #marks: [HTMLElement, number][];
  #controls: HTMLElement;
  #secret = h("span", { class: "secret" }, "hidden: work it out");
  #owner = h("small", { class: "owner" });
  /** Where the slider has been put, until the server has answered. */
  #slidTo: number | undefined;
  #isSending = false;
  #isTyping = false;

  constructor(setting: wire.Setting, send: Send) {
    const { label, unit, marks, kind, help } = setting;
    const isNumeric = kind < wire.SettingKind.choice;
    const id = `setting-${++lastId}`;
    const name = unit ? `${label} (${unit})` : label;
    [this.#setting, this.#send] = [setting, send];
    this.#slider = h("input", { type: "range", max: sliderSteps, "aria-label": `${label} slider` });
    // A phone's keypad for numbers may have no minus.
    const inputmode = setting.min >= 0 ? "decimal" : "text";
    this.#box = h("input", {
      type: "text",
      id,
      inputmode,
      "aria-label": name,
      maxlength: 100,
      autocomplete: "off",
      enterkeyhint: "done",
    });
    this.#marks = (isNumeric && marks.length < 2 ? [] : marks).map((mark) => {
      const words =
        kind === wire.SettingKind.toggle ? (mark.value ? "on" : "off") : mark.name.replaceAll("_", " ");
      return [button(words, () => send(mark.name), { "aria-label": `${label}: ${words}` }), mark.value];
    });
    const chips =
      this.#marks.length > 0 && h("div", { class: "chips" }, ...this.#marks.map(([element]) => element));
    this.#controls = h(
      "div",
      { class: "controls" },
      ...(isNumeric ? [this.#slider, this.#box, h("small", {}, unit)] : []),
      chips,
    );
    const range =
      isNumeric && setting.max > setting.min ? ` From ${setting.min} to ${addUnit(setting.max, unit)}.` : "";
    this.element = h(
      "fieldset",
      { class: "setting", title: help + range, "aria-label": label },
      h("label", { for: isNumeric ? id : undefined }, label, this.#owner),
      this.#controls,
      this.#secret,
    );

    onSlide(this.#slider, (step) => this.#slide(valueAt(setting, step / sliderSteps)));
    this.#box.addEventListener("focus", () => this.#box.select());
    this.#box.addEventListener("input", () => (this.#isTyping = true));
    this.#box.addEventListener("blur", () => this.#commit());
    this.#box.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#isTyping = false;
      if (key !== "Enter") return;
      this.#commit();
      // The scene's keys then work again, and a phone puts its keyboard away.
      if (!isTabbing()) this.#box.blur();
    });
  }

  /** With no value, it is hidden. */
  update(value: number | undefined, isEnabled: boolean): void {
    enable(this.element, isEnabled);
    show(this.#controls, value !== undefined);
    show(this.#secret, value === undefined);
    if (value === undefined) return;
    const shown = this.#slidTo ?? value;
    const figure = String(Number(shown.toPrecision(6)));
    // Several steps of the slider may round to one value, and an arrow key must be able to cross them.
    const place = String(Math.round(sliderSteps * shareOf(this.#setting, shown)));
    const agrees = this.#slider === document.activeElement && this.#sliderValue === shown;
    if (!agrees && this.#slider.value !== place) this.#slider.value = place;
    this.#slider.style.setProperty("--share", `${(100 * this.#slider.valueAsNumber) / sliderSteps}%`);
    setAttribute(this.#slider, "aria-valuetext", addUnit(figure, this.#setting.unit));
    if (!this.#isTyping && !this.#isSending && this.#box.value !== figure) this.#box.value = figure;
    for (const [element, marked] of this.#marks) setPressed(element, marked === value);
  }

  /** Empty while anyone may change it. */
  showOwner(name: string): void {
    setText(this.#owner, name);
  }

  get #sliderValue(): number {
    return valueAt(this.#setting, this.#slider.valueAsNumber / sliderSteps);
  }

  async #commit(): Promise<void> {
    if (!this.#isTyping) return;
    [this.#isTyping, this.#isSending] = [false, true];
    await this.#send(this.#box.value);
    this.#isSending = false;
  }

  // One change at a time, so that they do not pile up behind the hand.
  async #slide(value: number): Promise<void> {
    const wasIdle = this.#slidTo === undefined;
    this.#slidTo = value;
    if (!wasIdle) return;
    for (let sent: number | undefined; sent !== this.#slidTo; ) {
      sent = this.#slidTo;
      await Promise.all([
        this.#send(String(sent)),
        new Promise((resume) => setTimeout(resume, 1000 * sliderInterval)),
      ]);
    }
    this.#slidTo = undefined;
  }
}
