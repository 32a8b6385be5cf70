import type { Vector2 } from "three";
import * as wire from "#wire";
import { type Pick, pick } from "../session/picking.ts";
import type { Pose } from "../session/pose.ts";
import type { Projection } from "../session/projection.ts";
import type { Context } from "./context.ts";
import { h, moveTo, setText } from "./dom.ts";
import { arrowOf, pixelOf, preventScrolling } from "./pointers.ts";
import type { Steering } from "./steering.ts";

export function asksForClick({ picture }: Pose): boolean {
  return [wire.Phase.waiting, wire.Phase.finished].includes(picture.snapshot.phase);
}

/** What pointers and arrow keys do on the picture: drag a body, turn and zoom the world, or start the scene. */
export class Gestures {
  readonly tip = h("span", { class: "tip", "aria-hidden": "true" });
  #context: Context;
  #surface: HTMLElement;
  #projection: Projection;
  #steering: Steering;
  #pose: Pose | undefined;
  #fingers = new Map<number, Vector2>();
  /** Where a mouse is, with no button down. */
  #hover: Vector2 | undefined;
  #press: { at: Vector2; pick: Pick | undefined; hasMoved: boolean; isDragging: boolean } | undefined;

  constructor(context: Context, surface: HTMLElement, projection: Projection, steering: Steering) {
    [this.#context, this.#surface, this.#projection, this.#steering] = [
      context,
      surface,
      projection,
      steering,
    ];
    preventScrolling(surface);
    surface.addEventListener("pointerdown", (event) => this.#onDown(event));
    surface.addEventListener("pointermove", (event) => this.#onMove(event));
    surface.addEventListener("pointerup", (event) => this.#onUp(event));
    surface.addEventListener("pointercancel", () => this.#cancel());
    surface.addEventListener("pointerleave", () => (this.#hover = undefined));
    surface.addEventListener("keydown", (event) => this.#onKey(event));
    surface.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    for (const name of ["blur", "visibilitychange"])
      addEventListener(name, () => this.#cancel(), { signal: context.signal });
  }

  update(pose: Pose): void {
    if (this.#pose?.scene.scene !== pose.scene.scene) this.#cancel();
    this.#pose = pose;
    const pointer = [...this.#fingers.values()][0] ?? this.#hover;
    const picked = this.#press ? this.#press.pick : this.#hover && this.#pick(this.#hover, 8);
    const handle = picked && pose.scene.handles[picked.handle];
    this.#surface.classList.toggle("grabs", !!handle);
    if (pointer) moveTo(this.tip, pointer);
    if (!picked || !handle) setText(this.tip, "");
    else if (this.#whyNot(picked)) setText(this.tip, this.#whyNot(picked));
    else if (this.#press?.isDragging && handle.channel >= 0)
      setText(this.tip, pose.picture.figureWithUnit(handle.channel));
    else setText(this.tip, `Drag the ${handle.label}`);
  }

  #pick(pixel: Vector2, slack: number): Pick | undefined {
    return this.#pose && this.#context.room.mayUse()
      ? pick(this.#pose, this.#projection, pixel, slack)
      : undefined;
  }

  /** Empty if it can be dragged. */
  #whyNot({ handle }: Pick): string {
    const { room } = this.#context;
    const owned = room.whyNot(this.#pose?.scene.handles[handle]?.seat);
    return room.values.lockedHandles.includes(handle)
      ? "Locked by the teacher"
      : owned && `Not yours: ${owned}`;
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
      this.#steering.turn(0, 0, Math.max(at.distanceTo(other), 1) / Math.max(before.distanceTo(other), 1));
    if (!this.#press) return;
    // A drag begins only once the pointer has moved further than a tap slips, so that a tap changes no setting.
    const fingerSlip = this.#press.pick ? 20 : 8;
    this.#press.hasMoved ||= at.distanceTo(this.#press.at) > (event.pointerType === "touch" ? fingerSlip : 3);
    if (!this.#press.hasMoved) return;
    if (this.#press.pick) this.#dragTo(at);
    else this.#steering.turn(0.3 * (at.x - before.x), 0.15 * (at.y - before.y));
  }

  #onUp(event: PointerEvent): void {
    if (this.#press && !this.#press.hasMoved) this.#start();
    this.#fingers.delete(event.pointerId);
    this.#endPress();
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    this.#steering.turn(0, 0, 1.12 ** -notches);
  }

  #onKey(event: KeyboardEvent): void {
    const way = arrowOf(event);
    if (way) this.#steering.turn(5 * way.x, 3 * way.y);
    if (event.ctrlKey || event.metaKey) return;
    if (["+", "=", "-"].includes(event.key)) this.#steering.turn(0, 0, event.key === "-" ? 1 / 1.12 : 1.12);
    if (event.key === "0") this.#steering.reset();
    if (event.key === "Enter") this.#start();
  }

  #start(): void {
    if (this.#pose && asksForClick(this.#pose) && this.#context.room.mayUse()) this.#context.command("start");
  }

  #dragTo(pixel: Vector2): void {
    const picked = this.#press?.pick;
    const at = picked && this.#projection.toPlane(pixel)?.add(picked.offset);
    if (!this.#press || !picked || !at || this.#whyNot(picked)) return;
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
