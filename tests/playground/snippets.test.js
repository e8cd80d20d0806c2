// The text of the tests that the playground copies. snippets/compiled.js compiles and runs them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { AWKWARD_TEXT, cppTest, csharpTest, examine, examineVector, root } from "./snippets/subject.js";

const ADDRESS = "https://example.org/playground/";
const UNIT_BOX = { position: [0, 0, 0], size: [1, 1, 1] };
const sphere = examineVector("sphere/tangent-misses");

/** The comments, as one line. */
const prose = (text) => [...text.matchAll(/^ *\/\/ (.*)/gm)].map((found) => found[1]).join(" ");

for (const write of [cppTest, csharpTest]) {
  test(`${write.name} cites the edition and the clause, and says what to replace`, () => {
    const [, edition] = /^Edition (\d+\.\d+)/m.exec(readFileSync(join(root, "spec/README.md"), "utf8"));
    const text = write(sphere, `${ADDRESS}#case`);
    assert.ok(text.startsWith(`// Plumbline ${edition}, SPHERE-5: `), text);
    assert.equal(text.split("\n")[1], `// ${ADDRESS}#case`);
    assert.match(text, /Replace this call.*\n.*\(from, to, sphere_position, sphere_radius\);/);
    assert.match(prose(text), /right for slightly moved input/);
  });

  test(`${write.name} puts a long address last, and leaves out a huge one`, () => {
    const [long, huge] = [1000, 5000].map((length) => `${ADDRESS}#${"x".repeat(length)}`);
    assert.ok(write(sphere, long).endsWith(`}\n\n// ${long}\n`));
    assert.ok(write(sphere, huge).includes(`\n// ${ADDRESS}\n`));
    assert.doesNotMatch(write(sphere, huge), /xxx/);
  });

  test(`${write.name} keeps text inside its comment or its string`, () => {
    const text = write(
      examine({ op: "aabb.to_string", args: { box: UNIT_BOX, format: AWKWARD_TEXT } }),
      `${AWKWARD_TEXT}\\`,
    );
    assert.doesNotMatch(text, /[^ -~\n]|\\$|^#error|\/\/.*\?\?/m);
    assert.equal(decodeURIComponent(text.split("\n")[1]), `// ${AWKWARD_TEXT}\\`);
  });

  test(`${write.name} says what became of a box in another form`, () => {
    const from = (x) =>
      examine({ op: "aabb.get_center", box_form: "min_max", args: { box: { min: [x, 0, 0], max: [1, 1, 1] } } });
    assert.match(prose(write(from(0.5), "")), /Nothing was rounded/);
    assert.match(prose(write(from(1e-9), "")), /NEARBY CASE/);
  });

  test(`${write.name} says when only the library must refuse, or there is no right answer`, () => {
    assert.match(
      prose(write(examine({ op: "bounds.from_points", args: { points: [] } }), "")),
      /Another engine is not judged/,
    );
    const outside = write(examine({ op: "vector.dot", args: { a: ["nan", 0, 0], b: [1, 0, 0] } }), "");
    assert.match(outside, /skip.*outside the domain: an argument is not finite/i);
  });

  test(`${write.name} leaves out a normal that is not the only right one`, () => {
    const from = (x) =>
      examine({
        op: "contact.sphere_vs_sphere",
        args: { a: { center: [x, 0, 0], radius: 1 }, b: { center: [0, 0, 0], radius: 1 } },
      });
    assert.match(write(from(1), ""), /normal\.x/i);
    assert.doesNotMatch(write(from(0), ""), /normal\.x/i);
    assert.match(prose(write(from(0), "")), /Not checked.*normal/);
  });
}
