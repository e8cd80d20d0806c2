// In Chromium, the playground's core must give the verdicts that the command gives.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import { test } from "node:test";

import { root, startBrowser } from "./browser.js";

const command = join(env.PLUMBLINE_BUILD ?? join(root, "build"), "plumbline");
const read = (...path) => readFileSync(join(root, ...path), "utf8");
const filesIn = (folder, ending) => readdirSync(join(root, folder)).filter((name) => name.endsWith(ending));
const essenceOf = ({ verdict, kind = "", clause = "" }) => `${verdict} ${kind} ${clause}`;

const { address, newPage } = await startBrowser();
const page = await newPage();
await page.goto(`${address}licences.txt`);
const core = await page.evaluateHandle(async (module) => (await import(module)).default(), `${address}core.js`);

/** The core's reply to each of `asks`, or only its field `key`. */
async function ask(name, asks, key) {
  const replies = await core.evaluate(
    (loaded, [call, texts, field]) => JSON.stringify(texts.map((text) => {
      const reply = JSON.parse(loaded.call(call, text));
      return reply.error ? reply : reply[field];
    })),
    [name, asks.map((each) => JSON.stringify(each)), key],
  );
  return JSON.parse(replies);
}

function commandVerdicts(records, ...flags) {
  const { stdout, stderr, status } = spawnSync(command, ["judge", "-", "--verdicts", ...flags], {
    input: records.join("\n"), encoding: "utf8", maxBuffer: Infinity,
  });
  assert.ok(status === 0 || status === 1, stderr);
  const verdicts = stdout.trim().split("\n").map((line) => JSON.parse(line));
  assert.equal(verdicts.length, records.length);
  return verdicts;
}

function assertSame(judgements, verdicts) {
  const named = (all) => all.map((each, i) => `${verdicts[i].id}: ${each.error ?? essenceOf(each)}`);
  assert.deepEqual(named(judgements), named(verdicts));
}

const vectors = filesIn("spec/vectors", ".jsonl")
  .flatMap((name) => read("spec/vectors", name).trim().split("\n"))
  .map((line) => ({ line, ...JSON.parse(line) }));

/** A vector's own text with an answer, since parsing and writing it again would lose each -0. */
const answered = ({ line }, answer) => `${line.slice(0, -1)},${JSON.stringify(answer).slice(1)}`;
const rightAnswer = (vector) => ("expect" in vector ? { result: vector.expect } : { error: "refused" });

test("the right answer to each vector", async () => {
  const records = vectors.map((vector) => answered(vector, rightAnswer(vector)));
  assert.equal(new Set(vectors.map(({ op }) => op)).size, (await ask("catalog", [{}], "operations"))[0].length);
  assertSame(await ask("examine", records.map((text) => ({ text })), "judgement"), commandVerdicts(records));
});

test("a file in which each vector has the answer of another", async () => {
  const records = vectors.map((vector, i) => {
    const isPeer = ({ op }) => op === vector.op;
    const other = vectors.slice(i + 1).find(isPeer) ?? vectors.find(isPeer);
    return answered(vector, rightAnswer(other));
  });
  const verdicts = commandVerdicts(records);
  assert.ok(verdicts.filter(({ verdict }) => verdict === "fault").length > vectors.length / 2);
  const [judgements] = await ask("judgeFile", [{ name: "records.jsonl", text: records.join("\n") }], "records");
  assertSame(judgements, verdicts);
});

test("each published finding, under its engine's profile", async () => {
  const engines = filesIn("reports/engines", ".json").map((name) => JSON.parse(read("reports/engines", name)));
  let count = 0;
  for (const { engine, findings = [] } of engines) {
    const shown = findings.filter(({ record }) => record !== null);
    if (shown.length === 0) continue;
    const records = shown.map(({ record }) => record);
    const profile = read("src/adapters", engine, "profile.toml");
    const judgements = await ask("examine", records.map((text) => ({ text, profile })), "judgement");
    assertSame(judgements, commandVerdicts(records, "--profile", engine));
    assert.deepEqual(judgements.map(essenceOf), shown.map((finding) => essenceOf({ ...finding, verdict: "fault" })));
    count += shown.length;
  }
  assert.ok(count > 0);
});
