// The formula of a calculated column. It is worked out in SI units, with angles in radians.

import jsep from "jsep";
import type { Message } from "../session/message.ts";

/** Of the metre, the kilogram and the second. Nothing where the formula gives no one unit. */
export type Powers = number[] | undefined;

export interface Quantity {
  powers: Powers;
  /** The names of the stored columns that it comes from. */
  sources: string[];
  /** In the row at this place. NaN for a blank. */
  at(place: number): number;
}

const longestFormula = 200;
const plain = [0, 0, 0];

const functions = new Map<string, [apply: (x: number) => number, powerOfUnit: number]>([
  ["sqrt", [Math.sqrt, 0.5]],
  ["abs", [Math.abs, 1]],
  ["sin", [Math.sin, 0]],
  ["cos", [Math.cos, 0]],
  ["tan", [Math.tan, 0]],
  ["asin", [Math.asin, 0]],
  ["acos", [Math.acos, 0]],
  ["atan", [Math.atan, 0]],
  ["exp", [Math.exp, 0]],
  ["ln", [Math.log, 0]],
  ["log", [Math.log10, 0]],
]);
/** jsep forgets brackets, and -x^2 must be told from (-x)^2. So a bracket becomes a call of this name. */
const bracket = "$";

jsep.addBinaryOp("^", 11, true);

export const isReserved = (name: string): boolean =>
  functions.has(name.toLowerCase()) || name.toLowerCase() === "pi";

class Mistake extends Error {
  readonly why: Message;

  constructor(why: Message) {
    super(why.id);
    this.why = why;
  }
}

/** As people type and paste it: 2d, t², ½, 0,5, π, ×, −, 30°. */
function tidied(typed: string): string {
  return typed
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, "^($&)")
    .replace(/[¼½¾⅓⅔]/g, "($&)")
    .normalize("NFKC")
    .replace(/[×·⋅]/g, "*")
    .replace(/[÷⁄]/g, "/")
    .replace(/[−–]/g, "-")
    .replaceAll("**", "^")
    .replaceAll("π", " pi ")
    .replace(/√\s*([\p{L}\d_.]+)/gu, "√($1)")
    .replaceAll("√", " sqrt")
    .replace(/(\d),(\d)/g, "$1.$2")
    .replace(/([\d.]+)\s*°/g, "($1*pi/180)")
    .replace(/[\d.]+(?:e[+-]?\d+)?|[\p{L}_][\p{L}\d_]*|\)/giu, (operand, at: number, all: string) => {
      const isFollowed = /^\s*[\p{L}(]/u.test(all.slice(at + operand.length));
      const isCall = functions.has(operand.toLowerCase());
      if (!isFollowed || isCall) return operand;
      // People mean a/(2b) by a/2b, and (1/2)m by 1/2m.
      if (/\/\s*$/.test(all.slice(0, at))) throw new Mistake({ id: "formula-ambiguous" });
      return `${operand}*`;
    })
    .replace(/(^|[^\p{L}\s])\s*\(/gu, `$1${bracket}(`)
    .replace(/\(\(/g, `(${bracket}(`);
}

interface Part extends Quantity {
  isConstant: boolean;
}

const constant = (value: number): Part => ({ powers: plain, sources: [], isConstant: true, at: () => value });
const negated = (part: Part): Part => ({ ...part, at: (place) => -part.at(place) });
const isPlain = ({ powers }: Part): boolean => !!powers?.every((power) => power === 0);

function combined(operator: string, left: Part, right: Part): Part | undefined {
  const make = (powers: Powers, apply: (a: number, b: number) => number): Part => ({
    powers,
    sources: [...new Set([...left.sources, ...right.sources])],
    isConstant: left.isConstant && right.isConstant,
    at: (place) => apply(left.at(place), right.at(place)),
  });
  const product = (sign: number): Powers =>
    right.powers && left.powers?.map((power, index) => power + sign * (right.powers?.[index] ?? 0));
  // A number that is added to a length is taken to be one.
  const shared =
    right.isConstant || `${left.powers}` === `${right.powers}`
      ? left.powers
      : left.isConstant
        ? right.powers
        : undefined;
  if (operator === "+") return make(shared, (a, b) => a + b);
  if (operator === "-") return make(shared, (a, b) => a - b);
  if (operator === "*") return make(product(1), (a, b) => a * b);
  if (operator === "/") return make(product(-1), (a, b) => a / b);
  if (operator !== "^") return undefined;
  const raised = right.isConstant
    ? left.powers?.map((power) => power * right.at(0))
    : isPlain(left)
      ? plain
      : undefined;
  return make(raised, (a, b) => (Number.isNaN(a) ? a : a ** b));
}

function partOf(node: jsep.CoreExpression, columns: Map<string, Quantity>): Part {
  const inner = (expression: jsep.Expression): Part => partOf(expression as jsep.CoreExpression, columns);
  if (node.type === "Literal" && typeof node.value === "number") return constant(node.value);
  if (node.type === "Identifier") {
    const names = [...columns.keys()];
    const name = names.includes(node.name)
      ? node.name
      : names.find((each) => each.toLowerCase() === node.name.toLowerCase());
    const column = columns.get(name ?? "");
    if (column) return { ...column, isConstant: false };
    if (node.name.toLowerCase() === "pi") return constant(Math.PI);
    throw new Mistake({ id: "formula-unknown-name", values: { name: node.name } });
  }
  if (node.type === "UnaryExpression" && "+-".includes(node.operator))
    return node.operator === "-" ? negated(inner(node.argument)) : inner(node.argument);
  if (node.type === "BinaryExpression") {
    const left = node.left as jsep.CoreExpression;
    if (node.operator === "^" && left.type === "UnaryExpression")
      return inner({ ...left, argument: { ...node, left: left.argument } });
    const part = combined(node.operator, inner(left), inner(node.right));
    if (part) return part;
  }
  if (node.type === "CallExpression" && node.arguments.length === 1 && node.arguments[0]) {
    const [name, argument] = [`${node.callee.name}`.toLowerCase(), inner(node.arguments[0])];
    const [apply, powerOfUnit = 0] = functions.get(name) ?? [];
    if (name === bracket) return argument;
    const powers = powerOfUnit === 0 ? plain : argument.powers?.map((power) => power * powerOfUnit);
    if (apply) return { ...argument, powers, at: (place) => apply(argument.at(place)) };
  }
  throw new Mistake({ id: "formula-unreadable" });
}

/** What a formula gives in terms of these columns, or what is wrong with it. */
export function compile(formula: string, columns: Map<string, Quantity>): Quantity | Message {
  if (formula.length > longestFormula) return { id: "formula-too-long", values: { most: longestFormula } };
  try {
    return partOf(
      jsep(
        tidied(columns.has("x") ? formula : formula.replace(/(\S) x (?=\S)/g, "$1*")),
      ) as jsep.CoreExpression,
      columns,
    );
  } catch (error) {
    return error instanceof Mistake ? error.why : { id: "formula-unreadable" };
  }
}

const namedUnits = new Map([
  ["1,1,-2", "N"],
  ["2,1,-2", "J"],
  ["2,1,-3", "W"],
]);

/** The SI unit, such as m/s² or 1/kg. Empty for a plain number. */
export function unitOf(powers: Powers = plain): string {
  const [metre = 0, kilogram = 0, second = 0] = powers.map((power) => Number(power.toFixed(3)));
  const side = (sign: number): string[] =>
    (
      [
        ["kg", kilogram],
        ["m", metre],
        ["s", second],
      ] as const
    )
      .filter(([, power]) => Math.sign(power) === sign)
      .map(([symbol, power]) => symbol + (["", "", "²", "³", "⁴"][sign * power] ?? `^${sign * power}`));
  const [above, below] = [side(1).join(" "), side(-1)];
  const quotient = `${above || "1"}/${below.length > 1 ? `(${below.join(" ")})` : below[0]}`;
  return namedUnits.get(`${[metre, kilogram, second]}`) ?? (below.length > 0 ? quotient : above);
}
