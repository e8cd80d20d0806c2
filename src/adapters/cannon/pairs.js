// Two shapes against each other.

import { pairOperationsFor, readConvex } from "../js/convex.js";
import { rotationFacing } from "../js/placement.js";
import { adapted } from "../js/serve.js";
import { meetingOperationsFor, pointOperationsFor, sideOperationsFor } from "../js/volumes.js";
import { body, CANNON, triple, vec3 } from "./repack.js";

/** @import { Convex, Kind } from "../js/convex.js" */
/** @import { HalfSpace } from "../js/volumes.js" */

const world = new CANNON.World();

/**
 * The contacts that a step would make.
 * @type {(a: CANNON.Body, b: CANNON.Body) => CANNON.ContactEquation[]}
 */
function contactsOf(a, b) {
  /** @type {CANNON.ContactEquation[]} */
  const contacts = [];
  world.narrowphase.getContacts([a], [b], world, contacts, [], [], []);
  return contacts;
}

/**
 * A contact has either body first, a normal out of that one, and a point from each one's position.
 * @param {CANNON.ContactEquation} contact
 * @param {CANNON.Body} a
 */
function penetrationOf({ bi, bj, ri, rj, ni }, a) {
  const [onFirst, onSecond] = [bi.position.vadd(ri), bj.position.vadd(rj)];
  const isFirst = bi === a;
  return {
    hit: true,
    normal: triple(isFirst ? ni.negate() : ni),
    depth: onFirst.vsub(onSecond).dot(ni),
    point_a: triple(isFirst ? onFirst : onSecond),
    point_b: triple(isFirst ? onSecond : onFirst),
  };
}

/** @type {(a: Convex, b: Convex) => object} */
function deepestContact(a, b) {
  const first = body(a);
  const found = contactsOf(first, body(b)).map((contact) => penetrationOf(contact, first));
  return found.sort((one, other) => other.depth - one.depth)[0] ?? { hit: false };
}

/**
 * The contacts of two boxes are clipped to a face, and need not reach the depth. The separating
 * axis test that they start from has it. Its axis points from the second box to the first.
 * @type {(a: Convex, b: Convex) => object}
 */
function shallowestAxis(a, b) {
  const [first, second] = [body(a), body(b)];
  const [hull, other] = [first, second].map(
    ({ shapes }) => /** @type {CANNON.Box} */ (shapes[0]).convexPolyhedronRepresentation,
  );
  /** @type {[CANNON.Vec3, CANNON.Quaternion, CANNON.Vec3, CANNON.Quaternion]} */
  const poses = [first.position, first.quaternion, second.position, second.quaternion];
  const axis = vec3([0, 0, 0]);
  if (!hull.findSeparatingAxis(other, ...poses, axis)) return { hit: false };
  return { hit: true, normal: triple(axis), depth: hull.testSepAxis(axis, other, ...poses) };
}

/** @type {(a: Convex, b: Convex) => boolean} */
const overlap = (a, b) => contactsOf(body(a), body(b)).length > 0;

/**
 * A Plane faces along Z, so the axes of a rotation from X are renamed in turn.
 * @param {HalfSpace} half
 */
function planeBody({ normal: [x, y, z], point }) {
  const [aboutZ, aboutX, aboutY, w] = rotationFacing([z, x, y]);
  const quaternion = new CANNON.Quaternion(aboutX, aboutY, aboutZ, w);
  return new CANNON.Body({ shape: new CANNON.Plane(), position: vec3(point), quaternion });
}

/** @param {import("../js/args.js").Triple} point */
const particle = (point) =>
  new CANNON.Body({ shape: new CANNON.Particle(), position: vec3(point) });

/** @type {(a: Kind, b: Kind) => boolean} */
const sphereFirst = (a, b) => a === "sphere" && ["sphere", "box", "triangle"].includes(b);
/** @type {(a: Kind, b: Kind) => boolean} */
const twoBoxes = (a, b) => a === "box" && b === "box";

const getContacts = "Narrowphase.getContacts";

export const pairOperations = {
  "contact.sphere_vs_box": adapted(getContacts, (args) =>
    deepestContact(readConvex("sphere", args, "sphere"), readConvex("bounds", args, "box")),
  ),

  "contact.sphere_vs_sphere": adapted(getContacts, (args) =>
    deepestContact(readConvex("sphere", args, "a"), readConvex("sphere", args, "b")),
  ),

  ...pairOperationsFor(
    "overlap",
    getContacts,
    overlap,
    (a, b) => sphereFirst(a, b) || twoBoxes(a, b),
  ),
  ...pairOperationsFor("penetration", getContacts, deepestContact, sphereFirst),
  ...pairOperationsFor(
    "penetration",
    "ConvexPolyhedron.findSeparatingAxis",
    shallowestAxis,
    twoBoxes,
  ),
};

export const volumeOperations = {
  // Two bounds are an AABB each. A Trimesh meets no box.
  ...meetingOperationsFor(getContacts, overlap, (a, b) =>
    b === "triangle" ? a === "sphere" : a !== "bounds" || b !== "bounds",
  ),
  ...pointOperationsFor(getContacts, (a, b) => contactsOf(body(a), particle(b)).length > 0),
  ...sideOperationsFor(getContacts, (a, b) => contactsOf(planeBody(a), body(b)).length > 0),
};
