import { vector } from "./repack.js";

/** @type {import("../js/serve.js").Operations} */
export const vectorOperations = {
  "vector.cross": (args) => vector(args, "a").cross(vector(args, "b")).toArray(),
  "vector.dot": (args) => vector(args, "a").dot(vector(args, "b")),
  "vector.length_sq": (args) => vector(args, "v").lengthSq(),
  "vector.lerp": (args) => vector(args, "a").lerp(vector(args, "b"), args.real("t")).toArray(),
  "vector.normalize_safe": (args) => vector(args, "v").normalize().toArray(),
};
