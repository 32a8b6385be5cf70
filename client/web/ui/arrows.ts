import { Vector2, type Vector3 } from "three";
import { levelArrow, nearestTag } from "#constants";
import * as wire from "#wire";
import { componentsOf, vectorOf } from "../instruments/geometry.ts";
import { css, mix, white } from "../render/palette.ts";
import type { Sight } from "../render/part.ts";
import { addUnit, formatReading } from "../session/numbers.ts";
import type { Room } from "../session/room.ts";
import type { Pen } from "./pen.ts";

export interface ArrowsShown {
  velocity: boolean;
  force: boolean;
  /** Of the forces. */
  components: boolean;
}

/** A net force is broad and faint, so that a force along it still shows. */
const strokes = {
  plain: { width: 3, head: 13, opacity: "" },
  thin: { width: 1.3, head: 9, opacity: "" },
  broad: { width: 9, head: 18, opacity: "82" },
};
type Stroke = (typeof strokes)["plain"];

function drawShaft(pen: Pen, tail: Vector2, tip: Vector2, ink: string, stroke: Stroke): void {
  const way = tip.clone().sub(tail).normalize();
  const head = Math.min(stroke.head, tail.distanceTo(tip));
  const neck = tip.clone().addScaledVector(way, -head);
  const barb = new Vector2(-way.y, way.x).multiplyScalar(0.55 * head);
  if (stroke === strokes.plain) pen.line([tail, neck], "#0a101c96", 5); // so that it shows on a pale body
  pen.line([tail, stroke.opacity ? neck : neck.clone().add(way)], ink + stroke.opacity, stroke.width);
  pen.fill([tip, neck.clone().add(barb), neck.clone().sub(barb)], ink + stroke.opacity);
}

export function drawArrows(
  pen: Pen,
  { pose, projection, palette }: Sight,
  room: Room,
  shown: ArrowsShown,
): void {
  const { always, velocity, force, net } = wire.ArrowKind;
  const wanted = { [always]: true, [velocity]: shown.velocity, [force]: shown.force, [net]: shown.force };
  const tags: (() => void)[] = [];
  for (const arrow of pose.scene.arrows) {
    const [from, whole] = [pose.place(arrow.from), wanted[arrow.kind] && vectorOf(arrow, pose, room)];
    const tail = projection.toPixel(from);
    if (!from || !tail || !whole) continue;
    const metresPerUnit = Math.min(pose.picture.value(arrow.metresPerUnit), arrow.longestM / whole.length());
    const draw = (vector: Vector3, label: string, stroke: Stroke): void => {
      const [size, tip] = [
        vector.length(),
        projection.toPixel(from.clone().addScaledVector(vector, metresPerUnit)),
      ];
      if (!tip || Number.isNaN(metresPerUnit) || (size === 0 && stroke !== strokes.broad)) return;
      const isVisible = tail.distanceTo(tip) >= 1;
      if (isVisible) drawShaft(pen, tail, tip, css(arrow.colour ?? palette.foreground), stroke);
      const way = isVisible ? tip.clone().sub(tail).normalize() : new Vector2(1, 0);
      const words = `${label} ${addUnit(size === 0 ? "0" : formatReading(size), arrow.unit)}`.trim();
      const at = tail.clone().addScaledVector(way, Math.max(tail.distanceTo(tip), nearestTag));
      if (Math.abs(way.y) < levelArrow) way.y = -1;
      if (arrow.unit && tip.x >= 0 && tip.x <= projection.size.x)
        tags.push(() => pen.tag(words, at, css(mix(arrow.colour ?? white, white, 0.2)), way));
    };
    draw(whole, arrow.label, arrow.kind === net ? strokes.broad : strokes.plain);
    if (!shown.force || !shown.components || arrow.kind === velocity || arrow.kind === net) continue;
    for (const component of componentsOf(whole, arrow, pose)) draw(component, "", strokes.thin);
  }
  for (const draw of tags) draw();
}
