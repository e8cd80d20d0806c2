// The little arithmetic that it takes to state an expectation, in doubles.

import type { Triple } from "./value.js";

/** Each one doubles the power, so that the lesser stretches vanish unless they tie to 2^-60. */
const SQUARINGS = 64;

export const mapTriple = (change: (axis: number) => number): Triple => [change(0), change(1), change(2)];
export const minus = (a: Triple, b: Triple): Triple => mapTriple((i) => a[i] - b[i]);
export const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Triple): number => Math.hypot(...a);
export const distance = (a: Triple, b: Triple): number => length(minus(a, b));

export function cross(a: Triple, b: Triple): Triple {
  return mapTriple((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
}

/** Zero stays zero. */
export function unit(a: Triple): Triple {
  const size = length(a) || 1;
  return mapTriple((i) => a[i] / size);
}

export function signedVolume([p, q, r, s]: Triple[]): number {
  return dot(minus(q, p), cross(minus(r, p), minus(s, p))) / 6;
}

/** The surface area of the AABB around some points. Their hull has no more. */
export function areaAround(points: Triple[]): number {
  const extreme = (pick: (a: number, b: number) => number, axis: number) =>
    points.reduce((best, point) => pick(best, point[axis]), points[0][axis]);
  const [x, y, z] = mapTriple((axis) => extreme(Math.max, axis) - extreme(Math.min, axis));
  return 2 * (x * y + y * z + z * x);
}

/** The direction of the longest axis of the ellipsoid that a basis makes of a sphere. */
export function longestAxis(columns: Triple[]): Triple {
  let rows = [0, 1, 2].map((i) => mapTriple((j) => columns.reduce((sum, column) => sum + column[i] * column[j], 0)));
  for (let step = 0; step < SQUARINGS; ++step) {
    const size = Math.max(...rows.map(length)) || 1;
    const scaled = rows.map((row) => mapTriple((i) => row[i] / size));
    rows = scaled.map((row) => mapTriple((j) => dot(row, scaled[j])));
  }
  return unit(rows.reduce((longest, row) => (length(row) > length(longest) ? row : longest)));
}
