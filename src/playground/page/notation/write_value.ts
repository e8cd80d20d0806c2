// Writes a value as text for a field, which read_value.ts reads back unchanged.

import { Digits, type Json } from "./json.js";

const NOT_FINITE = ["nan", "inf", "-inf"];

function isRow(json: Json): json is Json[] {
  const isNumber = (item: Json) => item instanceof Digits || (typeof item === "string" && NOT_FINITE.includes(item));
  return Array.isArray(json) && json.length > 0 && json.every(isNumber);
}

export function valueText(json: Json): string {
  if (json instanceof Digits) return json.text;
  if (isRow(json)) return `(${lineText(json)})`;
  if (Array.isArray(json)) return `[${json.map(valueText).join(", ")}]`;
  if (json instanceof Map) return `{${[...json].map(([key, item]) => `${key}: ${valueText(item)}`).join(", ")}}`;
  return typeof json === "string" && NOT_FINITE.includes(json) ? json : JSON.stringify(json);
}

/** The same, but a row of numbers has no brackets. */
export function lineText(json: Json): string {
  return isRow(json) ? json.map(valueText).join(", ") : valueText(json);
}
