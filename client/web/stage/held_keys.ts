import { signal } from "@preact/signals-core";
import { isTabbing, isTextBox } from "../browser/dom.ts";
import { clock } from "../browser/socket.ts";
import type { Context } from "../state/context.ts";
import { notices } from "../state/notices.ts";

/** These name places on the keyboard, whatever letters they have. */
const homeRow = ["KeyA", "KeyS", "KeyD", "KeyF", "KeyG"];

interface Keyboard {
  getLayoutMap(): Promise<Map<string, string>>;
}

/** The scene's keys that are down, on the keyboard or under a finger. */
export class HeldKeys {
  /** Plain HTTP is not told the keyboard's layout, so each is also learnt as it is pressed. */
  readonly letters = signal(["A", "S", "D", "F", "G"]);
  /** Bit k is key k. */
  readonly held = signal(0);
  #context: Context;
  /** The key that each finger or real key is holding. */
  #holds = new Map<string, number>();

  constructor(context: Context, end: AbortSignal) {
    this.#context = context;
    const options = { signal: end };
    addEventListener("keydown", (event) => this.#onKeyDown(event), options);
    addEventListener("keyup", (event) => this.letGo(event.code) && event.preventDefault(), options);
    for (const name of ["pointerup", "pointercancel"] as const)
      addEventListener(name, (event) => this.letGo(`pointer ${event.pointerId}`), options);
    for (const name of ["blur", "pagehide", "visibilitychange"])
      addEventListener(name, () => this.#letAllGo(), options);
    end.addEventListener("abort", () => this.#letAllGo());
    (navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap().then(
      (layout) => {
        for (const code of homeRow) this.#learn(code, layout.get(code));
      },
      () => undefined, // a page in a frame is not told it either
    );
  }

  hold(holder: string, key: number): void {
    const { room } = this.#context;
    const declared = room.description?.keys.find((each) => each.key === key);
    const whyNot =
      declared && (room.offersKey(key) ? room.whyNot(declared.seat) : { id: "locked-by-teacher" });
    if (whyNot) notices.show(this.#context.say(whyNot), "warning");
    else if (this.#context.isAlone && declared?.seat) this.#context.recordedSeat = declared.seat;
    this.#holds.set(holder, key);
    this.#send();
  }

  letGo(holder: string): boolean {
    const wasHeld = this.#holds.delete(holder);
    if (wasHeld) this.#send();
    return wasHeld;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (event.metaKey) this.#letAllGo(); // macOS sends no key-up while it is down
    if (isShortcut || isTextBox(event.target) || document.querySelector("dialog[open]")) return;
    const key = this.#keyOf(event);
    if (key === undefined) return;
    event.preventDefault();
    if (event.repeat) return;
    this.#learn(event.code, event.key);
    this.hold(event.code, key);
  }

  // Space presses a button that was reached with Tab, and not one that was last clicked. A slider has no use for it.
  #keyOf({ code, target }: KeyboardEvent): number | undefined {
    const { description, seat } = this.#context.room;
    if (homeRow.includes(code)) return homeRow.indexOf(code);
    const control = target instanceof HTMLElement ? target : undefined;
    const focused = control?.dataset.key === undefined ? undefined : Number(control.dataset.key);
    if (code === "Enter") return focused;
    if (code !== "Space") return undefined;
    if (isTabbing() && control?.matches("button, summary, select, [type=radio]")) return focused;
    return description?.keys.find((key) => key.seat !== 0 && key.seat === seat)?.key;
  }

  #learn(code: string, letter: string | undefined): void {
    const [place, letters] = [homeRow.indexOf(code), this.letters.value];
    if (letter?.length !== 1 || place < 0 || letters[place] === letter.toUpperCase()) return;
    this.letters.value = letters.map((each, index) => (index === place ? letter.toUpperCase() : each));
  }

  #letAllGo(): void {
    this.#holds.clear();
    this.#send();
  }

  #send(): void {
    const { session } = this.#context;
    this.held.value = [...this.#holds.values()].reduce((keys, key) => keys | (1 << key), 0);
    session.controls.hold(this.held.value);
    session.poll(clock());
  }
}
