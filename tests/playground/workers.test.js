// Slow calls and crashes. The real core is wrapped, so that chosen numbers make it hang or throw.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { field, follow, linkTo, textOf, type } from "./actions.js";
import { folder, startBrowser } from "./browser.js";

const [HANGS, NEARNESS_HANGS, CRASHES] = [7001, 7002, 7003];

const { address, newPage, replaced } = await startBrowser();
replaced.set("real.js", readFileSync(join(folder, "core.js")));
replaced.set(
  "core.js",
  `import create from "./real.js";
  export default async function () {
    const core = await create();
    return { call(name, ask) {
      while (ask.includes("${HANGS}") || (name === "nearness" && ask.includes("${NEARNESS_HANGS}")));
      if (ask.includes("${CRASHES}")) throw new WebAssembly.RuntimeError("unreachable");
      return core.call(name, ask);
    } };
  }`,
);
const link = linkTo(address, '{"op":"vector.dot","args":{"a":[1,0,0],"b":[1,0,0]}}');
const page = await newPage();
await follow(page, link);

async function answers(x) {
  await type(page, "a", `${x}, 0, 0`);
  assert.equal(await textOf(page, "right-answer"), String(x));
  assert.ok(await page.locator("#stale").isHidden());
}

test("a slow call shows progress, and newer input takes its place", async () => {
  await field(page, "a").fill(`${HANGS}, 0, 0`);
  await page.locator("#progress").waitFor();
  await answers(2);
  assert.ok(await page.locator("#progress").isHidden());
});

test("a slow call can be cancelled", async () => {
  await field(page, "a").fill(`${HANGS}, 0, 0`);
  await page.locator("#progress").getByRole("button", { name: "Cancel" }).click();
  await page.locator("#stale", { hasText: "cancelled" }).waitFor();
  await answers(3);
});

test("a slow search for the boundary does not hold up the answer", async () => {
  await answers(NEARNESS_HANGS);
  await page.locator("#nearness-progress").waitFor();
  await answers(4);
  await page.locator("#nearness[aria-busy=false]").waitFor();
});

test("a crash is reported, and the next call works", async () => {
  await type(page, "a", `${CRASHES}, 0, 0`);
  assert.match(await textOf(page, "stale-reason"), /crashed \(unreachable\)/);
  await answers(5);
});

test("a core that does not load is reported", async () => {
  replaced.set("core.wasm", null);
  const fresh = await newPage();
  await follow(fresh, link);
  assert.match(await textOf(fresh, "trouble-reason"), /could not be loaded/);
});
