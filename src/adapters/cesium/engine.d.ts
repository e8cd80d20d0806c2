// The types of engine.js.

export {
  AxisAlignedBoundingBox,
  barycentricCoordinates,
  BoundingSphere,
  Cartesian3,
  Cartesian4,
  CullingVolume,
  DeveloperError,
  Intersect,
  IntersectionTests,
  Interval,
  Matrix3,
  Matrix4,
  OrientedBoundingBox,
  Plane,
  Quaternion,
  Ray,
} from "@cesium/core";
