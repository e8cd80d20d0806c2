// three often has two functions for one computation. An operation calls both, to test both.

/** @param {unknown} result */
const spelled = (result) =>
  JSON.stringify(result, (_, value) => (typeof value === "number" ? String(value) : value));

/**
 * The result of a function. It is an error if a twin, which does the same arithmetic, has another.
 * @template T
 * @param {T} result
 * @param {Record<string, T>} twins their results, by their names
 */
export function sameAs(result, twins) {
  for (const [name, other] of Object.entries(twins)) {
    if (spelled(other) !== spelled(result)) {
      throw new Error(`${name} gives ${spelled(other)}, and its twin ${spelled(result)}`);
    }
  }
  return result;
}

/**
 * A ray's hit. It is an error if a twin, which only says whether there is one, disagrees.
 * @template T
 * @param {T | null} hit
 * @param {Record<string, boolean>} twins
 */
export function hitAsIn(hit, twins) {
  sameAs(hit !== null, twins);
  return hit;
}
