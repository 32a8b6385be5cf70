import { MathUtils, Quaternion, Vector3 } from "three";
import { saggingPieces } from "#constants";
import type * as wire from "#wire";
import type { Picture } from "./picture.ts";

/** Where a body is, how it is turned, and how large. */
export interface Placement {
  origin: Vector3;
  turn: Quaternion;
  size: Vector3;
}

const world: Placement = { origin: new Vector3(), turn: new Quaternion(), size: new Vector3() };

/** A picture's bodies and points in the world. Whatever rests on a blank channel is nowhere. */
export class Pose {
  readonly picture: Picture;
  readonly scene: wire.Description;
  readonly bodies: (Placement | undefined)[] = [];

  constructor(picture: Picture) {
    this.picture = picture;
    this.scene = picture.scene;
    for (const body of this.scene.bodies) this.bodies.push(this.#arrange(body));
  }

  point(point: wire.Point | null | undefined): Vector3 | undefined {
    if (!point) return new Vector3();
    const value = (part: wire.Quantity | null): number => this.picture.value(part);
    const vector = new Vector3(value(point.x), value(point.y), value(point.z));
    return Number.isFinite(vector.lengthSq()) ? vector : undefined;
  }

  parentOf(anchor: wire.Anchor | null): Placement | undefined {
    return !anchor || anchor.body < 0 ? world : this.bodies[anchor.body];
  }

  place(anchor: wire.Anchor | null): Vector3 | undefined {
    const parent = this.parentOf(anchor);
    return parent && this.point(anchor?.offset)?.applyQuaternion(parent.turn).add(parent.origin);
  }

  /** The points that a line is drawn through, with its sag. There are none if one is nowhere. */
  pointsOf(line: wire.Line): Vector3[] {
    const points = line.through.flatMap((anchor) => this.place(anchor) ?? []);
    const [[from, to], sag] = [points, this.picture.value(line.sag)];
    if (points.length < line.through.length) return [];
    if (!from || !to || points.length > 2 || !sag) return points;
    return Array.from({ length: saggingPieces + 1 }, (_, piece) => {
      const share = piece / saggingPieces;
      const point = from.clone().lerp(to, share);
      return point.setY(point.y - 4 * share * (1 - share) * sag);
    });
  }

  #arrange(body: wire.Body): Placement | undefined {
    const [parent, origin] = [this.parentOf(body.at), this.place(body.at)];
    const [axis, size] = [this.point(body.axis), this.point(body.size)];
    const angle = MathUtils.degToRad(this.picture.value(body.angleDeg, 0));
    if (!parent || !origin || !axis || !size || Number.isNaN(angle)) return undefined;
    const turn = new Quaternion();
    if (axis.lengthSq() > 0) turn.setFromAxisAngle(axis.normalize(), angle);
    return { origin, turn: body.turnsWithParent ? turn.premultiply(parent.turn) : turn, size };
  }
}
