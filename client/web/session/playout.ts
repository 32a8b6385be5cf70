import {
  largestPlayoutSlew,
  longestPlayoutDelay,
  playoutAgeingAtRest,
  playoutJump,
  playoutMargin,
  playoutMemory,
  playoutQuantile,
  playoutSettlingTime,
  playoutStall,
} from "#constants";
import { clamp } from "./numbers.ts";

/** `transit` and `needed` are our clock's reading less the server's, so they hold the clocks' offset. */
interface Arrival {
  at: number;
  transit: number;
  /** The least lag at which the picture would not have run dry before this one came. */
  needed: number;
}

/** Chooses which moment of the server's time to draw. docs/protocol.md gives the rule. */
export class Playout {
  #tick: number;
  #arrivals: Arrival[] = [];
  #newest: { serverTime: number; at: number } | undefined;
  #settledAt = Number.NEGATIVE_INFINITY;
  #lag = 0;
  #quickest = 0;
  #drawn: { serverTime: number; at: number } | undefined;

  constructor(tick: number) {
    this.#tick = tick;
  }

  /** How far the picture runs behind a snapshot that comes by the quickest trip. */
  get delay(): number {
    return this.#lag - this.#quickest;
  }

  /** The server's time on a snapshot that would arrive now by that trip. */
  present(now: number): number {
    return now - this.#quickest;
  }

  /** A snapshot arrived that is newer than all before it. */
  observe(serverTime: number, now: number): void {
    const last = this.#newest;
    if (last && now - last.at > playoutStall && now - this.#settledAt > playoutMemory)
      this.#settledAt = now + playoutStall;
    if (now >= this.#settledAt) {
      const previous = last?.serverTime ?? serverTime - this.#tick;
      this.#arrivals.push({ at: now, transit: now - serverTime, needed: now - previous });
      this.#arrivals.splice(
        0,
        this.#arrivals.findIndex(({ at }) => now - at <= playoutMemory),
      );
    }
    this.#newest = { serverTime, at: now };
  }

  /** For so long after the newest snapshot, none was meant to come. Call it before the next is observed. */
  passRest(rest: number): void {
    if (this.#newest)
      this.#newest = { serverTime: this.#newest.serverTime + rest, at: this.#newest.at + rest };
    for (const arrival of this.#arrivals) arrival.at += rest * (1 - playoutAgeingAtRest);
  }

  /** Never runs backwards, and never passes the newest snapshot by more than `ahead`. */
  drawnTime(now: number, ahead = 0): number {
    this.#chooseLag();
    let serverTime = now - this.#lag;
    if (this.#drawn) {
      const elapsed = Math.max(now - this.#drawn.at, 0);
      const onward = this.#drawn.serverTime + elapsed;
      const error = serverTime - onward;
      const slew = largestPlayoutSlew * elapsed;
      if (error <= playoutJump)
        serverTime = onward + clamp(error * Math.min(elapsed / playoutSettlingTime, 1), -slew, slew);
    }
    const latest = Math.max((this.#newest?.serverTime ?? 0) + ahead, this.#drawn?.serverTime ?? 0);
    this.#drawn = { serverTime: Math.min(serverTime, latest), at: now };
    return this.#drawn.serverTime;
  }

  #chooseLag(): void {
    const needed = Float64Array.from(this.#arrivals, (arrival) => arrival.needed).sort();
    const quantile = (share: number): number => needed[Math.floor(share * (needed.length - 1))] ?? 0;
    const high = quantile(playoutQuantile);
    this.#quickest = Math.min(...this.#arrivals.map((arrival) => arrival.transit));
    this.#lag = Math.min(
      high + (high - quantile(0.5)) / 2 + playoutMargin,
      this.#quickest + longestPlayoutDelay,
    );
  }
}
