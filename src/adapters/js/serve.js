// The pipe transport, shared by every JavaScript adapter: requests on stdin, answers on stdout.

import { once } from "node:events";
import process from "node:process";

import { Args, Declined } from "./args.js";

/** @typedef {(args: Args) => unknown} Call gives the result in the wire's form: null for a miss */
/** @typedef {{ name: string, adapted: boolean, call: Call }} Operation */
/** @typedef {Record<string, Operation>} Operations by their names on the wire */
/** @typedef {"position_size" | "min_max" | "center_half_size"} BoxForm */
/**
 * @typedef {object} Engine
 * @property {string} engine
 * @property {string} version
 * @property {"binary32" | "binary64"} precision
 * @property {BoxForm | Record<string, BoxForm>} [box_form] for every operation, or for some
 */

/**
 * An operation that only repacks. `name` is the engine's own for what is called, for reports.
 * @type {(name: string, call: Call) => Operation}
 */
export const direct = (name, call) => ({ name, adapted: false, call });

/**
 * One in which the adapter does arithmetic of its own, so that the hello says so.
 * @type {(name: string, call: Call) => Operation}
 */
export const adapted = (name, call) => ({ name, adapted: true, call });

/**
 * JSON would write NaN and the infinities as null, which reads as a miss.
 * @param {string} _key
 * @param {unknown} value
 */
function spellNonFinite(_key, value) {
  if (typeof value !== "number" || Number.isFinite(value)) return value;
  if (Number.isNaN(value)) return "nan";
  return value > 0 ? "inf" : "-inf";
}

/**
 * Writes at once, so that after a crash or a hang the first unanswered request is its cause.
 * @param {object} message
 * @returns {boolean} false if stdout must drain before the next
 */
function send(message) {
  // A replacer is slow, and only a text with a null can need one.
  let text = JSON.stringify(message);
  if (text.includes("null")) text = JSON.stringify(message, spellNonFinite);
  return process.stdout.write(`${text}\n`);
}

/** The lines of stdin, some at a time, read no faster than they are used. */
async function* inputLines() {
  let partial = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = /** @type {string} */ (chunk).split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    yield lines;
  }
  yield [partial];
}

/**
 * @param {string} line
 * @returns {{ id: string | number, op: unknown, args: unknown } | null} null if it has no id
 */
function parseRequest(line) {
  try {
    const request = JSON.parse(line);
    return typeof request?.id === "string" || Number.isSafeInteger(request?.id) ? request : null;
  } catch {
    return null;
  }
}

/**
 * An answer, but for its id.
 * @param {Operations} operations
 * @param {unknown} name
 * @param {unknown} args
 */
function outcome(operations, name, args) {
  if (typeof name !== "string") return { error: "op is missing, or is not a string" };
  if (!Object.hasOwn(operations, name)) return { unsupported: true };
  try {
    const result = operations[name].call(new Args(args, "args"));
    return result === undefined ? { error: "the engine returned nothing" } : { result };
  } catch (error) {
    if (error instanceof Declined) return { declined: error.message };
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

/**
 * Says hello, then answers each request until stdin ends.
 * @param {Engine} engine
 * @param {Operations} operations
 */
export async function serve(engine, operations) {
  process.stdout.on("error", (error) => {
    process.stderr.write(`cannot write the answers: ${error.message}\n`);
    process.exit(2);
  });

  const ops = Object.keys(operations).sort();
  send({
    plumbline: 1,
    ...engine,
    ops,
    adapted: ops.filter((op) => operations[op].adapted),
    functions: Object.fromEntries(ops.map((op) => [op, operations[op].name])),
  });

  let lineNumber = 0;
  for await (const lines of inputLines()) {
    for (const line of lines) {
      lineNumber += 1;
      const text = line.trim(); // This drops a BOM too.
      if (text === "") continue;
      const request = parseRequest(text);
      if (request === null) {
        process.stderr.write(`line ${lineNumber} is not a JSON request with an id; skipped\n`);
      } else if (!send({ id: request.id, ...outcome(operations, request.op, request.args) })) {
        await once(process.stdout, "drain");
      }
    }
  }
}
