// The rules for a list of points or planes whose order is free, and for a list of indices.

import { apiTypeOf } from "./api.js";
import { overflows, type Checker, type Place } from "./checker.js";
import { TYPES } from "./generated/api.js";
import { areaAround, signedVolume } from "./geometry.js";
import { returnAll } from "./layout.js";
import { numbersOf, partOf, partsOf, tripleOf, type Value } from "./value.js";

/** Declares `expected`, and `matches`, which compares an item of the result with one of those. */
function defineExpected(checker: Checker, list: Value): void {
  const { language } = checker;
  const [first] = partsOf(list);
  const items = partsOf(list).map((exact) => checker.realsOf({ code: "", exact }));
  const [given, wanted] = ["p", "q"].map((code) => checker.realsOf({ code, exact: first }));
  const conditions = given.map(({ code }, i) => {
    const scale = items.reduce((largest, reals) => Math.max(largest, checker.scaleOf(reals[i], -1)), 0);
    const isNear = `${language.math("abs", `${code} - ${wanted[i].code}`)} <= ${checker.tolerance(scale)}`;
    return items.some((reals) => overflows(reals[i].exact)) ? `(${code} == ${wanted[i].code} || ${isNear})` : isNear;
  });
  checker.define(
    "matches",
    language.localFunction("bool", "matches", apiTypeOf(first.type) ?? TYPES.vec3, ["p", "q"], returnAll(conditions)),
  );
  checker.define("expected", language.declare("expected", list));
}

/** `matches` is a condition on `one`, an item of `all`, and on `other`, an item of `among`. */
function eachIsAmong(checker: Checker, all: string, among: string, matches: string): string[] {
  const { language } = checker;
  return language.forEach("one", all, [
    "bool found = false;",
    ...language.forEach("other", among, [`found = found || ${matches};`]),
    language.expect("found", true),
  ]);
}

/** In any order. If `mayRepeat` is set, the number of items is free too. */
export function setChecks(checker: Checker, { code, exact }: Place, mayRepeat: boolean): string[] {
  const items = partsOf(exact);
  const distinct = [...new Map(items.map((item) => [String(numbersOf(item).map(Math.fround)), item])).values()];
  defineExpected(checker, { ...exact, parts: distinct });
  checker.note(`The order is free${mayRepeat ? ", and a point may be listed more than once" : ""}.`);
  return [
    ...(mayRepeat ? [] : [checker.language.requireCount(code, items.length)]),
    ...eachIsAmong(checker, "expected", code, "matches(one, other)"),
    ...eachIsAmong(checker, code, "expected", "matches(one, other)"),
  ];
}

export function polygonChecks(checker: Checker, { code, exact }: Place): string[] {
  const { language } = checker;
  const count = partsOf(exact).length;
  defineExpected(checker, exact);
  checker.note("The polygon may start at any of its vertices.");
  return [
    language.requireCount(code, count),
    "bool found = false;",
    ...language.forIndex("start", String(count), [
      "bool same = true;",
      ...language.forIndex("i", String(count), [
        `same = same && matches(${code}[(start + i) % ${count}], expected[i]);`,
      ]),
      "found = found || same;",
    ]),
    language.expect("found", true),
  ];
}

/** Defines `volume`, the signed volume of a tetrahedron, and returns the assertion on `total`. */
function totalVolumeCheck(checker: Checker, exact: number): string {
  const { language } = checker;
  const points = partsOf(partOf(checker.args, "points"));
  const apex = checker.axesOf("p", points[0]);
  const edges = ["q", "r", "s"].map((corner) => {
    const differences = checker
      .axesOf(corner, points[0])
      .map((axis, i) => `${corner}${"xyz"[i]} = ${language.widened(axis)} - ${apex[i]}`);
    return `double ${differences.join(", ")};`;
  });
  const determinant = "qx * (ry * sz - rz * sy) + qy * (rz * sx - rx * sz) + qz * (rx * sy - ry * sx)";
  checker.define(
    "volume",
    language.localFunction(
      "double",
      "volume",
      TYPES.vec3,
      ["p", "q", "r", "s"],
      [...edges, `return (${determinant}) / 6;`],
    ),
  );
  const meaning = "The operation's slack (JUDGE-6), times the area of the points' bounding box.";
  return language.expectNear(
    "total",
    exact,
    checker.constant("volume_tolerance", checker.slack() * areaAround(points.map(tripleOf)), meaning),
  );
}

function groupsOf<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: items.length / size }, (_, i) => items.slice(size * i, size * (i + 1)));
}

/** Points that are equal have several indices, so a point is looked for by its position. */
function usesEach(checker: Checker, points: string, indices: string): string[] {
  return eachIsAmong(checker, points, indices, `${checker.language.checkedItem("points", "other")} == one`);
}

export function tetrahedraChecks(checker: Checker, { code, exact }: Place): string[] {
  const { language } = checker;
  const points = partsOf(partOf(checker.args, "points")).map(tripleOf);
  const tetrahedra = groupsOf(
    numbersOf(exact).map((index) => points[index]),
    4,
  );
  const corners = [0, 1, 2, 3].map((corner) => language.checkedItem("points", `${code}[4 * i + ${corner}]`));
  checker.note(
    "Several tetrahedralizations may be right. This checks that every point is used and that the volumes add up, " +
      "but not that each circumsphere is empty.",
  );
  return [
    ...usesEach(checker, "points", code),
    "double total = 0;",
    ...language.forIndex("i", `${language.count(code)} / 4`, [
      `double signed_volume = volume(${corners[0]}, ${corners[1]},`,
      `                              ${corners[2]}, ${corners[3]});`,
      `total += ${language.math("abs", "signed_volume")};`,
    ]),
    totalVolumeCheck(
      checker,
      tetrahedra.reduce((sum, each) => sum + Math.abs(signedVolume(each)), 0),
    ),
  ];
}

export function hullChecks(checker: Checker, hull: Place): string[] {
  const { language } = checker;
  const list = partOf(checker.args, "points");
  const vertices = checker.at(hull, partOf(hull.exact, "vertices"));
  const pointsAt = (indices: Value) => numbersOf(indices).map((index) => partsOf(list)[index]);
  if (partsOf(vertices.exact).length === 0) return [language.requireCount(vertices.code, 0)];

  checker.define("corners", language.declare("corners", { ...list, parts: pointsAt(vertices.exact) }));
  checker.note(
    "The hull must have each corner, and enclose the right volume. It may keep other points of its surface.",
  );
  const apex = tripleOf(partsOf(list)[0]);
  const triangles = groupsOf(pointsAt(partOf(hull.exact, "triangles")).map(tripleOf), 3);
  const [a, b, c] = [0, 1, 2].map((corner) => language.checkedItem("points", language.hullTriangles.corner(corner)));
  return [
    ...usesEach(checker, "corners", vertices.code),
    "double total = 0;",
    ...language.forIndex("i", language.hullTriangles.count, [
      `total += volume(points[0], ${a},`,
      `                ${b}, ${c});`,
    ]),
    totalVolumeCheck(
      checker,
      triangles.reduce((sum, each) => sum + signedVolume([apex, ...each]), 0),
    ),
  ];
}
