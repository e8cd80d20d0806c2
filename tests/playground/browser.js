// Serves the built playground on loopback, under a path prefix, and opens it in headless Chromium.
// PLAYGROUND is its folder. CHROMIUM is the browser, if it is not on PATH.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, extname, join, resolve } from "node:path";
import { env } from "node:process";
import { after } from "node:test";
import { fileURLToPath, URL } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const folder = resolve(env.PLAYGROUND ?? join(root, "build-site/playground"));

/** Loads one of the playground's own npm packages. */
export const requirePackage = createRequire(join(root, "src/playground/package.json"));

export const PREFIX = "/some/prefix/playground/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Generous, since the tests may share the machine. In ms. */
const PATIENCE = 60_000;

export function findChromium() {
  const places = env.PATH.split(delimiter).flatMap((place) =>
    ["chromium", "chromium-browser"].map((name) => join(place, name)),
  );
  const found = env.CHROMIUM ?? places.find(existsSync);
  assert.ok(found, "install chromium, or set CHROMIUM to its path");
  return found;
}

/** `replaced` maps a file's name to the text that is served in its place, or to null for a 404. */
async function serve(replaced) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(PREFIX.length) || "index.html";
    const own = () => readFile(join(folder, name)).catch(() => null);
    const body = !path.startsWith(PREFIX) ? null : replaced.has(name) ? replaced.get(name) : await own();
    response.writeHead(body === null ? 404 : 200, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/**
 * Starts a server and a browser, which end with the test file. WebGL is slow without a GPU, so it is
 * off unless asked for. The file fails if a page throws, breaks its policy or asks another origin.
 */
export async function startBrowser({ webgl = false } = {}) {
  assert.ok(existsSync(join(folder, "index.html")), `${folder} has no playground; build it, or set PLAYGROUND`);
  const replaced = new Map();
  const server = await serve(replaced);
  const address = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  const browser = await requirePackage("playwright-core").chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-quic", webgl ? "--enable-unsafe-swiftshader" : "--disable-3d-apis"],
  });
  const complaints = [];
  after(async () => {
    await browser.close();
    server.close();
    assert.deepEqual(complaints, []);
  });

  /** A page with an empty cache and history. `options` are those of a Playwright context. */
  async function newPage(options = {}) {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
    context.setDefaultTimeout(PATIENCE);
    context.on(
      "request",
      (request) => request.url().startsWith(address) || complaints.push(`asked for ${request.url()}`),
    );
    const page = await context.newPage();
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && complaints.push(message.text()),
    );
    return page;
  }

  return { address, replaced, newPage };
}
