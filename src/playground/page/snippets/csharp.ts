// C# 9, with xUnit.

import type { WireType } from "../core.js";
import { apiTypeOf, pascal } from "./api.js";
import { doubleLiteral, floatLiteral, type Language } from "./language.js";
import { indented, inline, paragraphs, statement, type Listing } from "./layout.js";
import { numbersOf, partOf, partsOf, poseOf, type Value } from "./value.js";

const INDENT = "    ";
const NOT_FINITE = { nan: "float.NaN", infinity: "float.PositiveInfinity", minusInfinity: "float.NegativeInfinity" };
const BUILT_IN: Record<string, string> = { boolean: "bool", integer: "int", real: "float", text: "string" };
const MATH = { abs: "Math.Abs", sqrt: "Math.Sqrt", isNaN: "float.IsNaN", isFinite: "float.IsFinite" };
const AXES = ["X", "Y", "Z"];

const block = (head: string, body: string[], end = "") => [head, "{", ...indented(body, INDENT), `}${end}`];

function typeName(type: WireType): string {
  return apiTypeOf(type)?.csharp ?? BUILT_IN[type.kind] ?? `${typeName(type.fields[0].type)}[]`;
}

function stringLiteral(text: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${text.replace(/["\\]/g, "\\$&").replace(/[^ -~]/g, escaped)}"`;
}

function arrayListing(items: string[]): Listing {
  return items.length > 0 ? { open: "{ ", items, close: " }" } : { open: "{ ", items, close: "}" };
}

function constructed(value: Value, name = ` ${typeName(value.type)}`): Listing {
  // System.Numerics multiplies row vectors, so the wire's columns are its rows.
  const column = (part: Value) => partsOf(part).map(literal).join(", ");
  return {
    open: `new${name}(`,
    items: partsOf(value).map(value.type.name === "matrix" ? column : literal),
    close: ")",
  };
}

function literal(value: Value): string {
  const { type, leaf } = value;
  if (value.parts) return inline(constructed(value));
  if (type.kind === "real") return floatLiteral(Number(leaf ?? Infinity), NOT_FINITE); // Only a limit may be absent.
  if (type.kind !== "text") return String(leaf);
  const words = apiTypeOf(type);
  return words?.values
    ? `${words.csharp}.${pascal(words.values[type.words.indexOf(String(leaf))])}`
    : stringLiteral(String(leaf));
}

function declareHull(name: string, hull: Value): string[] {
  const pose = poseOf(hull);
  return [
    ...declare(`${name}_points`, partOf(hull, "points")),
    `using var ${name} = new Hull(${name}_points);`,
    ...(pose ? statement(`${name}.SetPose`, { open: "(", items: pose.map(literal), close: ")" }) : []),
  ];
}

function declareMesh(name: string, mesh: Value): string[] {
  const items = partsOf(partOf(mesh, "triangles")).map((corners) => numbersOf(corners).join(", "));
  return [
    ...declare(`${name}_vertices`, partOf(mesh, "vertices")),
    ...statement(`int[] ${name}_triangles = `, arrayListing(items)),
    `using var ${name} = new Mesh(${name}_vertices, ${name}_triangles);`,
  ];
}

function declare(name: string, value: Value): string[] {
  if (value.type.name === "hull") return declareHull(name, value);
  if (value.type.name === "mesh") return declareMesh(name, value);
  if (!value.parts) return [`${typeName(value.type)} ${name} = ${literal(value)};`];
  if (apiTypeOf(value.type)) return statement(`var ${name} = `, constructed(value));
  return statement(
    `${typeName(value.type)} ${name} = `,
    arrayListing(value.parts.map((item) => inline(constructed(item, "")))),
  );
}

const forIndex: Language["forIndex"] = (index, count, body) =>
  block(`for (int ${index} = 0; ${index} < ${count}; ${index}++)`, body);

export const CSHARP: Language = {
  key: "csharp",

  file({ suite, name, body, skip }) {
    const attribute = skip === undefined ? "[Fact]" : `[Fact(Skip = ${stringLiteral(skip)})]`;
    return paragraphs(
      ["System", "System.Numerics", "Plumbline", "Xunit"].map((space) => `using ${space};`),
      // The class is partial, so that several cases of one operation can be in one project.
      block(`public partial class ${suite}`, [attribute, ...block(`public void ${name}()`, body)]),
    );
  },

  declare,
  literal,
  constant: (name, double) => `const double ${name} = ${doubleLiteral(double)};`,
  member(owner, { type }, { name }) {
    if (type.name === "basis") return `${owner}.${AXES[Number(name)]}`;
    if (type.name === "frustum") return `${owner}.P${name}`;
    if (type.kind === "list") return `${owner}[${name}]`;
    const own = type.name === "half-space" ? name.replace(/^n/, "") : name;
    return `${owner}.${apiTypeOf(type)?.csharpFields?.[own] ?? pascal(own)}`;
  },
  // The compiler does not remember that an array's item was found not to be null.
  unwrapped: (optional) => `${optional}${optional.endsWith("]") ? "!" : ""}.Value`,
  count: (list) => `${list}.Length`,
  checkedItem: (list, index) => `${list}[${index}]`,
  widened: (float) => `(double)${float}`,
  math: (name, argument) => `${MATH[name]}(${argument})`,
  hullTriangles: { count: "result.Triangles.Length / 3", corner: (corner) => `result.Triangles[3 * i + ${corner}]` },

  forEach: (item, list, body) => block(`foreach (var ${item} in ${list})`, body),
  forIndex,
  localFunction: (result, name, type, parameters, body) =>
    block(`${result} ${name}(${parameters.map((each) => `${type.csharp} ${each}`).join(", ")})`, body),

  call: (call, note) => [...note, `var result = ${call};`],
  callEach: (call, note, list, type) => [
    `var result = new ${type ? `${type.csharp}?` : "bool"}[${list}.Length];`,
    ...forIndex("i", `${list}.Length`, [...note, `result[i] = ${call};`]),
  ],
  callByAxis(call, note, lists) {
    const array = (letter: string, axis: string) => letter + axis.toLowerCase();
    const [[changed, positions]] = lists;
    return [
      ...lists.flatMap(([letter, list]) =>
        AXES.map((axis) => `float[] ${array(letter, axis)} = Array.ConvertAll(${list}, each => each.${axis});`),
      ),
      ...note,
      `${call};`,
      `var result = new Vector3[${positions}.Length];`,
      ...forIndex("i", "result.Length", [
        `result[i] = new Vector3(${AXES.map((axis) => `${array(changed, axis)}[i]`).join(", ")});`,
      ]),
    ];
  },

  expect: (condition, expected) => `Assert.${expected ? "True" : "False"}(${condition});`,
  expectEqual: (actual, expected) => `Assert.Equal(${expected}, ${actual});`,
  expectNear: (actual, expected, tolerance) => `Assert.Equal(${doubleLiteral(expected)}, ${actual}, ${tolerance});`,
  expectAtMost: (low, high) => `Assert.True(${low} <= ${high});`,
  expectError: (body) => block("Assert.ThrowsAny<ArgumentException>(() =>", [...body, "return result;"], ");"),
  // xUnit's analyzer asks for the first two forms.
  requireCount: (list, count) =>
    [`Assert.Empty(${list});`, `Assert.Single(${list});`][count] ?? `Assert.Equal(${count}, ${list}.Length);`,
  requireHit: (result, isHit) => `Assert.${isHit ? "NotNull" : "Null"}(${result});`,
};
