// Turns where the pointer is into a place that a file can say: on the grid, in line with another part, or by its
// relation to one, so that it follows that part.

import { Vector2 } from "three";
import type { PlannedPart } from "../drafts/answers.ts";
import { inDegrees, tidy } from "../drafts/sliders.ts";
import { clamp } from "../session/numbers.ts";
import type { Table, Value } from "../toml/data.ts";
import { between, directionOf, type Layout, nearestOn } from "./layout.ts";

export const pairOf = ({ x, y }: Vector2): Value => [tidy(x, 7), tidy(y, 7)];

/** 1, 2 or 5 times a power of ten, whose lines are at least 12 pixels apart. */
export function gridFor(pixel: number): number {
  const power = 10 ** Math.floor(Math.log10(12 * pixel));
  return power * ([1, 2, 5].find((step) => step * power >= 12 * pixel) ?? 10);
}

export const isBody = ({ kind }: PlannedPart): boolean => ["ball", "cart", "beam", "wheel"].includes(kind);

export class Snapper {
  readonly layout: Layout;
  /** The size of one, and how near the pointer must come to something, in metres. */
  readonly pixel: number;
  readonly reach: number;
  readonly #isOn: boolean;
  readonly #others: PlannedPart[];

  /** `moved` is the part that nothing is to snap to. */
  constructor(layout: Layout, pixel: number, { isOn = true, reachPixels = 10, moved = "" } = {}) {
    this.layout = layout;
    this.pixel = pixel;
    this.reach = reachPixels * pixel;
    this.#isOn = isOn;
    this.#others = layout.parts.filter(({ name }) => name !== moved);
  }

  partsAt(point: Vector2, fits: (part: PlannedPart) => boolean = () => true): PlannedPart[] {
    return this.layout
      .partsAt(point, this.reach, this.pixel)
      .filter((part) => this.#others.includes(part) && fits(part));
  }

  /** With snapping off, it is as fine as a pixel. */
  rounded(value: number, share = 1): number {
    const step = this.#isOn ? share * gridFor(this.pixel) : 10 ** Math.floor(Math.log10(this.pixel));
    return tidy(Math.round(value / step) * step);
  }

  /** A size, which is never 0. */
  size(value: number, share = 1): number {
    return Math.max(this.rounded(value, share), tidy((share * gridFor(this.pixel)) / 2));
  }

  angle(radians: number): number {
    const step = ((this.#isOn ? 5 : 0.1) * Math.PI) / 180;
    return Math.round(radians / step) * step;
  }

  /** The centre, end or corner of another part that the point is at. */
  landmarkAt(point: Vector2): Vector2 | undefined {
    return this.#landmarks().find((each) => each.distanceTo(point) < this.reach);
  }

  point(point: Vector2): Vector2 {
    const along = (axis: "x" | "y"): number =>
      this.#landmarks().find((each) => Math.abs(each[axis] - point[axis]) < 0.4 * gridFor(this.pixel))?.[
        axis
      ] ?? this.rounded(point[axis]);
    return this.landmarkAt(point) ?? new Vector2(along("x"), along("y"));
  }

  /** The far end of a straight part, as its length and its angle. */
  lineEnd(from: Vector2, point: Vector2): { length: number; angle: number } {
    const landmark = this.landmarkAt(point);
    const way = between(from, landmark ?? point);
    return landmark && way.length() > 0
      ? { length: tidy(way.length(), 7), angle: directionOf(way) }
      : { length: this.size(way.length()), angle: this.angle(directionOf(way)) };
  }

  /** How far along a track the point is, so that something this long stays on it. */
  along(track: PlannedPart, point: Vector2, length = 0): number {
    const along = this.rounded(nearestOn(this.layout.lineOf(track), point).along);
    return track.points.centre
      ? along
      : tidy(clamp(along, length / 2, (track.length ?? along) - length / 2), 7);
  }

  hanging(under: string, top: Vector2, point: Vector2): Table {
    const way = between(top, point);
    return {
      under,
      length: this.size(way.length()),
      angle: inDegrees(this.angle(Math.atan2(way.x, -way.y))),
    };
  }

  /** Nothing unless the point is below the wheel, and within `slack` of the line down from one side of it. */
  underWheel(wheel: PlannedPart, point: Vector2, slack: number): Table | undefined {
    const [centre, radius] = [this.layout.centreOf(wheel), wheel.numbers.radius ?? 0];
    if (!centre || point.y > centre.y - radius || Math.abs(Math.abs(point.x - centre.x) - radius) > slack)
      return undefined;
    return {
      under: wheel.name,
      side: point.x < centre.x ? "left" : "right",
      length: this.size(centre.y - point.y),
    };
  }

  /** Where a ball or a wheel goes. */
  centre(kind: string, radius: number, point: Vector2): Value {
    for (const other of this.#isOn ? this.#others : []) {
      const relation =
        kind === "wheel"
          ? this.#atEnd(other, radius, point)
          : kind === "ball"
            ? this.#restingOn(other, radius, point)
            : undefined;
      if (relation) return relation;
    }
    const wheels =
      this.#isOn && kind === "ball" ? this.#others.filter((other) => other.kind === "wheel") : [];
    return (
      wheels.map((wheel) => this.underWheel(wheel, point, 1.4 * this.reach)).find(Boolean) ??
      pairOf(this.point(point))
    );
  }

  /** Where a rod, a rope, a spring or a force is tied. */
  end(point: Vector2, body = this.partsAt(point, isBody)[0]): Value {
    if (body?.kind !== "beam") return body?.name ?? pairOf(this.point(point));
    return { on: body.name, at: pairOf(this.onBeam(body, point)) };
  }

  onBeam(beam: PlannedPart, point: Vector2): Vector2 {
    const line = this.layout.lineOf(beam);
    const marks = [...line, this.layout.centreOf(beam) ?? point];
    const { point: nearest, along, tangent } = nearestOn(line, point);
    return (
      marks.find((each) => each.distanceTo(point) < this.reach) ??
      nearest.addScaledVector(tangent, this.rounded(along) - along)
    );
  }

  #landmarks(): Vector2[] {
    const ofPart = (part: PlannedPart): Vector2[] => [
      ...this.layout.cornersOf(part),
      ...[this.layout.centreOf(part) ?? []].flat(),
    ];
    return this.#isOn ? this.#others.flatMap(ofPart) : [];
  }

  #atEnd(track: PlannedPart, radius: number, point: Vector2): Table | undefined {
    const ends = track.kind === "track" ? this.layout.pointsOf(track, "from", "to") : [];
    const place = ends.findIndex((end) => end.distanceTo(point) < this.reach + 2 * radius);
    return place < 0 ? undefined : { end_of: track.name, ...(place === 0 && { end: "from" }) };
  }

  #restingOn(other: PlannedPart, radius: number, point: Vector2): Table | undefined {
    const corners = other.kind === "surface" || other.kind === "beam" ? this.layout.cornersOf(other) : [];
    const { point: nearest, along, tangent } = nearestOn(corners, point);
    const isNear =
      corners.length > 1 &&
      nearest.distanceTo(point) < radius + this.reach &&
      point.y > nearest.y - this.reach;
    return isNear && Math.abs(tangent.x) > 0.05
      ? { rests_on: other.name, along: this.rounded(along) }
      : undefined;
  }
}
