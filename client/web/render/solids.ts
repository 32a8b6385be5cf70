import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  Mesh,
  PlaneGeometry,
  SphereGeometry,
  type Vector3,
} from "three";
import * as wire from "#wire";
import { clamp } from "../session/numbers.ts";
import { glossy, Ruled } from "./materials.ts";
import { isDark, mix, type Rgb, white } from "./palette.ts";
import type { Part, Sight } from "./part.ts";

/** Of size 1. Nothing for a shape that is not a solid, or is not known. */
function geometryOf({ shape, guide }: wire.Body): BufferGeometry | undefined {
  switch (shape) {
    case wire.Shape.sphere:
      return new SphereGeometry(1, 48, 32);
    case wire.Shape.rod:
      return new CylinderGeometry(1, 1, 1, 28).translate(0, -0.5, 0);
    case wire.Shape.disc:
      return new CylinderGeometry(1, 1, 1, 64);
    case wire.Shape.cone:
      return new ConeGeometry(1, 1, 32).translate(0, -0.5, 0);
    case wire.Shape.box:
      return new BoxGeometry(2, 2, 2);
    case wire.Shape.plane:
      return guide
        ? new PlaneGeometry(2, 2).rotateX(-Math.PI / 2)
        : new BoxGeometry(2, 1, 2).translate(0, -0.5, 0);
    default:
      return undefined;
  }
}

function scaleOf(shape: wire.Shape, { x, y, z }: Vector3): [number, number, number] {
  if (shape === wire.Shape.plane) return [x, Math.min(x, z) / 16, z];
  if (shape === wire.Shape.box) return [x, y, z];
  return [x, shape === wire.Shape.sphere ? x : y, x];
}

export function isSlab(body: wire.Body): boolean {
  return body.shape === wire.Shape.plane && !body.guide;
}

// A floor must show shadows, and a board behind a flat scene must stay in the background.
function colourOf(body: wire.Body, { pose, palette }: Sight): Rgb {
  const share = !isSlab(body) ? 1 : pose.scene.view?.flat ? 0.15 : 0.34;
  const intensity = pose.picture.value(body.intensity);
  const isPaleBoard = isSlab(body) && pose.scene.view?.flat && !isDark(palette.background);
  const usual = isPaleBoard
    ? mix(palette.background, white, 0.7)
    : mix(palette.background, palette.foreground, share);
  const full = body.colour ?? usual;
  return mix(white, full, Number.isNaN(intensity) ? 1 : clamp(intensity, 0, 1));
}

export function solidOf(body: wire.Body, index: number): Part | undefined {
  const geometry = geometryOf(body);
  if (!geometry) return undefined;
  const form = isSlab(body)
    ? "SLAB"
    : body.shape === wire.Shape.plane
      ? "SHEET"
      : body.guide
        ? "ROD"
        : undefined;
  const front = form ? new Ruled(form, body.gridM) : glossy();
  const [rim, back] = body.shape === wire.Shape.disc && !form ? [glossy(), glossy()] : [];
  const mesh = new Mesh(geometry, rim && back ? [rim, front, back] : front);
  mesh.castShadow = !form;
  mesh.receiveShadow = form === "SLAB";

  const update = (sight: Sight): void => {
    const placed = sight.pose.bodies[index];
    const scale = placed && scaleOf(body.shape, placed.size);
    mesh.visible = !!scale && Math.min(...scale) > 0;
    if (!placed || !scale) return;
    mesh.position.copy(placed.origin);
    mesh.quaternion.copy(placed.turn);
    mesh.scale.set(...scale);
    const colour = colourOf(body, sight);
    if (front instanceof Ruled) front.setColours(colour, mix(colour, sight.palette.foreground, 0.4));
    else front.color.setHex(colour);
    back?.color.setHex(body.backColour ?? colour);
    rim?.color.setHex(mix(colour, body.backColour ?? colour, 0.5));
  };
  return { meshes: [mesh], update };
}
