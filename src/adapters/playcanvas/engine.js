// @ts-nocheck: these modules have no types of their own, so engine.d.ts gives them the package's.
// The package's index would load the whole renderer at every start.

export { BoundingBox } from "playcanvas/build/playcanvas/src/core/shape/bounding-box.js";
export { BoundingSphere } from "playcanvas/build/playcanvas/src/core/shape/bounding-sphere.js";
export { Frustum } from "playcanvas/build/playcanvas/src/core/shape/frustum.js";
export { Mat3 } from "playcanvas/build/playcanvas/src/core/math/mat3.js";
export { Mat4 } from "playcanvas/build/playcanvas/src/core/math/mat4.js";
export { OrientedBox } from "playcanvas/build/playcanvas/src/core/shape/oriented-box.js";
export { Plane } from "playcanvas/build/playcanvas/src/core/shape/plane.js";
export { Quat } from "playcanvas/build/playcanvas/src/core/math/quat.js";
export { Ray } from "playcanvas/build/playcanvas/src/core/shape/ray.js";
export { Tri } from "playcanvas/build/playcanvas/src/core/shape/tri.js";
export { Vec3 } from "playcanvas/build/playcanvas/src/core/math/vec3.js";
