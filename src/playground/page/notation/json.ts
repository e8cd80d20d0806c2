// JSON whose numbers stay as they were written. JSON.parse would round each to a double, which can
// change its nearest binary32, and JSON.stringify writes -0 as 0.

/** A JSON number. */
export class Digits {
  constructor(readonly text: string) {}
}

export type Json = null | boolean | string | Digits | Json[] | JsonObject;
export type JsonObject = Map<string, Json>;

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Throws a SyntaxError, as JSON.parse does. */
export function parseJson(text: string): Json {
  JSON.parse(text); // The marks below would hide a malformed number.
  const marked = text.replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`));
  return unmarked(JSON.parse(marked));
}

function unmarked(value: unknown): Json {
  if (typeof value === "string") return value[0] === "n" ? new Digits(value.slice(1)) : value.slice(1);
  if (value === null || typeof value === "boolean") return value;
  if (Array.isArray(value)) return value.map(unmarked);
  return new Map(Object.entries(value as object).map(([key, item]) => [key.slice(1), unmarked(item)]));
}

/** Undefined unless `text` is one JSON object. */
export function tryParseObject(text: string): JsonObject | undefined {
  try {
    const json = parseJson(text);
    return json instanceof Map ? json : undefined;
  } catch {
    return undefined;
  }
}

export function writeJson(json: Json): string {
  if (json instanceof Digits) return json.text;
  if (Array.isArray(json)) return `[${json.map(writeJson).join(",")}]`;
  if (json instanceof Map) {
    return `{${[...json].map(([key, item]) => `${JSON.stringify(key)}:${writeJson(item)}`).join(",")}}`;
  }
  return JSON.stringify(json);
}
