// The form: every operation's fields, typed numbers, steps, lists, and bad input.
/* global document, Event, MutationObserver, location */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { copied, descriptionOf, field, follow, linkTo, textOf, type } from "./actions.js";
import { folder, startBrowser } from "./browser.js";

const { address, newPage } = await startBrowser();
const page = await newPage();
const open = (fragment) => follow(page, `${address}#${fragment}`);
const args = async () => JSON.parse(await copied(page, "request")).args;
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const bits = (name) => field(page, name).locator("..").locator(".bits").allTextContents();

test("every operation's form loads its first vector and reads back the same request", async () => {
  const names = JSON.parse(readFileSync(join(folder, "data/operations.json"), "utf8")).map(({ name }) => name);
  assert.ok(names.length >= 205);
  await open("op=vector.dot");
  await copied(page, "request");
  // This runs in the page, since a round trip for each step would take minutes.
  const results = await page.evaluate(async (operations) => {
    const byId = (id) => document.getElementById(id);
    const shownAfter = (action) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (byId("workspace").dataset.state === "working" && byId("trouble").hidden) return;
          observer.disconnect();
          resolve(byId("copied").value);
        });
        observer.observe(byId("workspace"), { attributeFilter: ["data-state"] });
        action();
      });
    const all = [];
    document.body.hidden = true; // Laying the page out would take most of the time.
    for (const name of operations) {
      const opened = await shownAfter(() => (location.hash = `op=${name}`));
      const boxes = [...byId("form").querySelectorAll("input, textarea, select")];
      const readBack = await shownAfter(() => boxes.forEach((box) => box.dispatchEvent(new Event("input"))));
      await shownAfter(() => byId("use-library").click());
      all.push({
        name,
        opened,
        readBack,
        boxes: boxes.length,
        verdict: byId("verdict").dataset.verdict,
        problem: byId("answer-problem").textContent,
      });
    }
    document.body.hidden = false;
    return all;
  }, names);
  for (const { name, opened, readBack, boxes, verdict, problem } of results) {
    assert.equal(JSON.parse(opened).op, name);
    assert.ok(boxes > 0, name);
    assert.equal(readBack, opened, name);
    assert.deepEqual([name, verdict, problem], [name, "exact", ""]);
  }
});

test("typed numbers reach the core bit for bit", async () => {
  await open("op=vector.dot");
  await type(page, "a", "Vector3(0.1f, −0, 0x00000001)");
  await type(page, "b", "X=1.00000005960464477539062500001 Y=1e39 Z=0x1.8p1");
  assert.deepEqual(await args(), { a: [Math.fround(0.1), -0, 2 ** -149], b: [1 + 2 ** -23, "inf", 3] });
  assert.deepEqual(await bits("a"), ["0x3dcccccd", "0x80000000", "0x00000001"]);
  assert.match(await descriptionOf(field(page, "b")), /read as infinity/);
});

test("a step by button or by key flips the answer, and a step back restores the strict case", async () => {
  await open("vector=sphere/tangent-misses");
  assert.equal(await textOf(page, "right-answer"), "null");
  await page.locator("#clauses").getByText("Tangent.", { exact: true }).waitFor();
  assert.equal(await page.locator("#clauses h3 a").getAttribute("href"), "../spec/sphere/#sphere-5");

  await press("Step sphere_radius up to the next float");
  assert.doesNotMatch(await copied(page, "request"), /strict/);
  assert.deepEqual(await bits("sphere_radius"), ["0x3f800001"]);
  assert.match(await textOf(page, "right-answer"), /position/);

  await field(page, "sphere_radius").press("ArrowDown");
  assert.match(await copied(page, "request"), /"strict":true/);
  assert.equal(await textOf(page, "right-answer"), "null");

  await type(page, "from", "vec3(-4.0f, 1.0f, 0)");
  await field(page, "from").evaluate((box) => box.setSelectionRange(13, 13));
  await field(page, "from").press("ArrowDown");
  await field(page, "from").press("ArrowDown");
  assert.equal(await field(page, "from").inputValue(), "vec3(-4.0f, 0.9999999f, 0)");
});

test("the nearness panel leads across the boundary", async () => {
  await follow(
    page,
    linkTo(
      address,
      '{"op":"overlap.sphere_sphere","args":{"a":{"center":[0,0,0],"radius":1},"b":{"center":[2.5,0,0],"radius":1}}}',
    ),
  );
  assert.equal(await textOf(page, "right-answer"), "false");
  await page.locator("#nearness[aria-busy=false]").waitFor();
  assert.match(await textOf(page, "nearness-body"), /margin/);
  await page.locator("#flip").click();
  await page.locator("#right-answer", { hasText: "true" }).waitFor();
  await press("Undo all edits");
  await page.locator("#right-answer", { hasText: "false" }).waitFor();
});

test("crossing the boundary turns a miss into a hit, though another reason to miss is as near", async () => {
  await open("vector=sphere/tangent-misses");
  await page.locator("#nearness[aria-busy=false]").getByText("SPHERE-1 (a hit)").waitFor();
  await page.locator("#flip").click();
  await page.locator("#right-answer", { hasText: "position" }).waitFor();
});

test("an input with too much to draw leaves room for the answer", async () => {
  const points = Array.from({ length: 1600 }, (_, i) => [i, i % 7, i % 5]);
  await follow(page, linkTo(address, JSON.stringify({ op: "bounds.from_points", args: { points } })));
  assert.match(await textOf(page, "scene-notes"), /too much to draw/);
  assert.ok(await page.locator("#legend [data-role=right]").isVisible());
});

test("bad text stays, gets a message, and puts the results out of date", async () => {
  await open("vector=sphere/through-centre");
  await type(page, "to", "5, 0, 0");
  await type(page, "from", "<b>1</b>, 2");
  assert.equal(await field(page, "from").getAttribute("aria-invalid"), "true");
  assert.notEqual((await descriptionOf(field(page, "from"))).trim(), "");
  assert.ok(await page.locator("#stale").isVisible());
  await type(page, "sphere_radius", "2");
  assert.equal(await field(page, "from").inputValue(), "<b>1</b>, 2");
  assert.equal(await page.locator("#copied").inputValue(), "");

  await type(page, "from", "-4 0 0");
  assert.ok(await page.locator("#stale").isHidden());
  assert.equal(await field(page, "from").getAttribute("aria-invalid"), "false");
  assert.deepEqual(await args(), { from: [-4, 0, 0], to: [5, 0, 0], sphere_position: [0, 0, 0], sphere_radius: 2 });
});

test("a list grows, shrinks, and can be edited as text", async () => {
  await follow(page, linkTo(address, '{"op":"bounds.from_points","args":{"points":[[1,2,3],[4,5,6]]}}'));
  await press("Add an item to points");
  await type(page, "points[2]", "7, 8, oops");
  await press("Remove points[0]");
  assert.equal(await field(page, "points[1]").inputValue(), "7, 8, oops");
  await type(page, "points[1]", "7, 8, 9");
  assert.deepEqual((await args()).points, [
    [4, 5, 6],
    [7, 8, 9],
  ]);

  await press("Edit as text: points");
  await type(page, "points", "0 0 0\n1 1\n2 2 2");
  assert.match(await descriptionOf(field(page, "points")), /^Line 2: Expected 3 numbers/);
  await type(page, "points", "0 0 0\n1 1 1");
  await field(page, "points").press("Alt+ArrowUp");
  await press("Edit as fields: points");
  assert.deepEqual(await bits("points[1]"), ["0x3f800000", "0x3f800000", "0x3f800001"]);
});

test("an optional field may be emptied, and a word is chosen", async () => {
  await open("op=ray.box");
  await type(page, "max_t", "0.25");
  await type(page, "shape.rotation", "0, 1, 0, 0");
  assert.equal((await args()).max_t, 0.25);
  await type(page, "max_t", "");
  await type(page, "shape.rotation", "");
  const { max_t: limit, shape } = await args();
  assert.deepEqual([limit, shape.rotation], [undefined, [0, 0, 0, 1]]);

  await open("op=geometry3d.build_cylinder_planes");
  await field(page, "axis").selectOption("y");
  assert.equal((await args()).axis, "y");
  await type(page, "sides", "2.5");
  assert.match(await descriptionOf(field(page, "sides")), /whole number/);
});

test("a frustum keeps its matrix until its planes are edited, and a box keeps its form", async () => {
  const planes = "[[0,0,1,0],[0,0,-1,1],[1,0,0,1],[0,-1,0,1],[-1,0,0,1],[0,1,0,1]]";
  const matrix = '{"matrix":[[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]],"depth":"0..1"}';
  await follow(
    page,
    linkTo(address, `{"op":"classify.frustum_point","args":{"a":${planes},"a_from_matrix":${matrix},"b":[0,0,2]}}`),
  );
  await type(page, "b", "0, 0, 0.5");
  assert.deepEqual((await args()).a_from_matrix, JSON.parse(matrix));
  await type(page, "a[1]", "0, 0, -1, 5");
  assert.equal((await args()).a_from_matrix, undefined);
  assert.match(await textOf(page, "matrix-notes"), /dropped/);

  const box = '{"center":[0,1,0],"half_size":[2,1,2]}';
  await follow(
    page,
    linkTo(address, `{"op":"bounds.contains","box_form":"center_half_size","args":{"box":${box},"point":[1,0,0]}}`),
  );
  await type(page, "box.half_size", "0.5, 1, 2");
  assert.match(await copied(page, "request"), /"box_form":"center_half_size"/);
  assert.equal(await textOf(page, "right-answer"), "false");
});
