// The published cases, by their names. Each rejects with a Problem if there is no such case.

import { Problem, quoted } from "../problem.js";
import type { Start } from "../start.js";
import { findFinding, findVector, operations } from "./files.js";

export async function vectorStart(id: string): Promise<Start> {
  const vector = await findVector(id);
  if (!vector) throw new Problem(`There is no vector ${quoted(id)}. Use “Vector” to search for it.`);
  return { text: vector.line, profile: {}, caption: { title: `Vector ${id}`, text: vector.why } };
}

export async function operationStart(name: string): Promise<Start> {
  const operation = (await operations()).find((each) => each.name === name);
  if (!operation) throw new Problem(`There is no operation ${quoted(name)}. Use “Operation” to search for it.`);
  return vectorStart(operation.vector);
}

export async function findingStart(id: string): Promise<Start> {
  const finding = await findFinding(id);
  if (!finding) throw new Problem(`There is no finding ${quoted(id)}. Use “Finding” to search for it.`);
  if (finding.record === null) {
    throw new Problem(
      `The finding ${quoted(id)} is a ${finding.kind}, which one case cannot show. See it in the reports.`,
    );
  }
  const caption = {
    title: `Finding ${id}`,
    text: `The input, and the answer that ${finding.engine} gave.`,
    link: { text: "Read the report", page: finding.page },
  };
  return { text: finding.record, profile: { name: id.split("/")[0] }, caption };
}
