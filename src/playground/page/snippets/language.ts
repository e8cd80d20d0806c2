// What differs between a C++ test and a C# one. Every string that is not named as text is code.

import { shortestText } from "../notation/binary32.js";
import type { ApiFunction, ApiType } from "./api.js";
import type { Value } from "./value.js";

export interface TestFile {
  /** Identifiers, for the operation and for the case. */
  suite: string;
  name: string;
  body: string[];
  /** Text. If it is set, the test is skipped for this reason. */
  skip?: string;
}

export interface Language {
  /** The key of its spelling in the API's tables. */
  key: "cpp" | "csharp";
  file(test: TestFile): string[];

  // Values
  declare(name: string, value: Value): string[];
  literal(value: Value): string;
  constant(name: string, double: number): string;
  /** A field of a record, or an item of a list. */
  member(owner: string, whole: Value, part: Value): string;
  /** What an optional result holds. */
  unwrapped(optional: string): string;
  count(list: string): string;
  /** An item at an index that the engine gave, which may be out of range. */
  checkedItem(list: string, index: string): string;
  widened(float: string): string;
  math(name: "abs" | "sqrt" | "isNaN" | "isFinite", argument: string): string;
  /** Of the result of `hull.build`: the number of triangles, and a corner of the triangle `i`. */
  hullTriangles: { count: string; corner(corner: number): string };

  // Statements
  forEach(item: string, list: string, body: string[]): string[];
  forIndex(index: string, count: string, body: string[]): string[];
  /** Its parameters all have one type. */
  localFunction(result: "bool" | "double", name: string, type: ApiType, parameters: string[], body: string[]): string[];

  // Calls. Each leaves its answer in `result`. `note` goes just above the library's call.
  call(call: string, note: string[], called: ApiFunction): string[];
  /** Makes the call for each index `i` of a list. `type` is undefined for a bool. */
  callEach(call: string, note: string[], list: string, type: ApiType | undefined): string[];
  /** `lists` maps the first letter of the arrays' names to the list that they come from. */
  callByAxis(call: string, note: string[], lists: [string, string][]): string[];

  // Assertions. Those named `require` end the test if they fail, since what follows depends on them.
  expect(condition: string, expected: boolean): string;
  expectEqual(actual: string, expected: string): string;
  expectNear(actual: string, expected: number, tolerance: string): string;
  expectAtMost(low: string, high: string): string;
  expectError(body: string[]): string[];
  requireCount(list: string, count: number): string;
  /** `hasFlag` says that in C++ the result has a field `hit`, and is not an optional. */
  requireHit(result: string, isHit: boolean, hasFlag: boolean): string;
}

/** Up to this size, a whole number converts to binary32 exactly in both languages. */
const LARGEST_WHOLE = 2 ** 24;

/** Digits that both languages read as a double. */
export function doubleLiteral(value: number): string {
  const digits =
    Math.abs(value) >= 1e9 || (value !== 0 && Math.abs(value) < 1e-4) ? value.toExponential() : String(value);
  return /[.e]/.test(digits) ? digits : `${digits}.0`;
}

/** The shortest literal with the bits of the binary32 nearest to `real`. */
export function floatLiteral(real: number, names: { nan: string; infinity: string; minusInfinity: string }): string {
  const value = Math.fround(real);
  if (Number.isNaN(value)) return names.nan;
  if (!Number.isFinite(value)) return value > 0 ? names.infinity : names.minusInfinity;
  if (Object.is(value, -0)) return "-0.0f";
  if (Number.isInteger(value) && Math.abs(value) <= LARGEST_WHOLE) return String(value);
  return `${doubleLiteral(Number(shortestText(value)))}f`;
}
