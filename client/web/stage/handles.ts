import type { Vector3 } from "three";
import * as wire from "#wire";
import { h, moveTo, setText, show } from "../browser/dom.ts";
import { arrowOf } from "../browser/pointers.ts";
import { locale, t } from "../language/catalogue.ts";
import { quantityOf } from "../language/quantities.ts";
import { watcher } from "../session/lists.ts";
import type { Pose } from "../session/pose.ts";
import type { Projection } from "../session/projection.ts";
import type { Context } from "../state/context.ts";

/** For the keyboard, a stop of Tab's on each thing that can be dragged. */
export class Handles {
  readonly element = h("div");
  #context: Context;
  #projection: Projection;
  #pose: Pose | undefined;
  #buttons: HTMLButtonElement[] = [];
  /** Where the keys have taken it. */
  #held: Vector3 | undefined;
  #changed = watcher();
  #wasReset = watcher();

  constructor(context: Context, projection: Projection) {
    this.#context = context;
    this.#projection = projection;
  }

  update(pose: Pose): void {
    const { room } = this.#context;
    this.#pose = pose;
    if (this.#wasReset(room.values.resets)) this.#letGo();
    if (this.#changed(pose.scene.scene, pose.scene.handles.length, locale.value)) {
      this.#letGo();
      this.#buttons = pose.scene.handles.map((handle, index) => this.#buttonFor(handle, index));
      this.element.replaceChildren(...this.#buttons);
    }
    for (const [index, element] of this.#buttons.entries()) {
      show(element, !room.whyNotDrag(index));
      if (element !== document.activeElement) continue;
      const pixel = this.#projection.toPixel(this.#placeOf(index));
      const channel = pose.scene.handles[index]?.channel ?? -1;
      const reading = channel < 0 ? "" : `${quantityOf(pose.picture, channel)} · `;
      if (pixel) moveTo(element, pixel.clamp(pixel.clone().setScalar(0), this.#projection.size));
      if (element.firstElementChild)
        setText(element.firstElementChild, this.#held ? reading + t("handle-held") : t("handle-focused"));
    }
  }

  #placeOf(index: number): Vector3 | undefined {
    const handle = this.#pose?.scene.handles[index];
    return handle && this.#pose?.place(handle.to ?? handle.from);
  }

  #buttonFor({ label }: wire.Handle, index: number): HTMLButtonElement {
    const hasNamesake = this.#pose?.scene.handles.some(
      (each, other) => each.label === label && other !== index,
    );
    const thing = this.#context.word(label) + (hasNamesake ? ` (${index + 1})` : "");
    const element = h(
      "button",
      { type: "button", class: "handle", "aria-label": t("handle-label", { thing }) },
      h("span", { class: "tip" }),
    );
    element.addEventListener("click", () => this.#letGo());
    element.addEventListener("blur", () => this.#letGo());
    element.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.#held) event.preventDefault();
      if (event.key === "Escape") this.#letGo();
      const [way, from] = [arrowOf(event), this.#held ?? this.#placeOf(index)];
      const pixel = way && this.#projection.toPixel(from)?.addScaledVector(way, event.shiftKey ? 1 : 10);
      const at = pixel && this.#projection.toPlane(pixel);
      if (!at) return;
      this.#held = at;
      this.#context.session.controls.drag(new wire.Drag(index, at.x, at.y));
    });
    return element;
  }

  #letGo(): void {
    if (this.#held) this.#context.session.controls.drag(null);
    this.#held = undefined;
  }
}
