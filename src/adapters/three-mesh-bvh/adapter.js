// three-mesh-bvh as a Plumbline engine. Its tree is built with the default options.

import { Box3, BufferAttribute, BufferGeometry, DoubleSide, Line3, Matrix4 } from "three";
import { Quaternion, Ray, Sphere, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";

import { readBox } from "../js/convex.js";
import { readMesh, readRays } from "../js/meshes.js";
import { adapted, direct, serve } from "../js/serve.js";
import { directionAndLength } from "../js/unit.js";
import { packageVersion } from "../js/version.js";

/** @import { Args } from "../js/args.js" */
/** @import { Mesh } from "../js/meshes.js" */

/** @param {Mesh} mesh */
function treeOf({ vertices, triangles }) {
  const geometry = new BufferGeometry();
  geometry.setAttribute("position", new BufferAttribute(new Float32Array(vertices.flat()), 3));
  return new MeshBVH(geometry.setIndex(triangles.flat()));
}

/**
 * Building the tree reorders the triangles, so a hit's is known by its corners.
 * @param {Args} args
 */
function rays(args) {
  const mesh = readMesh(args);
  const tree = treeOf(mesh);
  const indices = new Map(mesh.triangles.map((corners, index) => [String(corners), index]));
  return readRays(args).map(({ from, dir, maxT }) => {
    const { direction, length } = directionAndLength(dir);
    const ray = new Ray(new Vector3(...from), new Vector3(...direction));
    const hit = tree.raycastFirst(ray, DoubleSide, 0, maxT * length);
    if (hit === null) return null;
    const triangle = indices.get(String([hit.face?.a, hit.face?.b, hit.face?.c]));
    return { t: hit.distance / length, position: hit.point.toArray(), triangle };
  });
}

/** @param {Args} args */
function closest(args) {
  const tree = treeOf(readMesh(args));
  return args.points("points").map((point) => {
    const found = tree.closestPointToPoint(new Vector3(...point));
    if (found === null) throw new Error("closestPointToPoint found no point");
    return found.point.toArray();
  });
}

/** @typedef {(tree: MeshBVH, shapes: Args, at: number) => boolean} Overlap */

/** @type {Overlap} */
function meetsSphere(tree, shapes, at) {
  const parts = shapes.parts(at);
  const center = new Vector3(...parts.vec("center"));
  return tree.intersectsSphere(new Sphere(center, parts.real("radius")));
}

/** @type {Overlap} */
function meetsBox(tree, shapes, at) {
  const { position, half, rotation } = readBox(shapes, at);
  const corner = new Vector3(...half);
  const pose = new Matrix4().makeRotationFromQuaternion(new Quaternion(...rotation));
  pose.setPosition(...position);
  return tree.intersectsBox(new Box3(corner.clone().negate(), corner), pose);
}

/**
 * The library has no capsule. It leaves one to `shapecast` and the distance from a segment.
 * @type {Overlap}
 */
function meetsCapsule(tree, shapes, at) {
  const parts = shapes.parts(at);
  const [a, b] = ["a", "b"].map((end) => new Vector3(...parts.vec(end)));
  const [axis, radius] = [new Line3(a, b), parts.real("radius")];
  const around = new Box3().setFromPoints([a, b]).expandByScalar(radius);
  return tree.shapecast({
    intersectsBounds: (box) => box.intersectsBox(around),
    intersectsTriangle: (triangle) => triangle.closestPointToSegment(axis) <= radius,
  });
}

/** @type {(meets: Overlap) => (args: Args) => boolean[]} */
const overlaps = (meets) => (args) => {
  const tree = treeOf(readMesh(args));
  return args.each("shapes", (shapes, at) => meets(tree, shapes, at));
};

const engine = "three-mesh-bvh";

await serve(
  { engine, version: packageVersion(engine, import.meta.url), precision: "binary64" },
  {
    "mesh.closest": direct("MeshBVH.closestPointToPoint", closest),
    "mesh.overlap_box": adapted("MeshBVH.intersectsBox", overlaps(meetsBox)),
    "mesh.overlap_capsule": adapted(
      "ExtendedTriangle.closestPointToSegment",
      overlaps(meetsCapsule),
    ),
    "mesh.overlap_sphere": direct("MeshBVH.intersectsSphere", overlaps(meetsSphere)),
    "mesh.rays": adapted("MeshBVH.raycastFirst", rays),
  },
);
