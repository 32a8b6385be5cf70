// Where the bodies' names go, so that they cover no body and no other name if that can be helped.

import { Box2, Vector2 } from "three";

/** On the screen, in pixels. */
export interface Labelled {
  centre: Vector2;
  radius: number;
  /** Of its name. */
  size: Vector2;
  /** As a cart does whose track rises to the right. */
  prefersLeft?: boolean;
}

/** The upper right comes first. The screen's y runs down. */
const corners = [new Vector2(1, -1), new Vector2(-1, -1), new Vector2(1, 1), new Vector2(-1, 1)];

function sharedArea(first: Box2, second: Box2): number {
  const { x, y } = first.clone().intersect(second).getSize(new Vector2());
  return x * y;
}

/** A box for each body's name, at one of its four corners. */
export function placeLabels(bodies: Labelled[]): Box2[] {
  const taken = bodies.map(({ centre, radius }) =>
    new Box2(centre.clone(), centre.clone()).expandByScalar(radius),
  );
  return bodies.map(({ centre, radius, size, prefersLeft }) => {
    const offset = size.clone().divideScalar(2).addScalar(radius);
    if (prefersLeft) offset.x *= -1;
    const boxes = corners.map((corner) =>
      new Box2().setFromCenterAndSize(corner.clone().multiply(offset).add(centre), size),
    );
    const costOf = (box: Box2): number =>
      Math.round(taken.reduce((sum, each) => sum + sharedArea(box, each), 0));
    const best = boxes.reduce((chosen, box) => (costOf(box) < costOf(chosen) ? box : chosen));
    taken.push(best);
    return best;
  });
}
