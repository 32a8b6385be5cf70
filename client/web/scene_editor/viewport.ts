import { signal } from "@preact/signals-core";
import { Box2, Vector2 } from "three";
import type { Layout } from "../drawing/layout.ts";
import { clamp } from "../session/numbers.ts";

const diagonalOf = (box: Box2): number => box.getSize(new Vector2()).length();

/** It leaves out a floor that is far longer than all else. */
function boundsOf(layout: Layout): Box2 {
  const [all, bodies] = [new Box2(), new Box2()];
  for (const part of layout.parts) {
    for (const shape of layout.shapesOf(part, 0)) {
      const points =
        "points" in shape
          ? shape.points
          : [-1, 1].map((way) => shape.centre.clone().addScalar(way * shape.radius));
      for (const point of points)
        for (const box of part.kind === "surface" ? [all] : [all, bodies]) box.expandByPoint(point);
    }
  }
  return !bodies.isEmpty() && diagonalOf(all) > 40 * Math.max(diagonalOf(bodies), 1)
    ? bodies.expandByScalar(2)
    : all;
}

/** What part of the scene's plane the drawing shows. The screen's y runs down, and the scene's up. */
export class Viewport {
  /** In pixels. */
  readonly size = signal(new Vector2(800, 500));
  readonly centre = signal(new Vector2(1, 1));
  /** The size of one, in metres. */
  readonly pixel = signal(1 / 160);
  readonly snaps = signal(true);

  toScreen({ x, y }: Vector2): Vector2 {
    const [centre, size, pixel] = [this.centre.value, this.size.value, this.pixel.value];
    return new Vector2(size.x / 2 + (x - centre.x) / pixel, size.y / 2 - (y - centre.y) / pixel);
  }

  toScene({ x, y }: Vector2): Vector2 {
    const [centre, size, pixel] = [this.centre.value, this.size.value, this.pixel.value];
    return new Vector2(centre.x + (x - size.x / 2) * pixel, centre.y - (y - size.y / 2) * pixel);
  }

  /** Brings a point of the scene to a place on the screen. */
  bring(point: Vector2, place: Vector2): void {
    this.centre.value = point.clone().sub(this.toScene(place)).add(this.centre.value);
  }

  zoom(factor: number, about = this.size.value.clone().divideScalar(2)): void {
    const point = this.toScene(about);
    this.pixel.value = clamp(this.pixel.value / factor, 1e-7, 1e13);
    this.bring(point, about);
  }

  fit(layout: Layout): void {
    const box = boundsOf(layout);
    if (box.isEmpty()) return;
    const { x, y } = box.getSize(new Vector2()).divide(this.size.value);
    this.centre.value = box.getCenter(new Vector2());
    this.pixel.value = (diagonalOf(box) < 1 ? 2.5 : 1.4) * Math.max(x, y) || this.pixel.value;
  }

  /**
   * A scene that was all in view stays so when a phone is turned, or the text opens beside it. A change of the height
   * alone moves nothing, as a longer hint makes one while a part is being placed.
   */
  resize(size: Vector2, layout: Layout): void {
    if (size.x === 0 || size.y === 0) return; // it is hidden
    const bounds = boundsOf(layout);
    const isInView = (): boolean =>
      new Box2()
        .setFromCenterAndSize(this.centre.value, this.size.value.clone().multiplyScalar(this.pixel.value))
        .containsBox(bounds);
    const mustStay = size.x !== this.size.value.x && isInView();
    this.size.value = size;
    if (mustStay && !isInView()) this.fit(layout);
  }
}
