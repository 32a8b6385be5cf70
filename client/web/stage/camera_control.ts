import {
  closestZoom,
  followSettlingTime,
  maxFlatYawDeg,
  maxPitchDeg,
  minPitchDeg,
  minZoom,
} from "#constants";
import * as wire from "#wire";
import { clamp, lerp, wrapDegrees } from "../session/numbers.ts";
import type { Context } from "../state/context.ts";

const home = new wire.Camera(0, 0, 1);

/** This viewer's camera: its own, or one that it follows. */
export class CameraControl {
  camera = home;
  #context: Context;
  #scene = "";
  #isUnfollowing = false;
  #updatedAt = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  get isLed(): boolean {
    return this.#context.room.briefing.leader !== "";
  }

  get isHome(): boolean {
    return this.camera === home;
  }

  /** A flat scene stands before a board, and is not turned far enough to go behind it. */
  turn(yawBy: number, pitchBy: number, zoomBy = 1): void {
    const { yawDeg, pitchDeg, zoom } = this.camera;
    const yaw = this.#context.room.description?.view?.flat
      ? clamp(yawDeg + yawBy, -maxFlatYawDeg, maxFlatYawDeg)
      : wrapDegrees(yawDeg + yawBy);
    this.#steer(
      new wire.Camera(
        yaw,
        clamp(pitchDeg + pitchBy, minPitchDeg, maxPitchDeg),
        clamp(zoom * zoomBy, minZoom, closestZoom),
      ),
    );
  }

  reset(): void {
    this.#steer(home);
  }

  // The leader's camera comes in steps, so this one closes on it smoothly, by the shorter way round.
  update(scene: string, now: number): void {
    const { session } = this.#context;
    if (scene !== this.#scene) this.camera = home;
    const leader = session.room.followedCamera;
    if (leader && !this.#isUnfollowing) {
      const { yawDeg, pitchDeg, zoom } = this.camera;
      const yawBy = wrapDegrees(leader.yawDeg - yawDeg);
      const share = 1 - Math.exp((this.#updatedAt - now) / followSettlingTime);
      if (Math.hypot(yawBy, leader.pitchDeg - pitchDeg, 100 * (leader.zoom - zoom)) > 0.01)
        this.camera = new wire.Camera(
          yawDeg + share * yawBy,
          lerp(pitchDeg, leader.pitchDeg, share),
          lerp(zoom, leader.zoom, share),
        );
    }
    [this.#scene, this.#updatedAt] = [scene, now];
    session.controls.turn(this.camera);
  }

  async #steer(camera: wire.Camera): Promise<void> {
    if (this.isLed) return;
    this.camera = camera;
    if (!this.#context.room.me?.following || this.#isUnfollowing) return;
    this.#isUnfollowing = true;
    await this.#context.ask("Follow", { viewer: 0 });
    this.#context.session.room.followedCamera = null;
    this.#isUnfollowing = false;
  }
}
