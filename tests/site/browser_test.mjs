// The built site in headless Chromium, served under a path prefix.
/* global document, navigator */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { after, before, describe, test } from "node:test";
import { URL } from "node:url";

import { findChromium, requirePackage, root } from "../playground/browser.js";

const site = resolve(process.env.PLUMBLINE_SITE ?? join(root, "build-site/site"));
const { chromium } = requirePackage("playwright-core");

/** Milliseconds. The theme indexes the site on each page, which is slow on a busy machine. */
const PATIENCE = 90_000;
const PHONE = { width: 360, height: 740 };
const VERDICTS = ["exact", "rounding", "convention", "fault"];

const engines = readdirSync(join(root, "reports/engines"))
  .filter((name) => name.endsWith(".json") && name !== "versions.json")
  .map((name) => JSON.parse(readFileSync(join(root, "reports/engines", name), "utf8")));
const jolt = engines.find(({ engine }) => engine === "jolt");

let folder, server, browser, top;

/** Runs the steps in a fresh browser profile. Any error, or request beyond the site, fails. */
async function visit(options, steps) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE);
  const wrong = [];
  await context.route((url) => !url.href.startsWith(top), (route) => {
    wrong.push(`a request for ${route.request().url()}`);
    return route.abort();
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => wrong.push(String(error)));
  // The console also reports a missing file, and a request that the page's own policy stopped.
  page.on("console", (message) => message.type() === "error" && wrong.push(message.text()));
  try {
    await steps(page);
    assert.deepEqual(wrong, []);
  } finally {
    await context.close();
  }
}

async function search(page, text) {
  await page.locator(".md-search__input").fill("");
  await page.locator(".md-search__input").pressSequentially(text);
}

async function openScoreboard(page, query) {
  await page.goto(`${top}scoreboard/${query}`);
  await page.locator("#status:not(:empty)").waitFor();
}

describe("the site", () => {
  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "plumbline-site-"));
    mkdirSync(join(folder, "some"));
    symlinkSync(site, join(folder, "some/prefix"));
    server = spawn("python3", ["-B", join(root, "tools/site/serve.py"), folder, "0"],
      { stdio: ["ignore", "pipe", "inherit"] });
    top = String(await once(server.stdout, "data")).match(/http:\S+/)[0] + "some/prefix/";
    browser = await chromium.launch({ executablePath: findChromium() });
  });

  after(async () => {
    await browser?.close();
    server?.kill();
    rmSync(folder, { recursive: true });
  });

  test("a permanent address leads to its clause, whose citation can be copied", () =>
    visit({ permissions: ["clipboard-read"] }, async (page) => {
      await page.goto(`${top}1.1/SPHERE-5/`, { waitUntil: "commit" });
      await page.waitForURL(`${top}spec/sphere/#sphere-5`);
      await page.getByRole("button", { name: /SPHERE-5$/ }).press("Enter");
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      const edition = copied.match(/^Plumbline (\d+\.\d+),/)?.[1];
      assert.equal(copied, `Plumbline ${edition}, SPHERE-5 (${top}${edition}/SPHERE-5/)`);
    }));

  test("search finds prose, an operation and a clause", () => visit({}, async (page) => {
    await page.goto(top);
    const results = ".md-search-result__link";
    await search(page, "barycentric weights");
    await page.locator(`${results}[href*="/spec/triangle/"]`).first().waitFor();
    for (const [text, address] of [
      ["cast.box_hull", "spec/cast/#op-cast.box_hull"],
      ["segment_intersects_sphere", "spec/sphere/#op-geometry3d.segment_intersects_sphere"],
      ["judge-1", "spec/judging/#judge-1"],
      ["SPHERE-5", "spec/sphere/#sphere-5"],
    ]) {
      await search(page, text);
      await page.locator(`${results} >> nth=0`).and(page.locator(`[href="${top}${address}"]`))
        .waitFor();
    }
    await page.keyboard.press("Enter");
    await page.waitForURL(`${top}spec/sphere/#sphere-5`);
  }));

  test("the scoreboard filters by keyboard, and keeps its filter in the address", () =>
    visit({}, async (page) => {
      await openScoreboard(page, "");
      assert.equal(await page.locator(".counts tbody tr").count(), engines.length);
      await page.getByRole("button", { name: /^Show all/ }).press("Enter");
      assert.equal(await page.locator(".findings li").count(),
        engines.flatMap(({ findings }) => findings).length);

      await page.locator("select").focus();
      await page.keyboard.type("Jolt");
      await page.keyboard.press("Tab");
      await page.keyboard.type("cast.*");
      await page.keyboard.press("Tab");
      await page.keyboard.press("Space");
      await page.waitForURL((url) => url.search === "?engine=jolt&query=cast.*&everyday=1");

      const casts = jolt.operations.filter(({ op }) => op.startsWith("cast."));
      const sums = VERDICTS.map((name) => casts.reduce((sum, row) => sum + row.verdicts[name], 0));
      const findings = jolt.findings.filter(({ op, everyday }) => everyday && op.startsWith("cast."));
      assert.ok(findings.length > 0);
      for (const isReloaded of [false, true]) {
        if (isReloaded) await openScoreboard(page, new URL(page.url()).search);
        const cells = await page.locator(".counts tbody tr >> nth=0 >> td").allTextContents();
        assert.deepEqual(cells.slice(2, 6), sums.map((sum) => sum.toLocaleString("en")));
        assert.equal(await page.locator(".counts tbody tr").count(), 1 + casts.length);
        assert.deepEqual(
          await page.locator(".findings a[href*='#finding=']").evaluateAll((links) =>
            links.map((link) => decodeURIComponent(link.hash))),
          findings.filter(({ record }) => record).map(({ id }) => `#finding=${id}`));
      }
      await page.locator("#filter [name=query]").fill("cast.box_box");
      assert.match(await page.locator("#status").textContent(), /^1 engine, 1 operation,/);
    }));

  test("the scoreboard shows text from an engine or an address as text", () =>
    visit({}, async (page) => {
      const tag = "<img src=x>";
      const finding = { op: tag, kind: tag, clause: tag, page: "#", everyday: false };
      const engine = { name: "a", title: tag, version: tag, page: "#", findings: [finding],
        counts: { [tag]: [1, 2, 3, 4] } };
      await page.route("**/data.json", (route) =>
        route.fulfill({ json: { verdicts: VERDICTS, engines: [engine] } }));
      await openScoreboard(page, `?engine=${tag}`);
      assert.equal(await page.locator("#status").textContent(), `There is no engine named “${tag}”.`);
      await page.locator("#filter [name=query]").fill("(*[");
      assert.match(await page.locator("#status").textContent(), /^No engine has an operation/);
      await page.locator("#filter [name=query]").fill("");
      assert.equal((await page.locator("#results").textContent()).split(tag).length - 1, 6);
      assert.equal(await page.locator("article img").count(), 0);
    }));

  test("pages fit a phone, and follow the system's scheme", () =>
    visit({ viewport: PHONE, colorScheme: "dark" }, async (page) => {
      for (const address of ["", "spec/wire/", "reports/engines/jolt/", "scoreboard/?engine=jolt"]) {
        await page.goto(top + address);
        if (address.startsWith("scoreboard")) await page.locator(".counts").waitFor();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width,
          address);
        assert.equal(await page.locator("body[data-md-color-scheme=slate]").count(), 1);
      }
      await page.emulateMedia({ colorScheme: "light" });
      await page.locator("body[data-md-color-scheme=default]").waitFor();
    }));
});
