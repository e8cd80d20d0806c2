import { Quaternion, Vector3 } from "three";

import { adapted, direct } from "../js/serve.js";
import { directionAndLength, unitQuaternion } from "../js/unit.js";
import { line, vector } from "./repack.js";
import { sameAs } from "./twins.js";

/** @type {import("../js/serve.js").Operations} */
export const vectorOperations = {
  "quat.rotate": adapted("Vector3.applyQuaternion", (args) => {
    const rotation = new Quaternion(...unitQuaternion(args, "q"));
    return vector(args, "v").applyQuaternion(rotation).toArray();
  }),

  "vector.angle": direct("Vector3.angleTo", (args) => vector(args, "a").angleTo(vector(args, "b"))),

  "vector.cross": direct("Vector3.cross", (args) =>
    vector(args, "a").cross(vector(args, "b")).toArray(),
  ),

  "vector.dot": direct("Vector3.dot", (args) => vector(args, "a").dot(vector(args, "b"))),

  "vector.length_sq": direct("Vector3.lengthSq", (args) => vector(args, "v").lengthSq()),

  "vector.lerp": direct("Vector3.lerp", (args) =>
    sameAs(vector(args, "a").lerp(vector(args, "b"), args.real("t")), {
      "Line3.at": line(args, "a", "b").at(args.real("t"), new Vector3()),
    }).toArray(),
  ),

  "vector.normalize_safe": direct("Vector3.normalize", (args) =>
    vector(args, "v").normalize().toArray(),
  ),

  "vector.project": direct("Vector3.projectOnVector", (args) =>
    vector(args, "v").projectOnVector(vector(args, "onto")).toArray(),
  ),

  "vector.reflect": adapted("Vector3.reflect", (args) => {
    const normal = new Vector3(...directionAndLength(args.vec("normal")).direction);
    return vector(args, "v").reflect(normal).toArray();
  }),
};
