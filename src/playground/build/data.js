// Writes the files that the page fetches. ../page/data/files.ts has their types.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

import { groupOf } from "../page/data/groups.js";
import { checkout, list, pageOf, read } from "./checkout.js";
import { readClauses } from "./clauses.js";

/** A vector's line is kept as text, so that its numbers are not touched. */
function readVectors() {
  const lines = list("spec/vectors", ".jsonl").flatMap((path) => read(path).split(/\r?\n/).filter(Boolean));
  return lines.map((line) => {
    const { id, op, why } = JSON.parse(line);
    return { id, op, why, line };
  });
}

function readOperations(vectors) {
  const table = read("spec/wire.md").split(/^## Operations\s*$/m)[1] ?? "";
  const rows = [...table.matchAll(/^\| `([^`]+)` \| ([^|]+) \| ([^|]+) \|/gm)];
  if (rows.length === 0) throw new Error("spec/wire.md has no table of operations");
  return rows.map(([, name, args, result]) => {
    const vector = vectors.find(({ op }) => op === name);
    if (!vector) throw new Error(`the operation ${name} has no vector to start from`);
    return { name, arguments: args.replaceAll("`", ""), result, vector: vector.id };
  });
}

function readFindings() {
  const engines = list("reports/engines", ".json").map((path) => JSON.parse(read(path)));
  return engines.flatMap(({ title, version, findings = [] }) =>
    findings.map(({ id, op, kind, clause, everyday, page, anchor, record }) => {
      const engine = `${title} ${version}`.trim();
      return { id, engine, op, kind, clause, everyday, page: pageOf(`reports/${page}`, anchor), record };
    }),
  );
}

function readProfiles() {
  const paths = list("src/adapters").map((folder) => `${folder}/profile.toml`);
  return paths
    .filter((path) => existsSync(checkout(path)))
    .map((path) => ({ name: basename(dirname(path)), toml: read(path) }));
}

/** Returns the names of the files in each subfolder, for the bundle. */
export function writeData(out) {
  const write = (name, value) => {
    const path = join(out, `${name}.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(value));
  };
  const writeGroups = (folder, entries) => {
    const groups = [...new Set(entries.map(({ id }) => groupOf(folder, id)))];
    for (const group of groups)
      write(
        `${folder}/${group}`,
        entries.filter(({ id }) => groupOf(folder, id) === group),
      );
    return groups;
  };

  const vectors = readVectors();
  const findings = readFindings();
  write("operations", readOperations(vectors));
  write("profiles", readProfiles());
  // The lists to search leave out the cases themselves.
  write(
    "vectors",
    vectors.map((vector) => ({ ...vector, line: undefined })),
  );
  const shown = findings.filter(({ record }) => record !== null);
  write(
    "findings",
    shown.map((finding) => ({ ...finding, record: undefined, page: undefined })),
  );
  return {
    vectors: writeGroups("vectors", vectors),
    findings: writeGroups("findings", findings),
    clauses: writeGroups("clauses", readClauses()),
  };
}
