// One line of the form: a number, a row of numbers such as a vec, or a text.

import { element, newId } from "../dom.js";
import { parseJson, type Json } from "../notation/json.js";
import { binary32Of } from "../notation/literal.js";
import { formsOf, isOptional, rowParts, type Field } from "../notation/types.js";
import { lineText } from "../notation/write_value.js";
import type { Editor, Slot } from "./editor.js";
import { Stepper } from "./stepper.js";
import { TypedText } from "./typed_text.js";

/** How many characters fit in a box beside its label. A longer text gets the line below. */
const MOST_BESIDE_LABEL = 26;

function placeholderOf(field: Field): string {
  if (field.type.isLimit) return "no limit";
  if (field.fallback !== undefined) return `default: ${lineText(parseJson(field.fallback))}`;
  return field.type.nullable ? "none" : formsOf(field.type).join(" or ");
}

function namesOfReals({ field, path }: Slot): string[] {
  if (field.type.kind === "real") return [path];
  const reals = rowParts(field.type)?.filter((part) => part.type.kind === "real") ?? [];
  return reals.map((part) => `${path}.${part.name}`);
}

export class LineEditor implements Editor {
  readonly root: HTMLElement;
  private readonly text: TypedText;

  constructor(slot: Slot) {
    const { field, label, path, onEdit } = slot;
    const id = newId();
    const box = element("input", {
      id,
      type: "text",
      name: path,
      "aria-label": path,
      placeholder: placeholderOf(field),
    });
    const steppers = namesOfReals(slot).map(
      (name, index) => new Stepper(name, (direction) => this.text.step(this.text.reals[index], direction)),
    );
    const showBits = () =>
      steppers.forEach((stepper, index) => {
        const placed = this.text.reals.at(index);
        stepper.show(placed && binary32Of(placed.real));
      });
    this.text = new TypedText(box, { type: field.type, isOptional: isOptional(field), onRead: showBits, onEdit });
    this.root = element(
      "div",
      { class: "line" },
      element("label", { for: id }, label),
      box,
      this.text.messages,
      element("div", { class: `steppers of-${steppers.length}` }, ...steppers.map((stepper) => stepper.root)),
    );
  }

  read(): Json | undefined {
    return this.text.value;
  }

  write(value: Json): void {
    const text = value === null ? "" : lineText(value);
    // Only the first text decides, so that a step or a drag moves nothing under the pointer.
    this.root.dataset.width ??= text.length > MOST_BESIDE_LABEL ? "full" : "part";
    this.text.write(value, text);
  }
}
