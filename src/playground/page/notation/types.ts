// Questions about wire types (WIRE-11).

import type { WireType } from "../core.js";
import { Digits, parseJson, type Json } from "./json.js";

export type Field = WireType["fields"][number];

const REAL: WireType = { kind: "real", name: "", fields: [], nullable: false, isLimit: false, words: [] };
const AXES = ["x", "y", "z", "w"];

/** The parts of an array that always has the same length. Undefined for any other type. */
export function fixedParts(type: WireType): Field[] | undefined {
  if (type.kind === "vec") return AXES.slice(0, 3).map((name) => ({ name, type: REAL }));
  if (type.kind === "tuple") return type.fields;
  if (type.kind !== "list" || type.length === undefined) return undefined;
  return Array.from({ length: type.length }, () => ({ name: "", type: type.fields[0].type }));
}

/** The parts of a type that is a few numbers on one line, such as a vec or a quat, each with a name. */
export function rowParts(type: WireType): Field[] | undefined {
  const parts = fixedParts(type);
  if (!parts?.every((part) => part.type.kind === "real" || part.type.kind === "integer")) return undefined;
  return parts.map((part, index) => ({
    ...part,
    name: part.name || (part.type.kind === "real" ? AXES[index] : "int"),
  }));
}

export function isOptional(field: Field): boolean {
  return field.type.nullable || field.fallback !== undefined;
}

/** A value of the type, for a new item of an empty list. */
export function blankOf(type: WireType): Json {
  const parts = fixedParts(type);
  if (parts) return parts.map((part) => blankOf(part.type));
  switch (type.kind) {
    case "boolean":
      return false;
    case "text":
      return type.words[0] ?? "";
    case "list":
      return [];
    case "choice":
      return blankOf(type.fields[0].type);
    case "record":
      return new Map(
        type.fields
          .filter((field) => !field.type.nullable)
          .map((field) => [field.name, field.fallback ? parseJson(field.fallback) : blankOf(field.type)]),
      );
    default:
      return new Digits("0");
  }
}

/** Each way to write a value of the type, such as "(x, y, z)" and "null". A `?` marks an optional field. */
export function formsOf(type: WireType): string[] {
  return type.nullable ? [...formsOf({ ...type, nullable: false }), "null"] : presentFormsOf(type);
}

function presentFormsOf(type: WireType): string[] {
  const inline = (inner: WireType) => formsOf(inner).join(" | ");
  const row = rowParts(type);
  if (row) return [`(${row.map((part) => part.name).join(", ")})`];
  const parts = fixedParts(type);
  if (parts) return [`[${parts.map((part) => inline(part.type)).join(", ")}]`];
  switch (type.kind) {
    case "boolean":
      return ["true", "false"];
    case "text":
      return type.words.length > 0 ? type.words : ['"text"'];
    case "list":
      return [`[${inline(type.fields[0].type)}, …]`];
    case "choice":
      return type.fields.flatMap((field) => formsOf(field.type));
    case "record": {
      const entry = (field: Field) =>
        `${field.name}${isOptional(field) ? "?" : ""}: ${inline({ ...field.type, nullable: false })}`;
      return [`{${type.fields.map(entry).join(", ")}}`];
    }
    default:
      return [type.kind === "integer" ? "int" : "number"];
  }
}
