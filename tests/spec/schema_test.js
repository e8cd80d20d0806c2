// Holds spec/wire.schema.json to the command, with Ajv as the validator.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import process from "node:process";
import test from "node:test";
import { URL } from "node:url";

import Ajv from "ajv/dist/2020.js";

const read = (path) => readFileSync(new URL(`../../spec/${path}`, import.meta.url), "utf8");
const parse = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));
const plumbline = (words, input) =>
  execFileSync(process.env.PLUMBLINE, words, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
const serve = (requests) =>
  parse(plumbline(["serve"], requests.map((each) => JSON.stringify(each)).join("\n")));

const text = read("wire.schema.json");
const ajv = new Ajv({ strictTypes: false, inlineRefs: false, code: { optimize: false } });
ajv.addSchema(JSON.parse(text), "wire");

const vectors = readdirSync(new URL("../../spec/vectors", import.meta.url))
  .filter((name) => name.endsWith(".jsonl"))
  .flatMap((name) => parse(read(`vectors/${name}`)));

/** A plain vector of each operation, with a result that has something in it. */
const samples = [...new Set(vectors.map(({ op }) => op))].map((op) => {
  const own = vectors.filter((vector) => vector.op === op && !vector.id.startsWith("wire/"));
  return own.find(({ expect }) => expect?.length !== 0 && (expect ?? null) !== null) ?? own[0];
});

const validator = (kind) => ajv.getSchema(kind ? `wire#/$defs/${kind}` : "wire");

function accepts(kind, message) {
  const validate = validator(kind);
  if (!validate(message)) {
    assert.fail(`${JSON.stringify(message)}: ${ajv.errorsText(validate.errors)}`);
  }
}

function refuses(kind, message) {
  assert.equal(validator(kind)(message), false, JSON.stringify(message));
}

/** Copies of a value, each with one part of the wrong type, or a vec of the wrong length. */
function* spoiled(value, isList = false) {
  yield typeof value === "boolean" ? 1 : true;
  if (value === null || typeof value !== "object") return;
  if (typeof value[0] === "number" && !isList) yield [...value, 0, 0];
  for (const [key, part] of Object.entries(value)) {
    for (const wrong of spoiled(part, key === "vertices")) {
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: wrong });
    }
  }
}

test("the file is current", () => {
  assert.ok(text === plumbline(["schema"]), "run: ./run schema > spec/wire.schema.json");
});

test("every vector is valid", () => {
  assert.ok(vectors.length > 900);
  for (const vector of vectors) accepts("vector", vector);
});

test("generated requests are valid, and so are the answers to them", () => {
  const words = ["generate", "--level", "quick", "--shard", "1/8"];
  const requests = parse(plumbline([...words, "--family", "ordinary,degenerate,seam,extreme"]));
  assert.equal(new Set(requests.map(({ op }) => op)).size, samples.length);
  for (const asked of [requests, vectors]) {
    const [hello, ...answers] = serve(asked);
    accepts("hello", hello);
    assert.equal(answers.length, asked.length);
    asked.forEach((request, i) => {
      for (const message of [request, answers[i]]) accepts("", message);
      accepts("record", { ...request, ...answers[i] });
    });
  }
});

test("the schema and the command refuse the same arguments", () => {
  const requests = samples.flatMap(({ op, args }) => {
    const without = (name) => ({ ...args, [name]: undefined });
    return [...spoiled(args), ...Object.keys(args).map(without)].map((wrong) =>
      JSON.parse(JSON.stringify({ id: "a", op, args: wrong })),
    );
  });
  const answers = serve(requests).slice(1);
  requests.forEach((request, i) => ("error" in answers[i] ? refuses : accepts)("", request));
  assert.ok(answers.filter((answer) => "error" in answer).length > 0.99 * requests.length);
});

test("a result of the wrong type is refused", () => {
  for (const { op, args, expect } of samples.filter((vector) => "expect" in vector)) {
    // CLASSIFY-4, SIDE-3: a bool may stand for a word.
    const wrong = /^(classify|side)\./.test(op) ? [1, "inside", [expect]] : spoiled(expect);
    for (const result of wrong) refuses("record", { id: 1, op, args, result });
  }
  refuses("plane.project.result", null);
  refuses("geometry3d.tetrahedralize_delaunay.result", [0, 1, 2, 2.5]);
  refuses("aabb.get_longest_axis_index.result", "w");
  refuses("contact.sphere_vs_box.result", { normal: [1, 0, 0], depth: 1 });
});

// WIRE-9, WIRE-12.
test("the other forms are valid", () => {
  accepts("aabb.merge.result", { min: [0, 0, 0], max: [1, 1, 1] });
  accepts("plane.intersects_ray.result", { t: 0.5 });
  accepts("geometry3d.segment_intersects_sphere.result", { t: 0.5 });
  accepts("geometry3d.segment_intersects_sphere.result", { position: ["0x3dcccccd", null, "inf"] });
  accepts("contact.sphere_vs_box.result", { hit: true });
  accepts("classify.frustum_sphere.result", true);
  accepts("side.box.result", false);
  for (const word of ["0x3dcc", "0.5", "infinite", ""]) refuses("real", word);
});

// WIRE-17.
test("a request in a box form is valid only with boxes of that form", () => {
  const words = ["generate", "--level", "quick", "--shard", "1/16", "--family", "ordinary"];
  for (const form of ["position_size", "min_max", "center_half_size"]) {
    accepts("hello", { plumbline: 1, box_form: form });
    accepts("hello", { plumbline: 1, box_form: { "aabb.merge": form } });
    const requests = parse(plumbline([...words, "--box-form", form])).filter((r) => r.box_form);
    assert.ok(requests.length > 20);
    const answers = serve(requests).slice(1);
    requests.forEach(({ box_form, ...bare }, i) => {
      accepts("record", { box_form, ...bare, ...answers[i] });
      if ("box" in bare.args) refuses("request", bare);
    });
  }
  refuses("hello", { plumbline: 1, box_form: "centre" });
});

test("a message of no kind is refused", () => {
  const messages = [
    [],
    {},
    { plumbline: 2 },
    { plumbline: 1, precision: "binary16" },
    { id: "a" },
    { id: 1.5, result: 1 },
    { id: "a", result: 1, error: "both" },
    { id: "a", unsupported: false },
    { id: "a", op: "plane.nothing", args: {} },
    { id: "a", op: "vector.length_sq" },
    { op: "vector.length_sq", args: { v: [1, 2, 2] } },
  ];
  for (const message of messages) refuses("", message);
  refuses("vector", { id: "a", op: "vector.length_sq", args: { v: [1, 2, 2] } });
});

test("the messages that the text shows are valid", () => {
  const shown = (read("wire.md") + read("vectors/README.md")).matchAll(/^ {4}\w* *(\{.*)$/gm);
  const messages = [...shown].map((match) => JSON.parse(match[1]));
  assert.equal(messages.length, 6);
  for (const message of messages) accepts("", message);
  assert.deepEqual(serve([messages[0]])[1], messages[1]);
  assert.equal(serve([messages.find(({ args }) => args?.a_from_matrix)])[1].result, "outside");
  assert.deepEqual(messages[5], vectors.find(({ id }) => id === messages[5].id));
});
