// Vectors, planes and matrices. A Matrix holds binary32 values, as it does by default.

import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { Matrix, Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";

import { basisNumbers } from "../js/matrices.js";
import { adapted, direct } from "../js/serve.js";
import { directionAndLength, unitQuaternion } from "../js/unit.js";
import { plane, transform, vector } from "./repack.js";

/** @param {Plane} result */
const planeResult = (result) => ({ normal: result.normal.asArray(), d: -result.d });

/** @type {import("../js/serve.js").Operations} */
export const algebraOperations = {
  "closest.triangle": direct("Vector3.ProjectOnTriangleToRef", (args) => {
    const [a, b, c] = ["a", "b", "c"].map((key) => vector(args.parts("shape"), key));
    const closest = new Vector3();
    Vector3.ProjectOnTriangleToRef(vector(args, "point"), a, b, c, closest);
    return closest.asArray();
  }),

  "plane.distance_to": direct("Plane.signedDistanceTo", (args) =>
    plane(args, "plane").signedDistanceTo(vector(args, "point")),
  ),

  "plane.from_points": direct("Plane.FromPoints", (args) =>
    planeResult(Plane.FromPoints(vector(args, "a"), vector(args, "b"), vector(args, "c"))),
  ),

  "plane.normalized": direct("Plane.normalize", (args) =>
    planeResult(plane(args, "plane").normalize()),
  ),

  "quat.rotate": adapted("Vector3.applyRotationQuaternion", (args) => {
    const rotation = new Quaternion(...unitQuaternion(args, "q"));
    return vector(args, "v").applyRotationQuaternion(rotation).asArray();
  }),

  // The steps of TransformNode.computeWorldMatrix.
  "transform.from_trs": direct("Matrix.Compose", (args) => {
    const rotation = Quaternion.FromEulerVector(vector(args, "rotation"));
    const { m } = Matrix.Compose(vector(args, "scale"), rotation, vector(args, "position"));
    const columns = [0, 4, 8, 12].map((start) => Vector3.FromArray(m, start).asArray());
    return { basis: columns.slice(0, 3), origin: columns[3] };
  }),

  "transform.to_global": direct("Vector3.TransformCoordinates", (args) =>
    Vector3.TransformCoordinates(vector(args, "point"), transform(args)).asArray(),
  ),

  "transform.to_local": direct("Matrix.invert", (args) =>
    Vector3.TransformCoordinates(vector(args, "point"), transform(args).invert()).asArray(),
  ),

  // Babylon gives a zero vector where there is no normal, and on the wire that is null.
  "transform.try_transform_normal": direct("Matrix.toNormalMatrix", (args) => {
    const matrix = Matrix.FromArray(basisNumbers(args)).toNormalMatrix(new Matrix());
    const normal = Vector3.TransformNormal(vector(args, "normal"), matrix).normalize();
    return normal.equalsToFloats(0, 0, 0) ? null : normal.asArray();
  }),

  // The angle has a sign, about a normal that the wire does not give.
  "vector.angle": adapted("Vector3.GetAngleBetweenVectors", (args) => {
    const [a, b] = [vector(args, "a"), vector(args, "b")];
    return Math.abs(Vector3.GetAngleBetweenVectors(a, b, Vector3.Cross(a, b)));
  }),

  "vector.cross": direct("Vector3.Cross", (args) =>
    Vector3.Cross(vector(args, "a"), vector(args, "b")).asArray(),
  ),

  "vector.dot": direct("Vector3.Dot", (args) => Vector3.Dot(vector(args, "a"), vector(args, "b"))),

  "vector.length_sq": direct("Vector3.lengthSquared", (args) => vector(args, "v").lengthSquared()),

  "vector.lerp": direct("Vector3.Lerp", (args) =>
    Vector3.Lerp(vector(args, "a"), vector(args, "b"), args.real("t")).asArray(),
  ),

  "vector.normalize_safe": direct("Vector3.normalize", (args) =>
    vector(args, "v").normalize().asArray(),
  ),

  "vector.reflect": adapted("Vector3.Reflect", (args) => {
    const normal = new Vector3(...directionAndLength(args.vec("normal")).direction);
    return Vector3.Reflect(vector(args, "v"), normal).asArray();
  }),
};
