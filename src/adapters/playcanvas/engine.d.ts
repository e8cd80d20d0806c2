// The types of engine.js.

export {
  BoundingBox,
  BoundingSphere,
  Frustum,
  Mat3,
  Mat4,
  OrientedBox,
  Plane,
  Quat,
  Ray,
  Tri,
  Vec3,
} from "playcanvas";
