// Writes a case as a regression test, which calls Plumbline's library and asserts the exact answer.

import type { Examination, Expectation } from "../core.js";
import { pascal } from "./api.js";
import { assertions } from "./assertions.js";
import { declarations, libraryCall, queryLists } from "./call.js";
import { CPP } from "./cpp.js";
import { CSHARP } from "./csharp.js";
import { EDITION } from "./generated/api.js";
import type { Language } from "./language.js";
import { comment, harmless, paragraphs } from "./layout.js";
import { partsOf, readArguments } from "./value.js";

/** In characters. A longer address would fill several lines, so it goes below the test. */
const SHORT_ADDRESS = 200;
/** In characters. A longer one would dwarf the test, so only the playground's own address is given. */
const LONG_ADDRESS = 2000;

const STRICTER =
  "Plumbline's judge also accepts an answer that is right for slightly moved input, or that follows an accepted " +
  "convention (JUDGE-10). So this test is stricter than the judge, above all near a boundary.";

const BOX_NOTES: Record<Expectation["boxes"], string[]> = {
  same: [],
  converted: comment("The case's boxes were converted to the form that the library takes. Nothing was rounded."),
  rounded: comment(
    "THIS IS A NEARBY CASE. The library takes boxes in another form, and converting them rounded some numbers. " +
      "The answer below is the exact one for the numbers below, and may differ from that of the original case.",
  ),
};

/** FNV-1a, in hexadecimal. It gives each case its own name, so that one project can hold many. */
function digest(text: string): string {
  const hash = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** The comments that give the address: one for above the test, and one for below it. */
function addressLines(address: string): [string[], string[]] {
  const line = (text: string) => (text === "" ? [] : [`// ${harmless(text)}`]);
  if (address.length <= SHORT_ADDRESS) return [line(address), []];
  if (address.length <= LONG_ADDRESS) return [comment("The link to this case is below the test."), line(address)];
  return [
    [
      ...comment("This case's link is too long to give here. The playground is at:"),
      ...line(address.split("#")[0].slice(0, SHORT_ADDRESS)),
    ],
    [],
  ];
}

/** The body of the test, or the reason why there can be none, and a note for its heading. */
function contents(
  language: Language,
  { signature, request, outcome }: Expectation,
): { body: string[]; skip?: string; note?: string } {
  if (outcome.kind === "outside") {
    return { body: [], skip: `There is no right answer, since the input is outside the domain: ${outcome.reason}.` };
  }
  const args = readArguments(request, signature.arguments);
  if (new Set(queryLists(args).map((list) => partsOf(list).length)).size > 1) {
    return {
      body: [],
      skip: "The lists of queries differ in length. The library takes one query at a time, so it has no such call.",
    };
  }
  const asking = paragraphs(declarations(language, args), libraryCall(language, signature.name, args));
  if (outcome.kind === "result")
    return { body: paragraphs(asking, assertions(language, signature, args, outcome)), note: STRICTER };
  const note = outcome.bindsOtherEngines
    ? "The right answer is an error. Another engine may report it in its own way."
    : "Only Plumbline's library must refuse this input. Another engine is not judged on it.";
  return { body: language.expectError(asking), note };
}

function writeTest(language: Language, { expectation, request }: Examination, address: string): string {
  const { signature, outcome, boxes } = expectation;
  const { body, skip, note } = contents(language, expectation);
  const [above, below] = addressLines(address);
  const clause = outcome.kind === "outside" ? "ACCURACY-11" : outcome.clause;
  const heading = [...comment(`Plumbline ${EDITION}, ${clause}: a case of ${signature.name}.`), ...above];
  const notes = [...(skip ? [] : BOX_NOTES[boxes]), ...(note ? comment(note) : [])];
  const code = language.file({
    suite: `Plumbline${pascal(signature.name)}`,
    name: `Case${digest(request)}`,
    body,
    skip,
  });
  return `${paragraphs(notes.length > 0 ? [...heading, "//", ...notes] : heading, code, below).join("\n")}\n`;
}

/** A GoogleTest file. `address` is the link to the case, and may be empty. */
export function cppTest(examination: Examination, address: string): string {
  return writeTest(CPP, examination, address);
}

/** An xUnit file. */
export function csharpTest(examination: Examination, address: string): string {
  return writeTest(CSHARP, examination, address);
}
