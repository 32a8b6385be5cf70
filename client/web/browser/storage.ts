/** One value in a browser's storage. A school may have forbidden that, and then nothing is kept. */
export class Stored<Value> {
  #area: "localStorage" | "sessionStorage";
  #key: string;

  // One host may serve several labs under different paths.
  constructor(area: "localStorage" | "sessionStorage", name: string) {
    this.#area = area;
    this.#key = `physroom ${new URL(".", location.href).pathname} ${name}`;
  }

  read(): Value | undefined {
    try {
      return JSON.parse(window[this.#area].getItem(this.#key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  write(value: Value | undefined): void {
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(value ?? null));
    } catch {
      // See above.
    }
  }
}
