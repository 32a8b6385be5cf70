// What the pointer and the keys do on the drawing.

import { signal } from "@preact/signals-core";
import { Vector2 } from "three";
import { arrowOf, pixelOf } from "../browser/pointers.ts";
import type { PlannedPart } from "../drafts/answers.ts";
import type { Files } from "../drafts/files.ts";
import type { Documents } from "../drafts/references.ts";
import { between, type Layout, sum } from "../drawing/layout.ts";
import { type Handle, PartEditor } from "../drawing/moving.ts";
import { gridFor, Snapper } from "../drawing/snapping.ts";
import { type Picks, Placer, type Tool } from "../drawing/tools.ts";
import type { Editor } from "../editor/editor.ts";
import { editPart } from "../editor/part_actions.ts";
import { partNameFor } from "../editor/words.ts";
import { t } from "../language/catalogue.ts";
import { notices } from "../state/notices.ts";
import type { Viewport } from "./viewport.ts";

/** What one pointer does from its press. `to` is where it is on the screen, and a press that stays within a few pixels is a click. */
interface Drag {
  move?(to: Vector2, event: PointerEvent): void;
  end?(to: Vector2, hasMoved: boolean, event: PointerEvent): void;
}

const clickPixels = 5;

export class Gestures {
  readonly tool = signal<Tool | undefined>(undefined);
  /** The places that have been picked for it so far, and the one that would be next. */
  readonly picks = signal<Vector2[]>([]);
  readonly cursor = signal<Vector2 | undefined>(undefined);
  /** The view has been fitted to the scene that is on show. */
  hasFitted = false;
  #pointers = new Map<number, Vector2>();
  #drag: (Drag & { start: Vector2; hasMoved?: boolean }) | undefined;

  constructor(
    readonly editor: Editor,
    readonly view: Viewport,
  ) {}

  choose(tool: Tool | undefined): void {
    [this.tool.value, this.picks.value, this.cursor.value] = [tool, [], undefined];
  }

  /** Alt turns snapping off. */
  snapper(
    event?: { altKey: boolean; pointerType?: string },
    moved = "",
    layout = this.editor.layout.value,
  ): Snapper {
    const options = {
      isOn: this.view.snaps.value && !event?.altKey,
      reachPixels: event?.pointerType === "touch" ? 20 : 10,
      moved,
    };
    return new Snapper(layout, this.view.pixel.value, options);
  }

  get selected(): PlannedPart | undefined {
    const [kind, name] = this.editor.selection.value ?? [];
    return kind === "parts" ? this.editor.layout.value.part(name) : undefined;
  }

  handles(): Handle[] {
    const part = this.tool.value ? undefined : this.selected;
    return part ? new PartEditor(this.editor.dataOf("scene"), part, this.snapper()).handles() : [];
  }

  press(event: PointerEvent, element: SVGElement): void {
    // A box that was being typed in must give up its text while it still stands for the same part.
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    const start = pixelOf(event, element);
    this.#pointers.set(event.pointerId, start);
    if (this.#pointers.size > 1 && this.tool.value?.gesture === "line") this.picks.value = [];
    const drag =
      this.#pointers.size > 1
        ? undefined
        : event.button !== 0
          ? this.#pan(start)
          : this.tool.value
            ? this.#place(start)
            : this.#take(start, event);
    this.#drag = drag && { ...drag, start };
  }

  move(event: PointerEvent, element: SVGElement): void {
    const [to, from] = [pixelOf(event, element), this.#pointers.get(event.pointerId)];
    const [, other] = [...this.#pointers].find(([id]) => id !== event.pointerId) ?? [];
    if (from) this.#pointers.set(event.pointerId, to);
    if (this.tool.value) this.cursor.value = this.view.toScene(to);
    if (from && other) {
      const held = this.view.toScene(from.clone().lerp(other, 0.5));
      this.view.zoom(Math.max(to.distanceTo(other), 1) / Math.max(from.distanceTo(other), 1));
      this.view.bring(held, to.clone().lerp(other, 0.5));
    }
    if (!this.#drag || !from) return;
    this.#drag.hasMoved ||= to.distanceTo(this.#drag.start) > clickPixels;
    if (this.#drag.hasMoved) this.#drag.move?.(to, event);
  }

  release(event: PointerEvent, element: SVGElement): void {
    const drag = this.#drag;
    this.#pointers.delete(event.pointerId);
    this.#drag = undefined;
    if (event.type === "pointerup") drag?.end?.(pixelOf(event, element), !!drag.hasMoved, event);
  }

  /** With a tool, the arrow keys move a cursor and Enter picks its place. Otherwise they move the selected part. */
  key(event: KeyboardEvent): void {
    const way = arrowOf(event)
      ?.multiply(new Vector2(1, -1))
      .multiplyScalar(gridFor(this.view.pixel.value) * (event.shiftKey ? 5 : 1));
    const [kind, name = ""] = this.editor.selection.value ?? [];
    const cursor = this.cursor.value ?? this.snapper().point(this.view.centre.value);
    if (this.tool.value && way) this.cursor.value = sum(cursor, way);
    else if (this.tool.value && (event.key === "Enter" || event.key === " ")) this.#pick([cursor], event);
    else if (way && kind === "parts")
      editPart(this.editor, name, this.view.pixel.value, (part) => part.move(way), 0);
    else if (way) this.view.centre.value = sum(this.view.centre.value, way.multiplyScalar(3));
    else if (["+", "=", "-"].includes(event.key) && !event.ctrlKey && !event.metaKey)
      this.view.zoom(event.key === "-" ? 1 / 1.25 : 1.25);
  }

  #pan(start: Vector2): Drag {
    const held = this.view.toScene(start);
    return { move: (to) => this.view.bring(held, to) };
  }

  #place(start: Vector2): Drag {
    const [first, before] = [this.view.toScene(start), this.picks.value];
    const isDrawn = this.tool.value?.gesture !== "click";
    return {
      move: () => (this.picks.value = isDrawn && before.length === 0 ? [first] : before),
      end: (to, hasMoved, event) => {
        this.picks.value = before;
        const last = this.view.toScene(to);
        this.#pick(hasMoved && isDrawn && before.length === 0 ? [first, last] : [last], event);
      },
    };
  }

  #pick(places: Picks, event: PointerEvent | KeyboardEvent): void {
    this.editor.whenPlanned(() => this.#useTool(places, event));
  }

  #useTool(places: Picks, event: PointerEvent | KeyboardEvent): void {
    const [tool, snapper] = [this.tool.value, this.snapper(event)];
    const picks = [...this.picks.value, ...places] as unknown as Picks;
    if (!tool) return;
    const outcome = this.editor.edit(({ scene }) => tool.use(new Placer(scene, snapper, partNameFor), picks));
    if ("more" in outcome) this.picks.value = picks;
    else if ("need" in outcome) {
      notices.show(t(outcome.need), "warning");
      this.picks.value = [];
    } else {
      this.choose(undefined);
      this.editor.wantedSelection.value = ["parts", outcome.name];
      const isOnTrack =
        tool.kind === "ball" && snapper.partsAt(picks[0], ({ kind }) => kind === "track").length > 0;
      if (isOnTrack) notices.show(t("ball-on-track"), "warning");
    }
  }

  #take(start: Vector2, event: PointerEvent): Drag {
    const { editor, view } = this;
    const [point, snapper] = [view.toScene(start), this.snapper(event)];
    const handle = this.handles().findIndex(({ at }) => at.distanceTo(point) < snapper.reach);
    const under = snapper.partsAt(point);
    const part = handle >= 0 ? this.selected : under[0];
    if (!part)
      return {
        ...this.#pan(start),
        end: (_, hasMoved) => {
          if (!hasMoved) editor.wantedSelection.value = undefined;
        },
      };
    const wasSelected = this.selected;
    const held =
      handle < 0 && wasSelected && under.includes(wasSelected) && !part.centre ? wasSelected : part;
    editor.wantedSelection.value = ["parts", held.name];
    // Each move starts again from the scene as it was at the press.
    let first: { files: Files; layout: Layout; grip: Handle | undefined } | undefined;
    editor.whenPlanned(
      (layout) => (first = { files: editor.files.value, layout, grip: this.handles()[handle] }),
    );
    return {
      move: (to, moved) => {
        const [before, planned] = [first, first?.layout.part(held.name)];
        if (!before || !planned) return;
        const by = between(point, view.toScene(to));
        const act = ({ scene }: Documents): void => {
          const editing = new PartEditor(scene, planned, this.snapper(moved, held.name, before.layout));
          if (before.grip) before.grip.drag(editing, sum(before.grip.at, by));
          else editing.move(by);
        };
        editor.edit(act, before, before.files);
      },
      // A click on what was selected goes on to whatever else is there, such as the rope that lies along a track.
      end: (_, hasMoved) => {
        const next =
          wasSelected &&
          under.includes(wasSelected) &&
          under[(under.indexOf(wasSelected) + 1) % under.length];
        if (!hasMoved && next && held === wasSelected) editor.wantedSelection.value = ["parts", next.name];
      },
    };
  }
}
