// What the rules for each kind of result share: the tolerances, and the comparison of plain values.

import type { ExactResult, WireType } from "../core.js";
import { TYPES } from "./generated/api.js";
import { doubleLiteral, type Language } from "./language.js";
import { comment, paragraphs } from "./layout.js";
import { partsOf, type Value } from "./value.js";

/** A unit is this share of the scale, and never less than LEAST_UNIT (JUDGE-1). */
const UNIT = 2 ** -24;
const LEAST_UNIT = 2 ** -150;
export const LARGEST_FLOAT = (2 - 2 ** -23) * 2 ** 127;

const REAL: WireType = { kind: "real", name: "", fields: [], nullable: false, isLimit: false, words: [] };

/** A tolerance is shown with this many significant digits, rounded up. */
const DIGITS = 2;

/** A part of the exact result, and the code for the same part of the engine's. */
export interface Place {
  code: string;
  exact: Value;
}

export interface Real {
  code: string;
  exact: number;
  /** It is a coordinate of a plane's normal, whose scale is 1 (ACCURACY-4). */
  isNormal: boolean;
}

export function roundedUp(size: number): number {
  const near = Number(size.toPrecision(DIGITS));
  return near >= size
    ? near
    : Number((near + 10 ** (Math.floor(Math.log10(Math.abs(size))) + 1 - DIGITS)).toPrecision(DIGITS));
}

export function overflows(size: number): boolean {
  return !(Math.abs(size) < LARGEST_FLOAT);
}

export class Checker {
  /** The constants that the assertions use, by name; and likewise the data and the local functions. */
  private readonly constants = new Map<string, string[]>();
  private readonly definitions = new Map<string, string[]>();
  private readonly sentences = new Set<string>();

  constructor(
    readonly language: Language,
    readonly ruling: ExactResult,
    readonly args: Value,
  ) {}

  /** What goes before the assertions. */
  preamble(): string[] {
    return paragraphs([...this.constants.values()].flat(), ...this.definitions.values());
  }

  /** Comments on what the assertions ask, and what they leave out. */
  notes(): string[] {
    return [...this.sentences].flatMap(comment);
  }

  note(sentence: string): void {
    this.sentences.add(sentence);
  }

  /** The slack at a scale, as a length. */
  slack(scale = this.ruling.scale): number {
    return this.ruling.slack * Math.max(UNIT * scale, LEAST_UNIT);
  }

  /** Defines a constant, and returns its name. */
  constant(name: string, value: number, meaning: string): string {
    this.constants.set(name, [...comment(meaning), this.language.constant(name, roundedUp(value))]);
    return name;
  }

  /** The code for the slack at a scale. */
  tolerance(scale = this.ruling.scale): string {
    const { slack, scale: usual } = this.ruling;
    if (scale !== usual && scale !== 1) return doubleLiteral(roundedUp(this.slack(scale)));
    const shown = Number(scale.toPrecision(3));
    const meaning = `The operation's slack (JUDGE-6): ${slack} * 2^-24 * S, at the scale S = ${shown}.`;
    return this.constant(scale === usual ? "tolerance" : "unit_tolerance", this.slack(scale), meaning);
  }

  /** The scale of the result's real at `index`, in wire order. */
  scaleOf({ exact, isNormal }: Real, index: number): number {
    const scale = isNormal ? 1 : this.ruling.scales[index] || this.ruling.scale;
    return Number.isFinite(exact) ? Math.max(scale, Math.abs(exact)) : scale;
  }

  at({ code, exact }: Place, part: Value): Place {
    return { code: this.language.member(code, exact, part), exact: part };
  }

  /** The code for the coordinates of a vec. */
  axesOf(code: string, vec: Value): string[] {
    return partsOf(vec).map((axis) => this.language.member(code, vec, axis));
  }

  realsOf(place: Place, isNormal = false): Real[] {
    const { code, exact } = place;
    if (typeof exact.leaf === "number") return [{ code, exact: exact.leaf, isNormal }];
    return partsOf(exact).flatMap((part) =>
      this.realsOf(this.at(place, part), isNormal || /^n(ormal|[xyz])$/.test(part.name)),
    );
  }

  /** `tolerance` gives its code only if asked, so that no constant goes unused. */
  near(code: string, exact: number, tolerance: () => string): string {
    const { language } = this;
    if (Number.isNaN(exact)) return language.expect(language.math("isNaN", code), true);
    if (!Number.isFinite(exact)) return language.expectEqual(code, this.float(exact));
    if (!overflows(exact)) return language.expectNear(code, exact, tolerance());
    // At the end of binary32's range, an infinity is right too (ACCURACY-8).
    const largest = doubleLiteral(LARGEST_FLOAT);
    return exact > 0
      ? language.expectAtMost(`${largest} - ${tolerance()}`, code)
      : language.expectAtMost(code, `${tolerance()} - ${largest}`);
  }

  /** Each real within the slack at its own scale. */
  allNear(place: Place): string[] {
    return this.realsOf(place).map((real, i) =>
      this.near(real.code, real.exact, () => this.tolerance(this.scaleOf(real, i))),
    );
  }

  /** The code for the distance between two vecs, in doubles. `vec` is any vec. */
  distance(p: string, q: string, vec: Value): string {
    const { language } = this;
    const [from, to] = [this.axesOf("p", vec), this.axesOf("q", vec)];
    const body = [
      ...["x", "y", "z"].map((axis, i) => `double ${axis} = ${language.widened(from[i])} - ${to[i]};`),
      `return ${language.math("sqrt", "x * x + y * y + z * z")};`,
    ];
    this.define("distance", language.localFunction("double", "distance", TYPES.vec3, ["p", "q"], body));
    return `distance(${p}, ${q})`;
  }

  define(name: string, lines: string[]): void {
    this.definitions.set(name, lines);
  }

  private float(real: number): string {
    return this.language.literal({ name: "", type: REAL, leaf: real });
  }
}
