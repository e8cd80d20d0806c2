// Numbers and values as programmers type them. These need no browser.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

import { requirePackage, root } from "./browser.js";

const MODULES = ["binary32", "json", "literal", "messages", "read_value"];
const [bundle] = requirePackage("esbuild").buildSync({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}.js";`).join(""),
    resolveDir: join(root, "src/playground/page/notation"),
  },
  bundle: true,
  globalName: "notation",
  write: false,
}).outputFiles;
const notation = runInThisContext(`${bundle.text}; notation`, { filename: "notation" });

const type = (kind, fields = {}, more = {}) => ({
  kind,
  name: "",
  fields: Object.entries(fields).map(([name, each]) => ({ name, type: each })),
  nullable: false,
  isLimit: false,
  words: [],
  ...more,
});
const nullable = (each) => ({ ...each, nullable: true });
const real = type("real");
const vec = type("vec");
const quat = type("tuple", { x: real, y: real, z: real, w: real });
const points = type("list", { item: vec });
const hit = nullable(
  type("choice", { a: type("record", { position: vec, normal: nullable(vec) }), b: type("record", { t: real }) }),
);

const read = (text, as) => notation.writeJson(notation.readValue(text, as).value);

function check(as, readings) {
  for (const [text, wanted] of Object.entries(readings)) {
    if (wanted instanceof RegExp) assert.throws(() => read(text, as), wanted, text);
    else assert.equal(read(text, as), wanted, text);
  }
}

test("a real keeps its digits, whatever its spelling", () => {
  check(real, {
    0.1: "0.1",
    "0.1f": "0.10000000149011612",
    "1e-3F": "0.0010000000474974513",
    "2.5f32": "2.5",
    ".5": "0.5",
    "1.": "1",
    "1.f": "1",
    "+1": "1",
    "-0": "-0",
    "-0.0f": "-0",
    "−2": "-2",
    "1E+20;": "1e+20",
    "1'000.5,": "1000.5",
    "float(3)": "3",
    "1.00000005960464477539062500001": "1.00000005960464477539062500001",
    "0x3dcccccd": "0.10000000149011612",
    "0x80000000": "-0",
    "0x7FC00000": '"nan"',
    "0x3fb999999999999a": "0.1",
    "0x1.8p1": "3000e-3",
    "-0x1p-149f": "-1.401298464324817e-45",
    FLT_MAX: "3.4028234663852886e+38",
    "-float.MaxValue": "-3.4028234663852886e+38",
    "1e39f": '"inf"',
    NaN: '"nan"',
    "float.NaN": '"nan"',
    "-inf": '"-inf"',
    Infinity: '"inf"',
    "float.NegativeInfinity": '"-inf"',
  });
});

test("a real that could be meant otherwise is refused", () => {
  check(real, {
    "": /empty/,
    "1,5": /one number/,
    "1 + 2": /one number/,
    "1/3": /not a number/,
    "010": /octal/,
    "0x10": /eight digits/,
    "3dcccccd": /eight digits/,
    "-0x3dcccccd": /no sign/,
    "sqrt(2)": /not run/,
    "0x1p99999": /out of range/,
    ".": /not a number/,
    "1e": /not a number/,
  });
});

test("a vec is read as each language prints it", () => {
  const spellings = [
    "(1, 2, 3)",
    "[1,2,3]",
    "{1,2,3}",
    "<1, 2, 3>",
    "1 2 3",
    "{1 2 3}",
    "1\t2\t3",
    "1, 2, 3,",
    "Vector3(1, 2, 3);",
    "new THREE.Vector3(1, 2, 3)",
    "glm::vec3(1.0f, 2.f, 3)",
    "Vec3{1, 2, 3}",
    "Vec3::new(1., 2., 3.)",
    "Vector3<float>(1, 2, 3)",
    "{x: 1, y: 2, z: 3}",
    '{"z": 3, "y": 2, "x": 1}',
    "Vector3 { x: 1, y: 2, z: 3 }",
    "X=1 Y=2 Z=3",
    "(X=1,Y=2,Z=3)",
    "{.x = 1, .y = 2, .z = 3}",
    "np.array([1, 2, 3])",
    "float3(0x3f800000, 2, 3) // the start",
  ];
  check(vec, Object.fromEntries(spellings.map((text) => [text, "[1,2,3]"])));
  check(vec, { "1 -2 -0": "[1,-2,-0]" });
});

test("a vec or a quat that could be meant otherwise is refused", () => {
  check(vec, {
    "1, 2": /3 numbers.*found 2/,
    "Vector3(1)": /found 1/,
    "1,5 2,5 3,5": /found 6/,
    "1,5 2": /decimals with a point/,
    "1,,2,3": /missing/,
    "1 - 2": /not a number/,
    "(1, 2, 3": /closing/,
    "(1, 2, 3]": /out of place/,
    "-Vector3(1, 2, 3)": /not a number/,
    "normalize(1, 2, 3)": /not run/,
    "Vector3(1, 2, 3).normalized()": /not run|one number/,
    "x: 1, x: 2, z: 3": /twice/,
    "x: 1, 2, 3": /name/,
    ["(".repeat(10000)]: /nested/,
  });
  check(quat, {
    "Quaternion(0, 0, 0.6, 0.8)": "[0,0,0.6,0.8]",
    "new THREE.Quaternion(0, 0, 0.6, 0.8)": "[0,0,0.6,0.8]",
    "{w: 1, x: 2, y: 3, z: 4}": "[2,3,4,1]",
    "glm::quat(1, 0, 0, 0)": /w first/,
    "Eigen::Quaternionf(1, 0, 0, 0)": /w first/,
    "Quaternion.Euler(1, 0, 0, 0)": /not run/,
  });
});

test("a list is read by lines, by brackets or flat", () => {
  const both = "[[1,2,3],[4,5,6]]";
  check(points, {
    "": "[]",
    "(1, 2, 3)": "[[1,2,3]]",
    "1, 2, 3\n4 5 6\n": both,
    "Vector3(1, 2, 3),\nVector3(4, 5, 6),": both,
    "[1,2,3,4,5,6]": both,
    "X=1 Y=2 Z=3\nX=4 Y=5 Z=6": both,
    [both]: both,
    "1, 2\n3, 4, 5, 6": /found 2/,
  });
  check(type("list", { item: hit }), { "[null, {t: 1}]": '[null,{"t":1}]', "{t: 1}": '[{"t":1}]' });
});

test("an engine's answer is a result, an answer line or a record", () => {
  const answer = (text) => notation.writeJson(notation.readAnswer(text, hit).answer);
  assert.equal(answer("null"), '{"result":null}');
  assert.equal(
    answer("{position (1, 2, 3), normal (nan, 0, -1)}"),
    '{"result":{"position":[1,2,3],"normal":["nan",0,-1]}}',
  );
  assert.equal(answer("t = 0.5f"), '{"result":{"t":0.5}}');
  assert.equal(answer("{position: Vector3(0.1, 0.1f, -0)}"), '{"result":{"position":[0.1,0.10000000149011612,-0]}}');
  assert.equal(answer('{"id":3,"result":{"t":0.1f}}'), '{"result":{"t":0.10000000149011612}}');
  assert.equal(answer("{result: {position: (1, 2, 3)}}"), '{"result":{"position":[1,2,3]}}');
  assert.equal(answer('{"id":3,"error":"no"}'), '{"error":"no"}');
  assert.throws(() => answer("{position: (1, 2, 3), nromal: (1, 0, 0)}"), /Expected/);
  assert.throws(() => answer('{"op":"a","args":{}}'), /no "result"/);
  const record = '{"op":"a","args":{"b":-0},"result":null}';
  assert.equal(notation.readAnswer(record, hit).wholeCase, record);
});

test("a pasted request may be JSON, typed numbers or a command", () => {
  const request = '{"op":"vector.length_sq","args":{"v":[-0,1e400,0.5]}}';
  assert.equal(notation.readCase(request), request);
  assert.equal(notation.readCase(`plumbline explain '${request}' --profile jolt`), request);
  assert.equal(notation.readCase('{op: "vector.length_sq", args: {v: Vector3(-0, 1e400, .5f)}}'), request);
  assert.throws(() => notation.readCase(`${request}\n${request}`), /more than one/);
});

test("digits are rounded to binary32 once", () => {
  const bits = (digits) => notation.bitsText(notation.nearestBinary32(digits));
  assert.equal(bits("1.000000059604644775390625"), "0x3f800000");
  assert.equal(bits("1.00000005960464477539062500001"), "0x3f800001");
  assert.equal(bits("-1.00000017881393432617187499999"), "0xbf800001");
  assert.equal(bits(String(2n ** 128n - 2n ** 103n)), "0x7f800000");
  assert.equal(bits(String(2n ** 128n - 2n ** 103n - 1n)), "0x7f7fffff");
  assert.equal(bits(`${5n ** 150n}e-150`), "0x00000000");
  assert.equal(bits(`${5n ** 150n + 1n}e-150`), "0x00000001");
});

test("the bits of a double midway between two floats go to the even float", () => {
  for (const [bits, double] of [
    ["0x3ff0000010000000", 1 + 2 ** -24],
    ["0xbff0000010000000", -1 - 2 ** -24],
    ["0x3690000000000000", 2 ** -150],
  ]) {
    const digits = notation.readReal(bits);
    assert.equal(notation.binary32Of(digits), Math.fround(double), bits);
    assert.equal(Number(digits.text), double, bits);
  }
});

test("a step goes to the neighbouring float, and its digits read back", () => {
  const step = (bits, direction) => notation.bitsOf(notation.neighbour(notation.fromBits(bits), direction));
  assert.equal(step(0x00000000, -1), 0x80000001);
  assert.equal(step(0x80000001, 1), 0x80000000);
  assert.equal(step(0xbf800000, 1), 0xbf7fffff);
  assert.equal(step(0x7f7fffff, 1), 0x7f800000);
  assert.equal(step(0x7f800000, -1), 0x7f7fffff);
  assert.equal(step(0x7f800000, 1), 0x7f800000);
  for (let bits = 1; bits < 0x7f800000; bits += 1000003) {
    assert.equal(notation.bitsOf(notation.nearestBinary32(notation.shortestText(notation.fromBits(bits)))), bits);
  }
  assert.deepEqual(
    ["1.5f", "0x3f800000", "1.5"].map((typed) => notation.writtenLike(typed, 2)),
    ["2.0f", "0x40000000", "2"],
  );
});
