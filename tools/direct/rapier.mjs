#!/usr/bin/env node
// Calls Rapier on each request of stdin, without its adapter. `./run check rapier` installs the
// package. Its shapes have no margin.

import RAPIER from "../../src/adapters/rapier/node_modules/@dimforge/rapier3d-compat/dist/rapier.mjs";
import { alongY, answer, hullOf, normalized } from "./requests.mjs";

await RAPIER.init();

const vec = (numbers) => new RAPIER.Vector3(...numbers);
const numbersOf = ({ x, y, z }) => [x, y, z];

const placed = (shape, position = [0, 0, 0], rotation = [0, 0, 0, 1]) => [
  shape,
  vec(position),
  new RAPIER.Quaternion(...normalized(rotation)),
];

function shapeOf(kind, { a, b, c, center, radius, half_size: half, points, position, rotation }) {
  if (kind === "sphere") return placed(new RAPIER.Ball(radius), center);
  if (kind === "triangle") return placed(new RAPIER.Triangle(vec(a), vec(b), vec(c)));
  if (kind === "capsule") {
    const axis = alongY(a, b);
    return placed(new RAPIER.Capsule(axis.half, radius), axis.middle, axis.turn);
  }
  if (kind === "hull") {
    return placed(new RAPIER.ConvexPolyhedron(new Float32Array(points.flat())), position, rotation);
  }
  return placed(new RAPIER.Cuboid(...half), center, rotation);
}

/** By the quaternion's matrix. */
function rotated({ x, y, z, w }, v) {
  const rows = [
    [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
    [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
    [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
  ];
  return rows.map((row) => row[0] * v.x + row[1] * v.y + row[2] * v.z);
}

function single(query, kind, { shape, point, from, dir, max_t: maxT = 3.4028234e38 }) {
  const [target, ...pose] = shapeOf(kind, shape);
  if (query === "closest") return numbersOf(target.projectPoint(...pose, vec(point), true).point);
  const hit = target.castRayAndGetNormal(new RAPIER.Ray(vec(from), vec(dir)), ...pose, maxT, true);
  return hit && { t: hit.timeOfImpact, normal: numbersOf(hit.normal) };
}

function pair(query, [kindA, kindB], args) {
  const [a, ...poseA] = shapeOf(kindA, args.a);
  const [b, ...poseB] = shapeOf(kindB, args.b);
  if (query === "overlap") return a.intersectsShape(...poseA, b, ...poseB);
  if (query === "cast") {
    const hit = a.castShape(...poseA, vec(args.motion), b, ...poseB, vec([0, 0, 0]), 0, 1, true);
    if (!hit) return null;
    const position = rotated(poseB[1], hit.witness2).map((x, i) => x + numbersOf(poseB[0])[i]);
    return { t: hit.time_of_impact, position, normal: rotated(poseB[1], hit.normal2) };
  }
  const contact = a.contactShape(...poseA, b, ...poseB, query === "distance" ? Infinity : 0);
  if (!contact) {
    if (query === "distance") throw new Error("no contact at any distance");
    return { hit: false };
  }
  const { distance, point1, point2, normal2 } = contact;
  const points = { point_a: numbersOf(point1), point_b: numbersOf(point2) };
  if (query === "distance") return distance > 0 ? { distance, ...points } : { distance: 0 };
  return { hit: true, normal: numbersOf(normal2), depth: -distance, ...points };
}

/** Each query builds the mesh anew, where the adapter keeps it in a collider. */
function onMesh([query, kind], { mesh, rays, points, shapes, motions }) {
  const { ORIENTED, MERGE_DUPLICATE_VERTICES } = RAPIER.TriMeshFlags;
  const [target, ...pose] = placed(
    new RAPIER.TriMesh(
      new Float32Array(mesh.vertices.flat()),
      new Uint32Array(mesh.triangles.flat()),
      query === "contains" ? ORIENTED | MERGE_DUPLICATE_VERTICES : 0,
    ),
  );
  if (query === "contains") return points.map((point) => target.containsPoint(...pose, vec(point)));
  if (query === "closest") {
    return points.map((point) => numbersOf(target.projectPoint(...pose, vec(point), false).point));
  }
  if (query === "rays") {
    return rays.map(({ from, dir, max_t: maxT = 3.4028234e38 }) => {
      const ray = new RAPIER.Ray(vec(from), vec(dir));
      const hit = target.castRayAndGetNormal(ray, ...pose, maxT, true);
      return hit && { t: hit.timeOfImpact };
    });
  }
  return shapes.map((shape, i) => {
    const [other, position, rotation] = shapeOf(kind, shape);
    if (query === "overlap") return target.intersectsShape(...pose, other, position, rotation);
    const moving = [other, position, rotation, vec(motions[i])];
    const hit = target.castShape(...pose, vec([0, 0, 0]), ...moving, 0, 1, true);
    if (!hit) return null;
    const { time_of_impact: t, witness1, normal1 } = hit;
    return { t, position: numbersOf(witness1), normal: numbersOf(normal1) };
  });
}

function buildHull(points) {
  const world = new RAPIER.World(vec([0, 0, 0]));
  const described = RAPIER.ColliderDesc.convexHull(new Float32Array(points.flat()));
  const hull = world.createCollider(described);
  const [corners, indices] = [hull.vertices(), [...hull.indices()]];
  world.free();
  return hullOf(
    points,
    indices.flatMap((i) => [...corners.subarray(3 * i, 3 * i + 3)]),
  );
}

await answer(({ query, kinds, args }) => {
  if (query === "mesh") return onMesh(kinds, args);
  if (query === "hull") return buildHull(args.points);
  return kinds.length === 1 ? single(query, kinds[0], args) : pair(query, kinds, args);
});
