import { nearestBinary32 } from "./binary32.js";
import { Digits, type Json } from "./json.js";

const WHOLE = /^-?\d+$/;

/** Whether two arguments have the same bits, however their numbers are spelled. */
export function isSameInput(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (a instanceof Digits && b instanceof Digits) {
    if (a.text === b.text) return true;
    // Two ints can differ and still round to one float.
    if (WHOLE.test(a.text) && WHOLE.test(b.text)) return false;
    return Object.is(nearestBinary32(a.text), nearestBinary32(b.text));
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSameInput(item, b[index]));
  }
  if (a instanceof Map && b instanceof Map) {
    return a.size === b.size && [...a].every(([key, item]) => isSameInput(item, b.get(key)));
  }
  return false;
}
