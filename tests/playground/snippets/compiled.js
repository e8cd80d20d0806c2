// node --test tests/playground/snippets/compiled.js: compiles and runs the tests that the playground
// copies. It needs the core, the library in PLUMBLINE_BUILD, GoogleTest, dotnet, and the C# package as
// prepare_csharp leaves it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { env } from "node:process";
import { test } from "node:test";

import { cppTest, csharpTest, root } from "./subject.js";
import { operations, trials } from "./trials.js";

const library = join(resolve(env.PLUMBLINE_BUILD ?? join(root, "build")), "src/plumbline/libplumbline.a");
const csharpPackage = join(root, "build-bindings/csharp/bin/Plumbline/release");
const WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"];
const BOX_NUMBERS = ["Position.X", "Position.Y", "Position.Z", "Size.X", "Size.Y", "Size.Z"];

const PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <OutputType>Exe</OutputType>
    <UseAppHost>false</UseAppHost>
    <InvariantGlobalization>true</InvariantGlobalization>
    <Nullable>enable</Nullable>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <RunAnalyzers>false</RunAnalyzers>
    <NuGetAudit>false</NuGetAudit>
  </PropertyGroup>
  <ItemGroup>
    <Reference Include="Plumbline.dll" />
    <None Update="libplumbline_c.so" CopyToOutputDirectory="Always" />
  </ItemGroup>
</Project>
`;

/** Returns what it printed. */
function run(folder, [command, ...args], statuses = [0]) {
  const done = spawnSync(command, args, { cwd: folder, encoding: "utf8", maxBuffer: Infinity });
  assert.ifError(done.error);
  assert.ok(statuses.includes(done.status), `${command} failed:\n${(done.stdout + done.stderr).slice(0, 6000)}`);
  return done.stdout;
}

function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "plumbline-snippets-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Each trial with its test's `text` and `name`. `expectBits` gives an assertion on one number. */
function written(write, expectBits) {
  return trials.map((trial) => {
    // A test is named for its request, which several trials may share.
    const own = write({ ...trial.examination, request: trial.label }, trial.address);
    const more = (trial.bits ?? []).map((bits, i) => `${expectBits(`box.${BOX_NUMBERS[i]}`, bits)}\n`);
    return {
      ...trial,
      text: own.replace("// Replace", (found) => more.join("") + found),
      name: /Case[0-9a-f]{8}/.exec(own)[0],
    };
  });
}

function compare(context, tests, outcomes) {
  const surprises = tests.filter(({ name, outcome }) => outcomes.get(name) !== outcome);
  const told = surprises.map(
    ({ label, name, outcome }) => `${label}: ${outcomes.get(name)}, but should have ${outcome}`,
  );
  assert.ok(surprises.length === 0, `${told.join("\n")}\n\nThe first is:\n${surprises[0]?.text}`);
  const count = (wanted) => `${tests.filter(({ outcome }) => outcome === wanted).length} ${wanted}`;
  context.diagnostic(`as they should: ${["passed", "failed", "skipped"].map(count).join(", ")}`);
}

test("each operation has a test that must pass", () => {
  const tried = trials
    .filter(({ outcome }) => outcome === "passed")
    .map(({ examination }) => examination.signature.name);
  assert.deepEqual(new Set(tried), new Set(operations));
});

test("the C++ tests pass, and fail where the expected answer is wrong", (context) => {
  const folder = scratchFolder(context);
  const tests = written(
    cppTest,
    (number, bits) => `EXPECT_EQ(std::bit_cast<unsigned>(${number.toLowerCase()}), ${bits}U);`,
  );
  writeFileSync(join(folder, "tests.cpp"), ["#include <bit>\n", ...tests.map(({ text }) => text)].join(""));
  const hasHighway = spawnSync("pkg-config", ["--exists", "libhwy"]).status === 0;
  const packages = run(folder, ["pkg-config", "--cflags", "--libs", "gtest_main", ...(hasHighway ? ["libhwy"] : [])])
    .trim()
    .split(/\s+/);
  const compiler = (env.CXX ?? "c++").split(" ");
  run(folder, [
    ...compiler,
    "-std=c++20",
    "-O0",
    ...WARNINGS,
    `-I${join(root, "src")}`,
    "tests.cpp",
    library,
    ...packages,
    "-o",
    "tests",
  ]);
  run(folder, ["./tests", "--gtest_output=json:results.json", "--gtest_catch_exceptions=0"], [0, 1]);

  const results = JSON.parse(readFileSync(join(folder, "results.json"), "utf8")).testsuites.flatMap(
    (suite) => suite.testsuite,
  );
  const outcomeOf = ({ result, failures }) => (result === "SKIPPED" ? "skipped" : failures ? "failed" : "passed");
  compare(context, tests, new Map(results.map((each) => [each.name, outcomeOf(each)])));
});

test("the C# tests pass, and fail where the expected answer is wrong", (context) => {
  const folder = scratchFolder(context);
  const tests = written(
    csharpTest,
    (number, bits) => `Assert.Equal(${bits}U, BitConverter.SingleToUInt32Bits(${number}));`,
  );
  for (const { name, text } of tests) writeFileSync(join(folder, `${name}.cs`), text);
  for (const name of ["Plumbline.dll", "libplumbline_c.so"])
    copyFileSync(join(csharpPackage, name), join(folder, name));
  copyFileSync(join(root, "tests/playground/snippets/Xunit.cs"), join(folder, "Xunit.cs"));
  writeFileSync(join(folder, "Tests.csproj"), PROJECT);
  run(folder, ["dotnet", "build", "--output", "out", "--disable-build-servers", "--verbosity", "quiet"]);

  const lines = run(folder, ["dotnet", "out/Tests.dll"]).trim().split("\n");
  compare(context, tests, new Map(lines.map((line) => /^(\w+) (.*)/.exec(line).slice(1))));
});
