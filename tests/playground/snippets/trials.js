// The cases whose tests are compiled and run, each with the outcome that its test must have.
// SNIPPETS=all takes every vector, and not only a sample.

import { env } from "node:process";

import { AWKWARD_TEXT, call, examine, examineVector, vectors } from "./subject.js";

const UNIT_BOX = { position: [0, 0, 0], size: [1, 1, 1] };
const BALL = { center: [0, 0, 0], radius: 1 };
const ONE_TRIANGLE = {
  vertices: [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
  ],
  triangles: [[0, 1, 2]],
};
const CUBE = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [i & 1, (i >> 1) & 1, i >> 2]);

const trial = (label, examination, outcome, more = {}) => ({
  label,
  examination,
  outcome,
  address: "https://example.org/#a",
  ...more,
});

function withOutcome(examination, change) {
  const { expectation } = examination;
  return { ...examination, expectation: { ...expectation, outcome: { ...expectation.outcome, ...change } } };
}

const withResult = (examination, change) =>
  withOutcome(examination, { json: JSON.stringify(change(JSON.parse(examination.expectation.outcome.json))) });

// ---- The right answers

/** Vectors with the same form get much the same test. */
function formOf({ op, args, expect, expect_error: isError, text }) {
  const family = op.replace(/^(overlap|distance|penetration|cast|classify|closest|side|ray)\..*/, "$1");
  const outcome = isError
    ? "error"
    : expect === null || expect?.hit === false
      ? "miss"
      : expect?.length === 0
        ? "empty"
        : "result";
  const traits = [/"nan"/, /"-?inf"/].map((trait) => trait.test(JSON.stringify(expect ?? null)));
  return [family, outcome, Object.keys(args).length, ...traits, /\[\]/.test(text)].join();
}

function firstOfEach(items, keyOf) {
  return [...new Map(items.toReversed().map((item) => [keyOf(item), item])).values()];
}

const hasMuchToCheck = ({ expect, expect_error: isError }) =>
  !isError && expect !== null && expect?.hit !== false && expect?.length !== 0;
const oneOfEachOperation = firstOfEach(vectors.filter(hasMuchToCheck), ({ op }) => op);
const oneOfEachForm = firstOfEach([...oneOfEachOperation, ...vectors], formOf);
const hasNoCall = ({ args }) => args.motions?.length !== args.shapes?.length && "motions" in args;
const isAll = env.SNIPPETS === "all";

const right = (isAll ? vectors : [...new Set([...oneOfEachOperation, ...oneOfEachForm])]).map((vector) =>
  trial(vector.id, examine(vector.text), hasNoCall(vector) ? "skipped" : "passed", { vector }),
);

export const operations = call("catalog", {}).operations.map(({ name }) => name);

// ---- Wrong answers

/** Each decision is changed, and each number is moved far below where it was. */
function spoiled(json, type, scale, seen = { count: 0 }) {
  const inner = (item, field) => spoiled(item, field.type, scale, seen);
  if (type.kind === "choice") return inner(json, type.fields[0]);
  if (type.kind === "boolean") return !json;
  if (type.kind === "text") return type.words.find((word) => word !== json) ?? `${json} `;
  if (json === null || type.kind === "integer") return json;
  if (type.kind === "real")
    return typeof json === "string" ? 0 : -(Math.abs(json) + scale + 1) * (++seen.count + 1) ** 2;
  if (type.kind === "vec") return json.map((item) => inner(item, { type: { kind: "real" } }));
  if (Array.isArray(json)) return json.map((item, i) => inner(item, type.fields[type.kind === "list" ? 0 : i]));
  return Object.fromEntries(
    type.fields.filter(({ name }) => name in json).map((field) => [field.name, inner(json[field.name], field)]),
  );
}

/** Any value of the type that is no miss, no empty list and not all zeros. */
function someValue(type) {
  const [first] = type.fields;
  const needed = type.fields.filter((field) => !field.type.nullable);
  const leaves = { boolean: true, integer: 0, real: 7, vec: [7, 7, 7], text: type.words[0] ?? "" };
  if (type.kind === "choice") return someValue(first.type);
  if (type.kind === "list")
    return Array(type.length ?? (first.type.kind === "integer" ? 4 : 1)).fill(someValue(first.type));
  if (type.kind === "tuple") return type.fields.map((field) => someValue(field.type));
  return leaves[type.kind] ?? Object.fromEntries(needed.map((field) => [field.name, someValue(field.type)]));
}

/** Undefined where no other result can be stated, as for a case with no points or no queries. */
function wrongResult(json, { signature, request, outcome }) {
  const { name, result } = signature;
  const { points } = JSON.parse(request).args;
  if (name === "hull.build") return json.vertices.length > 0 ? { vertices: [], triangles: [] } : undefined;
  if (name.endsWith("delaunay") && (json.length > 0 || points.length === 0)) return json.length > 0 ? [] : undefined;
  if (name.startsWith("mesh.") && json.length === 0) return undefined;
  // Any larger sphere passes once the limit on looseness is beyond binary32.
  if (result.name === "sphere" && !Number.isFinite(Math.fround(5 * outcome.scale))) return undefined;
  if (json === null || json.length === 0) return someValue(result);
  // A grazing hit may have any t, so the decision is changed.
  if (json.t !== undefined) return null;
  if (/^mesh\.(rays|cast)/.test(name)) return json.map((hit) => (hit ? null : someValue(result.fields[0].type)));
  return spoiled(json, result, outcome.scale);
}

function madeWrong({ label, examination }) {
  const { outcome } = examination.expectation;
  if (outcome.kind !== "result") return [];
  const wrong = wrongResult(JSON.parse(outcome.json), examination.expectation);
  return wrong === undefined
    ? []
    : [
        trial(
          `${label}, made wrong`,
          withResult(examination, () => wrong),
          "failed",
        ),
      ];
}

const wrong = right.filter(({ vector }) => isAll || oneOfEachForm.includes(vector)).flatMap(madeWrong);

// ---- Tolerances, and answers that are not unique

const ask = (op, args, more) => examine({ op, args, ...more });
const swapped = (examination, other) => ({
  ...examination,
  expectation: { ...examination.expectation, request: other.request },
});

function tolerances() {
  const sphere = examineVector("sphere/through-centre"); // S is 4.
  const cast = ask("cast.sphere_sphere", { a: { ...BALL, center: [4, 0, 0] }, b: BALL, motion: [-4, 0, 0] }); // S is 4.
  const dot = (x) => ask("vector.dot", { a: [x, 0, 0], b: [1, 0, 0] });
  const moved = (units) =>
    withResult(sphere, (hit) => ({ ...hit, position: [hit.position[0] + units * 2 ** -22, 0, 0] }));
  const late = (units) => withResult(cast, (hit) => ({ ...hit, t: hit.t + units * 2 ** -24 }));
  const end = (x) => ask("aabb.end", { box: { ...UNIT_BOX, position: [x, 0, 0] } });
  const huge = ask("aabb.get_longest_axis", { box: { ...UNIT_BOX, size: [1e9, 1, 1] } });
  return [
    trial("a position within the slack", moved(60), "passed"),
    trial("a position beyond the slack", moved(72), "failed"),
    trial("a time within the slack", late(1000), "passed"),
    trial("a time beyond the slack", late(1150), "failed"),
    trial(
      "a normal that points inward",
      withResult(sphere, (hit) => ({ ...hit, normal: [1, 0, 0] })),
      "failed",
    ),
    trial(
      "a cast's normal that points inward",
      withResult(cast, (hit) => ({ ...hit, normal: [-1, 0, 0] })),
      "failed",
    ),
    trial(
      "the wrong axis of a huge box",
      withResult(huge, () => [0, 1, 0]),
      "failed",
    ),
    trial("NaN in place of a number", swapped(end(1), end("nan")), "failed"),
    trial("an infinity in place of a number", swapped(end(1), end("inf")), "failed"),
    trial("a result in place of an error", withOutcome(dot(1), { kind: "error", bindsOtherEngines: true }), "failed"),
  ];
}

/** The library's answer is compared with another one that is right too, or that is nearly so. */
function choices() {
  const planes = ask("geometry3d.build_box_planes", { extents: [1, 2, 3] });
  const polygon = ask("geometry3d.clip_polygon", {
    points: [CUBE[0], CUBE[1], CUBE[3], CUBE[2]],
    plane: { normal: [1, 0, 0], d: 0.5 },
  });
  const corners = ask("geometry3d.compute_convex_mesh_points", { planes: JSON.parse(planes.right.json) });
  const tetrahedra = ask("geometry3d.tetrahedralize_delaunay", { points: CUBE });
  const hull = ask("hull.build", { points: CUBE });
  const middle = ask("contact.sphere_vs_box", { sphere: BALL, box: { min: [-1, -1, -1], max: [1, 1, 1] } });
  const concentric = ask("penetration.sphere_sphere", { a: BALL, b: BALL });
  const edge = ask("ray.bounds", { from: [2, 2, 0], dir: [-1, -1, 0], shape: { min: [-1, -1, -1], max: [1, 1, 1] } });
  const parallel = ask("geometry3d.get_closest_points_between_segments", {
    p1: CUBE[0],
    p2: CUBE[1],
    q1: CUBE[2],
    q2: CUBE[3],
  });
  const around = (points) => ask("sphere.from_points", { points });
  const stretched = (x) =>
    ask("sphere.transformed", {
      sphere: BALL,
      transform: {
        basis: [
          [1, 0, 0],
          [x, 1, 0],
          [0, 0, 1],
        ],
        origin: CUBE[0],
      },
    });
  const fiveTetrahedra = [0, 1, 2, 4, 3, 1, 2, 7, 5, 1, 4, 7, 6, 2, 4, 7, 1, 2, 4, 7];
  return [
    trial(
      "planes in another order",
      withResult(planes, (all) => all.toReversed()),
      "passed",
    ),
    trial(
      "one plane twice",
      withResult(planes, (all) => all.with(0, all[1])),
      "failed",
    ),
    trial(
      "a polygon from another vertex",
      withResult(polygon, (all) => [...all.slice(1), all[0]]),
      "passed",
    ),
    trial(
      "a polygon backward",
      withResult(polygon, (all) => all.toReversed()),
      "failed",
    ),
    trial(
      "corners twice",
      withResult(corners, (all) => [...all, ...all].toReversed()),
      "passed",
    ),
    trial(
      "a corner too few",
      withResult(corners, (all) => all.slice(1)),
      "failed",
    ),
    trial(
      "other tetrahedra",
      withResult(tetrahedra, () => fiveTetrahedra),
      "passed",
    ),
    trial(
      "a tetrahedron too few",
      withResult(tetrahedra, (all) => all.slice(4)),
      "failed",
    ),
    trial(
      "a hull inside out",
      withResult(hull, (all) => ({ ...all, triangles: all.triangles.map((each) => each.toReversed()) })),
      "failed",
    ),
    trial(
      "another tied face",
      withResult(middle, (contact) => ({ ...contact, normal: [0, -1, 0] })),
      "passed",
    ),
    trial(
      "another way out",
      withResult(concentric, (found) => ({ ...found, normal: [0, 0, -1], point_a: [0, 0, 1] })),
      "passed",
    ),
    ...[
      [1, 0, 0],
      [0, 1, 0],
    ].map((normal) =>
      trial(
        `the normal ${normal} at an edge`,
        withResult(edge, (hit) => ({ ...hit, normal })),
        "passed",
      ),
    ),
    trial(
      "another closest pair",
      withResult(parallel, () => [
        [0.5, 0, 0],
        [0.5, 1, 0],
      ]),
      "passed",
    ),
    trial(
      "a sphere twice too large",
      withResult(around(CUBE), (sphere) => ({ ...sphere, radius: sphere.radius / 2 })),
      "passed",
    ),
    trial(
      "a sphere five times too large",
      withResult(around(CUBE), (sphere) => ({ ...sphere, radius: sphere.radius / 5 })),
      "failed",
    ),
    trial("a sphere that misses a shear", swapped(stretched(1.5), stretched(1.4)), "failed"),
  ];
}

// ---- Awkward input

function awkward() {
  const inMinMax = (max) => ask("aabb.get_center", { box: { min: [1e-9, 0, 0], max } }, { box_form: "min_max" });
  const centred = { center: [1, 2, 3], half_size: [0.5, 1, 2] };
  const posed = { points: CUBE, position: [0.1, 2, 3], rotation: [0.1, 0.2, 0.3, 0.9] };
  const format = ask("aabb.to_string", { box: UNIT_BOX, format: AWKWARD_TEXT });
  return [
    trial("an awkward format and address", format, "passed", { address: AWKWARD_TEXT }),
    trial("an address that ends in a backslash", format, "passed", { address: `${"x".repeat(300)}\\` }),
    trial(
      "a converted box",
      ask("bounds.closest_point", { box: centred, point: [9, 9, 9] }, { box_form: "center_half_size" }),
      "passed",
    ),
    trial("a converted result", ask("aabb.grow", { box: centred, by: 1 }, { box_form: "center_half_size" }), "passed"),
    trial("a rounded box", inMinMax([1, 1, 1]), "passed"),
    trial(
      "two hulls with poses",
      ask("penetration.hull_hull", { a: posed, b: { ...posed, position: [0.4, 2, 3] } }),
      "passed",
    ),
    trial("the least integer", ask("aabb.get_endpoint", { box: UNIT_BOX, idx: -(2 ** 31) }), "passed"),
    trial(
      "a negative index",
      ask("mesh.closest", { mesh: { ...ONE_TRIANGLE, triangles: [[0, 1, -1]] }, points: [CUBE[0]] }),
      "passed",
    ),
    trial("an overflow", ask("vector.dot", { a: [3e38, 3e38, 0], b: [-3e38, 1, 0] }), "passed"),
    trial("outside the domain", ask("overlap.sphere_sphere", { a: { ...BALL, radius: -1 }, b: BALL }), "skipped"),
    trial("a motion too few", ask("mesh.cast_sphere", { mesh: ONE_TRIANGLE, shapes: [BALL], motions: [] }), "skipped"),
  ];
}

/** The test of each gets more assertions, that the six numbers of `box` have these bits. */
function literals() {
  const rows = [
    [0x80000000, 0x00000001, 0x807fffff, 0x00800000, 0x7f7fffff, 0xff7fffff],
    [0x7f800000, 0xff800000, 0x4b800001, 0x4f000000, 0x3dcccccd, 0x15ae43fd], // The last rounds wrongly by way of a double.
  ];
  const hex = (bits) => `0x${bits.toString(16).padStart(8, "0")}`;
  return rows.map((row) => {
    const box = { position: row.slice(0, 3).map(hex), size: row.slice(3).map(hex) };
    return trial(`the bits ${row.map(hex)}`, ask("aabb.is_finite", { box }), "passed", { bits: row.map(hex) });
  });
}

export const trials = [...right, ...wrong, ...tolerances(), ...choices(), ...awkward(), ...literals()];
