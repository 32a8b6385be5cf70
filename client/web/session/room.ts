import { seatsPerRoom } from "#constants";
import * as wire from "#wire";
import type { Message } from "./message.ts";

export const seats = Array.from({ length: seatsPerRoom }, (_, index) => index + 1);

/** What the server has said of the room. Each part is replaced whole, so a changed one is a new object. */
export class Room {
  viewer = 0;
  scenes: wire.SceneEntry[] = [];
  roster = new wire.Roster();
  briefing = new wire.Briefing();
  description: wire.Description | undefined;
  /** Those of the last scene that had any. */
  translations = new wire.Translations();
  values = new wire.Values();
  followedCamera: wire.Camera | null = null;

  get me(): wire.Member | undefined {
    return this.roster.members.find((member) => member.viewer === this.viewer);
  }

  /** 0 for none. */
  get seat(): number {
    return this.me?.seat ?? 0;
  }

  get isTeacher(): boolean {
    return this.me?.teacher ?? false;
  }

  get mayRecord(): boolean {
    return this.seat !== 0 || this.isTeacher;
  }

  occupant(seat: number): wire.Member | undefined {
    return seat === 0 ? undefined : this.roster.members.find((member) => member.seat === seat);
  }

  /**
   * Why the server would refuse a key or an action that this seat owns, or with 0 a shared one. Nothing if it
   * would not. This serves to show a lock and to explain it; the server decides.
   */
  whyNot(owner = 0): Message | undefined {
    if (this.briefing.frozen && !this.isTeacher) return { id: "server-room-frozen" };
    if (!this.mayRecord) return { id: "server-spectator-changes" };
    const holder = this.occupant(owner);
    const isAnothers = holder && holder !== this.me && !holder.absent;
    return isAnothers ? { id: "belongs-to", values: { owner: holder.name } } : undefined;
  }

  mayUse(owner = 0): boolean {
    return !this.whyNot(owner);
  }

  whyNotDrag(handle: number): Message | undefined {
    const locked = this.values.lockedHandles.includes(handle) ? { id: "locked-by-teacher" } : undefined;
    return this.whyNot(this.description?.handles[handle]?.seat) ?? locked;
  }

  /** Nothing if it is hidden. */
  setting(name: string): wire.Value | undefined {
    return this.values.values.find((value) => value.name === name);
  }

  /** Whether a key is worth showing. With -1, for no key, it is not. */
  offersKey(key: number): boolean {
    return key >= 0 && !this.values.lockedKeys.includes(key);
  }
}
