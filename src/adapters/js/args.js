// Reads a request's arguments, as the wire format spells them.

/** @typedef {[number, number, number]} Triple */
/** @typedef {string | number} Key */

/** Thrown for input that the engine documents as outside its domain. */
export class Declined extends Error {}

const specialReals = new Map([
  ["nan", NaN],
  ["inf", Infinity],
  ["-inf", -Infinity],
]);
const bits = new DataView(new ArrayBuffer(4));

/** A JSON object or array of arguments. A reader throws an error that names a malformed one. */
export class Args {
  #values;
  #path;

  /**
   * @param {unknown} values
   * @param {string} path where in the request they are, for messages
   */
  constructor(values, path) {
    if (typeof values !== "object" || values === null) {
      throw new Error(`${path} is missing, or is not an object or array`);
    }
    this.#values = /** @type {Record<Key, unknown>} */ (values);
    this.#path = path;
  }

  /** @param {Key} key */
  has(key) {
    return this.#values[key] !== undefined;
  }

  /**
   * The parts of a compound argument, such as a plane.
   * @param {Key} key
   */
  parts(key) {
    return new Args(this.#values[key], `${this.#path}.${key}`);
  }

  /**
   * An array of a fixed length, each item read by `read`.
   * @template T
   * @param {Key} key
   * @param {number} length
   * @param {(items: Args, index: number) => T} read
   */
  list(key, length, read) {
    const values = this.#values[key];
    if (!Array.isArray(values) || values.length !== length) {
      throw new Error(`${this.#path}.${key} is not an array of ${length}`);
    }
    const items = this.parts(key);
    return values.map((_, index) => read(items, index));
  }

  /**
   * An array of any length, each item read by `read`.
   * @template T
   * @param {Key} key
   * @param {(items: Args, index: number) => T} read
   */
  each(key, read) {
    const values = this.#values[key];
    if (!Array.isArray(values)) throw new Error(`${this.#path}.${key} is not an array`);
    return this.list(key, values.length, read);
  }

  /**
   * An array of vecs, of any length.
   * @param {Key} key
   */
  points(key) {
    return this.each(key, (items, index) => items.vec(index));
  }

  /**
   * An index into an array of `length` items.
   * @param {Key} key
   * @param {number} length
   */
  index(key, length) {
    const value = this.#values[key];
    if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < length) {
      return value;
    }
    throw new Error(`${this.#path}.${key} is not an index below ${length}`);
  }

  /**
   * A binary32 value.
   * @param {Key} key
   */
  real(key) {
    const value = this.#values[key];
    if (typeof value === "number") return Math.fround(value);
    if (value === null && Array.isArray(this.#values)) return NaN;
    if (typeof value === "string") {
      const special = specialReals.get(value);
      if (special !== undefined) return special;
      if (/^0x[0-9a-fA-F]{8}$/.test(value)) {
        bits.setUint32(0, Number(value));
        return bits.getFloat32(0);
      }
    }
    throw new Error(`${this.#path}.${key} is not a real`);
  }

  /**
   * One of a few words.
   * @template {string} Word
   * @param {Key} key
   * @param {Word[]} words
   */
  word(key, words) {
    const found = words.find((word) => word === this.#values[key]);
    if (found === undefined) throw new Error(`${this.#path}.${key} is none of ${words.join(", ")}`);
    return found;
  }

  /** @param {Key} key */
  vec(key) {
    return /** @type {Triple} */ (this.list(key, 3, (items, axis) => items.real(axis)));
  }

  /**
   * The corners of an aabb, for an engine whose boxes are min and max.
   * @param {Key} key
   */
  aabbCorners(key) {
    const box = this.parts(key);
    const min = box.vec("position");
    const size = box.vec("size");
    if (size.some((length) => length < 0)) {
      throw new Declined("a box of negative size has no min/max form");
    }
    // A typed request may leave out `end`, which the spec defines as this rounded sum.
    const max = box.has("end")
      ? box.vec("end")
      : /** @type {Triple} */ (min.map((low, axis) => Math.fround(low + size[axis])));
    return { min, max };
  }
}
