import { Box2, Vector2, Vector3 } from "three";
import { backdropShare, cardReach, layoutCell } from "#constants";
import * as wire from "#wire";
import { clamp } from "../session/numbers.ts";
import type { Pose } from "../session/pose.ts";
import type { Projection } from "../session/projection.ts";

/** Every second cell within the longest reach, the nearest first. In pixels. */
const offsets = ((): Vector2[] => {
  const most = Math.floor(cardReach / layoutCell / 2);
  const steps = Array.from({ length: 2 * most + 1 }, (_, index) => 2 * layoutCell * (index - most));
  return steps
    .flatMap((y) => steps.map((x) => new Vector2(x, y)))
    .sort((a, b) => a.lengthSq() - b.lengthSq());
})();

/**
 * The rule for whatever is written on the picture: each label takes the free place that is nearest to the one it
 * wants. A place is free if it is inside the canvas, and has no apparatus and no earlier label in it. Whatever
 * belongs to no point of the scene, such as a notice, is not on the picture at all.
 */
export class LabelLayout {
  #size: Vector2;
  #columns: number;
  #rows: number;
  #isTaken: Uint8Array;

  constructor(pose: Pose, projection: Projection) {
    this.#size = projection.size;
    this.#columns = Math.floor(this.#size.x / layoutCell) + 1;
    this.#rows = Math.floor(this.#size.y / layoutCell) + 1;
    this.#isTaken = new Uint8Array(this.#columns * this.#rows);
    this.#occupyApparatus(pose, projection);
  }

  /** Takes up all that is within `radius` of a straight line. */
  occupy(from: Vector2, to: Vector2, radius: number): void {
    const reach = radius + 0.71 * layoutCell; // to the centre of any cell that it touches
    const [alongX, alongY] = [to.x - from.x, to.y - from.y];
    const [left, top, right, bottom] = this.#cellsOf(
      new Box2().setFromPoints([from, to]).expandByScalar(reach),
    );
    for (let row = top; row <= bottom; ++row) {
      for (let column = left; column <= right; ++column) {
        const x = (column + 0.5) * layoutCell - from.x;
        const y = (row + 0.5) * layoutCell - from.y;
        const share = clamp((x * alongX + y * alongY) / (alongX ** 2 + alongY ** 2) || 0, 0, 1);
        if ((x - share * alongX) ** 2 + (y - share * alongY) ** 2 <= reach ** 2)
          this.#isTaken[row * this.#columns + column] = 1;
      }
    }
  }

  /** Takes up a place whose centre is within `reach` of this one, or finds none. */
  place(centre: Vector2, size: Vector2, reach: number): Box2 | undefined {
    const furthest = this.#size.clone().sub(size).subScalar(layoutCell);
    const wanted = centre
      .clone()
      .addScaledVector(size, -0.5)
      .min(furthest)
      .max(new Vector2(layoutCell, layoutCell));
    const box = new Box2();
    for (const offset of offsets) {
      if (offset.lengthSq() > reach ** 2) break;
      box.max.addVectors(box.min.addVectors(wanted, offset).round(), size);
      if (!this.#isFree(box)) continue;
      const [left, top, right, bottom] = this.#cellsOf(box);
      for (let row = top; row <= bottom; ++row)
        this.#isTaken.fill(1, row * this.#columns + left, row * this.#columns + right + 1);
      return box;
    }
    return undefined;
  }

  #isFree(box: Box2): boolean {
    if (box.min.x < 0 || box.min.y < 0 || box.max.x > this.#size.x || box.max.y > this.#size.y) return false;
    const [left, top, right, bottom] = this.#cellsOf(box);
    for (let row = top; row <= bottom; ++row) {
      for (let column = left; column <= right; ++column)
        if (this.#isTaken[row * this.#columns + column]) return false;
    }
    return true;
  }

  #cellsOf({ min, max }: Box2): [left: number, top: number, right: number, bottom: number] {
    const cell = (pixel: number, count: number): number =>
      clamp(Math.floor(pixel / layoutCell), 0, count - 1);
    return [
      cell(min.x, this.#columns),
      cell(min.y, this.#rows),
      cell(max.x, this.#columns),
      cell(max.y, this.#rows),
    ];
  }

  #occupyApparatus(pose: Pose, projection: Projection): void {
    const { sphere, disc, rod, cone, box } = wire.Shape;
    const right = new Vector3(1, 0, 0).applyQuaternion(projection.camera.quaternion);
    const add = (from: Vector3 | undefined, to: Vector3 | undefined, metres: number): void => {
      const [start, end] = [projection.toPixel(from), projection.toPixel(to)];
      const rim = projection.toPixel(from?.clone().addScaledVector(right, metres));
      const radius = rim && start ? rim.distanceTo(start) : Number.NaN;
      if (start && end && radius < backdropShare * this.#size.y) this.occupy(start, end, radius);
    };
    for (const [index, { shape, guide }] of pose.scene.bodies.entries()) {
      const placed = pose.bodies[index];
      if (!placed || guide) continue;
      const { origin, turn, size } = placed;
      const at = (x: number, y: number): Vector3 => new Vector3(x, y).applyQuaternion(turn).add(origin);
      if (shape === sphere || shape === disc) add(origin, origin, size.x);
      if (shape === rod || shape === cone) add(origin, at(0, -size.y), size.x);
      if (shape === box && size.x > size.y) add(at(-size.x, 0), at(size.x, 0), size.y);
      if (shape === box && size.x <= size.y) add(at(0, -size.y), at(0, size.y), size.x);
    }
    for (const line of pose.scene.lines) {
      const points = pose.pointsOf(line);
      for (const [index, to] of points.entries()) add(points[index - 1], to, pose.picture.value(line.radius));
    }
    for (const { from, to, radius } of pose.scene.springs)
      add(pose.place(from), pose.place(to), pose.picture.value(radius));
  }
}
