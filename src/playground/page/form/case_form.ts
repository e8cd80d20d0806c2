// The form of one case, built from its operation's signature, and the request that it stands for.

import type { CaseText, Examination, Signature } from "../core.js";
import { parseJson, type JsonObject } from "../notation/json.js";
import { isSameInput } from "../notation/same.js";
import { fixedParts, rowParts } from "../notation/types.js";
import type { Editor, Slot } from "./editor.js";
import { GroupEditor } from "./group_editor.js";
import { LineEditor } from "./line_editor.js";
import { ListEditor } from "./list_editor.js";
import { WordEditor } from "./word_editor.js";

function editorFor(slot: Slot): Editor {
  const { type } = slot.field;
  if (type.words.length > 0) return new WordEditor(slot);
  if (type.kind === "record" || (fixedParts(type) && !rowParts(type))) return new GroupEditor(slot, editorFor);
  if (type.kind === "list" && !fixedParts(type)) return new ListEditor(slot, editorFor);
  return new LineEditor(slot);
}

/** WIRE-18. */
const MATRIX_SUFFIX = "_from_matrix";

export interface FormState {
  /** The form's own fields. */
  args: JsonObject;
  request: JsonObject;
  /** Whether any argument differs from the case that was opened. */
  isEdited: boolean;
  /** The frusta that still have the matrix they came with, and those that an edit has cost it. */
  keptMatrices: string[];
  droppedMatrices: string[];
}

function argsOf(request: JsonObject): JsonObject {
  return request.get("args") as JsonObject;
}

export class CaseForm {
  readonly signature: Signature;
  /** Whether the case was strict when it was opened (JUDGE-8). */
  readonly wasStrict: boolean;
  private readonly opened: JsonObject;
  private readonly openedArgs: JsonObject;
  private readonly editor: Editor;
  /** The arguments of the last drag, which moves a frustum's matrix with its planes. */
  private moved: JsonObject = new Map();

  constructor(examination: Examination, onEdit: () => void) {
    this.signature = examination.signature;
    this.opened = parseJson(examination.request) as JsonObject;
    this.wasStrict = this.opened.get("strict") === true;
    this.editor = editorFor({ field: { name: "", type: this.signature.arguments }, label: "", path: "", onEdit });
    this.editor.write(argsOf(this.opened));
    this.openedArgs = this.editor.read() as JsonObject;
  }

  get root(): HTMLElement {
    return this.editor.root;
  }

  /** Undefined while a field has bad text. */
  read(): FormState | undefined {
    const args = this.editor.read() as JsonObject | undefined;
    if (!args) return undefined;
    const sent: JsonObject = new Map();
    const keptMatrices: string[] = [];
    const droppedMatrices: string[] = [];
    for (const [name, value] of args) {
      sent.set(name, value);
      const key = name + MATRIX_SUFFIX;
      if (!argsOf(this.opened).has(key)) continue;
      const source = [argsOf(this.opened), this.moved].find(
        (each) => each.has(key) && isSameInput(value, each.get(name)),
      );
      const matrix = source?.get(key);
      if (matrix !== undefined) sent.set(key, matrix);
      (source ? keptMatrices : droppedMatrices).push(name);
    }
    const isEdited = !isSameInput(args, this.openedArgs);
    const request = new Map(this.opened).set("args", sent);
    if (isEdited) request.delete("strict");
    return { args, request, isEdited, keptMatrices, droppedMatrices };
  }

  write(args: JsonObject): void {
    this.editor.write(args);
  }

  /** Takes the arguments of another request for the same operation. */
  writeRequest(request: CaseText): void {
    this.moved = argsOf(parseJson(request) as JsonObject);
    this.write(this.moved);
  }

  /** Goes back to the case as it was opened. */
  reset(): void {
    this.write(this.openedArgs);
  }
}
