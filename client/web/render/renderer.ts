import { InstancedMesh, Scene, WebGLRenderer } from "three";
import * as wire from "#wire";
import { leavesOf } from "./leaves.ts";
import { Lights } from "./lights.ts";
import { lineOf } from "./lines.ts";
import type { Part, Sight } from "./part.ts";
import { trailOf } from "./ribbons.ts";
import { solidOf } from "./solids.ts";
import { springOf } from "./springs.ts";

function partsOf(scene: wire.Description): Part[] {
  return [
    ...scene.bodies.flatMap(
      (body, index) => (body.shape === wire.Shape.particles ? leavesOf : solidOf)(body, index) ?? [],
    ),
    ...scene.lines.map(lineOf),
    ...scene.springs.map(springOf),
    ...scene.trails.map(trailOf),
  ];
}

/** Draws a scene's bodies on a see-through canvas. */
export class Renderer {
  #gl: WebGLRenderer;
  #world = new Scene();
  #lights = new Lights();
  #described: wire.Description | undefined;
  #parts: Part[] = [];
  #shown = "";

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#gl = new WebGLRenderer({ canvas, context });
    this.#gl.setClearAlpha(0);
    this.#gl.shadowMap.enabled = true;
    this.#world.add(this.#lights);
    canvas.addEventListener("webglcontextrestored", () => {
      this.#shown = "";
    });
  }

  /** Nothing if the browser has no WebGL 2. */
  static on(canvas: HTMLCanvasElement): Renderer | undefined {
    const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
    return context ? new Renderer(canvas, context) : undefined;
  }

  /** A picture that is the same as the last costs nothing, which spares a battery. */
  draw(sight: Sight): void {
    const { pose, projection, trails, palette } = sight;
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [
      Math.round(projection.size.x * density),
      Math.round(projection.size.y * density),
    ];
    const { readings, particles, time } = pose.picture;
    const fading = trails.paths.some((path) => path.length > 1) ? time : 0;
    const cloud = [particles.length, particles[0]?.at, particles.length > 0 && time];
    const shown = JSON.stringify([
      readings,
      fading,
      cloud,
      projection.camera.position,
      projection.halfHeight,
      width,
      height,
      palette,
    ]);
    if (shown === this.#shown && pose.scene === this.#described) return;
    this.#shown = shown;

    const former = pose.scene === this.#described ? [] : this.#rebuild(pose.scene);
    const canvas = this.#gl.domElement;
    if (canvas.width !== width || canvas.height !== height) this.#gl.setSize(width, height, false);
    for (const part of this.#parts) part.update(sight);
    this.#lights.aim(sight);
    this.#gl.render(this.#world, projection.camera);
    // Only now, so that the shaders that the new parts share are not compiled again.
    this.#dispose(former);
  }

  close(): void {
    this.#dispose(this.#parts);
    this.#gl.dispose();
  }

  #rebuild(scene: wire.Description): Part[] {
    const former = this.#parts;
    this.#described = scene;
    this.#parts = partsOf(scene);
    this.#world.clear().add(this.#lights, ...this.#parts.flatMap((part) => part.meshes));
    return former;
  }

  #dispose(parts: Part[]): void {
    for (const mesh of parts.flatMap((part) => part.meshes)) {
      for (const each of [mesh.geometry, mesh.material].flat()) each.dispose();
      if (mesh instanceof InstancedMesh) mesh.dispose();
    }
  }
}
