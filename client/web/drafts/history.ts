/** The states that can be gone back to, and forward to again. */
export class History<State> {
  #past: (() => State)[] = [];
  #future: (() => State)[] = [];
  #gesture: unknown;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Call it with the state that is being left. Changes in a row with one `gesture`, such as a drag's, are one step. */
  note(state: State, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(() => state);
    this.#gesture = gesture;
    this.#future = [];
  }

  undo(present: State): State {
    return this.#step(this.#past, this.#future, present);
  }

  redo(present: State): State {
    return this.#step(this.#future, this.#past, present);
  }

  /** Makes a change that cannot be undone to every state, once that is next wanted. */
  amend(change: (state: State) => State): void {
    const amended = (state: () => State) => (): State => change(state());
    [this.#past, this.#future] = [this.#past.map(amended), this.#future.map(amended)];
  }

  #step(from: (() => State)[], to: (() => State)[], present: State): State {
    const state = from.pop();
    this.#gesture = undefined;
    if (state) to.push(() => present);
    return state ? state() : present;
  }
}
