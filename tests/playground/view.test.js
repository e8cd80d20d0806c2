// The 3D view, with WebGL.

import assert from "node:assert/strict";
import { test } from "node:test";

import { copied, follow, linkTo, textOf } from "./actions.js";
import { startBrowser } from "./browser.js";

const { address, newPage } = await startBrowser({ webgl: true });
const page = await newPage();

const TWO_BALLS = '{"op":"overlap.sphere_sphere","args":{"a":{"center":[0,0,0],"radius":1},"b":{"center":[3,0,0],"radius":1}}}';

const handle = (name) => page.getByRole("button", { name: `Move ${name}`, exact: true });
const args = async () => JSON.parse(await copied(page, "request")).args;

async function open(link) {
  await follow(page, link);
  await page.locator(".view[data-figures]").waitFor();
  await drawn();
}

/* global requestAnimationFrame, createImageBitmap, OffscreenCanvas, Blob */
const drawn = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** Waits for a change that is on its way, and fails with the last arguments if none comes. */
async function argsWhen(isWanted) {
  let last;
  for (let tries = 0; tries < 50; tries++) if (isWanted((last = await args()))) return last;
  assert.fail(JSON.stringify(last));
}

/** How many pixels of the picture are clearly blue, and how many clearly orange. */
async function colours() {
  const png = await page.locator(".view-canvas").screenshot();
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const counts = { blue: 0, orange: 0 };
    for (let at = 0; at < data.length; at += 4) {
      counts.blue += data[at + 2] > data[at] + 100;
      counts.orange += data[at] > data[at + 2] + 100;
    }
    return counts;
  }, [...png]);
}

test("a finding shows both answers, and a request only the right one", async () => {
  await open(`${address}#finding=jolt/penetration.box_box/off`);
  const both = await colours();
  assert.ok(both.blue > 100 && both.orange > 100, JSON.stringify(both));
  await open(`${address}#vector=sphere/through-centre`);
  const one = await colours();
  assert.ok(one.blue > 100 && one.orange === 0, JSON.stringify(one));
});

test("dragging one sphere onto another changes only its centre, and the answer", async () => {
  await open(linkTo(address, TWO_BALLS));
  assert.equal(await textOf(page, "right-answer"), "false");
  await drag(await centreOf(handle("b")), await centreOf(handle("a")));
  // It moves in the plane of the screen, so it ends a little in front of the other or behind it.
  const { a, b } = await argsWhen((moved) => Math.hypot(...moved.b.center) < 0.5);
  assert.deepEqual([a, b.radius], [{ center: [0, 0, 0], radius: 1 }, 1]);
  assert.equal(await textOf(page, "right-answer"), "true");
});

test("the keyboard moves a handle along the axes", async () => {
  await open(linkTo(address, TWO_BALLS));
  for (const key of ["ArrowUp", "ArrowUp", "PageDown"]) await handle("b").press(key);
  const [x, y, z] = (await argsWhen(({ b }) => b.center[2] < 0)).b.center;
  assert.deepEqual([x, y], [3, -2 * z]);
});

test("a handle stops short of infinity", async () => {
  const ball = (x) => ({ center: [x, 0, 0], radius: 1e38 });
  await open(linkTo(address, JSON.stringify({ op: "overlap.sphere_sphere", args: { a: ball(0), b: ball(3.3e38) } })));
  for (const key of ["ArrowUp", ...Array(12).fill("ArrowRight")]) await handle("b").press(key);
  await handle("a").press("ArrowUp");
  const { b } = await argsWhen(({ a }) => a.center[1] > 0);
  assert.ok(b.center.every(Number.isFinite), JSON.stringify(b));
});

test("a ray of the greatest length leaves the shapes their size in the picture", async () => {
  const spread = async (op, args, names) => {
    await open(linkTo(address, JSON.stringify({ op, args })));
    const [a, b] = [await centreOf(handle(names[0])), await centreOf(handle(names[1]))];
    return Math.hypot(a[0] - b[0], a[1] - b[1]);
  };
  const ray = { from: [-3, 0, 0], dir: [1, 0, 0], max_t: 3.4028235e38 };
  assert.ok((await spread("ray.sphere", { ...ray, shape: { center: [0, 0, 0], radius: 1 } }, ["from", "shape"])) > 100);
  assert.match(await textOf(page, "scene-notes"), /max_t/);
  const mesh = { vertices: [[0, -1, -1], [0, 1, -1], [0, 0, 1]], triangles: [[0, 1, 2]] };
  assert.ok((await spread("mesh.rays", { mesh, rays: [ray] }, ["rays[0]", "mesh"])) > 100);
});

test("orbiting, by pointer or by keyboard, turns the picture and leaves the case alone", async () => {
  await open(linkTo(address, TWO_BALLS));
  const canvas = page.locator(".view-canvas");
  const place = () => handle("b").getAttribute("style");
  const first = await place();
  await canvas.press("ArrowLeft");
  await drawn();
  const second = await place();
  const [x, y] = await centreOf(canvas);
  await drag([x, y + 100], [x + 60, y + 100]);
  await drawn();
  assert.equal(new Set([first, second, await place()]).size, 3);
  assert.deepEqual(await args(), JSON.parse(TWO_BALLS).args);
});

test("a frustum moves with its matrix, which must still match its planes", async () => {
  await open(`${address}#vector=classify/frustum-point-opengl-on-near`);
  const before = await args();
  await handle("a").press("ArrowRight");
  const after = await argsWhen(({ a }) => JSON.stringify(a) !== JSON.stringify(before.a));
  assert.notDeepEqual(after.a_from_matrix.matrix, before.a_from_matrix.matrix);
});

test("moving another shape leaves a frustum's planes as they were given", async () => {
  // The second plane is one step from the matrix's own, which WIRE-18 allows.
  const a = [[0, 0, 1, 0], [0, 0, -1, 1 + 2 ** -23], [1, 0, 0, 1], [0, -1, 0, 1], [-1, 0, 0, 1], [0, 1, 0, 1]];
  const matrix = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]];
  const given = { a, a_from_matrix: { matrix, depth: "0..1" }, b: [0, 0, 2] };
  await open(linkTo(address, JSON.stringify({ op: "classify.frustum_point", args: given })));
  await handle("b").press("ArrowRight");
  assert.deepEqual((await argsWhen(({ b }) => b[0] > 0)).a, a);
});
