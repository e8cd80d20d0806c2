#!/usr/bin/env node
// Calls three-mesh-bvh on each request of stdin, without its adapter. `./run check three-mesh-bvh`
// installs the package. The tree is `indirect` here, so that it keeps the triangles in their order.

import { URL } from "node:url";

import { answer, norm, normalized } from "./requests.mjs";

const modules = new URL("../../src/adapters/three-mesh-bvh/node_modules/", import.meta.url);
const THREE = await import(new URL("three/build/three.module.js", modules));
const { MeshBVH } = await import(new URL("three-mesh-bvh/src/index.js", modules));

const vec = (numbers) => new THREE.Vector3(...numbers);

function ray(tree, { from, dir, max_t: maxT = Infinity }) {
  const path = new THREE.Ray(vec(from), vec(normalized(dir)));
  const hit = tree.raycastFirst(path, THREE.DoubleSide, 0, maxT * norm(dir));
  return hit && { t: hit.distance / norm(dir), position: [...hit.point], triangle: hit.faceIndex };
}

function overlap(tree, kind, { a, b, center, radius, half_size: half, rotation = [0, 0, 0, 1] }) {
  if (kind === "sphere") return tree.intersectsSphere(new THREE.Sphere(vec(center), radius));
  if (kind === "capsule") {
    const axis = new THREE.Line3(vec(a), vec(b));
    return tree.shapecast({
      intersectsBounds: () => true,
      intersectsTriangle: (triangle) => triangle.closestPointToSegment(axis) <= radius,
    });
  }
  const turn = new THREE.Quaternion(...normalized(rotation));
  const pose = new THREE.Matrix4().compose(vec(center), turn, vec([1, 1, 1]));
  return tree.intersectsBox(new THREE.Box3(vec(half).negate(), vec(half)), pose);
}

await answer(({ kinds: [query, kind], args: { mesh, rays, points, shapes } }) => {
  const geometry = new THREE.BufferGeometry().setFromPoints(mesh.vertices.map(vec));
  const tree = new MeshBVH(geometry.setIndex(mesh.triangles.flat()), { indirect: true });
  if (query === "rays") return rays.map((each) => ray(tree, each));
  if (query === "overlap") return shapes.map((shape) => overlap(tree, kind, shape));
  return points.map((point) => [...tree.closestPointToPoint(vec(point)).point]);
});
