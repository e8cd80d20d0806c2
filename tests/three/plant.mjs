// Loaded before the adapter, this spoils the result of the function that PLANTED_IN names.

import { env } from "node:process";

import { classNamed } from "./classes.mjs";

const spoiltNumber = (number) => 1.25 * number + 0.25;

/** Spoils a shape's first vector, in place. A hull or a frustum has its vectors in a list. */
function spoilShape(shape) {
  if (shape.isVector3) {
    shape.set(...shape.toArray().map(spoiltNumber));
    return;
  }
  // A hull also loses a face, for what reads only their corners.
  shape.faces?.pop();
  const parts = shape.faces ?? shape.planes;
  if (parts) parts.forEach(spoilShape);
  else spoilShape(Object.values(shape).find((part) => part?.isVector3));
}

function spoilt(result, args) {
  if (result === null) return null;
  if (typeof result === "boolean") return !result;
  if (typeof result === "number") {
    // Line3.distanceSqToLine3 also writes the closest points to its last two arguments.
    if (args.length === 3) args.slice(1).forEach(spoilShape);
    return spoiltNumber(result);
  }
  // An Octree's tests give a contact, or false.
  if ("depth" in result) return false;
  spoilShape(result);
  return result;
}

const [name, key] = env.PLANTED_IN.split(".");
const { prototype } = await classNamed(name);
const sound = prototype[key];
prototype[key] = function (...args) {
  return spoilt(sound.apply(this, args), args);
};
