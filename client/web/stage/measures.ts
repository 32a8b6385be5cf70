import { MathUtils, Vector2, Vector3 } from "three";
import type { TextId } from "#text-ids";
import { h, moveTo, setAttribute, setText } from "../browser/dom.ts";
import { arrowOf, pixelOf, preventScrolling } from "../browser/pointers.ts";
import { angleBetween, roundStep, snap } from "../instruments/geometry.ts";
import { locale, t } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import { css } from "../render/palette.ts";
import type { Sight } from "../render/part.ts";
import type { LabelLayout } from "./label_layout.ts";
import type { Pen, Tag } from "./pen.ts";

const colour = 0xffd15c;
/** A point that has left the view keeps its grip this far inside the edge, from where it can be fetched back. */
const gripMargin = 18;

type ToPixel = (point: Vector3) => Vector2;

/** Something with points that are dragged about the plane z = 0, or moved with the arrow keys. */
abstract class Measure {
  readonly element = h("div", { hidden: true });
  /** As it was last drawn, and to the figures that it showed. */
  reading = Number.NaN;
  #said = h("span", { class: "unseen", role: "status", translate: "no" });
  #grips: { element: HTMLElement; name: TextId; start: Vector2; point: Vector3 }[];
  #sight: Sight | undefined;

  /** Each point starts at its shares of the canvas's shorter side from the centre. */
  constructor(starts: [name: TextId, x: number, y: number][]) {
    this.#grips = starts.map(([name, ...start]) => {
      const element = h("button", { type: "button", class: "grip" });
      const point = new Vector3();
      const move = (pixel: Vector2, reach: number): void => {
        const { pose, projection } = this.#sight ?? {};
        if (pose && projection)
          point.copy(snap(pose, projection, pixel.clamp(new Vector2(), projection.size), reach) ?? point);
      };
      preventScrolling(element);
      element.addEventListener("pointerdown", (event) => element.setPointerCapture(event.pointerId));
      element.addEventListener("pointermove", (event) => {
        if (element.hasPointerCapture(event.pointerId))
          move(pixelOf(event, this.element), event.pointerType === "touch" ? 18 : 10);
      });
      element.addEventListener("keydown", (event) => {
        const [way, pixel] = [arrowOf(event), this.#gripPixel(point)];
        if (way && pixel) move(pixel.addScaledVector(way, event.shiftKey ? 1 : 10), event.shiftKey ? 0 : 9);
      });
      return { element, name, start: new Vector2(...start), point };
    });
    this.element.append(...this.#grips.map(({ element }) => element), this.#said);
  }

  update(pen: Pen, layout: LabelLayout, sight: Sight): Tag[] {
    if (this.element.hidden) return [];
    const { projection, pose } = sight;
    const centre = projection.size.clone().divideScalar(2);
    const toPixel: ToPixel = (point) => projection.toPixel(point) ?? centre.clone();
    const isInView = ({ point }: { point: Vector3 }): boolean =>
      toPixel(point).clamp(new Vector2(), projection.size).equals(toPixel(point));
    if (this.#sight?.pose.scene.scene !== pose.scene.scene || !this.#grips.some(isInView)) {
      for (const { point, start } of this.#grips)
        point.copy(
          projection.toPlane(
            centre.clone().addScaledVector(start, Math.min(projection.size.x, projection.size.y)),
          ) ?? point,
        );
    }
    this.#sight = sight;
    for (const { element, name, point } of this.#grips) {
      const pixel = this.#gripPixel(point) ?? centre;
      moveTo(element, pixel);
      layout.occupy(pixel, pixel, 10);
      setAttribute(element, "aria-label", t("grip-label", { name: t(name) }));
    }
    const tag = this.draw(
      pen,
      layout,
      this.#grips.map(({ point }) => point),
      toPixel,
    );
    setText(this.#said, tag.words);
    return [tag];
  }

  #gripPixel(point: Vector3): Vector2 | undefined {
    const projection = this.#sight?.projection;
    return projection
      ?.toPixel(point)
      ?.clamp(new Vector2(gripMargin, gripMargin), projection.size.clone().subScalar(gripMargin));
  }

  /** Gives the reading. */
  protected abstract draw(pen: Pen, layout: LabelLayout, points: Vector3[], toPixel: ToPixel): Tag;
}

export class Ruler extends Measure {
  constructor() {
    super([
      ["ruler-zero", 0.36, 0.22],
      ["ruler-end", 0.36, -0.22],
    ]);
  }

  // Each mark is placed in the world, so that perspective cannot make the ruler lie.
  protected draw(
    pen: Pen,
    layout: LabelLayout,
    [start = new Vector3(), end = start]: Vector3[],
    toPixel: ToPixel,
  ): Tag {
    const [ink, face, { numbers }] = [pen.ink(colour), `${css(pen.ground)}aa`, locale.value];
    const [from, to, length] = [toPixel(start), toPixel(end), start.distanceTo(end)];
    const across = new Vector2(from.y - to.y, to.x - from.x).normalize();
    const beside = (pixel: Vector2, by: number): Vector2 => pixel.clone().addScaledVector(across, by);
    if (from.distanceTo(to) >= 2) {
      pen.fill([from, to, beside(to, 40), beside(from, 40)], face);
      pen.line([from, to], ink, 2);
      const step = roundStep((length * 48) / Math.min(from.distanceTo(to), 4000));
      const parts = step.toExponential().startsWith("2") ? 4 : 5;
      for (let mark = 0; (mark * step) / parts <= length * (1 + 1e-9); ++mark) {
        const distance = (mark * step) / parts;
        const at = toPixel(start.clone().lerp(end, distance / length));
        const isNumbered = mark % parts === 0;
        pen.line([at, beside(at, isNumbered ? 11 : 6)], ink, isNumbered ? 2 : 1);
        if (isNumbered && mark > 0) pen.write(numbers.exact(distance, 6), beside(at, 25), ink);
      }
    }
    this.reading = Number(length.toPrecision(4));
    layout.occupy(beside(from, 20), beside(to, 20), 20);
    return {
      words: withUnit(numbers.reading(length), "m"),
      at: from.clone().lerp(to, 0.5),
      direction: across.clone().negate(),
      colour,
    };
  }
}

export class Protractor extends Measure {
  constructor() {
    super([
      ["protractor-centre", -0.3, -0.08],
      ["protractor-first", -0.3, 0.24],
      ["protractor-second", -0.1, 0.17],
    ]);
  }

  protected draw(
    pen: Pen,
    layout: LabelLayout,
    [vertex = new Vector3(), first = vertex, second = vertex]: Vector3[],
    toPixel: ToPixel,
  ): Tag {
    const [ink, face] = [pen.ink(colour), `${css(pen.ground)}aa`];
    const angle = angleBetween(vertex, first, second);
    const size = Math.abs(angle);
    this.reading = Number(size.toPrecision(4));
    const arm = first
      .clone()
      .sub(vertex)
      .setLength(0.8 * Math.min(vertex.distanceTo(first), vertex.distanceTo(second)));
    const onArc = (degrees: number, share = 1): Vector2 =>
      toPixel(
        arm
          .clone()
          .applyAxisAngle(new Vector3(0, 0, 1), MathUtils.degToRad(Math.sign(angle) * degrees))
          .multiplyScalar(share)
          .add(vertex),
      );
    const arc = Array.from({ length: Math.ceil(size) + 1 }, (_, degree) => onArc(Math.min(degree, size)));
    pen.fill([toPixel(vertex), ...arc], face);
    pen.line(arc, ink, 1);
    for (let degree = 5; degree < size; degree += 5)
      pen.line([onArc(degree), onArc(degree, degree % 10 ? 0.94 : 0.88)], ink, 1);
    pen.line([first, vertex, second].map(toPixel), ink, 2);
    for (const end of [first, second]) layout.occupy(toPixel(vertex), toPixel(end), 2);
    return {
      words: withUnit(locale.value.numbers.reading(size), "°"),
      at: onArc(size / 2, 0.62),
      direction: new Vector2(),
      colour,
    };
  }
}
