import { effect, signal } from "@preact/signals-core";
import { Vector2 } from "three";
import { cardReach } from "#constants";
import { h, moveTo, setAttribute, setText, show } from "../browser/dom.ts";
import { t } from "../language/catalogue.ts";
import { Renderer } from "../render/renderer.ts";
import type { Pose } from "../session/pose.ts";
import { Projection } from "../session/projection.ts";
import { Trails } from "../session/trails.ts";
import type { Context } from "../state/context.ts";
import { palette, soundIsOn } from "../state/preferences.ts";
import { type ArrowsShown, drawArrows } from "./arrows.ts";
import { CameraControl } from "./camera_control.ts";
import { Effects } from "./effects.ts";
import { Gestures } from "./gestures.ts";
import { Handles } from "./handles.ts";
import { HeldKeys } from "./held_keys.ts";
import { LabelLayout } from "./label_layout.ts";
import { Protractor, Ruler } from "./measures.ts";
import { Pen } from "./pen.ts";

export interface Overlays extends ArrowsShown {
  ruler: boolean;
  protractor: boolean;
}

/** The picture, all that is drawn over it, and what the hands do to it. */
export class Stage {
  readonly element: HTMLElement;
  readonly surface = h("div", { class: "surface", role: "application", tabindex: 0 });
  readonly keys: HeldKeys;
  readonly camera: CameraControl;
  readonly isTurned = signal(false);
  /** By the number of their label. The screen makes them, and the stage moves each to its place. */
  readonly cards = new Map<number, HTMLElement>();
  /** The same, for bodies that have left the top of the view. */
  readonly markers = new Map<number, HTMLElement>();
  #context: Context;
  #end = new AbortController();
  #projection = new Projection();
  #trails = new Trails();
  #pen = new Pen();
  #ruler = new Ruler();
  #protractor = new Protractor();
  #effects = new Effects(this.#end.signal);
  #renderer: Renderer | undefined;
  #noPicture = h("p", { class: "no-picture" });
  #gestures: Gestures;
  #handles: Handles;

  constructor(context: Context) {
    const canvas = h("canvas", { "aria-hidden": "true" });
    const end = this.#end.signal;
    this.#context = context;
    this.#renderer = Renderer.on(canvas);
    this.keys = new HeldKeys(context, end);
    this.camera = new CameraControl(context);
    this.#gestures = new Gestures(context, this.surface, this.#projection, this.camera, end);
    this.#handles = new Handles(context, this.#projection);
    const layers = [
      this.surface,
      this.#pen.element,
      this.#handles.element,
      this.#ruler.element,
      this.#protractor.element,
    ];
    this.element = h(
      "div",
      { class: "world", dir: "ltr" },
      this.#renderer ? canvas : this.#noPicture,
      ...layers,
      this.#gestures.tip,
    );
    end.addEventListener(
      "abort",
      effect(() => this.#effects.setSound(soundIsOn.value)),
    );
  }

  /** A trail fades for a while after its body has come to rest. */
  get hasTrails(): boolean {
    return this.#trails.paths.some((path) => path.length > 1);
  }

  /** In metres and degrees. */
  get readings(): { ruler: number; protractor: number } {
    return { ruler: this.#ruler.reading, protractor: this.#protractor.reading };
  }

  close(): void {
    this.#end.abort();
    this.#context.session.controls.drag(null);
    this.#renderer?.close();
    this.#effects.setSound(false);
  }

  update(pose: Pose, overlays: Overlays, now: number): void {
    const { session } = this.#context;
    const [projection, pen] = [this.#projection, this.#pen];
    const sight = { pose, projection, trails: this.#trails, palette: palette.value };
    projection.size.set(Math.max(this.element.clientWidth, 1), Math.max(this.element.clientHeight, 1));
    this.camera.update(pose.scene.scene, now);
    projection.aim(pose, this.camera.camera);
    if (session.timeline) this.#trails.extend(pose, session.timeline);
    this.#renderer?.draw(sight);

    const layout = new LabelLayout(pose, projection);
    pen.begin(projection.size);
    this.#effects.play(pen, sight, now);
    show(this.#ruler.element, overlays.ruler);
    show(this.#protractor.element, overlays.protractor);
    const tags = [
      ...this.#ruler.update(pen, layout, sight),
      ...this.#protractor.update(pen, layout, sight),
      ...drawArrows(pen, layout, sight, this.#context, overlays),
    ];
    this.#placeCards(pose, layout);
    pen.tags(tags, layout);

    this.#gestures.update(pose);
    this.#handles.update(pose);
    this.isTurned.value = !this.camera.isHome && !this.camera.isLed;
    setAttribute(
      this.surface,
      "aria-label",
      t("picture-label", { title: this.#context.titleOf(pose.scene.scene) }),
    );
    if (!this.#renderer) setText(this.#noPicture, t("no-webgl"));
  }

  #placeCards(pose: Pose, layout: LabelLayout): void {
    const projection = this.#projection;
    const place = (element: HTMLElement | undefined, top: Vector2 | undefined): void => {
      if (!element) return;
      const size = new Vector2(element.offsetWidth, element.offsetHeight);
      const box = top && layout.place(new Vector2(top.x, top.y + size.y / 2), size, cardReach);
      element.style.visibility = box ? "visible" : "hidden";
      if (box) moveTo(element, box.min);
    };
    for (const [index, label] of pose.scene.labels.entries()) {
      const pixel = projection.toPixel(pose.place(label.at));
      const at = pixel && pixel.x >= 0 && pixel.x <= projection.size.x ? pixel : undefined;
      // A point far above an eye that looks down lies behind it.
      const body = label.markerAt ? pose.place(label.markerAt) : undefined;
      const hasFlown = body && (projection.toPixel(body)?.y ?? -1) < 0;
      place(this.cards.get(index), at);
      place(this.markers.get(index), hasFlown ? at?.clone().setY(16) : undefined);
    }
  }
}
