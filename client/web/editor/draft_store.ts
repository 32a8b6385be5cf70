import { Stored } from "../browser/storage.ts";
import type { Draft } from "../drafts/opening.ts";

export interface StoredDraft extends Draft {
  id: string;
  /** It is new at each change. */
  revision: string;
  title: string;
  changedAt: number;
  /** The shelf has just this. */
  isSaved: boolean;
}

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** One teacher's drafts in this browser. Each has an entry of its own, so a tab never writes another's. */
export class DraftStore {
  readonly #prefix: string;
  /** The one that this tab has open. */
  readonly current: Stored<string>;

  constructor(teacher: number) {
    this.#prefix = `draft ${teacher} `;
    this.current = new Stored("sessionStorage", `open draft ${teacher}`);
  }

  read(id: string): StoredDraft | undefined {
    return new Stored<StoredDraft>("localStorage", this.#prefix + id).read();
  }

  /** Says whether the browser has kept it. */
  write(draft: StoredDraft): boolean {
    new Stored("localStorage", this.#prefix + draft.id).write(draft);
    return this.read(draft.id)?.revision === draft.revision;
  }

  remove(id: string): void {
    for (const key of this.#keys()) if (key.endsWith(this.#prefix + id)) localStorage.removeItem(key);
  }

  /** Those that the shelf lacks, the latest first. The others are forgotten. */
  unsaved(): StoredDraft[] {
    const all = this.#keys().flatMap((key) => this.read(key.split(" ").at(-1) ?? "") ?? []);
    for (const { id } of all.filter(({ isSaved }) => isSaved)) this.remove(id);
    return all.filter(({ isSaved }) => !isSaved).sort((first, second) => second.changedAt - first.changedAt);
  }

  #keys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) =>
        key.includes(` ${new URL(".", location.href).pathname} ${this.#prefix}`),
      );
    } catch {
      return []; // a school has forbidden storage, which write() tells
    }
  }
}
