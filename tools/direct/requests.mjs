// What the JavaScript programs share: reading requests, and a little arithmetic in doubles. A
// solver's failures depend on a capsule's frame and on a query's limit, so these are the same as
// the adapters', though worked out apart from them.

import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

export const difference = (a, b) => a.map((x, i) => x - b[i]);
export const norm = (v) => Math.sqrt(v.reduce((sum, x) => sum + x * x, 0));
export const normalized = (v) => v.map((x) => x / norm(v));

/** A segment's middle and half length, and a turn of Y onto it that is exact for an axis. */
export function alongY(a, b) {
  const [x, y, z] = difference(b, a);
  const length = norm([x, y, z]);
  const side = y < 0 ? -1 : 1;
  let turn = normalized([side * z, 0, -side * x, length + Math.abs(y)]);
  if (x === 0 && y === 0) turn = [0.5, 0.5, 0.5, 0.5];
  if (y === 0 && z === 0) turn = [-0.5, -0.5, -0.5, 0.5];
  if (x === 0 && z === 0) turn = [0, 0, 0, 1];
  return { middle: a.map((start, i) => (start + b[i]) / 2), half: length / 2, turn };
}

function ballAbout(points) {
  const mean = [0, 1, 2].map((i) => points.reduce((sum, p) => sum + p[i], 0) / points.length);
  return [mean, Math.max(...points.map((point) => norm(difference(point, mean))))];
}

/** Balls, as [centre, radius], whose hull holds the shape. */
function ballsOf(kind, shape) {
  const { a, b, c, center, radius, half_size: half, points, position, vertices, triangles } = shape;
  if (kind === "sphere") return [[center, radius]];
  if (kind === "capsule") return [[alongY(a, b).middle, alongY(a, b).half + radius]];
  if (kind === "triangle") return [a, b, c].map((corner) => [corner, 0]);
  if (kind === "mesh") return [ballAbout(triangles.flat().map((index) => vertices[index]))];
  if (kind === "hull") return [[position ?? [0, 0, 0], Math.max(...points.map(norm))]];
  return [[center, norm(half)]];
}

const beyond = (point, balls) =>
  Math.max(...balls.map(([center, radius]) => norm(difference(center, point)) + radius));

/** A t, a power of two, at which a ray is past the shape. */
export const reachOf = (from, dir, kind, shape) =>
  2 ** Math.floor(Math.log2(beyond(from, ballsOf(kind, shape)) / norm(dir)) + 1);

/** A length above the distance of a request's two shapes. */
export function spanOf([kindA, kindB], { a, b }) {
  const [first, second] = [ballsOf(kindA, a), ballsOf(kindB, b)];
  return beyond(first[0][0], first) + beyond(first[0][0], second);
}

/** A hull from its triangles' corners, x, y and z in turn. Each is named by the nearest point. */
export function hullOf(points, numbers) {
  const named = (at) => {
    const gaps = points.map((point) => norm(point.map((x, i) => x - numbers[at + i])));
    return gaps.indexOf(Math.min(...gaps));
  };
  const triangles = [];
  for (let at = 0; at < numbers.length; at += 9) triangles.push([at, at + 3, at + 6].map(named));
  return { vertices: [...new Set(triangles.flat())], triangles };
}

const asBinary32 = (_, value) => (typeof value === "number" ? Math.fround(value) : value);
const spelled = (_, value) =>
  typeof value === "number" && !Number.isFinite(value) ? `${value}` : value;

/** Prints the result of `call` for each request. It throws a RangeError for a refused shape. */
export async function answer(call) {
  for await (const line of createInterface({ input: stdin })) {
    const { op, args } = JSON.parse(line, asBinary32);
    const [query, shapes] = op.split(".");
    if (args.shape?.min) {
      const { min, max } = args.shape;
      const half = difference(max, min).map((x) => x / 2);
      args.shape = { center: min.map((x, i) => x + half[i]), half_size: half };
    }
    let reply;
    try {
      reply = { result: call({ query, kinds: shapes.split("_"), args }) };
    } catch (error) {
      reply = { [error instanceof RangeError ? "declined" : "error"]: error.message };
    }
    stdout.write(`${JSON.stringify(reply, spelled)}\n`);
  }
}
