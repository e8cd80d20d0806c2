// Vectors, planes, weights and matrices.

import { basisNumbers } from "../js/matrices.js";
import { adapted, direct } from "../js/serve.js";
import { unitQuaternion } from "../js/unit.js";
import { barycentricCoordinates, Cartesian3, Matrix3, Matrix4 } from "./engine.js";
import { Plane, Quaternion } from "./engine.js";
import { checked, plane, transform, triple, vector } from "./repack.js";

/** @import { Args } from "../js/args.js" */

/** @type {(matrix: Matrix4, args: Args) => number[]} */
const movePoint = (matrix, args) =>
  triple(Matrix4.multiplyByPoint(matrix, vector(args, "point"), new Cartesian3()));

/** @param {Cartesian3} v */
const normalize = (v) => triple(checked(() => Cartesian3.normalize(v, v)));

/** @type {import("../js/serve.js").Operations} */
export const algebraOperations = {
  // A degenerate triangle has no weights, which the wire writes as zeros.
  "geometry3d.get_triangle_barycentric_coords": direct("barycentricCoordinates", (args) => {
    const [point, a, b, c] = ["point", "a", "b", "c"].map((key) => vector(args, key));
    return triple(barycentricCoordinates(point, a, b, c) ?? Cartesian3.ZERO);
  }),

  "plane.distance_to": direct("Plane.getPointDistance", (args) =>
    Plane.getPointDistance(plane(args, "plane"), vector(args, "point")),
  ),

  "plane.project": direct("Plane.projectPointOntoPlane", (args) =>
    triple(Plane.projectPointOntoPlane(plane(args, "plane"), vector(args, "point"))),
  ),

  // Cesium turns a vector by way of a matrix.
  "quat.rotate": adapted("Matrix3.fromQuaternion", (args) => {
    const turn = Matrix3.fromQuaternion(new Quaternion(...unitQuaternion(args, "q")));
    return triple(Matrix3.multiplyByVector(turn, vector(args, "v"), new Cartesian3()));
  }),

  "transform.to_global": direct("Matrix4.multiplyByPoint", (args) =>
    movePoint(transform(args), args),
  ),

  "transform.to_local": direct("Matrix4.inverse", (args) =>
    movePoint(Matrix4.inverse(transform(args), new Matrix4()), args),
  ),

  "transform.try_transform_normal": direct("Matrix3.inverseTranspose", (args) => {
    const basis = Matrix4.getMatrix3(Matrix4.fromArray(basisNumbers(args)), new Matrix3());
    const matrix = checked(() => Matrix3.inverseTranspose(basis, new Matrix3()));
    return normalize(Matrix3.multiplyByVector(matrix, vector(args, "normal"), new Cartesian3()));
  }),

  "vector.angle": direct("Cartesian3.angleBetween", (args) =>
    checked(() => Cartesian3.angleBetween(vector(args, "a"), vector(args, "b"))),
  ),

  "vector.cross": direct("Cartesian3.cross", (args) =>
    triple(Cartesian3.cross(vector(args, "a"), vector(args, "b"), new Cartesian3())),
  ),

  "vector.dot": direct("Cartesian3.dot", (args) =>
    Cartesian3.dot(vector(args, "a"), vector(args, "b")),
  ),

  "vector.length_sq": direct("Cartesian3.magnitudeSquared", (args) =>
    Cartesian3.magnitudeSquared(vector(args, "v")),
  ),

  "vector.lerp": direct("Cartesian3.lerp", (args) =>
    triple(Cartesian3.lerp(vector(args, "a"), vector(args, "b"), args.real("t"), new Cartesian3())),
  ),

  "vector.normalize_safe": direct("Cartesian3.normalize", (args) => normalize(vector(args, "v"))),

  "vector.project": direct("Cartesian3.projectVector", (args) =>
    triple(Cartesian3.projectVector(vector(args, "v"), vector(args, "onto"), new Cartesian3())),
  ),
};
