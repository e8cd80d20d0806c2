#!/usr/bin/env node
// Calls the addons Octree and ConvexHull of three.js on each request of stdin, without its adapter
// and at their default settings. `./run check three` installs the package.

import * as THREE from "../../src/adapters/three/node_modules/three/build/three.module.js";
import { Capsule } from "../../src/adapters/three/node_modules/three/examples/jsm/math/Capsule.js";
import { ConvexHull } from "../../src/adapters/three/node_modules/three/examples/jsm/math/ConvexHull.js";
import { Octree } from "../../src/adapters/three/node_modules/three/examples/jsm/math/Octree.js";
import { answer, norm, normalized } from "./requests.mjs";

const vec = (numbers) => new THREE.Vector3(...numbers);
const capsuleOf = ({ a, b, radius }) => new Capsule(vec(a), vec(b), radius);

/** `pointOn` gives the point that a ray hits, if there is one. */
function cast({ from, dir, max_t: maxT = Infinity }, pointOn) {
  const point = pointOn(new THREE.Ray(vec(from), vec(normalized(dir))));
  if (!point) return null;
  const t = point.distanceTo(vec(from)) / norm(dir);
  return t > maxT ? null : { t, position: [...point] };
}

function rayAtHull(args) {
  const { points, position = [0, 0, 0], rotation = [0, 0, 0, 1] } = args.shape;
  const turn = new THREE.Quaternion(...normalized(rotation));
  const placed = points.map((point) => vec(point).applyQuaternion(turn).add(vec(position)));
  const hull = new ConvexHull().setFromPoints(placed);
  return cast(args, (ray) => hull.intersectRay(ray, new THREE.Vector3()));
}

function buildHull(given) {
  const points = given.map(vec);
  const triangles = new ConvexHull()
    .setFromPoints(points)
    .faces.map((face) => [0, 1, 2].map((i) => points.indexOf(face.getEdge(i).head().point)));
  return { vertices: [...new Set(triangles.flat())], triangles };
}

function contact(octree, kind, shape) {
  if (kind === "capsule") return octree.capsuleIntersect(capsuleOf(shape));
  const center = vec(shape.center);
  if (kind === "sphere") return octree.sphereIntersect(new THREE.Sphere(center, shape.radius));
  const half = vec(shape.half_size);
  return octree.boxIntersect(new THREE.Box3(center.clone().sub(half), center.add(half)));
}

function onMesh([query, kind], { mesh, rays, shapes }) {
  const geometry = new THREE.BufferGeometry().setFromPoints(mesh.vertices.map(vec));
  geometry.setIndex(mesh.triangles.flat());
  const octree = new Octree().fromGraphNode(new THREE.Mesh(geometry));
  const pointOn = (ray) => octree.rayIntersect(ray).position;
  if (query === "rays") return rays.map((each) => cast(each, pointOn));
  return shapes.map((shape) => contact(octree, kind, shape) !== false);
}

await answer(({ query, kinds, args }) => {
  if (query === "mesh") return onMesh(kinds, args);
  if (query === "hull") return buildHull(args.points);
  const op = `${query}.${kinds.join("_")}`;
  if (op === "ray.hull") return rayAtHull(args);
  if (op !== "overlap.capsule_triangle") throw new RangeError(`no direct call for ${op}`);
  const triangle = new THREE.Triangle(vec(args.b.a), vec(args.b.b), vec(args.b.c));
  return new Octree().triangleCapsuleIntersect(capsuleOf(args.a), triangle) !== false;
});
