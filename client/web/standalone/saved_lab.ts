import { createStore, update } from "idb-keyval";
import type { Fields } from "../session/codec.ts";

/** Later releases must read this. The database has its own format number, and the core migrates it. */
export interface Saved {
  /** The bytes of a class.sqlite. */
  database?: Uint8Array;
  /** Its token owns the rows, and leads back to the seat. */
  hello?: Pick<Fields<"Hello">, "token" | "scene">;
}

type Entry = Saved & { tab: number };

/**
 * What the browser keeps of one lab, in IndexedDB. It belongs to the tab that opened it last: two that both wrote
 * would wipe out each other's rows. Every call fails if the browser forbids storage, or has no room.
 */
export class SavedLab {
  #name: string;
  #tab = Math.random();
  #store = createStore("physroom", "labs");

  constructor(name: string) {
    this.#name = name;
  }

  async take(): Promise<Saved> {
    let saved: Saved = {};
    await this.#change((entry) => {
      saved = entry ?? {};
      return { ...saved, tab: this.#tab };
    });
    return saved;
  }

  /** False if another tab has taken it. */
  async write(saved: Saved): Promise<boolean> {
    let isOurs = false;
    await this.#change((entry) => {
      isOurs = !entry || entry.tab === this.#tab;
      return entry && !isOurs ? entry : { ...saved, tab: this.#tab };
    });
    return isOurs;
  }

  /** No tab can write to it again until it has been taken. */
  erase(): Promise<void> {
    return this.#change(() => ({ tab: -1 }));
  }

  async #change(change: (entry: Entry | undefined) => Entry): Promise<void> {
    await update(this.#name, change, this.#store);
  }
}
