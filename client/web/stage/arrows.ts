import { Vector2, type Vector3 } from "three";
import { levelArrow } from "#constants";
import * as wire from "#wire";
import { componentsOf, vectorOf } from "../instruments/geometry.ts";
import { locale } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import { css } from "../render/palette.ts";
import type { Sight } from "../render/part.ts";
import type { Context } from "../state/context.ts";
import type { LabelLayout } from "./label_layout.ts";
import type { Pen, Tag } from "./pen.ts";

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
  if (stroke === strokes.plain) pen.line([tail, neck], `${css(pen.ground)}96`, 5); // so that it shows on any body
  pen.line([tail, stroke.opacity ? neck : neck.clone().add(way)], ink + stroke.opacity, stroke.width);
  pen.fill([tip, neck.clone().add(barb), neck.clone().sub(barb)], ink + stroke.opacity);
}

export function drawArrows(
  pen: Pen,
  layout: LabelLayout,
  { pose, projection, palette }: Sight,
  context: Context,
  shown: ArrowsShown,
): Tag[] {
  const { always, velocity, force, net } = wire.ArrowKind;
  const wanted = { [always]: true, [velocity]: shown.velocity, [force]: shown.force, [net]: shown.force };
  const tags: Tag[] = [];
  for (const arrow of pose.scene.arrows) {
    const [from, whole] = [pose.place(arrow.from), wanted[arrow.kind] && vectorOf(arrow, pose, context.room)];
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
      const colour = arrow.colour ?? palette.foreground;
      if (isVisible) drawShaft(pen, tail, tip, pen.ink(colour), stroke);
      layout.occupy(tail, tip, 3);
      const direction = isVisible ? tip.clone().sub(tail).normalize() : new Vector2(1, 0);
      const words =
        `${label} ${withUnit(size === 0 ? "0" : locale.value.numbers.reading(size), arrow.unit)}`.trim();
      if (Math.abs(direction.y) < levelArrow) direction.y = -1;
      const isInView = tip.x >= 0 && tip.x <= projection.size.x && Math.max(tail.y, tip.y) >= 0;
      if (arrow.unit && isInView && (size > 0 || !pen.isSmall))
        tags.push({ words, at: tip, direction, colour });
    };
    draw(whole, context.word(arrow.label), arrow.kind === net ? strokes.broad : strokes.plain);
    if (!shown.force || !shown.components || arrow.kind === velocity || arrow.kind === net) continue;
    for (const component of componentsOf(whole, arrow, pose)) draw(component, "", strokes.thin);
  }
  return tags;
}
