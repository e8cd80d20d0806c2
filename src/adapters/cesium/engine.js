// @ts-nocheck: these modules have no types of their own, so engine.d.ts gives them the package's.
// The package's index would load all of its modules at every start.

export { default as AxisAlignedBoundingBox } from "@cesium/core/Source/AxisAlignedBoundingBox.js";
export { default as barycentricCoordinates } from "@cesium/core/Source/barycentricCoordinates.js";
export { default as BoundingSphere } from "@cesium/core/Source/BoundingSphere.js";
export { default as Cartesian3 } from "@cesium/core/Source/Cartesian3.js";
export { default as Cartesian4 } from "@cesium/core/Source/Cartesian4.js";
export { default as CullingVolume } from "@cesium/core/Source/CullingVolume.js";
export { default as DeveloperError } from "@cesium/core/Source/DeveloperError.js";
export { default as Intersect } from "@cesium/core/Source/Intersect.js";
export { default as IntersectionTests } from "@cesium/core/Source/IntersectionTests.js";
export { default as Interval } from "@cesium/core/Source/Interval.js";
export { default as Matrix3 } from "@cesium/core/Source/Matrix3.js";
export { default as Matrix4 } from "@cesium/core/Source/Matrix4.js";
export { default as OrientedBoundingBox } from "@cesium/core/Source/OrientedBoundingBox.js";
export { default as Plane } from "@cesium/core/Source/Plane.js";
export { default as Quaternion } from "@cesium/core/Source/Quaternion.js";
export { default as Ray } from "@cesium/core/Source/Ray.js";
