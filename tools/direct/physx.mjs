#!/usr/bin/env node
// Calls PhysX on each request of stdin, without its adapter. `./run check physx` installs the
// package. Hulls are cooked tightly and sweeps are precise, unless --default-margin is given.

import { readFileSync } from "node:fs";
import process from "node:process";
import { URL } from "node:url";

import initPhysX from "../../src/adapters/physx/node_modules/physx-js-webidl/physx-js-webidl.mjs";
import { alongY, answer, norm, normalized, spanOf } from "./requests.mjs";

const isTight = !process.argv.includes("--default-margin");

// The package starts only where it seems to be in a browser.
const binary = "../../src/adapters/physx/node_modules/physx-js-webidl/physx-js-webidl.wasm";
const wasmBinary = readFileSync(new URL(binary, import.meta.url));
Object.assign(globalThis, { window: globalThis, process: undefined });
const Px = await initPhysX({ wasmBinary });
Object.assign(globalThis, { process });

const scale = new Px.PxTolerancesScale();
const errors = Object.assign(new Px.PxErrorCallbackImpl(), { reportError() {} });
const foundation = Px.CreateFoundation(Px.PHYSICS_VERSION, new Px.PxDefaultAllocator(), errors);
Px.CreatePhysics(Px.PHYSICS_VERSION, foundation, scale);
const cooking = new Px.PxCookingParams(scale);
if (isTight) cooking.planeTolerance = 1e-5;

const Query = Px.PxGeometryQuery.prototype;
const { eDEFAULT, eMESH_BOTH_SIDES, ePRECISE_SWEEP } = Px.PxHitFlagEnum;
const vec = (numbers) => new Px.PxVec3(...numbers);
const numbersOf = ({ x, y, z }) => [x, y, z];

function cook(create, description, points) {
  const array = new Px.PxArray_PxVec3();
  for (const point of points) array.pushBack(vec(point));
  Object.assign(description.points, { count: points.length, stride: 12, data: array.begin() });
  const mesh = create(cooking, description);
  if (mesh.ptr === 0) throw new RangeError("not cooked");
  return mesh;
}

function placed(geometry, position = [0, 0, 0], rotation = [0, 0, 0, 1]) {
  if (!Query.isValid(geometry)) throw new RangeError("not valid");
  return [geometry, new Px.PxTransform(vec(position), new Px.PxQuat(...normalized(rotation)))];
}

function shapeOf(kind, { a, b, c, center, radius, half_size: half, points, position, rotation }) {
  if (kind === "sphere") return placed(new Px.PxSphereGeometry(radius), center);
  if (kind === "capsule") {
    // It lies along X, so the axes are renamed for alongY, and back.
    const axis = alongY(...[a, b].map(([x, y, z]) => [z, x, y]));
    const [[z, x, y], [k, i, j, w]] = [axis.middle, axis.turn];
    return placed(new Px.PxCapsuleGeometry(radius, axis.half), [x, y, z], [i, j, k, w]);
  }
  if (kind === "triangle") {
    const mesh = cook(Px.CreateTriangleMesh, new Px.PxTriangleMeshDesc(), [a, b, c]);
    const twoSided = new Px.PxMeshGeometryFlags(Px.PxMeshGeometryFlagEnum.eDOUBLE_SIDED);
    return placed(new Px.PxTriangleMeshGeometry(mesh, new Px.PxMeshScale(), twoSided));
  }
  if (kind === "hull") {
    const description = new Px.PxConvexMeshDesc();
    description.flags = new Px.PxConvexFlags(Px.PxConvexFlagEnum.eCOMPUTE_CONVEX);
    const mesh = cook(Px.CreateConvexMesh, description, points);
    return placed(new Px.PxConvexMeshGeometry(mesh), position, rotation);
  }
  return placed(new Px.PxBoxGeometry(...half), center, rotation);
}

const impactOf = ({ distance, position, normal }, path) =>
  distance === 0
    ? { t: 0 }
    : { t: distance / norm(path), position: numbersOf(position), normal: numbersOf(normal) };

function single(query, kind, { shape, point, from, dir, max_t: maxT = Infinity }) {
  const target = shapeOf(kind, shape);
  if (query === "closest") {
    const nearest = vec(point);
    return Query.pointDistance(vec(point), ...target, nearest) > 0 ? numbersOf(nearest) : point;
  }
  const [hit, flags] = [new Px.PxRaycastHit(), new Px.PxHitFlags(eDEFAULT | eMESH_BOTH_SIDES)];
  const reach = Math.min(maxT * norm(dir), 3.4028234e38);
  const count = Query.raycast(vec(from), vec(normalized(dir)), ...target, reach, flags, 1, hit);
  return count > 0 ? impactOf(hit, dir) : null;
}

function pair(query, kinds, args) {
  const [a, b] = [shapeOf(kinds[0], args.a), shapeOf(kinds[1], args.b)];
  if (query === "overlap") return Query.overlap(...a, ...b);
  if (query === "cast") {
    const { motion } = args;
    if (norm(motion) === 0) throw new RangeError("no direction");
    const hit = new Px.PxSweepHit();
    const flags = new Px.PxHitFlags(isTight ? eDEFAULT | ePRECISE_SWEEP : eDEFAULT);
    const isHit = Query.sweep(vec(normalized(motion)), norm(motion), ...a, ...b, hit, flags);
    return isHit ? impactOf(hit, motion) : null;
  }
  const found = new Px.PxGjkQueryProximityInfoResult();
  const supports = [a, b].map(([geometry]) => new Px.ConvexGeomSupport(geometry));
  const limit = query === "distance" ? spanOf(kinds, args) : 0;
  const isNear = Px.PxGjkQuery.prototype.proximityInfo(...supports, a[1], b[1], limit, 1, found);
  const { separation, separatingAxis, pointA, pointB } = found;
  const points = { point_a: numbersOf(pointA), point_b: numbersOf(pointB) };
  if (query === "distance") {
    if (!isNear) throw new Error("no proximity within the limit");
    return separation > 0 ? { distance: separation, ...points } : { distance: 0 };
  }
  if (!isNear || separation > 0) return { hit: false };
  return { hit: true, normal: numbersOf(separatingAxis), depth: -separation, ...points };
}

await answer(({ query, kinds, args }) =>
  kinds.length === 1 ? single(query, kinds[0], args) : pair(query, kinds, args),
);
