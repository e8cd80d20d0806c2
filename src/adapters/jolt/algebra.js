// Vectors, planes and matrices.

import { freeingTemporaries } from "../js/cleanup.js";
import { adapted, direct } from "../js/serve.js";
import { unitQuaternion } from "../js/unit.js";
import { Jolt, temporary } from "./memory.js";
import { plane, transform, triple, vec3, vector } from "./repack.js";

export const algebraOperations = freeingTemporaries({
  "plane.distance_to": direct("Plane.SignedDistance", (args) =>
    plane(args, "plane").SignedDistance(vector(args, "point")),
  ),

  "plane.from_points": direct("Plane.sFromPointsCCW", (args) => {
    const [a, b, c] = ["a", "b", "c"].map((key) => vector(args, key));
    const result = Jolt.Plane.prototype.sFromPointsCCW(a, b, c);
    return { normal: triple(result.GetNormal()), d: -result.GetConstant() };
  }),

  "plane.project": direct("Plane.ProjectPointOnPlane", (args) =>
    triple(plane(args, "plane").ProjectPointOnPlane(vector(args, "point"))),
  ),

  "quat.rotate": adapted("Quat.MulVec3", (args) =>
    triple(temporary(new Jolt.Quat(...unitQuaternion(args, "q"))).MulVec3(vector(args, "v"))),
  ),

  "transform.to_global": direct("Mat44.MulVec3", (args) =>
    triple(transform(args).MulVec3(vector(args, "point"))),
  ),

  "transform.to_local": direct("Mat44.Inversed", (args) =>
    triple(transform(args).Inversed().MulVec3(vector(args, "point"))),
  ),

  "vector.cross": direct("Vec3.Cross", (args) =>
    triple(vector(args, "a").Cross(vector(args, "b"))),
  ),

  "vector.dot": direct("Vec3.Dot", (args) => vector(args, "a").Dot(vector(args, "b"))),

  "vector.length_sq": direct("Vec3.LengthSq", (args) => vector(args, "v").LengthSq()),

  "vector.normalize_safe": direct("Vec3.NormalizedOr", (args) =>
    triple(vector(args, "v").NormalizedOr(vec3([0, 0, 0]))),
  ),
});
