// C++20, with GoogleTest.

import type { WireType } from "../core.js";
import { apiTypeOf } from "./api.js";
import { doubleLiteral, floatLiteral, type Language } from "./language.js";
import { indented, inline, paragraphs, statement, type Listing } from "./layout.js";
import { numbersOf, partOf, partsOf, poseOf, type Value } from "./value.js";

const INDENT = "  ";
const NOT_FINITE = { nan: "NAN", infinity: "INFINITY", minusInfinity: "-INFINITY" };
const BUILT_IN: Record<string, string> = { boolean: "bool", integer: "int", real: "float", text: "std::string_view" };
const MATH = { abs: "std::abs", sqrt: "std::sqrt", isNaN: "std::isnan", isFinite: "std::isfinite" };

/** The types that are a list on the wire, and in C++ a struct around a std::array of this name. */
const ARRAYS: Record<string, string> = { basis: "columns", frustum: "planes", matrix: "columns" };

/** Each standard header, and a sign that a test needs it. */
const HEADERS: Record<string, RegExp> = {
  cmath: /std::(abs|sqrt|isnan|isfinite)|NAN|INFINITY/,
  cstddef: /std::size_t/,
  cstdint: /std::uint32_t/,
  optional: /std::optional/,
  stdexcept: /std::logic_error/,
  string_view: /std::string_view/,
  vector: /std::vector/,
};

const block = (head: string, body: string[], end = "") => [`${head} {`, ...indented(body, INDENT), `}${end}`];

function typeName(type: WireType): string {
  const own = apiTypeOf(type)?.cpp ?? BUILT_IN[type.kind];
  return own ?? `std::vector<${typeName(type.fields[0].type)}>`;
}

/** An octal escape has at most three digits, so it cannot swallow the character after it. */
function stringLiteral(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const escaped = Array.from(bytes, (byte) => {
    const character = String.fromCharCode(byte);
    if (!/[ -~]/.test(character)) return `\\${byte.toString(8).padStart(3, "0")}`;
    return /["\\?]/.test(character) ? `\\${character}` : character;
  });
  const quoted = `"${escaped.join("")}"`;
  return bytes.includes(0) ? `std::string_view(${quoted}, ${bytes.length})` : quoted;
}

function listing(value: Value): Listing {
  const items = partsOf(value).map(literal);
  if (value.type.name in ARRAYS) return { open: "{{{", items, close: "}}}" };
  if (value.type.name === "half-space")
    return { open: "{", items: [`{${items.slice(0, 3).join(", ")}}`, items[3]], close: "}" };
  return { open: "{", items, close: "}" };
}

function literal(value: Value): string {
  const { type, leaf } = value;
  if (value.parts) return inline(listing(value));
  if (type.kind === "real") return floatLiteral(Number(leaf ?? Infinity), NOT_FINITE); // Only a limit may be absent.
  if (type.kind !== "text") return String(leaf);
  const words = apiTypeOf(type);
  return words?.values
    ? `${words.cpp}::${words.values[type.words.indexOf(String(leaf))]}`
    : stringLiteral(String(leaf));
}

function declareHull(name: string, hull: Value): string[] {
  const [start, pose] = [`const pl::Hull ${name}`, poseOf(hull)];
  return [
    ...declare(`${name}_points`, partOf(hull, "points")),
    ...(pose
      ? statement(`${start} = pl::Hull(${name}_points).placed`, { open: "(", items: pose.map(literal), close: ")" })
      : [`${start}(${name}_points);`]),
  ];
}

function declareMesh(name: string, mesh: Value): string[] {
  const index = (number: number) => (number < 0 ? `static_cast<std::uint32_t>(${number})` : String(number));
  const items = partsOf(partOf(mesh, "triangles")).map((corners) => numbersOf(corners).map(index).join(", "));
  return [
    ...declare(`${name}_vertices`, partOf(mesh, "vertices")),
    ...statement(`const std::vector<std::uint32_t> ${name}_triangles = `, { open: "{", items, close: "}" }),
    `const pl::Mesh ${name}(${name}_vertices, ${name}_triangles);`,
  ];
}

function declare(name: string, value: Value): string[] {
  if (value.type.name === "hull") return declareHull(name, value);
  if (value.type.name === "mesh") return declareMesh(name, value);
  const start = `const ${typeName(value.type)} ${name} = `;
  return value.parts ? statement(start, listing(value)) : [`${start}${literal(value)};`];
}

function field(owner: string, name: string): string {
  return owner.startsWith("*") ? `${owner.slice(1)}->${name}` : `${owner}.${name}`;
}

const forIndex: Language["forIndex"] = (index, count, body) =>
  block(`for (std::size_t ${index} = 0; ${index} < ${count}; ++${index})`, body);

const forEach: Language["forEach"] = (item, list, body) => block(`for (const auto& ${item} : ${list})`, body);

export const CPP: Language = {
  key: "cpp",

  file({ suite, name, body, skip }) {
    const code =
      skip === undefined
        ? paragraphs(["namespace pl = plumbline;"], body)
        : [`GTEST_SKIP() << ${stringLiteral(skip)};`];
    const headers = Object.keys(HEADERS).filter((header) => code.some((line) => HEADERS[header].test(line)));
    return paragraphs(
      ["gtest/gtest.h", "plumbline/plumbline.hpp", ...headers].map((header) => `#include <${header}>`),
      block(`TEST(${suite}, ${name})`, code),
    );
  },

  declare,
  literal,
  constant: (name, double) => `const double ${name} = ${doubleLiteral(double)};`,
  member(owner, { type }, { name }) {
    if (type.kind === "list") return `${type.name in ARRAYS ? field(owner, ARRAYS[type.name]) : owner}[${name}]`;
    return field(owner, type.name === "half-space" ? name.replace(/^n/, "normal.") : name);
  },
  unwrapped: (optional) => `*${optional}`,
  count: (list) => `${list}.size()`,
  checkedItem: (list, index) => `${list}.at(${index})`,
  widened: (float) => `double{${float}}`,
  math: (name, argument) => `${MATH[name]}(${argument})`,
  hullTriangles: { count: "result.triangles.size()", corner: (corner) => `result.triangles[i][${corner}]` },

  forEach,
  forIndex,
  localFunction: (_, name, type, parameters, body) =>
    block(`const auto ${name} = [&](${parameters.map((each) => `${type.cpp} ${each}`).join(", ")})`, body, ";"),

  call: (call, note, { cppChangesCopyOf }) =>
    cppChangesCopyOf
      ? [`auto result = ${cppChangesCopyOf};`, ...note, `${call};`]
      : [...note, `const auto result = ${call};`],
  callEach: (call, note, list, type) => [
    `std::vector<${type ? `std::optional<${type.cpp}>` : "bool"}> result;`,
    ...forIndex("i", `${list}.size()`, [...note, `result.push_back(${call});`]),
  ],
  callByAxis(call, note, lists) {
    const axes = ["x", "y", "z"];
    const [[changed]] = lists;
    return [
      ...lists.flatMap(([letter, list]) => [
        `std::vector<float> ${axes.map((axis) => letter + axis).join(", ")};`,
        ...forEach(
          "each",
          list,
          axes.map((axis) => `${letter}${axis}.push_back(each.${axis});`),
        ),
      ]),
      ...note,
      `${call};`,
      "std::vector<pl::Vec3> result;",
      ...forIndex("i", `${changed}x.size()`, [
        `result.push_back({${axes.map((axis) => `${changed}${axis}[i]`).join(", ")}});`,
      ]),
    ];
  },

  expect: (condition, expected) => `EXPECT_${expected ? "TRUE" : "FALSE"}(${condition});`,
  expectEqual: (actual, expected) => `EXPECT_EQ(${actual}, ${expected});`,
  expectNear: (actual, expected, tolerance) => `EXPECT_NEAR(${actual}, ${doubleLiteral(expected)}, ${tolerance});`,
  expectAtMost: (low, high) => `EXPECT_LE(${low}, ${high});`,
  expectError: (body) => [
    ...block("const auto ask = []", [...body, "return result;"], ";"),
    "EXPECT_THROW(ask(), std::logic_error);",
  ],
  requireCount: (list, count) => `ASSERT_EQ(${list}.size(), ${count}U);`,
  requireHit: (result, isHit, hasFlag) =>
    `${isHit ? "ASSERT_TRUE" : "EXPECT_FALSE"}(${result}.${hasFlag ? "hit" : "has_value()"});`,
};
