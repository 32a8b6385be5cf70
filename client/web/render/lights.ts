import { DirectionalLight, Group, HemisphereLight } from "three";
import type { Sight } from "./part.ts";
import { isSlab } from "./solids.ts";

const keyDarkness = 0.36;

function caster(brightness: number, darkness: number): DirectionalLight {
  const light = new DirectionalLight(0xffffff, brightness);
  light.castShadow = true;
  light.shadow.mapSize.set(1024, 1024);
  light.shadow.radius = 2.5;
  light.shadow.intensity = darkness;
  return light;
}

/** The key light at the camera's right, one overhead whose shadows tell heights, and a rim light behind. */
export class Lights extends Group {
  #key = caster(2.1, keyDarkness);
  #overhead = caster(0.35, 0.26);
  #rim = new DirectionalLight(0xbfd8ff, 1.1);

  constructor() {
    super();
    const lamps = [this.#key, this.#overhead, this.#rim];
    this.add(new HemisphereLight(0xffffff, 0x7f8796, 1.15), ...lamps, ...lamps.map((lamp) => lamp.target));
  }

  /** The shadows' maps are fitted to the floor or the board, which alone takes them. */
  aim({ pose, projection }: Sight): void {
    const slab = pose.bodies[pose.scene.bodies.findIndex(isSlab)];
    const reach = slab ? Math.hypot(slab.size.x, slab.size.z) : projection.halfHeight;
    const { x, z } = projection.light;
    this.position.copy(slab?.origin ?? projection.target);
    this.#rim.position.set(-x, 0.25, -z);
    this.#key.position.copy(projection.light).multiplyScalar(3 * reach);
    this.#overhead.position.set(0, 3 * reach, 1e-3 * reach);
    // On a board a shadow tells nothing, so there is only a hint of one.
    this.#key.shadow.intensity = pose.scene.view?.flat ? 0.1 : keyDarkness;
    this.#overhead.castShadow = !pose.scene.view?.flat;
    for (const { shadow } of [this.#key, this.#overhead]) {
      Object.assign(shadow.camera, {
        left: -reach,
        right: reach,
        top: reach,
        bottom: -reach,
        near: 0,
        far: 5 * reach,
      });
      shadow.camera.updateProjectionMatrix();
    }
  }
}
