// A list of any length: an editor for each item while it is short, and text on request or when long.

import { button, counted, element } from "../dom.js";
import type { Json } from "../notation/json.js";
import { blankOf } from "../notation/types.js";
import type { Editor, Slot } from "./editor.js";
import { ListText } from "./list_text.js";

/** A list with more items opens as text, since its fields would hide the rest of the form. */
const MOST_ITEMS_AT_FIRST = 6;
/** A list with more items is only offered as text, since the page would be slow to build the fields. */
const MOST_ITEMS_AS_FIELDS = 200;

export class ListEditor implements Editor {
  readonly root: HTMLElement;
  private readonly count = element("span", { class: "kind" });
  private readonly body = element("div");
  private readonly add: HTMLButtonElement;
  private readonly toggle: HTMLButtonElement;
  private items: Editor[] = [];
  /** Present while the list is shown as text. */
  private text?: ListText;
  private isWritten = false;

  constructor(
    private readonly slot: Slot,
    private readonly editorFor: (slot: Slot) => Editor,
  ) {
    this.add = button("Add an item", () => this.addItem(), { "aria-label": `Add an item to ${slot.path}` });
    this.toggle = button("", () => this.show(this.read() as Json[], !this.text));
    const actions = element("div", { class: "actions small" }, this.add, this.toggle);
    this.root = element("fieldset", {}, element("legend", {}, slot.label, " ", this.count), this.body, actions);
  }

  read(): Json[] | undefined {
    if (this.text) return this.text.read() as Json[] | undefined;
    const values = this.items.map((item) => item.read());
    return values.every((value) => value !== undefined) ? values : undefined;
  }

  write(value: Json): void {
    const values = Array.isArray(value) ? value : [];
    if (this.text) this.text.write(values);
    else if (this.isWritten && values.length === this.items.length)
      this.items.forEach((item, index) => item.write(values[index]));
    else this.show(values, values.length > MOST_ITEMS_AT_FIRST);
    this.isWritten = true;
    this.updateControls();
  }

  private readonly onEdit = (): void => {
    this.updateControls();
    this.slot.onEdit();
  };

  private show(values: Json[], asText: boolean): void {
    this.text = asText ? new ListText({ ...this.slot, onEdit: this.onEdit }) : undefined;
    this.items = [];
    this.body.replaceChildren(...(this.text ? [this.text.root] : []));
    if (this.text) this.text.write(values);
    else values.forEach((value) => this.appendItem(value));
    this.updateControls();
  }

  private appendItem(value: Json): Editor {
    const index = this.items.length;
    const path = `${this.slot.path}[${index}]`;
    const item = this.editorFor({
      field: this.slot.field.type.fields[0],
      label: `[${index}]`,
      path,
      onEdit: this.onEdit,
    });
    item.write(value);
    this.items.push(item);
    const label = `Remove ${path}`;
    const remove = button("×", () => this.removeItem(index), { class: "remove", "aria-label": label, title: label });
    this.body.append(element("div", { class: "item" }, item.root, remove));
    return item;
  }

  private addItem(): void {
    const item = this.appendItem(this.items.at(-1)?.read() ?? blankOf(this.slot.field.type.fields[0].type));
    item.root.querySelector("input")?.focus();
    this.onEdit();
  }

  /** The later items get new names, so they are built again, and given back the text that was typed. */
  private removeItem(index: number): void {
    const boxesOf = (item: Editor) => [...item.root.querySelectorAll("input")];
    const later = this.items.splice(index).slice(1);
    [...this.body.children].slice(index).forEach((row) => row.remove());
    for (const old of later) {
      const typed = boxesOf(old).map((box) => box.value);
      boxesOf(this.appendItem(old.read() ?? blankOf(this.slot.field.type.fields[0].type))).forEach((box, place) => {
        if (box.value === typed[place]) return;
        box.value = typed[place];
        box.dispatchEvent(new Event("input"));
      });
    }
    this.onEdit();
    (this.body.children[index]?.querySelector<HTMLElement>(":scope > .remove") ?? this.add).focus();
  }

  private updateControls(): void {
    const values = this.read();
    const isTooLong = this.text !== undefined && (values?.length ?? 0) > MOST_ITEMS_AS_FIELDS;
    if (values) this.count.textContent = counted(values.length, "item");
    this.add.hidden = this.text !== undefined;
    this.toggle.textContent = this.text ? "Edit as fields" : "Edit as text";
    this.toggle.setAttribute("aria-label", `${this.toggle.textContent}: ${this.slot.path}`);
    this.toggle.hidden = isTooLong;
    // Bad text has no value to carry over to the other view.
    this.toggle.disabled = values === undefined;
  }
}
