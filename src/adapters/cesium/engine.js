// @ts-nocheck: these modules have no types of their own, so engine.d.ts gives them the package's.
// The package's index would load the whole renderer at every start.

export {
  default as AxisAlignedBoundingBox,
} from "@cesium/engine/Source/Core/AxisAlignedBoundingBox.js";
export {
  default as barycentricCoordinates,
} from "@cesium/engine/Source/Core/barycentricCoordinates.js";
export { default as BoundingSphere } from "@cesium/engine/Source/Core/BoundingSphere.js";
export { default as Cartesian3 } from "@cesium/engine/Source/Core/Cartesian3.js";
export { default as Cartesian4 } from "@cesium/engine/Source/Core/Cartesian4.js";
export { default as CullingVolume } from "@cesium/engine/Source/Core/CullingVolume.js";
export { default as DeveloperError } from "@cesium/engine/Source/Core/DeveloperError.js";
export { default as Intersect } from "@cesium/engine/Source/Core/Intersect.js";
export { default as IntersectionTests } from "@cesium/engine/Source/Core/IntersectionTests.js";
export { default as Interval } from "@cesium/engine/Source/Core/Interval.js";
export { default as Matrix3 } from "@cesium/engine/Source/Core/Matrix3.js";
export { default as Matrix4 } from "@cesium/engine/Source/Core/Matrix4.js";
export { default as Plane } from "@cesium/engine/Source/Core/Plane.js";
export { default as Ray } from "@cesium/engine/Source/Core/Ray.js";
