// The rules for a bounding volume. It must enclose its input (LAW-1), and may be loose (JUDGE-16).

import { LARGEST_FLOAT, overflows, roundedUp, type Checker, type Place } from "./checker.js";
import { distance, longestAxis, mapTriple } from "./geometry.js";
import { doubleLiteral } from "./language.js";
import { comment } from "./layout.js";
import { findPart, numbersOf, partOf, partsOf, tripleOf, withTriple } from "./value.js";

/** A volume may be this many times too large, plus this share of the scale (JUDGE-16). */
const LOOSENESS = 4;
const PADDING = 1 / 64;
/** The share of the scale by which a volume may fall short, for rounding in doubles (LAW-1). */
const SHORTFALL = 2 ** -46;

function margin(checker: Checker): string {
  return checker.constant(
    "margin",
    SHORTFALL * checker.ruling.scale,
    "Enclosure has no slack (LAW-1). This allows only for rounding in doubles.",
  );
}

/** `size` is the code for `radii` times the radius, or times half the diagonal. */
function notTooLoose(checker: Checker, size: () => string, radius: number, radii: number): string[] {
  checker.note(
    `The volume must enclose its input. It may be up to ${LOOSENESS} times too large, plus some padding (JUDGE-16).`,
  );
  const limit = radii * (LOOSENESS * radius + PADDING * checker.ruling.scale + checker.slack());
  // Near the end of binary32's range, a volume may be rounded outward to infinity.
  return overflows(limit) || overflows(checker.ruling.scale + checker.slack())
    ? []
    : [checker.language.expectAtMost(size(), doubleLiteral(roundedUp(limit)))];
}

function boundsChecks(checker: Checker, bounds: Place): string[] {
  const { language } = checker;
  const [min, max] = ["min", "max"].map((name) => checker.at(bounds, partOf(bounds.exact, name)));
  const [lows, highs] = [checker.realsOf(min), checker.realsOf(max)];
  if (lows.some((low, axis) => low.exact > highs[axis].exact)) {
    checker.note("The box is empty, and any empty box passes.");
    return [language.expect(lows.map((low, axis) => `${low.code} > ${highs[axis].code}`).join(" || "), true)];
  }
  const limit = (exact: number) => doubleLiteral(Math.max(-Number.MAX_VALUE, Math.min(exact, Number.MAX_VALUE)));
  return [
    ...lows.map(({ code, exact }) => language.expectAtMost(code, `${limit(exact)} + ${margin(checker)}`)),
    ...highs.map(({ code, exact }) => language.expectAtMost(`${limit(exact)} - ${margin(checker)}`, code)),
    ...notTooLoose(
      checker,
      () => checker.distance(min.code, max.code, min.exact),
      distance(tripleOf(min.exact), tripleOf(max.exact)) / 2,
      2,
    ),
  ];
}

function sphereChecks(checker: Checker, sphere: Place): string[] {
  const { language, args } = checker;
  const [center, radius] = ["center", "radius"].map((name) => checker.at(sphere, partOf(sphere.exact, name)));
  const size = Number(radius.exact.leaf);
  const transform = findPart(args, "transform");
  if (transform && numbersOf(center.exact).some((coordinate) => overflows(Math.abs(coordinate) + size))) {
    checker.note("The sphere reaches beyond the range of binary32, so only its least radius is checked.");
    return [
      language.expectAtMost(`${doubleLiteral(Math.min(size, LARGEST_FLOAT))} - ${checker.tolerance()}`, radius.code),
    ];
  }
  const reaches = (point: string, beyond: string, allowance: string) =>
    language.expectAtMost(checker.distance(center.code, point, center.exact) + beyond, `${radius.code} + ${allowance}`);
  const tight = notTooLoose(checker, () => radius.code, size, 1);
  if (findPart(args, "points"))
    return [...language.forEach("point", "points", [reaches("point", "", margin(checker))]), ...tight];

  if (!transform) {
    const encloses = partsOf(args).map((exact) => {
      const [at, within] = partsOf(exact).map((part) => checker.at({ code: exact.name, exact }, part).code);
      return reaches(at, ` + ${within}`, margin(checker));
    });
    return [...encloses, ...tight];
  }
  // No smaller sphere has both ends of the ellipsoid's longest axis. They are rounded, hence the slack.
  const [middle, axis] = [tripleOf(center.exact), longestAxis(partsOf(partOf(transform, "basis")).map(tripleOf))];
  const end = (way: number) =>
    withTriple(
      center.exact,
      mapTriple((i) => middle[i] + way * size * axis[i]),
    );
  checker.define("ends", [
    ...comment("The ends of the transformed sphere's longest axis."),
    ...language.declare("end1", end(1)),
    ...language.declare("end2", end(-1)),
  ]);
  return [...["end1", "end2"].map((name) => reaches(name, "", checker.tolerance())), ...tight];
}

export function enclosureChecks(checker: Checker, volume: Place): string[] {
  return volume.exact.type.name === "sphere" ? sphereChecks(checker, volume) : boundsChecks(checker, volume);
}
