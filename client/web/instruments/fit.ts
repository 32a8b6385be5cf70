import type { Trace } from "./sample_log.ts";

export interface Fit {
  slope: number;
  intercept: number;
  /** Standard errors. They are NaN for two points, which any line fits. */
  slopeError: number;
  interceptError: number;
  /** NaN if y does not vary, and there is nothing for a line to explain. */
  rSquared: number;
}

/** The scenes are right to six digits, so values that agree so far differ only by rounding. */
const resolution = 1e-6;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function varies(values: number[]): boolean {
  const [first = 0] = values;
  return values.some((value) => Math.abs(value - first) > resolution * Math.abs(first) + 1e-12);
}

/** The straight line of least squares in y. There is none unless the points differ in x. */
export function fitLine({ xs, ys }: Trace): Fit | undefined {
  if (xs.every((x) => x === xs[0])) return undefined;
  const count = xs.length;
  const [meanX, meanY] = [sum(xs) / count, sum(ys) / count];
  if (!varies(ys))
    return { slope: 0, intercept: meanY, slopeError: 0, interceptError: 0, rSquared: Number.NaN };
  // Sums about the means keep their digits when the points lie far from the origin.
  const points = xs.map((x, index) => [x - meanX, (ys[index] ?? Number.NaN) - meanY] as const);
  const spreadX = sum(points.map(([x]) => x * x));
  const slope = sum(points.map(([x, y]) => x * y)) / spreadX;
  const unexplained = sum(points.map(([x, y]) => (y - slope * x) ** 2));
  const variance = count > 2 ? unexplained / (count - 2) : Number.NaN;
  return {
    slope,
    intercept: meanY - slope * meanX,
    slopeError: Math.sqrt(variance / spreadX),
    interceptError: Math.sqrt(variance * (1 / count + meanX ** 2 / spreadX)),
    rSquared: 1 - unexplained / sum(points.map(([, y]) => y * y)),
  };
}

/** Such as "s²/m", from units and their powers of 1, 2, -1 or -2. Nothing is cancelled. */
export function unitOfProduct(factors: [unit: string, power: number][]): string {
  const isAlone = factors.filter(([unit, power]) => unit && power).length === 1;
  const needsBrackets = (unit: string, power: number): boolean =>
    power ** 2 === 4 ? /[ /·²³^]/.test(unit) : /[ /·]/.test(unit) && !(isAlone && power === 1);
  const side = (sign: number): string[] =>
    factors
      .filter(([unit, power]) => unit && Math.sign(power) === sign)
      .map(
        ([unit, power]) => (needsBrackets(unit, power) ? `(${unit})` : unit) + (power ** 2 === 4 ? "²" : ""),
      );
  const [above, below] = [side(1).join(" "), side(-1)];
  if (below.length === 0) return above;
  return `${above || "1"}/${below.length > 1 ? `(${below.join(" ")})` : below[0]}`;
}
