// An engine's answer, profiles, and files of records.
/* global DataTransfer, DragEvent, File, document */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";

import { addressOf, descriptionOf, field, follow, linkTo, textOf, type } from "./actions.js";
import { startBrowser } from "./browser.js";

const { address, newPage } = await startBrowser();
const page = await newPage();
const open = (fragment) => follow(page, `${address}#${fragment}`);
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const box = page.locator("#answer");

async function verdict() {
  await page.locator("#workspace[data-state=current]").waitFor();
  return page.locator("#verdict").getAttribute("data-verdict");
}

async function verdictOn(answer) {
  await box.fill(answer);
  return verdict();
}

test("a result, an answer line and a record each get a verdict", async () => {
  await open("vector=sphere/through-centre");
  assert.match(await descriptionOf(box), /\{t: number.*null/);
  assert.equal(await verdictOn("{position: Vector3(-1, 0, 0), normal: (-1.f, 0, 0)}"), "exact");
  assert.equal(await verdictOn('{"t": 0.3750005f}'), "rounding");
  assert.equal(await verdictOn("null"), "fault");
  assert.match(await textOf(page, "verdict-text"), /false miss/);
  assert.equal(await verdictOn('{"id":1,"declined":"<i>no</i>"}'), "skipped");
  assert.equal(await verdictOn('{"id":1,"result":"<i>no</i>"}'), "fault");
  assert.equal(await page.locator("i").count(), 0);
  assert.equal(await verdictOn(""), "");

  assert.equal(await verdictOn('{"op":"vector.dot","args":{"a":[1,2,3],"b":[1,1,1]},"result":7}'), "fault");
  assert.deepEqual([await field(page, "a").inputValue(), await box.inputValue()], ["1, 2, 3", "7"]);
});

test("a bad answer stays, and no verdict is shown as current", async () => {
  await open("op=vector.cross");
  for (const [text, message] of [
    ["(1, 2)", /3 numbers/],
    ['{"op":"nothing","args":{},"result":1}', /nothing/],
  ]) {
    await box.fill(text);
    await page.locator("#stale").waitFor();
    assert.match(await descriptionOf(box), message);
    assert.equal(await box.inputValue(), text);
  }
  await press("Use the library's answer");
  await page.locator("#answer[aria-invalid=false]").waitFor();
  assert.equal(await verdict(), "exact");
});

test("0.1 is a double unless it has an f or the engine computes in floats", async () => {
  const readAs = async (answer, isBinary32) => {
    await open("op=vector.dot");
    await box.fill(answer);
    await page.getByLabel("computes in 32-bit floats").setChecked(isBinary32);
    await follow(page, `${await addressOf(page)}&reopened`);
    return Number(await box.inputValue());
  };
  assert.equal(await readAs("0.1", false), 0.1);
  assert.equal(await readAs("0.1f", false), Math.fround(0.1));
  assert.equal(await readAs("0.1", true), Math.fround(0.1));
});

test("a fault that comes only from reading floats as doubles says so", async () => {
  const note = page.locator("#floats-note");
  await follow(page, linkTo(address, '{"op":"sphere.from_points","args":{"points":[[0.1,2,3]]}}'));
  assert.equal(await verdictOn("{center: (0.1, 2, 3), radius: 0}"), "fault");
  assert.match(await note.innerText(), /as 32-bit floats, their verdict is “exact”/);
  assert.equal(await verdictOn("{center: (0.2, 2, 3), radius: 0}"), "fault");
  assert.ok(await note.isHidden());
});

test("the exact answer is also given in full, and that passes the judge", async () => {
  for (const vector of ["delaunay/cube", "enclosure/smallest-general"]) {
    await open(`vector=${vector}`);
    assert.ok(await page.getByText("The exact answer in full").isVisible(), vector);
    assert.match(await verdictOn(await textOf(page, "full-answer")), /exact|rounding/, vector);
  }
  await open("vector=sphere/through-centre");
  assert.ok(await page.getByText("The exact answer in full").isHidden());
});

test("a verdict names the fields that it did not check", async () => {
  await open("vector=cast/sphere-box-head-on");
  await verdictOn("{t: 0.25}");
  assert.match(await textOf(page, "unchecked"), /not checked: normal, position/);
  assert.equal(await verdictOn("{t: 0.25, position: (1, 0, 0), normal: (1, 0, 0)}"), "exact");
  assert.equal(await textOf(page, "unchecked"), "");
});

test("a profile turns a fault into a convention, and a bad profile gets a message", async () => {
  await open("vector=sphere/tangent-misses");
  assert.equal(await verdictOn("{t: 0.5}"), "fault");
  await field(page, "Profile").selectOption("jolt");
  assert.equal(await verdict(), "convention");

  const toml = 'format = 1\nengine = "mine"\n[conventions]\nsphere_tangent = "maybe"\n';
  await page
    .locator("#profile-file")
    .setInputFiles({ name: "mine.toml", mimeType: "text/plain", buffer: Buffer.from(toml) });
  await page.locator("#own-profile[aria-invalid=true]").waitFor();
  assert.match(await descriptionOf(page.locator("#own-profile")), /sphere_tangent/);
  assert.ok(await page.locator("#stale").isVisible());
  await page.locator("#own-profile").fill(toml.replace("maybe", "hit"));
  assert.equal(await verdict(), "convention");
});

test("a verdict is not credited to a profile that could not be read", async () => {
  await open("finding=jolt/penetration.box_box/off&profile=nobody");
  await page.locator("#stale").waitFor();
  assert.equal(await textOf(page, "verdict-profile"), "with no profile");
});

test("after an edit, the page and its link say that the answer was for the input before", async () => {
  await open("vector=sphere/tangent-misses");
  await verdictOn("{t: 0.5}");
  await type(page, "sphere_radius", "0.99999994");
  assert.equal(await verdict(), "rounding");
  assert.match(await textOf(page, "strict-note"), /was strict/);
  assert.ok(await page.locator("#old-answer").isVisible());
  assert.match(await textOf(page, "summary"), /an earlier input: rounding/);
  const link = await addressOf(page);

  await press("Restore the input");
  assert.equal(await verdict(), "fault");
  assert.ok(await page.locator("#old-answer").isHidden());
  assert.notEqual(await addressOf(page), link); // Until the address has changed, following the link does nothing.

  await follow(page, link);
  assert.ok(await page.locator("#old-answer").isVisible());
  await press("The answer is for this input");
  assert.doesNotMatch(await addressOf(page), /edited/);
});

const dot = (id, result) => JSON.stringify({ id, op: "vector.dot", args: { a: [1, 2, 3], b: [1, 1, 1] }, result });
const TANGENT =
  '{"id":"tangent","op":"geometry3d.segment_intersects_sphere","strict":true,"args":{"from":[-4,1,0],"to":[4,1,0],"sphere_position":[0,0,0],"sphere_radius":1},"result":{"t":0.5}}';
const counts = () => page.locator("#records-counts button").allTextContents();

test("a file in UTF-16 gives counts, notes and pages, with the faults first", async () => {
  await open("op=vector.cross");
  const lines = [...Array.from({ length: 30 }, (_, id) => dot(id, 6)), dot("<u>wrong</u>", 7), '{"id":"cut', TANGENT];
  const buffer = Buffer.from(`\ufeff${lines.join("\r\n")}\r\n`, "utf16le");
  await page.locator("#records-file").setInputFiles({ name: "<u>run.jsonl", mimeType: "text/plain", buffer });
  await page.locator("#records-result").waitFor();
  assert.deepEqual(await counts(), ["all: 32", "fault: 2", "convention: 0", "rounding: 0", "exact: 30", "skipped: 0"]);
  assert.match(await textOf(page, "records-notes"), /32/);
  assert.match(await textOf(page, "records-problem"), /incomplete/);
  const rows = page.locator("#records-rows button");
  assert.match(await rows.first().textContent(), /^<u>wrong<\/u>vector\.dotfault/);
  assert.equal(await page.locator("u").count(), 0);
  await press("Next");
  assert.equal(await rows.count(), 7);

  await field(page, "Profile").selectOption("jolt");
  await page.getByText("judged with the profile jolt").waitFor();
  await press("convention: 1");
  await rows.first().click();
  await page.locator("#verdict[data-verdict=convention]").waitFor();
  assert.equal(await field(page, "from").inputValue(), "-4, 1, 0");
});

test("a file with no record, or in another encoding, is an error that names the cause", async () => {
  for (const [buffer, message] of [
    [Buffer.alloc(0), "No record could be read"],
    [Buffer.from(dot(1, 6), "utf16le"), "is not text in UTF-8, or in UTF-16 with a byte order mark"],
    [Buffer.from(`${dot(1, 6)}\n${dot(2, 6)}\n\0\0\0\0`), "2 records,"],
  ]) {
    await page.locator("#records-file").setInputFiles({ name: "run.jsonl", mimeType: "text/plain", buffer });
    await page.getByText(message).waitFor();
  }
});

test("a dropped file is judged, and one past the limit is refused", async () => {
  const drop = (text, padding) =>
    page.evaluate(
      ([content, size]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content, new Uint8Array(size)], "dropped.jsonl"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [text, padding],
    );
  await drop(dot(1, 6), 0);
  await page.getByText("1 record,").waitFor();
  await drop(dot(1, 6), 32 * 2 ** 20);
  await page.getByText("the limit is 32 MB").waitFor();
  assert.ok(await page.locator("#records-result").isHidden());
});
