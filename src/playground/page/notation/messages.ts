// Pasted requests, answers and records (spec/wire.md).

import type { CaseText, WireType } from "../core.js";
import { Problem } from "../problem.js";
import { tryParseObject, writeJson, type Json, type JsonObject } from "./json.js";
import { readReal } from "./literal.js";
import { checkCallee, isNull, readLeaf, readTerm, readValue } from "./read_value.js";
import { parseTerm, type Term } from "./syntax.js";
import { valueText } from "./write_value.js";

/** WIRE-3. */
const ANSWER_KEYS = ["result", "error", "unsupported", "declined"];
const MESSAGE_START = new RegExp(`^\\s*\\{[^]*\\b(op|${ANSWER_KEYS.join("|")})["']?\\s*:`);

/** A term as JSON, where no type says what to expect. The core then checks it. */
function untyped(term: Term): Json {
  if (term.kind === "string") return term.text;
  if (term.kind !== "group") {
    if (/^(true|false)$/i.test(term.text)) return term.text.toLowerCase() === "true";
    return isNull(term) ? null : readLeaf(term, readReal);
  }
  checkCallee(term);
  const keys = term.items.map((item) => item.key ?? "");
  if (/^(|xy|xyz|xyzw)$/i.test(keys.join(""))) {
    const unseparated = term.items.slice(1).filter((item) => !item.followsComma);
    if (unseparated.length > 0 && unseparated.length < term.items.length - 1) {
      throw new Problem("A comma is missing.", unseparated[0].start);
    }
    return term.items.map(untyped);
  }
  const unnamed = term.items.find((item) => item.key === undefined);
  if (unnamed) throw new Problem("A value has no key.", unnamed.start);
  return new Map(term.items.map((item, index) => [keys[index], untyped(item)]));
}

/** JSON is taken exactly as the command takes it. Other text may have numbers in any typed form. */
function readMessage(text: string, resultType?: WireType): JsonObject {
  const strict = tryParseObject(text);
  if (strict) return strict;
  const term = parseTerm(text);
  if (
    term.kind === "group" &&
    term.items.length > 1 &&
    term.items.every((item) => item.kind === "group" && !item.key)
  ) {
    throw new Problem("This is more than one JSON object. Paste one, or use “Judge a file” for many records.");
  }
  const message = term.kind === "group" ? untyped(term) : null;
  if (term.kind !== "group" || !(message instanceof Map)) {
    throw new Problem('Expected one JSON object, such as {"op": "vector.dot", "args": {"a": [1,2,3], "b": [4,5,6]}}.');
  }
  const result = term.items.find((item) => item.key === "result");
  if (result && resultType && !message.has("op")) message.set("result", readTerm(result, resultType).value);
  return message;
}

/** A request or a record, alone or within the quotes of a `plumbline` command line. */
export function readCase(text: string): CaseText {
  if (text.trim() === "") throw new Problem("Paste a request or a record first.");
  const argument = /^[^{]*\b(?:plumbline|run)\b[^{]*'(\{[^]*\})'[^}]*$/.exec(text)?.[1];
  return writeJson(readMessage(argument ?? text));
}

function answerIn(message: JsonObject): JsonObject {
  return new Map([...message].filter(([key]) => ANSWER_KEYS.includes(key)));
}

export interface TypedAnswer {
  /** The keys to add to a request. Empty if nothing was typed. */
  answer: JsonObject;
  /** Present if the text has a request of its own. */
  wholeCase?: CaseText;
}

/** A bare result, an answer line or a whole record. Throws a Problem. */
export function readAnswer(text: string, resultType: WireType): TypedAnswer {
  if (text.trim() === "") return { answer: new Map() };
  if (!MESSAGE_START.test(text)) return { answer: new Map([["result", readValue(text, resultType).value]]) };
  const message = readMessage(text, resultType);
  const answer = answerIn(message);
  if (answer.size === 0) throw new Problem('This has no "result". To open a request, use “Paste a request”.');
  return message.has("op") && message.has("args") ? { answer, wholeCase: writeJson(message) } : { answer };
}

/** The answer in a record, as text that `readAnswer` reads back unchanged. Empty if there is none. */
export function answerText(record: CaseText, resultType: WireType): string {
  const answer = answerIn(tryParseObject(record) ?? new Map());
  if (answer.size === 0) return "";
  const line = writeJson(answer);
  const bare = valueText(answer.get("result") ?? null);
  try {
    return writeJson(readAnswer(bare, resultType).answer) === line ? bare : line;
  } catch {
    return line; // A result of the wrong type can be given only in an answer line.
  }
}
