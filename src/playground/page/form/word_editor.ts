// A choice among a few words, such as an axis.

import { element, newId } from "../dom.js";
import { parseJson, type Json } from "../notation/json.js";
import type { Editor, Slot } from "./editor.js";

export class WordEditor implements Editor {
  readonly root: HTMLElement;
  private readonly select: HTMLSelectElement;

  constructor(private readonly slot: Slot) {
    const id = newId();
    const options = slot.field.type.words.map((word) => element("option", {}, word));
    this.select = element("select", { id, name: slot.path, "aria-label": slot.path }, ...options);
    this.select.addEventListener("input", slot.onEdit);
    this.root = element("div", { class: "line" }, element("label", { for: id }, slot.label), this.select);
  }

  read(): Json {
    return this.select.value;
  }

  write(value: Json): void {
    this.select.value = String(value ?? parseJson(this.slot.field.fallback ?? '""'));
  }
}
