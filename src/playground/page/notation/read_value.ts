// Reads typed text as a value of a wire type. Where the text could mean two things, it refuses.

import type { WireType } from "../core.js";
import { counted } from "../dom.js";
import { Problem, quoted } from "../problem.js";
import type { Json, JsonObject } from "./json.js";
import { readInteger, readReal, type Real } from "./literal.js";
import { parseTerm, type Group, type Leaf, type Term } from "./syntax.js";
import { fixedParts, formsOf, isOptional, rowParts, type Field } from "./types.js";

/** A real, and where it stands in the text. */
export interface PlacedReal {
  real: Real;
  start: number;
  end: number;
}

export interface Reading {
  value: Json;
  /** In the order of the value, which named parts may not have in the text. */
  reals: PlacedReal[];
}

const NULL = /^(null|none|nil|nullptr|(std::)?nullopt|miss)$/i;
const CAST = /^(|float|double|f32|f64|static_cast|(np|numpy)\.float(32|64))$/i;
/** The names of types that only hold their arguments. Any other call may compute something. */
const CONSTRUCTOR = /vec|point|pnt|position|float|double|int\d|quat|array|list|^v\d|^(xyz|dir|plane)$/i;
const COMPUTATION = /normali[sz]|unit|euler|angle|rotate|cross|lerp|closest|random|from/i;
/** The quaternions of GLM, Eigen and Imath, whose constructors take w first. */
const W_FIRST = /glm|Eigen|Imath|^d?quat$|^Quat(ernion)?[fd]$/;

export function isNull(term: Term): boolean {
  return term.kind === "word" && NULL.test(term.text);
}

/** Throws unless the group is plain brackets, or a constructor whose arguments are the value. */
export function checkCallee(group: Group): void {
  if (group.callee === "") return;
  const name = group.callee.replace(/::new$/, "").replace(/.*[.:]/, "");
  const hasKeys = group.items[0]?.key !== undefined;
  if (COMPUTATION.test(name) || !(hasKeys || CONSTRUCTOR.test(name))) {
    throw new Problem(
      `${quoted(group.callee)} is not a known vector type, and calls are not run. Give the numbers.`,
      group.start,
    );
  }
  if (!hasKeys && group.items.length === 4 && /quat/i.test(name) && W_FIRST.test(group.callee)) {
    throw new Problem(
      `${quoted(group.callee)} may have w first. Write x, y, z, w in that order, or name each part.`,
      group.start,
    );
  }
}

function mismatch(term: Term, type: WireType): Problem {
  const found = term.kind === "group" ? "" : `, not ${quoted(term.text)}`;
  return new Problem(`Expected ${formsOf(type).join(" or ")}${found}.`, term.start);
}

/** Gives the place of `term` to a Problem from `read`. */
export function readLeaf<T>(term: Leaf, read: (text: string) => T): T {
  try {
    return read(term.text);
  } catch (error) {
    throw error instanceof Problem ? new Problem(error.message, term.start) : error;
  }
}

/** Whether a term has the outline of one form of a choice. */
function suits(term: Term, form: WireType): boolean {
  if (form.kind === "boolean") return term.kind === "word" && /^(true|false)$/i.test(term.text);
  if (form.kind === "text") return term.kind !== "group" && form.words.includes(term.text.toLowerCase());
  if (term.kind !== "group") return form.kind === "real" || form.kind === "integer";
  const keys = term.items.flatMap((item) => (item.key === undefined ? [] : [plainKey(item.key)]));
  const names = (rowParts(form) ?? form.fields).map((field) => plainKey(field.name));
  return keys.length === 0 ? form.kind !== "record" : keys.every((key) => names.includes(key));
}

/** So that `point_a`, `pointA` and `PointA` are the same key. */
function plainKey(key: string): string {
  return key.toLowerCase().replaceAll("_", "");
}

function itemsByKey(group: Group, fields: Field[]): Map<Field, Term> {
  const names = fields.map((field) => field.name).join(", ");
  const found = new Map<Field, Term>();
  for (const item of group.items) {
    const key = item.key;
    if (key === undefined) throw new Problem(`Give each part its name: ${names}.`, item.start);
    const field = fields.find((each) => plainKey(each.name) === plainKey(key));
    if (field === undefined) throw new Problem(`${quoted(key)} is not one of ${names}.`, item.start);
    if (found.has(field)) throw new Problem(`${quoted(key)} is given twice.`, item.start);
    found.set(field, item);
  }
  const missing = fields.find((field) => !found.has(field) && !isOptional(field));
  if (missing) throw new Problem(`${quoted(missing.name)} is missing.`, group.start);
  return found;
}

/** In `1,5 2` the comma may be a decimal comma. */
function refuseMixedSeparators(items: Term[]): void {
  const inLine = items.slice(1).filter((item) => !item.startsLine && item.key === undefined);
  if (inLine.some((item) => item.followsComma) && inLine.some((item) => !item.followsComma)) {
    throw new Problem(
      "Separate the numbers all by commas or all by spaces, and write decimals with a point.",
      items[0].start,
    );
  }
}

/** Cuts bare numbers into rows. A row may not run over a line's end, since that hides a lost number. */
function rowsOf(items: Term[], width: number): Group[] {
  const rows: Group[] = [];
  for (const item of items) {
    const last = rows.at(-1);
    if (last && last.items.length < width && !item.startsLine) last.items.push(item);
    else rows.push({ kind: "group", callee: "", items: [item], start: item.start, end: item.end });
  }
  return rows;
}

class Reader {
  readonly reals: PlacedReal[] = [];

  value(term: Term, type: WireType): Json {
    if (type.nullable && isNull(term)) return null;
    if (type.kind === "real" || type.kind === "integer") return this.number(term, type);
    if (type.kind === "choice") {
      const form = type.fields.find((field) => suits(term, field.type));
      if (form === undefined) throw mismatch(term, type);
      return this.value(term, form.type);
    }
    if (type.kind === "boolean" || type.kind === "text") {
      if (term.kind === "group") throw mismatch(term, type);
      if (type.kind === "text" && type.words.length === 0) return term.text;
      if (type.kind === "boolean" && /^[01]$/.test(term.text)) return term.text === "1"; // As C prints one.
      if (!suits(term, type)) throw mismatch(term, type);
      return type.kind === "text" ? term.text.toLowerCase() : term.text.toLowerCase() === "true";
    }
    const parts = fixedParts(type);
    if (type.kind === "list" && !parts) return this.list(term, type.fields[0].type);
    if (term.kind !== "group") throw mismatch(term, type);
    checkCallee(term);
    const row = rowParts(type);
    if (row) return this.row(term, row, type);
    if (!parts) return this.record(term, type);
    if (term.items.length !== parts.length || term.items.some((item) => item.key !== undefined))
      throw mismatch(term, type);
    return parts.map((part, index) => this.value(term.items[index], part.type));
  }

  private number(term: Term, type: WireType): Json {
    if (term.kind === "group") {
      if (!CAST.test(term.callee))
        throw new Problem(`Calls such as ${quoted(term.callee)} are not run. Give the number.`, term.start);
      if (term.items.length === 1 && term.items[0].key === undefined) return this.number(term.items[0], type);
      throw new Problem("Expected one number. Write decimals with a point, and no arithmetic.", term.start);
    }
    if (type.kind === "integer") return readLeaf(term, readInteger);
    const real = readLeaf(term, readReal);
    this.reals.push({ real, start: term.start, end: term.end });
    return real;
  }

  private row(group: Group, parts: Field[], type: WireType): Json {
    const { items } = group;
    if (items.length === 1 && items[0].kind === "group") return this.value(items[0], type);
    if (items.some((item) => item.key !== undefined)) {
      const found = itemsByKey(group, parts);
      return parts.map((part) => this.number(found.get(part) as Term, part.type));
    }
    const values = items.map((item, index) => this.number(item, (parts[index] ?? parts[0]).type));
    if (items.length !== parts.length) {
      const wanted = `${counted(parts.length, "number")} ${formsOf(type)[0]}`;
      throw new Problem(`Expected ${wanted}, but found ${items.length}.`, group.start);
    }
    refuseMixedSeparators(items);
    return values;
  }

  private record(group: Group, type: WireType): JsonObject {
    if (group.items.every((item) => item.key === undefined)) throw mismatch(group, type);
    const found = itemsByKey(group, type.fields);
    const record: JsonObject = new Map();
    for (const field of type.fields) {
      const item = found.get(field);
      if (item) record.set(field.name, this.value(item, field.type));
    }
    return record;
  }

  private list(term: Term, itemType: WireType): Json[] {
    const width = rowParts(itemType)?.length;
    const isOneItem = term.kind !== "group" || (width === undefined && term.items[0]?.key !== undefined);
    if (isOneItem) return [this.value(term, itemType)];
    checkCallee(term);
    const isFlat = width !== undefined && term.items.every((item) => item.kind !== "group");
    return (isFlat ? rowsOf(term.items, width) : term.items).map((item) => this.value(item, itemType));
  }
}

export function readTerm(term: Term, type: WireType): Reading {
  const reader = new Reader();
  return { value: reader.value(term, type), reals: reader.reals };
}

/** Throws a Problem. */
export function readValue(text: string, type: WireType): Reading {
  const trimmed = text.trim();
  const isFreeText = type.kind === "text" && type.words.length === 0;
  if (isFreeText && !trimmed.startsWith('"'))
    return { value: type.nullable && trimmed === "null" ? null : trimmed, reals: [] };
  if (trimmed === "" && type.kind !== "list")
    throw new Problem(`This is empty. Expected ${formsOf(type).join(" or ")}.`);
  return readTerm(parseTerm(text), type);
}
