// Links, the history, and the other ways to open and to copy a case.
/* global Event, history, navigator, location */

import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, copied, descriptionOf, field, follow, linkTo, textOf, type } from "./actions.js";
import { startBrowser } from "./browser.js";

const { address, newPage } = await startBrowser();
const page = await newPage({ permissions: ["clipboard-read", "clipboard-write"] });
const other = await newPage();
const open = (fragment) => follow(page, `${address}#${fragment}`);
const operationIs = (name) => page.locator("#operation").getByText(name, { exact: true }).waitFor();

test("a link holds the case, the answer and the user's profile, in letters and digits", async () => {
  await open("op=vector.cross");
  await type(page, "a", "-0, nan, 0x00000001");
  await page.locator("#answer").fill("(-0, 0.1, 0.1f)");
  await field(page, "Profile").selectOption({ label: "Your own…" });
  const profile = '# (é) & <b>\nformat = 1\nengine = "mine"\n';
  await page.locator("#own-profile").fill(profile);
  const link = await addressOf(page);
  assert.match(link, /#case=[A-Za-z0-9]+&toml=[A-Za-z0-9]+$/);

  await follow(other, link);
  assert.equal(await field(other, "a").inputValue(), "-0.0, nan, 1e-45");
  assert.equal(await other.locator("#answer").inputValue(), "(-0.0, 0.1, 0.10000000149011612)");
  assert.equal(await other.locator("#own-profile").inputValue(), profile);
  assert.equal(await addressOf(other), link);
});

test("edits replace the history's entry, and Back returns to the edited case", async () => {
  await open("op=vector.dot");
  const entries = await page.evaluate(() => history.length);
  for (const x of [1, 2, 3]) await type(page, "a", `${x}, 0, 0`);
  await addressOf(page);
  assert.equal(await page.evaluate(() => history.length), entries);

  await page.getByRole("button", { name: "Operation" }).click();
  await page.getByLabel("Search the operations").fill("ray box");
  await page.locator("#picker-list a").first().waitFor();
  await page.keyboard.press("Enter");
  await operationIs("ray.box");
  await page.goBack();
  await operationIs("vector.dot");
  assert.equal(await field(page, "a").inputValue(), "3, 0, 0");
});

test("vectors and findings are found by their words, with the keyboard", async () => {
  await page.getByRole("button", { name: "Vector", exact: true }).press("Enter");
  await page.keyboard.type("tangent only touches the sphere.");
  await page.locator("#picker-list a", { hasText: "sphere/tangent-misses" }).waitFor();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.locator("#caption", { hasText: "A tangent only touches the sphere." }).waitFor();

  await page.getByRole("button", { name: "Finding" }).press("Enter");
  await page.keyboard.type("jolt penetration");
  await page.locator("#picker-list a").first().press("Enter");
  await page.locator("#verdict[data-verdict=fault]").waitFor();
  assert.match(await addressOf(page), /&profile=jolt$/);
});

test("a broken link says what is wrong, as text", async () => {
  await open("op=vector.dot");
  const link = await addressOf(page);
  const messages = [
    [link.slice(0, -9), /damaged/],
    [`${address}#vector=sphere/<img src=x>`, /no vector “sphere\/<img src=x>”/],
    [`${address}#finding=../../x`, /no finding/],
    [`${address}#op=nothing`, /no operation/],
    [`${address}#case=%7`, /broken % escape/],
    [`${address}#what`, /names no case/],
    [linkTo(address, '{"op":"vector.dot","args":{"a":[1,2,3]}}'), /"b" is missing/],
  ];
  for (const [broken, message] of messages) {
    await follow(other, broken);
    assert.match(await textOf(other, "trouble-reason"), message);
  }
  assert.equal(await other.locator("img").count(), 0);

  await follow(other, `${link}&profile=nobody`);
  await other.locator("#stale").waitFor();
  assert.match(await descriptionOf(field(other, "Profile")), /no published profile “nobody”/);
});

test("a pasted request opens, and a bad one stays with its message", async () => {
  await page.getByRole("button", { name: "Paste a request" }).click();
  const box = page.locator("#paste-text");
  const bad = '{"op":"vector.lenght_sq","args":{"v":[1,2,2]}}';
  await box.fill(bad);
  await box.press("Control+Enter");
  await page.locator("#paste[open] #paste-text[aria-invalid=true]").waitFor();
  assert.match(await descriptionOf(box), /vector\.lenght_sq/);
  assert.equal(await box.inputValue(), bad);

  await box.fill('{"op":"vector.length_sq","args":{"v":Vector3(1, 2.f, 2)}}');
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await operationIs("vector.length_sq");
  assert.equal(await textOf(page, "right-answer"), "9");
});

test("each copy goes to the clipboard, or is selected if that is refused", async () => {
  await open("vector=sphere/through-centre");
  const kinds = {
    link: /#case=/,
    request: /^\{"id":.*"sphere_radius":1/,
    "C++ test": /TEST/,
    "C# test": /\[(Fact|Test)\]/,
  };
  for (const [what, pattern] of Object.entries(kinds)) {
    const text = await copied(page, what);
    assert.match(text, pattern);
    await page.getByText(`Copied the ${what}.`).waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
  }

  await follow(other, `${address}#op=vector.dot`);
  await other.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  const text = await copied(other, "request");
  await other.getByText("copy it yourself").waitFor();
  assert.equal(
    await other.locator("#copied:focus").evaluate((box) => box.selectionEnd - box.selectionStart),
    text.length,
  );
});

/** A request for a list of points whose digits do not compress. */
function scatter(count) {
  let state = 1;
  const next = () => Math.fround((state = (state * 48271) % 0x7fffffff) / 0x7fffffff);
  const points = Array.from({ length: count }, () => [next(), next(), next()]);
  return { op: "bounds.from_points", args: { points } };
}

test("a long list fits in a link, with a warning", async () => {
  const request = scatter(2000);
  await follow(page, linkTo(address, JSON.stringify(request)));
  const link = await addressOf(page);
  assert.match(await textOf(page, "copy-status"), /the limit is 1,000,000/);
  await follow(other, link);
  assert.deepEqual(JSON.parse(await copied(other, "request")).args, request.args);
});

test("past the limit, the address no longer claims to hold the case", async () => {
  await open("op=vector.dot");
  await field(page, "Profile").selectOption({ label: "Your own…" });
  // One long comment is the cheapest way to a long address.
  await page.locator("#own-profile").evaluate((box) => {
    const noise = Array.from({ length: 130_000 }, () => Math.random().toString(36).slice(2)).join("");
    box.parentElement.style.display = "none";
    box.value += `# ${noise}\n`;
    box.dispatchEvent(new Event("input"));
  });
  await page.getByText("too large for a link").waitFor();
  await page.waitForFunction(() => location.hash === "#too-large");
  assert.match(await copied(page, "request"), /vector\.dot/);
});
