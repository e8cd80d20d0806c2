// Vectors, planes and matrices. A matrix holds binary32 values.

import { basisNumbers } from "../js/matrices.js";
import { adapted, direct } from "../js/serve.js";
import { unitQuaternion } from "../js/unit.js";
import { Mat3, Mat4, Quat, Vec3 } from "./engine.js";
import { plane, transform, triple, vector } from "./repack.js";

/** @type {import("../js/serve.js").Operations} */
export const algebraOperations = {
  "plane.normalized": direct("Plane.normalize", (args) => {
    const { normal, distance } = plane(args, "plane").normalize();
    return { normal: triple(normal), d: -distance };
  }),

  "quat.rotate": adapted("Quat.transformVector", (args) =>
    triple(new Quat(...unitQuaternion(args, "q")).transformVector(vector(args, "v"))),
  ),

  "transform.to_global": direct("Mat4.transformPoint", (args) =>
    triple(transform(args).transformPoint(vector(args, "point"))),
  ),

  "transform.to_local": direct("Mat4.invert", (args) =>
    triple(transform(args).invert().transformPoint(vector(args, "point"))),
  ),

  // The steps of GraphNode.normalMatrix. Where there is no normal the vector stays zero.
  "transform.try_transform_normal": direct("Mat3.invertMat4", (args) => {
    const matrix = new Mat3().invertMat4(new Mat4().set(basisNumbers(args))).transpose();
    const normal = matrix.transformVector(vector(args, "normal")).normalize();
    return normal.equals(Vec3.ZERO) ? null : triple(normal);
  }),

  "vector.cross": direct("Vec3.cross", (args) =>
    triple(new Vec3().cross(vector(args, "a"), vector(args, "b"))),
  ),

  "vector.dot": direct("Vec3.dot", (args) => vector(args, "a").dot(vector(args, "b"))),

  "vector.length_sq": direct("Vec3.lengthSq", (args) => vector(args, "v").lengthSq()),

  "vector.lerp": direct("Vec3.lerp", (args) =>
    triple(new Vec3().lerp(vector(args, "a"), vector(args, "b"), args.real("t"))),
  ),

  "vector.normalize_safe": direct("Vec3.normalize", (args) =>
    triple(vector(args, "v").normalize()),
  ),

  "vector.project": direct("Vec3.project", (args) =>
    triple(vector(args, "v").project(vector(args, "onto"))),
  ),
};
