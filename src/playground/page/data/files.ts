// The files that ../../build/ writes from the specification and the reports. Each is fetched when
// it is first needed.

import type { CaseText } from "../core.js";
import { messageOf, Problem } from "../problem.js";
import { groupOf } from "./groups.js";

export interface OperationEntry {
  name: string;
  /** As in the table of spec/wire.md. */
  arguments: string;
  result: string;
  /** The id of its first vector. */
  vector: string;
}

export interface VectorEntry {
  id: string;
  op: string;
  why: string;
}

export interface FindingEntry {
  id: string;
  /** Its name and version, for people. */
  engine: string;
  op: string;
  kind: string;
  clause: string;
  everyday: boolean;
}

export interface Finding extends FindingEntry {
  /** Its place in the reports, relative to the site's root. */
  page: string;
  /** Null if one record cannot show it. */
  record: CaseText | null;
}

/** Rendered Markdown: a text, or an element with its children. */
export type Markup = string | { tag: string; href?: string; children: Markup[] };

export interface Clause {
  id: string;
  /** Relative to the site's root, as is each `href` in the text. */
  page: string;
  text: Markup[];
}

const fetched = new Map<string, Promise<unknown>>();

async function download(name: string): Promise<unknown> {
  try {
    const response = await fetch(`data/${name}.json`);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.json();
  } catch (error) {
    fetched.delete(name);
    throw new Problem(`The playground could not load data/${name}.json: ${messageOf(error)}.`);
  }
}

function load<T>(name: string): Promise<T> {
  if (!fetched.has(name)) fetched.set(name, download(name));
  return fetched.get(name) as Promise<T>;
}

export const operations = () => load<OperationEntry[]>("operations");
export const vectors = () => load<VectorEntry[]>("vectors");
export const findings = () => load<FindingEntry[]>("findings");
export const profiles = () => load<{ name: string; toml: string }[]>("profiles");

/** The files in each folder of data/, which the build puts into the bundle. */
declare const DATA_GROUPS: Record<"vectors" | "findings" | "clauses", string[]>;

/** One link needs one entry, so these are split into files by `groupOf`. */
async function find<T extends { id: string }>(folder: keyof typeof DATA_GROUPS, id: string): Promise<T | undefined> {
  const group = groupOf(folder, id);
  if (!DATA_GROUPS[folder].includes(group)) return undefined;
  return (await load<T[]>(`${folder}/${group}`)).find((entry) => entry.id === id);
}

export const findVector = (id: string) => find<VectorEntry & { line: CaseText }>("vectors", id);
export const findFinding = (id: string) => find<Finding>("findings", id);
export const findClause = (id: string) => find<Clause>("clauses", id);
