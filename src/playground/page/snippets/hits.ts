// The rules for a hit, a contact, a penetration or a cast. Only some of their fields are unique.

import { roundedUp, type Checker, type Place } from "./checker.js";
import { cross, dot, length, minus, unit } from "./geometry.js";
import { doubleLiteral } from "./language.js";
import { findPart, isAbsent, partOf, partsOf, tripleOf, type Triple, type Value } from "./value.js";

/** In each coordinate of a convex shape's normal, as in spec/vectors/README.md. */
const CONVEX_NORMAL_TOLERANCE = 2 ** -3;
/** A normal that moves farther than this with the input counts as one of several right ones. */
const STEADY_DRIFT = CONVEX_NORMAL_TOLERANCE / 2;

/** The direction of a ray or the motion of a cast. `query` is its index, on a mesh. */
function pathOf(args: Value, query: number): { step: Triple; isRay: boolean } {
  const [rays, motions] = [findPart(args, "rays"), findPart(args, "motions")];
  const dir = findPart(rays ? partsOf(rays)[query] : args, "dir");
  return {
    step: tripleOf(dir ?? (motions ? partsOf(motions)[query] : partOf(args, "motion"))),
    isRay: dir !== undefined,
  };
}

function surfaceNormal(args: Value, hit: Value): Triple {
  const normal = findPart(hit, "normal");
  if (normal) return tripleOf(normal);
  const [mesh, triangle] = [findPart(args, "mesh"), findPart(hit, "triangle")];
  if (!mesh || !triangle) return [0, 0, 0];
  const corners = partsOf(partsOf(partOf(mesh, "triangles"))[Number(triangle.leaf)]);
  const [a, b, c] = corners.map(({ leaf }) => tripleOf(partsOf(partOf(mesh, "vertices"))[Number(leaf)]));
  return unit(cross(minus(b, a), minus(c, a)));
}

/** The slack is a gap between the shapes, so `t` may be off by the time that it takes to close it. */
function timeChecks(checker: Checker, hit: Place, query: number): string[] {
  const { language, args, ruling } = checker;
  const { step, isRay } = pathOf(args, query);
  const { code, exact } = checker.at(hit, partOf(hit.exact, "t"));
  const t = Number(exact.leaf);
  const speed = t === 0 ? length(step) : Math.abs(dot(surfaceNormal(args, hit.exact), step));
  if (length(step) === 0) return [language.expectEqual(code, language.literal(exact))];

  const travel = (checker.slack() * length(step)) / speed;
  if (!(travel <= Math.max(ruling.scale, checker.slack()))) {
    checker.note("The path only grazes the surface, so a tiny gap changes t greatly, and any finite t passes.");
    return [language.expect(language.math("isFinite", code), true)];
  }
  // The second term is the slack among the subnormals, where t itself has few digits.
  const late = checker.slack() / speed + checker.slack(0);
  const meaning = `The time that the path takes to close a gap of the operation's slack (JUDGE-6), ${roundedUp(checker.slack())}.`;
  const named = (name: string, size: number, why: string) => () =>
    findPart(args, "mesh") ? doubleLiteral(roundedUp(size)) : checker.constant(name, size, why);
  const checks = [checker.near(code, t, named("t_tolerance", late, meaning))];
  if (findPart(args, "mesh"))
    checker.note(`Each tolerance allows for a gap of the operation's slack (JUDGE-6), ${roundedUp(checker.slack())}.`);
  const position = findPart(hit.exact, "position");
  if (!isRay || !position) return checks;
  const tolerance = named("tolerance", travel + checker.slack(), "The slack, and how far the ray goes in that time.");
  return [
    ...checks,
    ...checker.realsOf(checker.at(hit, position)).map((real) => checker.near(real.code, real.exact, tolerance)),
  ];
}

/** Empty unless the normal is the only right one, and stays so for nearby input. */
function normalChecks(checker: Checker, hit: Place): string[] {
  const drift = checker.ruling.normalDrift;
  const normal = findPart(hit.exact, "normal");
  if (!normal || drift === undefined || drift > STEADY_DRIFT) return [];
  const tolerance = () =>
    ["hit", "contact"].includes(hit.exact.type.name)
      ? checker.constant(
          "normal_tolerance",
          checker.slack(1) + 2 * drift,
          "The slack at S = 1, and how far the normal turns when the shapes move by the slack.",
        )
      : checker.constant(
          "normal_tolerance",
          CONVEX_NORMAL_TOLERANCE,
          "The normal of a convex shape may be far less accurate than a length (JUDGE-14).",
        );
  return checker.realsOf(checker.at(hit, normal)).map((real) => checker.near(real.code, real.exact, tolerance));
}

/** `hit` is a record that is known to be no miss. */
export function hitChecks(checker: Checker, hit: Place, query: number): string[] {
  const fields = partsOf(hit.exact).filter((field) => !isAbsent(field) && field.name !== "hit");
  const checksOf = (field: Value): string[] => {
    if (field.name === "t") return timeChecks(checker, hit, query);
    if (field.name === "normal") return normalChecks(checker, hit);
    return field.name === "depth" || !field.type.nullable ? checker.allNear(checker.at(hit, field)) : [];
  };
  const checks = fields.flatMap(checksOf);
  const skipped = fields.filter((field) => !checks.some((check) => check.includes(checker.at(hit, field).code)));
  if (skipped.length > 0) {
    checker.note(`Not checked, since several values may be right: ${skipped.map(({ name }) => name).join(", ")}.`);
  }
  return checks;
}
