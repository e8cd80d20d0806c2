// What is on the screen: a finding's first view, the picture's handles, a phone, and dark mode.
/* global document, getComputedStyle, innerHeight, performance */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { addressOf, field, follow, linkTo } from "./actions.js";
import { folder, startBrowser } from "./browser.js";

const { address, newPage } = await startBrowser({ webgl: true });
const page = await newPage();

test("a link to a Jolt finding shows the picture, the verdict and the clause without scrolling", async (t) => {
  const findings = JSON.parse(readFileSync(join(folder, "data/findings.json"), "utf8"));
  const finding = findings.find(({ id }) => /^jolt\/penetration.*\/off$/.test(id));
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${address}#finding=${finding.id}`);
  const parts = [".view[data-figures]", "#verdict[data-verdict=fault]", "#clauses h3 a"];
  const shown = await page.waitForFunction(
    (all) => all.every((part) => document.querySelector(part)) && performance.now(),
    parts,
  );
  t.diagnostic(`shown after ${Math.round(await shown.jsonValue())} ms`);

  assert.equal(await page.locator("#clauses h3 a").first().textContent(), finding.clause);
  for (const part of parts) {
    assert.ok(
      await page
        .locator(part)
        .first()
        .evaluate((each) => each.getBoundingClientRect().bottom <= innerHeight),
      part,
    );
  }
  assert.deepEqual(await page.locator("#legend [data-role]:visible").allTextContents(), [
    "Input",
    "Exact answer",
    "Engine's answer",
  ]);
  assert.deepEqual(
    asked.filter((url) => /data\/(vectors|findings\.json|operations)/.test(url)),
    [],
  );
  assert.match(await addressOf(page), /#case=\w+&profile=jolt$/);
});

test("a handle moves its shape, by pointer and by key", async () => {
  await follow(
    page,
    linkTo(
      address,
      '{"op":"overlap.sphere_sphere","args":{"a":{"center":[0,0,0],"radius":1},"b":{"center":[3,0,0],"radius":1}}}',
    ),
  );
  const handle = (name) => page.getByRole("button", { name: `Move ${name}`, exact: true });
  const middle = async (name) => {
    await handle(name).hover();
    const { x, y, width, height } = await handle(name).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const target = await middle("a");
  await middle("b");
  await page.mouse.down();
  await page.mouse.move(...target, { steps: 4 });
  await page.mouse.up();
  await page.locator("#right-answer", { hasText: "true" }).waitFor();
  assert.equal(await field(page, "a.center").inputValue(), "0, 0, 0");

  await handle("a").press("PageUp");
  await page.waitForFunction(() => /^0, 0, (?!0$)/.test(document.querySelector('[name="a.center"]').value));
});

test("at the width of a phone nothing scrolls sideways", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const name of ["classify.frustum_frustum", "mesh.cast_box", "geometry3d.get_closest_points_between_segments"]) {
    await follow(page, `${address}#op=${name}`);
    await page.getByRole("button", { name: "Use the library's answer" }).click();
    await page.locator("#verdict").waitFor();
    const overflows = await page.evaluate(
      () =>
        [document.documentElement, ...document.querySelectorAll("#input, .steppers")].filter(
          (each) => each.scrollWidth > each.clientWidth,
        ).length,
    );
    assert.equal(overflows, 0, name);
  }
});

test("text is readable in both schemes, and every control has a name", async () => {
  const luminance = (hex) => {
    const digits = hex.length === 4 ? [...hex.slice(1)].map((digit) => digit + digit) : hex.slice(1).match(/../g);
    const [r, g, b] = digits.map((pair) => ((parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const colour = (name) => page.evaluate((each) => getComputedStyle(document.body).getPropertyValue(each).trim(), name);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const surface = luminance(await colour("--surface"));
    assert.equal(surface < 0.5, colorScheme === "dark");
    for (const name of ["--text", "--faint", "--input", "--right", "--engine", "--bad", "--good"]) {
      const ink = luminance(await colour(name));
      // WCAG's least contrast for text.
      assert.ok((Math.max(ink, surface) + 0.05) / (Math.min(ink, surface) + 0.05) >= 4.5, `${name} in ${colorScheme}`);
    }
  }
  const unnamed = await page.evaluate(() =>
    [...document.querySelectorAll("input, select, textarea")]
      .filter((each) => !each.ariaLabel && each.labels.length === 0)
      .map(({ id }) => id),
  );
  assert.deepEqual(unnamed, []);
});
