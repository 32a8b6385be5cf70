export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** The same angle, from -180 to 180. */
export const wrapDegrees = (angle: number): number => angle - 360 * Math.round(angle / 360);
