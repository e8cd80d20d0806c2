// Finds the library's function for an operation, and its type for a wire type.

import type { WireType } from "../core.js";
import { FUNCTIONS, TYPES } from "./generated/api.js";

export interface ApiFunction {
  /** The call in each language, with each argument's name in braces. */
  cpp: string;
  csharp: string;
  /** In C++ it is a setter, which is called on `result`, a copy of this argument. */
  cppChangesCopyOf?: string;
  /** In order. A `?` ends the name of one that may be left out. */
  args: string[];
  /** The name of its type, or of a list's items. A `?` ends it if there may be no result. */
  result?: string;
  /** It takes an array for each coordinate of each list, and changes those of the first list. */
  isByAxis?: boolean;
}

export interface ApiType {
  cpp: string;
  csharp: string;
  /** Of an enum, in the order of the wire type's words. */
  values?: string[];
  csharpFields?: Record<string, string>;
}

/** The wire types that have another name in the API. */
const RENAMED: Record<string, string> = {
  depth: "depth_range",
  "half-space": "half_space",
  matrix: "matrix4",
  ray: "picking_ray",
  side: "plane_side",
};

export function functionFor(operation: string): ApiFunction {
  const matches = (key: string) => key === operation || (key.endsWith("*") && operation.startsWith(key.slice(0, -1)));
  const key = Object.keys(FUNCTIONS).find(matches);
  if (!key) throw new Error(`The library has no function for ${operation}.`);
  return FUNCTIONS[key];
}

/** Undefined for a number, a bool, a string or a plain list. */
export function apiTypeOf(type: WireType): ApiType | undefined {
  if (type.kind === "vec") return TYPES.vec3;
  if (type.name === "" && type.words.length > 0) return TYPES.axis;
  return TYPES[RENAMED[type.name] ?? type.name];
}

export function pascal(name: string): string {
  return name.replace(/(?:^|[_.])(\w)/g, (_, letter: string) => letter.toUpperCase());
}
