import {
  keptSnapshotTime,
  leafMargin,
  leafMessageRateHz,
  longestFilledRest,
  longestParticleDelay,
  particleMargin,
  particleRateHz,
  restMargin,
} from "#constants";
import * as wire from "#wire";
import { LeafPredictor } from "./leaf_predictor.ts";
import { clamp } from "./numbers.ts";
import { ParticleTracks } from "./particles.ts";
import { Picture } from "./picture.ts";
import { Playout } from "./playout.ts";

export interface Entry {
  snapshot: wire.Snapshot;
  scene: wire.Description;
  serverTime: number;
  /** For one that is made up, the snapshot that it repeats. Otherwise its own. */
  sent: wire.Snapshot;
}

/** What a delta says of the ticks around it. */
type Pacing = Pick<wire.SnapshotDelta, "quietMs" | "atRest" | "restedUntil">;

const everyTick: Pacing = { quietMs: 0, atRest: false, restedUntil: 0n };

/**
 * The last second of snapshots, and the pictures between them. The snapshots that a scene at rest is not sent are made
 * up here: ahead of the picture, and again when the server says how long the rest lasted.
 */
export class Timeline {
  readonly playout: Playout;
  readonly leaves = new LeafPredictor();
  #tickRate: number;
  #entries: Entry[] = [];
  #tracks = new ParticleTracks();
  #particleTime = 0;
  #listener: ((entry: Entry) => void) | undefined;
  /** The newest that has come, and for how long the next may not. */
  #newest: Entry | undefined;
  #quiet = 0;
  #isAtRest = false;
  /** When every tick was last being sent. */
  #streamedAt = 0;

  /** The listener gets each entry. If some that were made up turn out to be wrong, it gets the one before them again. */
  constructor(tickRate: number, listener?: (entry: Entry) => void) {
    this.#listener = listener;
    this.#tickRate = tickRate;
    this.playout = new Playout(1 / tickRate);
  }

  timeOf(tick: bigint): number {
    return Number(tick) / this.#tickRate;
  }

  /** The share of the last second's snapshots that have not come. */
  get loss(): number {
    const [first, last] = [this.#entries[0], this.#entries.at(-1)];
    return first && last
      ? 1 - this.#entries.length / Number(last.snapshot.tick - first.snapshot.tick + 1n)
      : 0;
  }

  /** False if it is here already, or is too old to keep. */
  add(snapshot: wire.Snapshot, scene: wire.Description, now: number, pacing = everyTick): boolean {
    const entry = { snapshot, scene, serverTime: this.timeOf(snapshot.tick), sent: snapshot };
    if (this.#newest && snapshot.tick <= this.#newest.snapshot.tick) {
      const isHere = this.#entries.some((each) => each.snapshot.tick === snapshot.tick);
      if (isHere || entry.serverTime < (this.#entries.at(-1)?.serverTime ?? 0) - keptSnapshotTime)
        return false;
    } else {
      this.#endGap(snapshot, pacing);
      this.playout.observe(entry.serverTime, now);
      [this.#newest, this.#quiet, this.#isAtRest] = [entry, pacing.quietMs / 1000, pacing.atRest];
      if (pacing.restedUntil === 0n) this.#streamedAt = entry.serverTime;
    }
    this.#insert(entry);
    return true;
  }

  addParticles(batch: wire.Particles, scene: wire.Description | undefined): void {
    if (scene?.id === batch.description) this.#tracks.add(batch, scene, this.timeOf(batch.tick));
  }

  picture(now: number): Picture | undefined {
    if (this.#entries.length === 0) return undefined;
    const ahead = this.#isAtRest ? 2 * this.#quiet + restMargin : 0;
    const drawn = this.playout.drawnTime(now, ahead);
    const assumed = clamp(drawn, 0, (this.#newest?.serverTime ?? 0) + ahead);
    if (this.#isAtRest) this.#fillRest(BigInt(Math.floor(assumed * this.#tickRate) + 1));
    const picture = this.pictureAt(drawn);
    if (picture?.particleBox) this.#placeParticles(picture, now);
    return picture;
  }

  /** For a moment that has been passed, with no particles. */
  pictureAt(serverTime: number): Picture | undefined {
    const place = this.#placeAfter(serverTime);
    const [before, after] = [this.#entries[place - 1], this.#entries[place]];
    const from = before ?? after;
    if (!from) return undefined;
    const picture = new Picture(from.scene, from.snapshot, serverTime, from.sent);
    if (before && after?.scene === before.scene && after.snapshot.run === before.snapshot.run)
      picture.blendToward(
        after.snapshot,
        (serverTime - before.serverTime) / (after.serverTime - before.serverTime),
      );
    return picture;
  }

  #insert(entry: Entry): void {
    const entries = this.#entries;
    entries.splice(this.#placeAfter(entry.serverTime), 0, entry);
    const oldestKept = (entries.at(-1)?.serverTime ?? 0) - keptSnapshotTime;
    while (entries.length > 2 && (entries[1]?.serverTime ?? 0) < oldestKept) entries.shift();
    this.#listener?.(entry);
  }

  // To the playout, a delta that was lost in a gap counts as one tick's that was lost.
  #endGap(next: wire.Snapshot, { restedUntil }: Pacing): void {
    const [newest, quiet, tick] = [this.#newest?.snapshot, this.#quiet, 1 / this.#tickRate];
    if (!newest || quiet === 0) return;
    const gap = this.timeOf(next.tick - newest.tick);
    const hasRested = restedUntil > newest.tick;
    const unsent = hasRested
      ? this.timeOf(restedUntil - newest.tick)
      : gap > quiet / 2 || !this.#isAtRest
        ? gap - tick
        : 0;
    this.playout.passRest(Math.max(unsent - tick * Math.max(Math.round(unsent / quiet) - 1, 0), 0));
    if (!this.#isAtRest) return;
    const until = hasRested ? restedUntil : newest.tick;
    this.#unfillRest(until);
    this.#fillRest(until);
    // The scene's time stands still while the server is stalled.
    const last = this.#entries.at(-1)?.snapshot;
    if (last?.run === next.run && last.description === next.description && last.timeS > next.timeS)
      this.#unfillRest(newest.tick);
  }

  #fillRest(until: bigint): void {
    const [rest, last] = [this.#newest, this.#entries.at(-1)?.snapshot.tick ?? 0n];
    const earliest = until - BigInt(longestFilledRest * this.#tickRate);
    for (let tick = (last > earliest ? last : earliest) + 1n; rest && tick <= until; ++tick) {
      const timeS = rest.sent.timeS + (rest.sent.rate * Number(tick - rest.sent.tick)) / this.#tickRate;
      const snapshot = Object.assign(new wire.Snapshot(), rest.sent, { tick, timeS });
      this.#insert({ ...rest, snapshot, serverTime: this.timeOf(tick) });
    }
  }

  #unfillRest(after: bigint): void {
    if (this.#entries.splice(this.#placeAfter(this.timeOf(after))).length === 0) return;
    if (this.#entries.length === 0 && this.#newest) this.#entries.push(this.#newest);
    const last = this.#entries.at(-1);
    if (last) this.#listener?.(last);
  }

  #placeAfter(serverTime: number): number {
    let place = this.#entries.length;
    while ((this.#entries[place - 1]?.serverTime ?? Number.NEGATIVE_INFINITY) > serverTime) --place;
    return place;
  }

  // A cubic needs two samples ahead. A prediction needs only its steps, which come far more often.
  #placeParticles(picture: Picture, now: number): void {
    const predicts = this.leaves.has(picture.scene);
    const wanted = Math.max(
      picture.serverTime -
        (predicts ? 2 / leafMessageRateHz + leafMargin : 2 / particleRateHz + particleMargin),
      this.playout.present(now) - longestParticleDelay,
    );
    this.#particleTime = Math.min(Math.max(this.#particleTime, wanted), picture.serverTime);
    const moment = this.pictureAt(this.#particleTime);
    if (moment?.scene !== picture.scene) return;
    // Samples do not age while none is sent.
    if (this.#isAtRest) moment.serverTime = Math.min(moment.serverTime, this.#streamedAt);
    picture.particles = (predicts ? this.leaves : this.#tracks).at(moment);
  }
}
