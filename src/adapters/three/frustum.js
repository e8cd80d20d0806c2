import { Frustum, Matrix4, Plane, Vector3 } from "three";
import { WebGLCoordinateSystem, WebGPUCoordinateSystem } from "three";

import { carriedProjection, frustumSides, projection } from "../js/frusta.js";
import { direct } from "../js/serve.js";
import { requireUnitNormal } from "../js/unit.js";
import { bounds } from "./repack.js";

/** @param {import("../js/frusta.js").Projection} projection */
function fromMatrix({ numbers, depth }) {
  const system = depth === "-1..1" ? WebGLCoordinateSystem : WebGPUCoordinateSystem;
  const matrix = new Matrix4().fromArray(numbers);
  return new Frustum().setFromProjectionMatrix(matrix, system, depth === "1..0");
}

/** @param {import("../js/frusta.js").Side} side */
const planeOf = ({ normal, w }) => new Plane(new Vector3(...requireUnitNormal(normal)), w);

/** @type {import("./repack.js").Reader<Frustum>} */
export function frustum(args, key) {
  const carried = carriedProjection(args, key);
  return carried ? fromMatrix(carried) : new Frustum(...frustumSides(args, key).map(planeOf));
}

/** @type {import("../js/serve.js").Operations} */
export const frustumOperations = {
  "frustum.from_matrix": direct("Frustum.setFromProjectionMatrix", (args) => {
    const [right, left, bottom, top, far, near] = fromMatrix(projection(args)).planes;
    return [near, far, left, top, right, bottom].map(({ normal, constant }) => [
      ...normal,
      constant,
    ]);
  }),

  "frustum.intersects": direct("Frustum.intersectsBox", (args) =>
    frustum(args, "frustum").intersectsBox(bounds(args, "box")),
  ),
};
