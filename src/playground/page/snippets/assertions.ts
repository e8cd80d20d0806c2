// Chooses what a test asserts, by the type of the result. It asks no more than the specification asks
// of another engine, so whatever is not unique is checked by a property, or left out.

import type { ExactResult, Signature } from "../core.js";
import { functionFor } from "./api.js";
import { queryLists } from "./call.js";
import { Checker, type Place } from "./checker.js";
import { enclosureChecks } from "./enclosures.js";
import { distance } from "./geometry.js";
import { hitChecks } from "./hits.js";
import type { Language } from "./language.js";
import { paragraphs } from "./layout.js";
import { hullChecks, polygonChecks, setChecks, tetrahedraChecks } from "./lists.js";
import { isAbsent, partOf, partsOf, readResult, tripleOf, type Value } from "./value.js";

/** Several pairs of points may be the closest, but all are equally far apart. */
function apartChecks(checker: Checker, p: Place, q: Place): string[] {
  checker.note("Several points may be equally near, so this checks only their distance.");
  const exact = distance(tripleOf(p.exact), tripleOf(q.exact));
  return [checker.language.expectNear(checker.distance(p.code, q.code, p.exact), exact, checker.tolerance())];
}

/** The library gives a record for the point of a mesh, where the wire has only its position. */
function meshPointChecks(checker: Checker, { code, exact }: Place, query: number): string[] {
  const { language } = checker;
  const points = partOf(checker.args, "points");
  const position = language.member(language.unwrapped(code), exact, { ...exact, name: "position" });
  const from = checker.at({ code: points.name, exact: points }, partsOf(points)[query]);
  return [language.requireHit(code, true, false), ...apartChecks(checker, { code: position, exact }, from)];
}

/** For the answer to one query that is not a list. */
function answerChecks(checker: Checker, place: Place, query: number): string[] {
  const { language } = checker;
  const { code, exact } = place;
  const [first, second] = partsOf(exact);
  const hasFlag = first?.name === "hit";
  if (exact.type.nullable || hasFlag) {
    const isHit = hasFlag ? first.leaf === true : !isAbsent(exact);
    const decision = language.requireHit(code, isHit, hasFlag);
    if (!isHit) return [decision];
    const held = { code: hasFlag && language.key === "cpp" ? code : language.unwrapped(code), exact };
    return [decision, ...(exact.type.kind === "record" ? hitChecks(checker, held, query) : checker.allNear(held))];
  }
  if (exact.type.kind === "boolean") return [language.expect(code, exact.leaf === true)];
  if (exact.type.kind === "text") return [language.expectEqual(code, language.literal(exact))];
  if (checker.ruling.clause.startsWith("ENCLOSURE-")) return enclosureChecks(checker, place);
  switch (exact.type.name) {
    case "separation": // The library's function gives only the distance.
      return checker.allNear({ code, exact: first });
    case "pair":
      return apartChecks(checker, checker.at(place, first), checker.at(place, second));
    case "hull_mesh":
      return hullChecks(checker, place);
    default:
      return checker.allNear(place);
  }
}

function resultChecks(checker: Checker, operation: string, result: Place): string[] {
  const { type } = result.exact;
  if (type.kind !== "list" || type.name !== "") return answerChecks(checker, result, 0);

  const items = partsOf(result.exact);
  const count = checker.language.requireCount(result.code, items.length);
  const called = functionFor(operation);
  if (items.length === 0) return [count];
  if (queryLists(checker.args).length > 0) {
    const checks = called.result === "mesh_point?" ? meshPointChecks : answerChecks;
    return items.flatMap((item, query) => checks(checker, checker.at(result, item), query));
  }
  if (called.isByAxis) return [count, ...checker.allNear(result)];
  if (called.result === "int") return tetrahedraChecks(checker, result);
  if (checker.ruling.clause.startsWith("POLYGON-")) return polygonChecks(checker, result);
  return setChecks(checker, result, called.result === "vec3");
}

export function assertions(language: Language, signature: Signature, args: Value, ruling: ExactResult): string[] {
  const checker = new Checker(language, ruling, args);
  const checks = resultChecks(checker, signature.name, {
    code: "result",
    exact: readResult(ruling.json, signature.result),
  });
  return paragraphs(checker.preamble(), [...checker.notes(), ...checks]);
}
