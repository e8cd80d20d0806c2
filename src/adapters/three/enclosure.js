// Spheres and boxes around other things.

import { Box3, Float32BufferAttribute, Matrix4, Sphere, Vector3 } from "three";

import { direct } from "../js/serve.js";
import { bounds, boxResult, sphere, transform, vector } from "./repack.js";
import { sameAs } from "./twins.js";

/** @import { Args } from "../js/args.js" */

/** @param {Args} args */
const points = (args) => args.points("points").map((point) => new Vector3(...point));

/** @param {Sphere} result */
const sphereResult = ({ center, radius }) => ({ center: center.toArray(), radius });

/**
 * Applies the `transform`. One that only moves goes to `translate`, which is the function for that.
 * @template {Box3 | Sphere} Volume
 * @param {Volume} volume
 * @param {Args} args
 */
function transformed(volume, args) {
  const matrix = transform(args, "transform");
  const origin = vector(args.parts("transform"), "origin");
  if (matrix.equals(new Matrix4().makeTranslation(origin))) volume.translate(origin);
  else volume.applyMatrix4(matrix);
  return volume;
}

/** @type {import("../js/serve.js").Operations} */
export const enclosureOperations = {
  "bounds.from_points": direct("Box3.setFromPoints", (args) => {
    const numbers = args.points("points").flat();
    const attribute = new Float32BufferAttribute(numbers, 3);
    return boxResult(
      sameAs(new Box3().setFromPoints(points(args)), {
        "Box3.setFromArray": new Box3().setFromArray(numbers),
        "Box3.setFromBufferAttribute": new Box3().setFromBufferAttribute(attribute),
      }),
    );
  }),

  "bounds.transformed": direct("Box3.applyMatrix4", (args) =>
    boxResult(transformed(bounds(args, "box"), args)),
  ),

  // Two points are opposite corners of their box, so its sphere is theirs.
  "sphere.from_points": direct("Sphere.setFromPoints", (args) => {
    const given = points(args);
    return sphereResult(
      given.length === 2
        ? new Box3().setFromPoints(given).getBoundingSphere(new Sphere())
        : new Sphere().setFromPoints(given),
    );
  }),

  "sphere.merge": direct("Sphere.union", (args) =>
    sphereResult(sphere(args, "a").union(sphere(args, "b"))),
  ),

  "sphere.transformed": direct("Sphere.applyMatrix4", (args) =>
    sphereResult(transformed(sphere(args, "sphere"), args)),
  ),
};
