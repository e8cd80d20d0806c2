// A record, or an array of a fixed length: an editor for each part.

import { element } from "../dom.js";
import type { Json } from "../notation/json.js";
import { fixedParts } from "../notation/types.js";
import type { Editor, Slot } from "./editor.js";

/** What the parts of these types are, which their place in an array does not say. */
const PART_NOUNS = new Map([
  ["basis", "column"],
  ["matrix", "column"],
  ["frustum", "plane"],
]);

export function legendOf({ label, field }: Slot): HTMLLegendElement {
  const kind = field.type.name === label ? "" : field.type.name;
  return element("legend", {}, label, " ", element("span", { class: "kind" }, kind));
}

export class GroupEditor implements Editor {
  readonly root: HTMLElement;
  private readonly parts: Editor[];
  /** Undefined for an array. */
  private readonly keys?: string[];

  /** The arguments as a whole have an empty path, and get no frame. */
  constructor(slot: Slot, editorFor: (slot: Slot) => Editor) {
    const { type } = slot.field;
    const items = fixedParts(type);
    this.keys = items ? undefined : type.fields.map((field) => field.name);
    this.parts = (items ?? type.fields).map((field, index) => {
      const label = items ? `${PART_NOUNS.get(type.name) ?? "item"} ${index}` : field.name;
      const path = items ? `${slot.path}[${index}]` : [slot.path, field.name].filter(Boolean).join(".");
      return editorFor({ field, label, path, onEdit: slot.onEdit });
    });
    const roots = this.parts.map((part) => part.root);
    this.root = slot.path === "" ? element("div", {}, ...roots) : element("fieldset", {}, legendOf(slot), ...roots);
  }

  read(): Json | undefined {
    const values = this.parts.map((part) => part.read());
    if (!values.every((value) => value !== undefined)) return undefined;
    if (!this.keys) return values;
    return new Map(this.keys.map((key, index) => [key, values[index]] as const).filter(([, value]) => value !== null));
  }

  write(value: Json): void {
    this.parts.forEach((part, index) => {
      if (Array.isArray(value)) part.write(value[index]);
      else if (value instanceof Map && this.keys) part.write(value.get(this.keys[index]) ?? null);
    });
  }
}
