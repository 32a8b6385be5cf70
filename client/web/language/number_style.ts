/** Anything smaller is what rounding has left of 0. */
const roundingNoise = 1e-12;

function raised(exponent: number): string {
  return String(exponent).replace(/./g, (each) => (each === "-" ? "⁻" : ("⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(each)] ?? "")));
}

/**
 * Numbers with a region's decimal sign. The digits are those of a physics textbook, and are not grouped, so that a
 * number can be typed in again as it is shown.
 */
export class NumberStyle {
  readonly hasDecimalComma: boolean;

  constructor(language: string) {
    this.hasDecimalComma = new Intl.NumberFormat(language, { numberingSystem: "latn" })
      .format(0.5)
      .includes(",");
  }

  fixed(value: number, decimals: number): string {
    return this.#localised(value.toFixed(decimals));
  }

  /** A measurement, with at least this many significant figures. A blank is a dash. */
  reading(value: number, figures = 4): string {
    if (!Number.isFinite(value)) return "–";
    if (Math.abs(value) < roundingNoise) return this.fixed(0, figures - 1);
    const magnitude = Math.floor(Math.log10(Math.abs(value)));
    return magnitude < -4 || magnitude > 6
      ? this.#localised(value.toExponential(figures - 1))
      : this.fixed(value, Math.max(figures - 1 - magnitude, 0));
  }

  /** A value that was set, with no zeros at its end. */
  exact(value: number, figures = 10): string {
    const rounded = Number(value.toPrecision(figures));
    const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-4 && Math.abs(rounded) < 1e7);
    return this.#localised(isPlain ? String(rounded) : rounded.toExponential());
  }

  /** The server refuses 1,125 as ambiguous. To a reader who writes decimal commas, it is not. */
  forServer(typed: string): string {
    return this.hasDecimalComma && /^[^.,]*,[^.,]*$/.test(typed) ? typed.replace(",", ".") : typed;
  }

  #localised(number: string): string {
    return number
      .replace(".", this.hasDecimalComma ? "," : ".")
      .replace(/e(.+)/, (_, exponent) => ` × 10${raised(Number(exponent))}`);
  }
}
