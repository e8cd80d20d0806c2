// The WebAssembly module that ../core/ builds: the kit's own reader, oracle and judge. Its one
// function takes and gives JSON. A case crosses as text, so that no JSON library touches its numbers.

/** One JSON object of spec/wire.md: a request, or a record, which also has an engine's answer. */
export type CaseText = string;

export type Point = [number, number, number];

/** A type of WIRE-11. */
export interface WireType {
  /**
   * A `record` is a JSON object, and a `tuple` an array with an item for each field. A `list` has
   * one field, the type of its items. A `choice` is any one of its fields, with nothing around it.
   */
  kind: "boolean" | "integer" | "real" | "vec" | "text" | "list" | "record" | "tuple" | "choice";
  /** Such as "plane" or "quat". Empty if the specification has no name for it. */
  name: string;
  /** `fallback` is the JSON of what it means to leave the field out. */
  fields: { name: string; type: WireType; fallback?: string }[];
  /** Of a list that must have this many items. */
  length?: number;
  /** It may be null, and as a record's field it may be left out. */
  nullable: boolean;
  /** Of a nullable real: leaving it out means no limit. */
  isLimit: boolean;
  /** All that a text may be. Empty if it may be anything. */
  words: string[];
}

export interface Signature {
  name: string;
  arguments: WireType;
  result: WireType;
}

export interface Answer {
  /** The result as JSON, in its shortest digits. Absent if there is an error in its place. */
  json?: string;
  /** For people, as the command prints it. */
  text: string;
}

export interface Judgement {
  verdict: "exact" | "rounding" | "convention" | "fault" | "skipped";
  /** Of a fault, such as "false hit". Otherwise empty. */
  kind: string;
  /** Empty if the case was skipped. */
  clause: string;
  /** The verdict with its kind, clause, size and reason, as the command prints it. */
  text: string;
}

export type Role = "input" | "right" | "engine";

/** See src/conform/report/picture/scene.hpp. */
export interface Figure {
  kind: "dot" | "name" | "line" | "vector" | "face" | "ball" | "arrow" | "ray" | "plane";
  role: Role;
  points: Point[];
  radius: number;
  labels: string[];
}

/** A part of the input that can be dragged. */
export interface Handle {
  /** Such as "a", "from" or "polygon[2]". */
  name: string;
  at: Point;
}

export interface Scene {
  figures: Figure[];
  handles: Handle[];
  /** A good first view: its centre, the direction from there to the eye, and the length to show. */
  view: { centre: Point; towardEye: Point; span: number };
  /** Plain sentences, such as on what could not be drawn. */
  notes: string[];
}

/** An exact result, with what a test needs to choose its tolerances. */
export interface ExactResult {
  kind: "result";
  clause: string;
  json: string;
  /** The operation's slack, in units (JUDGE-6). */
  slack: number;
  /** S (ACCURACY-4), or the largest among a mesh's queries. It is 0 in place of an infinity. */
  scale: number;
  /** The S of each number of the result, in wire order. Empty if they all have `scale`. */
  scales: number[];
  /**
   * How far the normal of a hit, a contact or a penetration changes when the first shape moves by
   * the slack. It is large where normals tie. Absent if such a move ends the contact, if there is no
   * normal, or if the case is too large to try.
   */
  normalDrift?: number;
}

/** What a regression test may expect of a case, with its boxes in the form that the library takes. */
export interface Expectation {
  signature: Signature;
  /** Outside the domain, its boxes may still be in the form that they came in. */
  request: CaseText;
  /** What had to be done to the case's boxes. After "rounded", this is a nearby case. */
  boxes: "same" | "converted" | "rounded";
  outcome:
    | ExactResult
    | { kind: "error"; clause: string; bindsOtherEngines: boolean }
    | { kind: "outside"; reason: string };
}

export interface Examination {
  /** With the types of the case's box form (WIRE-17). */
  signature: Signature;
  /**
   * The case as it was read, each argument in the shortest digits that give its binary32 value. It
   * has `op` and `args`, and `box_form` and `strict` where they apply. A frustum's matrix
   * (WIRE-18) stays in `args`; the planes must match it, so drop it when they are edited.
   */
  request: CaseText;
  /** The same with the engine's answer, if there is one: all that an address needs to hold. */
  record: CaseText;
  /** As `plumbline generate` would write it, for an adapter. */
  wireRequest: CaseText;
  /** The exact answer. `clause` is empty outside the domain, and `text` then says why. */
  right: Answer & { clause: string };
  expectation: Expectation;
  /** What the float library answers. */
  library: Answer;
  /** These two are present for a record. An answer of the wrong type is a fault, and no error. */
  engine?: Answer;
  judgement?: Judgement;
  /** With `judgement`: the fields that the answer leaves out, which are not judged (JUDGE-5). */
  unchecked?: string[];
  /** With `judgement`: the verdict that `binary32` would give. */
  verdictAsFloats?: Judgement["verdict"];
  scene: Scene;
}

export interface Nearness {
  /** Such as the label "margin", and "none: it is exactly on the boundary ...". May be empty. */
  remarks: { label: string; text: string }[];
  /** The least change to one number that gives another decision, if one was found. */
  flip?: { name: string; request: CaseText };
}

export interface JudgedFile {
  /** From the file's hello, or empty. */
  engine: string;
  /** `record` is as in an Examination. */
  records: (Judgement & { id: string; op: string; record: CaseText })[];
  /** What could not be used, each with its line. If `isComplete` is false, some records were lost. */
  notes: string[];
  isComplete: boolean;
}

/** A profile is the text of its TOML file. Without one, the specification alone is the standard. */
export interface Calls {
  catalog: { ask: object; reply: { version: string; operations: Signature[] } };
  /** The case needs no `id`. With `binary32`, a result is rounded to that as it is read (WIRE-6). */
  examine: { ask: { text: CaseText; profile?: string; binary32?: boolean }; reply: Examination };
  /** Far slower than `examine`, since it asks the oracle about many nearby cases. */
  nearness: { ask: { text: CaseText }; reply: Nearness };
  /**
   * Moves a handle of this case's scene by `by`, first rounded to multiples of `grid` if that is above 0.
   * It fails if a number would overflow.
   */
  move: { ask: { text: CaseText; handle: number; by: Point; grid: number }; reply: { request: CaseText } };
  /** `text` is a whole file of records, in any form that `plumbline judge` reads. */
  judgeFile: { ask: { name: string; text: string; profile?: string }; reply: JudgedFile };
}

/** The reply to any call whose input cannot be used. `source` is the input at fault. */
export interface Failure {
  error: string;
  source: "text" | "profile";
}

export interface Core {
  /** `ask` and the result are the JSON of the types above. It blocks, so call it in a worker. */
  call(name: keyof Calls, ask: string): string;
}

/** Loads core.wasm from beside this module. */
export default function createCore(): Promise<Core>;
