// Between the wire format's values and cannon-es's.

import CANNON from "cannon-es";

import { Declined } from "../js/args.js";

/** @import { Args, Key, Triple } from "../js/args.js" */
/** @import { Convex } from "../js/convex.js" */

export { CANNON };

/** @param {Triple} components */
export const vec3 = (components) => new CANNON.Vec3(...components);

/** @type {(args: Args, key: Key) => CANNON.Vec3} */
export const vector = (args, key) => vec3(args.vec(key));

/** @type {(vector: CANNON.Vec3) => Triple} */
export const triple = ({ x, y, z }) => [x, y, z];

/** @param {Convex} shape */
function unplaced(shape) {
  switch (shape.kind) {
    case "sphere":
      return new CANNON.Sphere(shape.radius);
    case "box":
      return new CANNON.Box(vec3(shape.half));
    case "triangle":
      return new CANNON.Trimesh(shape.points.flat(), [0, 1, 2]);
    default:
      throw new Declined(`cannon-es makes no ${shape.kind}`);
  }
}

/**
 * Rays and contacts are asked of bodies. One with a mass is dynamic, and so gets contacts.
 * @param {Convex} shape
 */
export const body = (shape) =>
  new CANNON.Body({
    mass: 1,
    shape: unplaced(shape),
    position: vec3(shape.position),
    quaternion: new CANNON.Quaternion(...shape.rotation),
  });
