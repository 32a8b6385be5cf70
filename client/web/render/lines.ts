import { CylinderGeometry, InstancedMesh, Object3D, Vector3 } from "three";
import { saggingPieces } from "#constants";
import type * as wire from "#wire";
import { glossy } from "./materials.ts";
import { standingOut } from "./palette.ts";
import type { Part, Sight } from "./part.ts";

const along = new Vector3(0, 1, 0);

/**
 * A cylinder for each straight piece. Each overlaps the next a little, which fills the outside of a bend. It casts
 * no shadow, which would look like a second rail.
 */
export function lineOf(line: wire.Line): Part {
  const most = line.through.length === 2 ? saggingPieces : line.through.length - 1;
  const mesh = new InstancedMesh(new CylinderGeometry(1, 1, 1, 10), glossy(), most);
  const piece = new Object3D();
  mesh.frustumCulled = false;

  const update = ({ pose, palette }: Sight): void => {
    const [points, radius] = [pose.pointsOf(line), pose.picture.value(line.radius)];
    mesh.count = 0;
    for (const [index, from] of points.entries()) {
      const to = points[index + 1];
      if (!to || to.equals(from) || !(radius > 0)) continue;
      piece.position.lerpVectors(from, to, 0.5);
      piece.quaternion.setFromUnitVectors(along, to.clone().sub(from).normalize());
      piece.scale.set(radius, from.distanceTo(to) + radius / 2, radius);
      piece.updateMatrix();
      mesh.setMatrixAt(mesh.count++, piece.matrix);
    }
    mesh.instanceMatrix.needsUpdate = true;
    mesh.material.color.setHex(standingOut(line.colour ?? palette.foreground, palette.background, 4));
  };
  return { meshes: [mesh], update };
}
