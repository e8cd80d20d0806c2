// Between the wire format's values and PhysX's.

import { PhysX, temporary } from "./engine.js";

/** @import Types from "physx-js-webidl" */
/** @import { Args, Key, Triple } from "../js/args.js" */

/** @param {Triple} components */
export const vec3 = (components) => temporary(new PhysX.PxVec3(...components));

/** @type {(args: Args, key: Key) => Types.PxVec3} */
export const vector = (args, key) => vec3(args.vec(key));

/** @type {(vector: Types.PxVec3) => Triple} */
export const triple = ({ x, y, z }) => [x, y, z];

/** @param {import("../js/convex.js").Pose} pose */
export const transform = ({ position, rotation }) =>
  temporary(new PhysX.PxTransform(vec3(position), temporary(new PhysX.PxQuat(...rotation))));
