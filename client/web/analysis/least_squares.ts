import { inverse, Matrix, QrDecomposition } from "ml-matrix";
import { varies } from "../instruments/fit.ts";
import type { FitKind } from "../instruments/notebook.ts";
import type { Trace } from "../instruments/sample_log.ts";
import { distinct } from "../session/lists.ts";
import type { Message } from "../session/message.ts";

export interface Curve {
  /** In the order of the letters in its equation. */
  coefficients: number[];
  /** Standard errors. They are NaN if there are no more points than coefficients. */
  errors: number[];
  at(x: number): number;
  residuals: number[];
  /** Their standard deviation. */
  scatter: number;
  /** For a line through the origin it is taken about 0, and otherwise about the mean. */
  rSquared: number;
}

interface Model {
  at(coefficients: number[], x: number): number;
  /** With respect to each coefficient. */
  gradient(coefficients: number[], x: number): number[];
  /** For one that is not linear in its coefficients: what log |y| is a straight line in. */
  straightened?(x: number): number;
  size: number;
}

const models: Record<Exclude<FitKind, "none">, Model> = {
  proportional: { size: 1, at: ([a = 0], x) => a * x, gradient: (_, x) => [x] },
  linear: { size: 2, at: ([a = 0, b = 0], x) => a * x + b, gradient: (_, x) => [x, 1] },
  quadratic: {
    size: 3,
    at: ([a = 0, b = 0, c = 0], x) => (a * x + b) * x + c,
    gradient: (_, x) => [x * x, x, 1],
  },
  power: {
    size: 2,
    at: ([a = 0, b = 0], x) => a * x ** b,
    gradient: ([a = 0, b = 0], x) => [x ** b, a * x ** b * Math.log(x)],
    straightened: Math.log,
  },
  exponential: {
    size: 2,
    at: ([a = 0, b = 0], x) => a * Math.exp(b * x),
    gradient: ([a = 0, b = 0], x) => [Math.exp(b * x), a * x * Math.exp(b * x)],
    straightened: (x) => x,
  },
};

const sumOfSquares = (values: number[]): number => values.reduce((sum, value) => sum + value * value, 0);

/**
 * The least-squares solution of J c = y, and the diagonal of (JᵀJ)⁻¹. With J = QR that is R⁻¹R⁻ᵀ, which never squares
 * the condition number. The columns are scaled to unit length first, as x² and 1 may differ by many powers of ten.
 */
function solve(rows: number[][], ys: number[]): { solution: number[]; variances: number[] } | undefined {
  const jacobian = new Matrix(rows);
  const lengths = Array.from({ length: jacobian.columns }, (_, column) =>
    Math.sqrt(sumOfSquares(jacobian.getColumn(column))),
  );
  if (!lengths.every((length) => length > 0 && Number.isFinite(length))) return undefined;
  const qr = new QrDecomposition(jacobian.divRowVector(lengths));
  const triangle = qr.upperTriangularMatrix;
  if (triangle.diag().some((pivot) => Math.abs(pivot) < 1e-13)) return undefined;
  const [scaled, inverted] = [qr.solve(Matrix.columnVector(ys)), inverse(triangle)];
  return {
    solution: lengths.map((length, index) => scaled.get(index, 0) / length),
    variances: lengths.map((length, index) => sumOfSquares(inverted.getRow(index)) / length ** 2),
  };
}

/** From the straight line through the logarithms, of those ys that have the sign of their sum. */
function firstGuess({ straightened, size }: Model, { xs, ys }: Trace): number[] {
  if (!straightened) return Array(size).fill(0);
  const sign = Math.sign(ys.reduce((sum, y) => sum + y, 0)) || 1;
  const points = xs.map((x, index) => [straightened(x), Math.log(sign * (ys[index] ?? 0))] as const);
  const usable = points.filter(([, log]) => Number.isFinite(log));
  const line =
    usable.length > 1
      ? solve(
          usable.map(([x]) => [x, 1]),
          usable.map(([, log]) => log),
        )
      : undefined;
  const [slope = 0, intercept = 0] = line?.solution ?? [];
  return [sign * Math.exp(intercept), slope];
}

/**
 * The curve of least squares in y, with every point of equal weight, or why there is none. It takes Gauss-Newton steps,
 * each halved until it helps. For a polynomial the first step is the answer, and the second mends its rounding.
 */
export function fitCurve(kind: keyof typeof models, points: Trace): Curve | Message {
  const [model, { xs, ys }] = [models[kind], points];
  if (distinct(kind === "proportional" ? xs.filter(Boolean) : xs).length < model.size)
    return { id: "curve-needs-points", values: { count: model.size } };
  if (kind === "power" && xs.some((x) => x <= 0)) return { id: "power-needs-positive" };

  const residualsOf = (guess: number[]): number[] =>
    xs.map((x, index) => (ys[index] ?? 0) - model.at(guess, x));
  const stepFrom = (guess: number[]): ReturnType<typeof solve> =>
    solve(
      xs.map((x) => model.gradient(guess, x)),
      residualsOf(guess),
    );
  const improved = (guess: number[]): number[] | undefined => {
    const [step, misfit] = [stepFrom(guess)?.solution, sumOfSquares(residualsOf(guess))];
    for (let share = 1; step && share > 1e-4; share /= 2) {
      const next = guess.map((value, index) => value + share * (step[index] ?? 0));
      if (sumOfSquares(residualsOf(next)) < misfit) return next;
    }
    return undefined;
  };

  const mostSteps = 200;
  let coefficients = firstGuess(model, points);
  let steps = 0;
  for (let next = improved(coefficients); next && ++steps < mostSteps; next = improved(next))
    coefficients = next;
  const last = stepFrom(coefficients);
  if (!last || steps === mostSteps) return { id: "curve-not-found" };

  const residuals = residualsOf(coefficients);
  const freedom = xs.length - model.size;
  const scatter = freedom > 0 ? Math.sqrt(sumOfSquares(residuals) / freedom) : Number.NaN;
  const centre = kind === "proportional" ? 0 : ys.reduce((sum, y) => sum + y, 0) / ys.length;
  return {
    coefficients,
    errors: last.variances.map((variance) => scatter * Math.sqrt(variance)),
    at: (x) => model.at(coefficients, x),
    residuals,
    scatter,
    rSquared: varies(ys) ? 1 - sumOfSquares(residuals) / sumOfSquares(ys.map((y) => y - centre)) : Number.NaN,
  };
}
