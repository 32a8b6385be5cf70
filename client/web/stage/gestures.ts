import type { Vector2 } from "three";
import * as wire from "#wire";
import { h, moveTo, setText } from "../browser/dom.ts";
import { arrowOf, pixelOf, preventScrolling } from "../browser/pointers.ts";
import { t } from "../language/catalogue.ts";
import { quantityOf } from "../language/quantities.ts";
import { watcher } from "../session/lists.ts";
import { type Pick, pick } from "../session/picking.ts";
import type { Pose } from "../session/pose.ts";
import type { Projection } from "../session/projection.ts";
import type { Context } from "../state/context.ts";
import { notices } from "../state/notices.ts";
import type { CameraControl } from "./camera_control.ts";

export function startsAtClick(phase: wire.Phase | undefined): boolean {
  return phase === wire.Phase.waiting || phase === wire.Phase.finished || phase === wire.Phase.paused;
}

/** What pointers and arrow keys do on the picture: drag a body, turn and zoom the world, or start the scene. */
export class Gestures {
  readonly tip = h("span", { class: "tip", "aria-hidden": "true" });
  #context: Context;
  #surface: HTMLElement;
  #projection: Projection;
  #camera: CameraControl;
  #pose: Pose | undefined;
  #fingers = new Map<number, Vector2>();
  /** Where a mouse is, with no button down. */
  #hover: Vector2 | undefined;
  #press: { at: Vector2; pick: Pick | undefined; hasMoved: boolean; isDragging: boolean } | undefined;

  #wasReset = watcher();

  constructor(
    context: Context,
    surface: HTMLElement,
    projection: Projection,
    camera: CameraControl,
    signal: AbortSignal,
  ) {
    this.#context = context;
    this.#surface = surface;
    this.#projection = projection;
    this.#camera = camera;
    preventScrolling(surface);
    surface.addEventListener("pointerdown", (event) => this.#onDown(event));
    surface.addEventListener("pointermove", (event) => this.#onMove(event));
    surface.addEventListener("pointerup", (event) => this.#onUp(event));
    surface.addEventListener("pointercancel", () => this.#cancel());
    surface.addEventListener("pointerleave", () => (this.#hover = undefined));
    surface.addEventListener("keydown", (event) => this.#onKey(event));
    surface.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    for (const name of ["blur", "visibilitychange"]) addEventListener(name, () => this.#cancel(), { signal });
  }

  update(pose: Pose): void {
    if (this.#wasReset(pose.scene.scene, this.#context.room.values.resets)) this.#cancel();
    this.#pose = pose;
    const pointer = [...this.#fingers.values()][0] ?? this.#hover;
    const picked = this.#press ? this.#press.pick : this.#hover && this.#pick(this.#hover, 8);
    const handle = picked && pose.scene.handles[picked.handle];
    this.#surface.classList.toggle("grabs", !!handle);
    if (pointer) moveTo(this.tip, pointer);
    const whyNot = picked && this.#context.room.whyNotDrag(picked.handle);
    if (!handle) setText(this.tip, "");
    else if (whyNot) setText(this.tip, this.#context.say(whyNot));
    else if (this.#press?.isDragging && handle.channel >= 0)
      setText(this.tip, quantityOf(pose.picture, handle.channel));
    else setText(this.tip, t("hint-drag", { thing: this.#context.word(handle.label) }));
  }

  #pick(pixel: Vector2, slack: number): Pick | undefined {
    return this.#pose && this.#context.room.mayUse()
      ? pick(this.#pose, this.#projection, pixel, slack)
      : undefined;
  }

  #onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    const at = pixelOf(event, this.#surface);
    this.#surface.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, at);
    this.#endPress();
    if (this.#fingers.size > 1) return;
    this.#press = {
      at,
      pick: this.#pick(at, event.pointerType === "touch" ? 24 : 8),
      hasMoved: false,
      isDragging: false,
    };
  }

  #onMove(event: PointerEvent): void {
    const [at, before] = [pixelOf(event, this.#surface), this.#fingers.get(event.pointerId)];
    this.#hover = event.pointerType === "touch" ? undefined : at;
    if (!before) return;
    this.#fingers.set(event.pointerId, at);
    const other = [...this.#fingers.values()].find((each) => each !== at);
    if (other)
      this.#camera.turn(0, 0, Math.max(at.distanceTo(other), 1) / Math.max(before.distanceTo(other), 1));
    if (!this.#press) return;
    // A drag begins only once the pointer has moved further than a tap slips, so that a tap changes no setting.
    const fingerSlip = this.#press.pick ? 20 : 8;
    this.#press.hasMoved ||= at.distanceTo(this.#press.at) > (event.pointerType === "touch" ? fingerSlip : 3);
    if (!this.#press.hasMoved) return;
    if (this.#press.pick) this.#dragTo(at);
    else this.#camera.turn(0.3 * (at.x - before.x), 0.15 * (at.y - before.y));
  }

  #onUp(event: PointerEvent): void {
    if (this.#press && !this.#press.hasMoved) this.#start();
    this.#fingers.delete(event.pointerId);
    this.#endPress();
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    this.#camera.turn(0, 0, 1.12 ** -notches);
  }

  #onKey(event: KeyboardEvent): void {
    const way = arrowOf(event);
    if (way) this.#camera.turn(5 * way.x, 3 * way.y);
    if (event.ctrlKey || event.metaKey) return;
    if (["+", "=", "-"].includes(event.key)) this.#camera.turn(0, 0, event.key === "-" ? 1 / 1.12 : 1.12);
    if (event.key === "0") this.#camera.reset();
    if (event.key === "Enter") this.#start();
  }

  #start(): void {
    if (startsAtClick(this.#pose?.picture.snapshot.phase)) this.#context.command("start");
  }

  #dragTo(pixel: Vector2): void {
    const picked = this.#press?.pick;
    const at = picked && this.#projection.toPlane(pixel)?.add(picked.offset);
    const whyNot = picked && this.#context.room.whyNotDrag(picked.handle);
    if (whyNot) notices.show(this.#context.say(whyNot), "warning");
    if (!this.#press || !picked || !at || whyNot) return;
    this.#press.isDragging = true;
    this.#context.session.controls.drag(new wire.Drag(picked.handle, at.x, at.y));
  }

  #endPress(): void {
    if (this.#press?.isDragging) this.#context.session.controls.drag(null);
    this.#press = undefined;
  }

  #cancel(): void {
    this.#fingers.clear();
    this.#endPress();
  }
}
