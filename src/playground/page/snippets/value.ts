// An argument or an exact result, with its wire type.

import type { WireType } from "../core.js";
import { nearestBinary32 } from "../notation/binary32.js";
import { Digits, parseJson, type Json } from "../notation/json.js";
import { fixedParts, type Field } from "../notation/types.js";

export interface Value {
  /** Of the field that it is. For an item of a list, the index. */
  name: string;
  type: WireType;
  /** Null for a miss, and for a field that is left out. */
  leaf: null | boolean | number | string;
  /** Undefined for a leaf. */
  parts?: Value[];
}

export type Triple = [number, number, number];

const SPECIAL: Record<string, number> = { nan: NaN, inf: Infinity, "-inf": -Infinity };

function read(name: string, type: WireType, json: Json, readReal: (digits: string) => number): Value {
  // The library and the oracle give the first of a choice's forms.
  if (type.kind === "choice") return read(name, { ...type.fields[0].type, nullable: type.nullable }, json, readReal);
  // In a result, the catalog leaves this type without its name.
  if (name === "basis" && type.name === "") return read(name, { ...type, name }, json, readReal);
  const part = (field: Field, key: string, item: Json | undefined) =>
    read(key, field.type, item ?? (field.fallback ? parseJson(field.fallback) : null), readReal);
  if (json instanceof Map) {
    return { name, type, leaf: null, parts: type.fields.map((field) => part(field, field.name, json.get(field.name))) };
  }
  if (Array.isArray(json)) {
    const fields = type.kind === "list" ? undefined : fixedParts(type);
    const parts = json.map((item, i) => part(fields?.[i] ?? type.fields[0], fields?.[i].name ?? String(i), item));
    return { name, type, leaf: null, parts };
  }
  if (json instanceof Digits)
    return { name, type, leaf: type.kind === "real" ? readReal(json.text) : Number(json.text) };
  return { name, type, leaf: type.kind === "real" && typeof json === "string" ? SPECIAL[json] : json };
}

/** The arguments of a request, each real as its binary32 value. */
export function readArguments(request: string, type: WireType): Value {
  const message = parseJson(request);
  return read("args", type, (message instanceof Map && message.get("args")) || null, nearestBinary32);
}

/** An exact result, each real as a double. The sign of a zero means nothing there (ACCURACY-3). */
export function readResult(json: string, type: WireType): Value {
  return read("result", type, parseJson(json), (digits) => Number(digits) + 0);
}

export function isAbsent(value: Value): boolean {
  return value.leaf === null && value.parts === undefined;
}

export function partsOf(value: Value): Value[] {
  return value.parts ?? [];
}

/** Undefined if there is no such part, or if it is left out. */
export function findPart(value: Value, name: string): Value | undefined {
  return value.parts?.find((part) => part.name === name && !isAbsent(part));
}

export function partOf(value: Value, name: string): Value {
  const part = findPart(value, name);
  if (!part) throw new Error(`${value.name} has no ${name}.`);
  return part;
}

/** In wire order. */
export function numbersOf(value: Value): number[] {
  return typeof value.leaf === "number" ? [value.leaf] : partsOf(value).flatMap(numbersOf);
}

export function tripleOf(value: Value): Triple {
  const [x, y, z] = numbersOf(value);
  return [x, y, z];
}

/** The same vec, at another place. */
export function withTriple(vec: Value, triple: Triple): Value {
  return { ...vec, parts: partsOf(vec).map((part, axis) => ({ ...part, leaf: triple[axis] })) };
}

/** The position and the rotation of a hull. Undefined if they are the defaults, bit for bit. */
export function poseOf(hull: Value): Value[] | undefined {
  const isDefault = ({ name, type, fallback }: Field) => {
    const usual = numbersOf(readResult(fallback ?? "null", type));
    return numbersOf(partOf(hull, name)).every((number, i) => Object.is(number, usual[i]));
  };
  return hull.type.fields.slice(1).every(isDefault) ? undefined : partsOf(hull).slice(1);
}
