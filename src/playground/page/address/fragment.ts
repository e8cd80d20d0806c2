// The part of an address after the #.
//
//   vector=ID, finding=ID, op=NAME   a published case
//   case=TEXT                        a request or a record: packed, or as percent-encoded JSON
//   profile=NAME, toml=TEXT          a published profile, or the user's own, packed
//   edited=1                         the input was edited after the engine's answer was given

import { findingStart, operationStart, vectorStart } from "../data/starts.js";
import { Problem, quoted } from "../problem.js";
import type { ProfileChoice, Start } from "../start.js";
import { pack, unpack } from "./packing.js";

/** Opened when the address names no case. It has a hit, a normal and shapes to drag. */
const FIRST_VECTOR = "sphere/through-centre";

/** Stands in the address of a case that does not fit there. */
export const TOO_LARGE = "too-large";

export async function writeFragment({ text, profile, isAnswerOld }: Start): Promise<string> {
  const parts = [`case=${await pack(text)}`];
  if (profile.name !== undefined) parts.push(`profile=${encodeURIComponent(profile.name)}`);
  if (profile.toml !== undefined) parts.push(`toml=${await pack(profile.toml)}`);
  if (isAnswerOld) parts.push("edited=1");
  return parts.join("&");
}

/** Not URLSearchParams, which would turn the + of 1e+20 into a space. */
function keysOf(fragment: string): Map<string, string> {
  try {
    const pairs = fragment.split("&").map((pair) => /^([^=]*)=?([^]*)$/.exec(pair) as RegExpExecArray);
    return new Map(pairs.map(([, key, value]) => [key, decodeURIComponent(value)]));
  } catch {
    throw new Problem("This link has a broken % escape. It was probably cut short when it was copied.");
  }
}

async function profileIn(keys: Map<string, string>): Promise<ProfileChoice | undefined> {
  const [name, toml] = [keys.get("profile"), keys.get("toml")];
  if (toml !== undefined) return { toml: await unpack(toml, "profile") };
  return name ? { name } : undefined;
}

async function caseIn(keys: Map<string, string>, fragment: string): Promise<Start> {
  const [text, vector, finding, op] = ["case", "vector", "finding", "op"].map((key) => keys.get(key));
  if (text !== undefined) {
    const isPlain = text.trimStart().startsWith("{");
    return { text: isPlain ? text : await unpack(text, "case"), profile: {}, isAnswerOld: keys.has("edited") };
  }
  if (vector !== undefined) return vectorStart(vector);
  if (finding !== undefined) return findingStart(finding);
  if (op !== undefined) return operationStart(op);
  if (fragment === "") return vectorStart(FIRST_VECTOR);
  if (fragment === TOO_LARGE)
    throw new Problem("The case was too large for a link. Ask for its request, and paste that.");
  throw new Problem(
    `This link names no case. After the # it has ${quoted(fragment)}, and not case=, vector=, finding= or op=.`,
  );
}

/** Rejects with a Problem. */
export async function readFragment(fragment: string): Promise<Start> {
  const keys = keysOf(fragment);
  const [start, profile] = await Promise.all([caseIn(keys, fragment), profileIn(keys)]);
  return { ...start, profile: profile ?? start.profile };
}
