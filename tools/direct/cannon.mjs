#!/usr/bin/env node
// Calls cannon-es on each request of stdin, without its adapter. `./run check cannon` installs the
// package. Its shapes have no margin.

import CANNON from "../../src/adapters/cannon/node_modules/cannon-es/dist/cannon-es.cjs.js";
import { answer, norm, normalized, reachOf } from "./requests.mjs";

const vec = (numbers) => new CANNON.Vec3(...numbers);

function bodyOf(kind, { a, b, c, center = [0, 0, 0], radius, half_size: half, rotation }) {
  const body = new CANNON.Body({ mass: 1, position: vec(center) });
  if (rotation) body.quaternion.set(...normalized(rotation));
  if (kind === "sphere") return body.addShape(new CANNON.Sphere(radius));
  if (kind === "triangle") return body.addShape(new CANNON.Trimesh([...a, ...b, ...c], [0, 1, 2]));
  return body.addShape(new CANNON.Box(vec(half)));
}

function ray(kind, { from, dir, shape, max_t: maxT = Infinity }) {
  const end = Math.min(maxT, reachOf(from, dir, kind, shape));
  const path = new CANNON.Ray(vec(from), vec(from.map((x, i) => x + dir[i] * end)));
  const hit = new CANNON.RaycastResult();
  path.mode = CANNON.Ray.CLOSEST;
  path.intersectBody(bodyOf(kind, shape), hit);
  if (!hit.hasHit) return null;
  const found = { t: hit.distance / norm(dir), position: hit.hitPointWorld.toArray() };
  return kind === "triangle" ? found : { ...found, normal: hit.hitNormalWorld.toArray() };
}

function separatingAxis(a, b) {
  const [first, second] = [a, b].map((body) => body.shapes[0].convexPolyhedronRepresentation);
  const [poses, axis] = [[a.position, a.quaternion, b.position, b.quaternion], new CANNON.Vec3()];
  if (!first.findSeparatingAxis(second, ...poses, axis)) return { hit: false };
  return { hit: true, normal: axis.toArray(), depth: first.testSepAxis(axis, second, ...poses) };
}

function pair(query, kinds, args) {
  const [a, b] = [bodyOf(kinds[0], args.a), bodyOf(kinds[1], args.b)];
  if (query === "penetration" && kinds[0] === "box") return separatingAxis(a, b);
  const [world, contacts] = [new CANNON.World(), []];
  world.narrowphase.getContacts([a], [b], world, contacts, [], [], []);
  if (query === "overlap") return contacts.length > 0;
  let deepest = { hit: false };
  for (const { bi, bj, ri, rj, ni } of contacts) {
    const [first, second] = [ri.vadd(bi.position), rj.vadd(bj.position)];
    const depth = ni.dot(first.vsub(second));
    const [onA, onB, normal] = bi === a ? [first, second, ni.scale(-1)] : [second, first, ni];
    if (deepest.hit && depth <= deepest.depth) continue;
    const points = { point_a: onA.toArray(), point_b: onB.toArray() };
    deepest = { hit: true, normal: normal.toArray(), depth, ...points };
  }
  return deepest;
}

await answer(({ query, kinds, args }) =>
  query === "ray" ? ray(kinds[0], args) : pair(query, kinds, args),
);
